"""Amounts that are added up in a calculator: "20+25 seconds", "45s + 2 min", "30k + 12k tokens"."""

from fractions import Fraction

from stillscarce_core.reader.candidates import GUESS, Assumed, Candidate, Size, Time, assumed
from stillscarce_core.reader.numbers import read_numbers, scale_of
from stillscarce_core.reader.rules.amounts import is_sound
from stillscarce_core.reader.rules.rule import Marked, rule

_WIDEST_RATIO = 20
_ADDED = assumed(Assumed.CONVERSION, GUESS)


def _shares_its_unit(first: Candidate, sign: Candidate, second: Candidate) -> bool:
    """Whether the bare number is a term of the sum, and not a part of its own: "100 + 5 min"."""
    is_close = first.touches(sign) and sign.touches(second)
    is_alike = scale_of(first) > 1 and first.text[-1] in second.text.split()[0] and first.start
    return bool(is_close or is_alike) and second.text[0].isdigit() and is_sound(first, second)


@rule("own-time", "<number> <added-to> <span>")
def _of_one_unit(first: Candidate, sign: Candidate, span: Candidate) -> Marked | None:
    seconds = first.value * span.value.unit + span.value.seconds
    return (
        Marked(Time(seconds, Fraction(0)), _ADDED) if _shares_its_unit(first, sign, span) else None
    )


@rule("own-time", "<time> added-to <time>")
def _of_two_times(first: Candidate, second: Candidate) -> Marked | None:
    total = Time(first.value.seconds + second.value.seconds, Fraction(0))
    is_a_sum = second.value.form != "letter" or second.typed[-1] == "m"
    return Marked(total, _ADDED) if is_a_sum and is_sound(first, second) else None


@rule("labelled-budget", "<number> <added-to> <size>")
def _of_one_measure(first: Candidate, sign: Candidate, size: Candidate) -> Marked | None:
    numbers = read_numbers(size.source, size.start) if size.text[0].isdigit() else []
    # In "2+3k" the suffix belongs to both, and in "500+3k" it does not.
    scaled = first.value * max(map(scale_of, numbers), default=1)
    is_shared = scale_of(first) == 1 and scaled <= _WIDEST_RATIO * size.value.amount
    total = Size((scaled if is_shared else first.value) + size.value.amount, size.value.measure)
    # First in the line, the number is the command's own value.
    return Marked(total, _ADDED) if first.start and _shares_its_unit(first, sign, size) else None
