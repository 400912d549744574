"""A job played out on a clock, event by event. It shares no arithmetic with the model."""

import heapq
from fractions import Fraction
from itertools import count

from stillscarce_core.job import Job


def play(job, seconds_of, loops_of=lambda group: group.loops):
    """When the job ends, and each run of a step as (its path in the tree, start, end).

    `seconds_of` is given a step's path and the step.
    """
    events, order, runs, now = [], count(), [], Fraction(0)

    def start(part, path, then):
        if not isinstance(part, Job):
            end = now + seconds_of(path, part)
            runs.append((path, now, end))
            heapq.heappush(events, (end, next(order), then))
        else:
            all_of([lambda done: one_loop(part, path, 0, done)] * part.copies, then)

    def one_loop(group, path, loop, then):
        if loop == loops_of(group):
            then()
            return
        starters = [
            lambda done, part=part, place=place: start(part, (*path, place), done)
            for place, part in enumerate(group.steps)
            if not (part.once and loop)
        ]
        arrange = all_of if group.side_by_side else one_by_one
        arrange(starters, lambda: one_loop(group, path, loop + 1, then))

    def all_of(starters, then):
        waiting = list(starters)
        for starter in starters:
            starter(lambda: waiting.pop() and not waiting and then())

    def one_by_one(starters, then):
        if starters:
            starters[0](lambda: one_by_one(starters[1:], then))
        else:
            then()

    ended = []
    start(job, (), lambda: ended.append(now))
    while events:
        now, _, then = heapq.heappop(events)
        then()
    (end,) = ended
    return end, runs


def steps_by_path(part, path=()):
    if not isinstance(part, Job):
        return {path: part}
    inside = (steps_by_path(step, (*path, place)) for place, step in enumerate(part.steps))
    return {where: step for found in inside for where, step in found.items()}
