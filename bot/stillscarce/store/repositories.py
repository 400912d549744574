"""Every repository on one database, and the few changes that span them all."""

import asyncio
import time

from sqlalchemy import ColumnElement, Table, delete, func, select, tuple_

from stillscarce.store import rows, tables
from stillscarce.store.cards import Cards
from stillscarce.store.changes import Changes
from stillscarce.store.copies import Copies
from stillscarce.store.database import Database
from stillscarce.store.event_records import CopyState
from stillscarce.store.expiring import ExpiringValues
from stillscarce.store.languages import LanguageSettings
from stillscarce.store.polls import Polls
from stillscarce.store.records import EXPIRY_SECONDS
from stillscarce.store.runs import Runs, remove_room
from stillscarce.store.sends import Sends
from stillscarce.store.shelves import Shelves

EVENT_SECONDS = 90 * 24 * 60 * 60
_SENDS_SECONDS = 10 * 60

_OWNED_BY_A_SPACE = (tables.saved, tables.parked, tables.runs, tables.polls)
_AT_A_PLACE = (tables.rooms, tables.copies)
_EXPIRED_AT_ONCE, _VOTES_AT_ONCE = 200, 2_000
# Long enough for another process to take its turn at a SQLite file.
_PAUSE_SECONDS = 0.01


class Repositories:
    """All the repositories, sharing one database."""

    def __init__(self, url: str) -> None:
        self.database = Database(url)
        self.languages = LanguageSettings(self.database)
        self.shelves = Shelves(self.database)
        self.expiring = ExpiringValues(self.database)
        self.changes = Changes()
        self.polls = Polls(self.database, self.changes)
        self.runs = Runs(self.database, self.changes)
        self.cards = Cards(self.database, self.changes, self.polls)
        self.copies = Copies(self.database, self.changes)
        self.sends = Sends(self.database)

    async def check(self) -> None:
        """Raise `StoreUnavailable` unless the database answers. A failed write is tried again."""
        if not self.database.writable:
            await self.expiring.put("health", "")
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
            # A run that their DM shares with other rooms stays for those.
            linked = select(tables.rooms).where(tables.rooms.c.space == person)
            for row in list(await connection.execute(linked)):
                await remove_room(connection, rows.room_in(row))
            for table in _OWNED_BY_A_SPACE:
                await connection.execute(delete(table).where(table.c.space == person))
        self.languages.forget_cached()

    async def move_space(self, old: str, new: str) -> None:
        """Give a group's data to its new id. Whatever the new id already has under a name stays."""
        languages, saved = tables.languages, tables.saved
        async with self.database.write(new) as connection:
            if await connection.scalar(select(languages.c.owner).where(languages.c.owner == new)):
                await connection.execute(delete(languages).where(languages.c.owner == old))
            await connection.execute(
                languages.update().where(languages.c.owner == old).values(owner=new)
            )
            taken = select(saved.c.kind, saved.c.name).where(saved.c.space == new)
            clashing = tuple_(saved.c.kind, saved.c.name).in_(taken)
            await connection.execute(delete(saved).where(saved.c.space == old, clashing))
            # Message ids start again in the new chat, so the old ones would name other messages.
            copies = tables.copies
            sent = copies.c.state.in_([CopyState.SENT, CopyState.UNWANTED])
            await connection.execute(delete(copies).where(copies.c.space == old, sent))
            for table in (*_OWNED_BY_A_SPACE, *_AT_A_PLACE):
                await connection.execute(
                    table.update().where(table.c.space == old).values(space=new)
                )
        self.languages.forget_cached()

    async def purge(self) -> None:
        """Delete what has expired, in transactions so short that no vote waits long behind one."""
        now = time.time()
        expiry = (
            (tables.parked.c.parked_at, EXPIRY_SECONDS),
            (tables.updates.c.received_at, EXPIRY_SECONDS),
            (tables.sends.c.sent_at, _SENDS_SECONDS),
            (tables.runs.c.started_at, EVENT_SECONDS),
            (tables.polls.c.opened_at, EVENT_SECONDS),
        )
        old_polls = select(tables.polls.c.id).where(tables.polls.c.opened_at < now - EVENT_SECONDS)
        await self._delete(tables.votes, tables.votes.c.poll_id.in_(old_polls), _VOTES_AT_ONCE)
        for column, seconds in expiry:
            await self._delete(column.table, column < now - seconds, _EXPIRED_AT_ONCE)

    async def _delete(self, table: Table, condition: ColumnElement[bool], at_once: int) -> None:
        key = table.primary_key.columns
        batch = delete(table).where(tuple_(*key).in_(select(*key).where(condition).limit(at_once)))
        while True:
            async with self.database.write() as connection:
                if (await connection.execute(batch)).rowcount < at_once:
                    return
            await asyncio.sleep(_PAUSE_SECONDS)
