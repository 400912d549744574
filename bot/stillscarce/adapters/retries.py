"""Trying a request again, but only when that cannot show a message twice."""

import time
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import TypeVar

from stillscarce.adapters.pacing import Clock

T = TypeVar("T")

ATTEMPTS = 6
_FIRST_PAUSE_SECONDS = 0.5
_LONGEST_FLOOD_SECONDS = 300
# Telegram may hold a send for 8 s, and then deliver it.
STALLED_SECONDS = 12
_FORGIVEN_SECONDS = 60


class Trouble(Enum):
    """How a request failed, which decides whether it may be tried again."""

    REFUSED = auto()
    NOT_RECEIVED = auto()
    # A proxy lost it: most likely on its way in, but perhaps on its way back.
    LIKELY_LOST = auto()
    NO_ANSWER = auto()


# A platform's error as a kind of trouble, or as the seconds that a flood limit asks us to wait.
Diagnose = Callable[[Exception], Trouble | float]


class Unconfirmed(Exception):
    """The platform did not answer, so the request may have been carried out or not."""


class Retrier:
    """Retries a platform's requests, and notices when none is getting through."""

    def __init__(self, diagnose: Diagnose, clock: Clock) -> None:
        self.diagnose = diagnose
        self._clock = clock
        self._in_flight = 0
        self._unanswered_since: float | None = None
        self._failed_at = 0.0

    @property
    def is_stalled(self) -> bool:
        """Whether messages have lately been going out with none getting through."""
        since = self._unanswered_since
        return bool(since and time.monotonic() - since > STALLED_SECONDS and not self._is_at_rest)

    @property
    def _is_at_rest(self) -> bool:
        return not self._in_flight and time.monotonic() - self._failed_at > _FORGIVEN_SECONDS

    async def call(
        self,
        request: Callable[[], Awaitable[T]],
        *,
        is_repeatable: bool = True,
        is_of_an_event: bool = False,
        attempts: int = ATTEMPTS,
        on_flood: Callable[[float], None] = lambda seconds: None,
    ) -> T:
        """Make a request, and try it again after a failure that may pass.

        Raises `Unconfirmed`, or the platform's own error if it was not carried out. A rare second
        answer is better than a lost one, but an event's card must never show twice.
        """
        failures, floods, is_in_doubt = 0, 0, False
        while True:
            try:
                return await request()
            except Exception as error:
                trouble = self.diagnose(error)
                if isinstance(trouble, Trouble):
                    failures += 1
                    is_in_doubt |= trouble is Trouble.NO_ANSWER
                    is_in_doubt |= trouble is Trouble.LIKELY_LOST and is_of_an_event
                    pause = _FIRST_PAUSE_SECONDS * 2 ** (failures - 1)
                else:
                    floods, pause = floods + 1, trouble
                    on_flood(min(pause, _LONGEST_FLOOD_SECONDS))
                if trouble is Trouble.REFUSED:
                    raise
                is_last = failures == attempts or floods == ATTEMPTS
                is_last |= pause > _LONGEST_FLOOD_SECONDS
                if is_in_doubt and (is_last or not is_repeatable):
                    raise Unconfirmed from error
                if is_last:
                    raise
            await self._clock.sleep(pause)

    async def watched(self, sending: Awaitable[T]) -> T:
        """Await one attempt at a message, and count its result towards `is_stalled`."""
        if self._is_at_rest or not self._unanswered_since:
            self._unanswered_since = time.monotonic()
        self._in_flight += 1
        try:
            result = await sending
        except Exception as error:
            if self.diagnose(error) in (
                Trouble.NOT_RECEIVED,
                Trouble.LIKELY_LOST,
                Trouble.NO_ANSWER,
            ):
                self._failed_at = time.monotonic()
            else:
                self._unanswered_since = None
            raise
        finally:
            self._in_flight -= 1
        self._unanswered_since = None
        return result
