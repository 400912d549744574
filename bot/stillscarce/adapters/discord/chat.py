"""Commands sent as plain text, in a DM or after an @mention. Neither needs a privileged intent."""

import logging
import re
from typing import Any

import discord

from stillscarce.adapters.delivery import Refresher, deliver, doorway
from stillscarce.adapters.discord import messages
from stillscarce.adapters.discord.callers import Callers
from stillscarce.adapters.discord.uploads import upload_from
from stillscarce.adapters.pages import Page
from stillscarce.adapters.platform import Services
from stillscarce.app.typed import Typed, take_apart
from stillscarce.caller import Place
from stillscarce.charts.studio import Studio
from stillscarce.reply import Reply
from stillscarce_core.refusal import Code

log = logging.getLogger(__name__)


def addressed_text(message: discord.Message, bot_id: int) -> Typed | None:
    """What the message says to the bot, or None if it is not for the bot."""
    if message.author.bot or message.is_system():
        return None
    before, *after = re.split(f"<@!?{bot_id}>[,:]?", message.content, maxsplit=1)
    if not after:
        return None if message.guild else take_apart(before)
    following = take_apart(after[0].strip() or ("" if before.strip() else "/help"))
    # In the middle of a sentence, a mention asks for something only if a command comes with it.
    if following.command or not before.strip():
        return following
    preceding = take_apart(before)
    return preceding if message.guild is None or preceding.line.has_slash else None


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
        await deliver(await services.app.answer(typed, caller, upload=upload), outlet, refresher)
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
