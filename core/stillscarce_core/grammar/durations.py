"""Lengths of time: with units, on a clock, in ISO 8601 and as people say them."""

from fractions import Fraction
from typing import NamedTuple

from stillscarce_core.grammar.english import read_fraction
from stillscarce_core.grammar.found import Amount, Edit, Fault, NoteKind
from stillscarce_core.grammar.numbers import read_number
from stillscarce_core.grammar.patterns import pattern
from stillscarce_core.grammar.vocabulary import (
    RATE_UNITS,
    SCALES,
    TIME_UNITS,
    TOKEN_UNIT,
    WORD_END,
    after_space,
    any_of,
)
from stillscarce_core.limits import DAY, HOUR, MINUTE, MONTH, WEEK, YEAR
from stillscarce_core.refusal import Code

_HALF = Fraction(1, 2)
_ISO_NUMBER = r"(\d+(?:[.,]\d+)?)"
_ISO = pattern(
    r"p(?=t?\d)"
    + "".join(f"(?:{_ISO_NUMBER}{unit})?" for unit in "ymwd")
    + r"(?:t(?=\d)"
    + "".join(f"(?:{_ISO_NUMBER}{unit})?" for unit in "hms")
    + r")?(?![a-z\d])"
)
_ISO_UNITS = (YEAR, MONTH, WEEK, DAY, HOUR, MINUTE, 1)

_CLOCK = pattern(r"\d+(?::\d+)+(?:[.,]\d+)?")
_CLOCK_FIELDS = pattern(r"\d+(?::(?:[01]\d|2[0-3])(?=:..:))?(?::[0-5]\d){1,2}(?:[.,]\d+)?")
_CLOCK_UNITS = (1, MINUTE, HOUR, DAY)

_ONE = pattern(r"an?[ -](?=[a-z]{2})|(?=whole )|(?=整[天年])")
_UNIT_ALONE = pattern(f"(?=(?:second|minute|hour|day|week|fortnight|month|year){WORD_END})")
_BEFORE_UNIT = pattern(r"[ -]?(?:(?:full|whole|single) )?(?P<counter>个 ?(?P<half>半 ?)?)?")
_OF_A = pattern(r"[ -](?:of[ -])?an?(?=[ -])")
_PRIMES = pattern(r"""(?<=\d)(?:(''|")|')""")
_JOINT = pattern(r"\.?(?:,? and |, ?| ?[&+又零] ?| )?")
_AND = pattern(r"[ -](?:and|&)[ -]")
_HALF_MORE = pattern("半钟?")
_COUNTED = any_of(
    "drafts|app drafts|apps|stories|endings|story endings|catalysts|candidates"
    "|catalyst candidates|rehearsals|conversations|checks"
)
_COUNTED_THINGS = pattern(f" {_COUNTED}")
_OF_A_SCALE = pattern(rf" (?:of )?(?:an? )?{SCALES.pattern}")
# What follows a number that is not a time after all.
_OTHER_UNIT = pattern(
    rf" ?(?:[x*/乘份](?![a-z])|[%$]|{TOKEN_UNIT}|{RATE_UNITS.pattern}|{SCALES.pattern}"
    rf"|(?:times|by){WORD_END}|(?:an?|per) (?:s|m|hour))|每[秒分小]"
)


class _Span(NamedTuple):
    """One number and its unit."""

    seconds: Fraction
    unit: Fraction
    end: int


def read_duration(text: str, start: int) -> Amount | None:
    """A duration; a bare number is seconds, and comes back unmarked."""
    if found := read_marked_duration(text, start):
        return found
    bare = read_number(text, start, of_time=True)
    in_words = (
        bare
        and text[bare.end - 1].isalpha()
        and (read_fraction(text, start) or "quarter" in text[start : bare.end])
    )
    if bare and in_words:
        edits = (Edit(start, bare.end, f"{bare.value} {unit}") for unit in ("min", "h"))
        raise Fault(Code.BAD_DURATION, start, bare.end, *edits, detail="unit")
    return bare


def read_marked_duration(text: str, start: int) -> Amount | None:
    return _iso(text, start) or _clock(text, start) or _with_units(text, start)


def _iso(text: str, start: int) -> Amount | None:
    iso = _ISO.match(text, start)
    if not iso:
        return None
    fields = [Fraction((field or "0").replace(",", ".")) for field in iso.groups()]
    seconds = sum((n * unit for n, unit in zip(fields, _ISO_UNITS, strict=True)), Fraction(0))
    return Amount(seconds, start, iso.end(), True, NoteKind.CALENDAR if any(fields[:2]) else None)


