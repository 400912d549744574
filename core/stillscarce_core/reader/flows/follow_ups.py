"""A follow-up to a flow: it corrects the job, adds or drops a step, or imagines something else."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from stillscarce_core import limits
from stillscarce_core.flow import Flow, usual_what_if
from stillscarce_core.job import USUAL_SPEED, Input, Job, Writing, Written
from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Assumed
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows import settings as setting
from stillscarce_core.reader.flows.added_steps import step_added
from stillscarce_core.reader.flows.assembling import finished
from stillscarce_core.reader.flows.changes import changes_in
from stillscarce_core.reader.flows.clauses import SUPPOSING, Clause
from stillscarce_core.reader.flows.directions import FACTORS
from stillscarce_core.reader.flows.edits import (
    announces_a_step,
    edited,
    todays_speed,
    with_an_imagined_step,
    with_speed,
)
from stillscarce_core.reader.flows.leftovers import refuse_unused
from stillscarce_core.reader.flows.loop_changes import LOOP_WORDS, says_one_loop
from stillscarce_core.reader.flows.moods import imagined_among
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.pairs import with_arrows_inside
from stillscarce_core.reader.flows.prices import place_prices
from stillscarce_core.reader.flows.remarks import without_remarks
from stillscarce_core.reader.flows.settings import WholeFlow
from stillscarce_core.reader.flows.tokens import PRICES, SIZES, SPEEDS
from stillscarce_core.reader.lexicon import any_of
from stillscarce_core.reader.rules.sizes import BOOK
from stillscarce_core.refusal import Code
from stillscarce_core.what_if import SAME_SPEED, Change, NewStep

# A step's place and whether its size changed, or the loops.
_Edit = tuple[int, bool]
_OF_THE_LOOPS = (-1, False)
_ENDS_IN_AN_IF = pattern(any_of("if-after"))


def followed_up(flow: Flow, clauses: Sequence[Clause], notes: Notes) -> Flow:
    """The flow as the clauses of a follow-up change it, or raise `Unread`."""
    if group := next((clause for clause in clauses if clause.inner), None):
        raise cannot_read(Code.UNCLEAR_STEP, group)
    is_correcting = has_an_apology = any(c.is_talk and c.has("correcting") for c in clauses)
    is_announced = announces_a_step(clauses[0])
    clauses = without_remarks(with_arrows_inside(clauses), flow.job)
    if clauses[1:] and all(token.is_("wondering") for token in clauses[-1].tokens):
        clauses = [replace(clause, is_what_if=True) for clause in clauses[:-1]]  # "…, what if?"
    settings, imagined, job = WholeFlow(), imagined_among(clauses, has_steps=True), flow.job
    imagined.update(_going_on_imagining(flow, clauses))
    is_assumed, changes = flow.speed_is_assumed, list[Change]()
    second = {
        c for c in clauses if flow.price and c.has(*PRICES) and _is_another(c, clauses, imagined)
    }
    place_prices(clauses, [], second, settings, notes)
    edits: set[_Edit] = set()
    for clause in clauses:
        setting.read_deadline(clause, settings, notes)
        before = job
        if has_an_apology or clause.has("correcting"):
            is_correcting = True
            edits.clear()  # What follows may replace what came before.
        if clause in imagined and (step := step_added(clause, job.names)):
            step.add([token for token in clause.all("per-run") if token not in step.tokens])
            job, change = with_an_imagined_step(job, step, notes)
            changes.append(change)
            continue
        try:
            if clause not in imagined and (speed := todays_speed(clause, is_correcting)):
                job, is_assumed = with_speed(job, clause, speed, notes), False
                if clause.has(*SIZES):
                    job = edited(job, clause, settings, notes, is_announced=is_announced)
            elif clause in imagined or _only_wonders(clause, job, is_correcting):
                changes += changes_in(clause, job, settings, notes)
            else:
                _refuse_a_dropped_step(clause, flow.job, job)
                job = edited(job, clause, settings, notes, is_announced=is_announced)
        except ValueError:
            raise cannot_read(Code.UNCLEAR_STEP, clause) from None
        _record(edits, before, job, clause)
        if changes and job != before:  # The what-ifs so far were made of the job as it was.
            raise cannot_read(Code.UNCLEAR_STEP, clause)
        refuse_unused(clause, notes)
        if not clause.amounts and any(book.part.value != BOOK for book in clause.all("books")):
            raise cannot_read(Code.UNCLEAR_STEP, clause)
    is_unchanged = job == flow.job and not (changes or settings.what_if or notes.notes)
    if is_unchanged and all(clause.is_talk for clause in clauses):
        raise cannot_read(Code.VAGUE, clauses[-1])
    job = _with_input_prices(job, settings, clauses, notes)
    if len(job.leaves) > limits.MAX_FLOW_STEPS or job.levels > limits.MAX_FLOW_LEVELS:
        raise cannot_read(Code.TOO_MANY_STEPS, clauses[-1])
    if not any(isinstance(step, Written) and step.seconds for step in job.leaves):
        raise cannot_read(Code.NO_WRITING, clauses[-1])
    changes = [*_kept(flow, job, changes, clauses[0]), *changes]
    is_usual = flow.what_if in (usual_what_if(flow.job), SAME_SPEED)
    if not settings.what_if and not is_usual and (not changes or flow.changes or _adds(clauses[0])):
        settings.what_if = flow.what_if
    if flow.new_prices and not settings.prices[1]:
        kept = {"output": flow.new_prices.output, "input": flow.new_prices.input}
        settings.prices[1].update({side: price for side, price in kept.items() if price})
    speeds = [step.speed for step in job.leaves if isinstance(step, Writing)]
    settings.deadline = settings.deadline or flow.deadline
    if flow.price:
        settings.prices[0].setdefault("output", flow.price)
    is_assumed &= speeds[:1] == [USUAL_SPEED]
    return finished(job, settings, changes, clauses, speed_is_assumed=is_assumed)


def _with_input_prices(
    job: Job, settings: WholeFlow, clauses: Sequence[Clause], notes: Notes
) -> Job:
    """The job with any new price for what is read. One that no step can take is stated."""
    of_input, priced = settings.prices[0].get("input"), [c for c in clauses if c.has(*PRICES)]
    for clause in priced if "cached" in settings.prices[0] else ():
        if clause.has("cached") or len(priced) == 1:
            notes.suppose(Assumed.PASSED_OVER, clause)
    if not of_input:
        return job
    if not any(isinstance(step, Input) for step in job.leaves):
        notes.suppose(Assumed.INPUT_PRICE, priced[0].all(*PRICES)[0])
    return job.with_steps(
        replace(s, price=of_input) if isinstance(s, Input) else s for s in job.leaves
    )


def _record(edits: set[_Edit], before: Job, after: Job, clause: Clause) -> None:
    """Add each step that the clause gave a size or a time. A second of either is refused."""
    pairs = zip(before.leaves, after.leaves, strict=False)
    made = {
        (place, getattr(old, "tokens", 0) != getattr(new, "tokens", 0))
        for place, (old, new) in enumerate(pairs)
        if old.seconds != new.seconds
    }
    made |= {_OF_THE_LOOPS} if before.loops != after.loops else set()
    if len(before.leaves) != len(after.leaves):
        edits.clear()  # The steps have other places now.
    elif made & edits:
        raise cannot_read(Code.DUPLICATE, clause)
    else:
        edits |= made


def _going_on_imagining(flow: Flow, clauses: Sequence[Clause]) -> Iterator[Clause]:
    """The likes of "and review 10m?" after a what-if, in the last answer or in this message."""
    goes_on = bool(flow.changes) and _adds(clauses[0])
    is_supposing = any(clause.has("would") or clause.says(_ENDS_IN_AN_IF) for clause in clauses)
    for clause in clauses:
        is_supposing &= not ("stop" in clause.joint or clause.has("correcting", "this-set-up"))
        is_of_the_job = mentions_a_step(flow, [clause]) or clause.has("loops")
        is_of_the_job |= says_one_loop(clause)
        if (is_supposing and (is_of_the_job or not clause.is_talk)) or (goes_on and is_of_the_job):
            yield clause
        goes_on = clause.has("new-speed") and not clause.is_question
        is_supposing |= clause.opens_with(*SUPPOSING) and not clause.opens_with("linking")


def _refuse_a_dropped_step(clause: Clause, first: Job, job: Job) -> None:
    """Refuse a figure for a step that the same message has removed."""
    dropped = tuple(name for name in first.names if name not in job.names)
    is_of_none = clause.amounts and dropped and not names.all_meant_by(clause, job.names)
    if is_of_none and names.all_meant_by(clause, dropped):
        raise cannot_read(Code.DUPLICATE, clause)


def mentions_a_step(flow: Flow, clauses: Sequence[Clause]) -> bool:
    return any(names.all_meant_by(clause, flow.job.names) for clause in clauses if clause.tokens)


def _is_another(clause: Clause, clauses: Sequence[Clause], imagined: set[Clause]) -> bool:
    has_speed = any(other.has(*SPEEDS, "new-speed") for other in clauses)
    return clause in imagined or "against" in clause.joint or has_speed


def _adds(clause: Clause) -> bool:
    return "list" in clause.joint or clause.has("also")


def _kept(flow: Flow, job: Job, new: Sequence[Change], first: Clause) -> list[Change]:
    """The earlier what-ifs that stay: all but those whose steps changed, or that are replaced."""
    old, steps = flow.job.leaves, job.leaves
    if len(old) != len(steps) or (new and not _adds(first)):
        return []
    changed = {change.index for change in new if isinstance(change, NewStep)}
    changed |= {n for n, step in enumerate(steps) if step != old[n]}
    if job != flow.job:
        return [c for c in flow.changes if isinstance(c, NewStep) and c.index not in changed]
    return [c for c in flow.changes if not (isinstance(c, NewStep) and c.index in changed)]


def _only_wonders(clause: Clause, job: Job, is_correcting: bool) -> bool:
    """Whether it is a multiple or an "instant", and no correction of a step."""
    is_corrected = is_correcting and (names.meant_by(clause, job.names) or clause.has(*LOOP_WORDS))
    return clause.has(*FACTORS, "no-time") and not is_corrected
