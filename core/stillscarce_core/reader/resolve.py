"""From candidates to complete readings, and from those to an answer or a question.

A reading covers the whole text with candidates, each used as a table allows, and fills no slot
twice. Nothing here looks at characters.
"""

from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

from stillscarce_core.reader.candidates import (
    DOUBTFUL,
    Assumed,
    Candidate,
    Level,
    Mark,
    Slot,
    Unread,
    doubt,
    fault,
)
from stillscarce_core.reader.scan import Scan
from stillscarce_core.refusal import Code

# Readings that cost this much more than the best are not worth a mention.
_NEAR = 45
_MOST_STEPS = 700
_MOST_OFFERED = 3
# One is enough to refuse a line, so ways with more than this are not worth comparing.
_MOST_DUPLICATES = 2

Values = dict[Slot, Any]


class Use(NamedTuple):
    """One thing that a kind of candidate can be. With no slot, it is passed over."""

    slot: Slot | None = None
    marks: tuple[Mark, ...] = ()
    repeatable: bool = False


class Filling(NamedTuple):
    """A candidate in one use. `least` is the least that it and the rest of the text can cost."""

    least: int
    cost: int
    use: Use
    candidate: Candidate
    is_rival: bool


Parts = dict[Slot, Candidate]


class Table(NamedTuple):
    """The rules by which one command's arguments are read.

    `judge` marks what is wrong with the order of the parts. `settle` gives each slot its final
    value, adding marks for what it had to suppose or could not use.
    """

    uses: Mapping[str, Sequence[Use]]
    lead: Slot
    judge: Callable[[Sequence[Filling]], list[Mark]]
    settle: Callable[[Parts, list[Mark]], Values]


class Reading(NamedTuple):
    """One way to read the whole text: its cost, each slot's value and part, and its marks."""

    cost: int
    values: Values
    parts: Parts
    marks: list[Mark]

    @property
    def worst(self) -> Mark | None:
        """The mark of the highest level; the costliest of equals."""
        return max(self.marks, key=lambda mark: (mark.level, mark.cost), default=None)

    @property
    def level(self) -> Level:
        return max((mark.level for mark in self.marks), default=Level.SURE)

    @property
    def doubts(self) -> int:
        """How many of its marks are toss-ups or worse."""
        return sum(mark.level >= Level.TOSS_UP for mark in self.marks)

    def slot_at(self, mark: Mark) -> Slot | None:
        """The slot of the part that the mark is on."""
        spans = {slot: (p.start, p.end) for slot, p in self.parts.items() if mark.overlaps(p)}
        # A sum of checks may have another part inside its span.
        is_a_sum = mark.code is Assumed.ROLE and spans.get(Slot.CHECK) == (mark.start, mark.end)
        return Slot.CHECK if is_a_sum else next(iter(spans), None)


class Supposition(NamedTuple):
    """What the winning reading assumes, and the reading that assumes otherwise."""

    mark: Mark
    other: Reading | None = None


def resolve(scanned: Scan, table: Table) -> tuple[Reading, list[Supposition]]:
    """The one reading to answer and what it supposes; or raise `Unread` with those to offer."""
    best, *others = _readings(scanned, table)
    worst = best.worst
    if worst and worst.level is Level.FAULT:
        raise Unread(worst)
    offered = [best]
    for other in others:
        is_new = all(other.values != reading.values for reading in offered)
        if is_new and len(offered) < _MOST_OFFERED and other.doubts <= best.doubts:
            offered.append(other)
    if worst and worst.level is Level.DOUBT:
        # Past one doubt, a reading is more likely a different question than the one meant.
        raise Unread(
            worst,
            *(offered if len({m.start for m in best.marks if m.level is Level.DOUBT}) == 1 else ()),
        )
    if worst and worst.level is Level.TOSS_UP and others:
        raise Unread(worst._replace(code=Code.AMBIGUOUS), *offered)
    if others and others[0].cost == best.cost:
        tied = [c for slot, c in best.parts.items() if others[0].parts.get(slot) is not c]
        span = (tied[0].start, tied[-1].end) if tied else (scanned.start, scanned.end)
        raise Unread(doubt(Code.AMBIGUOUS, "role").over(*span), *offered)
    return best, suppositions(best, others)


def suppositions(best: Reading, others: Sequence[Reading]) -> list[Supposition]:
    """What the best reading assumes, each with the rival reading in `others`, if it has one."""
    by_part = {
        (m.code, best.slot_at(m) or m.start): m
        for m in best.marks
        if Level.SURE < m.level < Level.DOUBT
    }
    found = [Supposition(mark) for mark in by_part.values()]
    for other in others:
        rivals = [mark for mark in other.marks if mark.rival and mark not in best.marks]
        # Marks with the same detail are one choice, made more than once.
        choices = {mark.detail or mark for mark in rivals}
        if len(choices) != 1 or any(_is_far_fetched(m, best) for m in other.marks):
            continue
        changed = {s for s, value in best.values.items() if other.values.get(s) != value}
        changed.add(best.slot_at(rivals[0]) or Slot.LEAD)
        stated = [n for n, (mark, _) in enumerate(found) if best.slot_at(mark) in changed]
        if rivals[0].code is Assumed.UNIT:  # That a size is rough does not say whose unit it has.
            stated = [n for n in stated if found[n].mark.code is not Assumed.ROUGH]
        if not stated:
            code = rivals[0].code if isinstance(rivals[0].code, Assumed) else Assumed.ROLE
            found.append(Supposition(rivals[0]._replace(code=code), other))
        else:
            index = next((n for n in stated if found[n].mark.code is rivals[0].code), stated[0])
            found[index] = Supposition(found[index].mark, found[index].other or other)
    return found


