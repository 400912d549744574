"""Answering one interaction: exactly one first response, inside Discord's three seconds."""

import asyncio
import logging
from contextlib import suppress

import discord

from stillscarce.adapters.discord import bodies
from stillscarce.adapters.discord.api import ORIGINAL, SEND_ERRORS, InteractionApi, describe
from stillscarce.adapters.discord.bodies import NO_PINGS, PRIVATE, Body, Json
from stillscarce.adapters.journal import NO_JOURNAL, Journal
from stillscarce.adapters.pages import Page
from stillscarce.adapters.retries import Unconfirmed
from stillscarce.caller import Place
from stillscarce.charts.renderer import ChartRenderer
from stillscarce.commands.outcome import Fate, Sent
from stillscarce.reply import Audience, Reply

log = logging.getLogger(__name__)

_DEFER_AFTER_SECONDS = 1.3
# An upload that has not gone through by then gives way to text, which still makes the deadline.
_UPLOAD_BY_SECONDS = 2.2
_LEAST_UPLOAD_SECONDS = 0.8
_TOKEN_SECONDS = 14.5 * 60
_BUSY_QUEUE = 3
_ALREADY_ACKNOWLEDGED = 40060
_Response = discord.InteractionResponseType


class DiscordOutlet:
    """Sends the replies to one interaction.

    Use as a context manager, which defers by itself if no answer is ready in time. `private` is
    whether the caller wants a private answer, `in_place` whether it replaces the pressed message,
    and `likely_private` how to defer before the answer is known.
    """

    def __init__(
        self,
        interaction: discord.Interaction,
        api: InteractionApi,
        renderer: ChartRenderer,
        *,
        private: bool = False,
        in_place: bool = False,
        likely_private: bool = False,
    ) -> None:
        self._interaction = interaction
        self._api = api
        self._renderer = renderer
        self._private = private
        self._in_place = in_place
        self._defer_privately = private or likely_private
        self._first_response = asyncio.Lock()
        self._acknowledged = False
        self._may_have_deferred = False
        self._has_posted = False
        # The last private message, as the API names it.
        self._last_private = ""
        # While a "thinking…" placeholder waits to be filled: whether it is private.
        self._placeholder: bool | None = None
        self._loop = asyncio.get_running_loop()
        self._started = self._loop.time()
        self._deferral: asyncio.Task[None] | None = None

    def __enter__(self) -> "DiscordOutlet":
        self._timer = self._loop.call_later(_DEFER_AFTER_SECONDS, self._defer_now)
        return self

    def __exit__(self, *_: object) -> None:
        self._timer.cancel()

    async def respond(self, reply: Reply, journal: Journal = NO_JOURNAL) -> Sent:
        if not reply.cards:
            # A press must be acknowledged, or it shows as failed. A flood of commands need not be.
            if self._interaction.type is discord.InteractionType.component:
                self._in_place = True
                await self.defer()
            await self._remove_placeholder()
            return Sent()
        audience = reply.audience
        # A refusal leaves the pressed message alone, and a post for the room is never private.
        would_leak = audience is Audience.PRIVATE and not self._private
        in_place = self._in_place and not (reply.error or audience is Audience.ROOM or would_leak)
        is_their_choice = in_place or audience is Audience.CHAT
        private = self._private if is_their_choice else audience is not Audience.ROOM
        await journal.sending()
        if in_place and audience is Audience.PRIVATE and self._has_posted:
            return await self._move_down(reply)
        return await self._send_all(reply, private=private, in_place=in_place)

    async def post(self, place: Place, reply: Reply, journal: Journal) -> Sent:
        """Post a card through the interaction, which works even where the bot may not post."""
        if self._in_place:
            await self.defer()
        await journal.sending()
        sent = await self._send_all(reply, private=False, in_place=False)
        self._has_posted |= sent.fate is Fate.SHOWN
        return sent

    async def revise(self, reply: Reply) -> bool:
        page, *more = bodies.pages_of(reply)
        if more or not self._last_private or self._loop.time() - self._started > _TOKEN_SECONDS:
            return False
        body = bodies.body_of(page, await self._picture(page))
        try:
            await self._api.edit(self._interaction, body, self._last_private)
        except SEND_ERRORS:
            return False
        return True

    async def _move_down(self, reply: Reply) -> Sent:
        """Move a preview below the card that it posted, so that it never scrolls out of reach."""
        sent = await self._send_all(reply, private=True, in_place=False)
        if sent.fate is not Fate.SHOWN:
            return await self._send_all(reply, private=True, in_place=True)
        with suppress(*SEND_ERRORS):
            await self._api.delete_original(self._interaction)
        return sent

    async def defer(self) -> None:
        """Acknowledge the interaction, unless that is done, so that its answer can come later."""
        async with self._first_response:
            if self._acknowledged:
                return
            private = self._defer_privately
            kind, body = _Response.deferred_channel_message, Body({"flags": PRIVATE * private})
            if self._in_place:
                kind, body = _Response.deferred_message_update, Body({})
            try:
                await self._respond_first(kind, body)
            except SEND_ERRORS as error:
                log.warning("Discord did not take an acknowledgement: %s", describe(error))
                if not isinstance(error, Unconfirmed):
                    return
                self._may_have_deferred = True
            self._placeholder = None if self._in_place else private

    def _defer_now(self) -> None:
        self._deferral = asyncio.create_task(self.defer())

    async def _send_all(self, reply: Reply, *, private: bool, in_place: bool) -> Sent:
        self._defer_privately, sent = private, Sent(Fate.LOST)
        if reply.files:
            await self.defer()  # Unlike a chart, a file is not dropped to make the deadline.
        for index, page in enumerate(bodies.pages_of(reply, offer_post=private)):
            page_sent = await self._send_page(
                reply, page, private, is_first=not index, in_place=in_place and not index
            )
            if page_sent.fate is not Fate.SHOWN:
                return sent if index else page_sent
            sent = Sent(messages=(*sent.messages, *page_sent.messages))
        return sent

    async def _send_page(
        self, reply: Reply, page: Page, private: bool, *, is_first: bool, in_place: bool
    ) -> Sent:
        pressed, is_for_room = self._interaction.message, reply.audience is Audience.ROOM
        asker = bodies.asker_of(pressed) if pressed and in_place else None
        files, picture, fate = reply.files if is_first else (), await self._picture(page), Fate.LOST
        for attached in ((picture, files), (None, ()))[: 2 if picture or files else 1]:
            body = bodies.body_of(page, *attached, asker)
            try:
                message = await self._send(body, private, in_place, wants_message=is_for_room)
            except SEND_ERRORS as error:
                log.warning("Discord did not take a reply: %s", describe(error))
                fate = Fate.UNKNOWN if isinstance(error, Unconfirmed | TimeoutError) else fate
                if fate is Fate.UNKNOWN and self._follows_up(private, in_place):
                    break  # Only a follow-up can show twice.
            else:
                # Without Use External Apps, a user-installed app's replies are made private.
                is_hidden = is_for_room and message.get("flags", 0) & PRIVATE
                ids = (message["id"],) if message.get("id") else ()
                return Sent(Fate.HIDDEN if is_hidden else Fate.SHOWN, ids)
        return Sent(fate)

    def _follows_up(self, private: bool, in_place: bool) -> bool:
        """Whether the next message must be a follow-up, not the first response or an edit."""
        return self._acknowledged and not in_place and self._placeholder != private

    async def _picture(self, page: Page) -> bytes | None:
        if not page.chart:
            return None
        if picture := self._renderer.cached(page.chart):
            return picture
        if self._renderer.queued >= _BUSY_QUEUE:
            await self.defer()
        return await self._renderer.picture(page.chart)

    async def _send(self, body: Body, private: bool, in_place: bool, wants_message: bool) -> Json:
        """Send a first response, an edit or a follow-up. Returns what Discord told of it."""
        api, interaction, new = self._api, self._interaction, body.with_(flags=PRIVATE * private)
        self._last_private = ORIGINAL if private else self._last_private
        async with self._first_response:
            if not self._acknowledged:
                kind = _Response.message_update if in_place else _Response.channel_message
                message = await self._respond_first(kind, body if in_place else new, wants_message)
                if message is not None or not self._may_have_deferred:
                    self._placeholder = None
                    return message or {}
        if not self._follows_up(private, in_place):
            edited = await api.edit(interaction, body)
            self._placeholder = None
            return edited
        if self._placeholder is not None:
            # The first follow-up would take the placeholder's privacy, so that is used up first.
            await api.edit(interaction, Body({"content": "…", **NO_PINGS}))
        message = await api.follow_up(interaction, new)
        self._last_private = message.get("id", "") if private else self._last_private
        await self._remove_placeholder()
        return message

    async def _remove_placeholder(self) -> None:
        if self._placeholder is not None:
            self._placeholder = None
            with suppress(*SEND_ERRORS):
                await self._api.delete_original(self._interaction)

    async def _respond_first(
        self, kind: discord.InteractionResponseType, body: Body, wants_message: bool = False
    ) -> Json | None:
        """Send the first response, and return its message's id and flags.

        None if an earlier attempt, which got no answer here, had reached Discord.
        """
        deadline = max(
            self._started + _UPLOAD_BY_SECONDS, self._loop.time() + _LEAST_UPLOAD_SECONDS
        )
        try:
            async with asyncio.timeout_at(deadline if body.files else None):
                callback = await self._api.respond(
                    self._interaction, kind, body, wants_message=wants_message
                )
        except discord.HTTPException as error:
            if error.code != _ALREADY_ACKNOWLEDGED:
                raise
            self._acknowledged = True
            return None
        self._acknowledged = True
        told = callback.get("interaction", {})
        flags = PRIVATE * told.get("response_message_ephemeral", False)
        return {"id": told.get("response_message_id"), "flags": flags}
