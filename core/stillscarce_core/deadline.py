"""How fast the writing must go for a job to meet a deadline."""

from collections.abc import Callable
from fractions import Fraction

from stillscarce_core.job import Job, ModelTime, Step, Written


def needed_speed(job: Job, deadline: Fraction) -> Fraction | None:
    """The one speed for all of the job's writing that just meets the deadline.

    None if no speed will do, or if its tokens are unknown.
    """
    if any(isinstance(step, ModelTime) and not step.speed for step in job.leaves):
        return None
    return _needed(job, deadline, _tokens)


def needed_factor(job: Job, deadline: Fraction) -> Fraction | None:
    """The multiple of today's speeds that just meets the deadline; None if none will do."""
    return _needed(job, deadline, lambda step: step.seconds)


def _tokens(step: Written) -> Fraction:
    return step.seconds * (step.speed or 0)


def _needed(job: Job, deadline: Fraction, work: Callable[[Written], Fraction]) -> Fraction | None:
    """The rate of `work` at which the job just meets the deadline; None if there is none.

    Each path's time is linear in the slowness, 1 ÷ speed, and the total is the longest path. So
    solving for the path that is longest, again and again, ends at the exact answer.
    """
    if job.fixed_seconds > deadline:
        return None
    slowness = deadline / max(work(step) for step in job.leaves if isinstance(step, Written))
    while slowness:
        total = _slowed(job, work, slowness)
        if total.total_seconds == deadline:
            return 1 / slowness
        added = zip(job.leaves, total.step_seconds, strict=True)
        writing = sum(seconds for step, seconds in added if isinstance(step, Written))
        slowness *= 1 - (total.total_seconds - deadline) / writing
    return None


def _slowed(job: Job, work: Callable[[Written], Fraction], slowness: Fraction) -> Job:
    def timed(step: Step) -> Step:
        if isinstance(step, Written):
            return ModelTime(work(step) * slowness, once=step.once)
        return step

    return job.with_steps(map(timed, job.leaves))
