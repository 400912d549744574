"""Serving many callers with one trip to the database."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_LARGEST_BATCH = 2_000


class Batcher(Generic[Item, Result]):
    """Gathers many callers' items into batches, and gives each caller its own result.

    Whatever arrives while one batch runs makes the next, so a lone caller never waits.
    """

    def __init__(self, run: Callable[[Sequence[Item]], Awaitable[Sequence[Result]]]) -> None:
        self._run = run
        self._waiting: list[tuple[Item, asyncio.Future[Result]]] = []
        self._worker: asyncio.Task[None] | None = None
        self._latest: asyncio.Future[Result] | None = None

    async def submit(self, item: Item) -> Result:
        """Add an item to the next batch, and wait for its result."""
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, future))
        self._latest = future
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        # Shielded, so that `catch_up` still waits for an item whose caller has given up.
        return await asyncio.shield(future)

    async def catch_up(self) -> None:
        """Wait for what has been submitted so far."""
        if self._latest and not self._latest.done():
            await asyncio.wait([self._latest])

    async def _work(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:_LARGEST_BATCH], self._waiting[_LARGEST_BATCH:]
            try:
                results = await self._run([item for item, _ in batch])
            except Exception as error:
                for _, future in batch:
                    future.set_exception(error)
                continue
            for (_, future), result in zip(batch, results, strict=True):
                future.set_result(result)
