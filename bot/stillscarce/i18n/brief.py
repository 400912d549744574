"""Short forms of numbers, for charts and previews. The text beside them has the full ones."""

from fractions import Fraction

from stillscarce.i18n.catalog import catalog
from stillscarce.i18n.words import Words, plural
from stillscarce_core import rounding
from stillscarce_core.limits import DAY, HOUR, MINUTE, YEAR

_LONGEST_NUMBER = 9
_SMALLEST_SHOWN = Fraction(1, 10**4)
_SCIENTIFIC_FROM = 10**12
_SUPERSCRIPTS = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")


class Brief:
    """Writes numbers, speeds and times in their short forms, in one language."""

    def __init__(self, words: Words) -> None:
        self._words = words

    def compact(self, value: Fraction | int) -> str:
        """A number in three digits at most, with the language's own multiples: 10k, 100萬."""
        rounded = to_digits(value)
        if rounded >= _SCIENTIFIC_FROM or 0 < rounded < _SMALLEST_SHOWN:
            text = f"{float(rounded):.2e}"
            mantissa, exponent = text.split("e")
            power = f"10{str(int(exponent)).translate(_SUPERSCRIPTS)}"
            short = f"{mantissa.rstrip('0').rstrip('.')}×{power}".removeprefix("1×")
        else:
            short = self._with_multiple(rounded)
        return short if rounded == value else self._roughly(short)

    def number(self, value: Fraction | int) -> str:
        """A number in full if that is short and exact, and otherwise compact."""
        full = self._words.number(value)
        is_exact = Fraction(rounding.significant(value, _LONGEST_NUMBER)) == value
        return full if is_exact and len(full) <= _LONGEST_NUMBER else self.compact(value)

    def speed(self, value: Fraction) -> str:
        return self._words.plain("speed-brief", n=self.number(value))

    def factor(self, value: Fraction) -> str:
        """A ratio's number without its ×, compact if it is long."""
        digits = self._words.factor(value)
        return digits if len(digits) <= _LONGEST_NUMBER else self.compact(value)

    def ratio(self, value: Fraction) -> str:
        return self._words.plain("ratio", n=self.factor(value))

    def duration(self, seconds: Fraction | int, parts: int = 3) -> str:
        """A time in the same units as the text, but rounded to the first `parts` of them."""
        if seconds >= 1000 * DAY:
            years = Fraction(seconds, YEAR)
            shown = plural(to_digits(years))
            return self._words.plain("unit-year", n=self.compact(years), plural=shown)
        sizes = [size for size in (DAY, HOUR, MINUTE) if seconds >= size * (1 + (size == DAY))]
        most = min(parts, 2) if DAY in sizes else parts
        if seconds < 2 * MINUTE or len(sizes) < most:
            return self._words.duration(seconds)
        step = sizes[most - 1]
        rounded = int(rounding.to_places(Fraction(seconds, step), 0)) * step
        text = self._words.duration(rounded)
        return text if rounded == round(seconds) else self._roughly(text)

    def _with_multiple(self, value: Fraction) -> str:
        for size, name in catalog(self._words.language).multiples():
            if value >= size:
                return f"{rounding.significant(value / size):f}{name}"
        return self._words.digits(rounding.significant(value))

    def _roughly(self, text: str) -> str:
        return self._words.plain("roughly", n=text)


def to_digits(value: Fraction | int, digits: int = 3) -> Fraction:
    """The value rounded to so many significant digits, even where that is coarser than 1."""
    scale = Fraction(10) ** max(0, len(str(int(value))) - digits)
    return Fraction(rounding.significant(value / scale, digits)) * scale
