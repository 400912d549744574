"""A member's own figure for the tokens in a word, a page or another measure."""

from stillscarce_core.measures import TOKENS_IN
from stillscarce_core.reader.candidates import (
    Candidate,
    Ratio,
    Size,
)
from stillscarce_core.reader.rules.rule import rule, same


@rule("ratio", "<size> per|article <measure>", "<size> every <measure>")
def _per_measure(size: Candidate, measure: Candidate) -> Ratio | None:
    return _tokens_in_one(measure.value, size.value)


def _tokens_in_one(measure: str, size: Size) -> Ratio | None:
    tokens = size.amount * TOKENS_IN.get(size.measure, 0)
    return Ratio(measure, tokens) if size.measure != measure and tokens else None


same("ratio", "at <ratio>")


@rule("ratio", "every counter? <measure> hedge|is|takes? <size>")
def _measure_first(measure: Candidate, size: Candidate) -> Ratio | None:
    return _per_measure(size, measure)


@rule("ratio", "every counter? token hedge|is|takes? <size>", "<size> per|article token")
def _per_token(size: Candidate) -> Ratio | None:
    count, measure = size.value.amount, size.value.measure
    return Ratio(measure, 1 / count) if measure and count else None


@rule("ratio", "<size> colon|is|takes|hedge <size>")
def _equal_sizes(first: Candidate, second: Candidate) -> Ratio | None:
    """The likes of "1 word = 1.5 tokens", either way round."""
    if first.value.measure and second.value.measure and first.value.amount == 1:
        return _tokens_in_one(first.value.measure, second.value)
    measured, tokens = (first, second) if first.value.measure else (second, first)
    if tokens.value.measure or not measured.value.measure or first.value.amount != 1:
        return None
    count = measured.value.amount
    return Ratio(measured.value.measure, tokens.value.amount / count) if count else None
