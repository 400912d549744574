"""Today's figure with the imagined one beside it: "CI 12m -> 2m", "build now 4m, after 45s"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import chain

from stillscarce_core.limits import DAY, HOUR
from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Assumed, Candidate, Size, Slot, Time
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.actors import ANY_WORK, READS
from stillscarce_core.reader.flows.change_words import leads_to_it, one_of, text_before, unexplained
from stillscarce_core.reader.flows.clauses import SUPPOSING, Clause, ends_in_a_what_if
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.tokens import Token
from stillscarce_core.reader.lexicon import unsaid_what_ifs as words
from stillscarce_core.reader.rules.amounts import is_from_to
from stillscarce_core.reader.rules.renumbering import renumbered
from stillscarce_core.reader.text import fold
from stillscarce_core.refusal import Code

FIGURES = ("time", "size", "loops")
_JOINT = pattern(rf" ?{one_of('', 'to')} ?")
_SAYS_HOW = pattern(rf"\({one_of(words.BY_MEANS_OF)}")
_TODAYS, _IMAGINED = (pattern(one_of(labels)) for labels in (words.TODAYS, words.IMAGINED))


def with_pairs_parted(clauses: Sequence[Clause], notes: Notes) -> list[Clause]:
    """The clauses, with the second figure of each pair as a what-if of its own."""
    parted: list[Clause] = []
    for clause in chain(*map(_out_of_brackets, with_arrows_inside(clauses, notes))):
        figures = [] if clause.inner or clause.has("negation") else clause.all(*FIGURES)
        if ends := _old_and_new(clause, figures, notes):
            parted += _parted(clause, figures, *ends, parted)
        else:
            parted.append(_as_a_second_case(clause, parted, clauses, notes) if figures else clause)
    return parted


def with_arrows_inside(clauses: Sequence[Clause], notes: Notes | None = None) -> list[Clause]:
    """The clauses, with each "12m -> 2m" in one. With `notes`, a size could be a step instead."""
    kept: list[Clause] = []
    for clause in clauses:
        if kept and (joined := _across_an_arrow(kept[-1], clause, clauses, notes)):
            kept[-1:] = joined
        else:
            kept.append(clause)
    return kept


def beside(figure: Token, step: Clause) -> Clause:
    """The figure as a what-if, on the step before it if that has an amount of its kind."""
    is_alike = any(amount.kinds == figure.kinds for amount in step.amounts)
    return Clause({"against" if is_alike else "comma"}, [figure], is_what_if=not is_alike)


def may_be_a_second_case(name: str, others: Sequence[str]) -> bool:
    """Whether a step of this name could be taken for another case of one of the others."""
    return bool(_IMAGINED.search(name)) and bool(_TODAYS.search(fold(" ".join(others))))


def _across_an_arrow(
    last: Clause, clause: Clause, clauses: Sequence[Clause], notes: Notes | None
) -> list[Clause]:
    """What two clauses become, if an arrow between them only leads to a new figure."""
    if clause.joint != {"arrow"} or not (last.quantities and clause.tokens) or clause.inner:
        return []
    old, (new, *remark) = last.quantities[-1], clause.tokens
    is_remarked = not remark or (len(clause.quantities) == 1 and clause.says(_SAYS_HOW))
    if not (new.is_(*FIGURES) and is_remarked):
        return []
    if old.kinds != new.kinds and not (old.is_("number") and old is last.tokens[-1]):
        return []
    if any("arrow" in c.joint and c is not clause and _is_a_step(c) for c in clauses):
        return []  # In a list with arrows, it is the next step or the total.
    if old.is_("time") and magnitude(new) > magnitude(old) and notes:
        if len(last.quantities) > 1 or any("plus" in other.joint for other in clauses):
            return []  # It is what they add up to.
        notes.suppose(Assumed.ROLE, new, Slot.SHAPE, "what-if")
    if new.is_("size") and (last.has(*READS) or (notes and _is_chosen_as("step", new, notes))):
        return []
    if last.inner:
        return [last, beside(new, last)]
    if old.is_("number") and not (old := _in_the_unit_of(new, old)).is_(*FIGURES):
        return []
    tokens = [old if token.start == old.start else token for token in last.tokens]
    return [replace(last, tokens=[*tokens, *clause.joint_tokens, new], closing=clause.closing)]


def _is_a_step(clause: Clause) -> bool:
    return bool(clause.inner or clause.words or clause.has("size"))


def _in_the_unit_of(figure: Token, number: Token) -> Token:
    value = number.part.value
    value = value if figure.is_("loops") else renumbered(figure.part, value)
    return number.read_as(figure.part.kind, value) if value else number


def _is_chosen_as(other: str, figure: Token, notes: Notes) -> bool:
    """Whether this attempt takes the figure in the `other` way, and not as a what-if."""
    return notes.either(Assumed.ROLE, figure, "what-if", other) == other


def _old_and_new(clause: Clause, figures: list[Token], notes: Notes) -> tuple[Token, Token] | None:
    """Today's figure and the new one, if the clause has both: "CI from 12m to 2m"."""
    if clause.has(*SUPPOSING) and clause.has("from"):
        return None
    if len(figures) == 2 and figures[0].kinds == figures[1].kinds:
        old, new = figures
        is_led = leads_to_it(text_before(clause, new)) or new.opens_with("arrow")
        return (old, new) if is_led and not clause.after(new) else None
    return _ends_of_a_change(figures[0], notes) if len(figures) == 1 else None


