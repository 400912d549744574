"""A value with the word that says what it is for, before it or after it."""

from fractions import Fraction

from stillscarce_core.limits import DAY, HOUR, MINUTE, MONTH
from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import (
    GUESS,
    SLIGHT,
    Assumed,
    Candidate,
    Money,
    Rate,
    Size,
    Slot,
    Time,
    assumed,
    costs,
    fault,
    not_parting,
    rival,
)
from stillscarce_core.reader.lexicon import any_of, longest_word_before, spellings
from stillscarce_core.reader.lexicon.signs import PICTURES
from stillscarce_core.reader.rules.amounts import is_from_to, may_name_the_budget, parts_the_line
from stillscarce_core.reader.rules.rule import Marked, rule, same
from stillscarce_core.reader.rules.sizes import FEWEST_TOKENS, PRODUCTS, of_workload
from stillscarce_core.reader.rules.speeds import ANY_SPEED
from stillscarce_core.reader.text import HAN, is_han
from stillscarce_core.refusal import Code
from stillscarce_core.scenario import DEFAULT_CHECK, SLIDER_LOW

# What to offer for a check that has no time.
USUAL_CHECK = f"{next(iter(spellings('check-label')))} {DEFAULT_CHECK}"
_PICTURES = pattern(PICTURES)
_ONLY_MINUTES = pattern(r"(?!1m)[\d.]+m ")
_SLASH_AND_FIGURE = pattern(r"/\d")
_MEASURED = pattern(rf"\d[\d.,]*[km{HAN}]? ?{any_of('unit', 'token', 'measure', 'rate')}")
_FEWEST_OUTPUT = 1000
_LINK = "colon|is|takes? hedge?"
_BUDGET = f"<size|{PRODUCTS}|work|named|counted|books|bare>"

same("labelled-speed", f"at|speed-label|rate-label {_LINK} {ANY_SPEED}")
same("labelled-speed", "budget-label colon? <timed>", "speed-unit colon <bare>")
same("to-speed", f"to {_LINK} {ANY_SPEED}")
same("labelled-check", f"check-label|checks {_LINK} <time|seconds|no-check>")
same("labelled-check", "check-label colon? <piece-rate>")
same("labelled-check", "check-label for <time>", "check-label <labelled-check>")
same("labelled-check", f"kind-of-check {_LINK} <time>")
same("labelled-budget", f"budget-label {_LINK} {_BUDGET}", f"token colon hedge? {_BUDGET}")
same(
    "labelled-budget",
    "output colon <size>",
    "<size> output",
    "<size> to writing",
    "for table <counted|batch|books>",
)
same("labelled-streams", "streams-label colon? <bare>", "<bare> counter? streams-label by?")
same("labelled-streams", "<bare> counter")
same("table", "budget-label|check-label colon <table>")
same("time-for-a-speed", "at|speed-label|from <time>")
same("size-each", "<size> each|each-stream", "each-of <size>")
same("chatter", "<chatter|machine|printed> filler? colon")
same("for-a-time", "for hedge? <time>")
same("size-read", "input colon? <size|amount>", "<size|amount> input token?")
same("size-written", "output colon? <size|amount>", "<size|amount> output token?")


@rule("labelled-speed", "<speed-unit> <bare>")
def _speed_unit_first(unit: Candidate, speed: Candidate) -> object:
    """The likes of "tps 80". After other words, the unit may be theirs."""
    follows_a_word = unit.source.text[: unit.start].rstrip()[-1:].isalnum()
    if unit.text.startswith("--") or not follows_a_word:
        return speed.value
    # The 5m of "/check 5m tps 80" is the command's own time.
    return speed.value if _ONLY_MINUTES.fullmatch(unit.source.typed, 0, unit.start) else None


@rule("labelled-speed", "at <todays-speed>")
def _todays_speed(words: Candidate) -> Marked | None:
    """The field note's speed for today, unless the member gives their own."""
    is_given = words.next_character.isdigit() or words.followed_by & {"of", "is", "colon", "hedge"}
    return None if is_given else Marked(SLIDER_LOW, assumed(Assumed.ROLE))


