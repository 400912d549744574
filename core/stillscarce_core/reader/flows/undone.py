"""Timed clauses that give no work to do: it is skipped or over, or they only say when."""

from stillscarce_core.limits import DAY, YEAR
from stillscarce_core.patterns import pattern
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.clauses import (
    PLACING,
    SUPPOSING,
    Clause,
)
from stillscarce_core.reader.flows.tokens import REPEATS
from stillscarce_core.reader.lexicon import LETTER, any_of, occasions, spellings
from stillscarce_core.reader.qualifiers import word_before

_NOT_DONE = pattern(rf"(?<!{LETTER}){any_of('not-done')}")
_WITHOUT = pattern(rf"(?<!{LETTER}){any_of('done-without')}")
_ANOTHER_DAY = pattern(rf"{any_of('another-day')}(?!{any_of('whose')})")
_TOOK = pattern(any_of("took"))
_STRUCK = pattern(rf"\A{any_of('struck')}.*\d.*{any_of('struck')}")
_WHEN, _A_CAREER = (pattern("|".join(ways)) for ways in (occasions.WHEN, occasions.A_CAREER))
_LONGEST_AFTERTHOUGHT = 4


def is_not_done(clause: Clause) -> bool:
    """Whether it is the likes of "we skip the 30m suite", or "by hand it would take 2 weeks"."""
    if clause.has("would") and any(token.text in spellings("by-hand") for token in clause.tokens):
        return True
    if clause.says(_STRUCK):
        return True
    article = clause.before(clause.amounts[0])
    if not article or article.text not in spellings("the"):
        return False
    verb = clause.before(article, "linking", "doing", "waiting", "delegating")
    if verb is None or verb.text not in spellings("negation", "skipping"):
        return False
    return not any(denial.start < verb.start for denial in clause.all("negation"))  # "Don't skip"


def is_over_and_done(clause: Clause) -> bool:
    """Whether its time is spent already, or no longer is: "lunch 45m doesn't count"."""
    time = clause.amounts[0]
    # Before the time, the words may be a name's: "delete what is not needed 5m".
    is_said = clause.says(_NOT_DONE) and not clause.up_to(time).says(_NOT_DONE)
    return (is_said or clause.says(_WITHOUT)) and time.is_("time") and not clause.has(*REPEATS)


def is_long_past(clause: Clause) -> bool:
    """Whether it is the likes of "last year this took 3 hours"."""
    is_spent = clause.says(_TOOK) or clause.opens_with("past")
    is_spent &= clause.amounts[0].is_("time") and not clause.joint & PLACING
    return is_spent and clause.says(_ANOTHER_DAY)


def only_says_when(clause: Clause) -> bool:
    """Whether it is the likes of "it goes out every 6 hours", or "10 years in the trade"."""
    time = clause.amounts[0]
    if not time.is_("time"):
        return False
    is_a_schedule = time.part.value.unit >= DAY and word_before(time.part) in spellings("how-often")
    if "none" in clause.closing or clause.has("checking", "handling", "waiting", "reads"):
        return is_a_schedule and not clause.has("checking", "waiting")
    text, (start, end) = time.part.source.text, clause.span
    shape = f"{text[start : time.start].lstrip()}#{text[time.end : end]}"
    is_a_career = time.part.value.unit >= YEAR and _A_CAREER.search(shape)
    return bool(_WHEN.search(shape) or is_a_career)


def skips_the_last(clause: Clause) -> bool:
    """Whether it is the likes of "but we skip that"."""
    verbs = [token for token in clause.all("removing") if token.text in spellings("skipping")]
    objects = filter(None, map(clause.after, verbs))
    is_fact = clause.is_talk and not clause.has(*SUPPOSING, "question-mark", "could", "wanting")
    is_over = clause.says(_NOT_DONE) and not clause.has(
        "checking", "tool", "handling", "one-by-one", "other-set-up"
    )
    is_over &= names.length_in_words(clause.tokens) <= _LONGEST_AFTERTHOUGHT
    return is_fact and (is_over or any(word.is_("it", "these") for word in objects))
