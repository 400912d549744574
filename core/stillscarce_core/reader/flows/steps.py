"""The step that each clause makes, before speeds and prices reach it from other clauses."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from stillscarce_core import limits
from stillscarce_core.job import USUAL_SPEED, Fixed, Input, ModelTime, Step, Writing
from stillscarce_core.price import Price
from stillscarce_core.reader.candidates import Assumed, Candidate, Rate, Size, Slot
from stillscarce_core.reader.flows import counting, names
from stillscarce_core.reader.flows.actors import Actor
from stillscarce_core.reader.flows.bare_numbers import LARGEST_BARE_SECONDS, joined_on
from stillscarce_core.reader.flows.clauses import EACH, Clause
from stillscarce_core.reader.flows.counts import Count
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.step_clauses import (
    StepClause,
    no_part_of_a_name,
    step_clauses,
)
from stillscarce_core.reader.flows.tokens import SIZES, SPEEDS, WRITES, Token, kinds
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.qualifiers import word_before
from stillscarce_core.reader.text import fold
from stillscarce_core.refusal import Code

_MOST_HOURS = 10
_OTHER_WORK = kinds("word asks identifier checking tool handling")
# How far two speeds may differ and still agree. Tools round the count, time and speed they print.
_AGREEMENT = Fraction(1, 50)


@dataclass(eq=False)
class StepDraft:
    """A step that may still get a speed or a price. With no `actor`, it is a group's count."""

    clause: Clause
    actor: Actor | None = None
    name: str = ""
    tokens: int | None = None
    seconds: Fraction | None = None
    speed: Fraction | None = None
    price: Price | None = None
    once: bool = False
    count: Count = field(default_factory=Count)

    def step(self) -> Step:
        """The finished step. Tokens to write that still have no speed get the usual one."""
        name, once = self.name, self.once and self.count.times == 1
        if self.actor is Actor.READING:
            return Input(self.tokens or 0, self.speed, name, once, self.price)
        if self.actor is Actor.FIXED:
            return Fixed(self.seconds or Fraction(0), name, once)
        if self.tokens:
            return Writing(self.tokens, self.speed or USUAL_SPEED, name, once)
        return ModelTime(self.seconds or Fraction(0), name, once, self.speed)


def drafts_of(
    found: Sequence[StepClause], every: Sequence[Clause], notes: Notes
) -> list[StepDraft]:
    """A draft for each step and each group, in order. `every` has all the clauses."""
    drafts = {one.clause: _draft(one, every, notes) for one in found if one.actor}
    for group in (one.clause for one in found if not one.actor):
        draft = drafts[group] = StepDraft(group, once=group.has("once"))
        draft.count = counting.count_of(group, None, every, notes)
        taken = {*no_part_of_a_name(group), *draft.count.words}
        for inside in filter(None, map(drafts.get, group.inner)):
            inside.name = inside.name or names.name_of(group, group.inner_start, taken)
    return [drafts[clause] for clause in every if clause in drafts]


def draft_of(clause: Clause, notes: Notes) -> list[StepDraft]:
    """The draft of a clause that joins a flow, which has its writing already; none if no step."""
    return drafts_of(step_clauses([clause], [clause], notes, has_writing=True), [clause], notes)


def _draft(found: StepClause, every: Sequence[Clause], notes: Notes) -> StepDraft:
    clause, actor, size, time = found.clause, found.actor, found.size, found.time
    draft, amount = StepDraft(clause, actor, once=clause.has("once")), found.amount
    if actor is Actor.NONE:
        notes.use(size)
        return draft
    for once in clause.all("once"):
        notes.take(once, Slot.ONCE, lambda part: None)
    draft.count = counting.count_of(clause, amount, every, notes)
    if actor is Actor.FIXED:
        draft.seconds = _fixed_seconds(draft, size, time, every, notes)
    elif size:
        _measure(draft, size, time, notes)
    elif time and time.is_(*SPEEDS):
        raise cannot_read(Code.UNCLEAR_STEP, clause)  # A pace gives a time only to a person's step.
    elif time:
        draft.seconds = _seconds(time, notes, _likely_unit(clause, time, every))
    if draft.count.times.denominator > 1:
        draft.count.scale, draft.count.times = draft.count.times, Fraction(1)
    if draft.count.scale:
        _scale(draft, draft.count.scale, amount, notes)
    if actor is not Actor.FIXED and (speed := next(iter(notes.unused(clause, *SPEEDS)), None)):
        set_speed(draft, speed, notes)
        word = clause.after(speed)
        if word and word.is_("word") and speed.text[-1].isdigit() and size is not clause.tokens[0]:
            # It may be a unit that is not known: "at 60 mph".
            notes.suppose(Assumed.UNIT, (speed.start, word.end), Slot.SPEED, draft.speed)
    draft.name = found.name(draft.count.words)
    if actor is Actor.FIXED and size and _is_lost(draft, size, every):
        notes.suppose(Assumed.PASSED_OVER, size)
    return draft


