"""Stretches that are read whole: a tool's output, and the name of a model or a machine."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import (
    Assumed,
    Candidate,
    Rate,
    Size,
    Source,
    Time,
    assumed,
)
from stillscarce_core.reader.lexicon import LETTER, kinds_at, machines, printed
from stillscarce_core.reader.numbers import NUMERALS, read_numbers

# The kinds that no calculation uses. If one has digits, the answer says that it was passed over.
IDLE = ("printed", "machine", "title")

# A figure to keep comes first, so that it wins over the same words with nothing to keep.
_PATTERNS = printed.KEEPING | {"printed": printed.IDLE, "machine": machines.NAMES}
_PATTERNS |= {"title": machines.NUMBERED}
_CHARACTERS = frozenset("".join(way for ways in _PATTERNS.values() for way in ways))
_VALUES: dict[str, Callable[..., object]] = {
    "time": lambda seconds: Time(seconds, Fraction(0), "printed"),
    "milliseconds": lambda count: Time(count / 1000, Fraction(0), "printed"),
    "speed": Rate,
    "size": Size,
    "timed": lambda tokens, nanoseconds: nanoseconds and Size(tokens, seconds=nanoseconds / 10**9),
}
_SHORTHAND = {" ": "[ :]*+", "(": "(?:", "#": r"(?:\d[\d.,:/]*+)", "@": r"(0,\d+|\d[\d.]*+)"}
_EDGE = rf"(?:(?<![a-z\d])|(?!{LETTER}|[.,]?\d))"
_PUNCTUATION = pattern(r"""[;=|()\[\]{}"'`·!]|[.,](?![\w/])|(?<!\d),""")
ENDS_IN_A_NUMBER = pattern(rf"(?:\d[kmw]?|[{NUMERALS}]) ?\Z")
_MAY_BE_PRINTED = pattern(printed.STEP_NAME_WORDS)
# Only its brackets tell a log's time of day from a length of time.
_BRACKETED_STAMP = pattern(r"(?<=\[)\d\d:\d\d:\d\d(?:[.,]\d+)?(?=] .*\d)")
# The 50 of "at 50, passed 30s" counts no tests.
_ENDS_A_CLAUSE = pattern(r'\d ?[,;.] ?"?[a-z]')
_LONGEST_NAME = 20
_CLOSERS = ")]}.:"
_LAST_NUMBER = pattern(r"(?<![^ ])[\d.x*]+\Z")
# A number before one of these is an amount, though it could end a name.
_UNITS = frozenset(
    {"unit", "letter", "token", "token-letter", "measure", "rate", "word-rate", "per", "currency"}
    | {"item", "items", "drafts", "classifier", "reviewer", "book", "by", "fold"}
)


def phrase_at(source: Source, start: int) -> Candidate | None:
    """The phrase that begins at `start`, if there is one."""
    if not (source.text[start].isascii() or source.text[start] in _CHARACTERS):
        return None
    if start and (stamp := _BRACKETED_STAMP.match(source.typed, start)):
        return _passed_over("printed", source, start, stamp.end())
    text = _unpunctuated(source.text)
    found = _any_phrase().match(text, start)
    if not found:
        return None
    is_a_unit = " " not in found[0].strip() and _is_a_unit_at(text, start)
    if is_a_unit and ENDS_IN_A_NUMBER.search(text, 0, start):
        return None  # "1 h20"
    kind, end = str(found.lastgroup), start + len(found[0].rstrip(" ,"))
    if kind in _VALUES:
        _, *figures = filter(None, found.groups())
        is_sound = all(figure.count(".") < 2 for figure in figures)
        value = is_sound and _VALUES[kind](*(Fraction(f.replace(",", ".")) for f in figures))
        mark = assumed(Assumed.ROLE).over(start, end)
        kind = "time" if isinstance(value, Time) else kind
        return Candidate(kind, value, source, start, end, (mark,)) if value else None
    number = _LAST_NUMBER.search(text, start, end) if kind != "printed" else None
    if number and _goes_on(source, number):
        end = len(text[: number.start()].rstrip())
        if not _any_phrase().fullmatch(text, start, end):
            return None
    return _passed_over(kind, source, start, end)


def _passed_over(kind: str, source: Source, start: int, end: int) -> Candidate:
    end = len(source.text) - len(source.text[end:].lstrip(_CLOSERS))
    is_listed = kind == "title" or any(map(str.isdigit, source.text[start:end]))
    marks = (assumed(Assumed.PASSED_OVER).over(start, end),) * is_listed
    return Candidate(kind, "", source, start, end, marks)


def may_open_a_phrase(text: str, start: int) -> bool:
    """Whether a phrase could begin at `start`, even if its digits have gone to an amount."""
    return bool(_any_phrase().match(_unpunctuated(text), start))


def is_in_a_name(text: str, position: int) -> bool:
    """Whether the name of a machine or a numbered thing runs over `position`."""
    start = max(0, position - _LONGEST_NAME)
    near = _unpunctuated(text)[: position + _LONGEST_NAME]
    return any(name.start() < position < name.end() for name in _any_name().finditer(near, start))


def printed_names(text: str) -> list[tuple[int, int]]:
    """The span of each piece of a tool's output that can stand as a step's name in a flow."""
    if not _MAY_BE_PRINTED.search(text):
        return []
    found = _compiled("|".join(printed.STEP_NAMES)).finditer(_unpunctuated(text))
    spans = ((name.start(), name.start() + len(name[0].rstrip())) for name in found)
    return [span for span in spans if not _ENDS_A_CLAUSE.search(text, *span)]


def _goes_on(source: Source, digits: re.Match[str]) -> bool:
    """Whether the digits that end a name are the start of an amount: 1:30, 2 million, 5 apps."""
    longer = [n for n in read_numbers(source, digits.start()) if n.end > digits.end()]
    is_joined = any(not n.marks or source.text[digits.end()] != " " for n in longer)
    is_joined |= source.text.startswith(("-", "~"), digits.end())
    return is_joined or _is_a_unit_at(source.text, digits.end())


def _is_a_unit_at(text: str, position: int) -> bool:
    following = len(text) - len(text[position:].lstrip(" -"))
    return not kinds_at(text, following).isdisjoint(_UNITS)


@lru_cache(maxsize=1)
def _unpunctuated(text: str) -> str:
    return _PUNCTUATION.sub(" ", text)


@cache
def _any_phrase() -> re.Pattern[str]:
    return _compiled("|".join(f"(?P<{k}>{'|'.join(ways)})" for k, ways in _PATTERNS.items()))


@cache
def _any_name() -> re.Pattern[str]:
    return _compiled("|".join((*machines.NAMES, *machines.NUMBERED)))


@cache
def _compiled(choices: str) -> re.Pattern[str]:
    # Escapes, classes and the likes of (?= are left as they are.
    spelled = re.sub(r"\\.|\[[^]]*]|\(\?|[ (#@]", lambda m: _SHORTHAND.get(m[0], m[0]), choices)
    return re.compile(rf"(?! ){_EDGE}(?:{spelled}){_EDGE}")
