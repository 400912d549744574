"""Whether the words round an amount make it a difference: "up 20 tok/s", "2 min under".

Flows and questions each know the commoner comparatives as cues. These are the ways of saying it
that mean something else in a plain line, such as "+" and "over".
"""

from typing import NamedTuple

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Candidate
from stillscarce_core.reader.lexicon import any_of, spellings, whole_words
from stillscarce_core.reader.lexicon import differences as words
from stillscarce_core.reader.lexicon.signs import MONEY_SIGN
from stillscarce_core.reader.numbers import NUMERALS


def _any(listed: str) -> str:
    return whole_words(listed.split("|"))


_FIGURE = pattern(rf"{MONEY_SIGN}|[\d{NUMERALS}]")
_BEFORE = pattern(
    rf"(?:(?<![a-z])|(?![a-z]))(?:{_any(words.NO_DIFFERENCE)}|({_any(words.UP_BY)})"
    rf"|({_any(words.DOWN_BY)}))(?: ?{_any(words.LINKS)})? ?"
    rf"(?:{any_of('hedge', 'per-second')} ?)?\Z"
)
_AFTER = pattern(
    rf" (?:({_any(words.UP_AFTER)})|({_any(words.DOWN_AFTER)}))(?: {_any(words.ENDINGS)})?"
    r"(?= ?[,;.?!]|\Z)"
)
# Testing for these first spares most amounts the search.
_ENDS_A_CUE = (
    *f"{words.UP_BY}|{words.DOWN_BY}|{words.LINKS}".split("|"),
    *spellings("hedge", "per-second"),
)
_SIGNED = pattern(r"-\d")
_LONGEST_CUE = 32


class Difference(NamedTuple):
    """More if `sign` is 1, and less if it is -1. `cue` is the words that say so."""

    sign: int
    cue: Candidate


def difference_of(part: Candidate) -> Difference | None:
    """The difference that the part is said to be; None if nothing says that it is one."""
    text = part.source.text
    if _SIGNED.match(part.text):
        return Difference(-1, Candidate("word", "", part.source, part.start, part.start + 1))
    figure = _FIGURE.search(text, part.start, part.end)
    # The word may be inside the part, after its label: "speed +20".
    end = figure.start() if figure else part.start
    may_be_cued = text[:end].rstrip().endswith(_ENDS_A_CUE)
    before = _BEFORE.search(text, max(0, end - _LONGEST_CUE), end) if may_be_cued else None
    for found in (before, _AFTER.match(text, part.end)):
        if found and found.lastindex:
            cue = Candidate("word", "", part.source, *found.span(found.lastindex))
            return Difference(1 if found[1] else -1, cue)
    return None