def _is_lost(draft: StepDraft, size: Token, every: Sequence[Clause]) -> bool:
    """Whether a size beside a step's own time is not in its name, nor the size of another step."""
    clause = draft.clause
    is_timed = clause.has("time") and not clause.has(*SPEEDS, *EACH) and draft.count.times == 1
    others = (t.part.value for other in every if other is not clause for t in other.all(*SIZES))
    return is_timed and size.text not in fold(draft.name) and size.part.value not in others


def _scale(draft: StepDraft, times: Fraction, amount: Token, notes: Notes) -> None:
    """Make a count that is rough or not whole, as of 2.5 pages, part of the step's own amount."""
    if draft.tokens:
        draft.tokens = int(notes.checked(amount, round(draft.tokens * times, 0), limits.TOKENS))
    elif draft.seconds:
        draft.seconds = notes.checked(amount, draft.seconds * times, limits.DURATION)


def agrees(figure: Fraction, exact: Fraction) -> bool:
    """Whether the figure could be the exact one, rounded."""
    return abs(figure - exact) <= exact * _AGREEMENT


def set_speed(draft: StepDraft, token: Token, notes: Notes) -> None:
    """Give the draft the token's speed. One that disagrees with its own is refused."""
    speed = notes.take(token, Slot.SPEED, notes.settler.speed)
    if draft.speed and not agrees(draft.speed, speed):
        raise cannot_read(Code.UNCLEAR_STEP, draft.clause, "two")
    draft.speed = draft.speed or speed


def _measure(draft: StepDraft, size: Token, time: Token | None, notes: Notes) -> None:
    """Set the draft's tokens from its size, and its speed from its time if it has one."""
    settler, count = notes.settler, draft.count
    draft.tokens = notes.take(size, Slot.BUDGET, settler.budget).tokens
    if size.is_("timed"):
        draft.speed = notes.checked(size, draft.tokens / size.part.value.seconds, limits.SPEED)
    elif time:
        seconds = notes.checked(time, _seconds(time, notes), limits.PERIOD)
        if pace := counting.own_pace(draft.clause, size):
            seconds *= size.part.value.amount / pace.part.value.amount
        total = draft.tokens * (count.times if _is_total(draft, time) else 1)
        draft.speed = notes.checked(time, total / seconds, limits.SPEED)
        if not _are_linked(draft.clause, size, time):
            where = min(size.start, time.start), max(size.end, time.end)
            notes.suppose(Assumed.CONVERSION, where, Slot.SPEED, draft.speed)
    if count.source and not (count.together or count.is_open or draft.once):
        # So many things of a size are one amount to write.
        tokens, count.times = draft.tokens * count.times, Fraction(1)
        draft.tokens = int(notes.checked(size, tokens, limits.TOKENS))


def _are_linked(clause: Clause, size: Token, time: Token) -> bool:
    """Whether the clause says that the size took the time, and names no other work for it."""
    start, end = sorted((size.start, time.start))
    if end == time.start and not (clause.has("timing") and time.text.isascii()):
        end = clause.span[1]  # The time's name may follow it.
    others = [t for t in clause.all(*_OTHER_WORK) if not t.is_("reads")]
    opening = clause.up_to(size)
    is_said = opening.has(*WRITES, "reads") or clause.has(*SPEEDS)
    is_said |= size.start < time.start and clause.has("timing", *WRITES)
    is_said &= not opening.has("this-set-up")  # It may only give the speed.
    return is_said and not any(t.is_word and start < t.start < end for t in others)


def _is_total(draft: StepDraft, time: Token) -> bool:
    return bool(draft.count.source) and all(t.start < time.start for t in draft.count.words)


def _seconds(time: Token, notes: Notes, unit: int = 1) -> Fraction:
    """The token's time in seconds. `unit` is the likelier one for a number that has none."""
    count = notes.take(time, Slot.TIME, notes.settler.seconds)
    if time.is_("time") or count > LARGEST_BARE_SECONDS:
        return count
    other = 1 if unit == limits.MINUTE else limits.MINUTE
    return notes.either(Assumed.UNIT, time, count * unit, count * other, Slot.TIME)


