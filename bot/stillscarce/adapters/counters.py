"""Keeping the count on a vote's message up to date, with few edits."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from stillscarce.adapters.outbox import Outbox, Parcel, Turn
from stillscarce.adapters.pacing import Clock, Priority
from stillscarce.caller import Place
from stillscarce.commands.events.guess import recounted
from stillscarce.reply import Reply
from stillscarce.store import Store
from stillscarce.store.records import Poll

log = logging.getLogger(__name__)

_FIRST_EDIT_SECONDS = 0.5


class Counters:
    """Edits in each chat at most once an `interval`. `chat_of` is a place's name in the outbox."""

    def __init__(
        self,
        store: Store,
        outbox: Outbox,
        clock: Clock,
        *,
        chat_of: Callable[[Place], str],
        edit: Callable[[Turn, Place, str, Reply], Awaitable[None]],
        interval: float,
    ) -> None:
        self._store = store
        self._outbox = outbox
        self._clock = clock
        self._chat_of = chat_of
        self._edit = edit
        self._interval = interval
        self._stale: dict[str, dict[str, Poll]] = {}
        self._workers: set[asyncio.Task[None]] = set()
        self._closing = asyncio.Event()

    def mark(self, poll: Poll, message_id: str) -> None:
        chat = self._chat_of(poll.place)
        if chat not in self._stale:
            worker = asyncio.create_task(self._work(chat))
            self._workers.add(worker)
            worker.add_done_callback(self._workers.discard)
        self._stale.setdefault(chat, {})[message_id] = poll

    async def flush(self) -> None:
        self._closing.set()
        await asyncio.gather(*self._workers)

    async def _work(self, chat: str) -> None:
        stale = self._stale[chat]

        async def edit_one(turn: Turn) -> None:
            # Counted only now, however long the turn took to come.
            message_id = next(iter(stale))
            poll = stale.pop(message_id)
            await self._edit(turn, poll.place, message_id, await recounted(self._store, poll))

        await self._pause(_FIRST_EDIT_SECONDS)
        while stale:
            try:
                await self._outbox.send(chat, Parcel(Priority.COUNTER, "", edit_one))
            except Exception as error:
                log.warning("A vote counter could not be updated: %s", type(error).__name__)
            await self._pause(self._interval)
        del self._stale[chat]

    async def _pause(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._closing.wait(), seconds / self._clock.speed)
