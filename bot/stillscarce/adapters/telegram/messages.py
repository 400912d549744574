"""Typed messages, and edits of them."""

import logging
import re
from contextlib import suppress
from dataclasses import dataclass

from cachetools import LRUCache
from telegram import Message
from telegram.constants import ChatType
from telegram.error import TelegramError

from stillscarce.adapters.delivery import Refresher, deliver, unless_chatter
from stillscarce.adapters.pages import line_in_footer
from stillscarce.adapters.telegram import callers, markup
from stillscarce.adapters.telegram.api import Api
from stillscarce.adapters.telegram.menus import Menus
from stillscarce.adapters.telegram.outlet import ChatOutlet
from stillscarce.adapters.telegram.screen import Screen, Shown, Spot
from stillscarce.app.dispatch import App
from stillscarce.app.payloads import decode_link
from stillscarce.app.presses import answer_link
from stillscarce.app.typed import Typed, take_apart
from stillscarce.caller import Caller, Upload
from stillscarce.commands.declaration import StatefulCommand
from stillscarce.lanes import Lanes
from stillscarce.reply import Reply
from stillscarce_core.refusal import Code, Refusal

log = logging.getLogger(__name__)

_ANSWERS_REMEMBERED = 5_000
_VERSIONED_LINK = re.compile(r"\d+[a-z][_-]\S*")


@dataclass(frozen=True, slots=True)
class _Answered:
    """Enough to edit an answer when its command is edited, without keeping the command's text."""

    text_hash: int
    shown: tuple[Shown, ...]
    took_effect: bool


class Messages:
    def __init__(
        self, app: App, api: Api, screen: Screen, menus: Menus, refresher: Refresher
    ) -> None:
        self._app = app
        self._api = api
        self._screen = screen
        self._menus = menus
        self._refresher = refresher
        self._senders = Lanes()
        self._answered: LRUCache[tuple[int, int], _Answered] = LRUCache(_ANSWERS_REMEMBERED)

    async def handle(self, message: Message, typed: Typed, *, edited: bool) -> None:
        caller = callers.sender_of(self._api, message)
        # One person's answers arrive in the order asked, and an edit waits for its original.
        async with self._senders.turn((message.chat.id, caller.person)):
            key, command, text = (
                (message.chat.id, message.id),
                typed.command,
                typed.text + typed.pasted,
            )
            earlier, is_stateful = self._answered.get(key), isinstance(command, StatefulCommand)
            if edited and _is_repeat(earlier, text, is_stateful):
                return
            user_id = (
                message.from_user.id if message.from_user and not message.sender_chat else None
            )
            is_dm = message.chat.type == ChatType.PRIVATE
            spot = Spot(message.chat.id, callers.topic_of(message), None if is_dm else message.id)
            replaced = earlier.shown if earlier and not earlier.took_effect else ()
            outlet = ChatOutlet(self._api, self._screen, spot, user_id, replaced)
            try:
                reply = await self._answer(typed, message, caller)
                await deliver(reply, outlet, self._refresher)
            except Exception:
                log.exception("A reply could not be put into Telegram's form")
                reply = await self._app.refusal(Code.INTERNAL, caller)
                await outlet.respond(reply)
            self._answered[key] = _Answered(
                hash(text), outlet.shown, not (reply.replayable or reply.error)
            )
        if is_dm and command and command.name in ("help", "lang"):
            language = (await self._app.preferences(caller)).single
            await self._menus.fit(
                message.chat.id, caller.locale, language, chosen=command.name == "lang"
            )

    async def _answer(self, typed: Typed, message: Message, caller: Caller) -> Reply:
        line = typed.line
        if line.command == "start" and _VERSIONED_LINK.fullmatch(line.arguments):
            link = decode_link(line.arguments)
            return await (
                answer_link(self._app, link, caller)
                if link
                else self._app.refusal(Code.STALE_BUTTON, caller)
            )
        replied = self._own_message(message.reply_to_message)
        text = (replied.text or replied.caption or "") if replied else ""
        last = line_in_footer(text, markup.shown_code(replied)) if replied else ""
        reply = await self._app.answer(typed, caller, upload=self._upload(message), replied_to=last)
        is_aside = message.chat.type != ChatType.PRIVATE and not self._mention(message)
        return unless_chatter(reply) if is_aside and not line.has_slash else reply

    def _own_message(self, message: Message | None) -> Message | None:
        senders = (message.from_user, message.via_bot) if message else ()
        return message if any(user and user.id == self._api.bot.id for user in senders) else None

    def _mention(self, message: Message) -> re.Match[str] | None:
        text = (message.text or message.caption or "").strip()
        return re.search(
            rf"(?<![a-z0-9_])@{self._api.bot.username}(?![a-z0-9_])[,:]?", text, re.IGNORECASE
        )

    def addressed_text(self, message: Message) -> Typed | None:
        """What the message says to the bot, or None if it is not for the bot."""
        text, username = (
            (message.text or message.caption or "").strip(),
            self._api.bot.username.lower(),
        )
        if message.via_bot and message.via_bot.id == self._api.bot.id:
            return None
        if (mention := self._mention(message)) and (
            not mention.start() or mention.end() == len(text)
        ):
            return take_apart((text[: mention.start()] + text[mention.end() :]).strip() or "/help")
        typed = take_apart(text)
        line = typed.line
        if message.chat.type == ChatType.PRIVATE:
            return typed if text or message.effective_attachment else None
        replied = message.reply_to_message
        if (
            not line.has_slash
            and text
            and self._own_message(replied)
            and replied
            and not replied.via_bot
        ):
            # A stray "forget" or "reveal" under the bot's message is talk, not a command.
            return typed if typed.is_pure or not typed.command else None
        is_ours = line.bot == username if line.bot else typed.command is not None
        return typed if line.has_slash and is_ours else None

    def _upload(self, message: Message) -> Upload | None:
        """The file that the command is a caption of, or a reply to."""
        replied = message.reply_to_message
        document = message.document or (replied.document if replied else None)
        if not document:
            return None

        async def read() -> bytes:
            with suppress(TelegramError):
                file = await self._api.call(document.get_file)
                return bytes(await self._api.call(file.download_as_bytearray))
            raise Refusal(Code.BAD_SHEET, detail="download")

        return Upload(document.file_size or 0, read)


def _is_repeat(earlier: _Answered | None, text: str, is_stateful: bool) -> bool:
    """Whether answering an edit would do again what was already done, such as posting a card."""
    if earlier is None:
        return is_stateful
    return earlier.text_hash == hash(text) or (is_stateful and earlier.took_effect)
