"""A member's own workflow, what they imagine of it, and what it costs."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, reduce

from stillscarce_core import deadline, limits
from stillscarce_core.job import Comparison, Input, Job, ModelTime, Written
from stillscarce_core.levers import Lever, LeverKind, levers_of
from stillscarce_core.price import Price
from stillscarce_core.scenario import SLIDER_HIGH, SLIDER_LOW
from stillscarce_core.what_if import DEFAULT_WHAT_IF, Change, Instant, Times, ToSpeed, WhatIf

# The what-if classes are exported here too, as they were in the first release.
__all__ = [
    "DEFAULT_WHAT_IF",
    "Flow",
    "Lever",
    "LeverKind",
    "Prices",
    "Times",
    "ToSpeed",
    "usual_what_if",
]


@dataclass(frozen=True, slots=True)
class Prices:
    """The prices of a second set-up. With no `input`, each reading step keeps its own price."""

    output: Price
    input: Price | None = None


@dataclass(frozen=True)
class Flow:
    """A member's job as it is today, and what they imagine changing about it.

    The job is imagined with its `changes`, at the `what_if` speed and at the `new_prices`. If its
    figures are ranges, this is the best case and `worst` the worst. `speed_is_assumed` is whether
    the first writing step has the default speed, not the member's.
    """

    job: Job
    what_if: WhatIf = DEFAULT_WHAT_IF
    price: Price | None = None
    speed_is_assumed: bool = False
    changes: tuple[Change, ...] = ()
    deadline: Fraction | None = None
    new_prices: Prices | None = None
    worst: "Flow | None" = None

    def __post_init__(self) -> None:
        if not any(isinstance(step, Written) and step.seconds for step in self.job.leaves):
            raise ValueError("a flow needs a writing step")
        if self.deadline is not None:
            limits.PERIOD.require(self.deadline)
        if self.new_prices and not self.price:
            raise ValueError("a second set-up's prices need the first's")
        if len({price.currency for price in self.prices}) > 1:
            raise ValueError("a flow's prices must be in one currency")

    @cached_property
    def changed_job(self) -> Job:
        """The job with its `changes` made, before the what-if speed is applied."""
        return reduce(lambda job, change: change.apply(job), self.changes, self.job)

    @cached_property
    def comparison(self) -> Comparison:
        """Today's job against the imagined one."""
        return Comparison(self.job, self.what_if.apply(self.changed_job))

    @cached_property
    def levers(self) -> tuple[Lever, ...]:
        """Every lever, the largest saving first."""
        return levers_of(self.job, self.comparison.after)

    @cached_property
    def rows(self) -> tuple["Flow", ...]:
        """The best and the worst case, or the only one."""
        return (replace(self, worst=None), self.worst) if self.worst else (self,)

    @property
    def needed_speed(self) -> Fraction | None:
        return deadline.needed_speed(self.changed_job, self.deadline) if self.deadline else None

    @property
    def needed_factor(self) -> Fraction | None:
        return deadline.needed_factor(self.changed_job, self.deadline) if self.deadline else None

    @property
    def prices(self) -> list[Price]:
        """Every price that was given, for output and for input, in both set-ups."""
        of_input = [step.price for step in self.job.leaves if isinstance(step, Input)]
        new = (self.new_prices.output, self.new_prices.input) if self.new_prices else ()
        return [price for price in (self.price, *of_input, *new) if price]

    @property
    def baseline_cost(self) -> Fraction | None:
        """The cost of today's job; None if no price was given."""
        return _cost(self.job, self.price, None) if self.prices else None

    @property
    def cost(self) -> Fraction | None:
        """The cost of the job as it is imagined; None if no price was given."""
        if self.new_prices:
            return _cost(self.changed_job, self.new_prices.output, self.new_prices.input)
        return _cost(self.changed_job, self.price, None) if self.prices else None


def usual_what_if(job: Job) -> WhatIf:
    """The what-if for a job when the member gives none: the field note's top speed.

    Where some writing is known only as a time, writing is instant instead; or, if nothing else
    takes time, as many times faster as the top speed is than today's.
    """
    if not any(isinstance(step, ModelTime) for step in job.leaves):
        return DEFAULT_WHAT_IF
    return Instant() if job.fixed_seconds else Times(SLIDER_HIGH / SLIDER_LOW)


def _cost(job: Job, of_output: Price | None, of_input: Price | None) -> Fraction:
    cost = of_output.cost(job.tokens) if of_output else Fraction(0)
    for step, runs in job.counted_steps():
        if isinstance(step, Input) and (price := of_input or step.price):
            cost += price.cost(step.tokens * runs)
    return cost
