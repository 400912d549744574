"""What the reader hands back: a calculation with its assumptions, or a refusal with its offers."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

from stillscarce_core.canonical import canonical_line
from stillscarce_core.limits import MAX_LINE_LENGTH
from stillscarce_core.reader import lexicon, numbers
from stillscarce_core.reader.candidates import Assumed, Mark, Slot, Unread, fault
from stillscarce_core.reader.resolve import Reading, Supposition
from stillscarce_core.reader.text import excerpt, fold, is_han
from stillscarce_core.reader.typos import likely_word
from stillscarce_core.refusal import Code, Refusal

T = TypeVar("T")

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
    """Something that the reader supposed about a part of the line, for the answer to state.

    `other` is what the part could mean instead, and `other_line` the line that says so.
    """

    code: Assumed
    part: str
    meaning: Meaning
    detail: str = ""
    figure: Fraction = Fraction(0)
    other: Meaning | None = None
    other_line: str = ""


@dataclass(frozen=True, slots=True)
class Understood(Generic[T]):
    """A line that was read: its value, its canonical line and what was assumed."""

    value: T
    line: str
    assumptions: tuple[Assumption, ...] = ()


def understood(typed: str, value: Any, assumptions: Iterable[Assumption]) -> Understood[Any]:
    """The result of reading `typed`. Raises `Unread` if its canonical line is too long."""
    line = canonical_line(value)
    if len(line) > MAX_LINE_LENGTH:
        raise Unread(fault(Code.TOO_LONG, "spelled").over(0, len(typed)))
    return Understood(value, line, tuple(_merged(list(dict.fromkeys(assumptions)))))


def _merged(assumptions: Sequence[Assumption]) -> Iterator[Assumption]:
    """The assumptions, with all that was passed over as the last one."""
    idle = [one for one in assumptions if one.code is Assumed.PASSED_OVER]
    yield from (one for one in assumptions if one not in idle)
    if idle:
        yield replace(idle[0], part=" … ".join(one.part for one in idle))


def stated(typed: str, supposed: Sequence[tuple[Reading, Supposition, Any]]) -> list[Assumption]:
    """Turn what the readings supposed into the assumptions that an answer states."""
    return [_assumption(typed, *one) for one in supposed]


def refusal(typed: str, unread: Unread, reread: Callable[[str], Any] | None = None) -> Refusal:
    """The `Refusal` for unread text, with lines to suggest. `reread` tries out repairs.

    Only whole readings are offered, of the line or of a repair, so none drops anything.
    """
    first = mark = _completed(unread.mark, typed)
    part, values = typed[mark.start : mark.end].strip(), unread.readings
    so_far = tuple(dict.fromkeys(found.typed for found in unread.understood))
    for _ in range(min(_MOST_REPAIRS, _REPAIR_ALLOWANCE // max(1, len(typed)))):
        if values or not mark.repair or not reread:
            break
        typed = typed[: mark.start] + mark.repair + typed[mark.end :]
        try:
            values = (reread(typed),)
        except Unread as again:
            values, mark = again.readings, _completed(again.mark, typed)
    lines = tuple(
        line for line in dict.fromkeys(map(canonical_line, values)) if len(line) <= MAX_LINE_LENGTH
    )
    likely = first.repair if first.code is Code.UNKNOWN_WORD else ""
    refused = Refusal(Code(first.code), part, lines, first.detail, likely)
    refused.understood = so_far
    refused.so_far = canonical_line(unread.so_far) if unread.so_far else ""
    return refused


def _completed(mark: Mark, typed: str) -> Mark:
    """An unknown word's mark, over the whole word and with its likely spelling."""
    if mark.code is not Code.UNKNOWN_WORD or mark.repair or mark.detail:
        return mark
    if typed[mark.start : mark.end].isspace():  # A thin space, between digits that it cannot group.
        return mark._replace(code=Code.BAD_NUMBER, start=mark.start - 1, end=mark.end + 3)
    word = fold(typed[mark.start : mark.end]).split()[0]
    known = lexicon.spellings(*_WORTH_CORRECTING) | dict.fromkeys(numbers.WORDS)
    word = _whole_han_word(fold(typed), mark.start, known) or word
    return mark._replace(end=mark.start + len(word), repair=likely_word(word, known))


def _whole_han_word(text: str, start: int, known: Container[str]) -> str:
    """The unknown Chinese word at `start`. With no spaces, a known word or a numeral ends it."""
    end = start
    while is_han(text[end : end + 1]) and text[end] not in numbers.NUMERALS:
        if end > start and text[end : end + 2] in known:
            break
        end += 1
    return text[start:end]


def _assumption(typed: str, reading: Reading, supposed: Supposition, other: Any) -> Assumption:
    mark = supposed.mark
    slot = reading.slot_at(mark)
    part = reading.parts[slot] if slot else mark
    code, text = Assumed(mark.code), excerpt(typed, part.start, part.end)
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
