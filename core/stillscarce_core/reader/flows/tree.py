"""Arranging a flow's steps into its job."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from stillscarce_core import shapes
from stillscarce_core.job import Job, Part
from stillscarce_core.reader.candidates import Slot
from stillscarce_core.reader.flows import overlaps, repeats
from stillscarce_core.reader.flows.actors import Actor
from stillscarce_core.reader.flows.clauses import Clause
from stillscarce_core.reader.flows.entries import Entry
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.steps import StepDraft
from stillscarce_core.refusal import Code

Drafts = Mapping[Clause, StepDraft]


def job_of(clauses: Sequence[Clause], drafts: Sequence[StepDraft], notes: Notes) -> Job:
    """Arrange the drafts into a job, overlapped and repeated as the clauses say."""
    steps = {draft.clause: draft for draft in drafts if draft.actor is not Actor.NONE}
    return shapes.whole(*_arranged(clauses, steps, notes))


def _arranged(
    clauses: Sequence[Clause], steps: Drafts, notes: Notes, *, together: bool = False
) -> tuple[list[Part], int]:
    entries: list[Entry] = []
    joint: set[str] = set()
    for clause in clauses:
        joint |= clause.joint
        if draft := steps.get(clause):
            # Among steps side by side, "a then b" is one of them.
            carries_on = together and not joint.isdisjoint(("turn", "arrow"))
            part = _part(draft, steps, notes)
            entries.append(Entry(draft, part, joint, together and not carries_on, carries_on))
            joint = set()
    if not entries:
        raise cannot_read(Code.MISSING_VALUE, clauses[0], "step")
    entries = repeats.for_each(overlaps.overlapped(entries, clauses, notes), notes)
    loops = repeats.repeat(entries, [clause for clause in clauses if clause not in steps], notes)
    return [entry.part for entry in entries], loops


def _part(draft: StepDraft, steps: Drafts, notes: Notes) -> Part:
    part = _group(draft, steps, notes) if draft.clause.inner else draft.step()
    part = part if draft.count.is_open else draft.count.of([part])
    return replace(part, once=True) if draft.once else part


def _group(draft: StepDraft, steps: Drafts, notes: Notes) -> Part:
    clause = draft.clause
    is_a_list = clause.has("together", "longest") and not draft.count.together
    part = shapes.in_turn(*_arranged(clause.inner, steps, notes, together=is_a_list))
    notes.use(*clause.all("together"))
    # "CI 10m (build 4m, tests 6m)" gives a total and its parts.
    for time in notes.unused(clause, "time"):
        if notes.take(time, Slot.TIME, notes.settler.seconds) != part.seconds:
            raise cannot_read(Code.UNCLEAR_STEP, time, "parts")
    return part
