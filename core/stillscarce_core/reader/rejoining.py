"""Choosing between a text as it was typed and the same text with its broken numbers made whole."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from stillscarce_core.reader.candidates import Assumed, Slot
from stillscarce_core.reader.numbers.breaks import Break, Odds, breaks_in
from stillscarce_core.reader.outcomes import Assumption, Meaning, Understood
from stillscarce_core.reader.questions.talk import NoCalculation
from stillscarce_core.reader.text import fold
from stillscarce_core.refusal import Refusal

_Read = Callable[[str], Understood[Any]]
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

    def rejoined(at_fault: Sequence[str]) -> Understood[Any] | None:
        """The whole reading. An unlikely one is tried only if a piece made trouble."""
        is_worth_trying = odds > Odds.UNLIKELY or any(text and text in part for text in at_fault)
        return _with_whole_numbers(typed, found, read_whole) if is_worth_trying else None

    try:
        apart = read(typed)
    except Refusal as refused:
        whole = rejoined([refused.part])
        if whole and odds > Odds.UNLIKELY:
            return _saying(whole, Assumption(Assumed.NUMBER, part, _ONE))
        if whole and whole.line not in refused.suggestions:
            refused.suggestions = (whole.line, *refused.suggestions)
        raise
    whole = rejoined([one.part for one in apart.assumptions])
    if not whole or whole.line == apart.line:
        return apart
    # The reading that needs fewer guesses gains a step in the odds.
    if odds + min(1, _guesses(apart) - _guesses(whole)) >= Odds.LIKELY:
        return _saying(whole, _choice(part, _ONE, _TWO, apart))
    return _saying(apart, _choice(part, _TWO, _ONE, whole))


def _with_whole_numbers(typed: str, found: Sequence[Break], read: _Read) -> Understood[Any] | None:
    for start, end, whole, _ in reversed(found):
        typed = typed[:start] + whole + typed[end:]
    try:
        return read(typed)
    except (Refusal, NoCalculation):
        return None


def _guesses(reading: Understood[Any]) -> int:
    return sum(one.code not in (Assumed.ROUGH, Assumed.NUMBER) for one in reading.assumptions)


def _choice(part: str, meaning: Meaning, other: Meaning, reading: Understood[Any]) -> Assumption:
    return Assumption(Assumed.NUMBER, part, meaning, other=other, other_line=reading.line)


def _saying(reading: Understood[Any], assumption: Assumption) -> Understood[Any]:
    return replace(reading, assumptions=(assumption, *reading.assumptions))
