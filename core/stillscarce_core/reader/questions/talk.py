"""Telling a question for the calculators from courtesy, ideas and other talk."""

from enum import Enum, auto

from stillscarce_core.reader.candidates import Candidate, Rate
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.questions.sentence import (
    COUNTS,
    EACH,
    MULTIPLES,
    NAMES,
    PERIODS,
    PRICES,
    QUANTITIES,
    SIZES,
    Sentence,
)
from stillscarce_core.scenario import SLIDER_HIGH

_LAST_HOUR = 24
_MOST_UNKNOWN_IN_COURTESY = 4
_SCALES = (*MULTIPLES, "percentage")
_NO_CHECK = ("no-check", "negation", "skipping")


class Talk(Enum):
    """What a message is, if it asks for no calculation."""

    GREETING = auto()
    THANKS = auto()
    # A question that may be about one of the note's ideas, which their keywords decide.
    IDEA = auto()
    # Talk after an answer, with a figure that may have been meant to change it.
    FIGURES = auto()
    OTHER = auto()


class NoCalculation(Exception):
    """Raised for a message that asks for no calculation. `talk` says what it is instead."""

    def __init__(self, talk: Talk) -> None:
        super().__init__(talk)
        self.talk = talk


def refuse_talk(s: Sentence, *, follows: bool, after_a_command: bool) -> None:
    """Raise `NoCalculation` if the sentence is courtesy, an idea or other talk."""
    if talk := _courtesy(s):
        raise NoCalculation(talk)
    if s.has("aside") and not s.has("asks", "question-mark", "supposing-word"):
        raise NoCalculation(Talk.OTHER)
    is_a_new_speed = follows and carries_on(s) and s.has("speed") and not s.has("why")
    if s.has("idea") and not (is_a_new_speed or _asks_for_a_figure(s)):
        raise NoCalculation(Talk.IDEA)
    for asked in s.all("asks:amount"):
        noun = s.after(asked)
        if (
            noun in s.unknown
            and noun
            and noun.start == asked.next
            and not s.has("time", *PERIODS, *PRICES)
            and not (s.has("speed") and s.has(*SIZES))
        ):
            raise NoCalculation(Talk.IDEA)  # It asks for something else, such as energy.
    if not (_is_ours(s, follows=follows) or (after_a_command and s.has(*QUANTITIES))):
        is_question = s.has("asks", "question-mark", "supposing-word", "question-word")
        if follows and s.has(*QUANTITIES) and not s.has("why", "question-word"):
            raise NoCalculation(Talk.FIGURES)
        raise NoCalculation(Talk.IDEA if is_question and not s.has("time") else Talk.OTHER)


def carries_on(s: Sentence) -> bool:
    """Whether its words say that it follows the last answer, as "what about" does."""
    opening = next((part for part in s.parts if not s.is_(part, "thanks", "comma")), None)
    keeps_a_value = any(not s.beside(cue, *QUANTITIES) for cue in s.all("left-alone"))
    return keeps_a_value or s.has("carry-on", "instead-of") or s.is_(opening, "opens-on")


def is_complete(s: Sentence) -> bool:
    """Whether the sentence can stand without the last answer.

    It says what is written, and asks its own question or gives a speed; or it needs neither.
    """
    if s.has(*SIZES, *COUNTS, *NAMES, "some-streams") and s.has("asks", "speed"):
        return not s.has(*MULTIPLES) or s.has("speed")
    return s.has("speed") and (s.has("asks:amount", "asks:comparison") or len(s.all("speed")) > 1)


def _courtesy(s: Sentence) -> Talk | None:
    if s.source.text.strip(" !.~") in spellings("applause"):
        return Talk.THANKS
    if (
        s.has(*QUANTITIES, "asks:time", "supposing-word")
        or s.unknown_words > _MOST_UNKNOWN_IN_COURTESY
    ):
        return None
    if s.has("greeting") and not s.has("asks", "idea", *NAMES - {"document"}, "token"):
        return Talk.GREETING
    is_more = s.has("question-mark", "asks", "question-word") or (s.has(*NAMES) and carries_on(s))
    is_more |= s.source.text.startswith(tuple(spellings("change-it")))
    return Talk.THANKS if s.has("thanks") and not is_more else None


def _asks_for_a_figure(s: Sentence) -> bool:
    if s.has("asks:time", "asks:amount", "asks:cost") and s.has(*SIZES, *COUNTS, "speed", "time"):
        return True
    is_timed = s.has("time") and s.has("checking", "asks")
    return not s.has("why") and (is_timed or (s.has("speed", *PRICES) and s.has(*SIZES, *COUNTS)))


