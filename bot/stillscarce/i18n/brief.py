"""Short forms of numbers, for charts and previews. The text beside them has the full ones."""

from fractions import Fraction

from stillscarce.i18n.words import Words, plural
from stillscarce_core import rounding
from stillscarce_core.limits import DAY, HOUR, MINUTE, YEAR

_LONGEST_NUMBER = 9
_SMALLEST_SHOWN = Fraction(1, 10**4)
_SCIENTIFIC_FROM = 10**12
_SUPERSCRIPTS = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")


class Brief:
    def __init__(self, words: Words) -> None:
        self._words = words

    def compact(self, value: Fraction | int) -> str:
        """Three digits at most, with the language's own multiples: 10k, 100萬."""
        rounded = _three_digits(value)
        if rounded >= _SCIENTIFIC_FROM or 0 < rounded < _SMALLEST_SHOWN:
            text = f"{float(rounded):.2e}"
            mantissa, exponent = text.split("e")
            power = f"10{str(int(exponent)).translate(_SUPERSCRIPTS)}"
            short = f"{mantissa.rstrip('0').rstrip('.')}×{power}".removeprefix("1×")
        else:
            short = self._with_multiple(rounded)
        return short if rounded == value else self._roughly(short)

    def number(self, value: Fraction | int) -> str:
        full = self._words.number(value)
        return full if len(full) <= _LONGEST_NUMBER else self.compact(value)

    def speed(self, value: Fraction) -> str:
        return self._words.plain("speed-brief", n=self.number(value))

    def percent(self, share: Fraction) -> str:
        if 0 < share * 100 < _SMALLEST_SHOWN:
            return "<" + self._words.percent(_SMALLEST_SHOWN / 100)
        if 0 < (1 - share) * 100 < _SMALLEST_SHOWN:
            return ">" + self._words.percent(1 - _SMALLEST_SHOWN / 100)
        return self._words.percent(share)

    def factor(self, value: Fraction) -> str:
        """A ratio's number alone."""
        if 0 < value - 1 < _SMALLEST_SHOWN:
            return "<" + self._words.digits(rounding.ratio(1 + _SMALLEST_SHOWN))
        digits = self._words.digits(rounding.ratio(value))
        return digits if len(digits) <= _LONGEST_NUMBER else self.compact(value)

    def ratio(self, value: Fraction) -> str:
        return self._words.plain("ratio", n=self.factor(value))

    def duration(self, seconds: Fraction | int, parts: int = 3) -> str:
        """In full if that takes no more than `parts` units; otherwise in the largest unit."""
        if seconds < 2 * MINUTE:
            return self._words.duration(seconds)
        full = rounding.duration(seconds)
        if seconds < 1000 * DAY and len(full) <= (parts if seconds < 2 * DAY else min(parts, 2)):
            return self._words.duration(seconds)
        units = (("year", YEAR), ("day", DAY), ("hour", HOUR), ("minute", MINUTE))
        unit, size = next((unit, size) for unit, size in units if seconds >= size)
        count = Fraction(seconds, size)
        shown = plural(_three_digits(count))
        return self._words.plain(f"unit-{unit}", n=self.compact(count), plural=shown, place="alone")

    def _with_multiple(self, value: Fraction) -> str:
        """`multiples` lists a power of ten and its name, the largest first."""
        for entry in self._words.plain("multiples").split():
            power, name = entry.split("=")
            if value >= 10 ** int(power):
                return f"{rounding.significant(value / 10 ** int(power)):f}{name}"
        return self._words.digits(rounding.significant(value))

    def _roughly(self, text: str) -> str:
        return self._words.plain("roughly", n=text)


def _three_digits(value: Fraction | int) -> Fraction:
    scale = Fraction(10) ** max(0, len(str(int(value))) - 3)
    return Fraction(rounding.significant(value / scale)) * scale
