"""The table of a /flow's clauses, and the flow that they make together."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from stillscarce_core import limits
from stillscarce_core.flow import DEFAULT_WHAT_IF, Flow, Times, ToSpeed
from stillscarce_core.job import Fixed, Job, Step, Writing
from stillscarce_core.reader import clauses, names
from stillscarce_core.reader.calculators import use, uses
from stillscarce_core.reader.candidates import (
    DOUBTFUL,
    GUESS,
    SLIGHT,
    Assumed,
    Candidate,
    Mark,
    Size,
    Slot,
    Source,
    Unread,
    assumed,
    costs,
    doubt,
    fault,
)
from stillscarce_core.reader.resolve import Parts, Reading, Supposition, Table, Values, resolve
from stillscarce_core.reader.scan import Chart, Scanner
from stillscarce_core.reader.settling import Settler
from stillscarce_core.refusal import Code
from stillscarce_core.scenario import SLIDER_LOW

_USES = {
    **uses("opener hedge hedge-after per-run colon opening closing left-out rest", None),
    **uses("input-price", None, assumed(Assumed.INPUT_PRICE)),
    **uses("writes article", None, costs(GUESS)),
    **uses("name", Slot.NAME),
    **uses("time bare-time", Slot.TIME),
    **uses("size timed product batch counted books step-tokens", Slot.BUDGET),
    **uses("bare-product", Slot.BUDGET, assumed(Assumed.ROLE, unless=(Slot.SPEED,))),
    **uses("scaled-product", Slot.BUDGET, fault(Code.UNCLEAR_STEP, "count")),
    **uses("speed labelled-speed set-speed", Slot.SPEED),
    **uses("once", Slot.ONCE),
    **uses("loops", Slot.LOOPS, costs(SLIGHT)),
    **uses("supposed", Slot.WHAT_IF),
    **uses("price labelled-price", Slot.PRICE),
    "ratio": use(Slot.RATIO),
}
# A unit alone, as in "second review", is no time here.
_SCANNER = Scanner([*_USES, *names.KINDS], ignored=["one"])
# What else a clause may hold, by what it is mainly.
_SHAPES = {
    Slot.BUDGET: {Slot.NAME, Slot.SPEED, Slot.ONCE, Slot.RATIO},
    Slot.TIME: {Slot.NAME, Slot.ONCE},
    **{
        slot: set[Slot]() for slot in (Slot.SPEED, Slot.LOOPS, Slot.WHAT_IF, Slot.PRICE, Slot.RATIO)
    },
}
_SETTINGS = (Slot.LOOPS, Slot.WHAT_IF, Slot.PRICE)
_ALLOWANCE = 330
_ALLOWANCE_OF_A_CLAUSE = 70
_MOST_CLAUSES = 2 * limits.MAX_FLOW_STEPS + len(_SETTINGS) + 4

Clause = tuple[Reading, list[Supposition]]


def _table(ratios: Mapping[str, Fraction]) -> Table:
    def settle(parts: Parts, marks: list[Mark]) -> Values:
        settler = Settler(marks, ratios)
        main = next((slot for slot in _SHAPES if slot in parts), None)
        timed = parts.get(Slot.BUDGET) if _is_timed(parts) else None
        if parts and (not main or parts.keys() - _SHAPES[main] - {main} or _has_two_speeds(parts)):
            first, *_, last = sorted([*parts.values()] * 2, key=lambda part: part.start)
            cause = (Code.UNCLEAR_STEP, "two") if main else (Code.MISSING_VALUE, "step")
            marks.append(fault(*cause, 4 * DOUBTFUL).over(first.start, last.end))
            return {}
        convert: dict[Slot, Callable[[Candidate], Any]] = {
            Slot.BUDGET: settler.budget,
            Slot.TIME: settler.seconds,
            Slot.SPEED: settler.speed,
            Slot.LOOPS: settler.count(limits.LOOPS),
            Slot.PRICE: settler.price,
            Slot.WHAT_IF: lambda part: (
                settler.factor(part)
                if isinstance(part.value, Times)
                else ToSpeed(settler.speed(part))
            ),
        }
        values = {s: convert[s](part) if s in convert else part.value for s, part in parts.items()}
        if timed:
            values[Slot.SPEED] = settler.speed(timed)
        size, speed = parts.get(Slot.BUDGET), parts.get(Slot.SPEED)
        if size and speed and size.kind == "step-tokens" and speed.start < size.start:
            settler.mark(size, doubt(Code.AMBIGUOUS, "unit"))
        if main is Slot.TIME and Slot.NAME not in parts:
            settler.mark(parts[main], fault(Code.MISSING_NAME))
        return values

    return Table(_USES, Slot.LEAD, lambda path: [], settle)


def _is_timed(parts: Parts) -> bool:
    size = parts[Slot.BUDGET].value if Slot.BUDGET in parts else None
    return isinstance(size, Size) and size.seconds is not None


def _has_two_speeds(parts: Parts) -> bool:
    return _is_timed(parts) and Slot.SPEED in parts


def read_clause(source: Source) -> Reading | None:
    """The text's reading if it is one whole clause and supposes nothing of its name."""
    try:
        if list(clauses.spans(source)) != [(0, len(source.text))]:
            return None
        reading, supposed = resolve(
            clauses.scan_clause(_SCANNER, source, 0, len(source.text), _ALLOWANCE_OF_A_CLAUSE),
            _table({}),
        )
    except Unread:
        return None
    return None if any(reading.slot_at(mark) is Slot.NAME for mark, _ in supposed) else reading