def _is_far_fetched(mark: Mark, best: Reading) -> bool:
    """Whether a rival also needs a doubt, or a number read otherwise than the winner reads it."""
    is_new_number = mark.level and mark.code is Assumed.NUMBER and mark not in best.marks
    return not mark.rival and (mark.level is Level.DOUBT or bool(is_new_number))


def _readings(scanned: Scan, table: Table) -> list[Reading]:
    """The best reading, and those near it that differ from it and have no fault."""
    options = _options(scanned, table.uses, table.lead)
    # With no rival anywhere, a reading that supposes nothing is only troubled by a tie.
    has_rivals = any(part.is_rival for parts in options.values() for part in parts)
    readings: list[Reading] = []
    path: list[Filling] = []
    limit, steps = float("inf"), 0

    def search(position: int, cost: int, filled: dict[Slot, Filling], marks: list[Mark]) -> None:
        nonlocal limit, steps
        steps += 1
        if position >= scanned.end:
            if reading := _complete(table, path, filled, marks, limit):
                readings.append(reading)
                best = min(readings, key=attrgetter("cost"))
                near = _NEAR if has_rivals or best.level > Level.SURE else 0
                limit = best.cost + (-1 if best.level is Level.FAULT else near)
            return
        for part in options.get(position, ()):
            if cost + part.least > limit or (steps > _MOST_STEPS and readings):
                return
            slot, more, extra = part.use.slot, marks, 0
            if slot in filled and not _may_repeat(filled[slot], part):
                if readings and len(marks) >= _MOST_DUPLICATES:
                    continue
                span, extra = (part.candidate.start, part.candidate.end), 5 * DOUBTFUL
                more = [*marks, fault(Code.DUPLICATE, slot, extra).over(*span)]
            path.append(part)
            placed = {**filled, slot: part} if slot and slot not in filled else filled
            search(part.candidate.next, cost + part.cost + extra, placed, more)
            path.pop()

    search(scanned.start, 0, {}, [])
    readings.sort(key=lambda reading: reading.cost)
    if not readings or (steps > _MOST_STEPS and readings[0].level is not Level.FAULT):
        raise Unread(fault(Code.TOO_LONG, "parts").over(scanned.start, scanned.end))
    best = readings[0]
    near = (r for r in readings if r.cost <= best.cost + _NEAR and r.level < Level.FAULT)
    return [best, *(reading for reading in near if reading.values != best.values)]


def _may_repeat(first: Filling, second: Filling) -> bool:
    is_repeatable = first.use.repeatable or second.use.repeatable
    return is_repeatable and first.candidate.value == second.candidate.value


def _options(
    scanned: Scan, uses: Mapping[str, Sequence[Use]], lead: Slot
) -> dict[int, list[Filling]]:
    """The parts that can start at each position and lead on to the end, the cheapest first."""
    usable = [
        (position, use, candidates)
        for position, here in scanned.at.items()
        for kind, candidates in here.items()
        for use in uses.get(kind, ())
    ]
    fillable = _with_lead({use.slot for _, use, _ in usable}, lead)
    options: dict[int, list[Filling]] = {}
    least = {scanned.end: 0}
    for position, use, candidates in reversed(usable):
        for candidate in reversed(candidates):
            if candidate.next in least:
                cost, is_rival = 1, False
                for mark in candidate.marks + use.marks:
                    cost += mark.cost * fillable.isdisjoint(mark.unless)
                    is_rival |= mark.rival
                part = Filling(cost + least[candidate.next], cost, use, candidate, is_rival)
                options.setdefault(position, []).insert(0, part)
                least[position] = min(part.least, least.get(position, part.least))
    for parts in options.values():
        parts.sort(key=itemgetter(0))
    return options


def _with_lead(slots: set[Slot | None], lead: Slot) -> set[Slot | None]:
    return slots | {Slot.LEAD} if lead in slots else slots


def _complete(
    table: Table,
    path: Sequence[Filling],
    filled: dict[Slot, Filling],
    marks: list[Mark],
    limit: float,
) -> Reading | None:
    """The reading that a finished path makes; None if its parts cost more than `limit`."""
    slots = _with_lead({*filled}, table.lead)
    marks = [*marks, *table.judge(path)]
    for _, _, use, candidate, _ in path:
        for mark in candidate.marks + use.marks:
            if slots.isdisjoint(mark.unless):
                marks.append(mark.over(candidate.start, candidate.end))
    if len(path) + sum(mark.cost for mark in marks) > limit:
        return None
    parts = {slot: part.candidate for slot, part in filled.items()}
    is_spoilt = any(mark.level is Level.FAULT for mark in marks)
    values = {} if is_spoilt else table.settle(parts, marks)
    return Reading(len(path) + sum(mark.cost for mark in marks), values, parts, marks)
