"""What the bot remembers. SQLAlchemy is slow to import, so it loads on first use."""

from functools import cached_property
from typing import TYPE_CHECKING

from cachetools import TTLCache

from stillscarce.store import sqlite_files
from stillscarce.store.records import EXPIRY_SECONDS, PEOPLE_IN_MEMORY

if TYPE_CHECKING:
    from stillscarce.store.last_lines import LastLines
    from stillscarce.store.repositories import Repositories


class Store:
    """The way in to all that the bot remembers. The database is opened on first use."""

    def __init__(self, url: str) -> None:
        self.url = url
        # Each person's last flow, for /flow save. It is never written down.
        self.last_flows: TTLCache[str, str] = TTLCache(PEOPLE_IN_MEMORY, EXPIRY_SECONDS)

    @cached_property
    def sql(self) -> "Repositories":
        from stillscarce.store.repositories import Repositories

        return Repositories(self.url)

    @cached_property
    def last_lines(self) -> "LastLines":
        from stillscarce.store.last_lines import LastLines

        return LastLines(self.sql.expiring, is_shared=not self.sql.database.is_sqlite)

    async def forget(self, person: str) -> None:
        """Erase a person's setting, votes and DM's data, from memory and from the database."""
        self.last_flows.pop(person, None)
        await self.last_lines.forget(person)
        await self.sql.forget(person)

    async def languages_of(self, person: str, space: str) -> tuple[str | None, str | None]:
        """The language settings of a person and of a space."""
        path = sqlite_files.path_of(self.url)
        if not self._loaded and path and not sqlite_files.may_hold_language(path, person, space):
            return None, None
        return await self.sql.languages.of(person, space)

    async def close(self) -> None:
        if "last_lines" in vars(self):
            await self.last_lines.close()
        if self._loaded:
            await self.sql.database.close()

    @property
    def _loaded(self) -> bool:
        return "sql" in vars(self)
