"""The readings of a flow: the likeliest, each other reading, and both ends of its ranges."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any

from stillscarce_core.canonical import canonical_line
from stillscarce_core.flow import Flow
from stillscarce_core.flow_line import are_alike
from stillscarce_core.limits import MAX_LINE_LENGTH
from stillscarce_core.reader.candidates import Assumed, Candidate, Level, Slot, Unread, fault
from stillscarce_core.reader.flows.attempts import Attempt, Attempts
from stillscarce_core.reader.flows.notes import Note, Notes
from stillscarce_core.reader.flows.tokens import Scanned
from stillscarce_core.reader.outcomes import Assumption, Meaning
from stillscarce_core.reader.text import excerpt
from stillscarce_core.refusal import Code

# Each other reading is another attempt, and only so many get a button.
_MOST_OTHERS = 2
_BETTER_WHEN_LARGER = (Slot.SPEED, Slot.WHAT_IF, Slot.WITHIN)


def read_flow(scanned: Scanned, last: Flow | None = None) -> tuple[Flow, list[Assumption]]:
    """The flow and its assumptions, or raise `Unread`. With `last`, the text changes that flow."""
    reader = _Reader(scanned, last)
    first = reader.attempt(())
    doubts = [note for note in first.notes.notes if _is_a_doubt(note)]
    if doubts:
        ways = [(), *([other] for other in doubts[0].others)] if len(doubts) == 1 else []
        mark = doubts[0].mark
        asked = mark._replace(code=Code.AMBIGUOUS) if isinstance(mark.code, Assumed) else mark
        raise Unread(asked, *(found.flow for way in ways for found in reader.tried(way)))
    flow = reader.both_ends(first, ()).flow
    return flow, list(dict.fromkeys(reader.assumptions(first, flow)))


def _is_a_range(note: Note) -> bool:
    return note.mark.code is Code.RANGE and len(note.others) == 1


def _is_a_doubt(note: Note) -> bool:
    is_toss_up = note.mark.level is Level.TOSS_UP and bool(note.others)
    return is_toss_up or (note.mark.level is Level.DOUBT and not _is_a_range(note))


class _Reader:
    """Chooses the attempts to make at one text."""

    def __init__(self, scanned: Scanned, last: Flow | None) -> None:
        self._source = scanned.source
        self._attempts = Attempts(scanned)
        self._best = last.rows[0] if last else None
        self._worst = last.rows[-1] if last else None

    def attempt(self, turned: Collection[object]) -> Attempt:
        return self._attempts.make(turned, self._best)

    def tried(self, turned: Collection[object]) -> Iterator[Attempt]:
        """Yield the attempt with both its ends, or nothing if it is refused."""
        with suppress(Unread):
            yield self.both_ends(self.attempt(turned), turned)

    def both_ends(self, first: Attempt, turned: Collection[object]) -> Attempt:
        """The attempt with its best and worst cases, if it has ranges."""
        ranges = [note for note in first.notes.notes if _is_a_range(note)]
        if not ranges and self._best is self._worst:
            return first
        ends = {note.others[0]: note for note in ranges}

        def cases(better: Collection[object]) -> tuple[Attempt, Attempt]:
            best = self.attempt([*turned, *better]) if better else first
            return best, self._attempts.make([*turned, *ends.keys() - better], self._worst)

        # A range is nearly always typed low end first, which spares finding out which is which.
        likely = {end for end, note in ends.items() if note.slot in _BETTER_WHEN_LARGER}
        both = cases(likely)
        better = {e for e, n in ends.items() if not _is_better(n, both[e not in likely].notes)}
        best, worst = (case.flow for case in (both if better == likely else cases(better)))
        if not are_alike(best, worst):
            whole = fault(Code.RANGE).over(0, len(self._source.text))
            raise Unread(ranges[0].mark if ranges else whole, best, worst)
        return first._replace(flow=best if best == worst else replace(best, worst=worst))

    def assumptions(self, first: Attempt, flow: Flow) -> Iterator[Assumption]:
        """What the first attempt supposed; the first few with their other reading's line."""
        attempts = 0
        for note in first.notes.notes:
            mark = note.mark
            if mark.code is Code.RANGE:
                continue
            text = excerpt(self._source.typed, mark.start, mark.end)
            meaning = Meaning(note.slot, note.value)
            assumption = Assumption(Assumed(mark.code), text, meaning, mark.detail, mark.figure)
            attempts += bool(note.others)
            is_offered = note.others and attempts <= _MOST_OTHERS
            for other in self.tried(note.others[:1]) if is_offered else ():
                key = mark.end if isinstance(note.others[0], Candidate) else note.others[0]
                line, found = canonical_line(other.flow), other.notes.meanings.get(key)
                if found and other.flow != flow and len(line) <= MAX_LINE_LENGTH:
                    assumption = replace(assumption, other=Meaning(*found), other_line=line)
            yield assumption


def _is_better(note: Note, other: Notes) -> bool:
    """Whether the end that was read first is the one for the best case.

    Raises `Unread` if the `other` attempt did not take the other end for the same thing.
    """
    slot, value = other.meanings.get(note.mark.end, (None, None))
    if slot is not note.slot or value is None:
        raise Unread(note.mark._replace(level=Level.FAULT))
    return (_magnitude(note.value) > _magnitude(value)) == (slot in _BETTER_WHEN_LARGER)


def _magnitude(value: Any) -> Fraction:
    if isinstance(value, Fraction):
        return value
    field = next((name for name in ("tokens", "per_million", "factor") if hasattr(value, name)), "")
    return Fraction(getattr(value, field) if field else value)
