"""Numbers that a phone, an input method or dictation may have broken in two: "3, 500", "1。5"."""

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.lexicon import any_of, longest_word_before, meanings_of, whole_words
from stillscarce_core.reader.lexicon.signs import MONEY_SIGN
from stillscarce_core.reader.numbers import NUMERALS
from stillscarce_core.reader.numbers.english import NUMBER_WORDS
from stillscarce_core.reader.phrases import is_in_a_name


class Odds(IntEnum):
    """How likely it is that two pieces are one number, by their shape alone."""

    UNLIKELY = 0
    EVEN = 1
    LIKELY = 2


class Break(NamedTuple):
    """Where two pieces stand, their text, and their text as one number."""

    start: int
    end: int
    head: str
    tail: str
    whole: str
    odds: Odds


def _worth(least: int, most: int) -> str:
    return whole_words(w for w, value in NUMBER_WORDS.meanings.items() if least <= value <= most)


_ONES, _TEENS, _TENS = _worth(1, 9), _worth(10, 19), _worth(20, 90)
_OF_TOKENS = rf" ?(?:{any_of('counter')} ?)?(?:tokens?|tok/|t/|{any_of('rate')})"
_BEFORE_TOKENS = pattern(_OF_TOKENS)
_BEFORE_A_RATE = pattern(rf" ?{any_of('speed-unit', 'rate')}")
_BEFORE_A_STEP = pattern(rf" ?{any_of('unit')} {any_of('checking', 'handling', 'tool')}")
_BEFORE_A_SCALE = pattern(f"[kmw{NUMERALS}]")
# As in "3, 500 word essays" and "5, 800 words each", where the first piece is a count.
_AFTER_A_COUNT = pattern(rf"[ -]{any_of('one-unit')} [a-z]| {any_of('measure')} {any_of('each')}")
_AFTER_MONEY = pattern(rf"{MONEY_SIGN}\Z")
_LINK = pattern(rf"(?:[ :]|(?<= ){any_of('takes')})*\Z")
_NUMBERED_LIST = pattern(r"(?s)(?:\A|[,;:\n] ?)\d\. .*(?<![\d.$])\d\. | 1\. [^,]* 2\. ")
# Each of these first passes over a name in quotes.
_IN_DIGITS = pattern(
    r'"[^"\n]*"|(?<![a-z\d#:])(?<!\d[.,。])(?P<head>\d{1,3})'
    r"(?:, (?P<groups>\d{3}(?:, \d{3})*+)(?!\d|,\d)"
    r"|(?P<point>\. |[。·])(?P<decimals>\d\d?)(?![.,:。]?\d))"
)
# "Two thirty minute calls" are two calls, so hundreds go unsaid only before tokens or a speed.
_SPOKEN = pattern(
    rf'"[^"\n]*"|(?<![a-z\d.,-])(?:(?P<tens>{_TENS}|[2-9]0) (?P<ones>{_ONES}|[1-9])'
    rf"(?={_OF_TOKENS}| (?:thousand|million|{any_of('unit')}(?<=s)))"
    rf"|(?P<hundreds>{_ONES})[ -](?P<rest>oh?[ -]{_ONES}"
    rf"|(?:{_TEENS}|{_TENS}(?:[ -]{_ONES})?)(?={_OF_TOKENS})))"
)
_HAS_A_NUMBER_WORD = pattern(rf"{_ONES}|ty \d")
_WORD = pattern(r"[a-z]+|\d+")
_LONGEST_LINK = 8
_QUARTERS = ("25", "75")
_TIMED = frozenset({"checking", "handling", "tool", "check-label"})
# The small number after one of these is whole already: "claude 4, 100 tok/s", "retries 2. 5 min".
_OWNERS = frozenset({"model-name", "numbered", "loop-verb", "loop-noun", "retries"})
_LEADING_TO_A_SPEED = frozenset(
    {
        "at",
        "to",
        "from",
        "speed-label",
        "hedge",
        "chatter",
        "doing",
        "linking",
        "writing",
        "what-if",
    }
)


