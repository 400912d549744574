"""How much may be sent, and when."""

import asyncio
import heapq
import itertools
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from enum import IntEnum, auto
from typing import TYPE_CHECKING, NamedTuple

from cachetools import TTLCache

from stillscarce.store.records import SENDS_KEPT, StoreUnavailable

if TYPE_CHECKING:
    from stillscarce.store.sends import Sends

_CHATS_REMEMBERED = 5_000
_LONGEST_WINDOW_SECONDS = 60
_SHARING_SECONDS = 1.0
_ALONE_SECONDS = 10


class Priority(IntEnum):
    """Which sends go first, from the most urgent to the least."""

    EVENT = auto()
    ANSWER = auto()
    COUNTER = auto()


class Limit(NamedTuple):
    """A rate limit: a send must wait while `most` others are less than `seconds` old."""

    most: int
    seconds: float


# Every send counts against every priority, so a lower limit keeps the rest for those above it.
Allowance = Mapping[Priority, Sequence[Limit]]


class Clock:
    """The time that allowances are counted in. Tests raise `speed`, to stay quick."""

    speed = 1.0

    def now(self) -> float:
        return time.monotonic() * self.speed

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds / self.speed)


def seconds_until_room(ages: Sequence[float], limits: Sequence[Limit]) -> float:
    """How long until the limits allow a send, given the earlier sends' ages, oldest first."""
    return max([0.0, *(seconds - ages[-most] for most, seconds in limits if len(ages) >= most)])


class Pacer:
    """Keeps each chat within its limits, by remembering its recent sends.

    With `shared`, those of other replicas count too.
    """

    def __init__(self, clock: Clock, shared: "Sends | None" = None) -> None:
        self._clock = clock
        self._shared = shared
        self._alone_until = 0.0
        self._sent: TTLCache[str, list[float]] = TTLCache(
            _CHATS_REMEMBERED, _LONGEST_WINDOW_SECONDS, clock.now
        )
        self._paused_until: TTLCache[str, float] = TTLCache(_CHATS_REMEMBERED, 3_600, clock.now)

    async def wait(self, chat: str, limits: Sequence[Limit]) -> None:
        """Wait until the chat has room for a send, without booking it."""
        while (seconds := self._seconds_to_wait(chat, limits)) > 0:
            await self._clock.sleep(seconds)

    async def try_to_book(self, chat: str, limits: Sequence[Limit]) -> bool:
        """Count a send against the chat's limits. False if there is no room for it now."""
        if self._seconds_to_wait(chat, limits) > 0:
            return False
        self._sent[chat] = [*self._sent.get(chat, ())[-SENDS_KEPT:], self._clock.now()]
        if self._shared and time.monotonic() >= self._alone_until:
            with suppress(StoreUnavailable, TimeoutError):
                async with asyncio.timeout(_SHARING_SECONDS):
                    return await self._book_with_the_others(self._shared, chat, limits)
            # Without the database, each replica keeps to the limits by itself for a while.
            self._alone_until = time.monotonic() + _ALONE_SECONDS
        return True

    async def book(self, chat: str, limits: Sequence[Limit]) -> None:
        """Wait until the chat has room for a send, and count it."""
        while not await self.try_to_book(chat, limits):
            await self.wait(chat, limits)

    def note_arrival(self, chat: str) -> None:
        """Move the time of the chat's last send to now.

        The platform counts a send from when it got it, which may be well after its booking.
        """
        self._sent[chat] = [*self._sent.get(chat, ())[:-1], self._clock.now()]

    def pause(self, chat: str, seconds: float) -> None:
        """Hold back the chat's sends, as a flood limit has asked."""
        self._paused_until[chat] = self._clock.now() + seconds

    def room(self, chat: str, limits: Sequence[Limit]) -> int:
        """How many more sends these limits allow at this moment."""
        ages = self._ages(chat)
        return min(most - sum(age < seconds for age in ages) for most, seconds in limits)

    def _ages(self, chat: str) -> list[float]:
        now = self._clock.now()
        return [now - sent for sent in self._sent.get(chat, ())]

    def _seconds_to_wait(self, chat: str, limits: Sequence[Limit]) -> float:
        pause = self._paused_until.get(chat, 0) - self._clock.now()
        return max(pause, seconds_until_room(self._ages(chat), limits))

    async def _book_with_the_others(
        self, shared: "Sends", chat: str, limits: Sequence[Limit]
    ) -> bool:
        def scaled(ages: list[float]) -> list[float]:
            return [age * self._clock.speed for age in ages]

        is_booked, ages = await shared.book(
            chat, lambda ages: not seconds_until_room(scaled(ages), limits)
        )
        now = self._clock.now()
        self._sent[chat] = [now - age for age in scaled(ages)] + [now] * is_booked
        return is_booked


class PrioritySemaphore:
    """A semaphore whose waiters go by priority, and then in the order that they came."""

    def __init__(self, size: int) -> None:
        self._free = size
        self._waiting: list[tuple[Priority, int, asyncio.Future[None]]] = []
        self._order = itertools.count()

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    async def acquire(self, priority: Priority) -> None:
        if self._free:
            self._free -= 1
            return
        turn: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (priority, next(self._order), turn))
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.release()
            raise

    def release(self) -> None:
        while self._waiting:
            *_, turn = heapq.heappop(self._waiting)
            if not turn.done():
                turn.set_result(None)
                return
        self._free += 1

    @asynccontextmanager
    async def held(self, priority: Priority) -> AsyncIterator[None]:
        await self.acquire(priority)
        try:
            yield
        finally:
            self.release()
