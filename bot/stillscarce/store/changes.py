"""Waking whatever in this process follows an event. Others' changes are found by asking."""

import asyncio
from contextlib import suppress


class Changes:
    def __init__(self) -> None:
        self._next = asyncio.Event()

    @property
    def next(self) -> asyncio.Event:
        """Take it before reading, so that a change made meanwhile is not missed."""
        return self._next

    def announce(self) -> None:
        self._next.set()
        self._next = asyncio.Event()


async def wait_for(change: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await change.wait()
