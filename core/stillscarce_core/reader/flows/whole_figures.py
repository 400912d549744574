"""A change's figure that is said in pieces: "10 more pages", "a book every second"."""

from dataclasses import replace

from stillscarce_core.reader.candidates import Assumed, Candidate, Rate, Size, assumed
from stillscarce_core.reader.flows.clauses import Clause
from stillscarce_core.reader.flows.directions import sign_of
from stillscarce_core.reader.flows.notes import Notes
from stillscarce_core.reader.flows.targets import unit_after
from stillscarce_core.reader.flows.tokens import MODEL, WRITES, Token
from stillscarce_core.reader.lexicon import spellings


def with_whole_figures(clause: Clause, notes: Notes, *, is_imagined: bool) -> Clause:
    """The clause, with each such figure as one token.

    A timed size is only a speed if it `is_imagined`. Otherwise it gives a step both.
    """
    clause = _with_a_rate_as_a_speed(_with_a_size_joined_up(clause, notes), notes)
    return _with_timed_sizes_as_speeds(clause, notes) if is_imagined else clause


def merged(clause: Clause, notes: Notes, whole: Candidate, first: Token, *rest: Token) -> Clause:
    """The clause with `whole` in the place of the `first` piece, and without the `rest`."""
    notes.use(first, *rest)
    tokens = [Token(whole) if t is first else t for t in clause.tokens if t not in rest]
    return replace(clause, tokens=tokens)


def _with_a_size_joined_up(clause: Clause, notes: Notes) -> Clause:
    """The number and the unit of "10 more pages" as one size."""
    for count in notes.unused(clause, "count"):
        unit = unit_after(clause, count, "token", "amount-written")
        measure = spellings("token", "measure").get(unit.text) if unit else None
        if unit and isinstance(measure, str) and not count.others:
            part, size = count.part, Size(count.part.value, measure)
            joined = Candidate("size", size, part.source, part.start, unit.end, part.marks)
            return merged(clause, notes, joined, count, unit)
    return clause


def _with_a_rate_as_a_speed(clause: Clause, notes: Notes) -> Clause:
    """A size and its period as one speed: "if it wrote a book every second"."""
    sizes, periods = notes.unused(clause, "size"), clause.all("period", "a-period", "period-first")
    periods += [time for time in notes.unused(clause, "time") if not time.text.isascii()]
    if len(sizes) != 1 or len(periods) != 1 or sizes[0].part.value.drafts:
        return clause
    (size,), (period,) = sizes, periods
    seconds = getattr(period.part.value, "seconds", period.part.value)
    if not seconds or not (clause.has(*WRITES, *MODEL) or sign_of(clause, size)):
        return clause
    rate = Rate(size.part.value.amount / seconds, size.part.value.measure)
    start, end = min(size.start, period.start), max(size.end, period.end)
    mark = assumed(Assumed.CONVERSION).over(start, end)
    speed = Candidate("speed", rate, size.part.source, start, end, (mark,))
    return merged(clause, notes, speed, size, period)


def _with_timed_sizes_as_speeds(clause: Clause, notes: Notes) -> Clause:
    """Each "3000 words in 30 seconds" as the speed that it is."""
    for timed in (token for token in clause.all("timed") if token.part.value.seconds):
        part, size = timed.part, timed.part.value
        rate = Rate(size.amount * (size.drafts or 1) / size.seconds, size.measure)
        speed = Candidate("speed", rate, part.source, part.start, part.end, part.marks)
        clause = merged(clause, notes, speed, timed)
    return clause
