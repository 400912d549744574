"""Numbers that a phone, an input method or dictation may have broken in two: "3, 500", "1。5"."""

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.lexicon import any_of, longest_word_before, meanings_of, whole_words
from stillscarce_core.reader.numbers.english import NUMBER_WORDS


class Odds(IntEnum):
    """How likely it is that two pieces are one number, by their shape alone."""

    UNLIKELY = 0
    EVEN = 1
    LIKELY = 2


class Break(NamedTuple):
    """Where the pieces stand, and their text as one number."""

    start: int
    end: int
    whole: str
    odds: Odds


def _worth(least: int, most: int) -> str:
    return whole_words(w for w, value in NUMBER_WORDS.meanings.items() if least <= value <= most)


_ONES, _TEENS, _TENS = _worth(1, 9), _worth(10, 19), _worth(20, 90)
_OF_TOKENS = rf" ?(?:个 ?)?(?:tokens?|tok/|t/|{any_of('rate')})"
_BEFORE_TOKENS = pattern(_OF_TOKENS)
_NUMBERED_LIST = pattern(r"(?s)(?<![\d.])1\. .*(?<![\d.])2\. ")
# Each of these first passes over a name in quotes.
_IN_DIGITS = pattern(
    r'"[^"\n]*"|(?<![a-z\d#:])(?<!\d[.,。])(?P<head>\d{1,3})'
    r"(?:(?P<groups>(?:, \d{3})++)(?!\d|,\d)|(?P<point>\. |[。·])(?P<decimals>\d\d?)(?![.,:。]?\d))"
)
# "Two thirty minute calls" are two calls, so hundreds go unsaid only before tokens or a speed.
_SPOKEN = pattern(
    rf'"[^"\n]*"|(?<![a-z\d.,-])(?:(?P<tens>{_TENS}|[2-9]0) (?P<ones>{_ONES}|[1-9])'
    rf"(?={_OF_TOKENS}| (?:thousand|million|{any_of('unit')}))"
    rf"|(?P<hundreds>{_ONES})[ -](?P<rest>oh?[ -]{_ONES}"
    rf"|(?:{_TEENS}|{_TENS}(?:[ -]{_ONES})?)(?={_OF_TOKENS}| thousand)))"
)
_HAS_A_NUMBER_WORD = pattern(rf"{_ONES}|ty \d")
_WORD = pattern(r"[a-z]+|\d+")
_TIMED = frozenset({"checking", "handling", "tool", "check-label"})


def breaks_in(text: str) -> list[Break]:
    """Each place in folded text where two pieces could be one number, in order."""
    return sorted([*_in_digits(text), *(_spoken(text) if _HAS_A_NUMBER_WORD.search(text) else ())])


def _in_digits(text: str) -> Iterator[Break]:
    for found in _IN_DIGITS.finditer(text):
        if found["groups"]:
            yield Break(*found.span(), found[0].replace(" ", ""), _odds_of_groups(found))
        elif found["point"] and not (found["point"] == ". " and _NUMBERED_LIST.search(text)):
            whole = f"{found['head']}.{found['decimals']}"
            yield Break(*found.span(), whole, _odds_of_a_point(found))


def _odds_of_groups(found: re.Match[str]) -> Odds:
    if ", 0" in found["groups"]:
        return Odds.LIKELY
    text = found.string
    before = longest_word_before(text, len(text[: found.start()].rstrip(" ")))
    # "Lint 5, 500 tokens" has a step of five seconds.
    is_even = len(found["head"]) == 1 and _TIMED.isdisjoint(meanings_of(before))
    return Odds.EVEN if is_even else Odds.UNLIKELY


def _odds_of_a_point(found: re.Match[str]) -> Odds:
    is_small, has_tenths = len(found["head"]) == 1, len(found["decimals"]) == 1
    if (is_small and found["point"] != ". ") or (has_tenths and _is_before_tokens(found)):
        return Odds.LIKELY
    return Odds.EVEN if is_small or has_tenths else Odds.UNLIKELY


def _is_before_tokens(found: re.Match[str]) -> bool:
    """Whether its last digit would be left as a size or a speed, and too small for either.

    A command's own value comes first, and keeps its place: "/check 60. 5 tok/s".
    """
    return bool(found.start() and _BEFORE_TOKENS.match(found.string, found.end()))


def _spoken(text: str) -> Iterator[Break]:
    for found in _SPOKEN.finditer(text):
        if found["hundreds"]:
            value = 100 * _sum_of(found["hundreds"]) + _sum_of(found["rest"])
            yield Break(*found.span(), str(value), Odds.LIKELY)
        elif found["tens"] and found["tens"].isdigit() != found["ones"].isdigit():
            odds = Odds.LIKELY if _is_before_tokens(found) else Odds.EVEN
            yield Break(*found.span(), str(_sum_of(found[0])), odds)


def _sum_of(text: str) -> int:
    words = _WORD.findall(text)
    return sum(int(w) if w.isdigit() else NUMBER_WORDS.meanings.get(w, 0) for w in words)
