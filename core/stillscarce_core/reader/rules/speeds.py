"""Speeds, however the rate is put. A `timed` size is an amount with the time that it took."""

from fractions import Fraction

from stillscarce_core.limits import MINUTE
from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import (
    GUESS,
    SLIGHT,
    Assumed,
    Candidate,
    Rate,
    Size,
    assumed,
    costs,
    doubt,
    rival,
)
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.lexicon.signs import MONEY_SIGN
from stillscarce_core.reader.numbers import NUMERALS
from stillscarce_core.reader.rules.rule import Marked, rule, same
from stillscarce_core.reader.text import HAN
from stillscarce_core.refusal import Code

ANY_SPEED = "<speed|implied-speed|timed|bare>"
# How far two speeds may differ and still agree. Tools print one speed several ways, each rounded.
_AGREEMENT = Fraction(1, 100)
# Tokens a second. A larger number before "per second, 50" is the amount to write.
_USUALLY_BELOW = 500
_SPACED = pattern(rf"\d [{HAN}]")
_A_FIGURE = pattern(rf"[\d{NUMERALS}]|{MONEY_SIGN}")

same("period", "per|in-each <unit|letter>")
same("a-period", "dash? article dash? <unit|letter>")


@rule("period", "in <unit>")
def _with_no_article(unit: Candidate) -> object:
    """The likes of "35 tokens in second", unless a noun makes that an ordinal."""
    is_one = unit.text in spellings("one") and not unit.next_character.isalpha()
    return unit.value if is_one else None


def _written(amount: Candidate) -> Size | None:
    """What a size or a bare number counts; None for drafts, which are no part of a speed."""
    size = amount.value if amount.kind == "size" else Size(amount.value)
    return size if size.drafts is None else None


def _rate(amount: Candidate, seconds: Fraction) -> Rate | None:
    size = _written(amount)
    return Rate(size.amount / seconds, size.measure) if size and seconds else None


@rule("speed", "<amount> dash? <rate|word-rate>")
def _abbreviated(amount: Candidate, unit: Candidate) -> Rate:
    return Rate(amount.value / unit.value, "word" if unit.kind == "word-rate" else "")


@rule("speed", "<size> <period|a-period>", "<amount> dash? token-letter|counter <period>")
def _per_period(amount: Candidate, period: Candidate) -> Rate | None:
    return _rate(amount, period.value)


@rule("speed", "<amount> <period|a-period>")
def _uncounted(amount: Candidate, period: Candidate) -> Marked | None:
    """A rate with no word for tokens, so that "10 a week" may be experiments."""
    if amount.value < 1 and period.kind == "a-period":
        return None  # "Half an hour" is a time.
    rate = Rate(amount.value / period.value, is_of_tokens=period.value <= 1)
    return Marked(rate, not rate.is_of_tokens and assumed(Assumed.ROLE))


@rule("speed", "<size|amount> counter? <every> <unit>")
def _period_last(amount: Candidate, every: Candidate, unit: Candidate) -> Marked | None:
    """A speed with "every" and its period after the amount.

    Chinese puts the period first more often, so it comes last only if the spacing leans that way.
    """
    leans_left = every.before != " " and unit.after == " "
    cost = SLIGHT * (amount.kind == "size") if leans_left else GUESS + 2 * SLIGHT
    rate = _rate(amount, unit.value)
    # In "500, every hour 8 yuan", the hour is the money's. A second is nearly always a speed's.
    is_shared = unit.value > 1 and not leans_left and _A_FIGURE.match(unit.next_character)
    leans_right = every.before == " " and unit.after != " "
    is_a_speed = amount.kind == "size" and unit.value <= MINUTE
    if not rate or (is_shared and leans_right and not is_a_speed):
        return None
    is_likely = rate.measure in ("", "hanzi") and rate.per_second < _USUALLY_BELOW
    is_torn = is_likely and amount.kind == "size" and every.before != " " and unit.after.isdigit()
    # Some put a space beside every figure, and then the spacing says nothing.
    is_spaced = leans_left and unit.next_character.isdigit() and _SPACED.search(amount.text)
    lean = rival(Assumed.ROLE, cost) if is_torn else costs(cost)
    return Marked(rate, lean, bool(is_spaced or is_shared) and assumed(Assumed.ROLE))


@rule("period-first", "every <unit> writes? colon? hedge?")
@rule("period-first", "<per-second> writes? colon? hedge?")
@rule("period-first", "every <unit> reads-at|having", "<per-second> reads-at")
def _period(unit: Candidate) -> Fraction:
    seconds: Fraction = unit.value
    return seconds


@rule("period-first", "every <span> writes? colon? hedge?")
def _longer_period(span: Candidate) -> Fraction | None:
    return span.value.seconds or None


@rule("speed", "<period-first> <size|amount>", "<period-first> <amount> counter")
def _period_first(period: Candidate, amount: Candidate) -> Marked | None:
    leans_left = period.before != " " and period.after == " "
    cost = leans_left * (SLIGHT + 1 if amount.kind == "size" else 1)
    rate = _rate(amount, period.value)
    # Joined to a word for tokens, the period may as well end a speed before it.
    is_torn = leans_left and "a" <= period.before <= "z"
    return Marked(rate, costs(cost), is_torn and assumed(Assumed.ROLE)) if rate else None


