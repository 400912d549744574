"""Whether a message only asks for a sum, so that its other figures may be background."""

from collections.abc import Sequence

from stillscarce_core.reader.flows.clauses import Clause
from stillscarce_core.reader.flows.tokens import MODEL, SIZES, SPEEDS, WRITES

_MOST_TIMES = 2


def asks_for_a_sum(clauses: Sequence[Clause]) -> bool:
    """Whether it asks about one text and its check, and does not tell how a job goes."""
    sized = (clause for clause in clauses if clause.has(*SIZES))
    is_told = any(map(_says_who_writes, sized))
    is_asked = any(c.is_question or c.has(*SPEEDS) for c in clauses)
    return is_asked and not is_told and sum(c.has("time") for c in clauses) <= _MOST_TIMES


def _says_who_writes(clause: Clause) -> bool:
    is_its = clause.has("it") and clause.has(*WRITES)
    is_a_verb = clause.opens_with("making") and clause.after(clause.tokens[0]) in clause.amounts
    return is_its or is_a_verb or clause.opens_with("writing") or clause.has(*MODEL, "by-model")
