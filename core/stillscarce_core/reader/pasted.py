"""The other words and signs of a pasted line, which only describe its figures."""

import re
from collections.abc import Iterable, Iterator

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import GUESS, Assumed, Candidate, assumed, costs
from stillscarce_core.reader.grammar import Kinds
from stillscarce_core.reader.lexicon import (
    LETTER,
    PIECE,
    any_of,
    kinds_at,
    longest_word_at,
    longest_word_before,
    meanings_of,
)
from stillscarce_core.reader.lexicon.signs import PICTURES
from stillscarce_core.reader.phrases import ENDS_IN_A_NUMBER
from stillscarce_core.reader.text import is_han

_SOUNDS_PRINTED = pattern(rf"(?<!{LETTER}){any_of('run-label', 'log-word')}")
# What a word may mean, and still change no figure. Any other meaning refuses the line.
_DESCRIBING = """
    a-or-one a-part a-thing about-a-text and article as asking aspect before-a-check before-a-result
    before-the-hour break carry-on chatter definite delegating delivering doing equals filler
    finished for for-all-of handling hence human in introducing is it judged keeps-a-hedge link
    linking list log-word loop-opener loose-end model model-name moves of opener opens-on
    other-model other-set-up owner plain rather restating run same-step size-adjective subject takes
    the these this-set-up timing to today tool turn unsized until waiting weak-word which with
"""
_HARMLESS = frozenset(_DESCRIBING.split())
_IDLE_SIGN = pattern(
    rf"""[#:|()\[\]{{}}"!_…✓✔─│├└\\]|{PICTURES}|\*(?! ?\d)|(?<={LETTER})[-.'/](?={LETTER})"""
)
_SETTING = r"[a-z][a-z_]*[:=][\d.]+(?=[,;:)\]]| [a-z]+[:=]|\Z)"
_PATH = r"[a-z]+(?:\d|[-_./]\w)(?:[\w./-]*\w)?(?:\[\d+])?(?::\d+(?=[:\]]))?"
# Its digits count nothing: loss:4.45, src/app2.py, net10.0.
_IDENTIFIER = pattern(rf"(?<![\w.])(?:{_SETTING}|{_PATH})")
# Without its key, such a number would pass for the command's own value.
_ITS_OWN_NUMBER = pattern(r'\d|[" ]*[:=] *[\d.]+ *(?:[,;}]|\Z)')
_AMOUNT = pattern(rf"\d{any_of('unit', 'letter', 'token', 'rate', 'measure', 'basis')}(?:/|\Z)")


def allow_other_words(at: dict[int, Kinds], text: str, *, has_a_phrase: bool) -> None:
    """Add an `unknown` reading of each run of words, if the line has a name or looks pasted."""
    has_a_price_list = any("price-list" in here for here in at.values())
    if not (has_a_phrase or has_a_price_list or _SOUNDS_PRINTED.search(text)):
        return
    for here in at.values():
        for word in here.get("word", ()):
            here["unknown"] = [*filter(None, (_as_unknown(word, here), *_identifiers(word, at)))]


def _identifiers(run: Candidate, places: Iterable[int]) -> Iterator[Candidate]:
    """The run, carried on over an identifier in it to the next place where a part starts."""
    source, text = run.source, run.source.text
    for found in filter(None, (_IDENTIFIER.match(text, n) for n in range(run.start, run.end))):
        end = next((place for place in places if place >= found.end()), len(text))
        around = ((run.start, found.start()), (found.end(), end))
        is_idle = _only_describes(text, found.start()) and not _AMOUNT.search(found[0])
        if is_idle and all(_words_in(text, *span) is not None for span in around):
            mark = assumed(Assumed.PASSED_OVER, GUESS).over(run.start, found.end())
            yield Candidate("unknown", "", source, run.start, end, (mark,))


def _as_unknown(run: Candidate, here: Kinds) -> Candidate | None:
    """The run as a part to pass over, unless it has a meaning or stands where a unit would."""
    text, mark = run.source.text, costs(GUESS)
    if (words := _words_in(text, run.start, run.end)) is None:
        return None
    if words:
        start, end = words[0].start(), words[-1].end()
        if ENDS_IN_A_NUMBER.search(text, 0, start) or _ITS_OWN_NUMBER.match(text, end):
            return None
        if "labelled-check" in here and run.next_character.isdigit():
            return None  # It labels that number.
        mark = assumed(Assumed.PASSED_OVER, GUESS).over(start, end)
    return Candidate("unknown", "", run.source, run.start, run.end, (mark,))


def _words_in(text: str, start: int, end: int) -> list[re.Match[str]] | None:
    """The words of a span; None if any word or sign in it could change a figure."""
    pieces = PIECE.finditer(text, start, end)
    words = [piece for piece in pieces if not _IDLE_SIGN.match(text, piece.start())]
    is_idle = all(word[0].isalpha() and _only_describes(text, word.start()) for word in words)
    return words if is_idle else None


def _only_describes(text: str, start: int) -> bool:
    kinds = kinds_at(text, start)
    if is_han(text[start]):  # A character means little by itself, so its whole word decides.
        whole = (longest_word_at(text, start), longest_word_before(text, start + 1))
        kinds = meanings_of(max(whole, key=len))
    is_whose = "writing-time" not in kinds and not kinds.isdisjoint(("writer", "checking"))
    return is_whose or kinds <= _HARMLESS
