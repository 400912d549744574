"""Where a clause ends though no joint says so: "CI 6m review 20m", "while CI runs I read"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from stillscarce_core.reader.flows.actors import MODEL, READS, WORKS, WRITES
from stillscarce_core.reader.flows.clauses import EACH, IN_TURN, SUPPOSING, Clause
from stillscarce_core.reader.flows.tokens import PRICES, REPEATS, SIZES, SPEEDS, Token, kinds
from stillscarce_core.reader.text import is_han

# These belong to the amount before them: "50k tokens in", "2m each".
_CLINGING = ("in", "every-one", "once", "hedge-after", "together")
_FIGURES = ("time", *SIZES, *SPEEDS, *PRICES, *REPEATS)
_DOERS = (*MODEL, "human", "reviewer", "it")
_SPENDS = kinds("linking timing hedge asking owner definite article could would colon this-set-up")


def starts_a_clause(clause: Clause, token: Token, *bracketed: Token) -> bool:
    """Whether the token starts a new clause, as "I" does in "while CI runs I read the docs"."""
    if token.is_(*SUPPOSING):
        return token.text.isascii() and bool(clause.amounts)
    if any(inside.is_("by-the-way") for inside in bracketed):
        return bool(clause.amounts)  # "CI 10m (previously 25m)"
    if not token.is_("human") or "while" not in clause.joint or clause.has("human"):
        return False
    if clause.amounts:
        return token.is_("subject") or clause.has(*MODEL)
    return token.is_("subject") and bool(clause.tokens) and not clause.points_back


def is_a_new_phrase(clause: Clause, tokens: Sequence[Token], place: int) -> bool:
    """Whether the space before the token at `place` ends the clause, as it may in Chinese."""
    token, last = tokens[place], clause.tokens[-1]
    is_between_han = is_han(last.text[-1]) or is_han(token.text[0])
    if not is_between_han or token.part.before != " ":
        return False
    if token.is_("per-run") and clause.has("loops") and not clause.amounts:
        # A number of loops, and then what is done in each.
        return any(word.is_(*WORKS) for word in takewhile(_may_lead_in, tokens[place:]))
    if not clause.has(*_FIGURES):
        return False
    if token.is_(*SUPPOSING):
        return True
    if clause.has(*SUPPOSING) or not _is_whole(clause):
        return False
    if token.is_(*SPEEDS):
        return is_han(token.text[0]) and not clause.has(*SIZES)
    if token.is_("loops"):
        is_a_setting = is_han(token.text[0]) and token.text[-1].isdigit()
        return is_a_setting or (is_han(token.part.after) and not token.part.followed_by & {*EACH})
    if token.is_("price", "size") and is_han(token.text[0]):
        return token.is_("price") or (clause.has("time", *SIZES) and not token.part.value.measure)
    if token.is_quantity:
        return token.is_("time") and clause.has("time") and is_han(token.part.after)
    words = Clause(set(), list(takewhile(_may_lead_in, tokens[place:])))
    figure = next(iter(tokens[place + len(words.tokens) :]), None)
    if not (figure and figure.is_quantity) or words.has(*EACH, "once", "together", "ends-a-while"):
        return False
    if figure.is_(*REPEATS):
        return words.has("these", "whole-job", "checking", "tool")
    return not words.is_nameless and (last.is_quantity or is_han(last.text[-1]))


def _is_whole(clause: Clause) -> bool:
    """Whether it can do without the next words. A time needs its name, and a count its step."""
    if clause.has("time", *SIZES, *SPEEDS, *PRICES):
        return not (clause.has("time") and clause.is_nameless)
    is_a_setting = any(loops.text[-1].isdigit() for loops in clause.all("loops", "retried"))
    return is_a_setting or clause.has("these", "whole-job")


def _may_lead_in(token: Token) -> bool:
    return token.is_("colon") or (token.is_word and not token.is_("while", "list", *IN_TURN))


def one_step_each(clause: Clause) -> Iterator[Clause]:
    """Split a clause whose steps follow each other with no joint. The later ones get "none"."""
    if len(clause.amounts) < 2 or clause.has(
        *SUPPOSING, "instead-of", "chance", "from", "by-the-way"
    ):
        yield clause
        return
    cuts = _cuts(clause)
    for start, end in pairwise([*cuts, len(clause.tokens)]):
        part = Clause({"none"}, clause.tokens[start:end])
        if not start:
            part.joint, part.joint_tokens = clause.joint, clause.joint_tokens
        if end == len(clause.tokens):
            part = replace(
                part, closing=clause.closing, inner=clause.inner, inner_start=clause.inner_start
            )
        yield part


def _cuts(clause: Clause) -> list[int]:
    """The index of each step's first token. A name goes before its amount, unless it cannot."""
    amounts, tokens, cuts = clause.amounts, clause.tokens, [0]
    names_follow = tokens[0] is amounts[0] and tokens[-1].is_word and not tokens[-1].is_("input")
    for first, second in pairwise(amounts):
        start, end = tokens.index(first) + 1, tokens.index(second)
        between = Clause(set(), tokens[start:end])
        is_one_step = first.is_("time") != second.is_("time") and _is_of_one_step(between)
        is_one_step |= _is_spent_on(tokens[cuts[-1] : start], between, second)
        is_parted = first.is_("directed-size") or any(token.is_word for token in between.tokens)
        if is_parted and not is_one_step:
            clinging = _CLINGING if first.is_("time") else (*_CLINGING, "output")
            own = next((t for t in between.tokens if _may_open(t, clinging)), second)
            # A time needs a name, which a size can do without.
            needs_them = (
                tokens[cuts[-1]] is first and first.is_("time") and not between.has(*_DOERS)
            )
            needs_them &= amounts[-1].is_(*SIZES) and not between.has(*WRITES, *READS)
            cuts.append(end if names_follow or needs_them else tokens.index(own))
    return cuts


def _may_open(token: Token, clinging: tuple[str, ...]) -> bool:
    """Whether the next step can start with it, as with the count in "5 rounds of review"."""
    is_a_count = token.is_("loops") and "of" in token.part.followed_by
    return is_a_count or (token.is_word and not token.is_(*clinging))


def _is_of_one_step(between: Clause) -> bool:
    """Whether a size and a time with this between them are one step: "30 pages in 2 hours"."""
    if between.has("human", "model", "model-name"):
        return False
    words = [token for token in between.tokens if token.is_word]
    is_linked = bool(words) and (words[-1].is_("timing") and not between.has("checking", "tool"))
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
