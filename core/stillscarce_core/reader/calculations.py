"""From the parts of a /speed, /check or /streams to its values, and on to the calculation."""

from dataclasses import fields, replace
from typing import Any

from stillscarce_core import limits
from stillscarce_core.measures import TOKENS_IN
from stillscarce_core.reader.candidates import (
    GUESS,
    UNUSABLE,
    Assumed,
    Candidate,
    Mark,
    Rate,
    Slot,
    Time,
    assumed,
    doubt,
    fault,
)
from stillscarce_core.reader.drafts import join_the_count
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.resolve import Parts, Values
from stillscarce_core.reader.settling import Settler
from stillscarce_core.refusal import Code
from stillscarce_core.scenario import (
    DEFAULT_CHECK,
    SLIDER_HIGH,
    SLIDER_LOW,
    Calculation,
    Layout,
    Scenario,
)
from stillscarce_core.streams import Streams
from stillscarce_core.what_if import Times
from stillscarce_core.workloads import DEFAULT_BUDGET, WORKLOADS, Budget

_FIELDS = {
    Slot.BUDGET: "budget",
    Slot.SPEED: "speed",
    Slot.CHECK: "check",
    Slot.BASELINE: "baseline_speed",
    Slot.EACH: "each",
    Slot.PRICE: "price",
    Slot.REVIEWERS: "reviewers",
    Slot.STREAMS: "count",
}
_MAY_RANGE = ("check", "speed", "budget")


def settle(lead: Slot, parts: Parts, marks: list[Mark], earlier: Values) -> Values:
    """The final value of each slot. What is supposed or unusable is added to `marks`.

    `lead` says which command it is. `earlier` holds the values that the parts change.
    """
    if not parts:
        return dict(earlier)
    ratio, speed = parts.get(Slot.RATIO), parts.get(Slot.SPEED)
    has_no_check = lead is Slot.CHECK and Slot.CHECK not in parts and not earlier
    if has_no_check and speed and speed.kind == "speed" and _is_human(speed.value):
        parts[Slot.CHECK] = parts.pop(Slot.SPEED)  # "/check 250 wpm"
    settler = Settler(marks, dict([ratio.value]) if ratio else {})
    values = dict(earlier)
    join_the_count(parts, settler)
    # In this order, as a check can depend on the budget, and a speed on the baseline.
    for slot in sorted(parts, key=lambda slot: slot not in (Slot.BUDGET, Slot.BASELINE)):
        part = parts[slot]
        match slot:
            case Slot.SPEED if isinstance(part.value, Times):
                today = values.get(Slot.SPEED) or values.get(Slot.BASELINE, SLIDER_LOW)
                values[slot] = settler.within(part, part.value.factor * today, limits.SPEED)
            case Slot.SPEED | Slot.BASELINE:
                values[slot] = settler.speed(part)
            case Slot.CHECK:
                values[slot] = settler.check(part, values.get(Slot.BUDGET, DEFAULT_BUDGET))
            case Slot.WITHIN | Slot.PERIOD:
                values[slot] = settler.within(part, settler.seconds(part), limits.PERIOD)
            case Slot.BUDGET:
                values[slot] = settler.budget(part)
            case Slot.DRAFTS:
                values[slot] = part.value.drafts
            case Slot.PRICE:
                values[slot] = settler.price(part)
            case Slot.STREAMS | Slot.REVIEWERS:
                allowed = limits.STREAMS if slot is Slot.STREAMS else limits.REVIEWERS
                values[slot] = settler.count(allowed)(part)
            case _:
                values[slot] = part.value or True
    if ratio and ratio.value.measure not in settler.measures_used:
        settler.mark(ratio, fault(Code.WRONG_KIND, "unused"))
    _settle_each(lead, parts, values, settler)
    if Slot.PRICE in values:
        _keep_the_prices_unit(parts.get(Slot.PRICE), values, marks)
    _mark_clashes(lead, parts, values, settler)
    check = parts.get(Slot.CHECK)
    if check and check.kind == "loose-time" and {Slot.SPEED, Slot.BUDGET} <= parts.keys():
        # A tool that prints a speed and a count prints the time that the writing took too.
        writing = values[Slot.BUDGET].tokens / values[Slot.SPEED]
        if abs(values[Slot.CHECK] - writing) <= writing / 20:
            settler.mark(check, assumed(Assumed.ROLE))
    return values


