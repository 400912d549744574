"""A letter that is a unit of time or a scale: the m of "tests take 5m", and of "at 1m"."""

from stillscarce_core.reader.candidates import Candidate, Slot
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.qualifiers import is_a_pace
from stillscarce_core.reader.questions.sentence import EACH, SIZES, Sentence
from stillscarce_core.reader.rules.times import looks_like_a_scale
from stillscarce_core.scenario import SLIDER_HIGH


def with_scales(s: Sentence, lead: Slot | None, *, follows: bool) -> Sentence:
    """The sentence, with a number in place of each such time that stands where a speed would.

    `lead` is the first slot of the command before it or, if it `follows`, of the last answer.
    """
    lacks_a_speed = lead is Slot.SPEED and not follows and not s.has("speed")
    if lacks_a_speed and s.has("time", "counted", *SIZES):
        s = s if s.is_(s.cover[0], "bare") else s.with_its_own_value()
    for time in s.all("time"):
        number = s.reread(time, "bare") if time.value.form == "letter" else None
        if not number:
            continue
        is_own_value = lead is not None and not follows and s.opens_with(time)
        if lead is Slot.SPEED if is_own_value else _is_a_scale(s, time, number, lead):
            s = s.with_(time, number)
    return s


def _is_a_scale(s: Sentence, time: Candidate, number: Candidate, lead: Slot | None) -> bool:
    before, after = s.before(time), s.after(time)
    # One minute is the usual check already, so nobody asks for it.
    is_likely = looks_like_a_scale(time) or number.value == SLIDER_HIGH
    if before and s.is_(before, "at"):
        is_for_each = s.is_(after, *EACH) and not s.has("some-streams")
        if is_for_each or s.is_(s.before(before), "checking") or s.is_(after, "checking"):
            return False
        lacks_a_time = len(s.all("time")) == 1 and (lead is Slot.CHECK or s.has("checking"))
        return is_likely or not lacks_a_time
    is_its_length = s.is_(before, "for") and not s.has("asks:time")
    if is_its_length or s.beside(time, "checking", "inside", "inside-after", "having", "in", *EACH):
        return False
    is_labelled = s.is_(before, "token") and time.before in spellings("colon")
    if is_labelled or s.beside(time, "speed-label") or (is_likely and is_a_pace(time)):
        return True
    return is_likely and (lead is not Slot.CHECK or time.typed[-1] == "M")
