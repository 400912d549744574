"""Lengths of time. A `span` is one number and its unit, and a `time` is one or more spans."""

from fractions import Fraction

from stillscarce_core.limits import DAY, HOUR, MINUTE, MONTH
from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import (
    GUESS,
    SECOND_BEST,
    SLIGHT,
    Assumed,
    Candidate,
    Time,
    assumed,
    costs,
    doubt,
    fault,
    not_parting,
    rival,
)
from stillscarce_core.reader.lexicon import any_of, longest_word_at, spellings, whole_words
from stillscarce_core.reader.lexicon.dates import DAYS, EVENTS, ZONES
from stillscarce_core.reader.lexicon.signs import MONEY_SIGN
from stillscarce_core.reader.numbers import is_decimal_minutes, starts_at
from stillscarce_core.reader.rules.amounts import is_sound, may_name_the_budget, opens_another_word
from stillscarce_core.reader.rules.rule import Marked, rule, same
from stillscarce_core.refusal import Code

_HALF = Fraction(1, 2)
_LIKE_A_CLOCK = pattern(r"(\d+)[.,]([0-5]\d)")
_ON_A_DIAL = pattern(r"(?:[01]?\d|2[0-3]):[0-5]\d")
_BEFORE_THE_HOUR = pattern(
    rf"(?<![a-z])({any_of('before-a-result')} )?{any_of('before-the-hour')} ?"
    rf"(?:{any_of('hedge')} ?)?\Z"
)
_FRENCH_HOUR = pattern(r"(?:1\d|2[0-3]|0\d)h[0-5]\d")
_DAY_BEFORE = pattern(rf"(?<![a-z]){whole_words(DAYS + ZONES)} ?\Z")
_DAY_AFTER = pattern(whole_words(DAYS + ZONES + EVENTS))
_AFTER_A_NUMBER = pattern(r"\d[km]?[ x*]+\Z")
_CAPITALS = pattern("[A-Z]{2}")
_MOST_WEEKS = 52
# "A second" ends a speed wherever it can.
_ENDS_A_SPEED = costs(GUESS + 2 * SLIGHT)
_COUNTABLE = ("item", "items", "drafts", "classifier", "book", "novel", "document")
_NEEDS_A_NUMBER = ("items", "currency", "by", "fold", "measure", "token", "reviewer")
_OPENS_A_SUBJECT = pattern(
    rf"(?<![a-z]){any_of('supposing-word', 'with', 'needs', 'adding')} {any_of('article')} \Z"
)
_AFTER_MONEY = pattern(rf"{MONEY_SIGN}[\d.,]+ \Z")
_BY_THE_CALENDAR = assumed(Assumed.CALENDAR)
_TIME_OF_DAY = fault(Code.BAD_DURATION, "time-of-day", cost=0)


def tells_the_hour(time: Candidate) -> bool:
    """Whether it is a time of day, and no length of time."""
    return time.bears(_TIME_OF_DAY)


def _span(count: Fraction, unit: Candidate, form: str = "") -> Marked:
    time = Time(count * unit.value, unit.value, form)
    return Marked(time, _BY_THE_CALENDAR) if unit.value.numerator >= MONTH else Marked(time)


@rule("span", "<number> dash? whole? <unit>", "<number> counter <unit|month|bell>")
def _counted(count: Candidate, unit: Candidate, form: str = "") -> list[Marked]:
    if unit.kind != "bell" and opens_another_word(unit):
        return []
    span = _span(count.value, unit, form)
    if is_decimal_minutes(count, unit):
        span.marks.append(_TIME_OF_DAY)
    elif unit.text in spellings("hour-of-day"):
        span.marks.append(assumed(Assumed.UNIT))
    elif (fields := _LIKE_A_CLOCK.fullmatch(count.text)) and unit.value in (HOUR, MINUTE):
        other = _span(int(fields[1]) + Fraction(int(fields[2]), 60), unit, form)
        return [span, Marked(other.value, rival(Assumed.NUMBER))]
    return [span]