@rule(
    "implied-speed", "<span> writes? colon? hedge? <size|amount>", "<span> writes? <amount> counter"
)
def _time_first(span: Candidate, amount: Candidate) -> Marked | None:
    """A rate that Chinese can put as "one minute, six thousand".

    It is a speed only where one is expected.
    """
    if span.text[-1].isascii() or not (rate := _rate(amount, span.value.seconds)):
        return None
    if span.next < amount.start or span.touches(amount) or span.value.seconds == 1:
        return Marked(rate)
    if amount.kind == "size":
        return Marked(rate, assumed(Assumed.CONVERSION, SLIGHT))
    return Marked(rate, doubt(Code.AMBIGUOUS, "groups", cost=0))


@rule("speed", "<span> <size>")
def _in_one_second(span: Candidate, size: Candidate) -> Rate | None:
    """The same with one second and tokens, which is a speed wherever it stands."""
    is_one = span.text in spellings("one-second") and span.after != " "
    return _rate(size, span.value.seconds) if is_one and not size.value.measure else None


@rule("pace", "<span> per|in-each|article|every token|token-letter", "<span> uncounted token")
def _per_token(span: Candidate) -> Rate | None:
    return Rate(1 / span.value.seconds) if span.value.seconds else None


@rule("pace", "<per|every|uncounted|in-each> counter? token colon|takes? <span>")
@rule("pace", "<pace-label> colon? <span>")
def _token_first(opening: Candidate, span: Candidate) -> Marked | None:
    """The time after its label. English more often puts it before: "20 ms per token"."""
    rate = _per_token(span)
    return Marked(rate, opening.kind == "per" and costs(1)) if rate else None


@rule("own-speed", "<span> per|every <size>")
def _per_size(span: Candidate, size: Candidate) -> Marked | None:
    """The time for so many tokens, which only /speed can tell from a check's pace.

    With a slash, it is a `timed` size as tools print it.
    """
    is_a_pace = not size.value.measure and span.next_character != "/"
    rate = _rate(size, span.value.seconds) if is_a_pace else None
    return Marked(rate, assumed(Assumed.CONVERSION)) if rate else None


@rule("pace", "article token per <span>")
def _one_every(span: Candidate) -> Rate | None:
    return _per_token(span)


same("own-speed", "<piece-rate>", marks=(assumed(Assumed.CONVERSION, GUESS),))


@rule("piece-rate", "<span> <per-measure>")
def _per_piece(span: Candidate, piece: Candidate) -> Rate | None:
    """A person's pace, such as "2 minutes a page"."""
    seconds = span.value.seconds
    # Chinese puts the piece first more often, so there it goes with the time that it touches.
    is_the_next_ones = piece.start > span.end and piece.after.isdigit() and not piece.text.isascii()
    is_a_pace = seconds and not is_the_next_ones
    return Rate(piece.value.amount / seconds, piece.value.measure) if is_a_pace else None


@rule("speed", "<span> <per-measure>")
def _per_word(span: Candidate, piece: Candidate) -> Marked | None:
    """The same in milliseconds, which is more likely the model's."""
    rate = _per_piece(span, piece) if 0 < span.value.unit < 1 else None
    return Marked(rate, costs(1)) if rate else None


@rule("piece-rate", "<per-measure> takes? hedge? <time>")
def _piece_first(piece: Candidate, span: Candidate) -> Rate | None:
    return None if piece.text.isascii() else _per_piece(span, piece)


@rule("timed", "<size> per|in <time>")
def _written_in(size: Candidate, time: Candidate) -> Marked | None:
    if time.value.form == "implied" or not _rate(size, time.value.seconds):
        return None
    return Marked(size.value._replace(seconds=time.value.seconds), assumed(Assumed.CONVERSION))


@rule("timed", "<time> slash <size>", "<time> slash <number> token-run")
def _time_over_size(time: Candidate, amount: Candidate) -> Marked | None:
    size = _written(amount)
    if not size or not time.value.seconds:
        return None
    return Marked(size._replace(seconds=time.value.seconds), assumed(Assumed.CONVERSION))


@rule("timed", "<timed> opening? <pace> comma <speed> closing?")
@rule("timed", "<timed> comma? <speed>", "<timed> comma? rate-label colon? <speed>")
def _with_its_rates(timed: Candidate, *rates: Candidate) -> Size | None:
    """A timed size followed by its speed, as tools print it, if the figures agree."""
    exact = timed.value.amount / timed.value.seconds
    agree = all(abs(rate.value.per_second - exact) <= exact * _AGREEMENT for rate in rates)
    return timed.value if agree else None


same("speed", "<pace>")


@rule("speed", "<pace> comma <speed>")
def _both_ways(pace: Candidate, rate: Candidate) -> Rate | None:
    """A time for each token, and then the same speed as tokens a second."""
    gap = abs(pace.value.per_second - rate.value.per_second)
    return rate.value if gap <= rate.value.per_second * _AGREEMENT else None