def _is_ours(s: Sentence, *, follows: bool) -> bool:
    """Whether it is about our subject. The more signs of that, the more words may be unknown."""
    is_written = s.has("writing", "writer", "token", "asks:speed", "speed-label")
    is_checked = s.has("checking") and s.has("time", "speed", "a-while", *_SCALES, *_NO_CHECK)
    is_checked = (is_checked and not s.has("due")) or s.has("no-check")
    is_checked |= s.has("counted") and s.has(*EACH) and s.has("time") and not s.has("writing")
    is_sized = s.has(*SIZES, *COUNTS - {"some"}, *NAMES, "every-item")
    in_tokens = [part for part in s.all("speed", *SIZES) if _is_in_tokens(part)]
    signs = (
        len(in_tokens)
        + is_written
        + is_checked
        + is_sized
        + s.has("some-streams", "people", *PRICES)
    )
    is_asked, unknown = s.has("asks", "supposing-word"), s.unknown_words
    if is_sized and s.has("in", "to") and s.has("measure", "token") and not unknown:
        return True  # A conversion.
    if not s.has(*QUANTITIES):
        return _is_ours_in_words(s, follows=follows, is_checked=is_checked, is_written=is_written)
    if in_tokens and (is_asked or s.has("question-mark")):
        return True
    has_a_length = any(part.value.measure and part.kind != "books" for part in s.all(*SIZES))
    if has_a_length and s.has("time", "speed") and (s.has("asks:time") or is_checked):
        return True
    if any(part.kind == "speed" for part in in_tokens) or signs > 2:
        return unknown <= 2 + signs
    if follows and not (in_tokens or is_checked or _is_pointed(s)):
        return False
    if follows:
        return unknown <= signs + (carries_on(s) and not s.has("bare"))
    if is_asked:
        is_open = s.has(*MULTIPLES) or (s.has("asks:amount", "asks:speed") and s.has("time"))
        is_open |= s.has("asks:time") and any(part.value.measure for part in s.all("speed"))
        is_open |= s.has("supposing-word") and any(_is_a_speed(s, n) for n in s.all("bare"))
        return unknown <= 2.5 * signs - 0.5 or (is_open and not unknown)
    is_question = s.has("question-mark", "question-word")
    return bool(is_checked or in_tokens or signs > 1) and unknown <= is_question * signs + (
        signs > 1 and bool(is_checked or in_tokens)
    )


def _is_a_speed(s: Sentence, number: Candidate) -> bool:
    """Whether a number with no unit is the note's million, or follows "at" and is no hour."""
    is_at = s.is_(s.before(number), "at") and number.value > _LAST_HOUR
    return bool(is_at or number.value == SLIDER_HIGH)


def _is_pointed(s: Sentence) -> bool:
    """Whether a number is meant as a follow-up: it is asked, or alone. "Back in 5" is not."""
    is_asked = s.has("asks", "supposing-word", "question-mark", "carry-on", "instead-of")
    is_telling = s.has(*_SCALES, "as-many", "speed", "speed-label", *EACH, *PRICES)
    is_telling |= s.has("having", "raising", "lowering", "someone") and not s.unknown
    is_telling |= s.has(*SIZES, *COUNTS, "negation") and not s.has("writing", "checking")
    return is_asked or is_telling or not (s.has_idle_words or s.unknown)


def _is_ours_in_words(s: Sentence, *, follows: bool, is_checked: bool, is_written: bool) -> bool:
    """Whether a sentence with no quantity is about our subject.

    It can still name a scenario, drop the check, or ask how long.
    """
    unknown, is_asked = s.unknown_words, s.has("asks", "supposing-word")
    if is_checked and (is_asked or follows or not unknown):
        return unknown <= 2
    if s.has("asks:time"):
        return is_written or (s.has(*NAMES) and unknown <= 2) or (follows and not unknown)
    if s.has(*NAMES, "every-item") and not s.has("document"):
        return unknown <= 1 and (
            s.has("asks:result", "asks:amount", "asks:cost")
            or carries_on(s)
            or (follows and not unknown)
        )
    return follows and not unknown and s.has("every-one", "for-all", "measure", "token")


def _is_in_tokens(part: Candidate) -> bool:
    is_counted = not isinstance(part.value, Rate) or part.value.is_of_tokens
    return is_counted and not part.value.measure
