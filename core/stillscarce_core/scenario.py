"""The field note's two calculators: a budget, a check and two speeds."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property

from stillscarce_core import limits
from stillscarce_core.job import Comparison, Fixed, Job, Writing
from stillscarce_core.price import Price
from stillscarce_core.workloads import DEFAULT_BUDGET, WORKLOADS, Budget

SLIDER_LOW = Fraction(100)
SLIDER_HIGH = Fraction(1_000_000)
DEFAULT_CHECK = Fraction(60)
TABLE_CHECKS = (Fraction(0), DEFAULT_CHECK, Fraction(limits.HOUR), Fraction(limits.DAY))


@dataclass(frozen=True)
class Scenario:
    """Write a budget, then check it: once in all, or with `each` once per draft."""

    budget: Budget = DEFAULT_BUDGET
    speed: Fraction = SLIDER_HIGH
    check: Fraction = DEFAULT_CHECK
    baseline_speed: Fraction = SLIDER_LOW
    each: bool = False
    price: Price | None = None

    def __post_init__(self) -> None:
        limits.SPEED.require(self.speed)
        limits.SPEED.require(self.baseline_speed)
        limits.DURATION.require(self.check)
        if self.each and self.budget.drafts is None:
            raise ValueError("a check for each draft needs a budget with drafts")

    @property
    def checks(self) -> int:
        return (self.budget.drafts or 1) if self.each else 1

    def job_at(self, speed: Fraction) -> Job:
        return Job((Writing(self.budget.tokens, speed), Fixed(self.check * self.checks)))

    @cached_property
    def comparison(self) -> Comparison:
        return Comparison(self.job_at(self.baseline_speed), self.job_at(self.speed))

    @property
    def cost(self) -> Fraction | None:
        return self.price.cost(self.budget.tokens) if self.price else None

    @property
    def within_slider(self) -> bool:
        return all(SLIDER_LOW <= s <= SLIDER_HIGH for s in (self.speed, self.baseline_speed))


class Layout(Enum):
    """What a calculator's answer leads with."""

    SPEED = auto()
    CHECK = auto()
    WORKLOAD_TABLE = auto()
    CHECK_TABLE = auto()


@dataclass(frozen=True, slots=True)
class Calculation:
    """What a /speed or /check line asks for."""

    layout: Layout
    scenario: Scenario

    @property
    def rows(self) -> tuple[Scenario, ...]:
        """A table's four scenarios, or the single one."""
        if self.layout is Layout.WORKLOAD_TABLE:
            return tuple(replace(self.scenario, budget=budget) for budget in WORKLOADS.values())
        if self.layout is Layout.CHECK_TABLE:
            return tuple(replace(self.scenario, check=check) for check in TABLE_CHECKS)
        return (self.scenario,)
