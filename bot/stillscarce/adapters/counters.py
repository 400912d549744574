"""Keeping the count on a vote's message up to date, with few edits."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from stillscarce.adapters.outbox import Outbox, Parcel, Turn
from stillscarce.adapters.pacing import Clock, Priority
from stillscarce.app.dispatch import App
from stillscarce.caller import Place
from stillscarce.reply import Reply
from stillscarce.store.event_records import Copy

log = logging.getLogger(__name__)

_FIRST_EDIT_SECONDS = 0.5
_ATTEMPTS = 3


class Counters:
    """Edits votes' messages to show their counts, in each chat at most once an `interval`.

    `chat_of` gives a place's name in the outbox.
    """

    def __init__(
        self,
        app: App,
        outbox: Outbox,
        clock: Clock,
        *,
        chat_of: Callable[[Place], str],
        edit: Callable[[Turn, Place, str, Reply], Awaitable[None]],
        interval: float,
    ) -> None:
        self._app = app
        self._outbox = outbox
        self._clock = clock
        self._chat_of = chat_of
        self._edit = edit
        self._interval = interval
        self._stale: dict[str, dict[tuple[str, Place], Copy]] = {}
        self._workers: set[asyncio.Task[None]] = set()
        self._closing = asyncio.Event()

    def mark(self, copy: Copy) -> None:
        """Queue an edit of a copy whose count is out of date."""
        chat = self._chat_of(copy.place)
        if chat not in self._stale:
            worker = asyncio.create_task(self._work(chat))
            self._workers.add(worker)
            worker.add_done_callback(self._workers.discard)
        self._stale.setdefault(chat, {})[copy.card.id, copy.place] = copy

    async def flush(self) -> None:
        """Make the waiting edits without the usual pauses, before shutting down."""
        self._closing.set()
        await asyncio.gather(*self._workers)

    async def _work(self, chat: str) -> None:
        stale = self._stale[chat]
        await self._pause(_FIRST_EDIT_SECONDS)
        while stale:
            await self._update(chat, stale)
        del self._stale[chat]

    async def _update(self, chat: str, stale: dict[tuple[str, Place], Copy]) -> None:
        """Edit the first stale copy. It is tried again, as no later vote may come to mend it."""
        (key, copy), is_ours = next(iter(stale.items())), False

        async def edit(turn: Turn) -> None:
            # The votes are counted only when the turn comes, and by one replica alone.
            nonlocal is_ours
            try:
                is_ours = await self._app.store.sql.copies.claim_recount(copy) or is_ours
            finally:
                stale.pop(key, None)
            if is_ours and copy.messages:
                reply = await self._app.card_for(copy)
                await self._edit(turn, copy.place, copy.messages[-1], reply)

        for _ in range(_ATTEMPTS):
            try:
                await self._outbox.send(chat, Parcel(Priority.COUNTER, "", edit))
                break
            except Exception as error:
                log.warning("A vote counter could not be updated: %s", type(error).__name__)
            finally:
                await self._pause(self._interval)

    async def _pause(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._closing.wait(), seconds / self._clock.speed)
