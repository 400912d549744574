"""Every word, unit and sign that the reader knows, by meaning.

Each language is a table from a meaning to its spellings, which `|` separates. A meaning is a kind,
such as `per`, or a kind and a value, such as `unit:hour`. Spellings are folded text: lower case,
half width and Simplified.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache, lru_cache

from stillscarce_core.limits import DAY, HOUR, MINUTE, MONTH, WEEK, YEAR
from stillscarce_core.reader.lexicon import (
    en,
    en_flows,
    en_sentences,
    qualifiers,
    signs,
    zh,
    zh_flows,
    zh_sentences,
)

LETTER = "[a-zµß-öø-ɏ]"
# Latin words end where the letters end; Chinese ones need no space after them.
WORD_END = f"(?!{LETTER})"

SECONDS: dict[str, Fraction | int] = {
    "nanosecond": Fraction(1, 10**9),
    "microsecond": Fraction(1, 10**6),
    "millisecond": Fraction(1, 1000),
    "second": 1,
    "minute": MINUTE,
    "quarter-hour": 15 * MINUTE,
    "hour": HOUR,
    "day": DAY,
    "week": WEEK,
    "fortnight": 2 * WEEK,
    "month": MONTH,
    "year": YEAR,
    "decade": 10 * YEAR,
    "century": 100 * YEAR,
}

# The labels that are also typed as keys or flags.
_KEYS = (
    *("speed-label", "speed-setting", "check-label", "price-label", "size-label", "loop-verb"),
    *("retries", "speedup-label", "what-if-label", "to", "speed-unit", "due-by"),
)

_COUNTING_KEYS = ("count", "iterations", "loops", "retries")

_ENDING = 3
# Many phrases share a first word, so they are told apart by this many more characters.
_LONGER_OPENING = 2

Sense = tuple[str, object]
# A value, and the words that have it.
_Group = tuple[object, tuple[str, ...]]
# A spelling, its meanings, and whether it ends in a Latin letter.
_Entry = tuple[str, tuple[Sense, ...], bool]

PIECE = re.compile(f"{LETTER}+|[^ ]")
_LETTER = re.compile(LETTER)


def piece_at(text: str, start: int) -> str:
    """The Latin word, or else the one character, at `start`."""
    piece = PIECE.match(text, start)
    return piece[0] if piece else ""


def words_at(
    text: str, start: int, piece: str, kinds: frozenset[str] | None = None
) -> list[tuple[tuple[Sense, ...], int]]:
    """The meanings and the end of each entry that starts with `piece` at `start`.

    With `kinds`, any other meaning is left out.
    """
    found, index, after = [], _by_opening(kinds), start + len(piece)
    entries = (
        index.get(text[start : after + _LONGER_OPENING])
        or index.get(text[start : after + 1])
        or index.get(piece)
    )
    for spelling, meanings, is_latin in entries or ():
        if text.startswith(spelling, start):
            end = start + len(spelling)
            if spelling == piece or not (is_latin and _LETTER.match(text, end)):
                found.append((meanings, end))
    return found


@lru_cache(maxsize=8)
def kinds_at(text: str, start: int) -> frozenset[str]:
    """The kinds of every known word or phrase that begins at `start`."""
    found = words_at(text, start, piece_at(text, start))
    return frozenset([kind for meanings, _ in found for kind, _ in meanings])


def longest_word_at(text: str, start: int) -> str:
    """The longest known word or phrase that begins at `start`; "" if there is none."""
    found = words_at(text, start, piece_at(text, start))
    return text[start : max((end for _, end in found), default=start)]


def longest_word_before(text: str, end: int) -> str:
    """The longest known word or phrase that stops at `end`; "" if there is none."""
    index = _by_ending()
    for length in range(min(end, _ENDING), 0, -1):
        for spelling in index.get(text[end - length : end], ()):
            start = end - len(spelling)
            is_cut = start > 0 and "a" <= spelling[0] <= "z" and _LETTER.match(text, start - 1)
            if not is_cut and text.endswith(spelling, 0, end):
                return spelling
    return ""


@lru_cache(maxsize=512)
def meanings_of(word: str) -> frozenset[str]:
    """The kinds of this very word or phrase."""
    found = words_at(word, 0, piece_at(word, 0))
    return frozenset([kind for meanings, end in found if end == len(word) for kind, _ in meanings])


@cache
def spellings(*kinds: str) -> dict[str, object]:
    """Each spelling of these kinds, or of every kind, with its value."""
    chosen = kinds or _by_kind()
    return {word: value for kind in chosen for word, value in _words_of(kind)}


def any_of(*kinds: str) -> str:
    """A pattern for the longest spelling of these kinds."""
    return whole_words(spellings(*kinds))


def whole_words(words: Iterable[str]) -> str:
    """A pattern for the longest of the words. A Latin one must end where the letters end."""
    words = sorted(words, key=len, reverse=True)
    latin = [re.escape(word) for word in words if "a" <= word[-1] <= "z"]
    other = [re.escape(word) for word in words if not "a" <= word[-1] <= "z"]
    choices = [f"(?:{'|'.join(latin)}){WORD_END}"] if latin else []
    return f"(?:{'|'.join(choices + other)})"


def _as_keys(word: str) -> set[str]:
    """A label as a program's settings would spell it: retry_count, retryCount, --retry-count."""
    if not word.replace(" ", "").isalpha() or not word.isascii():
        return set()
    joined = word.replace(" ", "") if word.endswith(_COUNTING_KEYS) else word
    return {word.replace(" ", "_"), joined, f"--{word.replace(' ', '-')}"} - {word}


