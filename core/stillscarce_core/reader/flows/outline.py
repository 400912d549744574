"""What each clause of a flow is, before its figures are read. Attempts can share this."""

from collections.abc import Sequence
from typing import NamedTuple

from stillscarce_core.reader.candidates import Assumed, Slot
from stillscarce_core.reader.flows.added_steps import with_added_steps
from stillscarce_core.reader.flows.afterthoughts import with_afterthoughts
from stillscarce_core.reader.flows.asides import without_asides
from stillscarce_core.reader.flows.clauses import Clause, every_clause
from stillscarce_core.reader.flows.corrections import corrected
from stillscarce_core.reader.flows.lengths import describes, is_a_period
from stillscarce_core.reader.flows.loose_words import refuse_a_mistyped_unit
from stillscarce_core.reader.flows.missing_commas import parted, rejoined
from stillscarce_core.reader.flows.moods import imagined_among
from stillscarce_core.reader.flows.notes import Notes
from stillscarce_core.reader.flows.pairs import with_pairs_parted
from stillscarce_core.reader.flows.price_bases import with_price_bases
from stillscarce_core.reader.flows.retimings import with_retimings
from stillscarce_core.reader.flows.speed_clauses import with_plain_speeds
from stillscarce_core.reader.flows.step_clauses import StepClause, step_clauses
from stillscarce_core.reader.flows.tokens import MODEL, kinds
from stillscarce_core.reader.flows.unsure import with_unsure_steps
from stillscarce_core.reader.rules.times import tells_the_hour

_OF_THE_WHOLE = kinds("whole-job linking plain definite hedge")


class Outline(NamedTuple):
    """The clauses that count. `every` has those in brackets too.

    Each is `imagined`, or gives the time for the `whole` job, or is `actual`.
    """

    clauses: list[Clause]
    every: list[Clause]
    imagined: set[Clause]
    whole: Clause | None
    actual: list[Clause]
    steps: list[StepClause]


def outline_of(clauses: Sequence[Clause], notes: Notes) -> Outline:
    """Sort the clauses into an outline, or raise `Unread`."""
    clauses = with_retimings(with_pairs_parted([*with_added_steps(clauses)], notes), notes)
    clauses = [*with_plain_speeds(rejoined(clauses, notes), notes)]
    clauses = with_price_bases([*parted(clauses, notes)], notes)
    clauses = without_asides(corrected(clauses, notes), notes)
    imagined = imagined_among(list(every_clause(clauses)))
    clauses = with_unsure_steps(with_afterthoughts(clauses, imagined, notes), imagined, notes)
    every = list(every_clause(clauses))
    imagined |= {clause for clause in every if clause.is_what_if}
    whole = next((c for c in every if c not in imagined and is_the_whole(c, every)), None)
    actual = [clause for clause in every if clause not in imagined and clause is not whole]
    for clause in every:
        if not clause.amounts:
            refuse_a_mistyped_unit(clause)
        for time in (t for t in clause.all("time", "a-period") if describes(clause, t)):
            notes.use(time)
            way = "when" if tells_the_hour(time.part) else "length"
            way = "how-often" if is_a_period(clause, time) else way
            notes.suppose(Assumed.TOTAL, time, Slot.SHAPE, way)
        for token in clause.all("left-out"):
            notes.take(token, Slot.TIME, lambda part: None)
    return Outline(clauses, every, imagined, whole, actual, step_clauses(actual, every, notes))


def is_the_whole(clause: Clause, clauses: Sequence[Clause]) -> bool:
    """Whether the clause gives a time for the whole job, which the other steps are part of."""
    if not clause.has("whole-job") or clause.has(*MODEL) or len(clauses) < 2:
        return False
    is_all = all(token.is_(*_OF_THE_WHOLE) for token in clause.tokens if token.is_word)
    return is_all and len(clause.amounts) == 1 and clause.amounts[0].is_("time")
