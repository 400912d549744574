"""What a flow says besides its steps: speeds, the deadline and a second set-up."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise

from stillscarce_core import limits
from stillscarce_core.price import Price
from stillscarce_core.reader.candidates import Assumed, Slot, doubt
from stillscarce_core.reader.flows.actors import READS, Actor
from stillscarce_core.reader.flows.clauses import Clause
from stillscarce_core.reader.flows.lengths import NAMES_A_DAY
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.steps import StepDraft, agrees, set_speed
from stillscarce_core.reader.flows.tokens import MODEL, PRICES, SPEEDS, WRITES, Token
from stillscarce_core.reader.flows.unsure import is_of_another
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.refusal import Code
from stillscarce_core.what_if import ToSpeed, WhatIf

_HOURS = 24


@dataclass
class WholeFlow:
    """The settings that apply to a whole flow: its what-if, its deadline and its prices.

    `prices` has the first set-up's and then the second's, each by what they are for.
    """

    what_if: WhatIf | None = None
    deadline: Fraction | None = None
    prices: tuple[dict[str, Price], dict[str, Price]] = field(default_factory=lambda: ({}, {}))

    def imagine(self, what_if: WhatIf, where: Token | Clause) -> None:
        """Set the what-if. A second, different one is refused."""
        if self.what_if and self.what_if != what_if:
            raise cannot_read(Code.DUPLICATE, where, Slot.WHAT_IF)
        self.what_if = what_if


def read_deadline(clause: Clause, settings: WholeFlow, notes: Notes) -> None:
    """Put the clause's deadline, if it has one, in `settings`. A second is refused."""
    if due := clause.deadline:
        if settings.deadline:
            raise cannot_read(Code.DUPLICATE, due, Slot.WITHIN)
        seconds = notes.take(due, Slot.WITHIN, notes.settler.seconds)
        settings.deadline = notes.checked(due, seconds, limits.PERIOD)
        may_be_printed = clause.has("done-in") and due.part.value.unit <= 1  # "Done in 42s"
        is_plain = len(clause.tokens) <= 2 and not may_be_printed
        is_said = clause.has("due-by", "to-spare", "delivering") and not clause.has("checking")
        if not (is_plain or is_said or clause.has("wanting")):
            notes.suppose(Assumed.ROLE, clause, Slot.WITHIN, seconds)


def speeds_in(clause: Clause, notes: Notes) -> list[Token]:
    """The clause's unused speeds. After "vs", a number alone is a speed too."""
    if clause.has("number", "scaled") and clause.is_the_other and not clause.has(*WRITES):
        return notes.unused(clause, *SPEEDS, "number", "scaled")
    return notes.unused(clause, *SPEEDS)


def use_restated_speeds(
    clauses: Sequence[Clause], drafts: Sequence[StepDraft], notes: Notes
) -> None:
    """Count today's speed as used where the steps have it already: "660 tok/s instead of 66"."""
    own = [draft.speed for draft in drafts if draft.actor is Actor.WRITING]
    for clause in clauses if all(own) else ():
        is_todays = clause.has("set-speed", "this-set-up") and not _is_reading(clause)
        for token in notes.unused(clause, *SPEEDS) if is_todays else ():
            said = notes.settler.speed(token.part)
            if not token.others and all(one and agrees(one, said) for one in own):
                notes.use(token)


