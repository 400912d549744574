"""Prices, head counts, and amounts whose period stands apart: "10 experiments in a week"."""

from fractions import Fraction

from stillscarce_core.price import TOKENS_PRICED
from stillscarce_core.reader.candidates import Assumed, Candidate, Rate, Size, Slot, Time
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.questions.placing import Placing, cannot_read, spanning
from stillscarce_core.reader.questions.sentence import (
    COUNTS,
    EACH,
    NAMES,
    PERIODS,
    QUANTITIES,
    SIZES,
)
from stillscarce_core.refusal import Code
from stillscarce_core.scenario import SLIDER_HIGH

_SLOTS = {
    "price": Slot.PRICE,
    "labelled-price": Slot.PRICE,
    "ratio": Slot.RATIO,
    "people": Slot.REVIEWERS,
    "some-streams": Slot.STREAMS,
}
_PARTING = (*QUANTITIES, *NAMES, "comma", "filler")


def place(p: Placing) -> None:
    """Join amounts to their periods, and give slots to prices, ratios and head counts."""
    s = p.sentence
    for some in p.waiting("some"):
        _place_part_of_a_time(p, some)
    for period in s.all(*PERIODS, "time"):
        amount = _amount_for(p, period) if period not in p.spent else None
        if amount and _only_comes_in(p, period, amount):
            p.use(period, dropping=[Assumed.CALENDAR])
            p.suppose(Assumed.PASSED_OVER, period)
        elif amount and _is_its_period(p, period, amount):
            p.rethink(_as_a_speed(period, amount), period, amount)
        elif amount and _is_measured(p, period, amount):
            speed = _as_a_speed(period, amount)
            p.rethink(speed, period, *[amount] * (len(s.all(*COUNTS, *SIZES, *NAMES)) > 1))
            p.suppose(Assumed.CONVERSION, speed)
        elif period not in p.spent and period.kind != "time":
            _place_period(p, period)
    for number in p.waiting("bare"):
        # Whatever they are, things that run in parallel are streams.
        noun = s.after(number)
        is_parallel = noun and noun in s.unknown and s.is_(s.after(noun), "parallel")
        if is_parallel and not s.has("checking"):
            p.rethink(spanning(number.value, number, noun, kind="some-streams"), number)
    for part in p.waiting(*_SLOTS):
        if part.kind == "people" and s.is_(s.before(part), "needs") and not s.has("asks:speed"):
            raise cannot_read(Code.AMBIGUOUS, part, "role")  # They may all check the same draft.
        if part.kind == "some-streams" and part.value == 1:
            p.use(part)  # The one fast agent that the streams are compared with.
        else:
            p.fill(_SLOTS[part.kind], part)
    for money in p.waiting("money"):
        _place_money(p, money)


def _amount_for(p: Placing, period: Candidate) -> Candidate | None:
    s = p.sentence
    near = [part for part in s.beside(period, *COUNTS, "size", "bare") if part not in p.spent]
    near = [part for part in near if not _is_parted(p, part, period)]
    before, after = s.word_before(period), s.word_after(period)
    sizes = [part for part in near if part.kind == "size" and part in (before, after)]
    if before and after and len(sizes) == 2 and not period.text.isascii():
        # Chinese can put the period on either side, whatever the spacing.
        if period.kind != "time":
            p.suppose(Assumed.ROLE, period)
        return min(after, before, key=_unlikeliness_as_a_speed)
    # Of two counts, the one that does not say what it counts is the rate.
    return min(
        near,
        key=lambda part: (
            part.next != period.start or not part.after.isascii(),
            part.kind in ("counted", "ideas"),
        ),
        default=None,
    )


def _is_parted(p: Placing, first: Candidate, second: Candidate) -> bool:
    """Whether another time, speed or size stands between the two."""
    start, end = sorted((first.start, second.start))
    return any(start < part.start < end for part in p.sentence.all("time", "speed", *SIZES))


def _unlikeliness_as_a_speed(size: Candidate) -> tuple[bool, bool, Fraction]:
    """A sort key that puts first the size that is likelier to be a speed.

    Speeds come in tokens, and are the field note's million or else smaller than the job.
    """
    return bool(size.value.measure), size.value.amount != SLIDER_HIGH, size.value.amount


def _place_part_of_a_time(p: Placing, some: Candidate) -> None:
    """Take a count as the check, in the unit of the time before it.

    In "I have 20 minutes, and the tests take 5 of those", the 5 are minutes.
    """
    s, times = p.sentence, p.waiting("time")
    is_said_of_a_time = len(times) == 1 and times[0].end <= some.start and times[0].value.unit
    is_the_only_count = len(s.all(*COUNTS, *NAMES)) == 1
    is_a_part = some.text.endswith(tuple(spellings("those-counted")))
    if is_said_of_a_time and is_the_only_count and is_a_part and s.beside(some, "checking"):
        seconds = some.value.drafts * times[0].value.unit
        if s.has("asks:speed") and seconds < times[0].value.seconds:
            p.fill(Slot.CHECK, spanning(Time(seconds, Fraction(0)), some, kind="time"), some)
            p.suppose(Assumed.ROLE, some)


