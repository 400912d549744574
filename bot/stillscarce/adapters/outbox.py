"""The one way out to a platform's chats: in order of priority, fairly, and within its limits.

Each chat has a queue for each priority, so an event's card never waits behind an answer. Within a
queue people take turns, and so do the chats. A turn lasts for all the messages of one reply.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from stillscarce.adapters.journal import NO_JOURNAL, Journal
from stillscarce.adapters.pacing import Allowance, Limit, Pacer, Priority, PrioritySemaphore
from stillscarce.adapters.retries import ATTEMPTS, Retrier

T = TypeVar("T")

_MOST_WAITING = 2_000
# A turn draws its chart before it sends, so this bounds the pictures that wait in memory.
_MOST_STARTING = 8
_EVERY_CHAT = "all"


class Overfull(Exception):
    """Too many replies are waiting for one chat."""


class Summary(NamedTuple):
    """A reply in brief, for gathering with others into one message.

    It takes `share` of a message, and goes only with others that have the same `where`.
    """

    where: Hashable
    share: float
    content: Any


Gather = Callable[["Turn", Sequence[Summary]], Awaitable[None]]


@dataclass(frozen=True, slots=True, eq=False)
class Parcel(Generic[T]):
    """One reply waiting in the outbox, with the function that sends it.

    A later one with the same `replaces` takes its place if it is still waiting.
    """

    priority: Priority
    person: str
    send: Callable[["Turn"], Awaitable[T]]
    summary: Summary | None = None
    replaces: Hashable = None
    journal: Journal = NO_JOURNAL
    done: "asyncio.Future[T | None]" = field(default_factory=asyncio.Future)


class _Queue:
    """The replies waiting for one chat at one priority, among which people take turns."""

    def __init__(self) -> None:
        self._by_person: dict[str, deque[Parcel[Any]]] = {}
        self._by_target: dict[Hashable, Parcel[Any]] = {}
        self._has_gathered = False
        self.length = 0

    def add(self, parcel: Parcel[Any]) -> None:
        if earlier := self._by_target.get(parcel.replaces):
            self._remove(earlier)
            _settle([earlier], None)
        if parcel.replaces is not None:
            self._by_target[parcel.replaces] = parcel
        self._by_person.setdefault(parcel.person, deque()).append(parcel)
        self.length += 1

    def withdraw(self, parcel: Parcel[Any]) -> None:
        if parcel in self._by_person.get(parcel.person, ()):
            self._remove(parcel)

    def take(self, room: int) -> list[Parcel[Any]]:
        """The next reply; or, if there is no `room` for them all, as many as one message holds."""
        taken = [next(self._in_turn())]
        if self.length > room:
            briefs = self._briefs()
            whole = next((parcel for parcel in self._in_turn() if not parcel.summary), None)
            # Those that cannot be gathered get every other turn.
            is_due = whole and self._has_gathered
            taken = [whole] if whole and is_due else briefs if len(briefs) > 1 else taken
        self._has_gathered = len(taken) > 1
        for parcel in taken:
            self._remove(parcel)
        return taken

    def _briefs(self) -> list[Parcel[Any]]:
        """The next replies whose summaries go to one place and fit in one message."""
        briefs: list[Parcel[Any]] = []
        where, filled = None, 0.0
        for parcel in self._in_turn():
            if (summary := parcel.summary) and (not briefs or summary.where == where):
                where, filled = summary.where, filled + summary.share
                if filled > 1:
                    break
                briefs.append(parcel)
        return briefs

    def _in_turn(self) -> Iterator[Parcel[Any]]:
        """The replies in sending order: everyone's first, then everyone's second, and so on."""
        each = deque(map(iter, self._by_person.values()))
        while each:
            if parcel := next(each[0], None):
                yield parcel
                each.rotate(-1)
            else:
                each.popleft()

    def _remove(self, parcel: Parcel[Any]) -> None:
        theirs = self._by_person.pop(parcel.person)
        theirs.remove(parcel)
        if theirs:
            self._by_person[parcel.person] = theirs
        self._by_target.pop(parcel.replaces, None)
        self.length -= 1


class Outbox:
    """Queues a platform's replies, and sends them within its limits.

    `allowance` gives a chat's limits, and `overall` is for all chats together.
    """

    def __init__(
        self,
        pacer: Pacer,
        retrier: Retrier,
        allowance: Callable[[str], Allowance],
        overall: Limit,
        gather: Gather | None = None,
    ) -> None:
        self.pacer = pacer
        self.retrier = retrier
        self._allowance = allowance
        self._overall = overall
        self._gather = gather
        self._queues: dict[tuple[str, Priority], _Queue] = {}
        self._workers: set[asyncio.Task[None]] = set()
        self._starting = PrioritySemaphore(_MOST_STARTING)
        self._next_out = PrioritySemaphore(1)

    async def send(self, chat: str, parcel: Parcel[T]) -> T | None:
        """Queue a parcel, and wait until it is sent. Raises `Overfull` if the queue is full.

        Returns what its `send` returns, or None if it was gathered with others, or replaced.
        """
        key = chat, parcel.priority
        if key not in self._queues:
            self._queues[key] = _Queue()
            worker = asyncio.create_task(self._work(*key))
            self._workers.add(worker)
            worker.add_done_callback(self._workers.discard)
        queue = self._queues[key]
        if queue.length >= _MOST_WAITING:
            raise Overfull
        queue.add(parcel)
        try:
            return await parcel.done
        except asyncio.CancelledError:
            queue.withdraw(parcel)
            raise

    async def close(self) -> None:
        for worker in self._workers:
            worker.cancel()
        await asyncio.gather(*self._workers, return_exceptions=True)

    async def pass_overall_limit(self, priority: Priority) -> None:
        """Wait for room under the limit on all chats together, and book one send."""
        async with self._next_out.held(priority):
            await self.pacer.book(_EVERY_CHAT, (self._overall,))

    async def _work(self, chat: str, priority: Priority) -> None:
        queue, limits = self._queues[chat, priority], self._allowance(chat)[priority]
        while queue.length:
            await self.pacer.wait(chat, limits)
            await self._starting.acquire(priority)
            turn = Turn(self, chat, priority, limits, self._starting.release)
            try:
                if await self.pacer.try_to_book(chat, limits) and queue.length:
                    # The first limit only spaces sends out; it is the others that run short.
                    is_short = self._gather and len(limits) > 1
                    room = 1 + self.pacer.room(chat, limits[1:]) if is_short else _MOST_WAITING
                    await self._carry_out(turn, queue.take(room))
            finally:
                turn.make_way()
        del self._queues[chat, priority]

    async def _carry_out(self, turn: "Turn", parcels: list[Parcel[Any]]) -> None:
        try:
            if self._gather and len(parcels) > 1:
                await self._gather(turn, [parcel.summary for parcel in parcels if parcel.summary])
                _settle(parcels, None)
            else:
                turn.journal = parcels[0].journal
                _settle(parcels, await parcels[0].send(turn))
        except Exception as error:
            for parcel in parcels:
                if not parcel.done.done():
                    parcel.done.set_exception(error)


class Turn:
    """The right to send to a chat. Its first message is booked; each other waits for room."""

    def __init__(
        self,
        outbox: Outbox,
        chat: str,
        priority: Priority,
        limits: Sequence[Limit],
        on_start: Callable[[], None],
    ) -> None:
        self._outbox = outbox
        self._chat = chat
        self._priority = priority
        self._limits = limits
        self._on_start: Callable[[], None] | None = on_start
        self._is_booked = True
        self.journal = NO_JOURNAL

    async def call(
        self, request: Callable[[], Awaitable[T]], *, is_repeatable: bool, attempts: int = ATTEMPTS
    ) -> T:
        """Make a request within the limits, with retries, noting each attempt in the journal."""
        outbox, pacer = self._outbox, self._outbox.pacer

        async def attempt() -> T:
            if not self._is_booked:
                await pacer.book(self._chat, self._limits)
            self._is_booked = False
            await outbox.pass_overall_limit(self._priority)
            self.make_way()
            await self.journal.sending()
            try:
                result = await outbox.retrier.watched(request())
            except Exception as error:
                pacer.note_arrival(self._chat)
                await self.journal.ended(outbox.retrier.diagnose(error))
                raise
            pacer.note_arrival(self._chat)
            await self.journal.ended(None)
            return result

        return await outbox.retrier.call(
            attempt,
            is_repeatable=is_repeatable,
            is_of_an_event=self._priority is Priority.EVENT,
            attempts=attempts,
            on_flood=lambda seconds: pacer.pause(self._chat, seconds),
        )

    def make_way(self) -> None:
        """Let another turn start."""
        on_start, self._on_start = self._on_start, None
        if on_start:
            on_start()


def _settle(parcels: list[Parcel[Any]], result: object) -> None:
    for parcel in parcels:
        if not parcel.done.done():
            parcel.done.set_result(result)
