"""One clause of a follow-up as a change to today's job: a step, the loops or the speed."""

from dataclasses import replace
from fractions import Fraction

from stillscarce_core import shapes
from stillscarce_core.job import Fixed, Job, Written
from stillscarce_core.reader.candidates import Assumed, Slot
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.actors import READS, Actor
from stillscarce_core.reader.flows.afterthoughts import says_once
from stillscarce_core.reader.flows.changes import changes_in, retimes_twice
from stillscarce_core.reader.flows.clauses import IN_TURN, Clause
from stillscarce_core.reader.flows.loop_changes import says_one_loop
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.old_values import (
    is_old,
    state_any_unlike_today,
    without_the_old_values,
)
from stillscarce_core.reader.flows.settings import WholeFlow
from stillscarce_core.reader.flows.steps import draft_of
from stillscarce_core.reader.flows.targets import has_other_words
from stillscarce_core.reader.flows.tokens import SIZES, SPEEDS, Token
from stillscarce_core.reader.flows.worded_changes import check_the_removal, refuse_if_denied
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.refusal import Code
from stillscarce_core.what_if import NewStep


def edited(
    job: Job, clause: Clause, settings: WholeFlow, notes: Notes, *, is_announced: bool
) -> Job:
    """The job as the clause corrects it. `is_announced` is whether a new step was said to come."""
    if is_announced and announces_a_step(clause):
        return job
    meant = names.meant_by(clause, job.names)
    if clause.is_talk and clause.has("removing") and len(meant) == 1:
        check_the_removal(clause, job.names[meant[0]], notes)
        return shapes.without(job, meant[0])
    if clause.is_talk and says_once(clause) and not clause.has("negation") and len(meant) == 1:
        return _with_it_once(job, meant[0], clause, notes)
    is_added = is_announced or clause.has("adding", "also")
    if is_added and clause.amounts and not _is_added_to(clause, job):
        meant = ()
    is_next = is_added or bool(clause.joint & (IN_TURN | {"list", "plus", "while"}))
    is_another = bool(clause.joint & IN_TURN) or has_other_words(clause)
    is_new = is_next and is_another and not clause.is_question
    if clause.amounts and not meant and is_new:
        refuse_if_denied(clause)
        return _with_a_step(job, clause, notes)
    changes = [*changes_in(clause, job, settings, notes, is_imagined=False)]
    if retimes_twice(changes):
        raise cannot_read(Code.UNCLEAR_STEP, clause, "two")
    for change in changes:
        job = change.apply(job)
        if isinstance(change, NewStep) and clause.joint & IN_TURN:  # It could be one more step.
            notes.suppose(Assumed.ROLE, clause, Slot.SHAPE, "correction")
    return shapes.whole(job.steps, job.loops)


def announces_a_step(clause: Clause) -> bool:
    """Whether it says only that a step is to be added: "add another step, docs 4k tokens"."""
    return clause.is_talk and clause.has("adding", "also") and not says_one_loop(clause)


def _is_added_to(clause: Clause, job: Job) -> bool:
    """Whether it names a step, other than to say where a new one goes: "after the assay"."""
    order = next((t for t in clause.tokens if t.text in spellings("in-order")), None)
    said = clause.up_to(order) if order and order is not clause.tokens[0] else clause
    is_named = bool(names.all_meant_by(said, job.names))
    return is_named or (said is clause and not clause.has("word"))


def _with_it_once(job: Job, index: int, clause: Clause, notes: Notes) -> Job:
    """The job, with a step left out of its loops. One inside a group cannot be."""
    step = job.leaves[index]
    if not any(part is step for part in job.steps):
        raise cannot_read(Code.UNCLEAR_STEP, clause)
    notes.suppose(Assumed.REPEATS, clause, Slot.SHAPE, "once")
    parts = [replace(part, once=job.loops > 1) if part is step else part for part in job.steps]
    return shapes.whole(parts, job.loops)


def with_an_imagined_step(job: Job, step: Clause, notes: Notes) -> tuple[Job, NewStep]:
    """The job with one more step, which takes no time, and the what-if that gives it its time."""
    longer = _with_a_step(job, step, notes)
    *todays, added = longer.leaves
    if not isinstance(added, Fixed):
        raise cannot_read(Code.UNCLEAR_STEP, step, "added")
    unspent = replace(added, seconds=Fraction(0))
    return longer.with_steps([*todays, unspent]), NewStep(len(todays), added)


def _with_a_step(job: Job, clause: Clause, notes: Notes) -> Job:
    clause = replace(clause, tokens=[t for t in clause.tokens if not t.is_("adding", "also")])
    (draft,) = draft_of(clause, notes)
    speeds = [step.speed for step in job.leaves if isinstance(step, Written)]
    if draft.actor is Actor.WRITING:
        draft.speed = draft.speed or speeds[-1]
    if draft.actor is Actor.FIXED and not draft.name:
        raise cannot_read(Code.MISSING_NAME, clause)
    if job.loops > 1 and not draft.once and not clause.has("per-run"):
        draft.once = notes.either(Assumed.REPEATS, clause, "once", "every-loop") == "once"
    part = replace(shapes.in_turn([draft.step()], int(draft.count.times)), once=draft.once)
    if "while" in clause.joint or clause.has("together"):
        part = shapes.side_by_side([job.steps[-1], replace(part, once=False)])
        return shapes.whole([*job.steps[:-1], part], job.loops)
    return shapes.whole([*job.steps, part], job.loops)


def todays_speed(clause: Clause, is_correcting: bool) -> Token | None:
    """The speed in "actually I get 50 tok/s", where it needs no unit."""
    is_a_pace = clause.has("doing", "speed-label")
    bare = ("number", "scaled") if is_a_pace and not has_other_words(clause) else ()
    is_today = is_correcting or clause.has("this-set-up") or (bare and clause.has("human"))
    is_alone = len(clause.quantities) == 1
    is_today = is_today or (is_alone and clause.has("set-speed", "owner"))
    is_today = is_today or (clause.has(*SIZES) and not _is_a_new_step(clause))
    speeds = (token for token in clause.all(*SPEEDS, *bare) if not is_old(clause, token))
    return next(speeds, None) if is_today else None


def _is_a_new_step(clause: Clause) -> bool:
    return clause.has("adding", "also", *READS) or bool(clause.joint) or has_other_words(clause)


def with_speed(job: Job, clause: Clause, token: Token, notes: Notes) -> Job:
    """The job, with all its writing at the token's speed."""
    state_any_unlike_today(without_the_old_values(clause, notes)[1], job, (), notes)
    if clause.has(*SIZES) and len({s.speed for s in job.leaves if isinstance(s, Written)}) > 1:
        raise cannot_read(Code.UNCLEAR_STEP, token)  # It may be for the one step, or for them all.
    speed = notes.take(token, Slot.SPEED, notes.settler.speed)
    return job.with_steps(
        replace(s, speed=speed) if isinstance(s, Written) else s for s in job.leaves
    )