def breaks_in(text: str) -> list[Break]:
    """Each place in folded text where two pieces could be one number, in order."""
    return sorted([*_in_digits(text), *(_spoken(text) if _HAS_A_NUMBER_WORD.search(text) else ())])


def _in_digits(text: str) -> Iterator[Break]:
    for found in _IN_DIGITS.finditer(text):
        head, groups, decimals = found["head"], found["groups"], found["decimals"]
        if groups and not _AFTER_A_COUNT.match(text, found.end()):
            whole = found[0].replace(" ", "")
            yield Break(*found.span(), head, groups, whole, _odds_of_groups(found))
        elif decimals and not (found["point"] == ". " and _NUMBERED_LIST.search(text)):
            whole = f"{head}.{decimals}"
            yield Break(*found.span(), head, decimals, whole, _odds_of_a_point(found))


def _odds_of_groups(found: re.Match[str]) -> Odds:
    if ", 0" in found[0]:
        return Odds.LIKELY
    # "Lint 5, 500 tokens" has a step of five seconds.
    text, before = found.string, _kinds_before(found)
    is_even = len(found["head"]) == 1 and before.isdisjoint(_TIMED | _OWNERS)
    if (
        _BEFORE_A_RATE.match(text, found.end())
        and text[: found.start()].rstrip(" :")[-1:].isalpha()
    ):
        is_even &= not before.isdisjoint(_LEADING_TO_A_SPEED)  # "Lunch 5, 200 tok/s"
    return Odds.EVEN if is_even else Odds.UNLIKELY


def _odds_of_a_point(found: re.Match[str]) -> Odds:
    text, head, decimals = found.string, found["head"], found["decimals"]
    if head == "0":
        return Odds.LIKELY
    may_be_a_time = len(head) > 1 or _BEFORE_A_STEP.match(text, found.end())
    if not _kinds_before(found).isdisjoint(_OWNERS | _TIMED if may_be_a_time else _OWNERS):
        return Odds.UNLIKELY
    if len(decimals) > 1:
        is_even = decimals in _QUARTERS or _AFTER_MONEY.search(text, 0, found.start())
        return Odds.EVEN if is_even else Odds.UNLIKELY
    is_scaled = head == "1" and _BEFORE_A_SCALE.match(text, found.end())
    return Odds.LIKELY if is_scaled or _is_before_tokens(found) else Odds.EVEN


def _kinds_before(found: re.Match[str]) -> frozenset[str]:
    text = found.string
    if is_in_a_name(text, found.start()):
        return frozenset({"numbered"})
    link = _LINK.search(text, max(0, found.start() - _LONGEST_LINK), found.start())
    return meanings_of(longest_word_before(text, link.start() if link else found.start()))


def _is_before_tokens(found: re.Match[str]) -> bool:
    """Whether its last digit would be left as a size or a speed, and too small for either.

    A command's own value comes first, and keeps its place: "/check 60. 5 tok/s".
    """
    return bool(found.start() and _BEFORE_TOKENS.match(found.string, found.end()))


def _spoken(text: str) -> Iterator[Break]:
    for found in _SPOKEN.finditer(text):
        hundreds, rest, tens, ones = found.group("hundreds", "rest", "tens", "ones")
        if _AFTER_A_COUNT.match(text, found.end()):
            continue
        if hundreds:
            whole = str(100 * _sum_of(hundreds) + _sum_of(rest))
            yield Break(*found.span(), hundreds, rest, whole, Odds.LIKELY)
        elif tens and tens.isdigit() != ones.isdigit():
            odds = Odds.LIKELY if _is_before_tokens(found) else Odds.EVEN
            yield Break(*found.span(), tens, ones, str(_sum_of(found[0])), odds)


def _sum_of(text: str) -> int:
    words = _WORD.findall(text)
    return sum(int(w) if w.isdigit() else NUMBER_WORDS.meanings.get(w, 0) for w in words)
