"""Posting in a Discord channel as the bot, and editing and removing there."""

import logging
import secrets
from collections.abc import Callable
from functools import partial
from http import HTTPStatus

import discord

from stillscarce.adapters.delivery import priority_of
from stillscarce.adapters.discord import bodies
from stillscarce.adapters.discord.api import SEND_ERRORS, describe, send_to_channel
from stillscarce.adapters.journal import Journal
from stillscarce.adapters.outbox import Outbox, Overfull, Parcel, Turn
from stillscarce.adapters.pages import Page
from stillscarce.adapters.retries import Unconfirmed
from stillscarce.caller import Place
from stillscarce.charts.renderer import ChartRenderer
from stillscarce.commands.outcome import Fate, Sent
from stillscarce.reply import Reply

log = logging.getLogger(__name__)


class DiscordRooms:
    """Posts, edits and removes the bot's own messages in channels.

    `client` gives the client in use, which changes with each new connection.
    """

    platform = "discord"
    # Discord says "a few minutes".
    nonce_seconds = 120.0

    def __init__(
        self, client: Callable[[], discord.Client], renderer: ChartRenderer, outbox: Outbox
    ) -> None:
        self._client = client
        self._renderer = renderer
        self._outbox = outbox

    async def post(
        self, place: Place, reply: Reply, journal: Journal, asked: discord.Message | None = None
    ) -> Sent:
        """Post a reply in a channel through the outbox, in reply to `asked` if that is given."""

        async def send(turn: Turn) -> Sent:
            ids: tuple[str, ...] = ()
            for index, page in enumerate(bodies.pages_of(reply)):
                nonce = journal.nonce(index) or secrets.token_hex(12)
                sent = await self._send(turn, int(place.channel), page, reply, nonce, asked)
                if sent.fate is not Fate.SHOWN:
                    return Sent(messages=ids) if ids else sent
                ids += sent.messages
            return Sent(messages=ids)

        person = str(asked.author.id) if asked else ""
        parcel = Parcel(priority_of(reply), person, send, journal=journal)
        try:
            return await self._outbox.send(place.channel, parcel) or Sent()
        except Overfull:
            log.warning("Too many replies are waiting for one Discord channel")
            return Sent(Fate.LOST)

    async def edit(self, turn: Turn, place: Place, message_id: str, reply: Reply) -> None:
        """Rewrite a message as the reply's last page, to update a vote's count."""
        body = bodies.body_of(bodies.pages_of(reply)[-1])
        edit = partial(send_to_channel, self._client(), int(place.channel), body, int(message_id))
        await turn.call(edit, is_repeatable=True, attempts=1)

    async def remove(self, place: Place, messages: tuple[str, ...]) -> bool:
        is_gone = True
        for message_id in messages:
            try:
                await self._client().http.delete_message(place.channel, message_id)
            except SEND_ERRORS as error:
                is_gone &= getattr(error, "status", 0) == HTTPStatus.NOT_FOUND
        return is_gone

    async def _send(
        self,
        turn: Turn,
        channel_id: int,
        page: Page,
        reply: Reply,
        nonce: str,
        asked: discord.Message | None,
    ) -> Sent:
        picture = await self._renderer.picture(page.chart) if page.chart else None
        asker = asked.author.id if asked and asked.guild else None
        whole = bodies.body_of(page, picture, reply.files, asker)
        text = bodies.body_of(page, asker=asker)
        forms, fate = [whole, text][not whole.files :], Fate.LOST
        if asked:
            # Replying takes Read Message History, which a channel may deny.
            reference = {"message_id": str(asked.id), "fail_if_not_exists": False}
            forms = [*(body.with_(message_reference=reference) for body in forms), text]
        # Discord keeps only the first message with a nonce, so trying again is safe.
        for body in (one.with_(nonce=nonce, enforce_nonce=True) for one in forms):
            send = partial(send_to_channel, self._client(), channel_id, body)
            try:
                message = await turn.call(send, is_repeatable=True, attempts=1 if asked else 2)
            except SEND_ERRORS as error:
                log.warning("Discord did not take a message: %s", describe(error))
                fate = Fate.UNKNOWN if isinstance(error, Unconfirmed) else fate
            else:
                return Sent(messages=(message["id"],))
        return Sent(fate)