@rule("kind-of-check", "<before-a-check>? <checking>")
def _kind_of_check(sort: Candidate | None, word: Candidate) -> str | None:
    """The likes of "tests" or "code review", which label a time as "check" does."""
    is_a_label = not sort and word.text in spellings("check-label", "checks")
    is_a_rate = "article" in word.followed_by  # "10 experiments a week"
    return None if is_a_label or is_a_rate or word.value == "reading" else ""


@rule("labelled-check", f"<waiting> {_LINK} <time>")
def _wait(label: Candidate, time: Candidate) -> object:
    is_a_remark = not label.start or time.text.split()[0] in spellings("article")
    return None if is_a_remark else time.value  # "Wait a second"


@rule("labelled-check", "<time> a-run")
def _for_a_run(time: Candidate) -> object:
    """The likes of "2 min per run". In milliseconds, a model runner means a token by that."""
    return None if 0 < time.value.unit < 1 else time.value


@rule("labelled-check", "<time> once")
def _for_the_batch(time: Candidate) -> Time:
    return Time(time.value.seconds, Fraction(0), "once")


@rule("speed", "pace-label <unit> colon <number>")
def _pace_unit_first(unit: Candidate, count: Candidate) -> Rate | None:
    """The likes of "TPOT (ms): 25"."""
    return Rate(1 / (count.value * unit.value)) if count.value else None


@rule("labelled-check", "check-label? <unit> colon hedge? <number>")
def _time_unit_first(unit: Candidate, count: Candidate) -> Time | None:
    """The likes of "minutes: 25", in a unit of fixed length."""
    is_plain = len(unit.text) > 1 and unit.value < MONTH and "unit" not in count.followed_by
    return Time(count.value * unit.value, unit.value) if is_plain else None


@rule("in-and-out", "<size-read> comma|slash|and|filler? <size-written>")
@rule("in-and-out", "<size-written> comma|slash|and|filler? <size-read>")
def _in_and_out(*sizes: Candidate) -> Size | None:
    """A request's output, beside its input. Small numbers are more likely its prices."""
    if any(isinstance(size.value, Fraction) and size.value < FEWEST_TOKENS for size in sizes):
        return None
    written = next(size.value for size in sizes if size.kind == "size-written")
    return written if isinstance(written, Size) else Size(written)


@rule("labelled-budget", "output colon? <amount>")
def _output(amount: Candidate) -> object:
    """The likes of "output 30k". A small number is more likely the output's price."""
    has_its_own = amount.followed_by & {"unit", "token", "measure", "per", "rate", "currency"}
    return amount.value if amount.value >= _FEWEST_OUTPUT and not has_its_own else None


@rule("labelled-budget", "<amount> <output>")
def _output_after(amount: Candidate, label: Candidate) -> object:
    """The likes of "64k output". A command's own value comes first, and keeps its number."""
    is_a_size = amount.value >= _FEWEST_OUTPUT and amount.start and amount.typed[-1] != "m"
    return amount.value if is_a_size and not label.next_character.isdigit() else None


@rule("labelled-budget", "<measure> colon hedge? <amount>")
@rule("work", "<size-label|measure> colon hedge? <amount>")
def _counted_after(measure: Candidate, amount: Candidate) -> Size:
    """A size whose unit is its label, as in "words: 3000"."""
    return Size(amount.value, measure.value)


@rule("work", "<size-label> <amount>")
def _counted_in_chinese(label: Candidate, amount: Candidate) -> Size | None:
    """The same with no colon, which Chinese can do without."""
    has_its_own = amount.followed_by & {"unit", "token", "measure"}
    return None if label.text.isascii() or has_its_own else _counted_after(label, amount)