def read_flow(source: Source) -> tuple[Flow, list[tuple[Reading, Supposition, Any]]]:
    """The flow, and each thing supposed, with its clause and the flow that supposes otherwise."""
    charts: list[Chart] = []
    for start, end in clauses.spans(source):
        if len(charts) == _MOST_CLAUSES:
            raise Unread(fault(Code.TOO_MANY_STEPS).over(start, end))
        allowance = min(_ALLOWANCE - sum(chart.effort for chart in charts), _ALLOWANCE_OF_A_CLAUSE)
        charts.append(clauses.scan_clause(_SCANNER, source, start, end, allowance))
    ratios = [ratio.value for chart in charts for ratio in chart.of_kinds(frozenset({"ratio"}))]
    table = _table(dict(reversed(ratios)))
    read: list[Clause] = []
    unread: tuple[int, Unread] | None = None
    for index, chart in enumerate(charts):
        try:
            read.append(_resolve(chart, table))
        except Unread as failure:
            if not failure.readings:
                raise
            unread = unread or (index, failure)
            read.append((failure.readings[0], []))
    readings = [reading for reading, _ in read]
    if unread:
        index, first = unread
        raise Unread(first.mark, *_flows_with(readings, index, first.readings))
    flow, supposed = _assemble(readings, len(source.text))
    return flow, [
        (reading, one, next(_flows_with(readings, index, [one.other] if one.other else []), None))
        for index, (reading, own) in enumerate(read)
        for one in (*own, *supposed[index])
    ]


def _resolve(chart: Chart, table: Table) -> Clause:
    try:
        return resolve(chart, table)
    except Unread as unread:
        if unread.readings:
            raise
    # Only now is it worth asking what else the trouble could be.
    names.add_faults(chart)
    return resolve(chart, table)


def _flows_with(readings: list[Reading], index: int, others: Sequence[Reading]) -> Iterator[Flow]:
    for other in others:
        try:
            yield _assemble([*readings[:index], other, *readings[index + 1 :]], 0)[0]
        except Unread:
            continue


