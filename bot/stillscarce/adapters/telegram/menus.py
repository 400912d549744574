"""The command menus, made from the declarations, and the description."""

import logging

from cachetools import LRUCache
from telegram import (
    BotCommand,
    BotCommandScope,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeChat,
    BotCommandScopeDefault,
)
from telegram.error import TelegramError

from stillscarce.adapters.telegram.api import Api
from stillscarce.commands import COMMANDS
from stillscarce.i18n import negotiation
from stillscarce.i18n.words import words_for

log = logging.getLogger(__name__)

_CHATS_REMEMBERED = 10_000


class Menus:
    """Sets the command menus that Telegram shows, in each language."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self._own_menus: LRUCache[int, str] = LRUCache(_CHATS_REMEMBERED)

    async def publish(self) -> None:
        """Set the shared menus and the bot's description, in every language.

        Telegram takes only two-letter codes here, so zh has to serve both scripts.
        """
        primary = (language.split("-")[0] for language in negotiation.languages())
        codes = dict.fromkeys(code for code in primary if len(code) == 2)
        scopes = (
            (BotCommandScopeDefault(), True),
            (BotCommandScopeAllGroupChats(), False),
            (BotCommandScopeAllChatAdministrators(), True),
        )
        for code in codes:
            language = negotiation.from_locale(code) or negotiation.ENGLISH
            for scope, for_moderators in scopes:
                await self._set(
                    language, scope, None if code == negotiation.ENGLISH else code, for_moderators
                )
            await self._describe(language, None if code == negotiation.ENGLISH else code)

    async def _describe(self, language: str, code: str | None) -> None:
        """Set the description, which an empty chat shows before Start is pressed."""
        text = words_for(language).plain("telegram-description")
        try:
            await self._api.call(lambda: self._api.bot.set_my_description(text, code), attempts=1)
        except TelegramError as error:
            log.warning("Telegram did not take the description: %s", error.message)

    async def fit(self, chat_id: int, locale: str | None, language: str, *, chosen: bool) -> None:
        """Give a DM its own menu if the shared one is in the wrong language or script for it."""
        shared = negotiation.from_locale((locale or "")[:2]) or negotiation.ENGLISH
        if chosen or self._own_menus.get(chat_id, shared) != language:
            self._own_menus[chat_id] = language
            await self._set(language, BotCommandScopeChat(chat_id), None, for_moderators=True)

    async def _set(
        self, language: str, scope: BotCommandScope, code: str | None, for_moderators: bool
    ) -> None:
        words = words_for(language)
        commands = [
            BotCommand(command.name, words.plain(f"{command.name}-summary"))
            for command in COMMANDS
            if for_moderators or not command.is_for_moderators
        ]
        try:
            await self._api.call(
                lambda: self._api.bot.set_my_commands(commands, scope, code), attempts=1
            )
        except TelegramError as error:
            log.warning("Telegram did not take a command menu: %s", error.message)
