"""How a what-if's figure changes a value: it replaces it, moves it, or scales it."""

from fractions import Fraction
from typing import NamedTuple

from stillscarce_core import limits
from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Assumed, Candidate, Slot
from stillscarce_core.reader.comparatives import DOWN, FASTER, SLOWER, direction
from stillscarce_core.reader.differences import difference_of
from stillscarce_core.reader.flows.clauses import Clause
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.tokens import SPEEDS, Token, kinds
from stillscarce_core.reader.lexicon import any_of, spellings
from stillscarce_core.refusal import Code
from stillscarce_core.what_if import Times
from stillscarce_core.workloads import Budget

FACTORS = ("factor", "multiple", "multiplier", "times-over")
OF_AN_AMOUNT = ("longer", "as-many", "of-time", "amount-written")
_OF_PACE = pattern(any_of("faster", "as-fast", "slower", "slow", "speed-label"))
_ONE_MORE = pattern(rf"\+|{any_of('another')}")
_BEFORE_A_SHARE = kinds("hedge past of owner this-set-up")
_SLOTS = {"duration": Slot.TIME, "speed": Slot.SPEED, "loops": Slot.LOOPS}


class Scale(NamedTuple):
    """A multiple, and whether it is of a speed rather than of an amount; None if unsaid."""

    times: Fraction
    is_of_speed: bool | None


def is_a_scale(token: Token) -> bool:
    """Whether it is a multiple, a percentage, or a fraction such as "a third"."""
    is_spelled = token.is_("number", "count") and (
        not token.text[0].isdigit() or ("/" in token.text and "of" in token.part.followed_by)
    )
    return token.is_(*FACTORS, "percentage") or (is_spelled and 0 < token.part.value < 1)


def names_a_pace(clause: Clause) -> bool:
    return clause.has("period") or any(_OF_PACE.search(token.text) for token in clause.tokens)


def _is_of_the_speed(clause: Clause, token: Token) -> bool:
    before = clause.before(token, "margin")
    is_sped_up = before is not None and before.text in spellings("speedup-label")
    return is_sped_up or clause.has("speed-label", "period")


def scale_of(clause: Clause, token: Token, notes: Notes) -> Scale:
    """Take the token as a multiple of today's value."""

    def factor(part: Candidate) -> Times:
        value = part.value.factor if isinstance(part.value, Times) else part.value
        if not token.is_(*FACTORS):
            value = _with_its_share(clause, token, value / (100 if token.is_("percentage") else 1))
        return Times(notes.settler.within(part, value, limits.FACTOR))

    times = notes.take(token, Slot.WHAT_IF, factor).factor
    if _is_of_the_speed(clause, token) or (token.is_("factor") and _OF_PACE.search(token.text)):
        return Scale(times, True)
    takes_so_long = clause.has("timing") and token.text.endswith(tuple(spellings("these")))
    if not token.is_(*FACTORS) or clause.has(*OF_AN_AMOUNT) or takes_so_long:
        return Scale(times, False)
    if clause.has(*SLOWER):
        return Scale(1 / times, True)
    return Scale(times, token.is_("factor") or clause.has(*FASTER) or None)


def _with_its_share(clause: Clause, token: Token, share: Fraction) -> Fraction:
    """The multiple that a share makes: "30% shorter" moves today's, and "to 30%" replaces it."""
    before, after = clause.before(token, *_BEFORE_A_SHARE), clause.after(token)
    is_the_new = bool(after and (after.text.split()[0] in spellings("of", "as")))
    if before and before.is_("to", "squeezing", "only"):
        return share
    if is_the_new:
        is_taken_away = clause.has("removing") or (before and before.is_(*DOWN))
        return 1 - share if is_taken_away else 1 + share if clause.has("adding") else share
    if sign := _way_of(clause.tokens, is_a_speed=_is_of_the_speed(clause, token)):
        return 1 + sign * share
    if difference := difference_of(token.part):
        return 1 + difference.sign * share
    if before and before.is_("having"):
        return share
    raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")


def sign_of(clause: Clause, token: Token) -> int:
    """1 or -1 if the amount is a difference, as in "2 minutes less"; 0 if it is the new value."""
    before, after = clause.before(token, "hedge", "article", "aspect"), clause.after(token)
    is_a_target = token.opens_with("to", "up-to")
    is_a_target |= bool(before and before.is_("to"))
    is_added_to = clause.has("adding") and token.text.isascii()  # "Add to CI 2 min"
    if is_a_target and not is_added_to:
        return 0
    if difference := difference_of(token.part):
        return difference.sign
    if _ONE_MORE.match(token.text) or (before and before.is_("another")):
        return 1
    is_said_after = after and after.text.isascii() and not after.is_("raising", "lowering")
    cues = [after] if after and is_said_after else []
    if before and (before.is_("raising", "lowering", "adding") or not before.text.isascii()):
        cues.append(before)
    is_a_margin = before is not None and before.is_("margin")
    cues += clause.tokens if is_a_margin or clause.has("adding") else []
    sign = _way_of(cues, is_a_speed=token.is_(*SPEEDS, "new-speed"))
    if is_a_margin and not sign:
        raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")
    return sign


def _way_of(cues: list[Token], *, is_a_speed: bool = False) -> int:
    """1 for more and -1 for less, by the first cue that says either."""
    ways = (cue.is_("another") or direction(cue.kinds, is_a_speed=is_a_speed) for cue in cues)
    return int(next(filter(None, ways), 0))


def moved(
    clause: Clause, token: Token, old: Fraction, said: Fraction, allowed: limits.Range, notes: Notes
) -> Fraction:
    """The new value: `said` itself, or `old` moved by it if it is a difference."""
    sign = sign_of(clause, token)
    value = notes.checked(token, old + sign * said, allowed) if sign else said
    if sign:
        slot = _SLOTS.get(allowed.quantity, Slot.BUDGET)
        stated = Budget(int(value)) if slot is Slot.BUDGET else value
        notes.suppose(Assumed.ROLE, clause, slot, stated)
    return value


def by_one(clause: Clause) -> int:
    """1 or -1 for the likes of "an extra round" and "one fewer loop"; 0 for "in one pass"."""
    return _way_of(clause.tokens)
