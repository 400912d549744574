"""Waking whatever in this process follows an event. Others' changes are found by asking."""

import asyncio
from contextlib import suppress


class Changes:
    """Tells waiting tasks in this process that something has changed."""

    def __init__(self) -> None:
        self._next = asyncio.Event()

    @property
    def next(self) -> asyncio.Event:
        """What the next change sets. Take it before reading, so that no change is missed."""
        return self._next

    def announce(self) -> None:
        """Wake all who are waiting for a change."""
        self._next.set()
        self._next = asyncio.Event()


async def wait_for(change: asyncio.Event, seconds: float) -> None:
    """Wait for the change, or for `seconds` if it does not come."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await change.wait()
