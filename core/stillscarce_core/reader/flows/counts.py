"""A step's count: how many runs it has, and whether they are together or in turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from stillscarce_core import limits, shapes
from stillscarce_core.job import Job, Part
from stillscarce_core.reader.candidates import Assumed, Candidate, Size, Slot
from stillscarce_core.reader.flows.clauses import Clause
from stillscarce_core.reader.flows.notes import Notes
from stillscarce_core.reader.flows.tokens import SIZES, Token
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.qualifiers import word_before
from stillscarce_core.reader.text import is_han

COUNTS = ("count", "counted")


@dataclass
class Count:
    """How many times a step is done, and whether the runs are `together` or in turn.

    `is_open` is whether the count may cover the steps that follow too.
    """

    times: Fraction = Fraction(1)
    # What the step's amount is multiplied by, where that is no number of runs.
    scale: Fraction | None = None
    together: bool = False
    is_open: bool = False
    source: Token | None = None
    # Whether it reaches only the steps that are joined on by "and".
    is_listed: bool = False
    # The words that give the count, which are no part of the step's name.
    words: tuple[Token, ...] = ()

    def of(self, parts: Sequence[Part]) -> Part:
        """The parts as one, done this many times."""
        if self.times == len(parts) == 1 and not isinstance(parts[0], Job):
            return parts[0]
        times = int(self.times)
        return shapes.in_turn(parts, *((1, times) if self.together else (times, 1)))


def runs(token: Token, notes: Notes) -> int:
    """The number of runs that a token gives, checked against the limit on loops."""

    def settled(part: Candidate) -> int:
        count = how_many(token)
        return int(notes.settler.within(part, count, limits.LOOPS))

    return notes.take(token, Slot.LOOPS, settled, dropping=Assumed.COUNT)


def classifiers(clause: Clause, count: Token) -> list[Token]:
    """The classifier after the count, if it has one."""
    after = clause.after(count) if count in clause.tokens else None
    return [after] if after and after.is_("classifier", "count-word") else []


def loose_counts(clause: Clause) -> list[Token]:
    """Its words for "several". The Chinese one also asks how many, with a counting word."""
    loose = spellings("loose-count").keys() & spellings("bound")
    return [t for t in clause.all("bound", "asks:amount") if {t.text, t.text[0]} & loose]


def multiplies(clause: Clause, count: Token, amount: Token) -> bool:
    """Whether the amount is for each of the count.

    It is in "20 headlines of 12 words", and in "4 agents in parallel write 500 tokens".
    """
    between = [t for t in clause.tokens if count.start < t.start < amount.start]
    is_of = bool(between) and between[-1].is_("of", "at", "by") and between[-1].text.isascii()
    is_a_length = is_han(amount.part.after) and amount.is_(*SIZES)  # "Five 2,000-word pieces"
    is_of |= is_a_length and bool(between) and between == classifiers(clause, count)
    is_of |= word_before(amount.part) in spellings("each-of")
    is_of |= not between and count.start < amount.start and "-" in amount.text  # "Two 5-min checks"
    return is_of or (clause.has("together") and amount.is_(*SIZES))


def is_together(clause: Clause, own: Token | None, notes: Notes) -> bool:
    """Whether the runs overlap. Of people, that is asked."""
    if clause.has("together", "one-by-one"):
        return not clause.has("one-by-one")
    noun = clause.after(own, "classifier", "count-word") if own else None
    people = [t for t in clause.tokens if own and t.start > own.start][:3] if noun else []
    if any(t.is_("reviewer", "worker") for t in people):
        verb = clause.before(own) if own else None
        if verb and verb.is_("word") and not any(t.is_("worker") for t in people):
            # In "interview 8 people" they are what is worked on.
            return notes.either(Assumed.IN_TURN, clause, "one-by-one", "together") == "together"
        return notes.ask("people", clause, "together", "in-turn") == "together"
    return False


def how_many(source: Token) -> Fraction:
    """The count that a token gives; for a batch, its drafts."""
    value = source.part.value
    return Fraction((value.drafts or 1) if isinstance(value, Size) else value)