def second_set_up(
    clauses: Sequence[Clause], drafts: Sequence[StepDraft], notes: Notes
) -> set[Clause]:
    """The clauses that describe a second set-up to compare with.

    They run from its speed or its cue, up to the first set-up's speed or a step.
    """
    steps = {draft.clause for draft in drafts}
    free = [c for c in clauses if c not in steps and speeds_in(c, notes) and not _is_reading(c)]
    cued = [c for c in clauses if c not in steps and _is_cued(c)]
    has_own = any(draft.speed for draft in drafts if draft.actor is Actor.WRITING)
    opening = next((c for c in cued if _has_a_figure(c)), None)
    if not opening and len(free) == 2 and not _has_writing_between(free, drafts):
        if all(clause.has("this-set-up") and not clause.has("hoped-for") for clause in free):
            raise cannot_read(Code.DUPLICATE, free[1], Slot.SPEED)
        is_swapped = free[1].has("this-set-up") and not free[0].has("this-set-up")
        is_swapped |= free[0].has("hoped-for")
        opening = free[not is_swapped]
        if not any(clause.has("this-set-up") for clause in free):
            notes.suppose(Assumed.ROLE, opening, Slot.SHAPE, "second")
    elif not opening and len(free) == 1 and has_own and _is_left_over(free[0], drafts, notes):
        opening = free[0]
        is_named = any(token.is_word for token in opening.tokens) or _is_hoped_for(opening)
        unsure = Assumed.ROLE if is_named else doubt(Code.UNCLEAR_STEP)
        notes.suppose(unsure, opening, Slot.SHAPE, "second")
    elif not opening and len(free) == 1 and _is_unsaid_whose(free[0], drafts):
        ways = ("second", "today") if _is_hoped_for(free[0]) else ("today", "second")
        opening = free[0] if notes.either(Assumed.ROLE, free[0], *ways) == "second" else None
    found: set[Clause] = set()
    for clause in clauses[clauses.index(opening) :] if opening else ():
        is_first = clause.has("this-set-up") or (clause in free and bool(found & {*free}))
        if clause in steps or (is_first and clause is not opening):
            break
        found.add(clause)
    return found


def _is_hoped_for(clause: Clause) -> bool:
    """Whether it says so, or is only an "and at 5000?" in a sentence of its own."""
    is_alone = len(clause.tokens) == 1 and clause.has("labelled-speed")
    is_asked = is_alone and clause.joint in ({"comma", "list"}, {"stop", "list"})
    return clause.has("hoped-for", "change-it") or is_asked


def _is_unsaid_whose(clause: Clause, drafts: Sequence[StepDraft]) -> bool:
    """Whether the words round a lone speed could make it the imagined one."""
    if clause.has("this-set-up"):
        return False
    is_last = all(draft.clause.span[0] < clause.span[0] for draft in drafts)
    idle = clause.idle_figures
    words = (word for word in clause.all("word") if not any(m.overlaps(word.part) for m in idle))
    has_unknown = any(word.is_word and word.text not in spellings() for word in words)
    is_said = _is_hoped_for(clause) or is_of_another(clause)
    return is_said or (is_last and (has_unknown or clause.has("wanting", "again", "asks:result")))


def _is_cued(clause: Clause) -> bool:
    is_other = clause.has("other-set-up") and not clause.has("this-set-up", "asks:time")
    return is_other or ("against" in clause.joint and not clause.has("this-set-up"))


def _has_a_figure(clause: Clause) -> bool:
    return clause.has(*SPEEDS, *PRICES) or (clause.is_the_other and clause.has("number", "scaled"))


def _has_writing_between(free: Sequence[Clause], drafts: Sequence[StepDraft]) -> bool:
    """Whether each of two speeds has steps of its own."""
    first, second = (clause.span[0] for clause in free)
    starts = [d.clause.span[0] for d in drafts if d.actor is Actor.WRITING and not d.speed]
    groups = {(start > first) + (start > second) for start in starts}
    return len(groups) > 1 and not any(clause.has("this-set-up") for clause in free)


def _is_left_over(clause: Clause, drafts: Sequence[StepDraft], notes: Notes) -> bool:
    before = [draft for draft in drafts if draft.clause.span[0] < clause.span[0]]
    if any(not d.speed for d in drafts if d.actor is Actor.WRITING):
        return False
    if before and before[-1].actor is Actor.READING and not before[-1].speed:
        return False
    speed = notes.settler.speed(speeds_in(clause, notes)[0].part)
    nearest = before[-1] if before else drafts[0]
    return not (nearest.speed and agrees(nearest.speed, speed))


def _is_reading(clause: Clause) -> bool:
    speed = clause.first(*SPEEDS)
    if speed and any(word in speed.text for word in spellings("reads-at")):
        return True
    cues = [t for t in clause.all(*READS, *WRITES, "output") if not t.is_("in")]
    nearest = min(cues, key=lambda t: abs(t.start - speed.start), default=None) if speed else None
    return bool(nearest and nearest.is_(*READS))


