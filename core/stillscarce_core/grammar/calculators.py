"""The arguments of /speed, /check and /streams."""

import re
from collections.abc import Collection
from fractions import Fraction

from stillscarce_core import limits
from stillscarce_core.grammar.durations import read_marked_duration
from stillscarce_core.grammar.found import Amount, Edit, Fault, Note, NoteKind, within
from stillscarce_core.grammar.parts import Part, Slot, read_value
from stillscarce_core.grammar.patterns import pattern
from stillscarce_core.grammar.placing import place
from stillscarce_core.grammar.quantities import read_budget, read_price
from stillscarce_core.grammar.text import fold
from stillscarce_core.grammar.vocabulary import WORKLOAD_WORDS
from stillscarce_core.price import Price
from stillscarce_core.refusal import Code
from stillscarce_core.scenario import (
    DEFAULT_CHECK,
    SLIDER_HIGH,
    SLIDER_LOW,
    Calculation,
    Layout,
    Scenario,
)
from stillscarce_core.streams import DEFAULT_STREAMS, Streams
from stillscarce_core.workloads import DEFAULT_BUDGET, WORKLOADS, Budget

_CALCULATOR_SLOTS = frozenset(Slot) - {Slot.STREAMS}
_STREAMS_SLOTS = frozenset({Slot.STREAMS, Slot.BUDGET, Slot.SPEED})
_RANGES = {
    Slot.SPEED: limits.SPEED,
    Slot.BASELINE: limits.SPEED,
    Slot.CHECK: limits.DURATION,
    Slot.STREAMS: limits.STREAMS,
}
_FOR_EACH_STREAM = pattern(
    r"(?<= )(?:(?:each|per) stream|each(?! [smh]))\b|每[条路个]"
    r"|(?<=streams )[x*](?= )|个(?= |agent|\Z)(?! token)"
)
_WRAPPED = pattern(
    r"""(?<![^ :=])(?:"([^"]+)"|'([^']+)'|`([^`]+)`|\(([^()]+)\)|\[([^\[\]]+)\]|<([^<>]+)>)"""
    "|「([^「」]+)」"
)


class _Values:
    """The value in each slot of one line, and the notes that reading them gave rise to."""

    def __init__(
        self,
        typed: str,
        lead: Slot,
        allowed: Collection[Slot],
        ignored: re.Pattern[str] | None = None,
    ) -> None:
        self.typed = typed
        self.lead = lead
        unwrapped = _WRAPPED.sub(lambda pair: f" {pair[0][1:-1]} ", fold(typed).replace("\n", " "))
        if ignored:
            unwrapped = ignored.sub(lambda words: " " * len(words[0]), unwrapped)
        self.text, self.parts = place(unwrapped, lead, allowed)
        self.notes: list[Note] = []

    def number(self, slot: Slot, default: Fraction | int) -> Fraction:
        part = self.parts.get(slot)
        if not part:
            return Fraction(default)
        if not part.is_amount:
            return Fraction(0)  # "no check"
        amount = self._whole_part(part, read_value(self.text, part.value_start, slot))
        self.notes += amount.notes(self.typed)
        return within(amount, _RANGES[slot])

    def budget(self, *, with_drafts: bool) -> Budget:
        part = self.parts.get(Slot.BUDGET)
        if not part:
            return DEFAULT_BUDGET
        if not part.is_amount:
            return WORKLOADS[WORKLOAD_WORDS.meanings[self.text[part.value_start : part.value_end]]]
        found = read_budget(self.text, part.value_start)
        if not found:
            raise Fault(Code.WRONG_KIND, part.start, part.end)
        total, budget = self._whole_part(part, found.total), found.checked()
        if with_drafts and budget.drafts is None:
            drafts = next(count for count in (40, 10, 1) if budget.tokens % count == 0)
            edit = Edit(part.start, part.end, f"{drafts}x{budget.tokens // drafts}")
            raise Fault(Code.NEEDS_DRAFTS, part.start, part.end, edit)
        could_be_lead = not part.labelled and self.lead not in self.parts
        if found.could_be_time and could_be_lead:
            edit = Edit(part.end, part.end, " tokens")
            raise Fault(Code.AMBIGUOUS, part.start, part.end, edit, detail="unit")
        bare_time = part.slot is None and read_marked_duration(self.text[: part.end], part.start)
        if could_be_lead or bare_time or found.could_be_time:
            self.notes += total._replace(note=NoteKind.BUDGET).notes(self.typed)
        return budget

    def price(self) -> Price | None:
        part = self.parts.get(Slot.PRICE)
        found = read_price(self.text, part.value_start) if part else None
        return found.checked() if found else None

    def scenario(self) -> Scenario:
        each = Slot.EACH in self.parts
        return Scenario(
            budget=self.budget(with_drafts=each),
            speed=self.number(Slot.SPEED, SLIDER_HIGH),
            check=self.number(Slot.CHECK, DEFAULT_CHECK),
            baseline_speed=self.number(Slot.BASELINE, SLIDER_LOW),
            each=each,
            price=self.price(),
        )

    def refuse_budget_beside_all(self) -> None:
        if budget := self.parts.get(Slot.BUDGET):
            table = self.parts[Slot.TABLE]
            edits = (Edit(table.start, table.end), Edit(budget.start, budget.end))
            raise Fault(Code.DUPLICATE, budget.start, budget.end, *edits, detail=Slot.BUDGET)

    @staticmethod
    def _whole_part(part: Part, amount: Amount | None) -> Amount:
        # A bare part was measured as a number; as a time, "2b" would lose its b.
        if not amount or amount.end != part.value_end:
            raise Fault(Code.WRONG_KIND, part.value_start, part.value_end)
        return amount


def read_speed_line(typed: str) -> tuple[Calculation, list[Note]]:
    values = _Values(typed, Slot.SPEED, _CALCULATOR_SLOTS)
    check = values.parts.get(Slot.CHECK)
    is_table = Slot.TABLE in values.parts or not values.parts
    if check and check.is_amount and not (check.labelled or is_table or Slot.SPEED in values.parts):
        # "/speed 90s" is as likely a slip for 90/s as a check time.
        edits = (Edit(check.start, check.start, "check "), Edit(check.end - 1, check.end))
        raise Fault(Code.WRONG_KIND, check.start, check.end, *edits, detail="time")
    if is_table:
        values.refuse_budget_beside_all()
    layout = Layout.WORKLOAD_TABLE if is_table else Layout.SPEED
    return Calculation(layout, values.scenario()), values.notes


def read_check_line(typed: str) -> tuple[Calculation, list[Note]]:
    values = _Values(typed, Slot.CHECK, _CALCULATOR_SLOTS)
    if Slot.TABLE in values.parts and Slot.CHECK in values.parts:
        values.refuse_budget_beside_all()
        layout = Layout.WORKLOAD_TABLE
    elif Slot.TABLE in values.parts or not values.parts:
        layout = Layout.CHECK_TABLE
    else:
        layout = Layout.CHECK
    return Calculation(layout, values.scenario()), values.notes


def read_streams_line(typed: str) -> tuple[Streams, list[Note]]:
    values = _Values(typed, Slot.STREAMS, _STREAMS_SLOTS, ignored=_FOR_EACH_STREAM)
    count = int(values.number(Slot.STREAMS, DEFAULT_STREAMS))
    streams = Streams(count, values.budget(with_drafts=True), values.number(Slot.SPEED, SLIDER_LOW))
    return streams, values.notes