def _clock(text: str, start: int) -> Amount | None:
    clock = _CLOCK.match(text, start)
    if not clock:
        return None
    end, fields = clock.end(), clock[0].replace(",", ".").split(":")
    if not _CLOCK_FIELDS.fullmatch(clock[0]):
        spelled = Edit(start, end, f"{fields[0]}m{fields[1]}s")
        raise Fault(Code.BAD_DURATION, start, end, *([spelled] if len(fields) == 2 else []))
    units = _CLOCK_UNITS[: len(fields)]
    seconds = sum((Fraction(f) * u for f, u in zip(fields[::-1], units, strict=True)), Fraction(0))
    if named := TIME_UNITS.at(text, after_space(text, end)):
        # The unit names the first field: "1:30 h" is an hour and a half.
        unit, end = named
        if len(fields) == 2 and unit == HOUR:
            seconds *= MINUTE
        elif unit != units[-1]:
            raise Fault(Code.BAD_DURATION, start, end, Edit(clock.end(), end))
    return Amount(seconds, start, end, True)


def _with_units(text: str, start: int) -> Amount | None:
    first = _span(text, start, first=True)
    if not first:
        return None
    seconds, last = first.seconds, first
    while True:
        joint = _JOINT.match(text, last.end)
        position = joint.end() if joint else last.end
        following = _span(text, position, first=False)
        if not following or following.unit >= last.unit or _OTHER_UNIT.match(text, following.end):
            break
        seconds, last = seconds + following.seconds, following
    rest = _remainder(text, start, last, position)
    note = NoteKind.CALENDAR if first.unit >= MONTH else None
    if rest:
        return Amount(seconds + rest.value, start, rest.end, True, note)
    return Amount(seconds, start, last.end, True, note)


def _span(text: str, start: int, *, first: bool) -> _Span | None:
    count = _count(text, start, first=first)
    if not count:
        return None
    if prime := _PRIMES.match(text, count.end):
        size = Fraction(1 if prime[1] else MINUTE)
        return _Span(count.value * size, size, prime.end())
    article = _OF_A.match(text, count.end) if count.value < 1 else None
    gap = _BEFORE_UNIT.match(text, article.end() if article else count.end)
    if not gap:
        return None
    found = TIME_UNITS.at(text, gap.end())
    if not found and gap["counter"] and text.startswith("钟", gap.end()):
        found = (Fraction(HOUR), gap.end() + 1)  # Cantonese: 兩個鐘
    if not found:
        return None
    unit, end = found
    if text[end - 1] == "月" and first and not gap["counter"] and count.value >= 1:
        # 三月 is March; three months are 三個月.
        raise Fault(Code.BAD_DURATION, start, end, Edit(end - 1, end, "个月"), detail="date")
    return _Span((count.value + (_HALF if gap["half"] else 0)) * unit, unit, end)


def _count(text: str, start: int, *, first: bool) -> Amount | None:
    if text.startswith("半", start):
        return Amount(_HALF, start, start + 1)
    number = read_number(text, start, of_time=True)
    if number and text.endswith("mn", start, number.end):
        return read_number(text[: number.end - 2], start)  # Minutes here, not millions.
    if number:
        return number
    one = _ONE.match(text, start) or (_UNIT_ALONE.match(text, start) if first else None)
    return Amount(Fraction(1), start, one.end()) if one else None


def _remainder(text: str, start: int, last: _Span, position: int) -> Amount | None:
    """What follows the last unit without one of its own: "and a half", 半, the 30 of "1h30"."""
    if half := _HALF_MORE.match(text, last.end):
        if TIME_UNITS.at(text, half.end()):
            return None
        return Amount(last.unit / 2, half.start(), half.end())
    if (joint := _AND.match(text, last.end)) and (fraction := read_fraction(text, joint.end())):
        is_other_number = _OF_A_SCALE.match(text, fraction.end)
        return None if is_other_number else fraction._replace(value=fraction.value * last.unit)
    if last.unit >= DAY and (clock := _clock(text, position)):
        return clock if text.count(":", position, clock.end) == 2 else None
    if last.unit not in (HOUR, MINUTE) or "," in text[last.end : position]:
        return None
    number = read_number(text, position)
    if not number or number.value >= 60 or number.value.denominator > 1:
        return None
    if _OTHER_UNIT.match(text, number.end) or _span(text, position, first=False):
        return None
    if position > last.end and _COUNTED_THINGS.match(text, number.end):
        return None  # "1h 40 drafts"
    if position == last.end and number.end == position + 1 and text[position] in "一二三四五":
        # 一分五 may be 1 min 5 s or 1 min 50 s.
        edits = (Edit(position, number.end, str(number.value * n)) for n in (1, 10))
        raise Fault(Code.AMBIGUOUS, start, number.end, *edits, detail="number")
    return number._replace(value=number.value * last.unit / 60)
