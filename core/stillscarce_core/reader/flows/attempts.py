"""One attempt at a flow, with some of its choices turned. Attempts share what those leave alone."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from stillscarce_core.flow import Flow
from stillscarce_core.reader.candidates import Candidate, Unread, fault
from stillscarce_core.reader.flows.assembling import flow_of
from stillscarce_core.reader.flows.clauses import Clause
from stillscarce_core.reader.flows.cutting import clauses_in
from stillscarce_core.reader.flows.follow_ups import followed_up
from stillscarce_core.reader.flows.notes import Notes
from stillscarce_core.reader.flows.outline import Outline, outline_of
from stillscarce_core.reader.flows.tokens import Scanned, Token
from stillscarce_core.refusal import Code


class Attempt(NamedTuple):
    """The flow that one set of choices gives, and the record of them."""

    flow: Flow
    notes: Notes


class Attempts:
    """Makes attempts at one text."""

    def __init__(self, scanned: Scanned) -> None:
        self._scanned = scanned
        self._cuts: dict[frozenset[Candidate], _Cut] = {}

    def make(self, turned: Collection[object], last: Flow | None) -> Attempt:
        """Build the flow, or change `last`, going the other way at each choice in `turned`."""
        # A rival may cover other words. The other end of a range is only another value.
        rivals = frozenset(
            part
            for part in turned
            if isinstance(part, Candidate) and any(mark.rival for mark in part.marks)
        )
        if rivals not in self._cuts:
            self._cuts[rivals] = _Cut(self._scanned.tokens(rivals))
        cut = self._cuts[rivals]
        if not cut.clauses:
            raise Unread(fault(Code.NO_WRITING).over(0, len(self._scanned.source.text)))
        with _holding(cut.quantities, {*turned} - rivals):
            ratios = [t.part.value for t in reversed(cut.quantities) if "ratio" in t.kinds]
            notes = Notes(turned, dict(ratios), is_a_message=self._scanned.is_a_message)
            if last:
                return Attempt(followed_up(last, cut.clauses, notes), notes)
            return Attempt(flow_of(cut.outline(notes), notes), notes)


class _Cut:
    """A row of tokens, its clauses, and the outlines that have been made of them."""

    def __init__(self, tokens: list[Token]) -> None:
        self.quantities = [token for token in tokens if token.is_quantity]
        self.clauses: list[Clause] = clauses_in(tokens)
        self._outlines: list[tuple[Outline, Notes]] = []

    def outline(self, notes: Notes) -> Outline:
        """The outline for an attempt that has just begun, with what it supposes put in `notes`."""
        for outline, earlier in self._outlines:
            if notes.resume(earlier):
                return outline
        outline = outline_of(self.clauses, notes)
        self._outlines.append((outline, notes.copy()))
        return outline


@contextmanager
def _holding(tokens: Sequence[Token], values: set[object]) -> Iterator[None]:
    """For a while, give each token the one of its other readings that is among `values`."""
    changed = [(t, t.part, t.others) for t in tokens if not values.isdisjoint(t.others)]
    for token, usual, others in changed:
        token.part = next(other for other in others if other in values)
        token.others = [usual, *(other for other in others if other is not token.part)]
    try:
        yield
    finally:
        for token, usual, others in changed:
            token.part, token.others = usual, others
