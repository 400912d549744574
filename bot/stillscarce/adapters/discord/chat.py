"""Plain text in a DM, after an @mention or in a reply. None needs a privileged intent."""

import logging
import re
from typing import Any

import discord

from stillscarce.adapters.delivery import Refresher, deliver, doorway, unless_chatter
from stillscarce.adapters.discord import messages
from stillscarce.adapters.discord.callers import Callers
from stillscarce.adapters.discord.uploads import upload_from
from stillscarce.adapters.pages import Page, line_in_footer
from stillscarce.adapters.platform import Services
from stillscarce.app.typed import Typed, take_apart
from stillscarce.caller import Place
from stillscarce.charts.studio import Studio
from stillscarce.commands import BY_NAME
from stillscarce.reply import Reply
from stillscarce_core.reader.line import command_name
from stillscarce_core.refusal import Code

log = logging.getLogger(__name__)


def addressed_text(message: discord.Message, bot_id: int) -> Typed | None:
    """What the message says to the bot, or None if it is not for the bot."""
    if message.author.bot or message.is_system():
        return None
    before, *after = re.split(f"<@!?{bot_id}>[,:]?", message.content, maxsplit=1)
    if not after:
        if not message.guild:
            return take_apart(before)
        typed = take_apart(before) if before and _replied_to(message, bot_id) else None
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


def _replied_to(message: discord.Message, bot_id: int) -> discord.Message | None:
    replied = message.reference.resolved if message.reference else None
    return replied if isinstance(replied, discord.Message) and replied.author.id == bot_id else None


async def answer_message(
    message: discord.Message,
    typed: Typed,
    client: discord.Client,
    services: Services,
    callers: Callers,
    refresher: Refresher,
) -> None:
    caller, outlet = callers.of_message(message), _Channel(message, services.studio)
    attached = message.attachments[0] if message.attachments else None
    upload = upload_from(client, attached.url, attached.size) if attached else None
    try:
        bot_id = client.user.id if client.user else 0
        replied = _replied_to(message, bot_id)
        last = (
            line_in_footer(messages.shown_text(replied), messages.shown_code(replied))
            if replied
            else ""
        )
        reply = await services.app.answer(typed, caller, upload=upload, replied_to=last)
        is_aside = message.guild and not re.match(f"\\s*<@!?{bot_id}>", message.content)
        if is_aside and not typed.line.has_slash and not typed.command:
            reply = unless_chatter(reply)
        await deliver(reply, outlet, refresher)
    except Exception:
        log.exception("A reply could not be put into Discord's form")
        await outlet.respond(await services.app.refusal(Code.INTERNAL, caller))


class _Channel:
    def __init__(self, message: discord.Message, studio: Studio) -> None:
        self._message = message
        self._studio = studio

    async def respond(self, reply: Reply) -> str | None:
        # Only an interaction can be answered privately in a server.
        return await self._send_all(
            doorway(reply) if reply.confidential and self._message.guild else reply
        )

    async def post(self, place: Place, reply: Reply) -> str | None:
        return await self._send_all(reply)

    async def _send_all(self, reply: Reply) -> str | None:
        message_id = None
        for page in messages.pages_of(reply):
            message_id = await self._send(page, reply)
        return message_id

    async def _send(self, page: Page, reply: Reply) -> str | None:
        picture = await self._studio.picture(page.chart) if page.chart else None
        # The reference is what later shows whose answer this is.
        reference = self._message.to_reference(fail_if_not_exists=False)
        attempts: list[dict[str, Any]] = [
            messages.to_send(page, picture, reply.files) | {"reference": reference}
        ]
        if picture or reply.files:
            attempts.append(messages.to_send(page) | {"reference": reference})
        # Replying takes Read Message History, which a channel may deny.
        attempts.append(messages.to_send(page))
        for arguments in attempts:
            try:
                return str((await self._message.channel.send(**arguments)).id)
            except messages.SEND_ERRORS as error:
                log.warning("Discord did not take a message: %s", messages.describe(error))
        return None
