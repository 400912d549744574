"""Holding Telegram's updates from when they arrive until they are answered.

Each is stored before Telegram is told that we have it, so a kill loses none. Chats take turns to
start theirs, so a room's votes hold up no other chat, and within a chat they start in order.
"""

import asyncio
import json
import logging
import time
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from stillscarce.adapters.platform import MOST_IN_FLIGHT, InFlight
from stillscarce.caller import Effect
from stillscarce.store import Store
from stillscarce.store.records import StoreUnavailable
from stillscarce.store.updates import HOLD_SECONDS, Updates
from stillscarce_core.refusal import Code, Refusal

log = logging.getLogger(__name__)

Json = dict[str, Any]

_MOST_WAITING = 20_000
_MOST_PRESSES_IN_A_CHAT = 500
_STARTED_AT_ONCE = 16
_PATIENCE_SECONDS, _BRIEF_SECONDS = 1.0, 0.1
_LONG_QUEUE = 50
_LONGEST_GIVING_WAY_SECONDS = 2.5
# Long enough to answer the question that was fetched last.
_HEAD_START_SECONDS = 0.15


@dataclass(frozen=True, slots=True)
class Arrival:
    """An update that has been read, with its chat and its handler.

    `body` is what to store of the update: nothing, if a restart need not answer it.
    """

    chat: int
    handle: Callable[["Receipt"], Awaitable[None]]
    body: str = ""
    is_press: bool = False


@dataclass(slots=True)
class Receipt:
    """The record of one update, through which its handler notes that it has begun and finished.

    `saving` gives the ids in its batch that were new, or None if they could not be stored.
    """

    id: int
    received_at: float
    may_be_old: bool
    updates: Updates
    saving: "asyncio.Future[set[int] | None]"
    has_begun: bool = False
    on_finish: Callable[[], None] | None = None

    async def admit(self, effect: Effect, *, is_late: bool) -> None:
        """Refuse a command that must not run now, or note that it is about to."""
        if effect < Effect.ONCE:
            return
        if is_late and effect is Effect.TIMELY and not self.has_begun:
            raise Refusal(Code.NOT_RUN, detail="late")
        is_stored = await asyncio.shield(self.saving) is not None
        if is_stored and not await self.updates.begin(self.id):
            raise Refusal(Code.NOT_RUN, detail="interrupted")

    async def finish(self) -> None:
        """Mark the update as answered, and free its place. Only the first call does anything."""
        on_finish, self.on_finish = self.on_finish, None
        if on_finish:
            if self.id in (await asyncio.shield(self.saving) or ()):
                await self.updates.end(self.id)
            on_finish()


