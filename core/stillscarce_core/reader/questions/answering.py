"""From a sentence, and the answer before it, to what it asks for."""

from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from stillscarce_core.conversion import Conversion
from stillscarce_core.flow import Flow
from stillscarce_core.reader import calculations
from stillscarce_core.reader.candidates import (
    Assumed,
    Level,
    Mark,
    Slot,
    Unread,
    assumed,
)
from stillscarce_core.reader.questions import (
    budgets,
    changes,
    corrections,
    intent,
    rates,
    shares,
    speeds,
    talk,
    times,
)
from stillscarce_core.reader.questions.placing import Placing, cannot_read
from stillscarce_core.reader.questions.sentence import QUANTITIES, Sentence
from stillscarce_core.reader.resolve import Reading, Supposition, Values, suppositions
from stillscarce_core.refusal import Code
from stillscarce_core.scenario import DEFAULT_CHECK, Calculation
from stillscarce_core.streams import Streams
from stillscarce_core.workloads import DEFAULT_BUDGET

Subject = Calculation | Streams | Flow | Conversion
Supposed = list[tuple[Reading, Supposition, Subject | None]]

_OF_STREAMS = (Slot.STREAMS, Slot.BUDGET, Slot.SPEED, Slot.RATIO)


class Context(NamedTuple):
    """What came before a sentence: the `last` answer, or the `lead` slot of a typed command."""

    last: Subject | None = None
    lead: Slot | None = None


def answer(s: Sentence, context: Context) -> tuple[Subject, Supposed]:
    """The calculation that a sentence asks for, and what was supposed in reading it.

    Raises `NoCalculation` if it is only talk, and `Unread` if it cannot be answered.
    """
    talk.refuse_talk(s, follows=context.last is not None, after_a_command=context.lead is not None)
    corrections.refuse_loose_ends(s)
    afresh = context._replace(last=None)
    if not context.last or talk.carries_on(s):
        return _read(s, context)
    if talk.is_complete(s):
        is_a_question = s.has("asks")
        return _read(s, afresh) if is_a_question else _either(s, afresh, context, Assumed.AFRESH)
    may_stand_alone = s.has("asks", "supposing-word")
    return _either(s, context, afresh, Assumed.FOLLOW_UP) if may_stand_alone else _read(s, context)


def _either(
    s: Sentence, likely: Context, other: Context, code: Assumed
) -> tuple[Subject, Supposed]:
    """Read it in the likely context, and say so if the other would give other figures."""
    subject, supposed = _read(s, likely)
    with suppress(Unread, talk.NoCalculation):
        otherwise = _read(s, other)[0]
        if figures_of(otherwise) != figures_of(subject):
            nothing = Reading(0, {}, {}, [])
            whole = assumed(code).over(0, len(s.source.text))
            supposed.append((nothing, Supposition(whole, nothing), otherwise))
    return subject, supposed


def figures_of(subject: Subject) -> object:
    """What a subject says, whichever calculator shows it."""
    if isinstance(subject, Calculation):
        return subject.scenario, subject.within, subject.period
    return subject


def _read(s: Sentence, context: Context) -> tuple[Subject, Supposed]:
    """Read the sentence, and again with each part's rival reading, to find what it assumes."""
    try:
        subject, reading = _interpret(s, context)
    except Unread as unread:
        return _read_each_way(s, context, unread)
    others: dict[int, tuple[Subject, Reading]] = {}
    for part in s.all(*QUANTITIES):
        for rival in s.rivals(part)[:1]:
            with suppress(Unread):
                other, its_reading = _interpret(s.with_(part, rival), context)
                its_reading.marks.extend(
                    m for m in rival.marks if m.rival and not m.level and not m.unless
                )
                others[id(its_reading)] = other, its_reading
    supposed = suppositions(reading, [its for other, its in others.values() if other != subject])
    return subject, [
        (reading, one, others[id(one.other)][0] if one.other else None) for one in supposed
    ]


