"""What a member can imagine of a flow: another writing speed, or a change to its steps."""

from dataclasses import dataclass, replace
from fractions import Fraction

from stillscarce_core import shapes
from stillscarce_core.job import Job, Step
from stillscarce_core.scenario import SLIDER_HIGH


@dataclass(frozen=True, slots=True)
class Times:
    """A what-if in which every writing step goes `factor` times as fast as it does today."""

    factor: Fraction

    def __call__(self, speed: Fraction) -> Fraction:
        return speed * self.factor

    def apply(self, job: Job) -> Job:
        return job.with_speeds(self)


@dataclass(frozen=True, slots=True)
class ToSpeed:
    """A what-if in which every writing step goes at `speed`."""

    speed: Fraction

    def __call__(self, speed: Fraction) -> Fraction:
        return self.speed

    def apply(self, job: Job) -> Job:
        return job.with_speeds(self)


@dataclass(frozen=True, slots=True)
class Instant:
    """A what-if in which writing takes no time."""

    def apply(self, job: Job) -> Job:
        return job.without_writing()


WhatIf = Times | ToSpeed | Instant
DEFAULT_WHAT_IF = ToSpeed(SLIDER_HIGH)
SAME_SPEED = Times(Fraction(1))


@dataclass(frozen=True, slots=True)
class NewStep:
    """A change that replaces the step at `index` with `step`."""

    index: int
    step: Step

    def apply(self, job: Job) -> Job:
        return job.with_step(self.index, self.step)


@dataclass(frozen=True, slots=True)
class NewLoops:
    """A change that has the job's one loop done `loops` times."""

    loops: int

    def apply(self, job: Job) -> Job:
        return job.with_group(the_loop(job), lambda group: replace(group, loops=self.loops))


@dataclass(frozen=True, slots=True)
class Overlap:
    """A change that runs the steps from index `first` to `last` side by side."""

    first: int
    last: int

    def apply(self, job: Job) -> Job:
        return shapes.overlapped(job, self.first, self.last)


Change = NewStep | NewLoops | Overlap


def the_loop(job: Job) -> int:
    """The index of the group that "loops" means. A count on one step is the last choice.

    Raises `ValueError` if it could be any of several inner groups.
    """
    repeated = {n: group for n, group in enumerate(job.groups()) if group.loops > 1}
    found = [n for n, group in repeated.items() if len(group.leaves) > 1] or [*repeated] or [0]
    if len(found) > 1 and found[0]:
        raise ValueError("the job has several loops")
    return found[0]
