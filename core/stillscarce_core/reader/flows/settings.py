"""What a flow says besides its steps: speeds, prices, the deadline and a second set-up."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise
from typing import Any

from stillscarce_core import limits
from stillscarce_core.price import Price
from stillscarce_core.reader.candidates import Assumed, Slot, doubt
from stillscarce_core.reader.flows.actors import MODEL, READS, WRITES, Actor
from stillscarce_core.reader.flows.clauses import Clause
from stillscarce_core.reader.flows.loose_words import refuse_a_bound
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.steps import AGREEMENT, StepDraft, set_speed
from stillscarce_core.reader.flows.tokens import PRICES, SPEEDS, Token
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.refusal import Code
from stillscarce_core.what_if import ToSpeed, WhatIf

_CACHED = "cached"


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
        if not clause.has("due-by", "wanting", "to-spare", "delivering") and len(clause.tokens) > 2:
            notes.suppose(Assumed.ROLE, clause, Slot.WITHIN, seconds)


def speeds_in(clause: Clause, notes: Notes) -> list[Token]:
    """The clause's unused speeds. After "vs", a number alone is a speed too."""
    if clause.has("number", "scaled") and clause.is_the_other:
        return notes.unused(clause, *SPEEDS, "number", "scaled")
    return notes.unused(clause, *SPEEDS)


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
        is_swapped = free[1].has("this-set-up") and not free[0].has("this-set-up")
        opening = free[not is_swapped]
        if not any(clause.has("this-set-up") for clause in free):
            notes.suppose(Assumed.ROLE, opening, Slot.SHAPE, "second")
    elif not opening and len(free) == 1 and has_own and _is_left_over(free[0], drafts, notes):
        opening = free[0]
        is_named = any(token.is_word for token in opening.tokens)
        unsure = Assumed.ROLE if is_named else doubt(Code.UNCLEAR_STEP)
        notes.suppose(unsure, opening, Slot.SHAPE, "second")
    found: set[Clause] = set()
    for clause in clauses[clauses.index(opening) :] if opening else ():
        is_first = clause.has("this-set-up") or (clause in free and bool(found & {*free}))
        if clause in steps or (is_first and clause is not opening):
            break
        found.add(clause)
    return found


def _is_cued(clause: Clause) -> bool:
    is_other = clause.has("other-set-up") and not clause.has("this-set-up", "asks:time")
    return "against" in clause.joint or is_other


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
    return not (nearest.speed and abs(nearest.speed - speed) <= speed * AGREEMENT)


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
            refuse_a_bound(clause, token)
            if clause in second:
                settings.imagine(ToSpeed(notes.take(token, Slot.SPEED, notes.settler.speed)), token)
                continue
            is_of_things = not getattr(token.part.value, "is_of_tokens", True)
            if is_of_things and any(word.is_word for word in clause.tokens):
                raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")
            is_bare = token.is_("labelled-speed") and isinstance(token.part.value, Fraction)
            if is_bare and clause.has("checking") and not clause.has(*MODEL, *WRITES, *READS):
                raise cannot_read(Code.AMBIGUOUS, token, "role")  # "Deploy at 5"
            takers = _takers(clause, token, drafts, writing)
            if not takers:
                raise cannot_read(Code.UNCLEAR_STEP, clause)
            for draft in takers:
                set_speed(draft, token, notes)
            if _has_unknown_words(clause) and all(d.clause.span[0] < token.start for d in drafts):
                # Unknown words after the last step may imagine the speed instead.
                notes.suppose(Assumed.ROLE, clause, Slot.BASELINE, takers[0].speed)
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


def _has_unknown_words(clause: Clause) -> bool:
    return any(word.text not in spellings() for word in clause.all("word") if word.is_word)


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


def place_prices(
    clauses: Sequence[Clause],
    drafts: Sequence[StepDraft],
    second: set[Clause],
    settings: WholeFlow,
    notes: Notes,
) -> None:
    """Give each price to its reading step, or to the first or second set-up in `settings`."""
    if not any(clause.has(*PRICES) for clause in clauses):
        return
    reading = {draft.clause: draft for draft in drafts if draft.actor is Actor.READING}
    is_imagined = False
    for clause in clauses:
        is_imagined = _is_imagined(clause) or (is_imagined and "stop" not in clause.joint)
        for token in notes.unused(clause, *PRICES):
            for side, price in _sides(clause, token, clause in reading, notes):
                if clause in reading and side == "input":
                    reading[clause].price = price
                    continue
                is_second = clause in second or (side in settings.prices[0] and is_imagined)
                if side in settings.prices[is_second]:
                    raise cannot_read(Code.DUPLICATE, token, Slot.PRICE)
                settings.prices[is_second][side] = price
    for draft in reading.values():
        own = settings.prices[0].get(_CACHED) if _is_cached(draft.clause) else None
        draft.price = draft.price or own or settings.prices[0].get("input")


def _is_cached(clause: Clause) -> bool:
    return any(word in token.text for token in clause.tokens for word in spellings(_CACHED))


def _is_imagined(clause: Clause) -> bool:
    return clause.has("what-if", "supposing-word", "new-speed") or "what-if" in clause.joint


def _sides(clause: Clause, token: Token, is_read: bool, notes: Notes) -> list[tuple[str, Price]]:
    """Each price in the token, with what it is for. A pair is for input and for output."""
    money: Any = token.part.value
    price = notes.take(token, Slot.PRICE, notes.settler.price, dropping=Assumed.OUTPUT_PRICE)
    if money.of_input is not None:
        of_input = Price(notes.checked(token, money.of_input, limits.PRICE), money.currency)
        return [("input", of_input), ("output", price)]
    has_basis = not token.text[-1].isdigit() and len(token.text.split()) + token.text.count("/") > 1
    is_said_of = not clause.amounts and not token.is_("input-price", "output-price")
    if (
        not has_basis
        and is_said_of
        and any(t.is_word for t in clause.tokens)
        and token.text.isascii()
    ):
        if clause.has("it", "per-run", "linking", "every-one"):
            raise cannot_read(Code.WRONG_KIND, clause, "basis")
        notes.suppose(Assumed.ROLE, token, Slot.PRICE, price)
    if token.is_("output-price"):
        return [("output", price)]
    beside = (clause.before(token, "colon", "at", "linking"), clause.after(token, "linking"))
    cues = [cue for cue in beside if cue and cue.is_("what-is-read", "output")]
    if any(cue.is_(_CACHED) for cue in cues) and not is_read:
        return [(_CACHED, price)]
    is_in = beside[1] is None and clause.tokens[-1].is_("in")  # "$2 per million in"
    is_input = (
        is_in or token.is_("input-price") or is_read or any(cue.is_("what-is-read") for cue in cues)
    )
    return [("input" if is_input else "output", price)]
