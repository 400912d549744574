"""Naming what is wrong with text that no reader could use."""

import difflib
import re
from collections.abc import Iterable

from stillscarce_core.grammar.chinese import NUMERALS
from stillscarce_core.grammar.durations import read_marked_duration
from stillscarce_core.grammar.english import NUMBER_WORDS
from stillscarce_core.grammar.found import Edit, Fault
from stillscarce_core.grammar.numbers import read_number
from stillscarce_core.grammar.patterns import pattern
from stillscarce_core.grammar.speeds import read_speed
from stillscarce_core.grammar.vocabulary import (
    ENDLESS,
    NOT_TOKEN_UNITS,
    SCALES,
    TIME_UNITS,
    TOKEN_UNIT,
    VAGUE,
    any_of,
)
from stillscarce_core.refusal import Code

RANGE_WORD = any_of("to|or|and|through|-|--|~|..|...|到|至|或|或者|或是|还是|、")

_RANGE = pattern(rf" ?{RANGE_WORD} ?")
_MINUS = pattern(rf"{any_of('-|minus|negative|负')} ?")
_VAGUE = pattern(VAGUE)
_ENDLESS = pattern(ENDLESS)
_NOT_TOKENS = pattern(NOT_TOKEN_UNITS)
_UNIT = pattern(f"{TIME_UNITS.pattern}|{TOKEN_UNIT}")
_TIMES = pattern(r"(?:x|倍|\*|times)(?: faster)?(?![^ ])")
_NUMBER_DEBRIS = pattern(rf"[\d.,_^*/:%'{NUMERALS}⁰¹²³⁴-⁹]")
_WORD = pattern(r"[^\W\d_]+|[^ ]+")
_CHUNK = pattern(r"[^ ]*")
_TIME_WORDS = [word for word in TIME_UNITS.meanings if re.search("[aeiou]|[^a-z]", word)]
_COMMON_WORDS = [*NUMBER_WORDS.meanings, *SCALES.meanings, *_TIME_WORDS, "tokens"]
_LONGEST_TYPO = 16


def likely_word(typed: str, known: Iterable[str]) -> str:
    """The known word that `typed` most resembles, or "" when none is close."""
    if not 1 < len(typed) <= _LONGEST_TYPO:
        return ""
    lengths = range(max(4, len(typed) - 2), len(typed) + 3)
    if not typed.isascii():
        lengths = range(len(typed), len(typed) + 1)
        known = (word for word in known if word[0] == typed[0])
    similar = [word for word in known if len(word) in lengths and word != typed]
    same_letters = [word for word in similar if sorted(word) == sorted(typed)]
    cutoff = 0.76 if typed.isascii() else 0.5
    close = same_letters or difflib.get_close_matches(typed, similar, n=1, cutoff=cutoff)
    return close[0] if close else ""


def as_range(text: str, first_start: int, first_end: int) -> Fault | None:
    """A fault if a word such as "to" and a second amount follow the first."""
    joint = _RANGE.match(text, first_end)
    if not joint:
        return None
    number = read_number(text, joint.end(), of_time=True)
    readings = (number, read_speed(text, joint.end()), read_marked_duration(text, joint.end()))
    end = max((found.end for found in readings if found), default=0)
    if not end:
        return None
    # In "5-10 min" the unit belongs to both ends.
    first = read_number(text, first_start, of_time=True)
    shares_unit = first and first.end == first_end
    low = Edit(first_end, number.end if number and shares_unit else end)
    return Fault(Code.RANGE, first_start, end, low, Edit(first_start, joint.end()))


def diagnose(
    text: str,
    position: int,
    amount_start: int | None,
    known: Iterable[str],
    *,
    of_speed: bool = False,
) -> Fault:
    """The fault at `position`. `amount_start` is where the amount just before it began, if any."""
    glued = amount_start is not None and text[position - 1] != " "
    start = amount_start if glued and amount_start is not None else position
    chunk_end = _end(_CHUNK, text, position)
    minus = _MINUS.match(text, position)
    if minus and (number := read_number(text, minus.end())):
        return Fault(Code.NEGATIVE, position, number.end, Edit(position, minus.end()))
    if endless := _ENDLESS.match(text, position):
        return Fault(Code.OUT_OF_RANGE, position, endless.end(), detail="endless")
    if unit := _NOT_TOKENS.match(text, position):
        return Fault(Code.NOT_TOKENS, position, unit.end(), Edit(position, unit.end(), " tokens"))
    if amount_start is not None and (unit := _UNIT.match(text, position)):
        return Fault(Code.WRONG_KIND, amount_start, unit.end(), Edit(position, unit.end()))
    if amount_start is not None and (times := _TIMES.match(text, position)):
        as_speed = Edit(position, times.end(), "e2")  # That many times the baseline of 100.
        return Fault(
            Code.WRONG_KIND,
            amount_start,
            times.end(),
            *([as_speed] if of_speed else []),
            detail="factor",
        )
    if vague := _VAGUE.match(text, position):
        end = max(chunk_end, vague.end())
        return Fault(Code.VAGUE, start, end, Edit(position, vague.end()))
    if glued and _NUMBER_DEBRIS.match(text, position):
        return Fault(Code.BAD_NUMBER, start, chunk_end, Edit(position, chunk_end))
    end = _end(_WORD, text, position)
    likely = likely_word(text[position:end], [*known, *_COMMON_WORDS])
    edits = [Edit(position, end, likely)] if likely else []
    return Fault(Code.UNKNOWN_WORD, position, end, *edits, likely=likely)


def _end(run: re.Pattern[str], text: str, position: int) -> int:
    found = run.match(text, position)
    return found.end() if found else position
