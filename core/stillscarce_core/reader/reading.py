"""From typed arguments to a calculation with its assumptions, or to a refusal with its offers."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

from stillscarce_core.canonical import canonical_line
from stillscarce_core.flow import Flow
from stillscarce_core.limits import MAX_LINE_LENGTH
from stillscarce_core.reader import calculators, flows, lexicon, numbers
from stillscarce_core.reader.candidates import Assumed, Mark, Slot, Source, Unread, fault
from stillscarce_core.reader.line import Line, refuse_if_too_long, split_line, without_closing
from stillscarce_core.reader.resolve import Reading, Supposition, Table, Values, resolve
from stillscarce_core.reader.scan import Scanner
from stillscarce_core.reader.text import fold, is_han, unwrapped
from stillscarce_core.reader.typos import likely_word
from stillscarce_core.refusal import Code, Refusal
from stillscarce_core.scenario import Calculation
from stillscarce_core.streams import Streams

T = TypeVar("T", Calculation, Streams, Flow)

_ALLOWANCE = 90
# Each repair reads the line again, so a long line gets fewer.
_REPAIR_ALLOWANCE = 300
_MOST_REPAIRS = 3
_WORTH_CORRECTING = (
    *("workload", "item", "items", "unit", "token", "measure", "each", "table", "loop-noun"),
    *("once", "speed-label", "from", "baseline-label", "check-label", "budget-label"),
    *("price-label", "streams-label"),
)


class Meaning(NamedTuple):
    """What a part was taken for."""

    slot: Slot | None
    value: Any


@dataclass(frozen=True, slots=True)
class Assumption:
    """`other` is what the part could mean instead, and `other_line` the line that says so."""

    code: Assumed
    part: str
    meaning: Meaning
    detail: str = ""
    figure: Fraction = Fraction(0)
    other: Meaning | None = None
    other_line: str = ""


@dataclass(frozen=True, slots=True)
class Understood(Generic[T]):
    value: T
    line: str
    assumptions: tuple[Assumption, ...] = ()


Supposed = list[tuple[Reading, Supposition, T | None]]


@dataclass(frozen=True, slots=True)
class Reader(Generic[T]):
    """One command's arguments."""

    _parse: Callable[[Source], tuple[T, Supposed[T]]]

    def read(self, arguments: str) -> Understood[T]:
        """Read cleaned arguments, such as `split_line` gives, or raise `Refusal`."""
        typed = without_closing(arguments)
        try:
            value, supposed = self._parse(Source(typed, fold(typed)))
            line = canonical_line(value)
            if len(line) > MAX_LINE_LENGTH:
                raise Unread(fault(Code.TOO_LONG, "spelled").over(0, len(typed)))
        except Unread as unread:
            mark = _completed(unread.mark, typed)
            likely = mark.repair if mark.code is Code.UNKNOWN_WORD else ""
            part, offers = typed[mark.start : mark.end].strip(), self._offers(typed, mark, unread)
            raise Refusal(Code(mark.code), part, offers, mark.detail, likely) from None
        assumptions = (_assumption(typed, *one) for one in supposed)
        return Understood(value, line, tuple(dict.fromkeys(assumptions)))

    def _offers(self, typed: str, mark: Mark, unread: Unread) -> tuple[str, ...]:
        """Only whole readings are offered, of the line or of a repair, so none drops anything."""
        values = unread.readings
        for _ in range(min(_MOST_REPAIRS, _REPAIR_ALLOWANCE // max(1, len(typed)))):
            if values or not mark.repair:
                break
            typed = typed[: mark.start] + mark.repair + typed[mark.end :]
            try:
                values = (self._parse(Source(typed, fold(typed)))[0],)
            except Unread as again:
                values, mark = again.readings, _completed(again.mark, typed)
        lines = dict.fromkeys(map(canonical_line, values))
        return tuple(line for line in lines if len(line) <= MAX_LINE_LENGTH)


def _completed(mark: Mark, typed: str) -> Mark:
    """An unknown word's mark, over the whole word and with its likely spelling."""
    if mark.code is not Code.UNKNOWN_WORD or mark.repair:
        return mark
    word = fold(typed[mark.start : mark.end]).split()[0]
    known = (*lexicon.spellings(*_WORTH_CORRECTING), *numbers.WORDS)
    word = _whole_han_word(fold(typed), mark.start, known) or word
    return mark._replace(end=mark.start + len(word), repair=likely_word(word, known))


def _whole_han_word(text: str, start: int, known: tuple[str, ...]) -> str:
    """Chinese has no spaces, so an unknown word runs on until a known one or a numeral."""
    end = start
    while is_han(text[end : end + 1]) and text[end] not in numbers.NUMERALS:
        if end > start and text[end : end + 2] in known:
            break
        end += 1
    return text[start:end]


def _assumption(typed: str, reading: Reading, supposed: Supposition, other: T | None) -> Assumption:
    mark = supposed.mark
    slot = reading.slot_at(mark)
    part = reading.parts[slot] if slot else mark
    code, text = Assumed(mark.code), typed[part.start : part.end].strip()
    meaning = Meaning(slot, reading.values.get(slot) if slot else None)
    line = canonical_line(other) if other else ""
    assumption = Assumption(code, text, meaning, mark.detail, mark.figure)
    if not 0 < len(line) <= MAX_LINE_LENGTH:
        return assumption
    return replace(assumption, other=next(_changes(reading, supposed)), other_line=line)


def _changes(reading: Reading, supposed: Supposition) -> Iterator[Meaning]:
    """What the other reading has that this one lacks, starting with the part in question."""
    other = supposed.other or reading
    first = other.slot_at(supposed.mark)
    for slot in sorted(other.values, key=lambda slot: (slot is Slot.NAME, slot is not first)):
        if other.values[slot] != reading.values.get(slot):
            yield Meaning(slot, other.values[slot])
    yield Meaning(first, other.values.get(first) if first else None)


def _calculator(table: Table, make: Callable[[Values], T]) -> Reader[T]:
    scanner = Scanner(table.uses)

    def parse(source: Source) -> tuple[T, Supposed[T]]:
        chart = scanner.scan(source._replace(text=unwrapped(source.text)), 0, _ALLOWANCE)
        try:
            reading, supposed = resolve(chart, table)
        except Unread as unread:
            raise Unread(unread.mark, *(make(one.values) for one in unread.readings)) from None
        return make(reading.values), [
            (reading, one, make(one.other.values) if one.other else None) for one in supposed
        ]

    return Reader(parse)


SPEED = _calculator(calculators.SPEED, calculators.speed)
CHECK = _calculator(calculators.CHECK, calculators.check)
STREAMS = _calculator(calculators.STREAMS, calculators.streams)
FLOW = Reader(flows.read_flow)
_READERS: dict[object, Reader[Any]] = {
    "speed": SPEED,
    "check": CHECK,
    "streams": STREAMS,
    "flow": FLOW,
}


def understand(line: Line) -> Understood[Any]:
    """Read a /speed, /check, /streams or /flow line, or raise `Refusal`."""
    if reader := _READERS.get(lexicon.spellings("command").get(line.command)):
        return reader.read(line.arguments)
    raise Refusal(Code.UNKNOWN_COMMAND, line.command or line.arguments)


def parse(text: str) -> Calculation | Streams | Flow:
    """Read a /speed, /check, /streams or /flow line, or raise `Refusal`."""
    refuse_if_too_long(text)
    subject: Calculation | Streams | Flow = understand(split_line(text)).value
    return subject
