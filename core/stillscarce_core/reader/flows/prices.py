"""A flow's prices: whether a sum of money is one, and which step or set-up it is for."""

from collections.abc import Sequence

from stillscarce_core import limits
from stillscarce_core.price import Price
from stillscarce_core.reader.candidates import Assumed, Candidate, Money, Slot, doubt
from stillscarce_core.reader.flows.actors import Actor
from stillscarce_core.reader.flows.clauses import EACH, Clause
from stillscarce_core.reader.flows.directions import sign_of
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.settings import WholeFlow
from stillscarce_core.reader.flows.steps import StepDraft
from stillscarce_core.reader.flows.tokens import MODEL, PRICES, SPEEDS, Token
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.refusal import Code

_CACHED = "cached"
_SIDES = ("what-is-read", "output", _CACHED)
_OF_THE_MODEL = (*MODEL, *SPEEDS, *_SIDES, "new-speed", "other-set-up", "this-set-up")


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
    fixed = {draft.clause for draft in drafts if draft.actor is Actor.FIXED}
    is_imagined = False
    for clause in clauses:
        is_imagined = _is_imagined(clause) or (is_imagined and "stop" not in clause.joint)
        for token in notes.unused(clause, *PRICES):
            if (is_imagined or not drafts) and _is_a_difference(clause, token):
                raise cannot_read(Code.WRONG_KIND, clause, "basis")
            money = _on_the_shared_basis(token, clauses)
            price = _take(token, money, notes)
            if not (token.part.value.basis or token.is_("input-price", "output-price")):
                _question_the_sum(clause, token, price, notes, is_fixed=clause in fixed)
            for side, paid in _sides(clause, token, money, price, clause in reading, notes):
                if clause in reading and side == "input":
                    reading[clause].price = paid
                    continue
                is_second = clause in second or (side in settings.prices[0] and is_imagined)
                if side in settings.prices[is_second]:
                    raise cannot_read(Code.DUPLICATE, token, Slot.PRICE)
                settings.prices[is_second][side] = paid
    for draft in reading.values():
        own = settings.prices[0].get(_CACHED) if _is_cached(draft.clause) else None
        draft.price = draft.price or own or settings.prices[0].get("input")


def _is_a_difference(clause: Clause, token: Token) -> bool:
    """Whether the sum is how much a price changes by, which a flow does not work out."""
    is_alone = len(clause.quantities) == 1
    return is_alone and clause.has("asks:cost") and bool(sign_of(clause, token))


def _on_the_shared_basis(token: Token, clauses: Sequence[Clause]) -> Money:
    """The token's money. With no basis, it takes that of the nearest price that has one."""
    quoted = (t for clause in clauses for t in clause.all(*PRICES) if t.part.value.basis)
    nearest = min(quoted, key=lambda other: abs(other.start - token.start), default=token)
    money: Money = token.part.value
    return money.quoted_like(nearest.part.value)


def _take(token: Token, money: Money, notes: Notes) -> Price:
    def settled(part: Candidate) -> Price:
        return notes.settler.price(Candidate(part.kind, money, part.source, part.start, part.end))

    price = notes.take(token, Slot.PRICE, settled, dropping=Assumed.OUTPUT_PRICE)
    if money.amount != token.part.value.amount:
        notes.suppose(Assumed.UNIT, token, Slot.PRICE, price)
    return price


def _question_the_sum(
    clause: Clause, token: Token, price: Price, notes: Notes, *, is_fixed: bool
) -> None:
    """Refuse, ask about or state a sum with no basis, unless nothing else could be meant."""
    words = Clause(set(), [t for t in clause.tokens if _is_talk(t) and not clause.amounts])
    following = clause.after(token)
    is_for_each = following is not None and following.is_(*EACH, "article")
    is_a_total = words.has("it", "whole-job") or (words.has("linking") and not words.has(*MODEL))
    if token.part.value.of_input is not None and not is_for_each:
        return
    if is_for_each or is_a_total or words.has(*EACH, "per-run"):
        raise cannot_read(Code.WRONG_KIND, clause, "basis")
    if words.has("word") and not clause.has(*_OF_THE_MODEL) and token.is_("price"):
        notes.suppose(doubt(Code.WRONG_KIND, "basis"), clause)
    elif words.tokens or is_fixed:
        notes.suppose(Assumed.ROLE, token, Slot.PRICE, price)


def _is_talk(token: Token) -> bool:
    return token.is_word and token.text not in spellings("price-label")


def _is_cached(clause: Clause) -> bool:
    return any(word in token.text for token in clause.tokens for word in spellings(_CACHED))


def _is_imagined(clause: Clause) -> bool:
    return clause.has("what-if", "supposing-word", "new-speed") or "what-if" in clause.joint


def _sides(
    clause: Clause, token: Token, money: Money, price: Price, is_read: bool, notes: Notes
) -> list[tuple[str, Price]]:
    """Each price in the token, with what it is for. A pair is for input and for output."""
    if money.of_input is not None:
        of_input = Price(notes.checked(token, money.of_input, limits.PRICE), money.currency)
        return [("input", of_input), ("output", price)]
    if token.is_("output-price"):
        return [("output", price)]
    beside = (clause.before(token, "colon", "at", "linking"), clause.after(token, "linking"))
    cues = [cue for cue in beside if cue and cue.is_(*_SIDES)]
    if any(cue.is_(_CACHED) for cue in cues) and not is_read:
        return [(_CACHED, price)]
    is_in = beside[1] is None and clause.tokens[-1].is_("in")  # "$2 per million in"
    is_input = is_in or is_read or token.is_("input-price")
    return [("input" if is_input or any(c.is_("what-is-read") for c in cues) else "output", price)]
