"""One attempt: from a flow's clauses to the flow, with nothing left over."""

from collections.abc import Sequence

from stillscarce_core import limits, shapes
from stillscarce_core.flow import Flow, Prices, usual_what_if
from stillscarce_core.job import USUAL_SPEED, Fixed, Input, Job, ModelTime, Written
from stillscarce_core.reader.candidates import Assumed, Slot
from stillscarce_core.reader.flows import settings as setting
from stillscarce_core.reader.flows.actors import Actor
from stillscarce_core.reader.flows.asides import set_aside_a_sample
from stillscarce_core.reader.flows.changes import changes_in, retimes_twice
from stillscarce_core.reader.flows.clauses import Clause
from stillscarce_core.reader.flows.directions import FACTORS
from stillscarce_core.reader.flows.leftovers import is_instant, refuse_what_is_left
from stillscarce_core.reader.flows.moods import is_of_another_model
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.outline import Outline
from stillscarce_core.reader.flows.prices import place_prices
from stillscarce_core.reader.flows.settings import WholeFlow
from stillscarce_core.reader.flows.steps import StepDraft, drafts_of
from stillscarce_core.reader.flows.tokens import MODEL, PRICES, REPEATS, WRITES
from stillscarce_core.reader.flows.tree import job_of
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.refusal import Code
from stillscarce_core.what_if import SAME_SPEED, Change, Instant, ToSpeed

_PACE = ("faster", "slower", "longer", "could", "would")


def flow_of(outline: Outline, notes: Notes) -> Flow:
    """Build the flow from its outline and its figures, or raise `Unread`."""
    clauses, every, imagined, whole, actual, steps = outline
    everything, settings = (every[0].span[0], every[-1].span[1]), WholeFlow()
    for clause in every:
        setting.read_deadline(clause, settings, notes)
    drafts = drafts_of(steps, every, notes)
    if not any(draft.actor is Actor.WRITING for draft in drafts):
        refuse_what_is_left(every, drafts, imagined, notes, is_early=True)
        raise cannot_read(Code.NO_WRITING, everything)
    setting.use_restated_speeds(actual, drafts, notes)
    second = setting.second_set_up(actual, drafts, notes)
    is_assumed = setting.place_speeds(actual, drafts, second, settings, notes)
    place_prices(every, drafts, second, settings, notes)
    set_aside_a_sample(drafts, notes)
    if not (outermost := [clause for clause in clauses if clause not in imagined]):
        raise cannot_read(Code.NO_WRITING, everything)
    job = job_of(outermost, drafts, notes)
    job = _with_the_rest(job, whole, notes) if whole else job
    if job.levels > limits.MAX_FLOW_LEVELS:
        raise cannot_read(Code.TOO_DEEP, next((c for c in every if c.inner), every[-1]))
    if any(max(group.loops, group.copies) > limits.LOOPS.high for group in job.groups()):
        raise cannot_read(Code.OUT_OF_RANGE, everything, "loops")
    if not any(isinstance(step, Written) and step.seconds for step in job.leaves):
        raise cannot_read(Code.NO_WRITING, everything)
    changes: list[Change] = []
    for clause in every:
        factors = ("factor",) if clause.amounts else FACTORS
        if clause not in imagined and _is_a_share(clause):
            raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")
        if clause in imagined or notes.unused(clause, "new-speed", *factors) or is_instant(clause):
            changes += changes_in(clause, job, settings, notes, _compared_with(clause, drafts))
    refuse_what_is_left(every, drafts, imagined, notes)
    _remark_on(drafts, settings, every, notes)
    return finished(job, settings, changes, every, speed_is_assumed=is_assumed)


def _compared_with(clause: Clause, drafts: Sequence[StepDraft]) -> list[int]:
    """The step that a second time is for: "CI 10m vs 2m", "a newer model takes 1 minute"."""
    if not clause.amounts:
        return []
    steps = [draft for draft in drafts if draft.actor not in (None, Actor.NONE)]
    earlier = [n for n, draft in enumerate(steps) if draft.clause.span[0] <= clause.span[0]]
    if is_of_another_model(clause):
        return [n for n in earlier if steps[n].actor is Actor.WRITING][-1:]
    is_beside = "against" in clause.joint and clause.is_nameless
    return earlier[-1:] if is_beside else []


def _is_a_share(clause: Clause) -> bool:
    """Whether its multiple is of another amount, as in "half of them thinking", and no speed."""
    of_that = [t for t in clause.all("factor") if t.text.endswith(tuple(spellings("these")))]
    if clause.amounts or not (multiples := clause.all("multiplier", "multiple") + of_that):
        return False
    beside = clause.around(multiples)
    is_of_another = any(t.is_("of") or (t.is_("longer") and clause.after(t)) for t in beside)
    # "Review double the CI time" is a step of its own, where "double the CI" is a what-if.
    is_inside = len(beside) > 1 - len(of_that) and not multiples[0].is_("multiple")
    is_of_another |= is_inside and not clause.has(*_PACE)
    is_of_another |= any(word in t.text for t in clause.tokens for word in spellings("than"))
    is_of_another |= clause.has("asks:cost") or (
        clause.has("amount-written") and clause.has("word")
    )
    is_of_the_text = clause.has("it") and any(
        verb.start < multiples[0].start for verb in clause.all(*WRITES)
    )
    return is_of_another and (is_of_the_text or not clause.has("speed-label", *MODEL))


