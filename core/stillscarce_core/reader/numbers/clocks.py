"""Times written as fields of digits: on a clock, in ISO 8601, and as `time` prints them."""

import re
from collections.abc import Sequence
from fractions import Fraction

from stillscarce_core.limits import DAY, HOUR, MINUTE, MONTH, WEEK, YEAR
from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import (
    Assumed,
    Candidate,
    Mark,
    Source,
    Time,
    assumed,
    doubt,
    fault,
)
from stillscarce_core.refusal import Code

_FIELD = r"(\d+(?:[.,]\d+)?)"
_ISO = pattern(
    r"p(?=t?\d)"
    + "".join(f"(?:{_FIELD}{unit})?" for unit in "ymwd")
    + r"(?:t(?=\d)"
    + "".join(f"(?:{_FIELD}{unit})?" for unit in "hms")
    + r")?(?![a-z\d])"
)
_STOPWATCH = pattern(r"(?:(\d+)h)?(\d+)m([0-5]?\d[.,]\d+)s(?![a-z])")
# Slurm and ps put a dash after the days.
_CLOCK = pattern(r"(?:\d{1,3}-(?=\d\d:\d\d:\d\d))?\d+(?::\d+)+(?:[.,]\d+)?")
_VALID_CLOCK = pattern(r"\d+(?::(?:[01]\d|2[0-3])(?=:..:))?(?::[0-5]\d){1,2}(?:[.,]\d+)?")
_CLOCK_UNITS = (DAY, HOUR, MINUTE, 1)


def read_clock(source: Source, start: int) -> Candidate | None:
    """The time at `start`, if it is written as on a clock or a stopwatch, or in ISO 8601.

    The first is a `clock`, whose unit is that of its first field; the others are `time`s.
    """

    def found(kind: str, match: re.Match[str], time: Time, *marks: Mark) -> Candidate:
        placed = tuple(mark.over(*match.span()) for mark in marks)
        return Candidate(kind, time, source, start, match.end(), placed)

    if iso := _ISO.match(source.text, start):
        seconds = _sum(iso.groups(), (YEAR, MONTH, WEEK, *_CLOCK_UNITS))
        calendar = [assumed(Assumed.CALENDAR)] if iso[1] or iso[2] else []
        return found("time", iso, Time(seconds, Fraction(0)), *calendar)
    if watch := _STOPWATCH.match(source.text, start):
        seconds = _sum(watch.groups(), _CLOCK_UNITS[1:])
        return found("time", watch, Time(seconds, Fraction(0), "stopwatch"))
    clock = _CLOCK.match(source.text, start)
    if not clock:
        return None
    spelled = clock[0].replace("-", ":")
    fields = spelled.split(":")[-len(_CLOCK_UNITS) :]
    units = _CLOCK_UNITS[-len(fields) :]
    time = Time(_sum(fields, units), Fraction(units[0]))
    if _VALID_CLOCK.fullmatch(spelled):
        return found("clock", clock, time)
    return found("clock", clock, time, (doubt if len(fields) == 2 else fault)(Code.BAD_DURATION))


def _sum(fields: Sequence[str | None], units: Sequence[int]) -> Fraction:
    pairs = zip(fields, units, strict=True)
    return sum((Fraction(f.replace(",", ".")) * unit for f, unit in pairs if f), Fraction(0))
