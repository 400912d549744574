"""A figure that a later clause puts right: "CI is 12 minutes, sorry no, 18"."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import chain

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Assumed, Candidate, Slot
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.clauses import IN_TURN, SUPPOSING, Clause
from stillscarce_core.reader.flows.notes import Notes
from stillscarce_core.reader.flows.tokens import MODEL, OTHER_WORK, SPEEDS, Token, kinds
from stillscarce_core.reader.lexicon import any_of
from stillscarce_core.reader.rules.renumbering import renumbered
from stillscarce_core.refusal import Code

_SORRY = pattern(any_of("correcting"))
_BARE = ("number", "scaled", "count", "new-speed")
_LOOPS = ("loops", "retried")
_SETTINGS = (SPEEDS, _LOOPS, ("price", "labelled-price"))
_OF_ANOTHER_STEP = (*MODEL, *OTHER_WORK, "reviewer", "human")
_NO_WORK = kinds(
    "correcting this-set-up lesser linking plain hedge negation carry-on to having opens-on comma"
    " colon"
)


def corrected(clauses: Sequence[Clause], notes: Notes) -> list[Clause]:
    """The clauses, with each correction's figure in place of the one that it corrects."""
    kept: list[Clause] = []
    for clause in clauses:
        # The apology may be a clause of its own.
        apology = kept[-1:] if kept and kept[-1].is_talk and kept[-1].has("correcting") else []
        earlier = kept[: len(kept) - len(apology)]
        may_correct = apology or _is_sorry(clause) or clause.has("this-set-up", "lesser")
        step, old = _corrigible(clause, earlier) if may_correct else (None, None)
        if step and old and (new := _correction(clause, step, old, has_apology=bool(apology))):
            tokens = [new if token is old else _today(token) for token in step.tokens]
            kept = [replace(step, tokens=tokens) if one is step else one for one in earlier]
            where = ([*apology, clause][0].span[0], clause.span[1])
            notes.suppose(Assumed.ROLE, where, Slot.SHAPE, "correction")
        else:
            kept.append(clause)
    return kept


def _is_sorry(clause: Clause) -> bool:
    """Whether it has a word of correction, which "speed is actually 80" has inside its figure."""
    return clause.has("correcting") or any(_SORRY.search(t.text) for t in clause.all("set-speed"))


def _corrigible(clause: Clause, earlier: Sequence[Clause]) -> tuple[Clause | None, Token | None]:
    """The figure that the clause could correct, with its own clause.

    A setting corrects the flow's only one of its kind, and anything else the step that it names,
    or the figure just before.
    """
    setting = next((kinds for kinds in _SETTINGS if clause.has(*kinds)), ())
    found = [(other, token) for other in earlier for token in other.all(*setting)]
    named = [step for step in earlier if _says_only_its_name(clause, step)]
    meant = named if len(named) == 1 and not clause.is_question else earlier[-1:]
    for last in meant if not setting or clause.amounts else ():
        found = [(last, token) for token in last.amounts or last.all(*chain(*_SETTINGS))]
    return found[0] if len(found) == 1 else (None, None)


def _says_only_its_name(clause: Clause, step: Clause) -> bool:
    """Whether it is "sorry, tests are 13 min", rather than "actually another review 10m"."""
    if not (clause.amounts and step.amounts):
        return False
    own = names.stems(" ".join(token.text for token in step.tokens if token.is_word))
    words = clause.up_to(clause.amounts[0]).tokens
    telling = [t for t in words if t.is_("another") or not t.is_(*_NO_WORK)]
    return bool(telling) and all(names.stems(word.text) <= own for word in telling)


def _today(token: Token) -> Token:
    """The token, unless it is a "was" or a "used to", which no longer holds or names anything."""
    return Token(token.part, ["withdrawn"]) if token.is_("past", "by-the-way") else token


def _correction(clause: Clause, step: Clause, old: Token, *, has_apology: bool) -> Token | None:
    """The figure that the clause puts in place of the step's, if it is a correction."""
    is_sorry = has_apology or _is_sorry(clause)
    is_newer = step.has("past", "by-the-way") and clause.has("this-set-up", "lesser")
    if not (is_sorry or is_newer) or clause.inner or step.inner:
        return None
    if (
        clause.joint & {*IN_TURN, "while"}
        or clause.has("asks:result")
        or any(c.has(*SUPPOSING) for c in (clause, step))
    ):
        return None
    figures = clause.quantities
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
    kind = figure.part.kind
    if figure.is_(*_BARE) and isinstance(value, Fraction):
        is_a_count = old.kind in _LOOPS and not figure.is_("new-speed")
        runs = value + (old.kind == "retried")
        kind, value = old.kind, runs if is_a_count else renumbered(old, value)
    elif kind != old.kind and not any({kind, old.kind} <= {*alike} for alike in _SETTINGS):
        return None
    if value is None:
        return None
    marks = tuple(mark._replace(start=old.start, end=old.end) for mark in marks)
    return Token(Candidate(kind, value, old.source, old.start, old.end, marks))