def _read_each_way(s: Sentence, context: Context, unread: Unread) -> tuple[Subject, Supposed]:
    """Try each reading of a doubtful part.

    A range is answered at both ends. Any other doubt is asked back.
    """
    mark = unread.mark
    part = next((part for part in s.parts if mark in part.marks), None)
    if not part or mark.level is not Level.DOUBT:
        raise unread
    ends = [_interpret(s.with_(part, end), context, mark) for end in (part, *s.rivals(part))]
    subjects, first = [subject for subject, _ in ends], ends[0][1]
    both: Subject | None = (
        calculations.as_range(subjects) if mark.code is Code.RANGE and mark.detail else None
    )
    if not isinstance(both, Calculation):
        raise Unread(mark, *subjects)
    return both, [(first, one, None) for one in suppositions(first, ())]


def _interpret(
    s: Sentence, context: Context, granted: Mark | None = None
) -> tuple[Subject, Reading]:
    """Give every quantity a slot, and build the calculation.

    `granted` is a doubt that is being tried both ways.
    """
    last, lead = context
    earlier: Values = {Slot.BUDGET: last.budget} if isinstance(last, Conversion) else {}
    if isinstance(last, Calculation | Streams):
        lead, earlier = calculations.values_of(last)
    placing = Placing(s, earlier, lead)
    try:
        for step in (corrections, shares, changes, rates, budgets, speeds, times):
            step.place(placing)
        corrections.refuse_qualified(placing)
        intent.refuse_if_incomplete(placing)
        lead, reading = _settle(placing, granted)
    except Unread as unread:
        sound = (part for part in placing.parts.values() if not unread.mark.overlaps(part))
        unread.understood = sorted(sound, key=lambda part: part.start)
        if unread.mark.code is Code.MISSING_VALUE:
            unread.so_far = _so_far(placing, unread.mark)
        raise
    if (unit := intent.unit_asked(placing, last)) is not None:
        return Conversion(reading.values[Slot.BUDGET], unit), reading
    subject = calculations.make(lead, {Slot.BUDGET: DEFAULT_BUDGET} | reading.values)
    is_meant_to_change = not placing.parts or s.has("adding", "for-all")
    if subject == last and is_meant_to_change and not s.has("asks"):
        raise cannot_read(Code.MISSING_VALUE, s.parts[0], "subject")
    return subject, reading


def _settle(p: Placing, granted: Mark | None = None) -> tuple[Slot, Reading]:
    lead, earlier = intent.lead(p), p.earlier
    windows = {Slot.WITHIN, Slot.PERIOD}
    if windows & p.parts.keys() or p.sentence.has("asks:time") or lead is not p.lead:
        earlier = {slot: value for slot, value in earlier.items() if slot not in windows}
    is_assumed = lead is Slot.SPEED and earlier.get(Slot.CHECK) == DEFAULT_CHECK
    if Slot.WITHIN in p.parts and (is_assumed or not p.knows(Slot.CHECK)):
        # A member who names no check is asking about the writing.
        earlier = earlier | {Slot.CHECK: Fraction(0)}
    if lead is Slot.STREAMS:
        for slot in p.parts.keys() - _OF_STREAMS:
            raise cannot_read(Code.WRONG_KIND, p.parts[slot], "unused")
    if (lead is Slot.STREAMS) != (p.lead is Slot.STREAMS):
        earlier = {slot: value for slot, value in earlier.items() if slot is Slot.BUDGET}
    marks = [mark for mark in p.marks if mark != granted]
    reading = Reading(0, calculations.settle(lead, p.parts, marks, earlier), p.parts, marks)
    if (worst := reading.worst) and worst.level >= Level.DOUBT:
        raise Unread(worst)
    return lead, reading


def _so_far(p: Placing, missing: Mark) -> Subject | None:
    """What is known while one thing is asked for, so that the next message can complete it."""
    with suppress(Unread):
        for step in (speeds, times):
            step.place(p)
        lead, reading = _settle(p)
        if (reading.values or missing.detail == "length") and not p.left:
            return calculations.make(lead, {Slot.BUDGET: DEFAULT_BUDGET} | reading.values)
    return None