def _likely_unit(clause: Clause, number: Token, every: Sequence[Clause]) -> int:
    """The likelier unit, in seconds, of a time that has none.

    Alone it is seconds; but in "CI takes 40 minutes and I review for 15", minutes again.
    """
    if said := not number.is_("time") and _unit_said(clause, every):
        return said
    if number.is_("time") or not ((link := clause.before(number, "hedge")) or clause.heading):
        return 1
    earlier = [t for other in every for t in other.all("time") if t.start < number.start]
    is_prose = link and (
        link.is_("for-all-of", "another")
        or (link.is_("linking") and any(other.has("human") for other in every))
    )
    is_told = (link and link.is_("linking", "timing")) or any("stop" in c.joint for c in every)
    is_alike = is_told and earlier and " " in earlier[-1].text
    if not (is_prose or is_alike or clause.heading):
        return 1
    unit = int(earlier[-1].part.value.unit) if earlier else 0
    if not unit or (unit > limits.MINUTE and number.part.value >= _MOST_HOURS):
        return limits.MINUTE if unit or clause.has("human") else 1
    return unit


def seconds_in(unit: Token) -> Fraction:
    """The length of a unit of time that stands apart from its number."""
    return Fraction(str(spellings("unit")[unit.text]))


def _unit_said(clause: Clause, every: Sequence[Clause]) -> int:
    """A unit given apart from the number: "edit (hours): 2", "times in minutes: CI 7"; or 0."""
    for other in (clause, *every):
        for unit in other.all("unit") if other.has("colon", "bracket") else ():
            is_for_all = word_before(unit.part).endswith(tuple(spellings("in", "is")))
            if (other is clause or is_for_all) and len(unit.text.encode()) > 1:
                return int(seconds_in(unit))
    following = joined_on(clause, every)
    time = following and following.tokens[0]  # "4 and 11 minutes"
    return int(time.part.value.unit) if time and time.is_("time") else 0


def _fixed_seconds(
    draft: StepDraft, size: Token | None, time: Token | None, every: Sequence[Clause], notes: Notes
) -> Fraction:
    clause = draft.clause
    rate = time if time and time.is_(*SPEEDS) else None if time else clause.first(*SPEEDS)
    notes.use(size)
    if size and size.is_("timed"):
        seconds = notes.checked(size, size.part.value.seconds, limits.DURATION)
        notes.suppose(Assumed.FIXED, clause, Slot.SHAPE, Actor.FIXED)
    elif rate:
        seconds = _at_a_pace(size or _size_elsewhere(clause, every), rate, notes)
    elif size and not time and (period := clause.first("period", "period-first")):
        if not isinstance(size.part.value, Size):
            raise cannot_read(Code.AMBIGUOUS, size, "unit")
        pace = Rate(size.part.value.amount / period.part.value, size.part.value.measure)
        rate = Token(Candidate("speed", pace, size.part.source, period.start, size.end))
        seconds = _at_a_pace(_size_elsewhere(clause, every), rate, notes)
    else:
        time = time or clause.tokens[0]
        seconds = _seconds(time, notes, _likely_unit(clause, time, every))
    if size and (size.is_("timed") or (time and time.is_("time"))):
        return _for_all_of_it(draft, size, seconds, every, notes)
    return seconds


def _for_all_of_it(
    draft: StepDraft, size: Token, seconds: Fraction, every: Sequence[Clause], notes: Notes
) -> Fraction:
    """The time for all that is written, if "I read 5 pages in 20 minutes" is only of a part."""
    clause = draft.clause
    whole = _size_elsewhere(clause, [c for c in every if c is clause or not c.has("checking")])
    sizes = [token.part.value for token in (size, whole) if token]
    if len(sizes) < 2 or draft.count.times != 1 or not all(isinstance(s, Size) for s in sizes):
        return seconds
    part, written = sizes
    times = written.amount * (written.drafts or 1) / (part.amount * (part.drafts or 1) or 1)
    # "The 500-word summary" and "a spot check of 5 pages" are things of their own.
    is_plain = clause.has("checking", "reads") and not clause.has("word", "all-at-once", "definite")
    is_a_pace = times > 1 or (times < 1 and seconds in (limits.MINUTE, limits.HOUR))
    if part.measure != written.measure or not (is_plain and is_a_pace):
        return seconds
    for_all = notes.checked(size, seconds * times, limits.DURATION)
    return notes.either(Assumed.CONVERSION, clause, for_all, seconds, Slot.TIME)


def _size_elsewhere(clause: Clause, every: Sequence[Clause]) -> Token | None:
    place = every.index(clause)
    nearest = (*reversed(every[:place]), *every[place + 1 :])
    return next((size for other in nearest for size in other.all(*SIZES)), None)


def _at_a_pace(size: Token | None, rate: Token, notes: Notes) -> Fraction:
    def seconds(part: Candidate) -> Fraction:
        if not size or not isinstance(part.value, Rate):
            raise cannot_read(Code.UNCLEAR_STEP, rate)
        budget = notes.settler.budget(size.part)
        return notes.settler.check(part, budget) * (budget.drafts or 1)

    return notes.take(rate, Slot.TIME, seconds)
