"""Any number, in any of its notations."""

from fractions import Fraction
from functools import lru_cache

from stillscarce_core.grammar.chinese import read_chinese
from stillscarce_core.grammar.english import read_english
from stillscarce_core.grammar.found import Amount
from stillscarce_core.grammar.patterns import pattern
from stillscarce_core.grammar.vocabulary import RATE_UNITS, SCALES, TOKEN_UNIT, WORD_END

# The w is 万, as in "10w".
_SUFFIXES = {"k": 10**3, "w": 10**4, "m": 10**6, "b": 10**9, "g": 10**9}
_SUFFIX_END = rf"(?:{WORD_END}|(?=x ?\d|t/|{TOKEN_UNIT}|{RATE_UNITS.pattern}))"
# "2k5" is 2,500, like 兩千五.
_SUFFIX = pattern(rf" ?([kwmbg]){_SUFFIX_END}(?:(?<=\d[kw])(\d)(?![\w.,]))?")
# Before a time, m is minutes and w is weeks.
_TIME_SUFFIX = pattern(rf" ?(k){WORD_END}()")
_ENDS_IN_SCALE = pattern(rf"{SCALES.pattern}\Z")


# Several readers try each position, and each of them starts with the number there.
@lru_cache(maxsize=32)
def read_number(text: str, start: int, *, of_time: bool = False) -> Amount | None:
    if text.startswith("+", start) and (signed := _unsigned(text, start + 1, of_time=of_time)):
        return signed._replace(start=start)
    return _unsigned(text, start, of_time=of_time)


def _unsigned(text: str, start: int, *, of_time: bool) -> Amount | None:
    if not text.isascii() and (chinese := read_chinese(text, start)):
        return chinese
    number = read_english(text, start)
    if not number:
        return None
    suffix = (_TIME_SUFFIX if of_time else _SUFFIX).match(text, number.end)
    if not suffix:
        return number
    scale = _ENDS_IN_SCALE.search(text, start, number.end)
    if scale and not scale[0].startswith("hundred"):
        return number
    value = number.value + Fraction(int(suffix[2] or 0), 10)
    return Amount(value * _SUFFIXES[suffix[1]], start, suffix.end())
