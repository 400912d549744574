"""The line of the last answer in each DM, which a follow-up changes."""

import asyncio
from contextlib import suppress

from cachetools import TTLCache

from stillscarce.store.parking import Parking
from stillscarce.store.records import PARKED_SECONDS, StoreUnavailable

_PEOPLE_IN_MEMORY = 10_000
# A slow database may cost a follow-up its context, but never the answer.
_PATIENCE_SECONDS = 1.0


class LastLines:
    """The database comes first, as another replica may have answered. Memory covers an outage."""

    def __init__(self, parking: Parking) -> None:
        self._parking = parking
        # Each line, and whether the database has it.
        self._recent: TTLCache[str, tuple[str, bool]] = TTLCache(_PEOPLE_IN_MEMORY, PARKED_SECONDS)

    async def get(self, person: str) -> str:
        line, is_saved = self._recent.get(person, ("", True))
        if is_saved:
            with suppress(StoreUnavailable, TimeoutError):
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    return await self._parking.get(f"last:{person}", person) or ""
        return line

    async def put(self, person: str, line: str) -> None:
        self._recent[person] = line, False
        with suppress(StoreUnavailable, TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await self._parking.put(f"last:{person}", person, line)
                self._recent[person] = line, True

    def forget_cached(self, person: str) -> None:
        self._recent.pop(person, None)
