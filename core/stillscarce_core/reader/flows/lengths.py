"""Times that describe something, and are no step: "our 2-hour meeting", "5 posts a day"."""

from typing import TYPE_CHECKING

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.flows.tokens import MODEL, OTHER_WORK, SIZES, WRITES, Token, kinds
from stillscarce_core.reader.lexicon import LETTER, any_of, spellings, whole_words
from stillscarce_core.reader.lexicon.dates import DAYS
from stillscarce_core.reader.numbers import NUMERALS
from stillscarce_core.reader.rules.times import tells_the_hour

if TYPE_CHECKING:
    from stillscarce_core.reader.flows.clauses import Clause

_WORK = (*OTHER_WORK, "reviewer")
_HYPHENED = pattern(rf"-{LETTER}+\Z")
_FROM_TO = pattern(rf"(?:[-~]|{any_of('to')}) ?[\d{NUMERALS}]")
_AHEAD_OF = pattern(rf"(?<!{LETTER}){any_of('ahead-of')} ?\d")
NAMES_A_DAY = pattern(rf"(?<!{LETTER}){whole_words(DAYS)}")
DETERMINERS = kinds("article owner definite a-or-one")


def describes(clause: "Clause", time: Token) -> bool:
    """Whether the time is how long a thing is, or the period of a count."""
    if is_a_period(clause, time):
        return True
    if not time.is_("time"):
        return False
    if tells_the_hour(time.part):
        # It goes with "10am standup 15 min", but "10 min until 5pm" may be the time that is left.
        hours = [other for other in clause.all("time") if tells_the_hour(other.part)]
        is_a_span = len(hours) > 1 or _FROM_TO.search(time.text) or clause.says(_AHEAD_OF)
        has_a_length = any(t not in hours and not describes(clause, t) for t in clause.all("time"))
        return has_a_length and not (is_a_span or clause.has("to-spare"))
    if clause.has("bracket") and "aloud" in time.part.followed_by:
        return clause.up_to(time).has(*SIZES)  # "1950 words (13 minutes spoken)"
    noun = clause.after(time, "of")
    # After a Chinese "of", a link can only be the start of a noun.
    is_joined = noun is not clause.after(time) and not time.text.isascii()
    if (
        not noun
        or not noun.is_word
        or noun.is_("of-time")
        or (noun.is_("linking") and not is_joined)
    ):
        return False
    if noun.is_("recording") and not clause.has("human", "checking"):
        return True
    return _is_of_the_text(clause, time, noun) or _is_in_passing(clause, time, noun)


def is_a_period(clause: "Clause", time: Token) -> bool:
    """Whether it goes with a count: "5 posts a day". Chinese puts the day first."""
    count = clause.first("count", "counted") if time.text in spellings("one-period") else None
    if not count:
        return False
    before = clause.before(time, "human", "hedge")
    if count.start < time.start:
        return time.text.isascii() and before is not None and not before.is_("linking")
    is_whose = not time.text.isascii() and not clause.up_to(time).has(*_WORK, *WRITES, *MODEL)
    return not before or (is_whose and not before.is_("timing"))


def _is_in_passing(clause: "Clause", time: Token, noun: Token) -> bool:
    """Whether it is the likes of "a 45-minute episode", in the model's step or one with a time."""
    article = clause.before(time)
    is_a_thing = noun.is_("word", "recording", "handling") and not noun.is_("checking")
    if not (article and article.is_("article") and is_a_thing):
        return False
    is_models = any(model.start < time.start for model in clause.all(*MODEL))
    is_its_use = clause.has(*SIZES) and clause.before(article) in clause.all("for-all-of")
    return is_models or is_its_use or len(clause.all("time")) > 1


def _is_of_the_text(clause: "Clause", time: Token, noun: Token) -> bool:
    """Whether it says what a size is of: "the minutes of our 2-hour meeting are 6 pages"."""
    size = clause.first(*SIZES)
    is_a_title = clause.after(noun) in clause.all("colon")
    if not size or (noun.is_(*_WORK, *WRITES, *MODEL, "human") and not is_a_title):
        return False
    first, last = sorted((time.start, size.start))
    doing = clause.all(*_WORK, *WRITES, *MODEL, "human", "reads")
    if any(first < word.start < last and word is not noun for word in doing):
        return False
    if time.text.isascii():
        return is_what_it_is_about(clause, time)
    before = clause.before(time)
    is_joined = clause.after(time) is not noun or bool(before and before.text in spellings("of"))
    is_counted = bool(before and before.is_(*DETERMINERS)) and time.end == noun.start
    return time.start < size.start and (is_joined or is_counted)


def is_what_it_is_about(clause: "Clause", amount: Token) -> bool:
    """Whether it is the likes of "notes from a 3-hour hearing", or "on a 34-page paper"."""
    link, noun = clause.before(amount, *DETERMINERS), clause.after(amount)
    if not (link and link.text in spellings("of-what") and noun and noun.is_word):
        return False
    # "It is about a 20 minute job" only hedges.
    is_linked = clause.before(link, "linking") is not clause.before(link)
    is_a_hedge = link.is_("hedge") and (is_linked or link is clause.tokens[0] or noun.is_(*_WORK))
    is_an_adjective = link is not clause.before(amount) or bool(_HYPHENED.search(amount.text))
    return is_an_adjective and not is_a_hedge