@rule("span", "<number> dash? <letter>")
def _lettered(count: Candidate, unit: Candidate) -> list[Marked]:
    """A time whose unit is a letter, such as 5m or 3w.

    The letter could be a number's suffix instead: millions, or tens of thousands.
    """
    spans = _counted(count, unit, "letter")
    mark = None
    if unit.value != MINUTE:
        mark = doubt(Code.AMBIGUOUS, "unit") if count.value > _MOST_WEEKS else assumed(Assumed.UNIT)
    elif unit.typed.isupper():
        mark = assumed(Assumed.UNIT)
    return [Marked(span.value, *span.marks, mark) for span in spans] if mark else spans


def looks_like_a_scale(time: Candidate) -> bool:
    """Whether its letter is more often a number's: 1M or 10w, but not the 5M of "CI 5M, QA 1H"."""
    if time.value.form != "letter" or time.typed[-1] == "m":
        return False
    line = time.source.typed
    return time.text[-1] == "w" or not (line.isupper() and _CAPITALS.search(line))


@rule("span", "<number> counter half <unit|month|bell>")
def _and_half_of_it(count: Candidate, unit: Candidate) -> Marked:
    return _span(count.value + _HALF, unit)


@rule("span", "half counter? <unit|month>", "half counter <bell>")
def _half(unit: Candidate) -> Marked:
    return _span(_HALF, unit)


@rule("span", "<number> dash? of? dash? article dash? <unit>")
def _part_of_one(count: Candidate, unit: Candidate) -> Marked | None:
    return _span(count.value, unit) if count.value < 1 else None


@rule("span", "article dash? whole? <unit>")
def _one(unit: Candidate) -> Marked | None:
    if len(unit.text) == 1 or unit.before not in " -":
        return None
    is_an_ordinal = unit.text in spellings("also-an-ordinal") and unit.next_character.isalpha()
    if is_an_ordinal and unit.followed_by.isdisjoint(("plain", "break", "every-one", "checking")):
        return None  # "A second doctor"
    if (
        is_an_ordinal
        and "checking" in unit.followed_by
        and _OPENS_A_SUBJECT.search(unit.source.text, 0, unit.start)
    ):
        return None  # "If a second review", but not "80 tokens a second review 5m"
    span = _span(Fraction(1), unit)
    return Marked(span.value, *span.marks, _ENDS_A_SPEED)


@rule("span", "whole? <one>")
def _implied(unit: Candidate) -> Marked | None:
    if _AFTER_MONEY.search(unit.source.text, 0, unit.start):
        return None  # "$5 hour" is a wage.
    span = _span(Fraction(1), unit, "implied")
    return Marked(span.value, *span.marks, _ENDS_A_SPEED)


@rule("span", "<number> <prime>")
def _primed(count: Candidate, prime: Candidate) -> Marked | None:
    return _span(count.value, prime) if prime.before.isdigit() else None


@rule("time", "<number> <month>")
def _date(count: Candidate, month: Candidate) -> Marked:
    span = _span(count.value, month)
    return Marked(span.value, *span.marks, count.value >= 1 and doubt(Code.BAD_DURATION, "date"))


@rule("time", "<clock> <unit|letter|first-field>?")
def _on_a_clock(clock: Candidate, unit: Candidate | None) -> list[Marked]:
    """A time on a clock. A unit names the first field, so "1:30 h" is an hour and a half."""
    time = clock.value._replace(unit=Fraction(0))
    has_two_fields = clock.value.unit == MINUTE
    in_hours = time._replace(seconds=time.seconds * MINUTE)
    if not unit and _is_on_a_dial(clock):
        return [Marked(time, _TIME_OF_DAY)]
    if not unit:
        other = has_two_fields and is_sound(clock) and clock.text[-3] == ":"
        return [Marked(time), *([Marked(in_hours, rival(Assumed.UNIT))] if other else [])]
    if has_two_fields and unit.value == HOUR:
        return [Marked(in_hours)]
    return [Marked(time, unit.value != clock.value.unit and fault(Code.BAD_DURATION))]


