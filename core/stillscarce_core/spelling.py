"""Exact spellings of values, which the reader reads back unchanged."""

import re
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

from stillscarce_core import rounding
from stillscarce_core.limits import DAY, HOUR, MINUTE
from stillscarce_core.price import Price
from stillscarce_core.workloads import WORKLOADS, Budget

MEASURES = {
    "": "tokens",
    "word": "words",
    "hanzi": "字",
    "page": "pages",
    "line": "lines",
    "character": "chars",
}
_LOOKS_GROUPED = re.compile(r"[1-9]\d{0,2}\.\d{3}")


def decimal(value: Decimal) -> str:
    """Plain digits, with a zero added to the likes of 1.125, which could be 1,125."""
    text = f"{value:f}"
    return f"{text}0" if _LOOKS_GROUPED.fullmatch(text) else text


def number(value: Fraction | int) -> str:
    """A number as an exact decimal, or as a fraction if its digits never end."""
    if value.denominator == 1:
        return str(value)
    digits = rounding.exact(value)
    return f"{value.numerator}/{value.denominator}" if digits is None else decimal(digits)


def short_number(value: Fraction | int) -> str:
    """As `number`, with a suffix for round thousands and millions."""
    for size, suffix in ((10**12, "e12"), (10**9, "B"), (10**6, "M"), (10**3, "k")):
        if value and value % size == 0:
            return f"{value // size}{suffix}"
    return number(value)


def duration(seconds: Fraction, *, bare_seconds: bool = True) -> str:
    """A time such as 90 or 1h30m. Without `bare_seconds`, the first is 90s."""
    if seconds.denominator > 1 or seconds.numerator < 2 * MINUTE:
        return number(seconds) + ("" if bare_seconds else "s")
    text, rest = "", seconds.numerator
    for size, unit in ((DAY, "d"), (HOUR, "h"), (MINUTE, "m"), (1, "s")):
        count, rest = divmod(rest, size)
        if count:
            text += f"{count}{unit}"
    return text


def budget(value: Budget) -> str:
    """A budget as a workload's name, or as its drafts and size, such as 40x500."""
    if value.workload and value == WORKLOADS.get(value.workload, value):
        return value.workload
    measure, unit = value.measure, "token" if value.tokens == 1 else "tokens"
    words = [number(measure.count), MEASURES[measure.unit]] if measure else []
    words = words or [str(value.tokens_per_draft), *[unit] * (value.drafts is None)]
    if value.drafts is not None:
        words[0] = f"{value.drafts}x{words[0]}"
    if value.workload:
        words.append(value.workload)
    if measure and measure.has_own_ratio:
        words.append(
            f"with {number(measure.tokens_each)} tokens/{MEASURES[measure.unit].rstrip('s')}"
        )
    return " ".join(words)


def price(value: Price) -> str:
    """A price with its label, such as "price $15"."""
    amount, unit = value.as_given, MEASURES[value.unit]
    if rounding.exact(amount) is None:
        # As a fraction, $1/3 would be a price for input and one for output.
        spelled = f"{amount.numerator} per {amount.denominator}{'' if value.unit else 'M'} {unit}"
    else:
        spelled = number(amount) + f" per {unit.rstrip('s')}" * bool(value.unit)
    return f"price {value.currency}{spelled}"


def either(ends: Iterable[str]) -> str:
    """Both ends of a range, or the one value if they are the same."""
    return " or ".join(dict.fromkeys(ends))
