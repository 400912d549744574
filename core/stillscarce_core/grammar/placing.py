"""Deciding which slot each part fills, and refusing to guess when a bare number could fill two."""

import re
from collections.abc import Collection
from contextlib import suppress
from itertools import pairwise

from stillscarce_core.grammar.found import Edit, Fault
from stillscarce_core.grammar.numbers import read_number
from stillscarce_core.grammar.parts import Part, Slot, cut
from stillscarce_core.grammar.patterns import pattern
from stillscarce_core.grammar.text import THIN_SPACE
from stillscarce_core.grammar.vocabulary import WORKLOAD_WORDS
from stillscarce_core.refusal import Code
from stillscarce_core.workloads import WORKLOADS

Placed = dict[Slot, Part]

_COULD_GROUP = pattern(r"(?<![\d.,:/^e])[1-9]\d{0,2} \d{3}\Z")
_COULD_SPLIT = pattern(r"\d{1,3}(?: \d{3})*?( )[1-9]\d\d")
# A smaller bare number after a speed is more likely a slip than a budget.
_SMALLEST_BARE_BUDGET = 1000


def place(text: str, lead: Slot, allowed: Collection[Slot]) -> tuple[str, Placed]:
    """The part in each slot, and the text with any spaced groups that were one number joined."""
    parts = cut(text, lead)
    while (gap := _gap_to_close(text, parts, lead)) is not None:
        text = _joined(text, gap)
        parts = cut(text, lead)
    placed: Placed = {}
    for part in parts:
        if part.slot:
            _fill(text, placed, part.slot, part, allowed)
    for index, part in enumerate(parts):
        if part.slot is None and not (lead in placed and _counts_workload(text, parts, index)):
            previous = parts[index - 1] if index else None
            placed[_slot_for_bare(text, previous, part, placed, lead)] = part
    if lead not in placed:
        _refuse_hidden_lead(text, parts)
    return text, placed


def _fill(text: str, placed: Placed, slot: Slot, part: Part, allowed: Collection[Slot]) -> None:
    if slot not in allowed:
        raise Fault(Code.WRONG_KIND, part.start, part.end, detail="unused")
    first = placed.setdefault(slot, part)
    if first is part or (not first.is_amount and _meaning(text, first) == _meaning(text, part)):
        return
    edits = (Edit(part.start, part.end), Edit(first.start, first.end))
    raise Fault(Code.DUPLICATE, part.start, part.end, *edits, detail=slot)


def _meaning(text: str, part: Part) -> str | None:
    return None if part.is_amount else WORKLOAD_WORDS.meanings.get(_value(text, part), "")


def _value(text: str, part: Part) -> str:
    return text[part.value_start : part.value_end]


def _counts_workload(text: str, parts: list[Part], index: int) -> bool:
    """Whether a number only repeats a workload's own count, as in "40 app drafts"."""
    following = parts[index + 1] if index + 1 < len(parts) else None
    workload = WORKLOADS.get(_meaning(text, following) or "") if following else None
    number = read_number(text, parts[index].start)
    return bool(workload and number and number.value == workload.drafts)


def _slot_for_bare(
    text: str, previous: Part | None, part: Part, placed: Placed, lead: Slot
) -> Slot:
    could_join = previous is not None and _could_join(text, previous, part)
    if lead not in placed and not could_join:
        return lead
    only_budget_is_left = Slot.BUDGET not in placed and Slot.SPEED in placed
    if only_budget_is_left and not could_join and _looks_like_budget(text, previous, part):
        return Slot.BUDGET
    if lead is Slot.CHECK and lead in placed and text[part.end - 1] == "m":
        other = placed[lead]
        choices = (Edit(part.start, part.end), Edit(other.start, other.end))
        as_speed = Edit(part.start, part.start, "at ")
        raise Fault(Code.AMBIGUOUS, part.start, part.end, *choices, as_speed, detail="role")
    edits = [
        Edit(part.start, part.start, f"{slot} ")
        for slot in (Slot.SPEED, Slot.BUDGET, *([] if could_join else [Slot.CHECK]))
        if slot not in placed and slot is not lead
    ]
    if previous and previous.slot is Slot.CHECK and not could_join:
        edits.insert(0, Edit(previous.end, part.start))  # The 30 of "1h 30 apps" may be minutes.
    if could_join and previous:
        edits.insert(0, Edit(previous.end, part.start))
        raise Fault(Code.AMBIGUOUS, previous.value_start, part.end, *edits, detail="groups")
    raise Fault(Code.AMBIGUOUS, part.start, part.end, *edits, detail="role")


def _looks_like_budget(text: str, previous: Part | None, part: Part) -> bool:
    number = read_number(text, part.start)
    in_a_list = previous and previous.is_amount and text[previous.end : part.start].strip()
    in_words = "a" <= text[part.start] <= "z"
    return bool(number and number.value >= _SMALLEST_BARE_BUDGET and not (in_a_list or in_words))


def _could_join(text: str, first: Part, second: Part) -> bool:
    """Whether the space between two parts could be inside one number: "12 500", "3万 5千"."""
    if not (first.is_amount and second.is_amount and first.value_end + 1 == second.value_start):
        return False
    gap = first.value_end
    if text[gap] != " ":
        return False
    if text[gap - 1].isdigit():
        following = text[gap + 4 : gap + 5]
        suffixed = following and following in "0123456789kbx*万亿千"
        in_millions = following == "m" and second.slot is not Slot.CHECK
        return bool(_COULD_GROUP.search(text[: gap + 4])) and not suffixed and not in_millions
    if text[gap - 1] in "百千万亿":
        with suppress(Fault):
            joined = read_number(_joined(text, gap), first.value_start)
            return joined is not None and joined.end > second.value_start
    return False


def _joined(text: str, gap: int) -> str:
    return Edit(gap, gap + 1, THIN_SPACE).applied_to(text)


def _gap_to_close(text: str, parts: list[Part], lead: Slot) -> int | None:
    """The space in "12 500 tok/s", where the first number can have no slot of its own."""
    for index, (first, second) in enumerate(pairwise(parts)):
        if not second.slot or not _could_join(text, first, second):
            continue
        lead_is_taken = any(part.slot is lead for part in parts) or any(
            part.slot is None for part in parts[:index]
        )
        if first.slot is Slot.BASELINE and second.slot is Slot.SPEED:
            edits = (Edit(first.end, second.start), Edit(first.end, second.start, " at "))
            raise Fault(Code.AMBIGUOUS, first.value_start, second.end, *edits, detail="groups")
        if first.slot is second.slot or (first.slot is None and lead_is_taken):
            return first.value_end
    return None


def _refuse_hidden_lead(text: str, parts: list[Part]) -> None:
    """In "/check 60 800 000 tokens", the missing 60 may be hiding in the spaced number."""
    for part in parts:
        if split := _COULD_SPLIT.match(text, part.start, part.end):
            whole = Edit(part.start, part.end, re.sub(r" (?=\d)", "", _value(text, part)))
            apart = Edit(*split.span(1), " with ")
            raise Fault(Code.AMBIGUOUS, part.start, part.end, apart, whole, detail="groups")
