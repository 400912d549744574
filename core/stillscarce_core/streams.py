"""Many slow streams against one fast agent with the same total throughput."""

from dataclasses import dataclass
from fractions import Fraction

from stillscarce_core import limits
from stillscarce_core.job import Job, Writing
from stillscarce_core.scenario import SLIDER_LOW
from stillscarce_core.workloads import DEFAULT_BUDGET, Budget

# This many streams at the slider's low end add up to its high end.
DEFAULT_STREAMS = 10_000


@dataclass(frozen=True, slots=True)
class Streams:
    """A budget's drafts shared among `count` streams, each writing at `speed`."""

    count: int = DEFAULT_STREAMS
    budget: Budget = DEFAULT_BUDGET
    speed: Fraction = SLIDER_LOW

    def __post_init__(self) -> None:
        limits.STREAMS.require(self.count)
        limits.SPEED.require(self.speed)
        if self.budget.drafts is None:
            raise ValueError("streams need a budget with drafts")

    @property
    def drafts(self) -> int:
        return self.budget.drafts or 1

    @property
    def rounds(self) -> int:
        """How many drafts the busiest stream writes."""
        return -(-self.drafts // self.count)

    @property
    def idle_streams(self) -> int:
        return max(0, self.count - self.drafts)

    @property
    def throughput(self) -> Fraction:
        return self.count * self.speed

    @property
    def draft_seconds(self) -> Fraction:
        """The time for one stream to write one draft."""
        return self._in_a_row(1, self.speed)

    @property
    def parallel_seconds(self) -> Fraction:
        """The time for the streams to write all the drafts between them."""
        return self._in_a_row(self.rounds, self.speed)

    @property
    def single_seconds(self) -> Fraction:
        """The time for one agent, as fast as all the streams together, to write them all."""
        return self._in_a_row(self.drafts, self.throughput)

    @property
    def chain_seconds(self) -> Fraction:
        """The time for the streams if each draft must wait for the one before."""
        return self._in_a_row(self.drafts, self.speed)

    def _in_a_row(self, drafts: int, speed: Fraction) -> Fraction:
        return Job((Writing(self.budget.tokens_per_draft, speed),), drafts).total_seconds
