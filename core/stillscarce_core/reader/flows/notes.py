"""What one attempt at reading a flow has used, supposed and chosen."""

from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from stillscarce_core import limits
from stillscarce_core.reader.candidates import (
    Assumed,
    Candidate,
    Level,
    Mark,
    Slot,
    Unread,
    assumed,
    doubt,
    fault,
)
from stillscarce_core.reader.flows.clauses import Clause
from stillscarce_core.reader.flows.tokens import Token
from stillscarce_core.reader.settling import Settler
from stillscarce_core.refusal import Code

T = TypeVar("T")
Span = tuple[int, int]
# A fork in the reading: what is in question, where, and the word for its other way.
Fork = tuple[str, int, str]
Spanned = Token | Clause | Span


class Note(NamedTuple):
    """A mark, what its part was taken for, and the ways to take it otherwise."""

    mark: Mark
    slot: Slot | None = None
    value: Any = None
    others: tuple[Candidate | Fork, ...] = ()


def span_of(where: Spanned) -> Span:
    if isinstance(where, Token):
        return where.start, where.end
    return where.span if isinstance(where, Clause) else where


def cannot_read(code: Code, where: Spanned, detail: str = "") -> Unread:
    """The error for a fault in a token, a clause or a span."""
    return Unread(fault(code, detail).over(*span_of(where)))


def _placed(code: Assumed | Mark, where: Spanned) -> Mark:
    return (assumed(code) if isinstance(code, Assumed) else code).over(*span_of(where))


class Notes:
    """The record of one attempt: the tokens it used, and what it supposed and chose.

    `turned` holds the forks at which this attempt goes the less likely way. `is_a_message` is
    whether the text came with no command.
    """

    def __init__(
        self,
        turned: Collection[object],
        ratios: Mapping[str, Fraction],
        *,
        is_a_message: bool = False,
    ) -> None:
        self.is_a_message = is_a_message
        self.notes: list[Note] = []
        self.meanings: dict[object, tuple[Slot, Any]] = {}
        self._turned = turned
        self._used: set[Token] = set()
        self._marks: list[Mark] = []
        self.settler = Settler(self._marks, ratios)

    def copy(self) -> "Notes":
        """The record so far, which later changes leave alone."""
        copied = Notes(self._turned, {})
        copied.resume(self)
        return copied

    def resume(self, earlier: "Notes") -> bool:
        """Take over another attempt's record, unless this one goes otherwise at a fork in it."""
        if any((key in self._turned) != (key in earlier._turned) for key in earlier.meanings):
            return False
        self.notes += earlier.notes
        self.meanings |= earlier.meanings
        self._used |= earlier._used
        return True

    def take(
        self,
        token: Token,
        slot: Slot,
        convert: Callable[[Candidate], T],
        *,
        dropping: Assumed | None = None,
    ) -> T:
        """Use a token and return its value, noting its marks. A fault is refused at once.

        `dropping` is an assumption of the token's that does not apply to this use.
        """
        self._used.add(token)
        self._marks.clear()
        for mark in token.part.marks:
            if mark.level and not mark.unless and mark.code is not dropping:
                if mark.level is Level.FAULT:
                    raise Unread(mark.over(token.start, token.end))
                self._marks.append(mark)
        value = convert(token.part)
        self.meanings[token.end] = slot, value
        if token.qualifier and (qualified := token.qualifier.mark_in(slot)):
            if qualified.level is Level.FAULT:
                raise Unread(qualified)
            self.notes.append(Note(qualified, slot, value))
        if self._marks or token.others:
            self._note_marks(token, slot, value)
        return value

    def _note_marks(self, token: Token, slot: Slot, value: object) -> None:
        """Note one mark of each code; or, with none, that the token has a rival."""
        marks = {mark.code: mark for mark in self._marks}
        if not marks and (rival := next((m for m in token.others[0].marks if m.rival), None)):
            marks[rival.code] = assumed(
                rival.code if isinstance(rival.code, Assumed) else Assumed.ROLE
            )
        for mark in marks.values():
            if mark.level is Level.FAULT:
                raise Unread(mark)
            is_own = len(marks) == 1 or mark.code is not Assumed.ROUGH
            if (mark.start, mark.end) != (token.start, token.end):
                mark = mark._replace(start=token.start, end=token.end)
            self.notes.append(Note(mark, slot, value, tuple(token.others) if is_own else ()))

    def checked(self, token: Token, value: Fraction, allowed: limits.Range) -> Fraction:
        """Return a value worked out from the token, or refuse the token if it is not allowed."""
        self._marks.clear()
        self.settler.within(token.part, value, allowed)
        for mark in self._marks:
            raise Unread(mark)
        return value

    def use(self, *tokens: Token | None) -> None:
        """Count the tokens as used, without reading them."""
        self._used.update(filter(None, tokens))

    def slot_of(self, token: Token) -> Slot | None:
        """What the token was taken for, if it has been."""
        return self.meanings.get(token.end, (None,))[0]

    def is_used(self, token: Token) -> bool:
        return token in self._used

    def unused(self, clause: Clause, *kinds: str) -> list[Token]:
        found = clause.all(*kinds)
        return found and [token for token in found if token not in self._used]

    def unused_quantities(self, clause: Clause) -> list[Token]:
        return [token for token in clause.tokens if token.is_quantity and token not in self._used]

    def suppose(
        self, code: Assumed | Mark, where: Spanned, slot: Slot | None = None, value: Any = None
    ) -> None:
        """Note an assumption, or a doubt's mark, that has no other reading to offer."""
        mark = _placed(code, where)
        # A choice that was made here has said so already, and has a button.
        if not any(note.others and note.mark == mark for note in self.notes):
            self.notes.append(Note(mark, slot, value))

    def has_chosen(self, clause: Clause) -> bool:
        """Whether a choice has been made about the whole clause."""
        return any(n.others and (n.mark.start, n.mark.end) == clause.span for n in self.notes)

    def withdraw(self, code: Assumed, clause: Clause) -> None:
        """Take back what was supposed under this code about a part of the clause."""
        start, end = clause.span
        self.notes = [
            n for n in self.notes if n.mark.code is not code or not start <= n.mark.start < end
        ]

    def either(
        self, code: Assumed | Mark, where: Spanned, likely: T, other: T, slot: Slot = Slot.SHAPE
    ) -> T:
        """Choose `likely`, or `other` if this attempt turns here.

        The choice is stated as an assumption; or, with a doubt's mark, asked back.
        """
        mark = _placed(code, where)
        fork = (str(mark.code), mark.start, other if isinstance(other, str) else "")
        chosen = other if fork in self._turned else likely
        self.meanings[fork] = slot, chosen
        self.notes.append(Note(mark, slot, chosen, (fork,)))
        return chosen

    def ask(self, detail: str, where: Spanned, first: T, second: T) -> T:
        """Choose as `either` does, but have the member asked which was meant."""
        code = Code.AMBIGUOUS if detail == "unit" else Code.UNCLEAR_STEP
        return self.either(doubt(code, detail), where, first, second)
