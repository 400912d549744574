"""A letter that is a scale and no unit of time: "what about 1M", "write 2M at 5000"."""

from collections.abc import Iterable

from stillscarce_core.limits import MINUTE
from stillscarce_core.reader.candidates import Candidate
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.qualifiers import is_a_pace, word_before
from stillscarce_core.reader.rules.times import looks_like_a_scale
from stillscarce_core.reader.text import is_han
from stillscarce_core.refusal import Code

_ASKING = frozenset({"what-if", "supposing-word", "question-mark"})
_NAMING_NOTHING = _ASKING | {"plain", "linking", "doing", "opens-on", "carry-on", "correcting"}
_NAMING_NOTHING |= {"definite", "hedge", "model", "model-name", "writing", "generating", "output"}
_NAMING_NOTHING |= {"owner", "speed-label"}


def times_no_step(time: Candidate, words: Iterable[frozenset[str]]) -> bool:
    """Whether the time is a number after all. `words` has the kinds of each word beside it."""
    if time.value.form != "letter":
        return False
    words = list(words)
    is_alone = not words and not time.has(Code.AMBIGUOUS)  # 3000w may be words.
    is_written = any(not word.isdisjoint({"writing", "output"}) for word in words)
    is_named = any(map(_NAMING_NOTHING.isdisjoint, words))
    if "at" in time.followed_by:
        is_a_size = is_written or is_alone  # "Write tests 2M at 5000", "3w@60"
    elif time.text[-1] == "w":  # A person's work on a named thing may well take weeks.
        is_in_chinese = any(map(is_han, time.source.text))  # Chinese has no w for weeks.
        is_a_persons = any("human" in word for word in words)
        follows_its_verb = word_before(time) in spellings("writing")
        is_a_size = is_written and is_in_chinese and (follows_its_verb or not is_a_persons)
    else:  # "Write 2M"; but "write report 30M" is a step of half an hour.
        is_a_size = is_written and not is_named
    if is_a_size and looks_like_a_scale(time):
        return True
    if is_named:
        return False
    said = frozenset[str]().union(*words)
    is_a_speed = is_a_pace(time) and len(words) > 1
    is_a_speed |= said >= {"speed-label", "correcting"}
    if not looks_like_a_scale(time):
        return is_a_speed and time.value.seconds == MINUTE
    # "Wait" and "run" may be steps of weeks.
    if time.text[-1] == "w" and not is_in_chinese and not said.isdisjoint({"waiting", "linking"}):
        return is_a_speed
    is_tried = (not words or "opens-on" in said) and not time.source.text.startswith(" ")
    return is_a_speed or is_tried or not said.isdisjoint(_ASKING)
