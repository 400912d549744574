"""A follow-up as a change to a flow."""

import re
from dataclasses import replace
from fractions import Fraction

from stillscarce_core import limits
from stillscarce_core.flow import Flow, Times, ToSpeed
from stillscarce_core.job import Fixed, Step, Writing
from stillscarce_core.reader.candidates import (
    Assumed,
    Candidate,
    Level,
    Mark,
    Size,
    Slot,
    Unread,
    assumed,
    fault,
)
from stillscarce_core.reader.lexicon import LETTER
from stillscarce_core.reader.questions.changes import Change, change_in, seconds_in, size_in
from stillscarce_core.reader.questions.placing import refusal, spanning
from stillscarce_core.reader.questions.sentence import QUANTITIES, Sentence
from stillscarce_core.reader.resolve import Parts, Reading, Values
from stillscarce_core.reader.settling import Settler
from stillscarce_core.reader.text import fold
from stillscarce_core.refusal import Code
from stillscarce_core.workloads import Budget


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
        change = change_in(s, part)
        if index is None and size_in(s, part, change):
            writing = [n for n, step in enumerate(steps) if isinstance(step, Writing)]
            index = writing[0] if len(writing) == 1 else None
        if index is not None and (step := _changed_step(s, part, steps[index], settler)):
            steps[index] = step
            slot, value = (
                (Slot.TIME, step.seconds)
                if isinstance(step, Fixed)
                else (Slot.BUDGET, Budget(step.tokens))
            )
            named.pop(index, None)
        else:
            slot, value = _setting(s, part, settler, flow)
            if slot in values:
                raise refusal(Code.DUPLICATE, part, slot)
        if change:
            marks.append(assumed(Assumed.ROLE).over(change.words.start, change.words.end))
        parts[slot], values[slot] = change.words if change else part, value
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
    change = change_in(s, part)
    if isinstance(step, Writing):
        size = size_in(s, part, change)
        if not size:
            return None
        tokens = Fraction(settler.budget(spanning(size, part)).tokens)
        total = Size(_after(change, Fraction(step.tokens), tokens))
        return replace(step, tokens=settler.budget(spanning(total, part)).tokens)
    if (said := seconds_in(s, part, change)) is not None:
        seconds = _after(change, step.seconds, said)
    elif part.kind in ("factor", "multiplier") and part.value.factor:
        factor = part.value.factor
        seconds = step.seconds / factor if part.kind == "factor" else step.seconds * factor
    else:
        return None
    return replace(step, seconds=settler.within(part, seconds, limits.DURATION))


def _after(change: Change | None, earlier: Fraction, amount: Fraction) -> Fraction:
    return earlier + change.sign * amount if change else amount


def _setting(s: Sentence, part: Candidate, settler: Settler, flow: Flow) -> tuple[Slot, object]:
    is_of_writing, change = not s.beside(part, "checking") and not s.unknown, change_in(s, part)
    if isinstance(part.value, Times) and is_of_writing:
        return Slot.WHAT_IF, settler.factor(part)
    if part.kind == "speed" or (
        part.kind == "bare" and is_of_writing and s.has("to", "at", "speed-label")
    ):
        speeds = {step.speed for step in flow.job.steps if isinstance(step, Writing)}
        if change and len(speeds) != 1:
            raise refusal(Code.UNCLEAR_STEP, change.words)
        speed = _after(change, min(speeds, default=Fraction(0)), settler.speed(part))
        return Slot.WHAT_IF, ToSpeed(settler.within(part, speed, limits.SPEED))
    if is_of_writing and (part.kind == "repeats" or (change and s.is_(change.unit, "loop-noun"))):
        loops = _after(change, Fraction(flow.job.loops), part.value)
        return Slot.LOOPS, int(settler.within(part, loops, limits.LOOPS))
    if part.kind in ("price", "labelled-price") and not change:
        return Slot.PRICE, settler.price(part)
    raise refusal(Code.UNCLEAR_STEP, part)
