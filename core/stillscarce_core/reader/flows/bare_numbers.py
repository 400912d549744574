"""What a number with no unit is in a step's clause: a label, a size or a time."""

from collections.abc import Sequence
from fractions import Fraction

from stillscarce_core import limits
from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Assumed, Slot
from stillscarce_core.reader.flows.actors import ANY_WORK, READS
from stillscarce_core.reader.flows.clauses import Clause
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.tokens import MODEL, SIZES, SPEEDS, WRITES, Token
from stillscarce_core.reader.lexicon import LETTER, spellings, whole_words
from stillscarce_core.reader.lexicon.dates import MONTHS
from stillscarce_core.reader.lexicon.lone_names import BEFORE_NO_TIME, OF_A_SETTING
from stillscarce_core.refusal import Code
from stillscarce_core.workloads import Budget

LARGEST_BARE_SECONDS = 999
_LARGEST_LABEL = 99
_OF_A_SET_UP = ("this-set-up", "hoped-for", "instead-of")
_ENDS_IN_A_SETTING = pattern(
    rf"(?<!{LETTER}){whole_words([*BEFORE_NO_TIME, *MONTHS])}\W*[\d.]+\W*\Z"
)


def use_labels(clause: Clause, notes: Notes) -> None:
    """Count each number that is part of the step's name as used, and say so."""
    bare = clause.all("number", "scaled")
    for number in bare:
        if _is_a_label(clause, number, [*clause.amounts, *bare]):
            notes.use(number)
            notes.suppose(Assumed.ROLE, (clause.span[0], number.end), Slot.NAME)


def lone_number(clause: Clause, every: Sequence[Clause], notes: Notes) -> Token | None:
    """The one number that could be the clause's amount. Raises `Unread` if it is in doubt."""
    bare = clause.all("number", "scaled")
    if bare and _is_another_amount(clause, every):
        first = every[every.index(clause) - 1].amounts[-1]
        raise cannot_read(Code.RANGE, (first.start, bare[0].end))
    if bare and notes.is_a_message and _is_no_speed_or_time(clause, every):
        raise cannot_read(Code.AMBIGUOUS, bare[0], "role")
    if len(bare := notes.unused(clause, "number", "scaled")) != 1 or clause.is_the_other:
        return None
    if _shares_a_measure(clause, every):
        raise cannot_read(Code.AMBIGUOUS, bare[0], "unit")
    if notes.is_a_message and _is_only_a_figure(clause, every):
        raise cannot_read(Code.AMBIGUOUS, clause, "idle")
    return bare[0]


def joined_on(clause: Clause, every: Sequence[Clause]) -> Clause | None:
    """The next clause, if an "and" joins it on and it has an amount, whose unit may be shared."""
    following = every[every.index(clause) + 1 :][:1] if clause.closing == {"list"} else []
    return next((other for other in following if other.amounts), None)


def _is_another_amount(clause: Clause, every: Sequence[Clause]) -> bool:
    """Whether it is the end of "5 pages or 50", where a number alone is no second speed."""
    is_or = any(token.text in spellings("or") for token in clause.joint_tokens)
    last = every[: every.index(clause)][-1:] if is_or and clause.is_nameless else ()
    return any(other.tokens[-1] in other.amounts for other in last if other.tokens)


def _is_no_speed_or_time(clause: Clause, every: Sequence[Clause]) -> bool:
    """Whether its number is asked about, "for all 15", or is "the new one" with no old speed."""
    if clause.has("asks:time"):
        return any(clause.before(n) in clause.all("definite") for n in clause.all("number"))
    is_the_new = clause.is_the_other and "against" not in clause.joint
    return is_the_new and not any(other.has(*SPEEDS, "timed", "speed-label") for other in every)


def _is_only_a_figure(clause: Clause, every: Sequence[Clause]) -> bool:
    """Whether it is the likes of "he was 94", with no work in it and no time before it."""
    is_said = clause.has("linking") and not clause.has(*ANY_WORK, *MODEL, *SPEEDS, "output")
    return is_said and not any(c.has("time") for c in every[: every.index(clause)])


