"""Slowing down one person who floods, without anyone else noticing."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from cachetools import LRUCache

WINDOW_SECONDS = 10
_PEOPLE_TRACKED = 10_000


class Verdict(Enum):
    """What to do with a person's line: run it, tell them to slow down, or say nothing."""

    ALLOW = auto()
    WARN = auto()
    IGNORE = auto()


@dataclass(slots=True)
class _Allowance:
    left: float
    updated: float
    warned: bool = False


class Throttle:
    """A rate limit for each person: `limit` things in a burst, and as many every ten seconds."""

    def __init__(self, limit: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._limit = limit
        self._clock = clock
        self._people: LRUCache[str, _Allowance] = LRUCache(_PEOPLE_TRACKED)

    def judge(self, person: str) -> Verdict:
        """Count one line against the person's allowance. A limit of 0 allows everything."""
        if not self._limit:
            return Verdict.ALLOW
        now = self._clock()
        allowance = self._people.setdefault(person, _Allowance(self._limit, now))
        earned = (now - allowance.updated) * self._limit / WINDOW_SECONDS
        allowance.left, allowance.updated = min(self._limit, allowance.left + earned), now
        # One notice for each flood, which is over once half the allowance is back.
        allowance.warned &= allowance.left < self._limit / 2
        if allowance.left >= 1:
            allowance.left -= 1
            return Verdict.ALLOW
        verdict = Verdict.IGNORE if allowance.warned else Verdict.WARN
        allowance.warned = True
        return verdict
