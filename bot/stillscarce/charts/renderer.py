"""Charts for a running bot: drawn off the event loop, drawn once, and kept for a while."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from cachetools import LRUCache

from stillscarce.chart_spec import Chart

log = logging.getLogger(__name__)

_CACHE_BYTES = 2**20
# Past this many waiting, a reply goes without its chart instead of lengthening the queue.
_LONGEST_QUEUE = 2_000


def render(chart: Chart) -> bytes:
    """A chart as a PNG. Pillow is loaded on the first call."""
    from stillscarce.charts import drawing

    return drawing.render(chart)


class ChartRenderer:
    """Draws charts in a thread of its own, and caches the latest pictures."""

    def __init__(
        self, draw: Callable[[Chart], bytes] = render, cache_bytes: int = _CACHE_BYTES
    ) -> None:
        self.hits = 0
        self.misses = 0
        self._draw = draw
        self._finished: LRUCache[Chart, bytes] = LRUCache(cache_bytes, getsizeof=len)
        self._in_flight: dict[Chart, asyncio.Task[bytes | None]] = {}
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="charts")

    @property
    def queued(self) -> int:
        return len(self._in_flight)

    def cached(self, chart: Chart) -> bytes | None:
        """The chart's PNG if it is already drawn, which counts as a hit."""
        picture = self._finished.get(chart)
        self.hits += picture is not None
        return picture

    async def picture(self, chart: Chart) -> bytes | None:
        """The PNG, or None if it could not be drawn: the text is complete without it."""
        if picture := self.cached(chart):
            return picture
        if chart in self._in_flight:
            self.hits += 1
        elif self.queued >= _LONGEST_QUEUE:
            return None
        else:
            self.misses += 1
            self._in_flight[chart] = asyncio.create_task(self._render(chart))
        # One waiter giving up must not cancel the drawing for the others.
        return await asyncio.shield(self._in_flight[chart])

    async def _render(self, chart: Chart) -> bytes | None:
        try:
            picture = await asyncio.get_running_loop().run_in_executor(
                self._thread, self._draw, chart
            )
            self._finished[chart] = picture
        except Exception:
            log.exception("A chart could not be drawn")
            return None
        finally:
            del self._in_flight[chart]
        return picture