class Intake:
    """Stores incoming updates, queues them by chat, and starts their handlers."""

    def __init__(
        self, work: InFlight, store: Store, updates: Updates, read: Callable[[Json], Arrival]
    ) -> None:
        self._work = work
        self._store = store
        self._updates = updates
        self._read = read
        self._queues: dict[int, deque[tuple[Arrival, Receipt]]] = {}
        self._presses: Counter[int] = Counter()
        self._in_hand: set[int] = set()
        self._is_behind = False
        self._giving_way_until = 0.0
        self._has_recovered = False
        self._wake_up = asyncio.Event()

    @property
    def is_full(self) -> bool:
        return len(self._in_hand) >= _MOST_WAITING

    async def accept(
        self, batch: Sequence[Json], *, may_be_old: bool, has_more: bool = False
    ) -> None:
        """Store and queue a batch of updates. On return, Telegram may be told that we have them.

        `has_more` is whether Telegram has others waiting.
        """
        self._note_whether_behind(has_more)
        arrivals = {data["update_id"]: self._read(data) for data in batch}
        bodies = {key: arrival.body for key, arrival in arrivals.items() if arrival.body}
        now, is_writable = time.time(), self._store.sql.database.writable
        saving = asyncio.create_task(self._save(bodies))
        # With the database away the calculators still answer, from memory alone.
        await asyncio.wait([saving], timeout=_PATIENCE_SECONDS if is_writable else _BRIEF_SECONDS)
        new = saving.result() if saving.done() else None
        for key, arrival in arrivals.items():
            is_repeat = new is not None and key in bodies and key not in new
            receipt = Receipt(key, now, may_be_old, self._updates, saving)
            self._queue(Arrival(arrival.chat, ignore) if is_repeat else arrival, receipt)
        self._wake_up.set()
        if is_writable:
            await asyncio.shield(saving)

    async def recover(self) -> None:
        """Take over what was left unanswered, by an earlier start or by a replica that died."""
        with suppress(StoreUnavailable):
            left = await self._updates.hold(has_restarted=not self._has_recovered)
            self._has_recovered = True
            saved: asyncio.Future[set[int] | None] = asyncio.Future()
            saved.set_result({update.id for update in left})
            for key, body, received_at, has_begun in left:
                receipt = Receipt(key, received_at, True, self._updates, saved, has_begun)
                self._queue(self._read(json.loads(body)), receipt)
            if left:
                log.info("Taking up %d updates that were left unanswered", len(left))
        self._wake_up.set()

    def _note_whether_behind(self, is_behind: bool) -> None:
        if is_behind != self._is_behind:
            self._is_behind = is_behind
            seconds = _LONGEST_GIVING_WAY_SECONDS if is_behind else _HEAD_START_SECONDS
            self._giving_way_until = time.monotonic() + seconds
            asyncio.get_running_loop().call_later(seconds + 0.01, self._wake_up.set)

    async def _save(self, bodies: dict[int, str]) -> set[int] | None:
        with suppress(StoreUnavailable):
            return await self._updates.add(bodies) if bodies else set()
        return None

    async def keep_holding(self) -> None:
        """Keep renewing the hold on our updates and taking over abandoned ones, until cancelled."""
        while True:
            await asyncio.sleep(HOLD_SECONDS / 4)
            await self.recover()

    async def keep_starting(self) -> None:
        """Keep starting queued updates as there is room for them, until cancelled."""
        while True:
            await self._wake_up.wait()
            self._wake_up.clear()
            if self._start_some():
                self._wake_up.set()
                await asyncio.sleep(0)

    def _queue(self, arrival: Arrival, receipt: Receipt) -> None:
        if receipt.id not in self._in_hand:
            self._in_hand.add(receipt.id)
            self._queues.setdefault(arrival.chat, deque()).append((arrival, receipt))

    def _start_some(self) -> bool:
        for started in range(_STARTED_AT_ONCE):
            chat = next(filter(self._may_start, self._queues), None)
            if chat is None or len(self._work) >= MOST_IN_FLIGHT:
                return bool(started)
            queue = self._queues.pop(chat)
            arrival, receipt = queue.popleft()
            if queue:
                self._queues[chat] = queue
            self._presses[chat] += arrival.is_press
            receipt.on_finish = partial(self._make_room, chat, receipt.id, arrival.is_press)
            if not self._work.start("telegram", receipt.id, self._answer(arrival, receipt)):
                receipt.on_finish()
        return True

    def _may_start(self, chat: int) -> bool:
        """Whether the chat's next update may start now.

        A flood of presses gives way to fetching, as someone else's question may be behind it.
        """
        queue = self._queues[chat]
        is_flooding = len(queue) > _LONG_QUEUE and time.monotonic() < self._giving_way_until
        is_busy = is_flooding or self._presses[chat] >= _MOST_PRESSES_IN_A_CHAT
        return not (queue[0][0].is_press and is_busy)

    async def _answer(self, arrival: Arrival, receipt: Receipt) -> None:
        """Run an update's handler. If a shutdown cancels it, it stays stored for the next start."""
        try:
            await arrival.handle(receipt)
        except Exception:
            log.exception("A Telegram update could not be answered")
        await receipt.finish()
        self._wake_up.set()

    def _make_room(self, chat: int, update_id: int, is_press: bool) -> None:
        self._in_hand.discard(update_id)
        self._presses[chat] -= is_press
        if not self._presses[chat]:
            del self._presses[chat]
        self._wake_up.set()


async def ignore(receipt: Receipt) -> None:
    """The handler of an update that is not for the bot."""
