"""A sentence's quantities on their way into slots."""

from collections.abc import Collection
from typing import Any

from stillscarce_core.reader.candidates import (
    Assumed,
    Candidate,
    Mark,
    Slot,
    Unread,
    assumed,
    fault,
)
from stillscarce_core.reader.questions.sentence import QUANTITIES, Sentence
from stillscarce_core.reader.resolve import Parts, Values
from stillscarce_core.refusal import Code
from stillscarce_core.workloads import DEFAULT_BUDGET, Budget


class Placing:
    """The state of a sentence while its quantities are given slots.

    `left` are the quantities with no slot yet, and `spent` the parts that have been used. `earlier`
    holds the last answer's values. `lead` is the slot of its first value, or of the command that
    the sentence came after.
    """

    def __init__(self, sentence: Sentence, earlier: Values, lead: Slot | None) -> None:
        self.sentence = sentence
        self.earlier = dict(earlier)
        self.follows = bool(earlier)
        self.lead = lead
        self.left = sentence.all(*QUANTITIES)
        self.spent: list[Candidate] = []
        self.parts: Parts = {}
        self.marks: list[Mark] = [mark for part in sentence.idle for mark in part.marks]

    @property
    def earlier_budget(self) -> Budget:
        budget: Budget = self.earlier.get(Slot.BUDGET, DEFAULT_BUDGET)
        return budget

    @property
    def earlier_window(self) -> Slot | None:
        """The slot of the last answer's deadline or time to spend, if it had one."""
        return next((slot for slot in (Slot.WITHIN, Slot.PERIOD) if slot in self.earlier), None)

    def knows(self, *slots: Slot) -> bool:
        """Whether this sentence or the last answer fills any of the slots."""
        return any(slot in self.parts or slot in self.earlier for slot in slots)

    def is_the_commands_speed(self, number: Candidate) -> bool:
        """Whether the number comes straight after /speed, in a sentence with no other speed."""
        is_after_it = self.lead is Slot.SPEED and not self.follows
        is_after_it &= self.sentence.opens_with(number)
        return is_after_it and not self.sentence.has("speed", "asks:speed")

    def waiting(self, *kinds: str) -> list[Candidate]:
        """The quantities of these kinds that have no slot yet."""
        return [part for part in self.left if part.kind in kinds]

    def free(self, part: Candidate, *kinds: str) -> Candidate | None:
        """The nearest unused cue or quantity of these kinds in the part's clause."""
        return next((p for p in self.sentence.beside(part, *kinds) if p not in self.spent), None)

    def use(self, *parts: Candidate | None, dropping: Collection[Code | Assumed] = ()) -> None:
        """Count the parts as used, and keep their marks, except those in `dropping`."""
        for part in filter(None, parts):
            self.spent.append(part)
            if part in self.left:
                self.left.remove(part)
                kept = (m for m in part.marks if m.level and not m.unless)
                self.marks += [mark for mark in kept if mark.code not in dropping]

    def fill(self, slot: Slot, part: Candidate, *used: Candidate | None) -> None:
        """Put a part in a slot, using it and `used`. A second, different value is refused."""
        if slot in self.parts and self.parts[slot].value != part.value:
            raise cannot_read(Code.DUPLICATE, part, slot)
        self.parts[slot] = part
        self.use(part, *used)

    def rethink(self, part: Candidate, *used: Candidate) -> None:
        """Put one quantity in the place of others."""
        self.use(*used, dropping=(Assumed.COUNT, Assumed.CALENDAR))
        self.left = sorted([*self.left, part], key=lambda waiting: waiting.start)

    def suppose(self, code: Assumed, part: Candidate) -> None:
        """Record an assumption about the part, unless one that it has already says as much."""
        if not part.has(Assumed.TIMES_FASTER):
            self.marks.append(assumed(code).over(part.start, part.end))

    def with_its_noun(self, part: Candidate) -> Candidate:
        """The part, widened over the unknown word after it if there is one."""
        noun = self.sentence.after(part)
        return spanning(None, part, noun) if noun in self.sentence.unknown else part


def spanning(value: Any, *parts: Candidate | None, kind: str = "") -> Candidate:
    """A new part with this value, over all of the others."""
    present = [part for part in parts if part]
    start, end = min(part.start for part in present), max(part.end for part in present)
    return Candidate(kind or present[-1].kind, value, present[0].source, start, end)


def cannot_read(code: Code, part: Candidate, detail: str = "") -> Unread:
    """The error for a fault in this part."""
    return Unread(fault(code, detail).over(part.start, part.end))
