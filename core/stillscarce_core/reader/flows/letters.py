"""A letter that is a scale and no unit of time: "what about 1M", "write 2M at 5000"."""

from collections.abc import Iterable

from stillscarce_core.limits import MINUTE
from stillscarce_core.reader.candidates import Candidate
from stillscarce_core.reader.qualifiers import is_a_pace
from stillscarce_core.reader.rules.times import looks_like_a_scale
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
    if (
        looks_like_a_scale(time)
        and "at" in time.followed_by
        and (is_alone or any("writing" in word for word in words))
    ):
        return True  # "Write 2M at 5000", "3w@60"
    if any(map(_NAMING_NOTHING.isdisjoint, words)):
        return False
    said = frozenset[str]().union(*words)
    is_a_speed = is_a_pace(time) and len(words) > 1
    is_a_speed |= said >= {"speed-label", "correcting"}
    if not looks_like_a_scale(time):
        return is_a_speed and time.value.seconds == MINUTE
    # "Wait" and "run" may be steps of weeks. Chinese has no w for those.
    is_in_chinese = not time.source.text.isascii()
    if time.text[-1] == "w" and not is_in_chinese and not said.isdisjoint({"waiting", "linking"}):
        return is_a_speed
    is_tried = (not words or "opens-on" in said) and not time.source.text.startswith(" ")
    is_written = (
        not said.isdisjoint({"writing", "output"}) and time.text[-1] == "w" and is_in_chinese
    )
    return is_a_speed or is_tried or is_written or not said.isdisjoint(_ASKING)
