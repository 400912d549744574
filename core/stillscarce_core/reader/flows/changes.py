"""A clause as a change to a job: a what-if on a step, or any change in a follow-up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from stillscarce_core import limits
from stillscarce_core.job import Fixed, Input, Job, Written
from stillscarce_core.reader.candidates import Assumed, Candidate, Rate, Slot
from stillscarce_core.reader.comparatives import DOWN, UP
from stillscarce_core.reader.differences import difference_of
from stillscarce_core.reader.flows.clauses import SUPPOSING, Clause
from stillscarce_core.reader.flows.counts import runs
from stillscarce_core.reader.flows.directions import is_a_scale, moved, sign_of
from stillscarce_core.reader.flows.loop_changes import (
    LOOP_WORDS,
    new_loops,
)
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.old_values import state_any_unlike_today, without_the_old_values
from stillscarce_core.reader.flows.settings import WholeFlow
from stillscarce_core.reader.flows.step_changes import (
    at_speed,
    in_its_own_unit,
    new_amounts,
    repeated,
    scaled,
)
from stillscarce_core.reader.flows.targets import (
    has_other_words,
    is_about_length,
    steps_meant,
    unit_after,
)
from stillscarce_core.reader.flows.tokens import MODEL, SIZES, SPEEDS, Token
from stillscarce_core.reader.flows.whole_figures import merged, with_whole_figures
from stillscarce_core.reader.flows.worded_changes import in_words
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.text import fold
from stillscarce_core.refusal import Code
from stillscarce_core.what_if import (
    Change,
    NewLoops,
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
    clause = with_whole_figures(clause, notes, is_imagined=is_imagined)
    meant = beside or steps_meant(clause, job)
    clause = _with_its_name_as_words(clause, " ".join(job.names[n] for n in meant))
    clause = _with_minus_signs(clause, notes) if meant or is_about_length(clause) else clause
    state_any_unlike_today(old, job, meant, notes)
    is_of_a_step = bool(meant) and all(isinstance(job.leaves[n], Fixed) for n in meant)
    for token in notes.unused_quantities(clause):
        if is_of_a_step and _says_how_often(clause, token):
            yield from repeated(clause, token, job, meant, notes)
        elif not meant and _is_taken_for_loops(clause, token, job, notes):
            yield NewLoops(runs(token, notes))
        elif _is_of_the_loops(clause, token, job, meant):
            yield (loops := new_loops(clause, token, job, notes))
            if is_of_a_step and not clause.amounts:
                notes.suppose(Assumed.ROLE, clause, Slot.LOOPS, loops.loops)
        elif is_a_scale(token):
            yield from scaled(clause, token, job, meant, settings, notes)
        elif _has_no_unit(token) and is_about_length(clause):
            yield from new_amounts(clause, token, job, meant, notes)
        elif token.is_("new-speed", *SPEEDS) or _is_a_bare_speed(clause, token, meant):
            yield from _new_speed(clause, token, job, meant, settings, notes)
        elif token.is_("time", *SIZES) or unit_after(clause, token, "unit", "token"):
            yield from new_amounts(clause, token, job, meant, notes)
        elif meant and _is_a_lone_number(clause, token):
            yield from in_its_own_unit(clause, token, job, meant, notes)
    if clause.is_talk:
        yield from in_words(clause, job, meant, settings, notes)


def retimes_twice(changes: Sequence[Change]) -> bool:
    """Whether two of the changes are to one step, so that the first would be lost."""
    retimed = [change.index for change in changes if isinstance(change, NewStep)]
    return len(retimed) > len({*retimed})


def _with_its_name_as_words(clause: Clause, name: str) -> Clause:
    """The clause, without the cues that are only in the step's name: "what if final cut 40m"."""
    cues, said = clause.all(*UP, *DOWN), clause.words.split()
    own = [cue for cue in cues if said.count(cue.text) == 1 and cue.text in fold(name).split()]
    if not own or not {*fold(name).split()} <= {*said}:
        return clause
    return replace(
        clause, tokens=[Token(t.part, ["word"]) if t in own else t for t in clause.tokens]
    )


def _with_minus_signs(clause: Clause, notes: Notes) -> Clause:
    """The clause, with the likes of "CI -2m" as a difference and no negative amount."""
    for token in clause.all("time", "percentage"):
        part = token.part
        if part.has(Code.NEGATIVE) and difference_of(part):
            marks = tuple(mark for mark in part.marks if mark.code is not Code.NEGATIVE)
            signed = Candidate(part.kind, part.value, part.source, part.start, part.end, marks)
            clause = merged(clause, notes, signed, token)
    return clause


def _is_by_chance(clause: Clause) -> bool:
    """Whether it happens only sometimes; but "takes a third of the time" is a share."""
    cues = (cue for cue in clause.all("chance") if cue.text not in spellings("changed-by"))
    befores = map(clause.before, cues)
    return any(not (one and is_a_scale(one) and clause.has("timing")) for one in befores)


def _says_how_often(clause: Clause, token: Token) -> bool:
    """Whether it is the "twice" of "do the review twice", which counts no loops."""
    is_times = token.text.endswith(tuple(spellings("so-often", "so-many-times")))
    return token.is_("loops") and is_times and not clause.amounts and not sign_of(clause, token)


def _is_a_lone_number(clause: Clause, token: Token) -> bool:
    is_last = not any(t.is_word and t.start > token.start for t in clause.tokens)
    is_alone = len(clause.quantities) == 1
    return token.is_("number") and is_last and is_alone


def _has_no_unit(token: Token) -> bool:
    return token.is_("number", "scaled", "new-speed") and isinstance(token.part.value, Fraction)


def _is_taken_for_loops(clause: Clause, token: Token, job: Job, notes: Notes) -> bool:
    """Whether "what if x2" gives a flow's loops, as "x5" does, and is no speed-up."""
    is_alone = all(other is token or other.is_(*SUPPOSING) for other in clause.tokens)
    is_a_count = token.is_("times-over") and token.text[0].isalpha() and token.part.value % 1 == 0
    if not (is_alone and is_a_count and job.loops > 1 and clause.has(*SUPPOSING)):
        return False
    ways = ("loops", "speed-up") if token.part.value < job.loops else ("speed-up", "loops")
    return notes.either(Assumed.ROLE, clause, *ways) == "loops"


def _is_of_the_loops(clause: Clause, token: Token, job: Job, meant: Sequence[int]) -> bool:
    """Whether it counts loops, or is a figure in a clause that names nothing else."""
    if token.is_("loops", "retried") or unit_after(clause, token, "loop-noun"):
        return True
    is_of_a_step = any(isinstance(job.leaves[n], Fixed) for n in meant)
    is_a_pace = token.is_("factor") and token.text not in spellings("so-much")
    if not clause.has(*LOOP_WORDS) or is_of_a_step or is_a_pace or clause.has(*MODEL):
        return False
    return _has_no_unit(token) or is_a_scale(token)


def _is_a_bare_speed(clause: Clause, token: Token, meant: Sequence[int]) -> bool:
    is_bare = token.is_("number", "scaled") and not meant and not has_other_words(clause)
    before = clause.before(token)
    return is_bare and not sign_of(clause, token) and not (before and before.is_("in"))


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
