"""Speeds, as tokens a second, however the rate is put."""

import re
from fractions import Fraction

from stillscarce_core.grammar.found import SAME_TEXT, Amount, Edit, Fault
from stillscarce_core.grammar.numbers import read_number
from stillscarce_core.grammar.patterns import pattern
from stillscarce_core.grammar.vocabulary import RATE_UNITS, TIME_UNITS, TOKEN_UNIT, after_space
from stillscarce_core.refusal import Code

AFTER_TOKENS = pattern(rf"[ -]?(?:{TOKEN_UNIT}(?! ?[:=])|t(?=/))")

_COUNTER = pattern(" ?个(?![半月小钟星礼])")
_PER = pattern(r" ?(?:/ ?|(?:per|every) |p/|(?P<article>an?|each) |(?P<chinese>每) ?)")
_PER_SPAN = pattern(r" ?(?:/ ?|(?:per|every|in) )")
_PER_TOKEN = pattern(rf" ?(?:/ ?|(?:per|a|each) |[每一] ?){TOKEN_UNIT}")
_PER_FIRST = pattern(r"每 ?(?=[秒分小])|(?=秒速)")
_BEFORE_UNIT = pattern(" ?个?")
_AFTER_PERIOD = pattern(r"速?(?:(?:可以|能)?(?:写|输出|生成|产生))?[ :]*")


def read_speed(text: str, start: int, *, expected: bool = False) -> Amount | None:
    """A bare number comes back unmarked.

    Forms that could also be a time beside a number are read only where a speed is `expected`.
    """
    if (per := _PER_FIRST.match(text, start)) and (speed := _period_first(text, start, per.end())):
        return speed
    if expected and (speed := _time_first(text, start)):
        return speed
    number = read_number(text, start)
    if not number:
        return None
    if rate := RATE_UNITS.at(text, after_space(text, number.end)):
        return Amount(number.value / rate[0], start, rate[1], True)
    tokens = _tokens_unit(text, number.end)
    per = _PER.match(text, tokens.end() if tokens else number.end)
    period = TIME_UNITS.at(text, per.end()) if per else None
    if not per or not period:
        over = _PER_SPAN.match(text, tokens.end()) if tokens and expected else None
        span = _time(text, over.end()) if over else None
        return Amount(number.value / span.value, start, span.end, True) if span else number
    if per["article"] and not tokens and number.value < 1:
        return number  # "Half an hour" is a time.
    if per["chinese"] and _belongs_to_next(text, per, period[1], has_unit=bool(tokens)):
        return number
    return Amount(number.value / period[0], start, period[1], True)


def _tokens_unit(text: str, position: int) -> re.Match[str] | None:
    return AFTER_TOKENS.match(text, position) or _COUNTER.match(text, position)


def _time(text: str, start: int) -> Amount | None:
    """One number and one unit of time, above zero."""
    count = read_number(text, start, of_time=True)
    gap = _BEFORE_UNIT.match(text, count.end) if count else None
    unit = TIME_UNITS.at(text, gap.end()) if gap else None
    return Amount(count.value * unit[0], start, unit[1]) if count and count.value and unit else None


def _time_first(text: str, start: int) -> Amount | None:
    """The time comes first in "20 ms per token" and in 一分鐘六千."""
    time = _time(text, start)
    if not time:
        return None
    if each := _PER_TOKEN.match(text, time.end):
        return Amount(1 / time.value, start, each.end(), True)
    gap = _AFTER_PERIOD.match(text, time.end)
    if not gap or text[time.end - 1].isascii() or _time(text, gap.end()):
        return None
    speed = _tokens_in(text, start, gap.end(), time.value)
    is_bare = speed and speed.end == (read_number(text, gap.end()) or speed).end
    if is_bare and speed and gap[0] == " " and time.value != 1:
        edits = (Edit(time.end, gap.end()), Edit(start, time.end, f"check {SAME_TEXT} at"))
        raise Fault(Code.AMBIGUOUS, start, speed.end, *edits, detail="groups")
    return speed


def _period_first(text: str, start: int, position: int) -> Amount | None:
    """每秒 100, with its unit of time at `position`."""
    period = TIME_UNITS.at(text, position)
    gap = _AFTER_PERIOD.match(text, period[1]) if period else None
    return _tokens_in(text, start, gap.end(), period[0]) if period and gap else None


def _tokens_in(text: str, start: int, position: int, seconds: Fraction) -> Amount | None:
    number = read_number(text, position)
    if not number:
        return None
    unit = _tokens_unit(text, number.end)
    return Amount(number.value / seconds, start, unit.end() if unit else number.end, True)


def _belongs_to_next(text: str, per: re.Match[str], end: int, *, has_unit: bool) -> bool:
    """Whether the 每秒 between two numbers goes with the second, as in "3万 token 每秒 80"."""
    following = _period_first(text, per.start("chinese"), per.end())
    if not following:
        return False
    leans_left = per.start("chinese") == per.start() and text.startswith(" ", end)
    return not leans_left or (has_unit and text[following.end - 1] not in "ns")
