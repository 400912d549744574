"""A clause as a change to a job: a what-if on a step, or any change in a follow-up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from stillscarce_core import limits
from stillscarce_core.job import Fixed, Input, Job, Written
from stillscarce_core.reader.candidates import Assumed, Candidate, Rate, Size, Slot, assumed
from stillscarce_core.reader.flows.actors import MODEL, WRITES
from stillscarce_core.reader.flows.clauses import Clause
from stillscarce_core.reader.flows.directions import is_a_scale, moved, sign_of
from stillscarce_core.reader.flows.loop_changes import (
    LOOP_WORDS,
    new_loops,
)
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.old_values import state_any_unlike_today, without_the_old_values
from stillscarce_core.reader.flows.settings import WholeFlow
from stillscarce_core.reader.flows.step_changes import at_speed, new_amounts, scaled
from stillscarce_core.reader.flows.targets import (
    has_other_words,
    is_about_length,
    steps_meant,
    unit_after,
)
from stillscarce_core.reader.flows.tokens import SIZES, SPEEDS, Token
from stillscarce_core.reader.flows.worded_changes import in_words
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.refusal import Code
from stillscarce_core.what_if import (
    Change,
    NewStep,
    ToSpeed,
)


def changes_in(
    clause: Clause,
    job: Job,
    settings: WholeFlow,
    notes: Notes,
    beside: Sequence[int] = (),
    *,
    is_imagined: bool = True,
) -> Iterator[Change]:
    """The changes that a clause makes to the job. A new writing speed goes to `settings`.

    `beside` is the step that it means if it names none, as in "CI 10m vs 2m".
    """
    if _is_by_chance(clause) and not clause.has("loops", "retried"):
        raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")
    clause, old = without_the_old_values(clause, notes)
    clause = _with_a_rate_as_a_speed(_with_a_size_joined_up(clause, notes), notes)
    clause = _with_a_timed_size_as_a_speed(clause, notes) if is_imagined else clause
    meant = beside or steps_meant(clause, job)
    state_any_unlike_today(old, job, meant, notes)
    for token in notes.unused_quantities(clause):
        if _is_of_the_loops(clause, token, job, meant):
            yield new_loops(clause, token, job, notes)
        elif is_a_scale(token):
            yield from scaled(clause, token, job, meant, settings, notes)
        elif _has_no_unit(token) and is_about_length(clause):
            yield from new_amounts(clause, token, job, meant, notes)
        elif token.is_("new-speed", *SPEEDS) or _is_a_bare_speed(clause, token, meant):
            yield from _new_speed(clause, token, job, meant, settings, notes)
        elif token.is_("time", *SIZES) or unit_after(clause, token, "unit", "token"):
            yield from new_amounts(clause, token, job, meant, notes)
    if clause.is_talk:
        yield from in_words(clause, job, meant, settings, notes)


def retimes_twice(changes: Sequence[Change]) -> bool:
    """Whether two of the changes are to one step, so that the first would be lost."""
    retimed = [change.index for change in changes if isinstance(change, NewStep)]
    return len(retimed) > len({*retimed})


def _is_by_chance(clause: Clause) -> bool:
    """Whether it happens only sometimes; but "takes a third of the time" is a share."""
    cues = (cue for cue in clause.all("chance") if cue.text not in spellings("changed-by"))
    befores = map(clause.before, cues)
    return any(not (one and is_a_scale(one) and clause.has("timing")) for one in befores)


def _has_no_unit(token: Token) -> bool:
    return token.is_("number", "scaled", "new-speed") and isinstance(token.part.value, Fraction)


def _is_of_the_loops(clause: Clause, token: Token, job: Job, meant: Sequence[int]) -> bool:
    """Whether it counts loops, or is a figure in a clause that names nothing else."""
    if token.is_("loops", "retried") or unit_after(clause, token, "loop-noun"):
        return True
    is_of_a_step = any(isinstance(job.leaves[n], Fixed) for n in meant)
    is_a_pace = token.is_("factor") and token.text not in spellings("so-much")
    if not clause.has(*LOOP_WORDS) or is_of_a_step or is_a_pace or clause.has(*MODEL):
        return False
    return _has_no_unit(token) or is_a_scale(token)


def _with_a_size_joined_up(clause: Clause, notes: Notes) -> Clause:
    """The clause, with the number and the unit of "10 more pages" made one size."""
    for count in notes.unused(clause, "count"):
        unit = unit_after(clause, count, "token", "amount-written")
        measure = spellings("token", "measure").get(unit.text) if unit else None
        if unit and isinstance(measure, str) and not count.others:
            part = count.part
            size = Size(part.value, measure)
            joined = Token(Candidate("size", size, part.source, part.start, unit.end, part.marks))
            notes.use(count)
            tokens = [joined if t is count else t for t in clause.tokens if t is not unit]
            return replace(clause, tokens=tokens)
    return clause


def _with_a_timed_size_as_a_speed(clause: Clause, notes: Notes) -> Clause:
    """The clause, with the "3000 words in 30 seconds" of a what-if as the speed that it is."""
    for timed in (token for token in clause.all("timed") if token.part.value.seconds):
        part, size = timed.part, timed.part.value
        rate = Rate(size.amount * (size.drafts or 1) / size.seconds, size.measure)
        speed = Token(Candidate("speed", rate, part.source, part.start, part.end, part.marks))
        notes.use(timed)
        clause = replace(clause, tokens=[speed if t is timed else t for t in clause.tokens])
    return clause


def _with_a_rate_as_a_speed(clause: Clause, notes: Notes) -> Clause:
    """The clause, with a size and its time made one speed: "if it wrote a book every second"."""
    sizes, periods = notes.unused(clause, "size"), clause.all("period", "a-period", "period-first")
    periods += [time for time in notes.unused(clause, "time") if not time.text.isascii()]
    if len(sizes) != 1 or len(periods) != 1 or sizes[0].part.value.drafts:
        return clause
    (size,), (period,) = sizes, periods
    seconds = getattr(period.part.value, "seconds", period.part.value)
    if not seconds or not (clause.has(*WRITES, *MODEL) or sign_of(clause, size)):
        return clause
    rate = Rate(size.part.value.amount / seconds, size.part.value.measure)
    start, end = min(size.start, period.start), max(size.end, period.end)
    mark = assumed(Assumed.CONVERSION).over(start, end)
    speed = Token(Candidate("speed", rate, size.part.source, start, end, (mark,)))
    notes.use(size, period)
    return replace(
        clause, tokens=[speed if t is size else t for t in clause.tokens if t is not period]
    )


def _is_a_bare_speed(clause: Clause, token: Token, meant: Sequence[int]) -> bool:
    is_bare = token.is_("number", "scaled") and not meant and not has_other_words(clause)
    return is_bare and not sign_of(clause, token)


def _new_speed(
    clause: Clause, token: Token, job: Job, meant: Sequence[int], settings: WholeFlow, notes: Notes
) -> Iterator[Change]:
    speed = notes.take(token, Slot.SPEED, notes.settler.speed)
    reading = {n: step for n, step in enumerate(job.leaves) if isinstance(step, Input)}
    if reading and ((meant and {*meant} <= {*reading}) or (not meant and clause.has("reads"))):
        yield from (NewStep(n, at_speed(reading[n], speed, token, notes)) for n in meant or reading)
        return
    is_bare = not isinstance(token.part.value, Rate) and not clause.has(*MODEL)
    if is_bare and meant and all(isinstance(job.leaves[n], Fixed) for n in meant):
        raise cannot_read(Code.AMBIGUOUS, token, "role")
    today = {step.speed for step in job.leaves if isinstance(step, Written)}
    if sign_of(clause, token):
        if len(today) > 1 or not (old := today.pop()):
            raise cannot_read(Code.UNCLEAR_STEP, clause)
        speed = moved(clause, token, old, speed, limits.SPEED, notes)
    settings.imagine(ToSpeed(speed), token)
