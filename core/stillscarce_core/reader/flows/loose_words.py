"""Words beside a step's amount that leave it open, or would change it in an unknown way."""

from stillscarce_core.patterns import pattern
from stillscarce_core.reader import numbers
from stillscarce_core.reader.candidates import Unread, fault
from stillscarce_core.reader.flows.clauses import EACH, Clause
from stillscarce_core.reader.flows.notes import cannot_read
from stillscarce_core.reader.flows.tokens import SIZES, Token
from stillscarce_core.reader.lexicon import any_of, spellings
from stillscarce_core.reader.lexicon.lone_names import SETTINGS
from stillscarce_core.reader.typos import is_a_slip, is_garbled_from, likely_word
from stillscarce_core.refusal import Code

_SHORTEST_TYPO = 4
_COMPARATIVES = ("greater", "lesser", "faster", "slower", "gain", "slow")
_SETTINGS = ("speed-label", "retries", "speedup-label")
_TAKEN_OFF = pattern(any_of("taken-off"))
_ON_A_CLOCK = pattern(r"\d\d?:\d\d")


def refuse_loose_words(clause: Clause, amount: Token) -> None:
    """Raise `Unread` if a word near the amount makes it vague or unclear, or is a typo."""
    before = clause.before(amount, "hedge")
    if any(
        t.is_("a-while")
        for t in filter(None, (clause.after(c, "classifier") for c in clause.all("count")))
    ):
        raise cannot_read(Code.VAGUE, clause)  # "2 working days"
    if is_denied(clause, amount):
        raise cannot_read(Code.NEGATED, clause)
    if _is_relative(clause, amount):
        raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")
    if before and before.is_("margin", "to-spare") and _ON_A_CLOCK.fullmatch(amount.text):
        raise cannot_read(Code.BAD_DURATION, amount, "time-of-day")
    for token in clause.all("period", "a-period", "chance", "instead-of", "part-of"):
        is_a_share = token.is_("chance") and " " in token.text
        if token.is_word and (token.start > amount.start or is_a_share):
            raise cannot_read(Code.UNCLEAR_STEP, (amount.start, clause.span[1]), "cue")
    if amount.is_(*SIZES) and before and before.is_("per", "every") and before.text != "/":
        raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")
    if amount.is_(*SIZES) and _may_be_a_speed(clause):
        raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")
    for time in clause.all("time") if clause.has(*SIZES) and not clause.has(*EACH) else ():
        if (link := clause.before(time)) and link.is_("at"):
            raise cannot_read(Code.UNCLEAR_STEP, clause, "two")
    for token in clause.all("word"):
        if token.text.isascii():
            _refuse_a_typo(clause, token)


def is_denied(clause: Clause, amount: Token) -> bool:
    """Whether the clause says what the amount is not: "the tests don't take 5m"."""
    word = clause.before(
        amount, "linking", "hedge", "waiting", "definite", "every-one", "every", "classifier"
    )
    if word is None or not word.is_("negation"):
        return False
    # One character may end another word; "inbox zero" and "merge or not" are names.
    is_a_choice = clause.before(word) in clause.all("against")
    return len(word.text) > 1 and word.text not in numbers.WORDS and not is_a_choice


def _is_relative(clause: Clause, amount: Token) -> bool:
    """Whether the amount is not the step's own: "5m longer than CI", "caching saves 6m"."""
    after, before = clause.after(amount), clause.before(amount, "linking", "hedge")
    if after and after.text.isascii() and after.is_(*_COMPARATIVES):
        return True
    text, is_a_difference = (
        amount.part.source.text,
        amount.qualifier and amount.qualifier.is_a_difference,
    )
    if is_a_difference or _TAKEN_OFF.match(text, clause.tokens[0].start):
        return True
    if before and before.is_("instead-of"):
        return True
    if not before or not before.is_(*_COMPARATIVES):
        return False
    return any(than in t.text for t in clause.up_to(amount).tokens for than in spellings("than"))


def _may_be_a_speed(clause: Clause) -> bool:
    """Whether the clause's size could be a speed.

    In Chinese "per second" comes first, and may be said once for two amounts.
    """
    is_second = clause.follows_a_speed and clause.joint == {"list"} and len(clause.tokens) <= 2
    is_shared = is_second and not (clause.joint_tokens[0].text + clause.tokens[0].text).isascii()
    periods = clause.all("period-first", "period")
    return is_shared or clause.has("no-time") or any(period.part.value == 1 for period in periods)


def refuse_a_mistyped_unit(clause: Clause) -> None:
    """Raise `Unread` for the likes of "9k tokes", which would pass for a count of things."""
    for count in clause.all("count"):
        if (noun := clause.after(count)) and noun.is_("word") and noun.text.isascii():
            known = tuple(spellings("token", "unit", "measure", "loop-noun"))
            _refuse_if_near(noun.text.split()[0], noun.start, known)


def _refuse_a_typo(clause: Clause, token: Token) -> None:
    """Refuse a mistyped part of an amount: "at 1 milion", "tewnty minutes", "dealine 5m"."""
    before, after, words = clause.before(token), clause.after(token), token.text.split()
    if before and before.is_quantity:
        units = (*spellings("token", "unit", "measure"), *numbers.WORDS)
        known = units if before.text[-1].isdigit() else tuple(spellings("once"))
        _refuse_if_near(words[0], token.start, known)
    if after and after.is_("time") and words[-1] not in spellings():
        slips = (w for w in spellings("deadline") if is_a_slip(words[-1], w))
        _refuse_if_near(words[-1], token.end - len(words[-1]), tuple(slips))
    if after and after.is_("number") and len(clause.tokens) == 2:
        start = token.end - len(words[-1])
        _refuse_if_near(words[-1], start, tuple(spellings(*_SETTINGS)))
        for setting in SETTINGS if token.text not in spellings() else ():
            if is_garbled_from(token.text, setting):
                raise _mistyped(token.text, start, setting)
    if after and after.is_quantity and after.text[0].isalpha():
        _refuse_if_near(words[-1], token.end - len(words[-1]), numbers.WORDS)


def _refuse_if_near(word: str, start: int, known: tuple[str, ...]) -> None:
    is_unknown = len(word) >= _SHORTEST_TYPO and word not in spellings() and word not in known
    if is_unknown and (likely := likely_word(word, known)):
        raise _mistyped(word, start, likely)


def _mistyped(word: str, start: int, likely: str) -> Unread:
    return Unread(fault(Code.UNKNOWN_WORD)._replace(repair=likely).over(start, start + len(word)))