@rule("labelled-budget", "<size-label> <amount>")
@rule("labelled-budget", "<size-key> colon <amount>")
@rule("described-size", "<size-label> colon? <amount>", "<size-key> colon <amount>")
def _unit_first(unit: Candidate, amount: Candidate) -> Marked | None:
    """A size as a setting, as in "tokens 30k"; but "pages 3m" is a step."""
    has_its_own = amount.followed_by & {"unit", "letter", "token", "measure", "rate", "loop-noun"}
    could_be_a_time = amount.kind == "scaled" and (unit.text.isascii() or amount.text[-1] != "w")
    has_its_own -= {"loop-noun", "rate"} if unit.next_character in (":", "=") else set()
    ends_a_longer_word = len(longest_word_before(unit.source.text, unit.end)) > len(unit.text)
    if has_its_own or could_be_a_time or (ends_a_longer_word and not unit.text.isascii()):
        return None
    if unit.value and amount.has(Code.RANGE) and unit.text.isascii() and unit.next == amount.start:
        return Marked(Size(amount.value, unit.value), fault(Code.RANGE))  # "Pages 11-30" are 20.
    # After other words, the unit may be theirs instead: "per million tokens 30".
    before = unit.source.text[: unit.start].rstrip()
    is_shared = before[-1:].isalnum() and not unit.value and unit.after != "="
    # In "90 tokens 45000" the larger number is as likely to be the size.
    is_between = before.isdecimal() and int(before) < amount.value
    mark = rival(Assumed.ROLE, GUESS) if is_between else costs(GUESS)
    return Marked(Size(amount.value, unit.value), mark, is_shared and assumed(Assumed.UNIT))


@rule("labelled-budget", "in-sum? <amount> <so-many>")
def _so_many(count: Candidate, word: Candidate) -> Marked:
    """Drafts counted with no noun. A reading that gives them a size comes first."""
    drafts = of_workload(word.value, count.value)
    return Marked(drafts.value, *drafts.marks, costs(GUESS))


@rule("counted", "<items> colon <number>", "<workload> comma? <number> drafts")
def _named_first(noun: Candidate, count: Candidate) -> Marked:
    return of_workload(noun.value, count.value)


@rule("labelled-budget", f"to? <writes|writing|in-sum> <size|{PRODUCTS}|work|counted|books>")
def _after_a_verb(verb: Candidate, size: Candidate) -> object:
    """A size after "write" or "in all". With a time on either side, that would be a speed."""
    is_a_speed = verb.before.isalnum() or size.followed_by & {"per", "article", "in"}
    return None if is_a_speed else size.value


@rule("labelled-baseline", f"from|baseline-label {_LINK} {ANY_SPEED}")
def _baseline(speed: Candidate) -> object:
    """A speed to compare with. "From 200 to 5000" is two speeds, so it is not read as a range."""
    return None if is_from_to(speed) else speed.value


@rule("labelled-speed", "<speed|bare> <speed-label|rate-label>")
@rule("labelled-baseline", "<speed|bare> <baseline-label>")
@rule("labelled-check", "<time|seconds> <check-label|checks>", "<time> of? <kind-of-check>")
@rule("labelled-budget", f"<size|{PRODUCTS}|named|bare> <budget-label>")
@rule("labelled-price", "<price|bare-price|number> <price-label>")
def _label_after(value: Candidate, label: Candidate) -> Marked:
    """A value with its label after it.

    In "/speed 100k check" the number is still the speed, and the check is missing.
    """
    marks = [costs(2 * SLIGHT)]
    if label.before == " " and label.next_character.isdigit():
        marks.append(assumed(Assumed.ROLE))  # It could be the next number's label.
    if value.kind == "seconds" and label.kind == "checks":
        marks.append(fault(Code.WRONG_KIND, "factor"))
    elif (
        value.kind in ("bare", "seconds", "number") or getattr(value.value, "form", "") == "letter"
    ):
        detail = "check" if label.kind == "kind-of-check" else label.kind.partition("-")[0]
        missing = fault(Code.MISSING_VALUE, detail, unless=(Slot.LEAD,))
        missing = missing._replace(repair=USUAL_CHECK * (label.kind == "check-label"))
        marks.append(missing.over(label.start, label.end))
    return Marked(Money(value.value) if value.kind == "number" else value.value, *marks)


@rule("each", "<per|in-each> <item>")
def _per_draft(per: Candidate, item: Candidate) -> Marked:
    is_unsure = may_name_the_budget(per, item)
    return Marked(item.value, not_parting(Assumed.ROLE) if is_unsure else costs(SLIGHT))