def place_speeds(
    clauses: Sequence[Clause],
    drafts: Sequence[StepDraft],
    second: set[Clause],
    settings: WholeFlow,
    notes: Notes,
) -> bool:
    """Give every writing step its speed. Returns whether the first has only the usual one."""
    writing = [draft for draft in drafts if draft.actor is Actor.WRITING]
    for clause in clauses:
        for token in speeds_in(clause, notes):
            if _is_never_reached(clause, token):
                raise cannot_read(Code.NEGATED, clause)
            if _is_of_other_work(clause, token, is_todays=clause not in second):
                raise cannot_read(Code.AMBIGUOUS, token, "role")
            if clause in second:
                settings.imagine(ToSpeed(notes.take(token, Slot.SPEED, notes.settler.speed)), token)
                continue
            is_of_things = not getattr(token.part.value, "is_of_tokens", True)
            if is_of_things and any(word.is_word for word in clause.tokens):
                raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")
            if _follows_a_persons_text(clause, token, drafts):
                raise cannot_read(Code.UNCLEAR_STEP, clause)
            takers = _takers(clause, token, drafts, writing)
            if not takers:
                raise cannot_read(Code.UNCLEAR_STEP, clause)
            for draft in takers:
                set_speed(draft, token, notes)
    with_tokens = [draft for draft in writing if draft.tokens]
    for later, draft in pairwise(reversed(drafts)):
        if (
            later.clause.joint == {"list"}
            and draft.tokens
            and draft in writing
            and later in writing
        ):
            draft.speed = draft.speed or later.speed  # "Thinks 15k and writes 3k at 60"
    speed = None
    for draft in writing:
        speed = draft.speed = draft.speed or speed
    return bool(with_tokens) and not with_tokens[0].speed


def _is_of_other_work(clause: Clause, speed: Token, *, is_todays: bool) -> bool:
    """Whether it is the likes of "review at 50" or "ship tomorrow at 8"."""
    value = speed.part.value
    if not (speed.is_("labelled-speed") and isinstance(value, Fraction)):
        return False
    is_an_hour = value <= _HOURS and speed.opens_with("at")
    is_an_hour &= clause.has("delivering") or clause.says(NAMES_A_DAY)
    is_of_a_check = is_todays and clause.has("checking")
    return (is_an_hour or is_of_a_check) and not clause.has(*MODEL, *WRITES, *READS)


def _is_never_reached(clause: Clause, speed: Token) -> bool:
    """Whether it is "it never reaches 400 tok/s". One character may be part of another word."""
    denials = clause.up_to(speed).all("negation")
    return any(len(denial.text) > 1 and not denial.is_("opens-on") for denial in denials)


def _follows_a_persons_text(clause: Clause, speed: Token, drafts: Sequence[StepDraft]) -> bool:
    """Whether it may be the typist's pace: "I type a 300-word brief, 60 words a minute"."""
    before = [draft for draft in drafts if draft.clause.span[0] < speed.start][-1:]
    is_a_pace = speed.is_measured and not clause.has(*MODEL, *WRITES)
    return is_a_pace and any(d.actor is Actor.NONE and d.clause.has("human") for d in before)


def _takers(
    clause: Clause, speed: Token, drafts: Sequence[StepDraft], writing: Sequence[StepDraft]
) -> list[StepDraft]:
    """The steps that a speed is for: each one before it that has no speed, or else the next."""
    if any(draft.clause is clause for draft in drafts):
        return []
    reading = [draft for draft in drafts if draft.actor is Actor.READING]
    before = [draft for draft in drafts if draft.clause.span[0] < speed.start]
    without = [d for d in (reading if _is_reading(clause) else writing) if not d.speed]
    earlier = [draft for draft in without if draft in before]
    last = [draft for draft in before[-1:] or drafts[:1] if draft.actor is not Actor.FIXED]
    return (without if _is_reading(clause) else earlier or without[:1]) or last
