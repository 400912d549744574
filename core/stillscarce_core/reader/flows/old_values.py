"""The figure in a what-if that only says what is today: the 25 of "10 instead of 25"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from stillscarce_core.job import Job
from stillscarce_core.limits import DAY, HOUR, MINUTE
from stillscarce_core.reader.candidates import Assumed, Candidate, Rate, Size, Time
from stillscarce_core.reader.flows.clauses import Clause
from stillscarce_core.reader.flows.notes import Notes
from stillscarce_core.reader.flows.steps import agrees
from stillscarce_core.reader.flows.tokens import SPEEDS, Token
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.rules.renumbering import renumbered
from stillscarce_core.refusal import Code


def without_the_old_values(clause: Clause, notes: Notes) -> tuple[Clause, list[Token]]:
    """The clause with such figures counted as used, and those figures."""
    if len(clause.quantities) < 2 and not clause.has("from", "instead-of"):
        return clause, []
    tokens, old = list(clause.tokens), []
    for place, token in enumerate(clause.tokens):
        if _is_replaced(clause, token) and token.part.has(Code.RANGE) and token.others:
            new = token.others[0]
            tokens[place] = Token(Candidate(new.kind, new.value, new.source, new.start, new.end))
            old.append(token)
        elif is_old(clause, token):
            old.append(token)
    notes.use(*old)
    if len(old) == 1 and not _is_bare(old[0]):
        tokens = [_in_its_unit(old[0], t) if _is_bare(t) else t for t in tokens]
        notes.use(*(t for t in clause.tokens if t not in tokens))
    return replace(clause, tokens=tokens), old


def follows_a_not(clause: Clause, token: Token) -> bool:
    """Whether it is the 7 of "17 minutes, not 7"."""
    before = clause.before(token, "hedge", "article")
    return before is not None and before.is_("negation") and before.text in spellings("no-longer")


def is_old(clause: Clause, token: Token) -> bool:
    """Whether another figure in the clause takes its place."""
    if not token.is_quantity or len(figures := clause.quantities) < 2:
        return False
    is_wrong = follows_a_not(clause, token) and not all(map(_is_bare, figures))
    is_from = _is_replaced(clause, token) or token.text.split()[0] in spellings("from")
    return is_wrong or is_from or _points_to_another(clause, token)


def _points_to_another(clause: Clause, token: Token) -> bool:
    """Whether it is the 12m of "12m -> 2m", or the 80 of "80 -> 200 tok/s"."""
    following = clause.after(token)
    if not (following and following.opens_with("arrow")):
        return False
    new = clause.after(following) if following.is_("arrow") else following
    if new and new.is_("new-speed"):
        return token.is_(*SPEEDS) or (token.is_("number") and isinstance(new.part.value, Rate))
    return new is not None and new.kinds == token.kinds


def _is_replaced(clause: Clause, token: Token) -> bool:
    before = clause.before(token, "hedge", "article", "definite")
    return token.is_quantity and before is not None and before.is_("from", "instead-of")


def _is_bare(token: Token) -> bool:
    return token.is_("number", "count") and not any(mark.level for mark in token.part.marks)


def _in_its_unit(old: Token, number: Token) -> Token:
    """The new figure in the old one's unit: "10 instead of 25 minutes"."""
    part = number.part
    value = part.value if old.is_("loops") else renumbered(old.part, part.value)
    if value is None or not old.is_("loops", "time", "size", "speed") or number.is_("count"):
        return number
    return number.read_as(old.part.kind, value)


def state_any_unlike_today(
    old: Sequence[Token], job: Job, meant: Sequence[int], notes: Notes
) -> None:
    """Say so if the steps meant have no such figure, as the flow's own is the one that counts."""
    for token in old:
        said, today = [*_meanings(token, notes)], [*_figures(job, meant)]
        if said and not any(agrees(a, b) for a in said for b in today):
            notes.suppose(Assumed.UNLIKE_TODAY, token)


def _meanings(token: Token, notes: Notes) -> Iterator[Fraction]:
    match value := token.part.value:
        case Time():
            yield value.seconds
        case Size():
            yield Fraction(notes.settler.budget(token.part).tokens)
        case Rate():
            yield notes.settler.speed(token.part)
        case Fraction():
            yield from (value * unit for unit in (1, MINUTE, HOUR, DAY))


def _figures(job: Job, meant: Sequence[int]) -> Iterator[Fraction]:
    yield from (Fraction(group.loops) for group in job.groups())
    for step in [job.leaves[n] for n in meant] or job.leaves:
        figures = (getattr(step, name, None) for name in ("seconds", "tokens", "speed"))
        yield from map(Fraction, filter(None, figures))
