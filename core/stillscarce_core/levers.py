"""The changes that would shorten a job, each measured by working the job out again."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction

from stillscarce_core.job import Fixed, Job, Step, Written


class LeverKind(StrEnum):
    """The kinds of change whose saving is measured."""

    WHAT_IF = "what-if"
    INFINITE_SPEED = "infinite-speed"
    HALVE = "halve"
    ONE_LOOP_FEWER = "one-loop-fewer"


@dataclass(frozen=True, slots=True)
class Lever:
    """One change, and the time it takes off today's total; negative when it adds time.

    `step` is the one that is halved, or the first of a `group` that is not the whole job.
    """

    kind: LeverKind
    saves_seconds: Fraction
    step: Step | None = None
    group: Job | None = field(default=None, repr=False)


def levers_of(job: Job, imagined: Job) -> tuple[Lever, ...]:
    """Every lever, the largest saving first."""
    total = job.total_seconds
    levers = [
        Lever(LeverKind.INFINITE_SPEED, job.write_seconds),
        Lever(LeverKind.WHAT_IF, total - imagined.total_seconds),
    ]
    for index, step in enumerate(job.leaves):
        if step.seconds and not isinstance(step, Written):
            halved = job.with_step(index, Fixed(step.seconds / 2, once=step.once))
            levers.append(Lever(LeverKind.HALVE, total - halved.total_seconds, step))
    for index, group in enumerate(job.groups()):
        if group.loops > 1:
            shorter = job.with_group(index, lambda one: replace(one, loops=one.loops - 1))
            where = (group.leaves[0], group) if index else ()
            levers.append(Lever(LeverKind.ONE_LOOP_FEWER, total - shorter.total_seconds, *where))
    return tuple(sorted(levers, key=lambda lever: lever.saves_seconds, reverse=True))


def distinct(levers: Iterable[Lever]) -> Iterator[Lever]:
    """The levers that save time, keeping only the first about each step or group.

    Given in order, the first is the best. The what-if is left out, as it is the finding.
    """
    seen: set[object] = set()
    for lever in levers:
        if lever.saves_seconds > 0 and lever.kind is not LeverKind.WHAT_IF:
            subject = _subject(lever)
            if subject not in seen:
                seen.add(subject)
                yield lever


def _subject(lever: Lever) -> object:
    """What a lever is about, as a key that levers about the same thing share."""
    if lever.group and len(lever.group.leaves) > 1:
        return tuple(step.name.casefold() for step in lever.group.leaves)
    if isinstance(lever.step, Written):
        return LeverKind.INFINITE_SPEED
    return (lever.step.name.casefold(),) if lever.step else lever.kind
