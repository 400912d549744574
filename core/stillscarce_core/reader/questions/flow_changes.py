"""A follow-up as a change to a flow."""

import re
from dataclasses import replace

from stillscarce_core import limits
from stillscarce_core.flow import Flow, Times, ToSpeed
from stillscarce_core.job import Fixed, Step, Writing
from stillscarce_core.reader.candidates import Candidate, Level, Mark, Slot, Unread, fault
from stillscarce_core.reader.lexicon import LETTER
from stillscarce_core.reader.questions.sentence import QUANTITIES, Sentence
from stillscarce_core.reader.resolve import Parts, Reading, Values
from stillscarce_core.reader.settling import Settler
from stillscarce_core.reader.text import fold
from stillscarce_core.refusal import Code


def changed(s: Sentence, flow: Flow) -> tuple[Flow, Reading]:
    """A quantity changes the step that is named beside it, or else the setting of its kind."""
    marks: list[Mark] = []
    settler, steps = Settler(marks, {}), list(flow.job.steps)
    named = _mentions(s, steps)
    quantities = [
        p
        for p in s.all(*QUANTITIES)
        if not any(a <= p.start and p.end <= b for a, b in named.values())
    ]
    parts: Parts = {}
    values: Values = {}
    if s.has("negation", "skipping") or not quantities:
        raise Unread(fault(Code.UNCLEAR_STEP).over(0, len(s.source.text)))
    for part in quantities:
        value: object
        marks += [mark for mark in part.marks if mark.level and not mark.unless]
        index = min(
            named, key=lambda n: max(named[n][0] - part.end, part.start - named[n][1]), default=None
        )
        if index is None and part.kind == "size":
            writing = [n for n, step in enumerate(steps) if isinstance(step, Writing)]
            index = writing[0] if len(writing) == 1 else None
        if index is not None and (step := _changed_step(s, part, steps[index], settler)):
            steps[index] = step
            slot, value = (
                (Slot.TIME, step.seconds)
                if isinstance(step, Fixed)
                else (Slot.BUDGET, settler.budget(part))
            )
            named.pop(index, None)
        else:
            slot, value = _setting(s, part, settler)
            if slot in values:
                raise Unread(fault(Code.DUPLICATE, slot).over(part.start, part.end))
        parts[slot], values[slot] = part, value
    reading = Reading(0, values, parts, marks)
    if (worst := reading.worst) and worst.level >= Level.DOUBT:
        raise Unread(worst._replace(level=Level.FAULT))
    job = replace(flow.job, steps=tuple(steps), loops=values.get(Slot.LOOPS, flow.job.loops))
    what_if, price = values.get(Slot.WHAT_IF, flow.what_if), values.get(Slot.PRICE, flow.price)
    return replace(flow, job=job, what_if=what_if, price=price), reading


def _mentions(s: Sentence, steps: list[Step]) -> dict[int, tuple[int, int]]:
    """Where the sentence names each step. A name that two steps share names neither."""
    names = [fold(step.name) for step in steps]
    found = (
        (
            index,
            re.search(
                f"(?<!{LETTER}){re.escape(name.removesuffix('s'))}s?(?!{LETTER})", s.source.text
            ),
        )
        for index, name in enumerate(names)
        if len(name) > 1 and names.count(name) == 1
    )
    return {index: match.span() for index, match in found if match}


def _changed_step(s: Sentence, part: Candidate, step: Step, settler: Settler) -> Step | None:
    if isinstance(step, Writing):
        return replace(step, tokens=settler.budget(part).tokens) if part.kind == "size" else None
    if part.kind == "time":
        seconds = part.value.seconds + (step.seconds if s.beside(part, "adding") else 0)
    elif part.kind in ("factor", "multiplier") and part.value.factor:
        factor = part.value.factor
        seconds = step.seconds / factor if part.kind == "factor" else step.seconds * factor
    else:
        return None
    return replace(step, seconds=settler.within(part, seconds, limits.DURATION))


def _setting(s: Sentence, part: Candidate, settler: Settler) -> tuple[Slot, object]:
    is_of_writing = not s.beside(part, "checking") and not s.unknown
    if isinstance(part.value, Times) and is_of_writing:
        return Slot.WHAT_IF, settler.factor(part)
    if part.kind == "speed" or (
        part.kind == "bare" and is_of_writing and s.has("to", "at", "speed-label")
    ):
        return Slot.WHAT_IF, ToSpeed(settler.speed(part))
    if part.kind == "repeats" and is_of_writing:
        return Slot.LOOPS, settler.count(limits.LOOPS)(part)
    if part.kind in ("price", "labelled-price"):
        return Slot.PRICE, settler.price(part)
    raise Unread(fault(Code.UNCLEAR_STEP).over(part.start, part.end))
