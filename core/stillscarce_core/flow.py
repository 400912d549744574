"""A member's own workflow, a what-if on its writing speed, and the levers that shorten it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import cached_property

from stillscarce_core.job import Comparison, Fixed, Job, Writing
from stillscarce_core.price import Price
from stillscarce_core.scenario import SLIDER_HIGH


@dataclass(frozen=True, slots=True)
class Times:
    """Every writing step goes `factor` times as fast as it does today."""

    factor: Fraction

    def __call__(self, speed: Fraction) -> Fraction:
        return speed * self.factor


@dataclass(frozen=True, slots=True)
class ToSpeed:
    """Every writing step goes at `speed`."""

    speed: Fraction

    def __call__(self, speed: Fraction) -> Fraction:
        return self.speed


WhatIf = Times | ToSpeed
DEFAULT_WHAT_IF = ToSpeed(SLIDER_HIGH)


class LeverKind(StrEnum):
    WHAT_IF = "what-if"
    INFINITE_SPEED = "infinite-speed"
    HALVE = "halve"
    ONE_LOOP_FEWER = "one-loop-fewer"


@dataclass(frozen=True, slots=True)
class Lever:
    """One change, and the time it takes off today's total; negative when it adds time."""

    kind: LeverKind
    saves_seconds: Fraction
    step: Fixed | None = None


@dataclass(frozen=True)
class Flow:
    """`speed_is_assumed` is whether the first writing step has the default, not the member's."""

    job: Job
    what_if: WhatIf = DEFAULT_WHAT_IF
    price: Price | None = None
    speed_is_assumed: bool = False

    def __post_init__(self) -> None:
        if not any(isinstance(step, Writing) for step in self.job.steps):
            raise ValueError("a flow needs a writing step")

    @cached_property
    def comparison(self) -> Comparison:
        return Comparison(self.job, self.job.with_speeds(self.what_if))

    @property
    def cost(self) -> Fraction | None:
        return self.price.cost(self.job.tokens) if self.price else None

    @cached_property
    def levers(self) -> tuple[Lever, ...]:
        """Every lever, the largest saving first."""
        job = self.job
        levers = [
            Lever(LeverKind.INFINITE_SPEED, job.write_seconds),
            Lever(LeverKind.WHAT_IF, job.total_seconds - self.comparison.after.total_seconds),
        ]
        levers += [
            Lever(LeverKind.HALVE, seconds / 2, step)
            for step, seconds in zip(job.steps, job.step_seconds, strict=True)
            if isinstance(step, Fixed) and seconds
        ]
        if job.loops > 1:
            shorter = replace(job, loops=job.loops - 1)
            levers.append(
                Lever(LeverKind.ONE_LOOP_FEWER, job.total_seconds - shorter.total_seconds)
            )
        return tuple(sorted(levers, key=lambda lever: lever.saves_seconds, reverse=True))
