"""The one line that reproduces each calculation."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from stillscarce_core import spelling
from stillscarce_core.conversion import Conversion
from stillscarce_core.flow import DEFAULT_WHAT_IF, Flow, Times
from stillscarce_core.job import Fixed, Step
from stillscarce_core.limits import MAX_LINE_LENGTH
from stillscarce_core.reader.candidates import Slot, Source
from stillscarce_core.reader.flows import read_clause
from stillscarce_core.reader.names import OPENING_QUOTES, in_quotes, is_plain
from stillscarce_core.reader.text import fold
from stillscarce_core.scenario import DEFAULT_CHECK, SLIDER_HIGH, SLIDER_LOW, Calculation, Layout
from stillscarce_core.streams import Streams
from stillscarce_core.workloads import DEFAULT_BUDGET


def canonical_line(subject: Calculation | Streams | Flow | Conversion) -> str:
    if isinstance(subject, Conversion):
        return f"/ask {spelling.budget(subject.budget)} in {spelling.MEASURES[subject.unit]}"
    if isinstance(subject, Calculation):
        return " ".join(_calculation(subject))
    if isinstance(subject, Streams):
        at = f" at {spelling.number(subject.speed)}" if subject.speed != SLIDER_LOW else ""
        return f"/streams {subject.count} {spelling.budget(subject.budget)}{at}"
    return _flow(subject)


def _flow(flow: Flow) -> str:
    # Checking how each name reads back is the costly part, so the length is estimated first.
    unchecked = ", ".join(f"{step.name} {amount}" for step, amount in _amounts(flow, tight=False))
    if len(f"/flow {unchecked}") <= MAX_LINE_LENGTH:
        line = "/flow " + ", ".join(_clauses(flow, tight=False))
        if len(line) <= MAX_LINE_LENGTH:
            return line
    return "/flow " + ";".join(_clauses(flow, tight=True))


def _calculation(calculation: Calculation) -> Iterator[str]:
    scenario, layout = calculation.scenario, calculation.layout
    ends = (scenario, calculation.other_end or scenario)
    speed = _either(spelling.number(end.speed) for end in ends)
    budget = _either(spelling.budget(end.budget) for end in ends)
    is_one_check = ends[0].check == ends[1].check
    check = _either(spelling.duration(end.check, bare_seconds=is_one_check) for end in ends)
    has_speed = any(end.speed != SLIDER_HIGH for end in ends)
    has_budget = any(end.budget != DEFAULT_BUDGET for end in ends)
    if layout in (Layout.SPEED, Layout.WORKLOAD_TABLE):
        yield "/speed"
        if layout is Layout.SPEED or has_speed:
            yield speed
        if has_budget or not calculation.period:
            yield budget if layout is Layout.SPEED else "all"
        if any(end.check != DEFAULT_CHECK for end in ends):
            yield f"check {check}"
    else:
        yield f"/check {check if layout is Layout.CHECK else 'all'}"
        if has_budget:
            yield budget
        if has_speed:
            yield f"at {speed}"
    if scenario.baseline_speed != SLIDER_LOW:
        yield f"from {spelling.number(scenario.baseline_speed)}"
    if scenario.each:
        yield "each"
    if scenario.reviewers > 1:
        yield f"by {scenario.reviewers}"
    for word, seconds in (("within", calculation.within), ("for", calculation.period)):
        if seconds:
            yield f"{word} {spelling.duration(seconds, bare_seconds=False)}"
    if scenario.price:
        yield spelling.price(scenario.price)


def _either(ends: Iterable[str]) -> str:
    return " or ".join(dict.fromkeys(ends))


def _amounts(flow: Flow, *, tight: bool) -> Iterator[tuple[Step, str]]:
    speed = SLIDER_LOW if flow.speed_is_assumed else None
    for step in flow.job.steps:
        if isinstance(step, Fixed):
            amount = spelling.duration(step.seconds, bare_seconds=False)
        else:
            amount = spelling.short_number(step.tokens) + ("tok" if tight else " tokens")
            if step.speed != speed:
                amount += ("@" if tight else " at ") + spelling.number(step.speed)
            speed = step.speed
        yield step, amount + (" once" if step.once else "")


def _clauses(flow: Flow, *, tight: bool) -> Iterator[str]:
    """`tight` saves characters, so that a line typed at the length limit still fits."""
    for step, amount in _amounts(flow, tight=tight):
        yield _named(step, amount, tight=tight)
    if flow.job.loops > 1:
        yield f"{flow.job.loops}{'次' if tight else ' loops'}"
    if isinstance(flow.what_if, Times):
        yield f"{spelling.number(flow.what_if.factor)}x"
    elif not tight or flow.what_if != DEFAULT_WHAT_IF:
        yield f"to {spelling.short_number(flow.what_if.speed)}"
    if flow.price:
        yield spelling.price(flow.price)


@lru_cache(maxsize=256)
def _named(step: Step, amount: str, *, tight: bool) -> str:
    """The plainest way to put the name first that reads back as the same step."""
    name = step.name
    if not name:
        return amount
    may_touch = name.isalpha() and len(name) > 1
    if is_plain(name) and "/" not in amount and (may_touch or not tight):
        return name + " " * (not tight) + amount
    quoted = f"{in_quotes(name)} {amount}"
    if fold(name[0]) in OPENING_QUOTES:
        return quoted  # Left bare, its opening mark could pair with one in a later step.
    for clause in ([name + amount] if tight else []) + [f"{name} {amount}"]:
        read = read_clause(Source(clause, fold(clause)))
        if read and read.values.get(Slot.NAME) == name and (Slot.ONCE in read.values) == step.once:
            return clause
    return quoted
