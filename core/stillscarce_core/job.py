"""The one model of work behind every calculation: a tree of steps, in exact arithmetic."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from stillscarce_core.price import Price

# Today's speed in the field note, in tokens a second. It is used wherever a member gives none.
USUAL_SPEED = Fraction(100)
_NONE = Fraction(0)


@dataclass(frozen=True, slots=True)
class Writing:
    """A step in which the model writes tokens, so that a faster model shortens it."""

    tokens: int
    speed: Fraction
    name: str = ""
    once: bool = False

    @property
    def seconds(self) -> Fraction:
        return Fraction(self.tokens, self.speed)


@dataclass(frozen=True, slots=True)
class ModelTime:
    """A writing step that is given as a time. Without its speed, its tokens are unknown."""

    seconds: Fraction
    name: str = ""
    once: bool = False
    speed: Fraction | None = None

    @property
    def tokens(self) -> int:
        return round(self.seconds * (self.speed or 0))


@dataclass(frozen=True, slots=True)
class Input:
    """A step in which the model reads tokens.

    Writing faster leaves it alone; with no speed it is instant.
    """

    tokens: int
    speed: Fraction | None = None
    name: str = ""
    once: bool = False
    price: Price | None = None

    @property
    def seconds(self) -> Fraction:
        return Fraction(self.tokens, self.speed) if self.speed else _NONE


@dataclass(frozen=True, slots=True)
class Fixed:
    """A step that takes as long whatever the model's speed."""

    seconds: Fraction
    name: str = ""
    once: bool = False


Written = Writing | ModelTime
Step = Writing | ModelTime | Input | Fixed


