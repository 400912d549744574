"""Building a job's tree in its one plainest shape, so that equal jobs compare equal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from stillscarce_core.job import Job, Part


def in_turn(parts: Sequence[Part], loops: int = 1, copies: int = 1) -> Part:
    """The parts one after another, done `loops` times, in `copies` that run at once."""
    flat = tuple(_opened(parts, side_by_side=False))
    if len(flat) == loops == copies == 1:
        return flat[0]
    only = flat[0]
    if len(flat) == 1 and isinstance(only, Job) and _is_plain(only) and not only.once:
        return replace(only, loops=loops, copies=copies)
    return Job(flat, loops, copies=copies)


def side_by_side(parts: Sequence[Part]) -> Part:
    """The parts run at the same time. If any of them is done once, all of them are."""
    flat = tuple(_opened([replace(part, once=False) for part in parts], side_by_side=True))
    once = any(part.once for part in parts)
    return Job(flat, side_by_side=True, once=once) if len(flat) > 1 else parts[0]


def whole(parts: Sequence[Part], loops: int = 1) -> Job:
    """The parts as a whole job: the root of the tree, whose steps are always in turn."""
    flat = tuple(_opened(parts, side_by_side=False))
    only = flat[0]
    if len(flat) == loops == 1 and isinstance(only, Job) and only.copies == 1 and not only.once:
        inside = (replace(only, loops=1),) if only.side_by_side else only.steps
        return Job(inside, only.loops)
    return Job(flat, loops)


def overlapped(job: Job, first: int, last: int) -> Job:
    """The job with the steps from index `first` to `last` side by side.

    They must be neighbours that split no group, or it raises `ValueError`.
    """
    parts, start, inside = list(job.steps), 0, []
    for place, part in enumerate(parts):
        end = start + (len(part.leaves) if isinstance(part, Job) else 1)
        if isinstance(part, Job) and start <= first and last < end:
            parts[place] = overlapped(part, first - start, last - start)
            return replace(job, steps=tuple(parts))
        if start <= last and first < end:
            inside.append(place)
        start = end
    chosen = parts[inside[0] : inside[-1] + 1]
    is_whole = len(Job(tuple(chosen)).leaves) == last - first + 1
    if job.side_by_side or not is_whole or len({part.once for part in chosen}) > 1:
        raise ValueError("only neighbours in turn can be put side by side")
    parts[inside[0] : inside[-1] + 1] = [side_by_side(chosen)]
    return replace(job, steps=tuple(parts))


def without(job: Job, index: int) -> Job:
    """The job with the step at `index` taken out. Raises `ValueError` if none is left."""
    places = iter(range(len(job.leaves)))

    def kept(group: Job) -> list[Part]:
        parts: list[Part] = []
        for part in group.steps:
            if not isinstance(part, Job):
                parts += [part] * (next(places) != index)
            elif inside := kept(part):
                inside = [side_by_side(inside)] if part.side_by_side else inside
                parts.append(replace(in_turn(inside, part.loops, part.copies), once=part.once))
        return parts

    if not (parts := kept(job)):
        raise ValueError("a job needs a step")
    return whole(parts, job.loops)


def _opened(parts: Sequence[Part], *, side_by_side: bool) -> Iterator[Part]:
    """The parts, with each group that changes nothing replaced by its steps."""
    for part in parts:
        if isinstance(part, Job) and _is_plain(part) and part.side_by_side == side_by_side:
            yield from (replace(step, once=True) if part.once else step for step in part.steps)
        else:
            yield part


def _is_plain(job: Job) -> bool:
    return job.loops == job.copies == 1
