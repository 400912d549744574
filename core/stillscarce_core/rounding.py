"""How exact values are rounded for print: once, half up, and never to a false 0, 100% or 1×."""

from decimal import Decimal
from fractions import Fraction
from typing import Literal

from stillscarce_core.limits import DAY, HOUR, MINUTE

TimeUnit = Literal["day", "hour", "minute", "second", "millisecond", "microsecond"]
DurationParts = tuple[tuple[Decimal, TimeUnit], ...]

_SPLIT_FROM = 2 * MINUTE
_DAYS_FROM = 48 * HOUR
_TENTH = Decimal("0.1")


def to_places(value: Fraction | int, places: int) -> Decimal:
    """Round a non-negative value to `places` decimals, dropping trailing zeros."""
    scaled = (2 * value.numerator * 10**places + value.denominator) // (2 * value.denominator)
    while places and scaled % 10 == 0:
        scaled //= 10
        places -= 1
    # Built from text, because Decimal arithmetic would round again at 28 digits.
    return Decimal(f"{scaled}e-{places}")


def significant(value: Fraction | int, digits: int = 3) -> Decimal:
    """Round to `digits` significant digits, but never coarser than a whole number."""
    places, scaled, enough = 0, value.numerator, 10 ** (digits - 1) * value.denominator
    while 0 < scaled < enough:
        scaled *= 10
        places += 1
    return to_places(value, places)


def up(value: Fraction | int, digits: int) -> Fraction:
    """Round up to `digits` significant digits, for a figure that has to be enough.

    As with `significant`, it is never coarser than a whole number.
    """
    scale = 1
    while 0 < value * scale < 10 ** (digits - 1):
        scale *= 10
    return Fraction(-(-value * scale // 1), scale)


def exact(value: Fraction | int) -> Decimal | None:
    """The value as a decimal with nothing lost, or None when its digits never end."""
    places = value.denominator.bit_length()
    return None if 10**places % value.denominator else to_places(value, places)


def _avoiding(value: Fraction, places: int, landmarks: tuple[int, ...]) -> Decimal:
    """Round to `places` decimals, adding more until the value is not taken for a landmark."""
    while (rounded := to_places(value, places)) in landmarks and value not in landmarks:
        places += 1
    return rounded


def percent(share: Fraction) -> Decimal:
    """A share as a percentage to one decimal, or more if it would wrongly show 0 or 100."""
    return _avoiding(share * 100, 1, (0, 100))


def ratio(value: Fraction) -> Decimal:
    """Round to two decimals, or more if it would wrongly show 0 or 1."""
    return _avoiding(value, 2, (0, 1))


def money(value: Fraction) -> Decimal:
    """Round to two decimals, or to three significant digits if it is below 1."""
    return to_places(value, 2) if value >= 1 else significant(value)


def duration(seconds: Fraction | int) -> DurationParts:
    """The parts of a duration as it is printed, the largest first."""
    short = significant(seconds)
    if short >= _SPLIT_FROM:
        return _split(int(to_places(seconds, 0)))
    if short >= _TENTH or not seconds:
        return ((short, "second"),)
    milliseconds = significant(seconds * 10**3)
    if milliseconds >= _TENTH:
        return ((milliseconds, "millisecond"),)
    return ((significant(seconds * 10**6), "microsecond"),)


def _split(seconds: int) -> DurationParts:
    units: list[tuple[int, TimeUnit]] = [(HOUR, "hour"), (MINUTE, "minute"), (1, "second")]
    if seconds >= _DAYS_FROM or seconds % DAY == 0:
        units.insert(0, (DAY, "day"))
    parts: list[tuple[Decimal, TimeUnit]] = []
    for size, unit in units:
        count, seconds = divmod(seconds, size)
        if count:
            parts.append((Decimal(count), unit))
    return tuple(parts)