def _with_the_rest(job: Job, whole: Clause, notes: Notes) -> Job:
    """The job, with a fixed step for any of the whole time that its steps leave over."""
    rest = notes.take(whole.amounts[0], Slot.TIME, notes.settler.seconds) - job.total_seconds
    rest *= abs(rest) > job.total_seconds / 1000  # Tools round what they print.
    if rest < 0:
        raise cannot_read(Code.UNCLEAR_STEP, whole, "total")
    if rest:
        notes.suppose(Assumed.REST, whole, Slot.TIME, rest)
    return shapes.whole([*job.steps, Fixed(rest, once=job.loops > 1)], job.loops) if rest else job


def _remark_on(
    drafts: Sequence[StepDraft], settings: WholeFlow, clauses: Sequence[Clause], notes: Notes
) -> None:
    """Note the assumptions that remain: missing speeds and prices, and steps taken in turn."""
    is_priced = any(settings.prices) or any(draft.price for draft in drafts)
    for draft in drafts:
        clause = draft.clause
        if draft.actor is Actor.READING and not draft.speed:
            notes.suppose(Assumed.INPUT, clause)
        is_only_a_time = draft.actor is Actor.WRITING and not (draft.tokens or draft.speed)
        if is_only_a_time and isinstance(settings.what_if, ToSpeed):
            notes.suppose(Assumed.SPEED, clause, Slot.SPEED, USUAL_SPEED)
        if is_priced and _lacks_a_price(draft, settings):
            notes.suppose(Assumed.UNPRICED, clause)
        ends = (*clause.tokens[:1], *clause.tokens[-1:]) if "none" in clause.joint else ()
        is_unparted = ends and not any(t in ends for t in clause.amounts)
        is_so_often = clause.has("period-first") and clause.has("time")  # "Each day, 8 hours"
        is_unsure = draft.actor is Actor.FIXED and (clause.has("chance", "removing") or is_so_often)
        if is_unsure or (is_unparted and clause.tokens[0].text.isascii()):
            notes.suppose(Assumed.IN_TURN, clause, Slot.SHAPE, "in-turn")
        if draft.count.times == 1 and _is_done_several_times(clause):
            notes.suppose(Assumed.TOTAL, clause, Slot.SHAPE, "total")
    if not any(clause.has(*REPEATS) for clause in clauses):
        for clause in (clause for clause in clauses if clause.has("open-count")):
            notes.suppose(Assumed.REPEATS, clause, Slot.SHAPE, "once")
    if "input" in settings.prices[0] and all(d.actor is not Actor.READING for d in drafts):
        priced = next(t for c in clauses for t in c.all(*PRICES))
        notes.suppose(Assumed.INPUT_PRICE, priced)


def _lacks_a_price(draft: StepDraft, settings: WholeFlow) -> bool:
    if draft.actor is Actor.WRITING:
        return not ("output" in settings.prices[0] and (draft.tokens or draft.speed))
    return draft.actor is Actor.READING and not draft.price


def _is_done_several_times(clause: Clause) -> bool:
    """Whether it gives a count with no figure, as in "a few rounds of tests 5m"."""
    return clause.has("loop-noun") and any(
        t.text in spellings("loose-count") for t in clause.tokens
    )


def finished(
    job: Job,
    settings: WholeFlow,
    changes: Sequence[Change],
    clauses: Sequence[Clause],
    *,
    speed_is_assumed: bool,
) -> Flow:
    """The job as a flow, with what the clauses imagine and set."""
    first, second = settings.prices
    where = (clauses[0].span[0], clauses[-1].span[1])
    if retimes_twice(changes):
        raise cannot_read(Code.DUPLICATE, clauses[-1], Slot.WHAT_IF)
    price = first.get("output")
    if second and not price:
        raise cannot_read(Code.MISSING_VALUE, where, "first-price")
    if second and any(isinstance(s, ModelTime) and not s.speed for s in job.leaves):
        raise cannot_read(Code.MISSING_VALUE, where, "first-speed")
    new_prices = (
        Prices(second.get("output", price), second.get("input")) if second and price else None
    )
    is_changed = bool(changes or second)
    what_if = settings.what_if or (SAME_SPEED if is_changed else usual_what_if(job))
    if not settings.deadline and any(map(_asks_what_is_needed, clauses)):
        raise cannot_read(Code.MISSING_VALUE, where, "deadline")
    try:
        flow = Flow(
            job, what_if, price, speed_is_assumed, tuple(changes), settings.deadline, new_prices
        )
        untimed = Written if isinstance(what_if, Instant) else ()
        if not any(s.seconds for s in flow.changed_job.leaves if not isinstance(s, untimed)):
            raise cannot_read(Code.OUT_OF_RANGE, where, "endless")
    except ValueError:
        of_input = [step.price for step in job.leaves if isinstance(step, Input)]
        prices = filter(None, (*first.values(), *second.values(), *of_input))
        is_mixed = len({one.currency for one in prices}) > 1
        raise cannot_read(Code.UNCLEAR_STEP, where, "currency" * is_mixed) from None
    return flow


def _asks_what_is_needed(clause: Clause) -> bool:
    asked = clause.first("asks:speed")
    is_needed = asked and any(word in asked.text for word in spellings("needs"))
    return clause.has("hurry") or bool(asked and (is_needed or clause.has("needs", "wanting")))
