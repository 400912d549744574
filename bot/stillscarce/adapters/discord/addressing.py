"""Telling what is said to the bot from everything else."""

import re

import discord

from stillscarce.app.typed import Typed, take_apart
from stillscarce.commands import BY_NAME
from stillscarce_core.reader.line import command_name


def addressed_text(message: discord.Message, bot_id: int) -> Typed | None:
    """What the message says to the bot, or None if it is not for the bot."""
    if message.author.bot or message.is_system():
        return None
    before, *after = re.split(f"<@!?{bot_id}>[,:]?", message.content, maxsplit=1)
    if not after:
        if not message.guild:
            return take_apart(before)
        typed = take_apart(before) if before and own_message(message, bot_id) else None
        # A stray "forget" or "reveal" under the bot's message is talk, not a command.
        return (
            typed
            if typed and (typed.is_pure or typed.line.has_slash or not typed.command)
            else None
        )
    if not before.strip():
        return take_apart(after[0].strip() or "/help")
    # In the middle of a message, a mention asks for the command after it, or for the whole of it.
    if command_name(after[0]).lstrip("/") in BY_NAME:
        return take_apart(after[0])
    typed = take_apart(before if before.lstrip().startswith("/") else before + after[0])
    return typed if typed.is_pure or typed.line.has_slash or not typed.command else None


def own_message(message: discord.Message, bot_id: int) -> discord.Message | None:
    """The bot's own message that this one replies to, if any."""
    replied = message.reference.resolved if message.reference else None
    return replied if isinstance(replied, discord.Message) and replied.author.id == bot_id else None
