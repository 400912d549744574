"""A figure that a later clause puts right: "CI is 12 minutes, sorry no, 18"."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from stillscarce_core.reader.candidates import Assumed, Candidate, Size, Slot, Time
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.actors import MODEL
from stillscarce_core.reader.flows.clauses import IN_TURN, SUPPOSING, Clause
from stillscarce_core.reader.flows.notes import Notes
from stillscarce_core.reader.flows.tokens import Token, kinds
from stillscarce_core.refusal import Code

_BARE = ("number", "scaled", "count", "new-speed")
_OF_ANOTHER_STEP = (*MODEL, *kinds("checking handling tool reviewer waiting human"))
_NO_WORK = kinds(
    "correcting this-set-up lesser linking plain hedge negation carry-on to having opens-on comma"
)


def corrected(clauses: Sequence[Clause], notes: Notes) -> list[Clause]:
    """The clauses, with each correction's figure in place of the one that it corrects."""
    kept: list[Clause] = []
    for clause in clauses:
        # The apology may be a clause of its own.
        apology = kept[-1:] if kept and kept[-1].is_talk and kept[-1].has("correcting") else []
        place = len(kept) - len(apology) - 1
        step = kept[place] if place >= 0 else None
        if step and (new := _correction(clause, step, has_apology=bool(apology))):
            tokens = [new if token is _figure(step) else _today(token) for token in step.tokens]
            kept[place:] = [replace(step, tokens=tokens)]
            where = ([*apology, clause][0].span[0], clause.span[1])
            notes.suppose(Assumed.ROLE, where, Slot.SHAPE, "correction")
        else:
            kept.append(clause)
    return kept


def _figure(clause: Clause) -> Token | None:
    """Its one amount, or with none its one speed."""
    figures = clause.amounts or clause.all("speed")
    return figures[0] if len(figures) == 1 else None


def _today(token: Token) -> Token:
    """The token, unless it is a "was" or a "used to", which no longer holds or names anything."""
    return Token(token.part, ["withdrawn"]) if token.is_("past", "by-the-way") else token


def _correction(clause: Clause, step: Clause, *, has_apology: bool) -> Token | None:
    """The amount that the clause puts in place of the step's, if it is a correction."""
    is_sorry = has_apology or clause.has("correcting")
    is_newer = step.has("past", "by-the-way") and clause.has("this-set-up", "lesser")
    if not (is_sorry or is_newer) or not (old := _figure(step)) or clause.inner or step.inner:
        return None
    if (
        clause.joint & {*IN_TURN, "while"}
        or clause.has("asks:result")
        or any(c.has(*SUPPOSING) for c in (clause, step))
    ):
        return None
    figures = [token for token in clause.tokens if token.is_quantity]
    if len(figures) != 1 or figures[0].qualifier:
        return None
    said = clause.up_to(figures[0])
    is_plain = all(token.is_(*_NO_WORK) for token in said.tokens) and not said.has("waiting")
    is_plain |= has_apology and not said.has(*_OF_ANOTHER_STEP) and said.has("this-set-up")
    is_of_the_step = is_plain or (step.amounts and names.repeats_a_name(said, [step]))
    return _in_place_of(old.part, figures[0], clause) if is_of_the_step else None


def _in_place_of(old: Candidate, figure: Token, clause: Clause) -> Token | None:
    """The clause's figure, standing where the old one does. A bare one takes its unit."""
    if figure.part.has(Code.RANGE) or old.has(Code.RANGE):
        return None
    noun = clause.after(figure) if figure.is_("count") else None
    if noun and not noun.is_("opens-on"):
        return None  # "Actually 3 reviewers"
    value, marks = figure.part.value, figure.part.marks
    if figure.is_(*_BARE) and isinstance(value, Fraction):
        if isinstance(old.value, Time) and old.value.unit:
            value = old.value._replace(seconds=value * old.value.unit)
        elif isinstance(old.value, Size) and old.kind == "size":
            value = old.value._replace(amount=value)
        else:
            return None
    elif figure.part.kind != old.kind:
        return None
    marks = tuple(mark._replace(start=old.start, end=old.end) for mark in marks)
    return Token(Candidate(old.kind, value, old.source, old.start, old.end, marks))
