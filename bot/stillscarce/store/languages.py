"""The language settings of people and chats."""

from collections.abc import Sequence

from cachetools import TTLCache
from sqlalchemy import delete, select

from stillscarce.store.batcher import Batcher
from stillscarce.store.database import Database
from stillscarce.store.tables import languages

Pair = tuple[str | None, str | None]

_CACHE_SIZE = 10_000
_CACHE_SECONDS = 60


class Languages:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._lookups = Batcher(self._look_up)
        self._known: TTLCache[str, str | None] = TTLCache(_CACHE_SIZE, _CACHE_SECONDS)
        self._changes = 0

    async def of(self, person: str, space: str) -> Pair:
        try:
            return self._known[person], self._known[space]
        except KeyError:
            return await self._lookups.submit((person, space))

    async def set(self, owner: str, language: str | None) -> None:
        async with self._database.write(lock=owner) as connection:
            await connection.execute(delete(languages).where(languages.c.owner == owner))
            if language:
                await connection.execute(languages.insert().values(owner=owner, language=language))
        self.forget_cached()

    def forget_cached(self) -> None:
        self._changes += 1
        self._known.clear()

    async def _look_up(self, pairs: Sequence[tuple[str, str]]) -> list[Pair]:
        owners, changes = {owner for pair in pairs for owner in pair}, self._changes
        async with self._database.read() as connection:
            rows = await connection.execute(select(languages).where(languages.c.owner.in_(owners)))
        found: dict[str, str] = {row.owner: row.language for row in rows}
        # On PostgreSQL another replica may change a setting at any time, so nothing is cached.
        if self._database.is_sqlite and changes == self._changes:
            self._known.update({owner: found.get(owner) for owner in owners})
        return [(found.get(person), found.get(space)) for person, space in pairs]
