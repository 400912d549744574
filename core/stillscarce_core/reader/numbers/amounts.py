"""What the readers of numerals share: their result, their faults and their tables of words."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import DOUBTFUL, SECOND_BEST, Unread, doubt, fault
from stillscarce_core.reader.lexicon import whole_words
from stillscarce_core.refusal import Code


class Amount(NamedTuple):
    """A number's value, and where it stands in the text."""

    value: Fraction
    start: int
    end: int


def unreadable(code: Code, start: int, end: int, detail: str = "") -> Unread:
    """The error for a span that cannot be read as a number."""
    return Unread(fault(code, detail, DOUBTFUL - SECOND_BEST).over(start, end))


def ambiguous(start: int, end: int, *values: Fraction) -> Unread:
    """The error for a number that could be any of `values`."""
    mark = (doubt if values else fault)(Code.AMBIGUOUS, "number")
    return Unread(mark.over(start, end), *values)


class NumberWords:
    """Number words and their values. A `|` separates spellings."""

    def __init__(self, meanings: Mapping[str, int]) -> None:
        self.meanings = {
            word: value for spellings, value in meanings.items() for word in spellings.split("|")
        }
        self.pattern = whole_words(self.meanings)
        self._any = pattern(self.pattern)

    def at(self, text: str, position: int) -> tuple[int, int] | None:
        """The value of the word at `position`, and where the word ends."""
        found = self._any.match(text, position)
        return (self.meanings[found[0]], found.end()) if found else None


SCALES = NumberWords(
    {
        "dozen": 12,
        "hundred|hundreds": 100,
        "thousand|thousands|grand": 10**3,
        "lakh|lakhs": 10**5,
        "million|millions|mil|mill|mln|mio|mn": 10**6,
        "crore|crores": 10**7,
        "billion|billions|bil|bln|bn": 10**9,
        "trillion|trillions|tn": 10**12,
        "quadrillion": 10**15,
    }
)
