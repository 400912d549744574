"""Everything that a command needs to say something in one language."""

import re
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache

from stillscarce.i18n.catalog import catalog
from stillscarce.reply import Span, Style, Text, plain
from stillscarce_core import rounding, spelling
from stillscarce_core.limits import DAY, YEAR

_MARKUP = re.compile(r"\*\*(?P<strong>.+?)\*\*|`(?P<code>[^`]+)`|\x00(?P<slot>\w+)\x00", re.DOTALL)
_AMOUNT_DIGITS = 6
_FINEST = Fraction(1, 1000)
_YEARS_FROM = 1000 * DAY


class Words:
    """Writes messages, numbers and times in one language.

    In a message, **this** is strong and `this` is code. A member's text is passed as a `Span`,
    which is put in after that markup has been read.
    """

    def __init__(self, language: str) -> None:
        self.language = language

    def text(self, message_id: str, /, **arguments: str | int | Span) -> Text:
        """A message as styled spans."""
        slots = {name: value for name, value in arguments.items() if isinstance(value, Span)}
        values = {
            name: f"\x00{name}\x00" if isinstance(value, Span) else value
            for name, value in arguments.items()
        }
        source, spans, position = _format(self.language, message_id, **values), [], 0
        for mark in _MARKUP.finditer(source):
            spans.append(Span(source[position : mark.start()]))
            if mark["slot"]:
                spans.append(slots[mark["slot"]])
            elif mark["code"]:
                spans.append(Span(mark["code"], Style.CODE))
            else:
                spans.append(Span(mark["strong"], Style.STRONG))
            position = mark.end()
        spans.append(Span(source[position:]))
        return tuple(span for span in spans if span.text)

    def plain(self, message_id: str, /, **arguments: str | int) -> str:
        """A message as a string, without its markup."""
        source = _format(self.language, message_id, **arguments)
        has_markup = "*" in source or "`" in source
        return plain(self.text(message_id, **arguments)) if has_markup else source

    def digits(self, value: Decimal) -> str:
        """A number that is already rounded, with its digits grouped."""
        is_whole = value.as_tuple().exponent == 0
        return catalog(self.language).whole(int(value)) if is_whole else f"{value:,f}"

    def number(self, value: Fraction | int, digits: int = _AMOUNT_DIGITS) -> str:
        """A number that reads back as itself if it is typed in."""
        rounded = rounding.significant(value, digits)
        # Three decimals are spelled as four, and the fourth must be true.
        if rounded.normalize().as_tuple().exponent == -3:
            rounded = rounding.significant(value, rounded.adjusted() + 5)
        return self.digits(Decimal(spelling.decimal(rounded)))

    def percent(self, share: Fraction) -> str:
        """A share as a percentage, with < or > if it is nearly none or nearly all.

        A run of noughts or nines would say no more than that.
        """
        least = _FINEST / 100
        sign = "<" if 0 < share < least / 2 else ">" if 0 < 1 - share <= least / 2 else ""
        shown = {"<": least, ">": 1 - least}.get(sign, share)
        return sign + self.plain("percent", n=self.digits(rounding.percent(shown)))

    def factor(self, value: Fraction) -> str:
        """A ratio's number without its ×. One barely above 1 is given as less than 1.001."""
        if 0 < value - 1 < _FINEST / 2:
            return "<" + self.digits(rounding.ratio(1 + _FINEST))
        return self.digits(rounding.ratio(value))

    def ratio(self, value: Fraction) -> str:
        return self.plain("ratio", n=self.factor(value))

    def speed(self, value: Fraction, digits: int = _AMOUNT_DIGITS) -> str:
        return self.plain("speed", n=self.number(value, digits), plural=plural(value))

    def money(self, value: Fraction, currency: str) -> str:
        rounded = rounding.money(value)
        has_cents = rounded != rounded.to_integral_value() and f"{rounded:f}"[-2] == "."
        amount = self.digits(Decimal(f"{rounded:f}0") if has_cents else rounded)
        return self.plain("money", currency=currency + " " * currency.isalpha(), n=amount)

    def listed(self, items: Iterable[str]) -> str:
        """The items joined with the language's list separator."""
        return self.plain("list-separator").join(items)

    def duration(self, seconds: Fraction | int) -> str:
        """A time in the units that suit it, or in years from 1,000 days."""
        return _duration(self, seconds)


@lru_cache(maxsize=512)
def _duration(words: Words, seconds: Fraction | int) -> str:
    if seconds >= _YEARS_FROM:
        years = Fraction(seconds, YEAR)
        rounded = rounding.significant(years)
        text = words.plain("unit-year", n=words.digits(rounded), plural=plural(rounded))
        return text if Fraction(rounded) == years else words.plain("roughly", n=text)
    parts = list(rounding.duration(seconds))
    if [unit for _, unit in parts[-2:]] == ["hour", "second"]:
        parts.insert(-1, (Decimal(0), "minute"))  # "4 h 55 s" is easily read as 4 h 55 min.
    place = "alone" if len(parts) == 1 else "among"
    return " ".join(
        words.plain(f"unit-{unit}", n=words.digits(count), plural=plural(count), place=place)
        for count, unit in parts
    )


def plural(value: Fraction | Decimal | int) -> int:
    """A whole number in the value's plural category, since Fluent misjudges other number types."""
    return int(value) if value == int(value) else 2


def direction(speedup: Fraction) -> str:
    """Which way a speed-up goes, for messages: "faster", "barely", "same" or "slower"."""
    if 0 < speedup - 1 < _FINEST / 2:
        return "barely"
    return "faster" if speedup > 1 else "slower" if speedup < 1 else "same"


def magnitude(speedup: Fraction) -> Fraction:
    """How many times faster, or how many times slower."""
    return max(speedup, 1 / speedup)


@lru_cache(maxsize=1024)
def _format(language: str, message_id: str, /, **arguments: str | int) -> str:
    return catalog(language).format(message_id, arguments)


@cache
def words_for(language: str) -> Words:
    """The one shared `Words` for a language."""
    return Words(language)
