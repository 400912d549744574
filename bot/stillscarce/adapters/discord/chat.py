"""Plain text in a DM, after an @mention or in a reply. None needs a privileged intent."""

import logging
import re
import secrets
from functools import partial

import discord

from stillscarce.adapters.delivery import Delivery, doorway, priority_of, unless_chatter
from stillscarce.adapters.discord import messages
from stillscarce.adapters.discord.api import SEND_ERRORS, describe, send_to_channel
from stillscarce.adapters.discord.uploads import upload_from
from stillscarce.adapters.outbox import Outbox, Overfull, Parcel, Turn
from stillscarce.adapters.pages import Page, line_in_footer
from stillscarce.adapters.platform import Services
from stillscarce.adapters.retries import Unconfirmed
from stillscarce.app.typed import Typed, take_apart
from stillscarce.caller import Caller, Place
from stillscarce.commands import BY_NAME
from stillscarce.commands.outcome import Fate, Sent
from stillscarce.reply import Audience, Reply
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


class Chat:
    def __init__(self, services: Services, outbox: Outbox, delivery: Delivery) -> None:
        self._services = services
        self._outbox = outbox
        self._delivery = delivery

    async def handle(
        self, message: discord.Message, typed: Typed, caller: Caller, client: discord.Client
    ) -> None:
        app, outlet = self._services.app, _Channel(message, client, self._services, self._outbox)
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
            outcome = await app.answer(typed, caller, upload=upload, replied_to=last)
            is_aside = message.guild and not re.match(f"\\s*<@!?{bot_id}>", message.content)
            if is_aside and not typed.line.has_slash and not typed.command:
                outcome = unless_chatter(outcome)
            await self._delivery.carry_out(outcome, caller, outlet)
        except Exception:
            log.exception("A reply could not be put into Discord's form")
            await outlet.respond(await app.refusal(Code.INTERNAL, caller))


class _Channel:
    def __init__(
        self, message: discord.Message, client: discord.Client, services: Services, outbox: Outbox
    ) -> None:
        self._message = message
        self._client = client
        self._studio = services.studio
        self._outbox = outbox

    async def respond(self, reply: Reply) -> Sent:
        # Only an interaction can be answered privately in a server.
        would_leak = reply.audience is Audience.MODERATOR and self._message.guild
        return await self._send_all(doorway(reply) if would_leak else reply)

    async def post(self, place: Place, reply: Reply) -> Sent:
        return await self._send_all(reply)

    async def _send_all(self, reply: Reply) -> Sent:
        async def send(turn: Turn) -> Sent:
            return [await self._send(turn, page, reply) for page in messages.pages_of(reply)][-1]

        if not reply.cards:
            return Sent()
        parcel = Parcel(priority_of(reply), str(self._message.author.id), send)
        try:
            return await self._outbox.send(str(self._message.channel.id), parcel) or Sent()
        except Overfull:
            log.warning("Too many replies are waiting for one Discord channel")
            return Sent(Fate.LOST)

    async def _send(self, turn: Turn, page: Page, reply: Reply) -> Sent:
        message, fate = self._message, Fate.LOST
        picture = await self._studio.picture(page.chart) if page.chart else None
        asker = message.author.id if message.guild else None
        reference = {"message_id": str(message.id), "fail_if_not_exists": False}
        whole = messages.body_of(page, picture, reply.files, asker)
        text = messages.body_of(page, asker=asker)
        replies = [body.with_(message_reference=reference) for body in (whole, text)]
        # Discord keeps only the first message with a nonce, so trying again is safe.
        once = {"nonce": secrets.token_hex(12), "enforce_nonce": True}
        # Replying takes Read Message History, which a channel may deny.
        for body in (*replies[not whole.files :], text):
            send = partial(send_to_channel, self._client, message.channel.id, body.with_(**once))
            try:
                return Sent(
                    message_id=(await turn.call(send, is_repeatable=True, attempts=1))["id"]
                )
            except SEND_ERRORS as error:
                log.warning("Discord did not take a message: %s", describe(error))
                fate = Fate.UNKNOWN if isinstance(error, Unconfirmed) else fate
        return Sent(fate)