def _is_on_a_dial(clock: Candidate) -> bool:
    if not _ON_A_DIAL.fullmatch(clock.text) or "no-later-after" in clock.followed_by:
        return False
    return _says_when(clock) or bool(_DAY_AFTER.match(clock.source.text, clock.next))


def _says_when(time: Candidate) -> bool:
    """Whether it follows the likes of "done at"; but "came in at 12:30" is how long it took."""
    said = _BEFORE_THE_HOUR.search(time.source.text, 0, time.start)
    return bool((said and not said[1]) or _DAY_BEFORE.search(time.source.text, 0, time.start))


same("time", "<span>")


@rule("time", "number|clock time-of-day number|half? unit?", "part-of-day number|clock|time")
@rule("time", "part-of-day number time-of-day number|half? unit?")
@rule("time", "starting-from? number|clock time-of-day? or|to number|clock time-of-day")
def _time_of_day() -> Marked:
    return Marked(Time(Fraction(0), Fraction(0)), _TIME_OF_DAY)


@rule("time", "<time> dot? comma? and|plus? <span>")
def _compound(time: Candidate, span: Candidate) -> Marked | None:
    if span.value.unit >= time.value.unit or span.value.form == "implied" or time.has(Code.RANGE):
        return None
    if _opens_a_speed(span) and not time.touches(span):
        return None
    if span.value.seconds == time.value.seconds and not time.text.isascii():
        # Chinese says "a whole day, 24 hours" of one day.
        return Marked(span.value, assumed(Assumed.UNIT))
    mark = None
    if span.value.form == "letter" and span.before == " ":
        if span.typed[-1].isupper() and not (time.value.unit == HOUR and time.typed.isupper()):
            mark = doubt(Code.AMBIGUOUS, "unit")
        elif time.value.unit >= DAY:
            mark = assumed(Assumed.UNIT)
    # "One day eight hours" is how Chinese says eight hours a day.
    is_a_day = time.value.unit >= DAY and time.text[0] in spellings("uncounted")
    if not mark and (is_a_day or span.value.seconds >= time.value.unit):
        mark = assumed(Assumed.UNIT)
    # In a sentence, the two sides of a comma or a full stop are more likely two times.
    is_punctuated = time.next_character in (",", ".")
    is_spare = _AFTER_A_NUMBER.search(time.source.text, 0, time.start) and span.value.unit < DAY
    if is_spare and looks_like_a_scale(time) and not time.touches(span):
        mark = assumed(Assumed.UNIT, 2 * GUESS)  # "/speed 10k 2M 30s"
    return Marked(
        _longer(time, span.value.seconds, span.value.unit),
        mark,
        is_punctuated and costs(2 * SLIGHT),
    )


def _opens_a_speed(span: Candidate) -> bool:
    """Whether it is the period of a Chinese speed: "one second, thirty tokens"."""
    is_one = span.value.seconds == span.value.unit and not span.text.isascii()
    goes_on = starts_at(span.source, span.next) or "writes" in span.followed_by
    return is_one and goes_on and (span.after != " " or span.text[0] in spellings("uncounted"))


@rule("time", "<time> <number> <month>")
def _years_and_months(time: Candidate, count: Candidate, month: Candidate) -> Time | None:
    return (
        _longer(time, count.value * month.value, month.value) if time.value.unit > MONTH else None
    )


@rule("time", "<time> comma? <clock>")
def _days_and_clock(time: Candidate, clock: Candidate) -> Time | None:
    fits = time.value.unit >= DAY and clock.value.unit == HOUR
    return _longer(time, clock.value.seconds) if fits else None


@rule("time", "<time> <half> bell?")
def _and_a_half(time: Candidate, half: Candidate) -> Time | None:
    is_its_own = time.value.unit and (time.touches(half) or not half.next_character)
    return _longer(time, time.value.unit / 2) if is_its_own else None


