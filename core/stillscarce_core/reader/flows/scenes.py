"""Timed clauses that set the scene: "the postmortem of a 47-minute outage", "the trial ran 9 days".

People say what a text is about before they say how long it is. So until the writing has begun, a
sentence that names no work has to show that it is a step.
"""

from collections.abc import Sequence
from enum import Enum, auto

from stillscarce_core.limits import DAY, MONTH, YEAR
from stillscarce_core.patterns import pattern
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.actors import ANY_WORK, MODEL, WRITES
from stillscarce_core.reader.flows.change_words import one_of
from stillscarce_core.reader.flows.clauses import EACH, IN_TURN, PLACING, Clause
from stillscarce_core.reader.flows.lengths import DETERMINERS
from stillscarce_core.reader.flows.tokens import REPEATS, SIZES, SPEEDS, Token, kinds
from stillscarce_core.reader.lexicon import any_of, spellings

# The words for writing and reading are left out, as they also name what a text is.
_WORK = (*MODEL, *kinds("checking handling tool waiting"))
# Each of these places a step among the others.
_OF_A_STEP = (*EACH, *REPEATS, *kinds("quoted first once per-run together while whole-job"))
_OF_A_SENTENCE = kinds("past aspect having subject")
_WAITS = ("waiting", "delegating")
_LEADS_ON = IN_TURN | {"plus", "while"}
# As a canonical line spells a time
_TERSE = pattern(rf"(?:[\d./]+[a-z]| {any_of('or')} )+")
_SPENT = pattern(one_of("", "spending"))
_LONGEST_NAME = 3
_MOST_TIMES = 2


class Scene(Enum):
    """How surely a clause only sets the scene."""

    LIKELY = auto()
    POSSIBLY = auto()
    UNLIKELY = auto()


def scene_in(clause: Clause, clauses: Sequence[Clause], *, is_a_message: bool) -> Scene | None:
    """Whether a clause with one time may only set the scene.

    Whoever tells how a job goes means its times as steps. Whoever only asks for a sum may not.
    """
    time, place = clause.amounts[0], clauses.index(clause)
    is_an_entry = time is clause.tokens[-1] and _TERSE.fullmatch(time.text)
    if is_an_entry or clause.joint & PLACING or clause.has(*_OF_A_STEP) or clause.heading:
        return None
    is_a_sum = is_a_message and asks_for_a_sum(clauses)
    if any(map(_writes, clauses[:place])):
        return _after_the_writing(clause, time, is_a_sum=is_a_sum)
    later = clauses[place + 1 :]
    if not any(map(_writes, later)) or clause.opens_with(*_WAITS) or clause.has("waiting"):
        return None
    if _is_what_it_is_about(clause, time):
        return Scene.LIKELY
    if later[0].joint & _LEADS_ON:
        return None
    if _is_a_title(clause, time):
        return Scene.LIKELY
    return _before_the_writing(clause, time, is_a_sum=is_a_sum)


def _before_the_writing(clause: Clause, time: Token, *, is_a_sum: bool) -> Scene | None:
    is_work, is_theirs = clause.has(*_WORK), clause.has("human")
    is_a_length = not time.text.isascii() and clause.after(time) in clause.all("of")
    is_a_sentence = clause.has(*_OF_A_SENTENCE) or clause.opens_with(*DETERMINERS)
    if not (is_a_sum or is_a_sentence or is_a_length or _words_in(clause) > _LONGEST_NAME):
        return None
    if time.part.value.unit >= YEAR and not is_work:
        return Scene.LIKELY
    seconds, is_a_task = time.part.value.seconds, is_work or clause.says(_SPENT)
    is_over = clause.has("past", "aspect", "having") and not is_theirs
    if not is_a_task and (is_over or seconds >= (MONTH if is_theirs else DAY)):
        return Scene.LIKELY if is_a_sum else Scene.UNLIKELY
    if is_a_task or (is_theirs and clause.has(*ANY_WORK)):
        return Scene.POSSIBLY if is_a_sum and seconds >= DAY else None
    return Scene.POSSIBLY if is_a_sum else Scene.UNLIKELY if is_a_length else None


def asks_for_a_sum(clauses: Sequence[Clause]) -> bool:
    """Whether it asks about one text and its check, and does not tell how a job goes."""
    sized = (clause for clause in clauses if clause.has(*SIZES))
    is_told = any(c.has(*MODEL, "by-model") or (c.has("it") and c.has(*WRITES)) for c in sized)
    is_asked = any(c.is_question or c.has(*SPEEDS) for c in clauses)
    return is_asked and not is_told and sum(c.has("time") for c in clauses) <= _MOST_TIMES


def _after_the_writing(clause: Clause, time: Token, *, is_a_sum: bool) -> Scene | None:
    is_work = any(word.start > time.start for word in clause.all(*ANY_WORK, *MODEL))
    if _is_what_it_is_about(clause, time) and not (is_work or clause.has(*_WAITS)):
        return Scene.LIKELY
    is_in_days = time.part.value.unit >= DAY and not clause.has(*ANY_WORK, *MODEL)
    return Scene.POSSIBLY if is_a_sum and is_in_days else None


def _writes(clause: Clause) -> bool:
    return bool(clause.inner) or (bool(clause.amounts) and clause.has(*SIZES, *MODEL))


def _words_in(clause: Clause) -> float:
    return names.length_in_words([t for t in clause.tokens if t.is_word and not t.is_("linking")])


def _is_what_it_is_about(clause: Clause, time: Token) -> bool:
    """Whether it is the likes of "notes from a 3-hour hearing"."""
    noun, link = clause.after(time), clause.before(time, *DETERMINERS)
    is_an_adjective = link is not clause.before(time) or "-" in time.text
    is_about = link is not None and link.text in spellings("of-what")
    return is_about and is_an_adjective and noun is not None and noun.is_word


def _is_a_title(clause: Clause, time: Token) -> bool:
    """Whether it names the whole job: it heads the list, or has the time inside a Chinese name."""
    noun = clause.after(time, "of")
    if "colon" in clause.closing:
        return noun is not None or names.length_in_words(clause.up_to(time).tokens) > _LONGEST_NAME
    is_inside = noun is not clause.after(time) and clause.before(time) is not None
    return is_inside and not (time.text.isascii() or clause.has("human", *_WORK))
