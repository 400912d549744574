"""Every repository on one database, and the few changes that span them all."""

import time

from sqlalchemy import delete, func, select, tuple_

from stillscarce.store import tables
from stillscarce.store.database import Database
from stillscarce.store.languages import Languages
from stillscarce.store.library import Library
from stillscarce.store.parking import Parking
from stillscarce.store.polls import Polls
from stillscarce.store.records import PARKED_SECONDS
from stillscarce.store.runs import Runs
from stillscarce.store.sends import Sends

EVENT_SECONDS = 90 * 24 * 60 * 60
_SENDS_SECONDS = 10 * 60

_OWNED_BY_A_SPACE = (tables.saved, tables.parked, tables.runs, tables.polls)


class Repositories:
    def __init__(self, url: str) -> None:
        self.database = Database(url)
        self.languages = Languages(self.database)
        self.library = Library(self.database)
        self.parking = Parking(self.database)
        self.polls = Polls(self.database)
        self.runs = Runs(self.database)
        self.sends = Sends(self.database)

    async def check(self) -> None:
        """Raise `StoreUnavailable` unless the database answers. A failed write is tried again."""
        if not self.database.writable:
            await self.parking.put("health", "")
        async with self.database.read() as connection:
            await connection.execute(select(tables.languages).limit(1))

    async def count_work(self, person: str) -> int:
        """How many examples, sheets and runs `forget` would erase."""
        counts = [
            select(func.count()).where(table.c.space == person)
            for table in (tables.saved, tables.runs)
        ]
        async with self.database.read() as connection:
            return sum([await connection.scalar(count) or 0 for count in counts])

    async def forget(self, person: str) -> None:
        """Erase a person's setting and votes, and all that they kept in their DM."""
        async with self.database.write() as connection:
            await connection.execute(
                delete(tables.languages).where(tables.languages.c.owner == person)
            )
            await connection.execute(delete(tables.votes).where(tables.votes.c.person == person))
            for table in _OWNED_BY_A_SPACE:
                await connection.execute(delete(table).where(table.c.space == person))
        self.languages.forget_cached()

    async def move_space(self, old: str, new: str) -> None:
        """Give a group's data to its new id. Whatever the new id already has under a name stays."""
        languages, saved = tables.languages, tables.saved
        async with self.database.write(lock=new) as connection:
            if await connection.scalar(select(languages.c.owner).where(languages.c.owner == new)):
                await connection.execute(delete(languages).where(languages.c.owner == old))
            await connection.execute(
                languages.update().where(languages.c.owner == old).values(owner=new)
            )
            taken = select(saved.c.kind, saved.c.name).where(saved.c.space == new)
            clashing = tuple_(saved.c.kind, saved.c.name).in_(taken)
            await connection.execute(delete(saved).where(saved.c.space == old, clashing))
            # Message ids start again in the new chat, so the old ones would name other messages.
            polls = tables.polls
            await connection.execute(
                polls.update().where(polls.c.space == old).values(message_id=None)
            )
            for table in _OWNED_BY_A_SPACE:
                await connection.execute(
                    table.update().where(table.c.space == old).values(space=new)
                )
        self.languages.forget_cached()

    async def purge(self) -> None:
        now = time.time()
        expiry = (
            (tables.parked.c.parked_at, PARKED_SECONDS),
            (tables.updates.c.received_at, PARKED_SECONDS),
            (tables.sends.c.sent_at, _SENDS_SECONDS),
            (tables.runs.c.started_at, EVENT_SECONDS),
            (tables.polls.c.opened_at, EVENT_SECONDS),
        )
        async with self.database.write() as connection:
            for column, seconds in expiry:
                await connection.execute(delete(column.table).where(column < now - seconds))
