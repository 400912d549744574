"""What a reader hands back: a value, or a fault with ways to mend it."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from stillscarce_core import spelling
from stillscarce_core.limits import MAX_DENOMINATOR, Range
from stillscarce_core.refusal import Code


class NoteKind(StrEnum):
    """A reading that follows the rules but could surprise, so the reply points it out."""

    CALENDAR = "calendar"
    BUDGET = "budget"
    SECONDS = "seconds"
    # A step whose name suggests something that a flow does not model.
    OUTPUT = "output"
    IN_TURN = "in-turn"
    REPEATS = "repeats"


@dataclass(frozen=True, slots=True)
class Note:
    kind: NoteKind
    part: str
    value: Fraction = Fraction(0)


class Amount(NamedTuple):
    """A quantity and where it stands. `marked` is whether it carried a unit."""

    value: Fraction
    start: int
    end: int
    marked: bool = False
    note: NoteKind | None = None

    def notes(self, text: str) -> tuple[Note, ...]:
        return (Note(self.note, text[self.start : self.end], self.value),) if self.note else ()


# In a replacement, this stands for the text being replaced, as it was typed.
SAME_TEXT = "\0"


class Edit(NamedTuple):
    start: int
    end: int
    replacement: str = ""

    def applied_to(self, text: str) -> str:
        replacement = self.replacement.replace(SAME_TEXT, text[self.start : self.end].strip())
        return text[: self.start] + replacement + text[self.end :]


class Fault(Exception):
    """Something wrong between two positions. Each edit is one guess at what was meant."""

    def __init__(
        self, code: Code, start: int, end: int, *edits: Edit, detail: str = "", likely: str = ""
    ) -> None:
        super().__init__(code, start, end)
        self.code = code
        self.start = start
        self.end = end
        self.edits = edits
        self.detail = detail
        self.likely = likely


def ambiguous_number(start: int, end: int, *readings: Fraction) -> Fault:
    edits = (Edit(start, end, spelling.number(reading)) for reading in readings)
    return Fault(Code.AMBIGUOUS, start, end, *edits, detail="number")


def within(amount: Amount, allowed: Range, unit: str = "") -> Fraction:
    """The amount's value, if the range admits it. `unit` follows any value offered instead."""
    value, start, end = amount.value, amount.start, amount.end
    if value not in allowed:
        code, nearest = Code.OUT_OF_RANGE, min(max(value, allowed.low), allowed.high)
    elif allowed.whole and value.denominator > 1:
        code, nearest = Code.NOT_WHOLE, Fraction(round(value))
    elif value.denominator > MAX_DENOMINATOR:
        code, nearest = Code.TOO_PRECISE, round(value, 6)
    else:
        return value
    edit = Edit(start, end, spelling.number(nearest) + unit)
    standstill = value == 0 and allowed.low < 1  # The lowest speed is no use to whoever typed 0.
    raise Fault(code, start, end, *([] if standstill else [edit]), detail=allowed.quantity)
