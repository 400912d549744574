"""A figure that a later clause puts right: "CI is 12 minutes, sorry no, 18"."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from stillscarce_core.reader.candidates import Assumed, Candidate, Size, Slot, Time
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.clauses import IN_TURN, SUPPOSING, Clause
from stillscarce_core.reader.flows.notes import Notes
from stillscarce_core.reader.flows.tokens import Token, kinds
from stillscarce_core.refusal import Code

_BARE = ("number", "scaled", "count", "new-speed")
_WORK = kinds("checking handling tool reviewer waiting human model model-name")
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
        if step and _corrects(clause, step, bool(apology)) and (new := _figure(clause, step)):
            tokens = [new if token is step.amounts[0] else _today(token) for token in step.tokens]
            kept[place:] = [replace(step, tokens=tokens)]
            where = ([*apology, clause][0].span[0], clause.span[1])
            notes.suppose(Assumed.ROLE, where, Slot.SHAPE, "correction")
        else:
            kept.append(clause)
    return kept


def _today(token: Token) -> Token:
    """The token, unless it is a "was" or a "used to", which no longer holds or names anything."""
    return Token(token.part, ["withdrawn"]) if token.is_("past", "by-the-way") else token


def _corrects(clause: Clause, step: Clause, has_apology: bool) -> bool:
    is_sorry = has_apology or clause.has("correcting")
    is_newer = step.has("past", "by-the-way") and clause.has("this-set-up", "lesser")
    if not (is_sorry or is_newer) or len(step.amounts) != 1 or clause.inner or step.inner:
        return False
    if clause.joint & {*IN_TURN, "while"} or any(c.has(*SUPPOSING) for c in (clause, step)):
        return False
    figure = next((token for token in clause.tokens if token.is_quantity), None)
    said = Clause(set(), [t for t in clause.tokens if figure and t.start < figure.start])
    is_plain = all(token.is_(*_NO_WORK) for token in said.tokens) and not said.has("waiting")
    is_plain |= has_apology and not said.has(*_WORK) and said.has("this-set-up")
    return is_plain or names.repeats_a_name(said, [step])


def _figure(clause: Clause, step: Clause) -> Token | None:
    """The clause's one figure, standing where the step's does. A bare one takes its unit."""
    figures, old = [token for token in clause.tokens if token.is_quantity], step.amounts[0].part
    if len(figures) != 1 or any(part.has(Code.RANGE) for part in (figures[0].part, old)):
        return None
    noun = clause.after(figures[0]) if figures[0].is_("count") else None
    if noun and not noun.is_("opens-on"):
        return None  # "Actually 3 reviewers"
    value, marks = figures[0].part.value, figures[0].part.marks
    if figures[0].is_(*_BARE) and isinstance(value, Fraction):
        if isinstance(old.value, Time) and old.value.unit:
            value = old.value._replace(seconds=value * old.value.unit)
        elif isinstance(old.value, Size) and old.kind == "size":
            value = old.value._replace(amount=value)
        else:
            return None
    elif figures[0].part.kind != old.kind:
        return None
    marks = tuple(mark._replace(start=old.start, end=old.end) for mark in marks)
    return Token(Candidate(old.kind, value, old.source, old.start, old.end, marks))
