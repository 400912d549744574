"""What only a flow has: counts, loops and the what-if."""

from fractions import Fraction

from stillscarce_core.patterns import pattern
from stillscarce_core.price import TOKENS_PRICED
from stillscarce_core.reader.candidates import (
    GUESS,
    Assumed,
    Candidate,
    Size,
    Time,
    assumed,
    costs,
    doubt,
    rival,
)
from stillscarce_core.reader.lexicon import any_of, spellings
from stillscarce_core.reader.numbers import NUMERALS
from stillscarce_core.reader.rules.amounts import has_a_unit, may_be_minutes
from stillscarce_core.reader.rules.rule import Marked, rule, same
from stillscarce_core.reader.rules.sizes import FEWEST_TOKENS
from stillscarce_core.reader.rules.speeds import ANY_SPEED
from stillscarce_core.reader.text import HAN
from stillscarce_core.refusal import Code
from stillscarce_core.scenario import SLIDER_LOW
from stillscarce_core.what_if import Times

_A_TIME_NEXT = pattern(
    rf"[{HAN}]{{0,3}}? ?[\d.{NUMERALS}]*{any_of('half')}? ?{any_of('unit', 'letter')}"
)
_MAY_BE_A_COUNT = doubt(Code.AMBIGUOUS, "role")


@rule("once", "<one-time>")
def _one_time(words: Candidate) -> Marked | None:
    if words.source.text[words.end :].strip(" )") or words.before in NUMERALS + "/":
        return None
    # Straight after a Chinese time, it is as likely "six minutes a time".
    return Marked("", not words.before.isascii() and doubt(Code.AMBIGUOUS, "role"))


rule("one-by-one", "negation|unable could|linking? linking? together|while")(lambda: "")
same("set-speed", "speed-setting colon? <speed|bare>")
same("set-speed", "this-set-up speed-label|speed-unit colon|is? <speed|bare>")
same("repeats", "<amount> by? loop-noun", "<so-often>")
same("loops", "by <number> loop-noun")
same("loops", "loop-verb colon|arrow? by? hedge? <number>", "<repeats>")
same("loops", "loop-verb|do colon? by? hedge? <repeats>")
same("loops", "loop-opener|hedge <loops>", "<loops> in-all")


@rule("set-speed", "speed-label|rate-label is? <correcting> is? hedge? <speed|bare>")
def _put_right(cue: Candidate, speed: Candidate) -> object:
    """The likes of "speed is actually 80". "Change the speed to 80" may be a what-if."""
    return None if cue.text in spellings("change-it") else speed.value


@rule("retried", "retries colon? by? hedge? <number|repeats>", "<number> counter? retries")
@rule("retried", "<repeats> retries")
def _retries(count: Candidate) -> Fraction:
    runs: Fraction = count.value + 1
    return runs


# It must cost less than its two words, which are cues.
rule("retried", "one-more")(lambda: Marked(Fraction(2), costs(-1)))
same("times-over", "by|times-sign <number>")


@rule("factor", "<by> <amount>")
def _times_the_speed(sign: Candidate, factor: Candidate) -> Marked | None:
    if has_a_unit(factor):
        return None
    return Marked(Times(factor.value), sign.text.isalpha() and _MAY_BE_A_COUNT)


same("multiple", "<amount> dash? by|fold", "factor-of <amount>")
same("times", "<amount> multiplied", "<so-often>")


@rule("factor", "<multiple> <faster|as-fast|slower>?", "<times> <faster|as-fast|slower>")
@rule("factor", "speedup-label colon? <amount|multiple> <faster|as-fast>?")
@rule("factor", "gain reaching <multiple> <as-fast>?")
def _factor(multiple: Candidate, word: Candidate | None) -> Marked:
    """A change of speed such as "3x faster". "0.5x faster" can only mean half as fast again."""
    way, factor = word.kind if word else "", multiple.value
    is_gain = way in ("faster", "slower") and 0 < factor < 1
    factor += is_gain
    times = Times(1 / factor if way == "slower" and factor else factor)
    return Marked(times, is_gain and assumed(Assumed.TIMES_FASTER))


@rule("factor", "<gain|slow> <multiple>", "<gain|slow> <half> fold")
def _times_faster(way: Candidate, multiple: Candidate) -> list[Marked]:
    """The readings of "speed up N times" or "slow down N times".

    Some mean N times the speed, and some N times more. Up to 1 only the second is a change.
    """
    count = multiple.value if multiple.kind == "multiple" else Fraction(1, 2)
    factors = (count, count + 1) if count > 1 else (count + 1,) if count else (count,)
    first, *other = (Times(1 / n if way.kind == "slow" and n else n) for n in factors)
    flag = assumed(Assumed.TIMES_FASTER)
    return [Marked(first, flag), *(Marked(n, flag, rival(Assumed.TIMES_FASTER)) for n in other)]


@rule("factor", "gain <amount> percent faster?", "<amount> percent faster")
def _percent_faster(percent: Candidate) -> Times:
    return Times(1 + percent.value / 100)


@rule("factor", "<doubled>")
def _in_one_phrase(words: Candidate) -> Marked:
    """A bare "doubled" yields to the multiplier, as it may be said of a step."""
    return Marked(Times(words.value), words.text not in spellings("so-much") and costs(-GUESS))