def _shares_a_measure(clause: Clause, every: Sequence[Clause]) -> bool:
    """Whether it is the first half of "intro 600 and body 2400 words"."""
    following = joined_on(clause, every)
    return bool(following and following.has("size") and not following.has(*WRITES, *MODEL))


def _is_a_label(clause: Clause, number: Token, amounts: Sequence[Token]) -> bool:
    """Whether the number is part of a step's name, as the 2 of "draft 2 5m" is."""
    before, after = (
        clause.before(number),
        clause.after(number, "colon", "linking", "bracket", "dash"),
    )
    is_small = number.part.value <= _LARGEST_LABEL and not number.part.has(Code.RANGE)
    return bool(is_small and before and before.is_word and after in amounts) and not (
        before and before.is_("counted-thing", "from")
    )


def _is_no_name(clause: Clause) -> bool:
    """Whether its words are those of a setting, as in "now 50" and "cut to a quarter"."""
    words = (token for token in clause.tokens if token.is_word)
    is_a_setting = all(token.is_(*_OF_A_SET_UP, "linking", "hedge") for token in words)
    return clause.has("squeezing") or (clause.has(*_OF_A_SET_UP) and is_a_setting)


def _labels_a_setting(clause: Clause) -> bool:
    """Whether it is the likes of "count 3" or "k=3", which is no step of three seconds."""
    is_a_label = clause.words in (*OF_A_SETTING, *spellings("loop-noun", "a-thing"))
    return is_a_label or clause.says(_ENDS_IN_A_SETTING)


def as_size_or_time(
    clause: Clause, number: Token, every: Sequence[Clause], notes: Notes
) -> tuple[Token | None, Token | None]:
    """The number as the step's size or as its time; neither if it belongs to something else."""
    before, after = clause.before(number, "colon", "hedge"), clause.after(number)
    ends = number.others if number.part.has(Code.RANGE) else ()
    value = max(end.value for end in (number.part, *ends))
    is_alone = number is clause.tokens[0] and number.part.typed[-1] != "m"
    could_be_minutes = number.text[-1] in "mw" and not is_alone
    if (after and after.is_("percent", "per", "usual-basis")) or clause.deadline:
        return None, None
    if (speed := clause.first(*SPEEDS)) and not could_be_minutes:
        if speed.start < number.start:
            raise cannot_read(Code.AMBIGUOUS, number, "unit")
        # Beside a size with its unit, it may be part of a name that is not known: "Titan 9000".
        is_odd = not clause.has(*WRITES) and any(other.has(*SIZES) for other in every)
        is_odd &= number.text.isdigit() or (number is clause.tokens[0] and clause.has(*READS))
        if is_odd or (is_alone and number.text[-1] in "mw"):
            _state_as_tokens(number, value, notes)
        return number, None
    if before and before.is_("counted-thing"):
        raise cannot_read(Code.UNCLEAR_STEP, clause, "count")
    if (
        not before
        or before.text in spellings("of")
        or (before.is_("at", "to", "from") and len(clause.tokens) == 2)
    ):
        return None, None
    is_small = value <= LARGEST_BARE_SECONDS
    if is_small and _labels_a_setting(clause):
        raise cannot_read(Code.AMBIGUOUS, clause, "setting")
    if before.is_("doing") or _is_no_name(clause):
        raise cannot_read(Code.AMBIGUOUS, number, "unit")
    if is_small:
        return None, number
    if clause.has(*WRITES, *READS, *MODEL, "output"):
        _state_as_tokens(number, value, notes)
        return number, None
    is_tokens = notes.ask("unit", number, "tokens", "seconds") == "tokens"
    return (number, None) if is_tokens else (None, number)


def _state_as_tokens(number: Token, value: Fraction, notes: Notes) -> None:
    """State that the number is a size. One that is out of range is refused later."""
    tokens = int(min(max(value, limits.TOKENS.low), limits.TOKENS.high))
    notes.suppose(Assumed.UNIT, number, Slot.BUDGET, Budget(tokens))
