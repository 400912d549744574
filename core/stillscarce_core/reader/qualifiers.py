"""Words that touch a quantity and change it: "under 5 min", "half of 80 tok/s", "3 loops or more".

A sentence and a flow pass over most words, so each quantity that they use is tested here.
"""

from typing import NamedTuple

from stillscarce_core.reader.candidates import Assumed, Candidate, Mark, Slot, assumed, fault
from stillscarce_core.reader.lexicon import (
    PIECE,
    kinds_at,
    longest_word_at,
    longest_word_before,
    meanings_of,
    spellings,
)
from stillscarce_core.refusal import Code


class _Effect(NamedTuple):
    """The fault that a word makes, and the slots in which it is harmless or only stated."""

    fault: Mark | None
    harmless: tuple[Slot, ...] = ()
    stated: tuple[Slot, ...] = ()


# A deadline is a bound already, and "up to 3 retries" is worth working out at 3.
_BOUND = _Effect(fault(Code.VAGUE), (Slot.WITHIN, Slot.PERIOD, Slot.BASELINE), (Slot.LOOPS,))
_OPEN = _Effect(fault(Code.VAGUE))
_SUM = _Effect(fault(Code.VAGUE, "sum"))
_DENIED = _Effect(fault(Code.NEGATED))
_BEFORE = {"bound": _BOUND, "a-number-of": _OPEN, "share-of": _SUM, "is-not": _DENIED}
# A what-if or a follow-up can use a difference, so the step that cannot must ask.
_DIFFERENCE = _Effect(None)
_BEFORE |= {"changed-by": _DIFFERENCE}
_AFTER = {"more": _BOUND, "and-more": _BOUND, "often": _OPEN, "scaled-by": _SUM}
_AFTER |= {"not-counted": _DENIED, "relative-to": _DIFFERENCE}
_PASSED = frozenset({"hedge", "article", "the"})


class Qualifier(NamedTuple):
    """A word's effect on a quantity, and the span of the two."""

    effect: _Effect
    start: int
    end: int

    @property
    def is_a_difference(self) -> bool:
        return self.effect is _DIFFERENCE

    def mark_in(self, slot: Slot) -> Mark | None:
        """What it means for the quantity to fill this slot; None if nothing."""
        if slot in self.effect.harmless or not self.effect.fault:
            return None
        mark = assumed(Assumed.ROLE) if slot in self.effect.stated else self.effect.fault
        return mark.over(self.start, self.end)


def qualifier_of(part: Candidate, start: int = 0) -> Qualifier | None:
    """The word that changes the quantity, if there is one from `start` on."""
    text = part.source.text
    return _before(text, part, start) or _after(text, part)


def word_before(part: Candidate) -> str:
    """The longest known word or phrase straight before the part; "" if there is none."""
    text = part.source.text
    return longest_word_before(text, len(text[: part.start].rstrip(" ")))


def is_a_pace(part: Candidate) -> bool:
    """Whether it comes after the likes of "it does" or "I get", and so is a speed."""
    return word_before(part).rpartition(" ")[2] in spellings("doing")


def _before(text: str, part: Candidate, limit: int) -> Qualifier | None:
    end = part.start
    while word := longest_word_before(text, end := len(text[:end].rstrip(" "))):
        kinds, start = meanings_of(word), end - len(word)
        is_an_arrow = word == ">" and any(map(str.isdigit, text[:start]))
        if start < limit or is_an_arrow:
            return None
        for kind in kinds.intersection(_BEFORE):
            return Qualifier(_BEFORE[kind], start, part.end)
        if kinds.isdisjoint(_PASSED):
            return None
        end = start
    return None


def _after(text: str, part: Candidate) -> Qualifier | None:
    start = part.next + text.startswith("(", part.next)
    if start >= len(text):
        return None
    word = longest_word_at(text, start)
    for kind in meanings_of(word).intersection(_AFTER):
        end = start + len(word)
        if not (PIECE.fullmatch(word) and _opens_the_next(text, start, end)):
            return Qualifier(_AFTER[kind], part.start, end)
    return None


def _opens_the_next(text: str, start: int, end: int) -> bool:
    """Whether a lone word or sign goes with what follows it, as in "5m plus review 2m"."""
    rest = text[end:].lstrip(" ")
    is_a_joint = text[start - 1] == " " and not text[start].isalpha()
    return is_a_joint or (rest[:1].isalnum() and kinds_at(rest, 0).isdisjoint(("turn", "at")))