@rule("time", "<time> <number> <dial-mark>")
def _and_marks_on_a_dial(time: Candidate, count: Candidate, mark: Candidate) -> Marked | None:
    seconds = count.value * mark.value
    if time.text[-1] in spellings("bell") and time.value.unit == HOUR and seconds < HOUR:
        return Marked(_longer(time, seconds), assumed(Assumed.UNIT))
    return None


@rule("time", "<time> dash? and|plus dash? <number>")
def _and_a_fraction(time: Candidate, part: Candidate) -> Time | None:
    fits = time.value.unit and 0 < part.value < 1 and "." not in part.text
    return _longer(time, time.value.unit * part.value) if fits else None


@rule("time", "<time> and|plus? <number>")
def _remainder(time: Candidate, rest: Candidate) -> list[Marked] | None:
    """A time and then a number in the next unit down, as in "1h30".

    After a space, the number may be a part of its own.
    """
    following = rest.followed_by
    if "unit" in following or "percent" in following or time.value.unit not in (HOUR, MINUTE):
        return None
    is_a_range_apart = rest.has(Code.RANGE) and not time.touches(rest)
    if is_a_range_apart or rest.value >= 60 or rest.value.denominator > 1:
        return None
    seconds = rest.value * time.value.unit / 60
    if not time.touches(rest):
        could_count = not following.isdisjoint(("loop-noun", "lesser", "adding", *_COUNTABLE))
        cost = SECOND_BEST * (could_count + (not following.isdisjoint(_NEEDS_A_NUMBER)))
        return [Marked(_longer(time, seconds), assumed(Assumed.UNIT, cost))]
    if len(rest.text) == 1 and not rest.text.isdigit() and 0 < rest.value <= 5:
        # A last Chinese numeral may leave its tens unsaid.
        unsure = doubt(Code.AMBIGUOUS, "number", cost=0)
        return [Marked(_longer(time, seconds * tens), unsure) for tens in (1, 10)]
    if _FRENCH_HOUR.fullmatch(time.text + rest.text) and _says_when(time):
        return [Marked(_longer(time, seconds), _TIME_OF_DAY)]
    # With no spaces to go by, the number may count what follows it.
    word = longest_word_at(rest.source.text, rest.end)
    is_counting = word in spellings("loop-noun", "classifier")
    return [Marked(_longer(time, seconds), is_counting and assumed(Assumed.UNIT, SLIGHT))]


def _longer(time: Candidate, seconds: Fraction, unit: Fraction = Fraction(0)) -> Time:
    return Time(time.value.seconds + seconds, unit, "implied" * (time.value.form == "implied"))


@rule("labelled-check", "<time> <per|article> <item>")
def _for_each_item(time: Candidate, per: Candidate, item: Candidate) -> Marked:
    each = Time(time.value.seconds, Fraction(0), each_of=item.value)
    return Marked(each, may_name_the_budget(per, item) and not_parting(Assumed.ROLE))


@rule("left-out", "processor-time <time>")
def _processor_time(time: Candidate) -> Marked | None:
    is_pasted = time.value.form == "stopwatch"
    return Marked(time.value, assumed(Assumed.PROCESSOR_TIME)) if is_pasted else None


@rule("time", "<time> opening? <time> closing?")
def _said_twice(time: Candidate, again: Candidate) -> Marked | None:
    """The same time in two ways: "90 min (1.5 h)", or a test runner's and then a clock's."""
    gap = abs(again.value.seconds - time.value.seconds)
    typed = again.source.typed
    is_bracketed = typed[again.start - 1] in "(（" and typed.startswith((")", "）"), again.end)
    is_bracketed &= again.text != time.text
    is_printed = time.value.form == "printed" or (is_bracketed and ":" in again.text)
    is_the_same = gap < 1 if is_printed else is_bracketed and not gap
    # It must cost less than their sum.
    return Marked(time.value, costs(-1)) if is_the_same else None


same("run-time", "run-label colon|is? hedge? <time>")
