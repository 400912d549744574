"""A number with no unit, in the unit of a quantity beside it."""

from fractions import Fraction

from stillscarce_core.reader.candidates import Candidate, Rate, Size, Time
from stillscarce_core.reader.lexicon import PIECE
from stillscarce_core.reader.numbers import OPENINGS, read_numbers


def renumbered(part: Candidate, number: Fraction) -> Time | Size | Rate | None:
    """The part's value with this number in place of its own; None if it has no one unit."""
    value = part.value
    if isinstance(value, Time) and value.unit:
        is_compound = len(_numbers_in(part)) > 1
        return None if is_compound else value._replace(seconds=number * value.unit)
    if isinstance(value, Size) and part.kind == "size":
        return value._replace(amount=number)
    if not isinstance(value, Rate):
        return None
    # A 1 is only part of the unit, as in "1 minute, 6000 words", unless it is all there is.
    numbers = _numbers_in(part)
    numbers = [n for n in numbers if n.value != 1] or numbers[-1:]
    if len(numbers) != 1 or not (numbers[0].value and number):
        return None
    (own,) = numbers
    is_a_pace = bool(own.followed_by & {"unit", "letter"})  # "20 ms per token"
    scale = own.value / number if is_a_pace else number / own.value
    return value._replace(per_second=value.per_second * scale)


def _numbers_in(part: Candidate) -> list[Candidate]:
    found: list[Candidate] = []
    for piece in PIECE.finditer(part.source.text, part.start, part.end):
        if piece[0] in OPENINGS and not (found and piece.start() < found[-1].end):
            numbers = [n for n in read_numbers(part.source, piece.start()) if n.kind != "clock"]
            # Of the readings of "12,345", the part was built on the one whose marks it has.
            numbers.sort(key=lambda n: sum(-1 if m in part.marks else 1 for m in n.marks))
            found += numbers[:1]
    return found
