"""Numbers with no unit, and the words that spoil an amount: a minus, a range, a "more"."""

from fractions import Fraction

from stillscarce_core.reader.candidates import (
    DOUBTFUL,
    GUESS,
    SLIGHT,
    Assumed,
    Candidate,
    Level,
    Money,
    assumed,
    doubt,
    fault,
)
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.numbers import NEEDS_A_UNIT, scale_of
from stillscarce_core.reader.phrases import phrase_at
from stillscarce_core.reader.qualifiers import word_before
from stillscarce_core.reader.rules.rule import Marked, rule, same
from stillscarce_core.reader.text import is_han
from stillscarce_core.refusal import Code
from stillscarce_core.scenario import SLIDER_HIGH

# A smaller bare number after a speed is more likely a slip than a budget.
_SMALLEST_BULK = 1000
_WIDEST_RANGE = 100
_ONE = spellings("uncounted")
_NO_UNITS = tuple(spellings("not-a-unit"))


def is_sound(*parts: Candidate) -> bool:
    """Whether no part is in doubt already. Rules that can nest ask this, to stay linear."""
    for part in parts:
        for mark in part.marks:
            if mark.level >= Level.DOUBT:
                return False
    return True


def opens_another_word(unit: Candidate) -> bool:
    """Whether the unit is only the first character of a Chinese word that is none."""
    return unit.source.text.startswith(_NO_UNITS, unit.start)


def may_be_minutes(amount: Candidate) -> bool:
    """Whether it is the likes of 5m, which is millions only where no time fits."""
    return amount.kind == "scaled" and amount.typed[-1] == "m"


def has_a_unit(amount: Candidate) -> bool:
    """Whether a unit of text or of speed follows it, so that it is no multiple."""
    return not amount.followed_by.isdisjoint(("token", "measure", "rate", "several-documents"))


def is_from_to(part: Candidate) -> bool:
    """Whether it is one end of a range whose joint is "to", which may be a change instead."""
    return any(mark.code is Code.RANGE and mark.detail == "to" for mark in part.marks)


@rule("bare", "<amount>")
def _bare(number: Candidate) -> Marked | None:
    """A number with no unit. One that needs a unit to be sure, 1.234 or 12 500, is asked back."""
    has_a_unit = number.followed_by & {"unit", "letter"} and "currency" not in number.followed_by
    has_a_unit = has_a_unit and not number.source.text.startswith(_NO_UNITS, number.next)
    if has_a_unit and not (number.after == " " and phrase_at(number.source, number.next)):
        return None
    if number.kind == "scaled" and number.text[-1] == "b":  # It may be a model's size.
        return Marked(number.value, assumed(Assumed.UNIT))
    for mark in number.marks:
        if mark.detail in NEEDS_A_UNIT and mark.level < Level.TOSS_UP:
            cost = GUESS // 2 if mark.rival and mark.level else DOUBTFUL - 2 * SLIGHT
            return Marked(number.value, doubt(Code.AMBIGUOUS, mark.detail, cost))
    return Marked(number.value)


@rule("seconds", "<number>")
def _seconds(number: Candidate) -> Marked | None:
    if not (bare := _bare(number)):
        return None
    in_words = number.text[-1].isalpha() and number.text[-1].isascii()
    if in_words and 0 < number.value < 1:
        return Marked(number.value, fault(Code.BAD_DURATION, "unit", cost=0))
    is_large = not number.text[-1].isdigit() and number.value >= _SMALLEST_BULK
    return Marked(number.value, *bare.marks, is_large and assumed(Assumed.UNIT))


@rule("bulk", "<bare>")
def _bulk(number: Candidate) -> Fraction | None:
    in_words = "a" <= number.text[0] <= "z"
    return number.value if number.value >= _SMALLEST_BULK and not in_words else None


@rule("scaled", "<minus> <scaled>")
@rule("number", "<minus> <number>")
@rule("money", "<minus> <money>")
def _negative(minus: Candidate, number: Candidate) -> Marked | None:
    is_sign = minus.before in " :=(" and minus.touches(number)
    if (is_sign or minus.text.isalpha()) and is_sound(number):
        return Marked(number.value, fault(Code.NEGATIVE, cost=0))
    return None


@rule("money", "<currency> minus <number>")
def _negative_money(sign: Candidate, number: Candidate) -> Marked | None:
    is_one_word = sign.end + 1 == number.start and not sign.before.isdigit()
    return (
        Marked(Money(number.value, sign.value), fault(Code.NEGATIVE, cost=0))
        if is_one_word
        else None
    )


@rule("number", "<number> counter? <more>")
def _or_more(number: Candidate, more: Candidate) -> Marked | None:
    if more.before != " " and not more.after.isdigit() and is_sound(number):
        return Marked(number.value, fault(Code.VAGUE))
    return None


@rule("number", "<number> <hedge-after>")
def _hedged(number: Candidate, hedge: Candidate) -> object:
    """A hedge before the unit, as in "30 or so minutes"."""
    return number.value if hedge.followed_by & {"unit", "token", "measure", "rate"} else None


@rule("number", "<half> <basis>")
def _half_a_million(half: Candidate, scale: Candidate) -> Fraction | None:
    is_one_word = half.touches(scale) and is_han(scale.text[0]) and scale.text[0] not in _ONE
    return scale.value / 2 if is_one_word and half.before not in spellings("unit") else None