def _ends_of_a_change(figure: Token, notes: Notes) -> tuple[Token, Token] | None:
    """The ends of a range that is no range, as it falls or has a verb for its joint."""
    part = figure.part
    if not (figure.others and is_from_to(part) and (joint := _JOINT.search(part.text, 1))):
        return None
    old = _alone(part, part.start, part.start + joint.start())
    new = _alone(figure.others[0], part.start + joint.end(), part.end)
    is_unit_shared = old.is_("time") and old.text[-1].isdigit() and old.part.value.unit == HOUR
    if is_unit_shared and magnitude(old) > max(magnitude(new), Fraction(DAY)):
        raise cannot_read(Code.AMBIGUOUS, old, "unit")  # "30 to 1 hour"
    is_a_range = joint[0].strip() in words.PLAIN_TO and (
        magnitude(new) >= magnitude(old) or _is_chosen_as("range", figure, notes)
    )
    return None if is_a_range else (old, new)


def _alone(end: Candidate, start: int, stop: int) -> Token:
    marks = tuple(mark for mark in end.marks if mark.code is not Code.RANGE)
    return Token(Candidate(end.kind, end.value, end.source, start, stop, marks))


def magnitude(figure: Token) -> Fraction:
    value = figure.part.value
    return Fraction(value[0] if isinstance(value, Time | Size) else value)


def _parted(
    clause: Clause, figures: list[Token], old: Token, new: Token, earlier: Sequence[Clause]
) -> list[Clause]:
    """The step and its what-if; or only that, if the step has been given already."""
    name = [token for token in clause.up_to(figures[0]).tokens if not token.is_("from")]
    rest = clause.tokens[clause.tokens.index(figures[-1]) + 1 :]
    steps = (step for step in earlier if step.amounts and not step.has(*SUPPOSING))
    alike = [step for step in steps if magnitude(old) in map(magnitude, step.all(*old.kinds))]
    if names.repeats_a_name(clause, alike):
        return [replace(clause, tokens=[*name, new, *rest], is_what_if=True)]
    step = replace(clause, tokens=[*name, old, *rest])
    return [clause] if clause.has(*SUPPOSING) else [step, beside(new, step)]


def _as_a_second_case(
    clause: Clause, earlier: Sequence[Clause], clauses: Sequence[Clause], notes: Notes
) -> Clause:
    """The clause as a what-if, if it is labelled as the new case and one before as today's."""
    if clause.has(*SUPPOSING) or not (label := _label(clause, _IMAGINED)):
        return clause
    if not (today := next((c for c in reversed(earlier) if _label(c, _TODAYS)), None)):
        return clause
    name = unexplained(clause.words, by=_IMAGINED)
    is_the_same = name <= names.stems(today.words)
    if label.start() and not is_the_same:
        return clause  # "Prep before 5m, tidy after 2m"
    figure, *more = clause.quantities
    is_one_figure = today is earlier[-1] and today.has(*figure.kinds) and not more
    is_a_heading = clause.has("colon") and bool(clause.closing & {"plus", "list"})
    is_stored = ends_in_a_what_if(clauses)  # There, such a name was a step's.
    if is_one_figure and not is_a_heading:
        is_its_label = _TODAYS.search(today.up_to(today.quantities[0]).words, 1)
        is_likely = is_the_same or (is_its_label and not clause.has("human", *ANY_WORK))
        ways = ("what-if", "step") if is_likely and not is_stored else ("step", "what-if")
        is_a_step = notes.either(Assumed.ROLE, clause, *ways) == "step"
        return clause if is_a_step else beside(figure, today)
    if (is_the_same or clause.has("colon")) and not is_stored:
        raise cannot_read(Code.UNCLEAR_STEP, clause, "cases")
    notes.suppose(Assumed.IN_TURN, clause, Slot.SHAPE, "step")
    return clause


def _label(clause: Clause, labels: re.Pattern[str]) -> re.Match[str] | None:
    """Such a word, if it opens or closes a step's words, or stands before its amount."""
    amount = clause.first("time", "size")
    if not amount or clause.has("quoted") or not (found := labels.search(clause.words)):
        return None
    if found[0][-1].isdigit() and not clause.has("colon"):
        return None  # "Draft v2" is written too.
    ends = (len(clause.up_to(amount).words), len(clause.words))
    return found if not found.start() or found.end() in ends else None


def _out_of_brackets(clause: Clause) -> list[Clause]:
    """The two cases of "e2e (now 12m, target 5m)", which are no group; or else the clause."""
    if len(clause.inner) != 2 or clause.quantities:
        return [clause]
    today, imagined = clause.inner
    if not (_label(today, _TODAYS) and _label(imagined, _IMAGINED)):
        return [clause]
    return [replace(today, joint=clause.joint, tokens=[*clause.tokens, *today.tokens]), imagined]
