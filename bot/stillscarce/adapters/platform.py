"""What a chat platform's adapter is given, and what it must offer."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine, Hashable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Protocol

from cachetools import LRUCache

from stillscarce.adapters.outbox import Outbox
from stillscarce.adapters.pacing import Clock
from stillscarce.app.dispatch import App
from stillscarce.charts.renderer import ChartRenderer
from stillscarce.settings.model import Settings

log = logging.getLogger(__name__)

MOST_IN_FLIGHT = 5_000
_EVENTS_REMEMBERED = 5_000
_LONGEST_BACKOFF_SECONDS = 60


class State(StrEnum):
    """How a platform's connection stands, as health reports it."""

    CONNECTING = "connecting"
    CONNECTED = "connected"
    # Connected, but no message is getting through.
    STALLED = "stalled"
    # Connected, but the platform cannot deliver to our webhook.
    UNREACHABLE = "unreachable"
    CONFLICT = "conflict"
    STOPPED = "stopped"


class Rejected(Exception):
    """The platform will never accept these settings. The message says what to change."""


class Platform(Protocol):
    """The bot on one chat platform, as `serve` runs it."""

    name: str
    state: State
    has_logged_in: bool
    outbox: Outbox

    async def listen(self) -> None:
        """Take in events until cancelled, reconnecting as needed, or raise `Rejected`."""

    async def close(self) -> None:
        """Send what is left and disconnect. Called once the replies in flight have finished."""


def health_of(platform: Platform) -> State:
    """The platform's state, or `STALLED` if it is connected but no message gets through."""
    is_stalled = platform.state is State.CONNECTED and platform.outbox.retrier.is_stalled
    return State.STALLED if is_stalled else platform.state


@dataclass(frozen=True, slots=True)
class Finding:
    """One line of `stillscarce doctor`. `mend` is set when something is wrong."""

    text: str
    mend: str = ""
    is_fatal: bool = True


@dataclass(frozen=True, slots=True)
class DoctorRun:
    """What `doctor` gives an adapter's check. `running` is its state in a `serve` here, if any."""

    settings: Settings
    running: str | None
    delete_webhook: bool


class InFlight:
    """The events being answered: bounded, each taken once, and finished before exit."""

    def __init__(
        self, observe: Callable[[str, float], None] = lambda platform, seconds: None
    ) -> None:
        self._observe = observe
        self._tasks: set[asyncio.Task[None]] = set()
        self._seen: LRUCache[Hashable, bool] = LRUCache(_EVENTS_REMEMBERED)

    def __len__(self) -> int:
        return len(self._tasks)

    def start(self, platform: str, event_id: Hashable, handling: Coroutine[Any, Any, None]) -> bool:
        """Start answering an event. False if it was dropped, as a repeat or as one too many."""
        if (platform, event_id) in self._seen or len(self) >= 2 * MOST_IN_FLIGHT:
            handling.close()
            return False
        self._seen[platform, event_id] = True
        task = asyncio.create_task(self._timed(platform, handling))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return True

    async def finish(self, seconds: float) -> None:
        """Wait up to `seconds` for the answers in progress, and cancel the rest."""
        if self._tasks:
            _, unfinished = await asyncio.wait(self._tasks, timeout=seconds)
            if unfinished:
                log.warning("Gave up on %d replies that did not finish in time", len(unfinished))
            for task in unfinished:
                task.cancel()

    async def _timed(self, platform: str, handling: Coroutine[Any, Any, None]) -> None:
        started = time.monotonic()
        try:
            await handling
        except Exception:
            log.exception("A %s event could not be answered", platform)
        self._observe(platform, time.monotonic() - started)


@dataclass(frozen=True, slots=True)
class Services:
    """What all the platforms in one process share."""

    app: App
    renderer: ChartRenderer
    in_flight: InFlight
    clock: Clock = field(default_factory=Clock)


def backoff() -> Iterator[float]:
    """Seconds to wait after each failure in a row."""
    seconds = 0.5
    while True:
        yield seconds
        seconds = min(2 * seconds, _LONGEST_BACKOFF_SECONDS)