@rule("number", "<number|half> <dozen>")
def _dozens(count: Candidate, dozen: Candidate) -> Fraction | None:
    """Chinese dozens. The word also means "type", so the count must be a small numeral."""
    dozens = Fraction(1, 2) if count.kind == "half" else count.value
    is_plain = len(count.text) == 1 and not count.text.isdigit() and not is_han(count.before)
    return 12 * dozens if is_plain and not dozen.followed_by & {"measure"} else None


same("vague", "<vague> of? unit")


# By its joint. A range costs nothing, so that it beats reading its ends as separate parts.
_RANGE = {joint: doubt(Code.RANGE, joint, cost=0) for joint in ("or", "to")}


def parts_the_line(sign: Candidate) -> bool:
    """Whether it is one of several spaced dashes or slashes: "250 - 9k tokens - 5 min check"."""
    text = sign.source.text
    is_spaced = sign.text in ("-", "/") and sign.before == sign.after == " "
    is_in_a_list = sign.text == "-" and ", " in text
    return is_spaced and text.count(f" {sign.text} ") > 1 and not is_in_a_list


def may_name_the_budget(per: Candidate, item: Candidate) -> bool:
    """Whether it is the "/ story" of "800 / story / 5m". A "draft" names no workload."""
    return parts_the_line(per) and item.text not in spellings("drafts")


def _can_range(low: Candidate, joint: Candidate, high: Candidate) -> bool:
    """Whether both are sound, and the joint is no "about", as it is in "90 ~500 tok/s"."""
    is_a_hedge = joint.text == "~" and joint.before == " " != joint.after
    # In "5m to 1M" the capital is there to tell a speed from the time.
    is_mixed = low.kind == "time" and (low.typed[-1], high.typed[-1]) == ("m", "M")
    return is_sound(low, high) and not (is_a_hedge or is_mixed)


def _has_a_part_of_its_own(low: Candidate, dash: Candidate, high: Candidate) -> bool:
    """Whether a spaced dash is no range's: "300 - 5m", "at 80 - 100 apps"."""
    if not (dash.text == "-" and dash.before == dash.after == " "):
        return False
    minutes = high.value / SLIDER_HIGH
    is_a_time = may_be_minutes(high) and 1 < minutes < low.value < high.value / _WIDEST_RANGE
    is_a_speed = word_before(low) in spellings("at", "speed-label", "unit", "per-second")
    return is_a_time or (is_a_speed and "items" in high.followed_by)


@rule("scaled", "<amount> <or|to> <scaled>")
@rule("number", "<amount> <or|to> <number>")
def _range_of_numbers(low: Candidate, joint: Candidate, high: Candidate) -> list[Marked] | None:
    is_of_times = low.kind == "scaled" and high.followed_by & {"unit", "letter"}
    if is_of_times or not _can_range(low, joint, high):
        return None
    # In "5-10k" the suffix belongs to both ends.
    scale, either = scale_of(high), _RANGE[joint.kind]
    may_be_apart = not low.start or (high.kind == "scaled" and low.kind != "scaled")
    is_parting = may_be_apart and parts_the_line(joint) and "unit" not in high.followed_by
    if is_parting or _has_a_part_of_its_own(low, joint, high):
        either = either._replace(cost=3 * GUESS)
    if scale > 1 and scale_of(low) == 1 and (scaled := low.value * scale) <= high.value:
        return [Marked(scaled, either), Marked(high.value, either)]
    if joint.text[0] in "-." and low.value > high.value:  # "1-1/2"
        return [Marked(high.value, either._replace(level=Level.FAULT))]
    return [Marked(low.value, either), Marked(high.value, either)]


@rule("time", "<time> <or|to> <time>")
@rule("speed", "<speed> <or|to> <speed>")
@rule("size", "<size> <or|to> <size>")
@rule("money", "<money> <or|to> <money>")
def either_end(low: Candidate, joint: Candidate, high: Candidate) -> list[Marked] | None:
    """Both ends of a range, as two readings; None if either is in doubt already."""
    if not _can_range(low, joint, high):
        return None
    if joint.text == "-" and joint.after == " " and _falls(low, high):
        return [Marked(low.value, fault(Code.VAGUE, "sum", cost=0))]  # "10m - 4m"
    on_a_clock = low.text.count(":") == 1 and low.text[-1].isdigit() and assumed(Assumed.UNIT)
    return [Marked(end.value, _RANGE[joint.kind], on_a_clock) for end in (low, high)]


def _falls(first: Candidate, second: Candidate) -> bool:
    """Whether the second is the smaller of two times, or of two sizes in one measure."""
    one, other = first.value, second.value
    if first.kind == "size":
        return bool(one.measure == other.measure and one.amount > other.amount)
    return first.kind == "time" and one.seconds > other.seconds


@rule("time", "<time> <or|to> <number>")
@rule("speed", "<speed> <or|to> <amount>")
@rule("money", "<money> <or|to> <number>")
def _open_range(low: Candidate, joint: Candidate, high: Candidate) -> Marked | None:
    """A range whose second end has no unit, as in "a minute or two". It is a fault."""
    mark = _RANGE[joint.kind]._replace(level=Level.FAULT)
    return Marked(low.value, mark) if _can_range(low, joint, high) else None
