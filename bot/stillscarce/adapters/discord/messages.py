"""Plain text in a DM, after an @mention or in a reply. None needs a privileged intent."""

import logging
import re

import discord

from stillscarce.adapters.delivery import Delivery, private_prompt, unless_chatter
from stillscarce.adapters.discord import bodies
from stillscarce.adapters.discord.addressing import own_message
from stillscarce.adapters.discord.rooms import DiscordRooms
from stillscarce.adapters.discord.uploads import upload_from
from stillscarce.adapters.journal import NO_JOURNAL, Journal
from stillscarce.adapters.pages import line_in_footer
from stillscarce.adapters.platform import Services
from stillscarce.app.typed import Typed
from stillscarce.caller import Caller, Place
from stillscarce.commands.outcome import Sent
from stillscarce.reply import Audience, Reply
from stillscarce_core.refusal import Code

log = logging.getLogger(__name__)


class Messages:
    """Answers the plain messages that are addressed to the bot."""

    def __init__(self, services: Services, rooms: DiscordRooms, delivery: Delivery) -> None:
        self._services = services
        self._rooms = rooms
        self._delivery = delivery

    async def handle(
        self, message: discord.Message, typed: Typed, caller: Caller, client: discord.Client
    ) -> None:
        app, outlet = self._services.app, _ChannelOutlet(message, caller.place, self._rooms)
        attached = message.attachments[0] if message.attachments else None
        upload = upload_from(attached) if attached else None
        try:
            bot_id = client.user.id if client.user else 0
            replied = own_message(message, bot_id)
            last = (
                line_in_footer(bodies.shown_text(replied), bodies.shown_code(replied))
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


class _ChannelOutlet:
    """The outlet for a plain message, which replies in its channel."""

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
