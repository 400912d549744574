"""A unit typed before its number, as a key is: "tokens 50k", "tps 80", "minutes 5".

The unit is more often the number's before it, so `order` counts a line with keys as second best.
"""

from stillscarce_core.limits import MONTH
from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Assumed, Candidate, Size, Time, assumed
from stillscarce_core.reader.lexicon import any_of, spellings
from stillscarce_core.reader.rules.amounts import is_sound, may_be_minutes
from stillscarce_core.reader.rules.prices import BASIS, in_currency
from stillscarce_core.reader.rules.rule import Marked, rule
from stillscarce_core.reader.rules.sizes import FEWEST_TOKENS

A_KEY = pattern(rf"{any_of('token', 'measure')} \d")
KEYED = assumed(Assumed.UNIT, 1)._replace(detail="key", rival=True)


def _keyed(value: object, number: Candidate) -> Marked:
    return Marked(value, KEYED.over(number.start, number.end))


rule("keyed-speed", "speed-unit <bare>")(lambda speed: _keyed(speed.value, speed))


@rule("keyed-size", "<token|measure> <bare>")
def _size(unit: Candidate, amount: Candidate) -> Marked | None:
    """A size; but "page 3" and "pages 11-30" say which."""
    is_a_label = unit.kind == "token" or unit.text not in spellings("one-unit")
    is_plain = (
        is_a_label and unit.text.isascii() and is_sound(amount) and not may_be_minutes(amount)
    )
    is_enough = unit.kind == "measure" or amount.value >= FEWEST_TOKENS
    return _keyed(Size(amount.value, unit.value), amount) if is_plain and is_enough else None


@rule("keyed-time", "<unit> <seconds>")
def _time(unit: Candidate, count: Candidate) -> Marked | None:
    """Only a plural: "min 5" is a bound, and "day 5" a date."""
    is_plural = len(unit.text) > len("ms") and unit.text.endswith(tuple(spellings("plural")))
    time = Time(count.value * unit.value, unit.value)
    return _keyed(time, count) if is_plural and unit.value < MONTH else None


@rule("price", f"<currency> slash {BASIS} <number>")
def _price(currency: Candidate, basis: Candidate, number: Candidate) -> Marked | None:
    price = in_currency(currency, basis, number) if basis.after == " " else None
    return _keyed(price, number) if price else None
