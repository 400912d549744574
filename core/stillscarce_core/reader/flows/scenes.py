"""Timed clauses that set the scene: "the postmortem of a 47-minute outage", "the trial ran 9 days".

People say what a text is about before they say how long it is. They also list real work there, so
only a title, an "about" or past years are left out of any flow. The rest depends on the message.
"""

from collections.abc import Sequence
from enum import Enum, auto

from stillscarce_core.limits import DAY, MONTH, YEAR
from stillscarce_core.patterns import pattern
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.actors import ANY_WORK
from stillscarce_core.reader.flows.change_words import one_of
from stillscarce_core.reader.flows.clauses import EACH, IN_TURN, PLACING, Clause
from stillscarce_core.reader.flows.lengths import DETERMINERS, is_what_it_is_about
from stillscarce_core.reader.flows.tokens import MODEL, OTHER_WORK, REPEATS, SIZES, Token, kinds
from stillscarce_core.reader.lexicon import any_of

_WORK = (*MODEL, *OTHER_WORK)
# Each of these places a step among the others.
_OF_A_STEP = (*EACH, *REPEATS, *kinds("quoted first once per-run together while whole-job"))
_OF_A_SENTENCE = kinds("past aspect having subject")
_WAITS = ("waiting", "delegating")
_LEADS_ON = IN_TURN | {"plus", "while"}
# As a canonical line spells a time
_TERSE = pattern(rf"(?:[\d./]+[a-z]| {any_of('or')} )+")
_SPENT = pattern(one_of("", "spending"))
_LONGEST_NAME = 3


class Scene(Enum):
    """How surely a clause only sets the scene."""

    LIKELY = auto()
    POSSIBLY = auto()
    UNLIKELY = auto()


def scene_in(clause: Clause, clauses: Sequence[Clause], *, is_a_sum: bool) -> Scene | None:
    """Whether a clause with an amount may only set the scene.

    Whoever tells how a job goes means its times as steps. Whoever only asks for a sum may not.
    """
    time = clause.amounts[0]
    if len(clause.amounts) > 1 or not time.is_("time") or clause.inner:
        return None
    is_an_entry = time is clause.tokens[-1] and _TERSE.fullmatch(time.text)
    if is_an_entry or clause.joint & PLACING or clause.has(*_OF_A_STEP) or clause.heading:
        return None
    place = clauses.index(clause)
    if any(map(_writes, clauses[:place])):
        return _after_the_writing(clause, time, clauses[:place], is_a_sum=is_a_sum)
    later = clauses[place + 1 :]
    if not any(map(_writes, later)) or clause.opens_with(*_WAITS) or clause.has("waiting"):
        return None
    if later[0].joint & _LEADS_ON:
        return None
    is_about = is_what_it_is_about(clause, time) or _is_a_title(clause, time, later[0])
    if is_about and not clause.has("subject"):
        return Scene.LIKELY
    return _before_the_writing(clause, time, is_a_sum=is_a_sum)


def _before_the_writing(clause: Clause, time: Token, *, is_a_sum: bool) -> Scene | None:
    is_work, is_theirs = clause.has(*_WORK), clause.has("human")
    is_a_length = not time.text.isascii() and clause.after(time) in clause.all("of")
    is_a_sentence = clause.has(*_OF_A_SENTENCE) or clause.opens_with(*DETERMINERS)
    # Chinese has no articles to tell a sentence from a name.
    is_a_sentence |= is_a_sum and (
        not time.text.isascii() or time not in clause.tokens[:1] + clause.tokens[-1:]
    )
    if not (is_a_sentence or is_a_length or _words_in(clause) > _LONGEST_NAME):
        return None
    seconds, is_a_task = time.part.value.seconds, is_work or clause.says(_SPENT)
    is_a_task |= is_theirs and seconds < DAY and clause.before(time) in clause.all("for-all-of")
    is_over = clause.has("past", "aspect", "having") and not is_theirs
    if time.part.value.unit >= YEAR and (is_over or is_theirs) and not is_a_task:
        return Scene.LIKELY
    if not is_a_task and (is_over or seconds >= (MONTH if is_theirs else DAY)):
        return Scene.LIKELY if is_a_sum else Scene.UNLIKELY
    if is_a_task or (is_theirs and clause.has(*ANY_WORK)):
        return Scene.POSSIBLY if is_a_sum and seconds >= DAY else None
    return Scene.POSSIBLY if is_a_sum else Scene.UNLIKELY if is_a_length else None


def _after_the_writing(
    clause: Clause, time: Token, earlier: Sequence[Clause], *, is_a_sum: bool
) -> Scene | None:
    if is_a_sum and any(other.has("time") for other in earlier) and _may_be_due(clause, time):
        return Scene.POSSIBLY
    if (
        clause.has(*ANY_WORK, *MODEL, "subject")
        or clause.opens_with(*_WAITS)
        or clause.says(_SPENT)
    ):
        return None
    if is_what_it_is_about(clause, time):
        return Scene.LIKELY if is_a_sum else Scene.UNLIKELY
    is_in_days = time.part.value.unit >= DAY and _words_in(clause) > 1
    return Scene.POSSIBLY if is_a_sum and is_in_days else None


def _may_be_due(clause: Clause, time: Token) -> bool:
    """Whether it is the likes of "we submit in 48 hours", or opens with days in Chinese."""
    if time is clause.tokens[0] and not time.text.isascii():
        return bool(time.part.value.unit >= DAY)
    is_ours = clause.opens_with("subject") and not clause.has("it", "reads", "handling")
    return is_ours and clause.before(time) in clause.all("in")


def _writes(clause: Clause) -> bool:
    return bool(clause.inner) or (bool(clause.amounts) and clause.has(*SIZES, *MODEL))


def _words_in(clause: Clause) -> float:
    return names.length_in_words([t for t in clause.tokens if t.is_word and not t.is_("linking")])


def _is_a_title(clause: Clause, time: Token, following: Clause) -> bool:
    """Whether it names the whole job: it heads the list, or has days inside a Chinese name."""
    noun, opening = clause.after(time, "of"), clause.up_to(time)
    if "colon" in clause.closing and following.amounts:
        is_a_task = not opening.tokens and time.text.isascii() and time.part.value.unit < DAY
        is_inside = noun is not None and not is_a_task  # "5 min setup:"
        return is_inside or (clause.before(time) in opening.all("linking") and opening.has("these"))
    is_inside = noun is not clause.after(time) and clause.before(time) in opening.all("word")
    is_long = time.part.value.seconds >= DAY and not time.text.isascii()
    return is_inside and is_long and not clause.has("human", *_WORK)
