"""Clauses that may lack a comma: "build 3m 18k tokens", "CI 4m 90 tok/s", "CI 5m 3 loops"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from stillscarce_core.reader.candidates import Assumed
from stillscarce_core.reader.flows.actors import MODEL, READS, WRITES
from stillscarce_core.reader.flows.clauses import EACH, SUPPOSING, Clause
from stillscarce_core.reader.flows.notes import Notes
from stillscarce_core.reader.flows.tokens import REPEATS, SIZES, SPEEDS, Token
from stillscarce_core.reader.lexicon import spellings

_THE_MODELS = (*MODEL, *WRITES, *READS, "by-model", "it")


def parted(clauses: Sequence[Clause], notes: Notes) -> Iterator[Clause]:
    """The clauses, each cut in two where a figure is not part of the step beside it."""
    is_imagined = False
    for place, clause in enumerate(clauses):
        is_imagined |= bool(place) and clause.has(*SUPPOSING)
        is_a_step = clause.amounts and not (is_imagined or clause.inner)
        cut = is_a_step and _second_part(clause, clauses[:place], clauses[place + 1 :], notes)
        if cut:
            start = clause.tokens.index(cut)
            yield replace(clause, tokens=clause.tokens[:start], closing={"comma"})
            yield Clause({"comma"}, clause.tokens[start:], clause.closing)
        else:
            yield clause


def _second_part(
    clause: Clause, earlier: Sequence[Clause], later: Sequence[Clause], notes: Notes
) -> Token | None:
    """The token that a comma should have stood before, if there is one."""
    opening, *rest = clause.tokens
    if not earlier and _likely_reach(opening) == "everything" and not rest[0].is_("of", "colon"):
        return rest[0]
    for first, second in pairwise(clause.tokens):
        if first not in clause.amounts:
            continue
        if second.is_("these") and second.is_("whole-job") and clause.has(*REPEATS):
            return second  # "Tests 2m the whole thing twice"
        if second in clause.amounts and first.is_("time") != second.is_("time"):
            sizes = {size.part.value for other in earlier for size in other.all(*SIZES)}
            is_known = not sizes.isdisjoint((first.part.value, second.part.value))
            return second if not is_known and _are_two_steps(clause, first, second, notes) else None
        if second.is_(*SPEEDS) and _is_beside_a_check(clause, first, second):
            return second
        if second.is_("loops") and second is clause.tokens[-1] and any(c.amounts for c in earlier):
            return second if _repeats_every_step(second, later, notes) else None
    return None


def _are_two_steps(clause: Clause, first: Token, second: Token, notes: Notes) -> bool:
    """Whether a time has a name of its own, and so is not how long the size beside it took."""
    time, size = (first, second) if first.is_("time") else (second, first)
    beyond = (t for t in clause.tokens if (t.start < time.start) == (time is first))
    name = Clause(set(), [token for token in beyond if token is not time])
    if name.is_nameless or name.has(*_THE_MODELS) or clause.has(*EACH):
        return False
    where = (name.span[0], time.end) if time is first else (time.start, name.span[1])
    return (
        not size.is_("timed") and notes.either(Assumed.IN_TURN, where, "step", "one-step") == "step"
    )


def _is_beside_a_check(clause: Clause, amount: Token, speed: Token) -> bool:
    """Whether a speed in tokens follows the time of a step that writes none."""
    is_a_check = amount.is_("time") and clause.has("checking", "tool", "waiting")
    is_a_pace = getattr(speed.part.value, "measure", "")
    return is_a_check and not (is_a_pace or clause.has(*_THE_MODELS, *SIZES))


def _likely_reach(token: Token) -> object:
    """What a number of loops more likely repeats, by its noun; None if it is one step's own."""
    nouns = spellings("loop-of").items() if token.is_("loops") else ()
    return next((reach for noun, reach in nouns if noun in token.text), None)


def _repeats_every_step(loops: Token, later: Sequence[Clause], notes: Notes) -> bool:
    likely = _likely_reach(loops)
    is_of_all = likely == "everything" and not any(clause.amounts for clause in later)
    ways = ("everything", "last") if is_of_all else ("last", "everything")
    return bool(likely) and notes.either(Assumed.REPEATS, loops, *ways) == "everything"
