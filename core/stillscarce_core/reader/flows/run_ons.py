"""Where a clause ends though no joint says so: "CI 6m review 20m", "while CI runs I read"."""

from collections.abc import Iterator
from itertools import pairwise

from stillscarce_core.reader.flows.actors import READS, WORKS
from stillscarce_core.reader.flows.clauses import SUPPOSING, Clause
from stillscarce_core.reader.flows.neighbours import is_keyed
from stillscarce_core.reader.flows.tokens import MODEL, SIZES, WRITES, Token, kinds
from stillscarce_core.reader.lexicon import spellings

# These belong to the amount before them: "50k tokens in", "2m each".
_CLINGING = ("in", "every-one", "once", "hedge-after", "together")
_OF_TWO_AMOUNTS = (*SUPPOSING, "instead-of", "chance", "from", "by-the-way")
_SETTINGS = ("loops", "retried", "new-speed", "factor")
_OF_INPUT = ("of", "what-is-read")
_FIXED_WORK = ("checking", "tool", "waiting")
_DOERS = (*MODEL, "human", "reviewer", "it")
_SPENDS = kinds(
    "linking timing hedge asking owner definite article could would colon this-set-up plain"
)


def starts_a_clause(clause: Clause, token: Token, *bracketed: Token) -> bool:
    """Whether the token starts a new clause, as "I" does in "while CI runs I read the docs"."""
    if token.is_(*SUPPOSING):
        is_asked = clause.has("asks:time") and clause.has(*WRITES)  # "How long to write it if"
        return token.text.isascii() and (bool(clause.amounts) or is_asked)
    if token.is_("loops") and token.opens_with("arrow"):
        return False  # "Loops: 9 -> 4"
    if _imagines_a_speed(clause, token):
        return True
    if clause.has(*_SETTINGS) or token.is_(*_SETTINGS, "described-size"):
        keys = [one for one in (*clause.tokens, token) if one.is_quantity and is_keyed(one.text)]
        is_alone = keys == clause.tokens and keys[0].is_(*_SETTINGS)
        if is_alone or (len(keys) > 1 and keys[-1] in (token, clause.tokens[-1])):
            return True  # "loops=2 whatif=4000 write 8k tokens"
    if any(inside.is_("by-the-way", "wondering") for inside in bracketed):
        return not clause.is_talk  # "CI 10m (previously 25m)"
    if not token.is_("human") or "while" not in clause.joint or clause.has("human"):
        return False
    if clause.amounts:
        return token.is_("subject") or clause.has(*MODEL)
    return token.is_("subject") and not clause.points_back


def _imagines_a_speed(clause: Clause, token: Token) -> bool:
    """Whether it is a what-if on writing after a step or its loops: "CI 5m what if 1M"."""
    last = clause.tokens[-1]
    is_imagined = clause.has(*SUPPOSING, "from", "instead-of")
    if is_imagined or not token.is_("new-speed", "factor", "multiple"):
        return False
    is_said = token.opens_with("what-if", "imagine", "speeding-up")
    is_said |= last.is_("time") and token.part.typed[-1] == "M" != last.part.typed[-1]
    return last.is_("loops") or (is_said and bool(clause.amounts))


def one_step_each(clause: Clause) -> Iterator[Clause]:
    """Split a clause whose steps follow each other with no joint. The later ones get "none"."""
    if len(clause.amounts) < 2 or clause.has(*_OF_TWO_AMOUNTS):
        yield clause
        return
    cuts = _cuts(clause)
    for start, end in pairwise([*cuts, len(clause.tokens)]):
        part = Clause({"none"}, clause.tokens[start:end])
        if not start:
            part.joint, part.joint_tokens = clause.joint, clause.joint_tokens
        if end == len(clause.tokens):
            part.closing = clause.closing
            part.inner, part.inner_start = clause.inner, clause.inner_start
        yield part


