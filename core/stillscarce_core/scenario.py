"""The field note's two calculators: a budget, a check and two speeds."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property

from stillscarce_core import limits
from stillscarce_core.job import USUAL_SPEED, Comparison, Fixed, Job, Writing
from stillscarce_core.price import Price
from stillscarce_core.workloads import DEFAULT_BUDGET, WORKLOADS, Budget

SLIDER_LOW = USUAL_SPEED
SLIDER_HIGH = Fraction(1_000_000)
DEFAULT_CHECK = Fraction(60)
TABLE_CHECKS = (Fraction(0), DEFAULT_CHECK, Fraction(limits.HOUR), Fraction(limits.DAY))


@dataclass(frozen=True)
class Scenario:
    """A budget that is written and then checked, at a baseline speed and at a new one.

    It is checked once in all, or with `each` once per draft. `reviewers` share the drafts out, and
    work side by side.
    """

    budget: Budget = DEFAULT_BUDGET
    speed: Fraction = SLIDER_HIGH
    check: Fraction = DEFAULT_CHECK
    baseline_speed: Fraction = SLIDER_LOW
    each: bool = False
    price: Price | None = None
    reviewers: int = 1

    def __post_init__(self) -> None:
        limits.SPEED.require(self.speed)
        limits.SPEED.require(self.baseline_speed)
        limits.DURATION.require(self.check)
        limits.REVIEWERS.require(self.reviewers)
        if self.reviewers > 1 and not self.each:
            raise ValueError("reviewers share out a check for each draft")
        if self.each and self.budget.drafts is None:
            raise ValueError("a check for each draft needs a budget with drafts")

    @property
    def checks(self) -> int:
        """How many checks happen one after another."""
        return -(-(self.budget.drafts or 1) // self.reviewers) if self.each else 1

    def job_at(self, speed: Fraction) -> Job:
        """The scenario as a job of two steps: writing at `speed`, then checking."""
        return Job((Writing(self.budget.tokens, speed), Fixed(self.check * self.checks)))

    @cached_property
    def comparison(self) -> Comparison:
        return Comparison(self.job_at(self.baseline_speed), self.job_at(self.speed))

    @property
    def cost(self) -> Fraction | None:
        price, measure = self.price, self.budget.measure
        if price and measure and measure.unit == price.unit:
            # Not through tokens, which are rounded.
            return price.as_given * measure.count * (self.budget.drafts or 1)
        return price.cost(self.budget.tokens) if price else None

    @property
    def within_slider(self) -> bool:
        """Whether both speeds are in the range of the field note's slider."""
        return all(SLIDER_LOW <= s <= SLIDER_HIGH for s in (self.speed, self.baseline_speed))


class Layout(Enum):
    """What a calculator's answer leads with."""

    SPEED = auto()
    CHECK = auto()
    WORKLOAD_TABLE = auto()
    CHECK_TABLE = auto()


@dataclass(frozen=True, slots=True)
class Calculation:
    """What a /speed or /check line asks for.

    It has at most one of these: `within`, a deadline for the job; `period`, a time to spend, on
    writing for /speed and on checking for /check; and `other_end`, the far end of a range.
    """

    layout: Layout
    scenario: Scenario
    within: Fraction | None = None
    period: Fraction | None = None
    other_end: Scenario | None = None

    def __post_init__(self) -> None:
        extras = [x for x in (self.within, self.period, self.other_end) if x is not None]
        if len(extras) > (self.layout in (Layout.SPEED, Layout.CHECK)) or 0 in extras:
            raise ValueError("one deadline, period or range goes with a single scenario")
        if self.tokens_written is not None:
            limits.TOKENS.require(self.tokens_written)
        elif self.period and not (self.scenario.each and self.scenario.check):
            raise ValueError("counting the drafts checked needs a time for each")

    @property
    def needed_speed(self) -> Fraction | None:
        """The speed that just meets the deadline; None if the checking alone uses it up."""
        left = (self.within or 0) - self.scenario.comparison.after.fixed_seconds
        return self.scenario.budget.tokens / left if left > 0 else None

    @property
    def writing_alone_speed(self) -> Fraction | None:
        """The speed that would just meet the deadline if there were no checking."""
        return self.scenario.budget.tokens / self.within if self.within else None

    @property
    def tokens_written(self) -> int | None:
        """The tokens written in the `period`, if a /speed line asks that."""
        is_asked = self.period and self.layout is Layout.SPEED
        return int(self.scenario.speed * self.period) if self.period and is_asked else None

    @property
    def drafts_checked(self) -> int | None:
        """The drafts checked in the `period`, if a /check line asks that."""
        if not self.period or self.layout is not Layout.CHECK:
            return None
        return self.period // self.scenario.check * self.scenario.reviewers

    @property
    def rows(self) -> tuple[Scenario, ...]:
        """A table's four scenarios, a range's two, or the single one."""
        if self.other_end:
            return self.scenario, self.other_end
        if written := self.tokens_written:
            return (replace(self.scenario, budget=Budget(written), each=False, reviewers=1),)
        if self.layout is Layout.WORKLOAD_TABLE:
            return tuple(replace(self.scenario, budget=budget) for budget in WORKLOADS.values())
        if self.layout is Layout.CHECK_TABLE:
            return tuple(replace(self.scenario, check=check) for check in TABLE_CHECKS)
        return (self.scenario,)