def _assemble(readings: Sequence[Reading], length: int) -> tuple[Flow, list[list[Supposition]]]:
    supposed: list[list[Supposition]] = [[] for _ in readings]
    settings: Values = {}
    steps: list[Values] = []
    # A speed in a clause of its own, until a writing step takes it.
    waiting: Reading | None = None
    for reading, own in zip(readings, supposed, strict=True):
        values = dict(reading.values)
        for slot in values.keys() & _SETTINGS:
            if slot in settings:
                raise _refusal(fault(Code.DUPLICATE, slot), reading)
            settings[slot] = values[slot]
        if Slot.BUDGET in values or Slot.TIME in values:
            if len(steps) == limits.MAX_FLOW_STEPS:
                raise _refusal(fault(Code.TOO_MANY_STEPS), reading)
            if waiting and Slot.BUDGET in values and Slot.SPEED not in values:
                values[Slot.SPEED], waiting = waiting.values[Slot.SPEED], None
            steps.append(values)
        elif Slot.SPEED in values:
            if waiting:
                raise _refusal(fault(Code.DUPLICATE, Slot.SPEED), reading)
            without = [step for step in steps if Slot.BUDGET in step and Slot.SPEED not in step]
            for step in without:
                step[Slot.SPEED] = values[Slot.SPEED]
            if without and without != [steps[-1]]:
                own.append(_about(reading, Slot.SPEED, Assumed.ROLE))
            waiting = None if without else reading
    writing = [step for step in steps if Slot.BUDGET in step]
    if not writing:
        raise Unread(fault(Code.NO_WRITING).over(0, length))
    job = Job(tuple(_steps(steps)), settings.get(Slot.LOOPS, 1))
    what_if = settings.get(Slot.WHAT_IF, DEFAULT_WHAT_IF)
    price, is_assumed = settings.get(Slot.PRICE), Slot.SPEED not in writing[0]
    if waiting:
        faster = Flow(job, ToSpeed(waiting.values[Slot.SPEED]), price, is_assumed)
        raise _refusal(doubt(Code.UNCLEAR_STEP), waiting, *[faster][: Slot.WHAT_IF not in settings])
    used = {
        mark.detail for reading in readings for mark in reading.marks if mark.code is Assumed.ROUGH
    }
    for reading, own in zip(readings, supposed, strict=True):
        if Slot.RATIO in reading.values:
            if (measure := reading.values[Slot.RATIO].measure) not in used:
                raise _refusal(fault(Code.WRONG_KIND, "unused"), reading)
            used.remove(measure)
        own += _suggested(reading, job.loops)
    return Flow(job, what_if, price, is_assumed), supposed


def _refusal(mark: Mark, reading: Reading, *offered: Flow) -> Unread:
    parts = reading.parts.values()
    return Unread(mark.over(min(p.start for p in parts), max(p.end for p in parts)), *offered)


def _about(reading: Reading, slot: Slot, code: Assumed) -> Supposition:
    return Supposition(assumed(code).over(reading.parts[slot].start, reading.parts[slot].end))


def _suggested(reading: Reading, loops: int) -> list[Supposition]:
    """Remarks on a name that suggests other arithmetic than its step gets."""
    values = reading.values
    applies = {
        Assumed.IN_TURN: True,
        Assumed.OUTPUT: Slot.BUDGET in values,
        Assumed.FIXED: Slot.TIME in values,
        Assumed.REPEATS: loops > 1 and Slot.ONCE not in values,
    }
    suggested = names.suggested_by(values[Slot.NAME]) if Slot.NAME in reading.parts else ()
    return [
        _about(reading, Slot.NAME, code) for code in applies if applies[code] and code in suggested
    ]


def _steps(steps: Sequence[Values]) -> Iterator[Step]:
    speed = SLIDER_LOW
    for step in steps:
        name, once = step.get(Slot.NAME, ""), Slot.ONCE in step
        speed = step.get(Slot.SPEED, speed)
        if Slot.BUDGET in step:
            yield Writing(step[Slot.BUDGET].tokens, speed, name, once)
        else:
            yield Fixed(step[Slot.TIME], name, once)
