"""An amount that changes the last answer's rather than replacing it: "2 minutes less"."""

from fractions import Fraction
from typing import NamedTuple

from stillscarce_core.measures import TOKENS_IN
from stillscarce_core.reader.candidates import Assumed, Candidate, Size, Slot
from stillscarce_core.reader.differences import difference_of
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.questions import budgets
from stillscarce_core.reader.questions.placing import Placing, cannot_read, spanning
from stillscarce_core.reader.questions.sentence import (
    COUNTED,
    COUNTS,
    MULTIPLES,
    NAMES,
    PERIODS,
    QUANTITIES,
    Sentence,
)
from stillscarce_core.refusal import Code
from stillscarce_core.scenario import DEFAULT_CHECK


class Adjustment(NamedTuple):
    """An amount said as a difference: more if `sign` is 1, and less if it is -1.

    `words` covers the amount and its `cue`, and `unit` is the noun in "2 more loops".
    """

    sign: int
    words: Candidate
    cue: Candidate
    unit: Candidate | None = None


def change_in(s: Sentence, part: Candidate) -> Adjustment | None:
    """The change that the words around a quantity make of it; None if they make none."""
    if part.kind in MULTIPLES:
        return None
    for cue in _cues(s, part):
        if sign := s.direction_of(cue, is_a_speed=part.kind != "time"):
            noun = s.word_after(cue) if part.kind == "bare" and cue.start > part.start else None
            unit = noun if s.is_(noun, *COUNTED) else None
            return Adjustment(sign, spanning(None, cue, unit, part), cue, unit)
    return None


def _said_otherwise(p: Placing, part: Candidate) -> Adjustment | None:
    """A change in words that would mean something else if there were no last answer."""
    s = p.sentence
    if not p.follows or part.kind in MULTIPLES or s.beside(part, *QUANTITIES):
        return None
    found = difference_of(part)
    # "Plus a 2 min review" adds to no check of the member's.
    is_the_first_check = part.kind == "time" and p.earlier.get(Slot.CHECK) == DEFAULT_CHECK
    is_the_first_check &= not s.is_(s.word_before(part), "checking")  # "Check +2 min"
    if not found or (is_the_first_check and found.cue.text in spellings("plus", "added-to")):
        return None
    return Adjustment(found.sign, spanning(None, found.cue, part), found.cue)


def _cues(s: Sentence, part: Candidate) -> list[Candidate]:
    before, after = s.word_before(part), s.word_after(part)
    while before and s.is_(before, "hedge", "a-or-one", "aspect"):
        before = s.word_before(before)
    if s.is_(before, "margin"):
        return s.words_beside(part)
    cues = []
    if after and not s.is_(after, "raising", "lowering") and after.text.isascii():
        # The word may belong to what follows, as in "5 minutes faster model".
        noun = s.word_after(after)
        is_its_own = s.is_(noun, "writer", "speed-label", *QUANTITIES)
        is_counted = part.kind == "bare" or not s.is_(after, "adding") or not s.is_(noun, *COUNTED)
        cues += [after] * (is_counted and not is_its_own)
    if before and (s.is_(before, "raising", "lowering", "adding") or not before.text.isascii()):
        cues.append(before)
    # A time may be added from further off: "add to the tests 2 minutes".
    return cues + (
        s.beside(part, "adding") if part.kind == "time" and len(s.all(*QUANTITIES)) == 1 else []
    )


def place(p: Placing) -> None:
    """Fill a slot for each change, with the last answer's value moved by that amount."""
    s = p.sentence
    for part in list(p.left):
        if not (change := _said_otherwise(p, part) or change_in(s, part)):
            continue
        is_a_check = part.kind == "time" and not p.knows(Slot.WITHIN, Slot.PERIOD)
        if is_a_check and s.is_(change.cue, "adding"):
            continue  # It may be one more check in this sentence, which `times` sums.
        if not p.follows and part.kind == "people":
            continue
        slot, value = _changed(p, part, change)
        p.use(part, change.cue, change.unit, dropping=[Assumed.COUNT, Code.NEGATIVE])
        p.fill(slot, spanning(value, change.words))
        p.suppose(Assumed.ROLE, change.words)


def _changed(p: Placing, part: Candidate, change: Adjustment) -> tuple[Slot, Fraction | Size]:
    s, earlier, unit, window = p.sentence, p.earlier, change.unit, p.earlier_window
    size, amount = budgets.size_of(p.earlier_budget), part.value
    slot: Slot | None = None
    by, period = size_in(s, part, change), next(iter(s.all(*PERIODS)), None)
    seconds = seconds_in(s, part, change)
    if seconds is not None and not s.beside(part, "writing", "writer"):
        slot = window if window and not s.beside(part, "checking") else Slot.CHECK
        amount = seconds
    elif period and by and not by.measure:
        slot, amount = Slot.SPEED, by.amount / period.value
        p.use(period)
    elif part.kind == "bare" and not unit and s.beside(part, "speed-label"):
        slot = Slot.SPEED
    elif part.kind == "speed" and part.value.is_of_tokens and not part.value.measure:
        slot, amount = None if window is Slot.WITHIN else Slot.SPEED, part.value.per_second
    elif part.kind == "people" or s.is_(unit, "reviewer", "someone"):
        slot, earlier = Slot.REVIEWERS, {Slot.REVIEWERS: Fraction(1)} | earlier
    elif part.kind == "some-streams" or s.is_(unit, "stream"):
        slot = Slot.STREAMS
    elif p.follows and (part.kind in COUNTS or s.is_(unit, *NAMES)):
        count, named = (amount, unit.value) if unit else (amount.drafts, amount.workload)
        is_same = named in (None, size.workload) or budgets.is_any_draft(unit or part)
        if size.drafts and count and is_same:
            return Slot.BUDGET, size._replace(drafts=size.drafts + change.sign * count)
    elif p.follows and not size.drafts and by and by.measure in ("", *TOKENS_IN):
        if by.measure != size.measure:
            size = Size(Fraction(p.earlier_budget.tokens))
            by = Size(round(by.amount * TOKENS_IN.get(by.measure, 1), 0))
        return Slot.BUDGET, size._replace(amount=size.amount + change.sign * by.amount)
    if slot is None or slot not in earlier:
        raise cannot_read(Code.UNKNOWN_WORD, change.words, "sentence")
    return slot, earlier[slot] + change.sign * amount


def seconds_in(s: Sentence, part: Candidate, change: Adjustment | None) -> Fraction | None:
    """The time in "2 minutes more" and in "2 more minutes"."""
    if change and change.unit and s.is_(change.unit, "unit"):
        return Fraction(part.value * change.unit.value)
    return part.value.seconds if part.kind == "time" else None


def size_in(s: Sentence, part: Candidate, change: Adjustment | None) -> Size | None:
    """The size in "5k tokens more" and in "5k more tokens"."""
    size = part.value if part.kind == "size" else None
    if change and change.unit and s.is_(change.unit, "token", "measure"):
        size = Size(part.value, change.unit.value)
    return size
