"""Plain text in a DM, after an @mention or in a reply. None needs a privileged intent."""

import logging
import re

import discord

from stillscarce.adapters.delivery import Delivery, private_prompt, unless_chatter
from stillscarce.adapters.discord import messages
from stillscarce.adapters.discord.rooms import DiscordRooms
from stillscarce.adapters.discord.uploads import upload_from
from stillscarce.adapters.journal import NO_JOURNAL, Journal
from stillscarce.adapters.pages import line_in_footer
from stillscarce.adapters.platform import Services
from stillscarce.app.typed import Typed, take_apart
from stillscarce.caller import Caller, Place
from stillscarce.commands import BY_NAME
from stillscarce.commands.outcome import Sent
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
    def __init__(self, services: Services, rooms: DiscordRooms, delivery: Delivery) -> None:
        self._services = services
        self._rooms = rooms
        self._delivery = delivery

    async def handle(
        self, message: discord.Message, typed: Typed, caller: Caller, client: discord.Client
    ) -> None:
        app, outlet = self._services.app, _Channel(message, caller.place, self._rooms)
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
    def __init__(self, message: discord.Message, place: Place, rooms: DiscordRooms) -> None:
        self._message = message
        self._place = place
        self._rooms = rooms

    async def respond(self, reply: Reply, journal: Journal = NO_JOURNAL) -> Sent:
        # Only an interaction can be answered privately in a server.
        would_leak = reply.audience is Audience.PRIVATE and self._message.guild
        return await self.post(self._place, private_prompt(reply) if would_leak else reply, journal)

    async def post(self, place: Place, reply: Reply, journal: Journal) -> Sent:
        asked = self._message if place == self._place else None
        return await self._rooms.post(place, reply, journal, asked) if reply.cards else Sent()

    async def revise(self, reply: Reply) -> bool:
        return False
