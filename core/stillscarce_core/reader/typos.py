"""Which known word a mistyped one was meant to be."""

import difflib
from collections.abc import Iterable

_LONGEST_TYPO = 16
_VOWELS = frozenset("aeiou")


def _is_shuffled(typed: str, word: str) -> bool:
    """Whether `typed` is the word's own letters in another order."""
    return len(typed) == len(word) and typed != word and sorted(typed) == sorted(word)


def is_a_slip(typed: str, word: str) -> bool:
    """Whether a word near to `word` is its letters swapped, or a long one a letter out."""
    is_longer_word = typed.startswith(word) or word.startswith(typed)
    is_a_letter_out = abs(len(typed) - len(word)) == 1 and len(word) > 5 and not is_longer_word
    return typed[0] == word[0] and (sorted(typed) == sorted(word) or is_a_letter_out)


def is_garbled_from(typed: str, word: str) -> bool:
    """Whether `typed` is the word with its letters mixed up or doubled, or without its vowels."""
    has_its_letters = {*typed} == {*word} and abs(len(typed) - len(word)) < 2
    is_contracted = _VOWELS.isdisjoint(typed[1:]) and typed[1:] == _consonants(word[1:])
    return typed[0] == word[0] and (has_its_letters or is_contracted)


def _consonants(word: str) -> str:
    return "".join(letter for letter in word if letter not in _VOWELS)


def likely_word(typed: str, known: Iterable[str]) -> str:
    """The known word that `typed` most resembles, or "" when none is close."""
    if not 1 < len(typed) <= _LONGEST_TYPO:
        return ""
    lengths = range(max(4, len(typed) - 2), len(typed) + 3)
    if not typed.isascii():
        lengths = range(len(typed), len(typed) + 1)
        known = (word for word in known if word[0] == typed[0])
    # A typo keeps one end or the other, which spares difflib most of a long list.
    similar = [
        word
        for word in known
        if len(word) in lengths
        and word != typed
        and (word[0] == typed[0] or word[-2:] == typed[-2:])
    ]
    cutoff = 0.76 if typed.isascii() else 0.5
    close = [word for word in similar if _is_shuffled(typed, word)]
    close = close or difflib.get_close_matches(typed, similar, n=1, cutoff=cutoff)
    return close[0] if close else ""
