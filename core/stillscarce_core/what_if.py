"""What a member can imagine of a flow: another writing speed, or a change to its steps."""

from dataclasses import dataclass, replace
from fractions import Fraction

from stillscarce_core import shapes
from stillscarce_core.job import Job, Step
from stillscarce_core.scenario import SLIDER_HIGH


@dataclass(frozen=True, slots=True)
class Times:
    """Every writing step goes `factor` times as fast as it does today."""

    factor: Fraction

    def __call__(self, speed: Fraction) -> Fraction:
        return speed * self.factor

    def apply(self, job: Job) -> Job:
        return job.with_speeds(self)


@dataclass(frozen=True, slots=True)
class ToSpeed:
    """Every writing step goes at `speed`."""

    speed: Fraction

    def __call__(self, speed: Fraction) -> Fraction:
        return self.speed

    def apply(self, job: Job) -> Job:
        return job.with_speeds(self)


@dataclass(frozen=True, slots=True)
class Instant:
    """Writing takes no time."""

    def apply(self, job: Job) -> Job:
        return job.without_writing()


WhatIf = Times | ToSpeed | Instant
DEFAULT_WHAT_IF = ToSpeed(SLIDER_HIGH)
SAME_SPEED = Times(Fraction(1))


@dataclass(frozen=True, slots=True)
class NewStep:
    """The step at `index` becomes `step`."""

    index: int
    step: Step

    def apply(self, job: Job) -> Job:
        return job.with_step(self.index, self.step)


@dataclass(frozen=True, slots=True)
class NewLoops:
    """The job's one loop is done `loops` times."""

    loops: int

    def apply(self, job: Job) -> Job:
        return job.with_group(the_loop(job), lambda group: replace(group, loops=self.loops))


@dataclass(frozen=True, slots=True)
class Overlap:
    """The steps from index `first` to `last` run side by side."""

    first: int
    last: int

    def apply(self, job: Job) -> Job:
        return shapes.overlapped(job, self.first, self.last)


Change = NewStep | NewLoops | Overlap


def the_loop(job: Job) -> int:
    """The index of the group that "loops" means. A count on one step is the last choice."""
    repeated = {n: group for n, group in enumerate(job.groups()) if group.loops > 1}
    found = [n for n, group in repeated.items() if len(group.leaves) > 1] or [*repeated] or [0]
    if len(found) > 1 and found[0]:
        raise ValueError("the job has several loops")
    return found[0]