same("new-speed", f"to|up-to|arrow|what-if colon? hedge? {ANY_SPEED}")
same("new-speed", "target colon? <speed|implied-speed>")
same("new-speed", f"what-if colon? it-was {ANY_SPEED}", "imagine <speed|bare>")
same("new-speed", "target|hoped-for|what-if speed-label|speed-unit colon|is? <speed|bare>")
same("new-speed", "what-if-label colon? <speed|bare>")


@rule("new-speed", "speed-label|rate-label change-it <bare>")
def _changed_to(speed: Candidate) -> Marked:
    return Marked(speed.value, assumed(Assumed.ROLE))


@rule("new-speed", "<afterwards> colon? <speed>")
def _afterwards(word: Candidate, speed: Candidate) -> Marked | None:
    """The likes of "after: 500 tok/s". With more words, it may be a step's."""
    has_more = speed.next_character or word.source.text[: word.start].strip()
    return None if has_more else Marked(speed.value, assumed(Assumed.ROLE))


@rule("new-speed", "trying-out <number>", "hoped-for colon? <amount>")
def _tried(speed: Candidate) -> Marked | None:
    """The likes of "try 600". A small number is more likely a count of tries, and 5m a time."""
    is_a_speed = speed.value >= SLIDER_LOW and speed.followed_by.isdisjoint(("unit", "letter"))
    is_a_speed &= not may_be_minutes(speed)
    return Marked(speed.value, assumed(Assumed.ROLE)) if is_a_speed else None


same("percentage", "<amount> percent", "percent-first <number>")


@rule("percentage", "<one-in>")
def _one_in(share: Candidate) -> Fraction | None:
    """The likes of "a third", unless that is the third of something."""
    is_a_share = not share.next_character.isalpha() or share.followed_by & {
        "of",
        "as",
        "lesser",
        "greater",
    }
    percent: Fraction = 100 / share.value
    return percent if is_a_share else None


@rule("percentage", "<number> <tenths>")
def _in_tenths(count: Candidate, word: Candidate) -> Fraction | None:
    """Chinese tenths. The word also ends verbs, so the count must be one figure."""
    is_a_share = len(count.text) == 1 and count.touches(word)
    is_a_share &= not (count.text.isdigit() and word.next_character.isalpha())
    percent: Fraction = 10 * count.value
    return percent if is_a_share and count.value < 10 else None


@rule("per-measure", "per|article|every|every-one counter? <measure>", "per|every <size>")
def _per_measure(unit: Candidate) -> Size | None:
    size = unit.value if unit.kind == "size" else Size(Fraction(1), unit.value)
    return size if size.measure and size.amount else None


@rule("per-measure", "<uncounted> counter? <measure>")
def _one_piece(one: Candidate, unit: Candidate) -> Size | None:
    """Chinese for "a page" straight before its time, unless that page is what is written."""
    text = one.source.text
    is_written = text.endswith(tuple(spellings("writes")), 0, one.start)
    is_timed = not one.text.isascii() and _A_TIME_NEXT.match(text, unit.end)
    return _per_measure(unit) if is_timed and not is_written else None


@rule("new-speed", "target colon? <bare>")
def _target(speed: Candidate) -> Marked:
    """A target speed with no unit. The 5m of "target 5m" is in doubt, as it may be a deadline."""
    return Marked(speed.value, speed.typed[-1] == "m" and doubt(Code.AMBIGUOUS, "unit", GUESS // 4))


@rule("left-out", "beside-the-point colon? money|size diff-count?", "size diff-count")
@rule("left-out", "amount context-window", "context-window colon? bare")
def _beside_the_point() -> Marked:
    """A figure to leave out, of those that a tool prints along with its times."""
    return Marked(Fraction(0), assumed(Assumed.LEFT_OUT))


@rule("left-out", "sampling-setting colon? <seconds>")
def _sampling(number: Candidate) -> Marked | None:
    """A setting such as "seed 42". With anything after its number, it may be a step."""
    return None if number.next_character or number.marks else _beside_the_point()


@rule("described-size", "<amount> counter? sort-of sort-of? <token|measure>")
def _described(amount: Candidate, unit: Candidate) -> Size:
    """A size with words before its unit, as in "200k cached input tokens"."""
    return Size(amount.value, unit.value)


rule("sort-of", "what-is-read|generating|size-adjective")(lambda: "")


@rule("usual-basis", "per <amount|size|bulk-basis>")
def _usual_basis(basis: Candidate) -> str | None:
    """A "per million" on its own, which only says what a price is for anyway.

    An example is "$3 in, $15 out, per million".
    """
    tokens = basis.value.amount if isinstance(basis.value, Size) else basis.value
    return "" if tokens == TOKENS_PRICED else None


@rule("directed-size", "<amount> input|output|cached")
def _directed(amount: Candidate) -> Size | None:
    """A size with a direction in place of a unit, as in "50k in, 2k out"."""
    return Size(amount.value) if amount.value >= FEWEST_TOKENS and amount.typed[-1] != "m" else None


@rule("time", "another <unit>")
def _one_more(unit: Candidate) -> Time | None:
    return Time(unit.value, unit.value) if unit.text in spellings("one") else None