@cache
def _by_kind() -> dict[str, list[_Group]]:
    groups: dict[str, list[_Group]] = defaultdict(list)
    for table in (en, zh, signs, qualifiers, en_sentences, zh_sentences, en_flows, zh_flows):
        for meaning, words in table.WORDS.items():
            kind, _, name = meaning.partition(":")
            value = Fraction(SECONDS.get(name, name)) if name in SECONDS or name.isdigit() else name
            groups[kind].append((value, tuple(words.split("|"))))
    for kind in _KEYS:
        groups[kind] += [
            (value, tuple(key for word in listed for key in _as_keys(word)))
            for value, listed in groups[kind]
        ]
    # A bar cannot stand in a table, where it separates spellings.
    for kind, bars in (("filler", "|"), ("while", "||"), ("bar", "|")):
        groups[kind].append(("", (bars,)))
    groups["currency-code"] += [(code, (code.lower(),)) for code in signs.CURRENCY_CODES]
    return dict(groups)


def _words_of(kind: str) -> Iterator[tuple[str, object]]:
    return ((word, value) for value, words in _by_kind().get(kind, ()) for word in words)


@cache
def _by_ending() -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for word in sorted(spellings(), key=len, reverse=True):
        index.setdefault(word[-_ENDING:], []).append(word)
    return index


@cache
def _entries() -> list[_Entry]:
    """Every word. Equal meanings are one object, as most words have the same few."""
    meanings: dict[str, tuple[Sense, ...]] = {}
    shared: dict[tuple[Sense, ...], tuple[Sense, ...]] = {}
    for kind in _by_kind():
        for word, value in _words_of(kind):
            senses = (*meanings.get(word, ()), (kind, value))
            meanings[word] = shared.setdefault(senses, senses)
    return [(word, senses, "a" <= word[-1] <= "z") for word, senses in meanings.items()]


@cache
def _by_opening(kinds: frozenset[str] | None) -> dict[str, tuple[_Entry, ...]]:
    """The entries by their first piece and the characters after it.

    Each opening also has the entries of the shorter openings that it starts with.
    """
    index: dict[str, list[_Entry]] = {}
    shared: dict[tuple[Sense, ...], tuple[Sense, ...]] = {}
    order = {word: place for place, (word, _, _) in enumerate(_entries())}
    for entry in _entries():
        word, senses, is_latin = entry
        if wanted := tuple(sense for sense in senses if kinds is None or sense[0] in kinds):
            opening = word[: len(piece_at(word, 0)) + _LONGER_OPENING]
            kept = (
                entry if wanted == senses else (word, shared.setdefault(wanted, wanted), is_latin)
            )
            index.setdefault(opening, []).append(kept)

    def entries(opening: str) -> tuple[_Entry, ...]:
        ends = range(len(piece_at(opening, 0)), len(opening) + 1)
        found = (entry for end in ends for entry in index.get(opening[:end], ()))
        return tuple(sorted(found, key=lambda entry: order[entry[0]]))

    return {opening: entries(opening) for opening in index}