def _keep_the_prices_unit(part: Candidate | None, values: Values, marks: list[Mark]) -> None:
    """Leave a price by the word as one where the text is in words, as then nothing is rough."""
    price, measure = values[Slot.PRICE], values.get(Slot.BUDGET, DEFAULT_BUDGET).measure
    unit = part.value.measure if part else price.unit
    is_kept = bool(measure and measure.unit == unit and not measure.has_own_ratio)
    values[Slot.PRICE] = replace(price, unit=unit if is_kept else "")
    if part and is_kept:
        marks[:] = [m for m in marks if not (m.code is Assumed.ROUGH and m.overlaps(part))]


def _is_human(speed: object) -> bool:
    """Whether a rate sounds like a person's: in words, pages or things, not tokens."""
    return isinstance(speed, Rate) and bool(speed.measure or not speed.is_of_tokens)


def _settle_each(lead: Slot, parts: Parts, values: Values, settler: Settler) -> None:
    """Decide whether each draft is checked, and mark a budget that lacks the drafts it needs."""
    given, check = parts.get(Slot.BUDGET), parts.get(Slot.CHECK)
    budget: Budget = values.get(Slot.BUDGET, DEFAULT_BUDGET)
    is_each = bool(given and getattr(given.value, "checked_each", False))
    timed = check.value.each_of if check and isinstance(check.value, Time) else ""
    workload = timed or values.get(Slot.EACH)
    if isinstance(workload, str) and workload:  # "Per story" names what is checked.
        is_each = True
        if not given and workload != DEFAULT_BUDGET.workload:
            budget = values[Slot.BUDGET] = WORKLOADS[workload]
    if check and isinstance(check.value, Rate):
        is_each |= budget.drafts is not None or not (
            check.value.measure or check.value.is_of_tokens
        )
    is_each |= Slot.PERIOD in values and lead is Slot.CHECK
    if values.get(Slot.REVIEWERS, 1) > 1 and Slot.REVIEWERS in parts and not is_each:
        _mark_whose_time_it_is(parts, values, settler)
        is_each = True
    if is_each and lead is not Slot.STREAMS:
        values[Slot.EACH] = True
    if budget.drafts is None and (lead is Slot.STREAMS or Slot.EACH in values):
        needs_drafts = (fault if budget.measure else doubt)(Code.NEEDS_DRAFTS, cost=GUESS)
        settler.mark(given or next(iter(parts.values())), needs_drafts)
        drafts = next(n for n in (40, 10, 1) if budget.tokens % n == 0)
        values[Slot.BUDGET] = replace(budget, drafts=drafts)


def _mark_whose_time_it_is(parts: Parts, values: Values, settler: Settler) -> None:
    """Reviewers share out drafts. Mark a check that may not be, or is not, for each draft."""
    people, check, each = parts[Slot.REVIEWERS], parts.get(Slot.CHECK), parts.get(Slot.EACH)
    # In "3 reviewers, 10 min each", each may be a reviewer.
    may_be_theirs = check and people.start < check.start and Slot.BUDGET not in parts
    may_be_theirs = may_be_theirs and each and each.text in spellings("each-person")
    if check and getattr(check.value, "form", "") == "once" and not each:
        settler.mark(people, fault(Code.WRONG_KIND, "once", UNUSABLE))
    elif may_be_theirs or Slot.EACH not in values:
        settler.mark(check or people, assumed(Assumed.EACH))


