"""What only a flow has: a step's amount, the number of loops and the what-if."""

from fractions import Fraction

from stillscarce_core.flow import Times
from stillscarce_core.reader.candidates import (
    GUESS,
    SECOND_BEST,
    Assumed,
    Candidate,
    Slot,
    Time,
    assumed,
    doubt,
    fault,
    rival,
)
from stillscarce_core.reader.numbers import NUMERALS
from stillscarce_core.reader.rules.rule import Marked, rule, same
from stillscarce_core.refusal import Code

_LARGEST_BARE_SECONDS = 999


def _stands_alone(number: Candidate) -> bool:
    """Whether it is apart from any Latin word before it, and no more amount follows it."""
    is_apart = number.before in " :=~(" or not number.before.isascii()
    return is_apart and "article" not in number.followed_by


@rule("bare-time", "<seconds>")
def _bare_time(number: Candidate) -> list[Marked] | None:
    if not (number.text[0].isdigit() and _stands_alone(number)):
        return None
    seconds, minutes = (Time(number.value * unit, Fraction(unit)) for unit in (1, 60))
    if number.value > _LARGEST_BARE_SECONDS:
        return [Marked(seconds, doubt(Code.AMBIGUOUS, "unit"))]
    guess = assumed(Assumed.UNIT, SECOND_BEST)
    return [Marked(seconds, guess), Marked(minutes, guess, rival(Assumed.UNIT))]


@rule("bare-time", "counted-thing colon? seconds")
def _how_many() -> Marked:
    """The 2 of "reviewers 2" is no time."""
    return Marked(Time(Fraction(0), Fraction(0)), fault(Code.UNCLEAR_STEP, "count", 0))


@rule("step-tokens", "<bare>")
def _bare_tokens(number: Candidate) -> Marked | None:
    """A bare number is tokens when a speed comes with it, unless it could be a time."""
    is_sure = (Slot.SPEED,) if number.text[-1] not in "mw" else ()
    if not _stands_alone(number) or not (number.text[0].isdigit() or number.followed_by):
        return None
    return Marked(number.value, doubt(Code.AMBIGUOUS, "unit", unless=is_sure))


@rule("once", "<one-time>")
def _one_time(words: Candidate) -> Marked | None:
    if words.source.text[words.end :].strip(" )") or words.before in NUMERALS + "/":
        return None
    # Straight after a Chinese time, it is as likely "six minutes a time".
    return Marked("", not words.before.isascii() and doubt(Code.AMBIGUOUS, "role"))


same("set-speed", "speed-setting colon? <speed|bare>")
same("repeats", "<amount> by? loop-noun", "<so-often>")
same("loops", "loop-verb colon? by? hedge? <number>", "<repeats>")
same("loops", "loop-verb|do colon? by? hedge? <repeats>")
same("loops", "loop-opener|hedge <loops>", "<loops> in-all")


@rule("loops", "retries colon? <number>", "<number> retries")
def _retries(count: Candidate) -> list[Marked]:
    unsure = doubt(Code.AMBIGUOUS, "number", cost=0)
    return [Marked(count.value + first, unsure) for first in (1, 0)]


@rule("loops", "<by> <number>")
def _times_over(sign: Candidate, count: Candidate) -> Marked | None:
    return Marked(count.value, doubt(Code.AMBIGUOUS, "role")) if sign.text.isalpha() else None


@rule("factor", "<by> <amount>")
def _times_the_speed(sign: Candidate, factor: Candidate) -> Marked:
    return Marked(Times(factor.value), sign.text.isalpha() and doubt(Code.AMBIGUOUS, "role"))


same("multiple", "<amount> dash? by|fold")
same("times", "<amount> multiplied", "<so-often>")


@rule("factor", "<multiple> <faster|as-fast|slower>?", "<times> <faster|as-fast|slower>")
@rule("factor", "speedup-label colon? <amount|multiple> <faster|as-fast>?")
@rule("factor", "gain reaching <multiple> <as-fast>?")
def _factor(multiple: Candidate, word: Candidate | None) -> Marked:
    """The 0.5 of "0.5x faster" can only mean half as fast again."""
    way, factor = word.kind if word else "", multiple.value
    is_gain = way in ("faster", "slower") and 0 < factor < 1
    factor += is_gain
    times = Times(1 / factor if way == "slower" and factor else factor)
    return Marked(times, is_gain and assumed(Assumed.TIMES_FASTER))


@rule("factor", "<gain|slow> <multiple>", "<gain|slow> <half> fold")
def _times_faster(way: Candidate, multiple: Candidate) -> list[Marked]:
    """Some mean N times the speed, and some N times more. Up to 1 only the second is a change."""
    count = multiple.value if multiple.kind == "multiple" else Fraction(1, 2)
    factors = (count, count + 1) if count > 1 else (count + 1,) if count else (count,)
    first, *other = (Times(1 / n if way.kind == "slow" and n else n) for n in factors)
    flag = assumed(Assumed.TIMES_FASTER)
    return [Marked(first, flag), *(Marked(n, flag, rival(Assumed.TIMES_FASTER)) for n in other)]


@rule("factor", "gain <amount> percent faster?", "<amount> percent faster")
def _percent_faster(percent: Candidate) -> Times:
    return Times(1 + percent.value / 100)


@rule("factor", "doubled")
def _doubled() -> Times:
    return Times(Fraction(2))


_SPEED = "<speed|implied-speed|timed|bare>"
same("supposing", "<what-if> colon? it-was?")
same("change", "article? subject? <factor> afterword?")
same("change", f"to|up-to|arrow colon? {_SPEED}", "target colon? <speed|implied-speed>")
same("supposed", "supposing? <change>", f"supposing colon? {_SPEED}")


@rule("change", "target colon? <bare>")
def _target(speed: Candidate) -> Marked:
    """The 5m of "target 5m" may be a deadline."""
    return Marked(speed.value, speed.typed[-1] == "m" and doubt(Code.AMBIGUOUS, "unit", GUESS // 4))
