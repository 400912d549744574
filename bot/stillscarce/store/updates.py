"""Updates that Telegram has handed over, kept until they are answered."""

import asyncio
import time
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import ColumnElement, select

from stillscarce.store.batcher import Batcher
from stillscarce.store.database import Database
from stillscarce.store.records import StoreUnavailable, new_id
from stillscarce.store.tables import updates

HOLD_SECONDS = 20
_STOPPING_SECONDS = 1


class Unanswered(NamedTuple):
    """A stored update that still needs its answer. `has_begun` is whether its command started."""

    id: int
    body: str
    received_at: float
    has_begun: bool


class Updates:
    """One bot's updates, as one process sees them. `holder` is its name, across restarts.

    A process holds its updates for `HOLD_SECONDS` at a time. If it dies, another takes them over.
    """

    def __init__(self, database: Database, bot: int, holder: str) -> None:
        self._database = database
        self._bot = bot
        self._holder = holder
        self._stopping = f"stopping {new_id()}"
        self._arrivals = Batcher(self._add_all)
        self._endings = Batcher(self._end_all)
        self._ended_meanwhile: list[int] = []

    async def add(self, bodies: Mapping[int, str]) -> set[int]:
        """Store updates, and return the ids that no process had seen. It commits first."""
        return await self._arrivals.submit(bodies)

    async def begin(self, update_id: int) -> bool:
        """Note that its command is about to take effect. False if that was noted before."""
        change = updates.update().where(self._among([update_id]), ~updates.c.has_begun)
        async with self._database.write() as connection:
            return bool((await connection.execute(change.values(has_begun=True))).rowcount)

    async def end(self, update_id: int) -> None:
        """Mark an update as answered, and erase its text.

        If the database is away, the next `hold` tries again.
        """
        try:
            await self._endings.submit(update_id)
        except StoreUnavailable:
            self._ended_meanwhile.append(update_id)

    async def hold(self, *, has_restarted: bool = False) -> list[Unanswered]:
        """Renew the hold, and take over what was left unanswered: after a restart, our own too."""
        if ended := self._ended_meanwhile[:]:
            await self._end_all(ended)
            del self._ended_meanwhile[: len(ended)]
        async with self._database.read() as connection:
            unanswered = select(updates.c.id).where(updates.c.holder.is_not(None))
            if await connection.scalar(unanswered.limit(1)) is None:
                return []
        now, is_ours = time.time(), updates.c.holder == self._holder
        is_left = updates.c.holder.is_not(None) & (updates.c.held_until < now) & ~is_ours
        change = updates.update().where(updates.c.bot == self._bot)
        change = change.values(holder=self._holder, held_until=now + HOLD_SECONDS)
        taking = change.where(is_left | is_ours if has_restarted else is_left)
        async with self._database.write() as connection:
            rows = await connection.execute(taking.returning(*updates.c[Unanswered._fields]))
            taken = sorted(Unanswered(*row) for row in rows)
            await connection.execute(change.where(is_ours))
        return taken

    async def begin_to_stop(self) -> None:
        """Hold our updates under another name, so that a process starting now waits for them."""
        await self._mark_as_stopping(self._holder, held_until=time.time() + HOLD_SECONDS)

    async def let_go(self) -> None:
        """Release the updates that `begin_to_stop` held, for any process to take over at once."""
        await self._mark_as_stopping(self._stopping, held_until=0)

    async def _mark_as_stopping(self, holder: str, held_until: float) -> None:
        change = updates.update().where(updates.c.bot == self._bot, updates.c.holder == holder)
        with suppress(StoreUnavailable, TimeoutError):
            async with asyncio.timeout(_STOPPING_SECONDS), self._database.write() as connection:
                await connection.execute(
                    change.values(holder=self._stopping, held_until=held_until)
                )

    async def _add_all(self, arrivals: Sequence[Mapping[int, str]]) -> list[set[int]]:
        now = time.time()
        shared = {"bot": self._bot, "received_at": now, "has_begun": False}
        held = {"holder": self._holder, "held_until": now + HOLD_SECONDS}
        bodies = {key: body for arrival in arrivals for key, body in arrival.items()}
        rows = [{"id": key, "body": body, **shared, **held} for key, body in bodies.items()]
        insert = self._database.insert(updates).on_conflict_do_nothing().returning(updates.c.id)
        async with self._database.write() as connection:
            new = set(await connection.scalars(insert, rows))
        # If two arrivals have the same update, it counts as new only for the first.
        found = []
        for arrival in arrivals:
            found.append(new & arrival.keys())
            new -= arrival.keys()
        return found

    async def _end_all(self, ids: Sequence[int]) -> list[None]:
        change = updates.update().where(self._among(ids)).values(body=None, holder=None)
        async with self._database.write() as connection:
            await connection.execute(change)
        return [None] * len(ids)

    def _among(self, ids: Collection[int]) -> ColumnElement[bool]:
        return (updates.c.bot == self._bot) & updates.c.id.in_(ids)
