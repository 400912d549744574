"""A follow-up to a flow: it corrects the job, adds or drops a step, or imagines something else."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from stillscarce_core import limits, shapes
from stillscarce_core.flow import Flow, usual_what_if
from stillscarce_core.job import Input, Job, Writing, Written
from stillscarce_core.reader.candidates import Assumed, Slot
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows import settings as setting
from stillscarce_core.reader.flows.actors import Actor
from stillscarce_core.reader.flows.assembling import finished
from stillscarce_core.reader.flows.changes import changes_in, retimes_twice
from stillscarce_core.reader.flows.clauses import IN_TURN, Clause
from stillscarce_core.reader.flows.directions import FACTORS
from stillscarce_core.reader.flows.leftovers import refuse_unused
from stillscarce_core.reader.flows.moods import imagined_among
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.prices import place_prices
from stillscarce_core.reader.flows.settings import WholeFlow
from stillscarce_core.reader.flows.steps import draft_of
from stillscarce_core.reader.flows.targets import has_other_words
from stillscarce_core.reader.flows.tokens import PRICES, SPEEDS, Token
from stillscarce_core.reader.rules.sizes import BOOK
from stillscarce_core.refusal import Code
from stillscarce_core.what_if import SAME_SPEED, Change, NewStep


def followed_up(flow: Flow, clauses: Sequence[Clause], notes: Notes) -> Flow:
    """The flow as the clauses of a follow-up change it, or raise `Unread`."""
    if group := next((clause for clause in clauses if clause.inner), None):
        raise cannot_read(Code.UNCLEAR_STEP, group)
    settings, imagined, job = WholeFlow(), imagined_among(clauses, has_steps=True), flow.job
    imagined.update(_going_on_imagining(flow, clauses))
    is_assumed, changes = flow.speed_is_assumed, list[Change]()
    second = {
        c for c in clauses if flow.price and c.has(*PRICES) and _is_another(c, clauses, imagined)
    }
    place_prices(clauses, [], second, settings, notes)
    edits: set[tuple[int, bool]] = set()
    for clause in clauses:
        setting.read_deadline(clause, settings, notes)
        before = job
        if clause.has("correcting"):
            edits.clear()  # What follows may replace what came before.
        try:
            if clause not in imagined and (speed := _todays_speed(clause)):
                job, is_assumed = _at_speed(job, speed, notes), False
            elif clause in imagined or _only_wonders(clause, job):
                changes += changes_in(clause, job, settings, notes)
            else:
                job = _edited(job, clause, settings, notes, is_announced=_announces(clauses[0]))
        except ValueError:
            raise cannot_read(Code.UNCLEAR_STEP, clause) from None
        _record(edits, before, job, clause)
        if changes and job != before:  # The what-ifs so far were made of the job as it was.
            raise cannot_read(Code.UNCLEAR_STEP, clause)
        refuse_unused(clause, notes)
        if not clause.amounts and any(book.part.value != BOOK for book in clause.all("books")):
            raise cannot_read(Code.UNCLEAR_STEP, clause)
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
    has_tokens = any(isinstance(step, Writing) for step in job.leaves)
    settings.deadline = settings.deadline or flow.deadline
    if flow.price:
        settings.prices[0].setdefault("output", flow.price)
    return finished(job, settings, changes, clauses, speed_is_assumed=is_assumed and has_tokens)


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


def _record(edits: set[tuple[int, bool]], before: Job, after: Job, clause: Clause) -> None:
    """Add each step that the clause gave a size or a time. A second of either is refused."""
    pairs = zip(before.leaves, after.leaves, strict=False)
    made = {
        (place, getattr(old, "tokens", 0) != getattr(new, "tokens", 0))
        for place, (old, new) in enumerate(pairs)
        if old.seconds != new.seconds
    }
    if len(before.leaves) != len(after.leaves):
        edits.clear()  # The steps have other places now.
    elif made & edits:
        raise cannot_read(Code.DUPLICATE, clause)
    else:
        edits |= made


def _going_on_imagining(flow: Flow, clauses: Sequence[Clause]) -> Iterator[Clause]:
    """The likes of "and review 10m?" after a what-if, in the last answer or the last clause."""
    goes_on = bool(flow.changes) and _adds(clauses[0])
    for clause in clauses:
        if goes_on and mentions_a_step(flow, [clause]):
            yield clause
        goes_on = clause.has("new-speed") and not clause.is_question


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


def _todays_speed(clause: Clause) -> Token | None:
    """The speed in "actually I get 50 tok/s", where it needs no unit."""
    is_a_pace = clause.has("doing", "speed-label")
    bare = ("number", "scaled") if is_a_pace and not has_other_words(clause) else ()
    is_today = clause.has("this-set-up", "correcting") or (bare and clause.has("human"))
    is_alone = sum(token.is_quantity for token in clause.tokens) == 1
    is_today = is_today or (is_alone and clause.has("set-speed", "owner"))
    return clause.first(*SPEEDS, *bare) if is_today else None


def _at_speed(job: Job, token: Token, notes: Notes) -> Job:
    speed = notes.take(token, Slot.SPEED, notes.settler.speed)
    return job.with_steps(
        replace(s, speed=speed) if isinstance(s, Written) else s for s in job.leaves
    )


def _only_wonders(clause: Clause, job: Job) -> bool:
    """Whether it is a multiple or an "instant", and no correction of a step."""
    is_corrected = clause.has("correcting") and names.meant_by(clause, job.names)
    return clause.has(*FACTORS, "no-time") and not is_corrected


def _announces(clause: Clause) -> bool:
    """Whether it says only that a step is to be added: "add another step, docs 4k tokens"."""
    return clause.is_talk and clause.has("adding")


def _edited(
    job: Job, clause: Clause, settings: WholeFlow, notes: Notes, *, is_announced: bool
) -> Job:
    if is_announced and _announces(clause):
        return job
    meant = names.meant_by(clause, job.names)
    if clause.is_talk and clause.has("removing") and len(meant) == 1:
        return shapes.without(job, meant[0])
    is_added = is_announced or clause.has("adding", "also")
    is_next = is_added or bool(clause.joint & (IN_TURN | {"list", "plus", "while"}))
    is_another = bool(clause.joint & IN_TURN) or has_other_words(clause)
    is_new = is_next and is_another and not clause.is_question
    if clause.amounts and not meant and is_new:
        return _with_a_step(job, clause, notes)
    changes = [*changes_in(clause, job, settings, notes, is_imagined=False)]
    if retimes_twice(changes):
        raise cannot_read(Code.UNCLEAR_STEP, clause, "two")
    for change in changes:
        job = change.apply(job)
    return shapes.whole(job.steps, job.loops)


def _with_a_step(job: Job, clause: Clause, notes: Notes) -> Job:
    clause = replace(clause, tokens=[t for t in clause.tokens if not t.is_("adding", "also")])
    (draft,) = draft_of(clause, notes)
    speeds = [step.speed for step in job.leaves if isinstance(step, Written)]
    if draft.actor is Actor.WRITING:
        draft.speed = draft.speed or speeds[-1]
    if draft.actor is Actor.FIXED and not draft.name:
        raise cannot_read(Code.MISSING_NAME, clause)
    if job.loops > 1 and not draft.once:
        draft.once = notes.either(Assumed.REPEATS, clause, "once", "every-loop") == "once"
    part = replace(shapes.in_turn([draft.step()], int(draft.count.times)), once=draft.once)
    if "while" in clause.joint or clause.has("together"):
        part = shapes.side_by_side([job.steps[-1], replace(part, once=False)])
        return shapes.whole([*job.steps[:-1], part], job.loops)
    return shapes.whole([*job.steps, part], job.loops)
