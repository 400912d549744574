"""The line of the last answer in each DM, which a follow-up changes."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from cachetools import TTLCache

from stillscarce.store.batcher import Batcher
from stillscarce.store.expiring import ExpiringValues
from stillscarce.store.records import EXPIRY_SECONDS, PEOPLE_IN_MEMORY, StoreUnavailable

# A slow database may cost a follow-up its context, but never the answer.
_PATIENCE_SECONDS = 1.0
_GATHER_SECONDS = 0.25


class LastLines:
    """Remembers the line of each person's last answer in their DM.

    The database is read first, as another replica may have answered. Memory covers an outage. With
    no replicas, lines are saved a moment after their answers, many in one transaction.
    """

    def __init__(self, expiring: ExpiringValues, *, is_shared: bool) -> None:
        self._expiring = expiring
        self._is_shared = is_shared
        self._unsaved: TTLCache[str, str] = TTLCache(PEOPLE_IN_MEMORY, EXPIRY_SECONDS)
        self._saves = Batcher(self._save_all)
        self._saving_soon: asyncio.Task[None] | None = None

    async def get(self, person: str) -> str:
        if person not in self._unsaved:
            with suppress(StoreUnavailable, TimeoutError):
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    return await self._expiring.get(f"last:{person}", person) or ""
        return self._unsaved.get(person, "")

    async def put(self, person: str, line: str) -> None:
        self._unsaved[person] = line
        if self._is_shared:
            await self.save()
        elif not self._saving_soon:
            self._saving_soon = asyncio.create_task(self._save_soon())

    async def save(self) -> None:
        """Write the unsaved lines. If the database is slow or away, they stay in memory."""
        with suppress(StoreUnavailable, TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await self._saves.submit(None)

    async def close(self) -> None:
        if self._saving_soon:
            self._saving_soon.cancel()
        await self.save()

    async def forget(self, person: str) -> None:
        """Drop a person's unsaved line, and wait out any save that could bring it back."""
        self._unsaved.pop(person, None)
        await self._saves.catch_up()

    async def _save_soon(self) -> None:
        await asyncio.sleep(_GATHER_SECONDS)
        self._saving_soon = None
        await self.save()

    async def _save_all(self, calls: Sequence[None]) -> Sequence[None]:
        if lines := dict(self._unsaved):
            await self._expiring.put_all(
                [(f"last:{who}", who, line) for who, line in lines.items()]
            )
        for person, line in lines.items():
            if self._unsaved.get(person) == line:
                del self._unsaved[person]
        return calls
