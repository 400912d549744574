"""Which spaces in Chinese stand for commas. Others only set off digits or a Latin word."""

from collections.abc import Sequence
from itertools import takewhile

from stillscarce_core.reader.flows.actors import WORKS
from stillscarce_core.reader.flows.clauses import EACH, IN_TURN, SUPPOSING, Clause
from stillscarce_core.reader.flows.tokens import PRICES, REPEATS, SIZES, SPEEDS, Token
from stillscarce_core.reader.text import is_han

_FIGURES = ("time", *SIZES, *SPEEDS, *PRICES, *REPEATS)


def is_a_new_phrase(clause: Clause, tokens: Sequence[Token], place: int) -> bool:
    """Whether a space before the token at `place` ends the clause."""
    token, last = tokens[place], clause.tokens[-1]
    following = tokens[place + 1 : place + 2]
    if token.is_(*SUPPOSING) and clause.amounts and any(t.is_("factor") for t in following):
        return True  # An "if" before a change of speed needs no space.
    is_beside_han = is_han(last.text[-1]) or is_han(token.text[0])
    if not (is_beside_han and token.part.before == " " and clause.has(*_FIGURES)):
        return False
    words = Clause(set(), list(takewhile(_may_lead_in, tokens[place:])))
    if token.is_("per-run", *EACH) and clause.has("loops", *SIZES):
        return words.has(*WORKS)  # How many there are, and then what is done for each.
    if token.is_(*SUPPOSING):
        return True
    if clause.has(*SUPPOSING) or not _is_whole(clause):
        return False
    if token.is_quantity:
        return _opens_a_phrase(token, clause)
    figure = next(iter(tokens[place + len(words.tokens) :]), None)
    if not (figure and figure.is_quantity) or words.has(*EACH, "once", "together", "ends-a-while"):
        return False
    if figure.is_(*REPEATS):
        return words.has("these", "whole-job", "checking", "tool")
    return not words.is_nameless and (last.is_quantity or is_han(last.text[-1]))


def _opens_a_phrase(figure: Token, clause: Clause) -> bool:
    """Whether a figure is no part of the clause before it."""
    is_chinese, has_a_name = is_han(figure.text[0]), is_han(figure.part.after)
    if figure.is_("loops"):
        is_a_setting = is_chinese and figure.text[-1].isdigit()
        return is_a_setting or (has_a_name and figure.part.followed_by.isdisjoint(EACH))
    if figure.is_("factor"):
        return is_chinese
    if figure.is_("time"):
        return has_a_name and clause.has("time")
    if figure.is_("size"):
        return is_chinese and clause.has("time", *SIZES) and not figure.part.value.measure
    return is_chinese and (figure.is_("price") or (figure.is_(*SPEEDS) and not clause.has(*SIZES)))


def _is_whole(clause: Clause) -> bool:
    """Whether it can do without the next words. A time needs its name, and a count its step."""
    if clause.has("time", *SIZES, *SPEEDS, *PRICES):
        return not (clause.has("time") and clause.is_nameless)
    is_a_setting = any(loops.text[-1].isdigit() for loops in clause.all("loops", "retried"))
    return is_a_setting or clause.has("these", "whole-job")


def _may_lead_in(token: Token) -> bool:
    return token.is_("colon") or (token.is_word and not token.is_("while", "list", *IN_TURN))