def _cuts(clause: Clause) -> list[int]:
    """The index of each step's first token. A name goes before its amount, unless it cannot."""
    amounts, tokens, cuts = clause.amounts, clause.tokens, [0]
    names_follow = tokens[0] is amounts[0] and tokens[-1].is_word and not tokens[-1].is_("input")
    if times := _times_before_their_names(clause):
        return [0, *map(tokens.index, times)]
    for first, second in pairwise(amounts):
        start, end = tokens.index(first) + 1, tokens.index(second)
        between = Clause(set(), tokens[start:end])
        is_one_step = first.is_("time") != second.is_("time") and _is_of_one_step(between)
        is_one_step |= _is_spent_on(tokens[cuts[-1] : start], between, second)
        is_parted = first.is_("directed-size") or any(token.is_word for token in between.tokens)
        sequel = next(filter(_puts_in_order, between.tokens), None)
        if sequel and first.is_("time") and second.is_(*SIZES):
            cuts.append(tokens.index(sequel))
        elif is_parted and not is_one_step:
            clinging: tuple[str, ...] = _CLINGING if first.is_("time") else (*_CLINGING, "output")
            if first.is_(*SIZES) and between.has(*WRITES):
                clinging += _OF_INPUT * between.has("what-is-read")  # "Of context, write"
            own = next((t for t in between.tokens if _may_open(t, clinging)), second)
            # A time needs a name, which a size can do without.
            is_unnamed = tokens[cuts[-1]] is first and first.is_("time")
            is_free = amounts[-1].is_(*SIZES) and not between.has(*_DOERS, *WRITES, *READS)
            cuts.append(end if names_follow or (is_unnamed and is_free) else tokens.index(own))
    return cuts


def _times_before_their_names(clause: Clause) -> list[Token]:
    """The times of "9k tokens 2m tests 5m review", where each has its work after it."""
    size, *times = clause.amounts
    before = clause.before(times[0])
    if len(times) < 2 or not (size.is_(*SIZES) and before and before.is_quantity):
        return []
    names = [clause.after(time, "of") if time.is_("time") else None for time in times]
    is_named = all(name and name.is_word and not name.is_(*_CLINGING) for name in names)
    return times if is_named else []


def _puts_in_order(token: Token) -> bool:
    """Whether it is the "after" of "a 20 minute review after writing 9k tokens"."""
    return token.text.partition(" ")[0] in spellings("in-order")


def _may_open(token: Token, clinging: tuple[str, ...]) -> bool:
    """Whether the next step can start with it, as with the count in "5 rounds of review"."""
    is_a_count = token.is_("loops") and "of" in token.part.followed_by
    return is_a_count or (token.is_word and not token.is_(*clinging))


def _is_of_one_step(between: Clause) -> bool:
    """Whether a size and a time with this between them are one step: "30 pages in 2 hours"."""
    if between.has("human", "model", "model-name"):
        return False
    words = [token for token in between.tokens if token.is_word]
    is_linked = bool(words) and (words[-1].is_("timing") and not between.has(*_FIXED_WORK))
    is_bracketed = between.has("bracket:open") and not between.has("bracket:close")
    return between.is_nameless or is_linked or is_bracketed


def _is_spent_on(timed: list[Token], between: Clause, size: Token) -> bool:
    """Whether a time is for the work named after it: "the model takes 30s to write 3000 words".

    `timed` ends in the time. It may name work of its own only if a "to" follows.
    """
    *before, time = timed
    if not (time.is_("time") and size.is_(*SIZES) and between.has(*WORKS)):
        return False
    if not (size.part.value.measure or between.has(*WRITES, "reads", "to")):
        return False  # Nobody deploys tokens: "9m deploy 22k tokens" is two steps.
    opening = Clause(set(), before)
    if opening.amounts or (between.has(*_DOERS) and (opening.has(*_DOERS) or not before)):
        return False
    names_no_work = all(token.is_(*_DOERS, *_SPENDS) for token in before if token.is_word)
    return names_no_work or (between.opens_with("to") and not between.has(*_DOERS))
