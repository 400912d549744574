"""What sentences add: people, counts of things of no stated size, and looser multiples."""

from fractions import Fraction

from stillscarce_core.reader.candidates import (
    SLIGHT,
    Assumed,
    Candidate,
    Rate,
    Size,
    Slot,
    Time,
    assumed,
    costs,
    doubt,
)
from stillscarce_core.reader.lexicon import longest_word_before, spellings
from stillscarce_core.reader.qualifiers import word_before
from stillscarce_core.reader.rules.amounts import is_sound, may_be_minutes, opens_another_word
from stillscarce_core.reader.rules.rule import Marked, rule, same
from stillscarce_core.reader.rules.sizes import is_apart, of_workload
from stillscarce_core.reader.text import is_han
from stillscarce_core.refusal import Code
from stillscarce_core.what_if import Times

# A multiple must cost less with the word for its way than the two do apart.
_WITH_ITS_WAY = costs(-2 * SLIGHT)

_SAID_OF_STREAMS = ("stream", "slow-one", "parallel", "writing", "every", "every-one", "plain")

same("people", "team <number> reviewer?")
same("labelled-people", "<people>", "shared-by colon? <number> reviewer?")
same("deadline-time", "deadline colon? hedge? <time|seconds>")
same("a-while", "<vague|bound|open-ended> of? counter? unit")
same("every-item", "per|every-one|a-or-one <item|idea-items>")
same("every-item", "per dash <item|document>")
same("every-item", "per <judged|document|drafts|stream>")
same("a-period", "<daily>")


@rule("people", "<number> classifier? <reviewer>")
def _people(count: Candidate, noun: Candidate) -> object:
    return None if opens_another_word(noun) else count.value


@rule("some-streams", "<amount> classifier? slow-one? <stream>")
def _streams(count: Candidate, noun: Candidate) -> object:
    """So many streams. Chinese counts other things with the same words."""
    if noun.text not in spellings("count-word") or noun.followed_by & {*_SAID_OF_STREAMS}:
        return count.value
    return None if is_han(noun.after) else Marked(count.value, assumed(Assumed.ROLE))


same("speed-name", "<speed-label> colon?", "<speed-unit> colon")


@rule("speed", "speed-name <speed|bare>")
def _after_its_label(speed: Candidate) -> Rate | None:
    """A label's own number, which no later word can make a count."""
    if speed.kind == "speed":
        return Rate(*speed.value)
    has_a_unit = speed.followed_by & {"measure", "per"} and "size-label" not in speed.followed_by
    return None if has_a_unit or "token" in speed.followed_by else Rate(speed.value)


@rule("deadline-time", "<time> <inside-after>")
def _time_to_spare(time: Candidate, cue: Candidate) -> Marked | None:
    """The likes of "5 min max". In "1M budget" the letter is a million."""
    if time.value.form == "letter" and cue.text in spellings("budget-label"):
        return None
    # It yields to a label for what follows. Alone after /check, it may be the check itself.
    is_unlabelled = cue.text not in spellings("deadline")
    unsure = is_unlabelled and assumed(Assumed.ROLE, unless=(Slot.LEAD,))
    return Marked(time.value, costs(SLIGHT), unsure)


@rule("some", "<amount> classifier? unsized", "<number> classifier")
def _count_alone(count: Candidate) -> Size | None:
    return None if may_be_minutes(count) else Size(Fraction(0), drafts=count.value)


@rule("experiments", "<amount> <classifier>? <judged>")
def _experiments(count: Candidate, classifier: Candidate | None, noun: Candidate) -> Size | None:
    return None if is_apart(noun) and not classifier else _count_alone(count)


@rule("ideas", "<amount> classifier? <idea-items>")
def _ideas(count: Candidate, noun: Candidate) -> Marked:
    return of_workload(noun.value, count.value)


@rule("number", "between <number> and <number>")
def _between(low: Candidate, high: Candidate) -> list[Marked] | None:
    either = doubt(Code.RANGE, "or", cost=0)
    return [Marked(end.value, either) for end in (low, high)] if is_sound(low, high) else None


@rule("multiplier", "<so-much>", "<multiple|times>")
def _multiplier(multiple: Candidate) -> Marked:
    """A multiple of whatever it is said of, so "twice" a check is longer, not faster."""
    has_its_way = multiple.kind == "so-much" and not multiple.text.isascii()
    return Marked(Times(multiple.value), has_its_way and _WITH_ITS_WAY)


@rule("multiplier", "<greater|adding|longer|lesser> aspect? <multiple>")
def _moved_by(way: Candidate, multiple: Candidate) -> Marked | None:
    """Chinese for "N times more", which comes on top: once more is double, and once less half."""
    is_a_word = longest_word_before(way.source.text, way.end) == way.text
    if way.text.isascii() or not (is_a_word and multiple.value) or _is_of_money(way):
        return None
    if word_before(way) in spellings("speed-label") and way.kind == "adding":
        return None  # People differ over a speed, and its own rule says so.
    # The word for "longer" also ends "length", as in "length 2 times".
    is_on_top = multiple.value <= 1 or way.kind in ("greater", "adding")
    times = multiple.value + is_on_top
    return Marked(Times(1 / times if way.kind == "lesser" else times), _WITH_ITS_WAY)


@rule("multiplier", "<multiple|times> <lesser>", "<times> <greater>")
def _and_its_way(multiple: Candidate, way: Candidate) -> Marked | None:
    """The likes of "3 times higher" and "2x lower". "Longer" has a rule of its own."""
    is_plain = way.text.isalpha() and way.text.isascii() and way.text not in spellings("longer")
    if not is_plain or multiple.value <= 1 or _is_of_money(way):
        return None
    times = 1 / multiple.value if way.kind == "lesser" else multiple.value
    return Marked(Times(times), _WITH_ITS_WAY)


def _is_of_money(way: Candidate) -> bool:
    return way.text in spellings("of-money")


@rule("multiplier", "divided-by <number>")
def _divided(divisor: Candidate) -> Marked | None:
    return Marked(Times(1 / divisor.value), _WITH_ITS_WAY) if divisor.value else None


@rule("multiplier", "<greater|adding> aspect? halved")
def _half_as_much_again(way: Candidate) -> Marked | None:
    is_a_word = longest_word_before(way.source.text, way.end) == way.text
    is_on_top = is_a_word and not (way.text.isascii() or _is_of_money(way))
    return Marked(Times(Fraction(3, 2)), _WITH_ITS_WAY) if is_on_top else None


@rule("multiplier", "halved")
def _halved() -> Times:
    return Times(Fraction(1, 2))


@rule("factor", "<multiplier> as-fast|the-speed", "<multiplier> of the-speed")
def _of_the_speed(multiplier: Candidate) -> object:
    return multiplier.value


@rule("time", "<number> of-those <unit>")
def _some_of_the_time(count: Candidate, unit: Candidate) -> Time:
    return Time(count.value * unit.value, unit.value)


@rule("people", "with-me <number> classifier? reviewer", "<number> reviewer and-me")
def _and_the_asker(others: Candidate) -> Marked:
    return Marked(others.value + 1, assumed(Assumed.ROLE))


same("lengthening", "<multiplier> longer")
