"""A letter that is a unit of time or a scale: the m of "tests take 5m", and of "at 1m"."""

from stillscarce_core.reader.candidates import Candidate, Slot
from stillscarce_core.reader.questions.sentence import EACH, Sentence
from stillscarce_core.reader.rules.times import looks_like_a_scale
from stillscarce_core.scenario import SLIDER_HIGH


def with_scales(s: Sentence, lead: Slot | None, *, follows: bool) -> Sentence:
    """The sentence, with a number in place of each such time that stands where a speed would.

    `lead` is the first slot of the command before it or, if it `follows`, of the last answer.
    """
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
    if before and s.is_(before, "at"):
        is_for_each = s.is_(after, *EACH) and not s.has("some-streams")
        return not (is_for_each or s.is_(s.before(before), "checking") or s.is_(after, "checking"))
    if s.beside(time, "checking", "inside", "inside-after", "having", "in", "for", *EACH):
        return False
    if s.is_(before, "speed-label") or s.is_(after, "speed-label"):
        return True
    if lead is Slot.CHECK:
        return looks_like_a_scale(time) and time.typed[-1] == "M"
    # One minute is the usual check already, so nobody asks for it.
    return looks_like_a_scale(time) or number.value == SLIDER_HIGH
