"""A unit typed before its number, as a key is: "tokens 50k", "tps 80", "minutes 5".

The unit is more often the number's before it, so each of these is a guess.
"""

from stillscarce_core.limits import MONTH
from stillscarce_core.reader.candidates import GUESS, Assumed, Candidate, Size, Time, assumed
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.rules.amounts import is_sound, may_be_minutes
from stillscarce_core.reader.rules.rule import Marked, rule, same

_KEYED = assumed(Assumed.UNIT, GUESS + 1)

same("keyed-speed", "speed-unit <bare>", marks=(_KEYED,))


@rule("keyed-size", "<token|measure> <bare>")
def _size(unit: Candidate, amount: Candidate) -> Marked | None:
    """A size; but "page 3" and "pages 11-30" say which."""
    is_a_label = unit.kind == "token" or unit.text not in spellings("one-unit")
    is_plain = (
        is_a_label and unit.text.isascii() and is_sound(amount) and not may_be_minutes(amount)
    )
    return Marked(Size(amount.value, unit.value), _KEYED) if is_plain else None


@rule("keyed-time", "<unit> <seconds>")
def _time(unit: Candidate, count: Candidate) -> Marked | None:
    """Only a plural: "min 5" is a bound, and "day 5" a date."""
    is_plural = len(unit.text) > len("ms") and unit.text.endswith(tuple(spellings("plural")))
    time = Time(count.value * unit.value, unit.value)
    return Marked(time, _KEYED) if is_plural and unit.value < MONTH else None