def _place_period(p: Placing, period: Candidate) -> None:
    """Take a period with no amount as the time in "how many words per minute?", or refuse it."""
    s = p.sentence
    is_asked = s.has("asks:amount") or (
        s.is_(s.before(period), "token", "measure") and s.has("speed")
    )
    if not is_asked and not (p.follows and not p.left):
        raise cannot_read(Code.UNKNOWN_WORD, period, "sentence")
    p.fill(Slot.PERIOD, spanning(period.value, period), period)


def _as_a_speed(period: Candidate, amount: Candidate) -> Candidate:
    return spanning(_rate(period, amount), period, amount, kind="speed")


def _rate(period: Candidate, amount: Candidate) -> Rate:
    seconds = period.value.seconds if period.kind == "time" else period.value
    if amount.kind == "size":
        return Rate(amount.value.amount / seconds, amount.value.measure)
    if isinstance(amount.value, Size):
        return Rate((amount.value.drafts or 0) / seconds, is_of_tokens=False)
    return Rate(amount.value / seconds, is_of_tokens=seconds <= 1)


def _only_comes_in(p: Placing, period: Candidate, amount: Candidate) -> bool:
    """Whether a count is one period's work and no pace: "we get 60 a day, 12 minutes each"."""
    s = p.sentence
    is_one_period = period.kind != "time" or period.value.seconds == period.value.unit
    if not (is_one_period and amount.kind in COUNTS) or s.beside(period, "checking", "writing"):
        return False
    if not any(word.text in spellings("incoming") for word in s.words_beside(amount)):
        return False
    others = [time for time in s.all("time") if time is not period]
    return not s.has("asks:amount") and any(s.beside(time, *EACH) for time in others)


def _is_its_period(p: Placing, period: Candidate, amount: Candidate) -> bool:
    """Whether the amount and the period together make a rate."""
    s = p.sentence
    if period.kind != "time":
        return True
    before, time = s.before(period), period.value
    if not time.seconds or s.is_(before, "inside") or s.is_(s.after(period), "inside-after"):
        return False
    if s.has("asks:speed") and s.beside(period, "writing"):
        return False
    if amount.kind == "experiments" and amount.value.drafts == 1 and s.after(period) is amount:
        return True
    is_one_unit = time.seconds == time.unit
    if is_one_unit and amount.kind != "size" and s.after(amount) is period:
        return not any(map(str.isdigit, period.text))
    if s.beside(period, *EACH):
        return False
    is_said_of = s.is_(before, "in") or (is_one_unit and period.start < amount.start)
    has_another = len(s.all(*COUNTS, *SIZES, *NAMES)) > 1 or p.follows
    if amount.kind != "size":
        is_judged = amount.kind == "experiments" or s.beside(period, "checking")
        is_the_job = amount.kind == "counted" and not (has_another or s.has("asks:amount"))
        return is_said_of and bool(is_judged) and not is_the_job
    is_a_check = s.beside(period, "checking") and not s.beside(
        period, "checking:reading", "writing"
    )
    is_a_check = is_a_check or (s.is_(before, "checking") and not s.is_(before, "checking:reading"))
    is_a_speed = time.seconds == 1 or (has_another and not s.has("asks:speed"))
    return is_said_of and is_a_speed and not is_a_check and not s.beside(period, "asks")


def _is_measured(p: Placing, time: Candidate, amount: Candidate) -> bool:
    """Whether the time is what the amount took, and no deadline: "it wrote 500 words in 10 s"."""
    s = p.sentence
    if amount.kind != "size" or amount.value.drafts or not time.value.seconds:
        return False
    is_stated = any(verb.text in spellings("has-written") for verb in s.beside(time, "writing"))
    is_wanted = s.has("asks:speed") or s.beside(time, "asks", "needs", "supposing-word", "checking")
    return is_stated and not is_wanted and s.is_(s.before(time), "in")


def _place_money(p: Placing, money: Candidate) -> None:
    """Take money with no basis as the price of the tokens beside it, or else of a million."""
    s = p.sentence
    basis = p.free(money, "size", "some")
    has_another = len(p.waiting(*SIZES, *COUNTS)) > 1 or s.has(*NAMES) or p.follows
    tokens = basis and not basis.value.measure and (basis.value.drafts or basis.value.amount)
    is_its_price = s.has("asks:cost") or (p.follows and s.is_(s.before(money), "at"))
    is_its_price &= not s.has("having", *EACH)
    # A command takes a sum that stands alone for a price, however its other values are put.
    before, after = s.word_before(money), s.word_after(money)
    is_alone = not before or s.is_(before, *_PARTING)
    is_alone &= not after or s.is_(after, "checking", *_PARTING)
    is_its_price |= is_alone and bool(p.lead) and not p.follows
    if basis and basis.kind == "some" and tokens not in (1000, TOKENS_PRICED):
        raise cannot_read(Code.AMBIGUOUS, spanning(None, basis, money), "role")
    if basis and has_another and tokens:
        price = money.value.for_a_million(tokens)
        p.use(basis, dropping=[Assumed.COUNT])
        p.fill(Slot.PRICE, spanning(price, basis, money), money)
    elif Slot.PRICE in p.earlier or is_its_price:
        currency = money.value.currency or getattr(p.earlier.get(Slot.PRICE), "currency", "")
        p.fill(Slot.PRICE, spanning(money.value._replace(currency=currency), money), money)
        p.suppose(Assumed.ROLE, money)