@dataclass(frozen=True)
class Job:
    """A group of steps and smaller jobs, done in turn or `side_by_side`.

    Each part is done `loops` times unless it is marked `once`. `copies` of the job run at the same
    time, which adds tokens but no time.
    """

    steps: "tuple[Step | Job, ...]"
    loops: int = 1
    side_by_side: bool = False
    copies: int = 1
    once: bool = False

    def __post_init__(self) -> None:
        if self.side_by_side and any(part.once for part in self.steps):
            raise ValueError("steps side by side must be repeated together")

    def runs(self, step: "Step | Job") -> int:
        """How many times this job does one of its own parts."""
        return 1 if step.once else self.loops

    @property
    def seconds(self) -> Fraction:
        """The same as `total_seconds`, so that a job can be timed like a step."""
        return self.total_seconds

    @cached_property
    def total_seconds(self) -> Fraction:
        if self.side_by_side:
            return max(part.seconds for part in self.steps) * self.loops
        repeated = sum((part.seconds for part in self.steps if not part.once), _NONE)
        return sum((part.seconds for part in self.steps if part.once), repeated * self.loops)

    @cached_property
    def leaves(self) -> tuple[Step, ...]:
        """Every step, in the order given. A step's index is its place here."""
        steps: list[Step] = []
        for part in self.steps:
            steps += part.leaves if isinstance(part, Job) else (part,)
        return tuple(steps)

    @property
    def names(self) -> tuple[str, ...]:
        """Each step's name, in the order of `leaves`."""
        return tuple(step.name for step in self.leaves)

    def counted_steps(self) -> Iterator[tuple[Step, int]]:
        """Every step, with how often it is done in all."""
        for part in self.steps:
            times = self.runs(part) * self.copies
            inside = part.counted_steps() if isinstance(part, Job) else [(part, 1)]
            yield from ((step, count * times) for step, count in inside)

    @cached_property
    def step_seconds(self) -> tuple[Fraction, ...]:
        """The time that each step adds over all its runs: none if a longer one runs beside it."""
        longest = self.side_by_side and max(self.steps, key=lambda part: part.seconds)
        added: list[Fraction] = []
        for index, part in enumerate(self.steps):
            is_hidden = longest and index != self.steps.index(longest)
            inside = part.step_seconds if isinstance(part, Job) else (part.seconds,)
            added += [_NONE if is_hidden else seconds * self.runs(part) for seconds in inside]
        return tuple(added)

    @cached_property
    def fixed_seconds(self) -> Fraction:
        """The total if writing took no time."""
        return self.without_writing().total_seconds

    @property
    def write_seconds(self) -> Fraction:
        """The time that writing adds to the total."""
        return self.total_seconds - self.fixed_seconds

    @property
    def fixed_share(self) -> Fraction:
        return self.fixed_seconds / self.total_seconds

    @property
    def tokens(self) -> int:
        """The tokens written."""
        return sum(s.tokens * n for s, n in self.counted_steps() if isinstance(s, Written))

    @property
    def shares(self) -> tuple[Fraction, ...]:
        """Each step's share of the total time, in the order of `leaves`."""
        return tuple(seconds / self.total_seconds for seconds in self.step_seconds)

    @property
    def bottleneck(self) -> int:
        """The index of the step that adds most; the earliest of equals."""
        return self.step_seconds.index(max(self.step_seconds))

    @property
    def levels(self) -> int:
        """How deeply its groups nest. A count on one step is no group, but a count on that is."""
        groups = [p for p in self.steps if isinstance(p, Job) and p.steps != p.leaves[:1]]
        return max((1 + group.levels for group in groups), default=0)

    def groups(self) -> Iterator["Job"]:
        """The job and every job in it, the outer first."""
        yield self
        for part in self.steps:
            if isinstance(part, Job):
                yield from part.groups()

    def with_steps(self, steps: Iterable[Step]) -> "Job":
        """A job of the same shape, with these steps in place of its leaves."""
        source = iter(steps)
        parts = [p.with_steps(source) if isinstance(p, Job) else next(source) for p in self.steps]
        return Job(tuple(parts), self.loops, self.side_by_side, self.copies, self.once)

    def with_step(self, index: int, step: Step) -> "Job":
        """A copy of the job, with `step` in place of the leaf at `index`."""
        return self.with_steps((*self.leaves[:index], step, *self.leaves[index + 1 :]))

    def with_group(self, index: int, change: Callable[["Job"], "Job"]) -> "Job":
        """A copy of the job, with `change` applied to the one at `index` among its `groups`."""
        if not index:
            return change(self)
        parts, first = list(self.steps), 1
        for place, part in enumerate(parts):
            size = len(list(part.groups())) if isinstance(part, Job) else 0
            if isinstance(part, Job) and first <= index < first + size:
                parts[place] = part.with_group(index - first, change)
            first += size
        return replace(self, steps=tuple(parts))

    def with_speeds(self, change: Callable[[Fraction], Fraction]) -> "Job":
        """A copy of the job, with `change` applied to the speed of each writing step."""
        return self.with_steps(_at_speed(step, change) for step in self.leaves)

    def without_writing(self) -> "Job":
        """A copy of the job in which every writing step stays, but takes no time."""
        return self.with_steps(
            ModelTime(_NONE, step.name, step.once) if isinstance(step, Written) else step
            for step in self.leaves
        )


Part = Step | Job


def _at_speed(step: Step, change: Callable[[Fraction], Fraction]) -> Step:
    if isinstance(step, Writing):
        return replace(step, speed=change(step.speed))
    if isinstance(step, ModelTime):
        today = step.speed or USUAL_SPEED
        speed = change(today)
        return replace(step, seconds=step.seconds * today / speed, speed=step.speed and speed)
    return step


@dataclass(frozen=True, slots=True)
class Comparison:
    """One job before and after a change."""

    before: Job
    after: Job

    @property
    def speedup(self) -> Fraction:
        return self.before.total_seconds / self.after.total_seconds

    @property
    def writing_speedup(self) -> Fraction:
        """The speed-up of the writing alone, which must not have become instant."""
        return self.before.write_seconds / self.after.write_seconds

    @property
    def ceiling(self) -> Fraction | None:
        """The speed-up if writing took no time; None when nothing else takes any."""
        floor = self.before.fixed_seconds
        return self.before.total_seconds / floor if floor else None

    @property
    def crossover_speed(self) -> Fraction | None:
        """The speed at which writing takes as long as everything else; None if there is none."""
        floor = self.before.fixed_seconds
        return self.before.tokens / floor if floor and self.before.tokens else None
