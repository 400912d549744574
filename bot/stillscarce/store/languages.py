"""The language settings of people and chats."""

import time
from collections.abc import Mapping, Sequence

from sqlalchemy import delete, select

from stillscarce.store.batcher import Batcher
from stillscarce.store.database import Database
from stillscarce.store.tables import languages

Pair = tuple[str | None, str | None]

_MOST_CACHED = 10_000
_CACHE_SECONDS = 60


class LanguageSettings:
    """The language that each person and each chat has chosen.

    On SQLite the whole table is cached while it is small, so most answers need no query. On
    PostgreSQL another replica may change a setting at any time, so nothing is cached.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._lookups = Batcher(self._look_up)
        self._may_cache = database.is_sqlite
        self._everyone: Mapping[str, str] = {}
        self._fresh_until = 0.0
        self._changes = 0

    async def of(self, person: str, space: str) -> Pair:
        """The person's setting and the space's, each None if it is not set."""
        if time.monotonic() < self._fresh_until:
            return self._everyone.get(person), self._everyone.get(space)
        return await self._lookups.submit((person, space))

    async def set(self, owner: str, language: str | None) -> None:
        """Set a person's or a space's language, or clear it with None."""
        async with self._database.write(owner) as connection:
            await connection.execute(delete(languages).where(languages.c.owner == owner))
            if language:
                await connection.execute(languages.insert().values(owner=owner, language=language))
        self.forget_cached()

    def forget_cached(self) -> None:
        self._changes += 1
        self._everyone, self._fresh_until = {}, 0

    async def _look_up(self, pairs: Sequence[tuple[str, str]]) -> list[Pair]:
        changes, query = self._changes, select(languages)
        if not self._may_cache:
            query = query.where(languages.c.owner.in_({owner for pair in pairs for owner in pair}))
        async with self._database.read() as connection:
            found = {row.owner: row.language for row in await connection.execute(query)}
        self._may_cache &= len(found) <= _MOST_CACHED
        if self._may_cache and changes == self._changes:
            self._everyone, self._fresh_until = found, time.monotonic() + _CACHE_SECONDS
        return [(found.get(person), found.get(space)) for person, space in pairs]
