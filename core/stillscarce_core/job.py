"""The one model of work behind every calculation: writing steps, fixed steps and repeats."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property


@dataclass(frozen=True, slots=True)
class Writing:
    """A step that a faster model shortens."""

    tokens: int
    speed: Fraction
    name: str = ""
    once: bool = False

    @property
    def seconds(self) -> Fraction:
        return Fraction(self.tokens, self.speed)


@dataclass(frozen=True, slots=True)
class Fixed:
    """A step that takes as long whatever the model's speed."""

    seconds: Fraction
    name: str = ""
    once: bool = False


Step = Writing | Fixed


@dataclass(frozen=True)
class Job:
    """Steps done one after another, `loops` times over unless marked `once`."""

    steps: tuple[Step, ...]
    loops: int = 1

    def runs(self, step: Step) -> int:
        return 1 if step.once else self.loops

    @cached_property
    def step_seconds(self) -> tuple[Fraction, ...]:
        """The time spent in each step, over all of its runs."""
        return tuple(step.seconds * self.runs(step) for step in self.steps)

    @cached_property
    def total_seconds(self) -> Fraction:
        return sum(self.step_seconds, Fraction(0))

    @cached_property
    def write_seconds(self) -> Fraction:
        timed = zip(self.steps, self.step_seconds, strict=True)
        return sum((seconds for step, seconds in timed if isinstance(step, Writing)), Fraction(0))

    @property
    def fixed_seconds(self) -> Fraction:
        return self.total_seconds - self.write_seconds

    @property
    def fixed_share(self) -> Fraction:
        return self.fixed_seconds / self.total_seconds

    @property
    def tokens(self) -> int:
        return sum(s.tokens * self.runs(s) for s in self.steps if isinstance(s, Writing))

    @property
    def shares(self) -> tuple[Fraction, ...]:
        return tuple(seconds / self.total_seconds for seconds in self.step_seconds)

    @property
    def bottleneck(self) -> int:
        """The index of the step that takes longest; the earliest of equals."""
        return self.step_seconds.index(max(self.step_seconds))

    def with_speeds(self, change: Callable[[Fraction], Fraction]) -> "Job":
        steps = tuple(
            replace(step, speed=change(step.speed)) if isinstance(step, Writing) else step
            for step in self.steps
        )
        return Job(steps, self.loops)


@dataclass(frozen=True, slots=True)
class Comparison:
    """One job at two writing speeds."""

    before: Job
    after: Job

    @property
    def speedup(self) -> Fraction:
        return self.before.total_seconds / self.after.total_seconds

    @property
    def writing_speedup(self) -> Fraction:
        return self.before.write_seconds / self.after.write_seconds

    @property
    def ceiling(self) -> Fraction | None:
        """The speed-up if writing took no time; None when nothing else takes any."""
        floor = self.before.fixed_seconds
        return self.before.total_seconds / floor if floor else None

    @property
    def crossover_speed(self) -> Fraction | None:
        """The speed at which writing takes as long as everything else."""
        floor = self.before.fixed_seconds
        return self.before.tokens / floor if floor else None