@rule("each", "each colon <switch|number>")
@rule("table", "table colon <switch|number>")
def _switched_on(switch: Candidate) -> str | None:
    return "" if switch.value == 1 else None


@rule("filler", "each|table colon <switch|number>")
def _switched_off(switch: Candidate) -> str | None:
    return "" if switch.value == 0 else None


# It must cost less than one draft of one token.
rule("each", "each-in-turn")(lambda: Marked("", costs(-1)))
rule("filler", "no-longer each|in-all")(lambda: "")


@rule("filler", "<dash|plus|slash>")
def _spaced_sign(sign: Candidate) -> Marked | None:
    """A sign between parts. It yields to a range, and a plus before digits follows a unit."""
    text = sign.source.text
    is_spaced = sign.before == sign.after == " "
    if sign.kind != "slash" and _is_after_a_unit(sign) and sign.after != " ":
        return Marked("", costs(GUESS))  # "8min-120tok/s"
    if not (parts_the_line(sign) if sign.kind == "slash" else is_spaced):
        return None
    if sign.kind != "slash" and sign.next_character not in ".0123456789":
        return Marked("")
    follows_a_unit = text[: sign.start].rstrip()[-1:].isalpha()
    is_a_sum = sign.kind == "plus" and not (follows_a_unit and sign.next_character)
    return None if is_a_sum or not sign.start else Marked("", costs(GUESS))


def _is_after_a_unit(sign: Candidate) -> bool:
    word = longest_word_before(sign.source.text, sign.start)
    return word in spellings("unit", "token", "measure", "rate", "workload", "item", "items")


@rule("parted-speed", "<slash>? <speed> <slash>?")
def _between_slashes(
    before: Candidate | None, speed: Candidate, after: Candidate | None
) -> Marked | None:
    """A speed has its "per" already, so a slash beside it only parts it from the rest."""
    if before and not before.source.text[: before.start].rstrip()[-1:].isalpha():
        return None
    # With no space, a word after it may be what the speed is for each of: "50 t/s/user".
    if after and not (after.next_character.isdigit() or before or after.end < after.next):
        return None
    return Marked(speed.value, costs(GUESS)) if before or after else None


@rule("filler", "<arrow|ellipsis|slash>")
def _after_a_unit(sign: Candidate) -> Marked | None:
    """A sign between two amounts with units: "90s/40k tokens", "85 tok/s -> 2 min".

    A lone slash is more likely a "per", unless it follows a time that opens the line.
    """
    end = len(sign.source.text[: sign.start].rstrip())
    word = longest_word_before(sign.source.text, end)
    is_whole = word in spellings("unit", "token", "measure", "rate", "speed-unit")
    if sign.kind == "slash" and len(_SLASH_AND_FIGURE.findall(sign.source.text)) < 2:
        is_first = end == sign.start and sign.source.text.count(" ", 0, end) < 2
        is_whole = is_first and spellings("unit").get(word) in (1, MINUTE, HOUR, DAY)
    is_between = is_whole and _MEASURED.match(sign.source.text, sign.next)
    return Marked("", costs(2 * GUESS)) if is_between and not parts_the_line(sign) else None


@rule("filler", "<word>")
def _picture(word: Candidate) -> str | None:
    """Emoji, but for those that could be a number, a sum or a "no"."""
    return "" if _PICTURES.fullmatch(word.text) else None


@rule("filler", "<stop|ellipsis>")
def _full_stop(stop: Candidate) -> Marked | None:
    """A stop between parts. It yields to one that ends a short unit: "1 hr. 30 min"."""
    # After digits, more dots could stand for the rest of a number, and a "!" for a factorial.
    ends_a_part = stop.before.isalpha() or (stop.before.isdigit() and stop.text == ".")
    is_apart = stop.after == " " or is_han(stop.after)
    return Marked("", costs(GUESS)) if ends_a_part and is_apart else None


@rule("loose-time", "<time>")
def _loose_time(time: Candidate) -> Time | None:
    return None if time.value.form == "letter" else time.value


@rule("short-time", "<time>")
def _short_time(time: Candidate) -> Time | None:
    """A time such as 5m, which is also a number."""
    return time.value if time.value.form == "letter" else None
