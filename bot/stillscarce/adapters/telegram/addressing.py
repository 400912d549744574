"""Telling what is said to the bot from everything else. As an admin, it gets every message."""

import re

from telegram import Bot, Message
from telegram.constants import ChatType

from stillscarce.app.typed import Typed, take_apart

_COMMAND = re.compile(r"/(?P<name>[a-z0-9_]+)(?:@(?P<bot>[a-z0-9_]+))?", re.IGNORECASE)


def addressed_text(message: Message, bot: Bot) -> Typed | None:
    """What the message says to the bot, or None if it is not for the bot."""
    text, is_dm = _text(message), message.chat.type == ChatType.PRIVATE
    if message.via_bot and message.via_bot.id == bot.id:
        return None
    if not is_dm and (message.forward_origin or _is_another_bots(text, bot)):
        return None
    if (found := mention(message, bot)) and (not found.start() or found.end() == len(text)):
        return take_apart((text[: found.start()] + text[found.end() :]).strip() or "/help")
    if is_dm:
        return take_apart(text) if text or message.effective_attachment else None
    typed, replied = take_apart(text), own_message(message.reply_to_message, bot)
    line = typed.line
    if not line.has_slash and text and replied and not replied.via_bot:
        # A stray "forget" or "reveal" under the bot's message is talk, not a command.
        return typed if typed.is_pure or not typed.command else None
    is_ours = line.bot == bot.username.lower() if line.bot else typed.command is not None
    return typed if line.has_slash and is_ours else None


def mention(message: Message, bot: Bot) -> re.Match[str] | None:
    """The first @mention of the bot in the message, if any."""
    pattern = rf"(?<![a-z0-9_])@{bot.username}(?![a-z0-9_])[,:]?"
    return re.search(pattern, _text(message), re.IGNORECASE)


def own_message(message: Message | None, bot: Bot) -> Message | None:
    """The message, if the bot sent it or it was sent through the bot's inline mode."""
    senders = (message.from_user, message.via_bot) if message else ()
    return message if any(user and user.id == bot.id for user in senders) else None


def _is_another_bots(text: str, bot: Bot) -> bool:
    """Whether the text starts with a command that is meant for another bot.

    To Telegram, /check_in is one word, and none of our commands.
    """
    command = _COMMAND.match(text)
    if command and command["bot"]:
        return command["bot"].lower() != bot.username.lower()
    return bool(command and "_" in command["name"])


def _text(message: Message) -> str:
    return (message.text or message.caption or "").strip()
