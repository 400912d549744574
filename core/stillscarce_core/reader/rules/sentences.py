"""What sentences add: people, deadlines, and counts of things of no stated size."""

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
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.rules.amounts import is_sound, may_be_minutes, opens_another_word
from stillscarce_core.reader.rules.keys import A_KEY
from stillscarce_core.reader.rules.rule import Marked, rule, same
from stillscarce_core.reader.rules.sizes import is_apart, of_workload
from stillscarce_core.reader.text import is_han
from stillscarce_core.refusal import Code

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
    is_a_size = "token" in speed.followed_by and not A_KEY.match(speed.source.text, speed.next)
    return None if has_a_unit or is_a_size else Rate(speed.value)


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


@rule("time", "<number> of-those <unit>")
def _some_of_the_time(count: Candidate, unit: Candidate) -> Time:
    return Time(count.value * unit.value, unit.value)


@rule("people", "with-me <number> classifier? reviewer", "<number> reviewer and-me")
def _and_the_asker(others: Candidate) -> Marked:
    return Marked(others.value + 1, assumed(Assumed.ROLE))