def _mark_clashes(lead: Slot, parts: Parts, values: Values, settler: Settler) -> None:
    """Mark parts that cannot go together, and a period whose answer would be out of range."""
    if Slot.TABLE in parts and Slot.BUDGET in parts and (lead is Slot.SPEED or Slot.CHECK in parts):
        settler.mark(parts[Slot.BUDGET], fault(Code.DUPLICATE, Slot.BUDGET, 0))
    asked = [parts[slot] for slot in (Slot.TABLE, Slot.WITHIN, Slot.PERIOD) if slot in parts]
    if len(asked) > 1:
        settler.mark(asked[-1], fault(Code.WRONG_KIND, "unused", UNUSABLE))
    if period := values.get(Slot.PERIOD):
        part = parts.get(Slot.PERIOD) or next(iter(parts.values()))
        if lead is Slot.SPEED:
            settler.within(part, period * values.get(Slot.SPEED, SLIDER_HIGH) // 1, limits.TOKENS)
        else:
            settler.within(part, values.get(Slot.CHECK, DEFAULT_CHECK), limits.PERIOD)


def make(lead: Slot, values: Values) -> Calculation | Streams:
    """Build the calculation from settled values. `lead` says which command it is."""
    given: dict[str, Any] = {_FIELDS[s]: value for s, value in values.items() if s in _FIELDS}
    if lead is Slot.STREAMS:
        return Streams(**given)
    layout = Layout.SPEED if lead is Slot.SPEED else Layout.CHECK
    if Slot.TABLE in values or not values:
        of_workloads = lead is Slot.SPEED or Slot.CHECK in values
        layout = Layout.WORKLOAD_TABLE if of_workloads else Layout.CHECK_TABLE
    if layout is Layout.WORKLOAD_TABLE:
        given.pop("budget", None)  # "Per story" names one of the table's own rows.
    return Calculation(layout, Scenario(**given), values.get(Slot.WITHIN), values.get(Slot.PERIOD))


def values_of(subject: Calculation | Streams) -> tuple[Slot, Values]:
    """A calculation's lead slot and values, for a follow-up to change: the reverse of `make`."""
    source = subject if isinstance(subject, Streams) else subject.scenario
    values = {slot: getattr(source, name, None) for slot, name in _FIELDS.items()}
    if isinstance(subject, Streams):
        return Slot.STREAMS, {slot: value for slot, value in values.items() if value is not None}
    values |= {Slot.WITHIN: subject.within, Slot.PERIOD: subject.period}
    lead = Slot.SPEED if subject.layout in (Layout.SPEED, Layout.WORKLOAD_TABLE) else Slot.CHECK
    return lead, {
        s: value for s, value in values.items() if value is not None and value is not False
    }


def as_range(ends: list[Any]) -> Calculation | None:
    """Both ends as one calculation, if they differ in one thing that can range."""
    if len(ends) != 2 or not all(isinstance(end, Calculation) for end in ends):
        return None
    low, high = sorted(
        (end.scenario for end in ends), key=lambda s: (s.check, s.speed, s.budget.tokens)
    )
    differing = [f.name for f in fields(low) if getattr(low, f.name) != getattr(high, f.name)]
    is_single = all(len(end.rows) == 1 and not (end.within or end.period) for end in ends)
    if not is_single or len(differing) != 1 or differing[0] not in _MAY_RANGE:
        return None
    if differing == ["budget"] and not _are_alike(low.budget, high.budget):
        return None
    return Calculation(ends[0].layout, low, other_end=high)


def _are_alike(low: Budget, high: Budget) -> bool:
    """Whether one line can spell a range between the two budgets.

    It cannot go from a total to drafts, or give each end its own ratio.
    """
    measures = filter(None, (low.measure, high.measure))
    is_usual = all(measure.tokens_each == TOKENS_IN.get(measure.unit) for measure in measures)
    return is_usual and bool(low.drafts) == bool(high.drafts)
