"""Answering one interaction: exactly one first response, inside Discord's three seconds."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import discord

from stillscarce.adapters.discord import messages
from stillscarce.adapters.discord.messages import SEND_ERRORS
from stillscarce.adapters.pages import Page
from stillscarce.caller import Place
from stillscarce.charts.studio import Studio
from stillscarce.reply import File, Reply

log = logging.getLogger(__name__)

_DEFER_AFTER_SECONDS = 1.3
# An upload that has not gone through by then gives way to text, which still makes the deadline.
_UPLOAD_BY_SECONDS = 2.2
_LEAST_UPLOAD_SECONDS = 0.8
_BUSY_QUEUE = 3
_ALREADY_ACKNOWLEDGED = 40060


class Responder:
    """Use as a context manager, which defers by itself if no answer is ready in time.

    `private` is whether the caller wants a private answer, `in_place` whether it replaces the
    pressed message, and `likely_private` how to defer before the answer is known.
    """

    def __init__(
        self,
        interaction: discord.Interaction,
        studio: Studio,
        *,
        private: bool = False,
        in_place: bool = False,
        likely_private: bool = False,
    ) -> None:
        self._interaction = interaction
        self._studio = studio
        self._private = private
        self._in_place = in_place
        self._defer_privately = private or likely_private
        self._first_response = asyncio.Lock()
        self._acknowledged = interaction.response.is_done()
        # While a "thinking…" placeholder waits to be filled: whether it is private.
        self._placeholder: bool | None = None
        self._loop = asyncio.get_running_loop()
        self._started = self._loop.time()
        self._deferral: asyncio.Task[None] | None = None

    def __enter__(self) -> "Responder":
        self._timer = self._loop.call_later(_DEFER_AFTER_SECONDS, self._defer_now)
        return self

    def __exit__(self, *_: object) -> None:
        self._timer.cancel()

    async def respond(self, reply: Reply) -> str | None:
        if not reply.cards:
            # A press must be acknowledged, or it shows as failed. A flood of commands need not be.
            if self._interaction.type is discord.InteractionType.component:
                self._in_place = True
                await self.defer()
            return ""
        # A refusal leaves the pressed message alone, and a post for the room is never private.
        for_room = not (reply.private or reply.replayable)
        would_leak = reply.confidential and not self._private
        in_place = self._in_place and not (reply.error or for_room or would_leak)
        private = self._private if in_place else reply.private or (self._private and not for_room)
        return await self._send_all(reply, private=private, in_place=in_place)

    async def post(self, place: Place, reply: Reply) -> str | None:
        """Through the interaction, which works even where the bot may not post by itself."""
        if self._in_place:
            await self.defer()
        return await self._send_all(reply, private=False, in_place=False)

    async def defer(self) -> None:
        async with self._first_response:
            if self._acknowledged:
                return
            private = self._defer_privately
            try:
                await self._interaction.response.defer(
                    ephemeral=private, thinking=not self._in_place
                )
            except SEND_ERRORS as error:
                log.warning("Discord did not take an acknowledgement: %s", messages.describe(error))
                return
            self._acknowledged = True
            self._placeholder = None if self._in_place else private

    def _defer_now(self) -> None:
        self._deferral = asyncio.create_task(self.defer())

    async def _send_all(self, reply: Reply, *, private: bool, in_place: bool) -> str | None:
        self._defer_privately, message_id = private, None
        if reply.files:
            await self.defer()  # Unlike a chart, they are worth more than the first three seconds.
        for index, page in enumerate(messages.pages_of(reply, offer_post=private)):
            files = reply.files if index == 0 else ()
            picture = await self._picture(page)
            for attached in ((picture, files), (None, ()))[: 2 if picture or files else 1]:
                try:
                    message_id = await self._send(page, *attached, private, in_place and index == 0)
                    break
                except SEND_ERRORS as error:
                    log.warning("Discord did not take a reply: %s", messages.describe(error))
            else:
                return message_id
        return message_id

    async def _picture(self, page: Page) -> bytes | None:
        if not page.chart:
            return None
        if picture := self._studio.cached(page.chart):
            return picture
        if self._studio.queued >= _BUSY_QUEUE:
            await self.defer()
        return await self._studio.picture(page.chart)

    async def _send(
        self,
        page: Page,
        picture: bytes | None,
        files: tuple[File, ...],
        private: bool,
        in_place: bool,
    ) -> str:
        interaction = self._interaction
        async with self._first_response:
            if not self._acknowledged:
                arguments = (messages.to_edit if in_place else messages.to_send)(
                    page, picture, files
                )
                return await self._respond_first(
                    arguments, private, in_place, uploads=bool(picture or files)
                )
        if in_place or self._placeholder == private:
            edited = await interaction.edit_original_response(
                **messages.to_edit(page, picture, files)
            )
            self._placeholder = None
            return str(edited.id)
        if self._placeholder is not None:
            # The first follow-up would take the placeholder's privacy, so that is used up first.
            await interaction.edit_original_response(content="…")
        arguments = messages.to_send(page, picture, files)
        sent = await interaction.followup.send(**arguments, ephemeral=private, wait=True)
        if self._placeholder is not None:
            self._placeholder = None
            with suppress(*SEND_ERRORS):
                await interaction.delete_original_response()
        return str(sent.id)

    async def _respond_first(
        self, arguments: dict[str, Any], private: bool, in_place: bool, *, uploads: bool
    ) -> str:
        response = self._interaction.response
        deadline = max(
            self._started + _UPLOAD_BY_SECONDS, self._loop.time() + _LEAST_UPLOAD_SECONDS
        )
        try:
            async with asyncio.timeout_at(deadline if uploads else None):
                if in_place:
                    callback = await response.edit_message(**arguments)
                else:
                    callback = await response.send_message(**arguments, ephemeral=private)
        except discord.HTTPException as error:
            if error.code != _ALREADY_ACKNOWLEDGED:
                raise
            callback = None  # An attempt that timed out here had arrived there.
        self._acknowledged = True
        return str(callback.message_id or "") if callback else ""
