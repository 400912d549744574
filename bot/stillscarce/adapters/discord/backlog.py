"""Acknowledging first and computing afterwards, when calculations come in a rush."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from stillscarce.adapters.discord.outlet import DiscordOutlet

_MOST_ANSWERED_DIRECTLY = 12
# Each calculation holds its reply and its chart in memory, until Discord has them.
_MOST_COMPUTED_AT_ONCE = 32
# While this many await acknowledgement, calculations give way, but they never stop.
_RUSH = 50
_LONGEST_WAIT_SECONDS = 0.25


class Backlog:
    """The calculations in hand, which queue once there are too many to answer directly."""

    def __init__(self) -> None:
        self._in_hand = 0
        self._acknowledging = 0
        self._rush_is_over = asyncio.Event()
        self._rush_is_over.set()
        self._computing = asyncio.Semaphore(_MOST_COMPUTED_AT_ONCE)
        self._next = asyncio.Lock()

    @asynccontextmanager
    async def turn(self, outlet: DiscordOutlet) -> AsyncIterator[None]:
        """Wait for a turn to compute. In a rush, the interaction is acknowledged first."""
        self._in_hand += 1
        try:
            await asyncio.sleep(0)  # Lets those that arrived with this one be counted.
            if self._in_hand <= _MOST_ANSWERED_DIRECTLY:
                yield
                return
            await self._acknowledge(outlet)
            async with self._computing:
                await self._give_way()
                yield
        finally:
            self._in_hand -= 1

    async def _acknowledge(self, outlet: DiscordOutlet) -> None:
        self._acknowledging += 1
        if self._acknowledging >= _RUSH:
            self._rush_is_over.clear()
        try:
            await outlet.defer()
        finally:
            self._acknowledging -= 1
            if self._acknowledging < _RUSH:
                self._rush_is_over.set()

    async def _give_way(self) -> None:
        """Wait briefly for a rush of acknowledgements to pass.

        Calculations go one at a time, so that the loop gets to new events between any two.
        """
        async with self._next:
            with suppress(TimeoutError):
                async with asyncio.timeout(_LONGEST_WAIT_SECONDS):
                    await self._rush_is_over.wait()
            await asyncio.sleep(0)
