"""Choosing between a text as it was typed and the same text with its broken numbers made whole."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from stillscarce_core.reader.breaks import Break, Odds, breaks_in
from stillscarce_core.reader.candidates import Assumed, Slot
from stillscarce_core.reader.outcomes import Assumption, Meaning, Understood
from stillscarce_core.reader.questions.talk import NoCalculation
from stillscarce_core.reader.text import fold
from stillscarce_core.refusal import Refusal

_Read = Callable[[str], Understood[Any]]
_GUESSES = (Assumed.ROLE, Assumed.UNIT, Assumed.TOTAL)
_ONE, _TWO = Meaning(Slot.SHAPE, "one-number"), Meaning(Slot.SHAPE, "two-numbers")


def read_either_way(typed: str, read: _Read) -> Understood[Any]:
    """What `read` makes of the text, whole or in pieces. If both will do, the answer says which."""
    found = breaks_in(fold(typed))
    likelier = [one for one in found if one.odds > Odds.UNLIKELY]
    if not likelier:
        return _weighed(typed, found, read, read)

    def read_the_rest(text: str) -> Understood[Any]:
        # What broke one number may well have broken the others.
        rest = [one._replace(odds=Odds.EVEN) for one in breaks_in(fold(text))]
        return _weighed(text, rest, read, read)

    return _weighed(typed, likelier, read, read_the_rest)


def _weighed(typed: str, found: Sequence[Break], read: _Read, read_whole: _Read) -> Understood[Any]:
    if not found:
        return read(typed)
    odds = max(one.odds for one in found)
    part = " … ".join(typed[one.start : one.end] for one in found)

    try:
        apart = read(typed)
    except Refusal as refused:
        is_worth_trying = odds > Odds.UNLIKELY or _is_a_piece(refused.part, found)
        whole = _with_whole_numbers(typed, found, read_whole) if is_worth_trying else None
        if whole and odds > Odds.UNLIKELY:
            return _saying(whole, Assumption(Assumed.NUMBER, part, _ONE))
        if whole and whole.line not in refused.suggestions:
            refused.suggestions = (whole.line, *refused.suggestions)
        raise
    # A first piece whose meaning had to be guessed is a step up in the odds.
    guessed = {fold(one.part) for one in apart.assumptions if one.code in _GUESSES}
    is_guessed = any(one.head in guessed for one in found)
    is_small = any(one.head == "1" or (one.odds and one.whole[1] == ".") for one in found)
    is_in_doubt = is_guessed or is_small or odds is Odds.LIKELY
    whole = _with_whole_numbers(typed, found, read_whole) if is_in_doubt else None
    if not whole or whole.line == apart.line:
        return apart
    if odds + is_guessed >= Odds.LIKELY and _guesses(whole) <= _guesses(apart):
        return _saying(whole, _choice(part, _ONE, _TWO, apart))
    return _saying(apart, _choice(part, _TWO, _ONE, whole))


def _is_a_piece(part: str, found: Sequence[Break]) -> bool:
    """Whether a part of the text is one side of a break, but for its unit."""
    return any(fold(part) == one.head or fold(part).startswith(one.tail) for one in found)


def _with_whole_numbers(typed: str, found: Sequence[Break], read: _Read) -> Understood[Any] | None:
    for one in reversed(found):
        typed = typed[: one.start] + one.whole + typed[one.end :]
    try:
        return read(typed)
    except (Refusal, NoCalculation):
        return None


def _guesses(reading: Understood[Any]) -> int:
    return sum(one.code in _GUESSES for one in reading.assumptions)


def _choice(part: str, meaning: Meaning, other: Meaning, reading: Understood[Any]) -> Assumption:
    return Assumption(Assumed.NUMBER, part, meaning, other=other, other_line=reading.line)


def _saying(reading: Understood[Any], assumption: Assumption) -> Understood[Any]:
    return replace(reading, assumptions=(assumption, *reading.assumptions))
