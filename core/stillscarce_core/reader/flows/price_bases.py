"""A size that only says what a price is for: "$120 buys ten million tokens"."""

from collections.abc import Sequence
from dataclasses import replace

from stillscarce_core.price import TOKENS_PRICED
from stillscarce_core.reader.candidates import Assumed, Candidate, Size
from stillscarce_core.reader.flows.actors import READS
from stillscarce_core.reader.flows.clauses import EACH, Clause
from stillscarce_core.reader.flows.notes import Notes
from stillscarce_core.reader.flows.tokens import MODEL, SIZES, SPEEDS, WRITES, Token


def with_price_bases(clauses: Sequence[Clause], notes: Notes) -> list[Clause]:
    """The clauses, with each such size and its money made one price."""
    is_alone = sum(clause.has(*SIZES) or clause.has(*MODEL) for clause in clauses) < 2
    return [clause if is_alone else _priced(clause, notes) for clause in clauses]


def _priced(clause: Clause, notes: Notes) -> Clause:
    money, size = clause.first("price", "labelled-price"), clause.first("size", "directed-size")
    if not (money and size) or clause.has(*WRITES, *READS, *SPEEDS, "time"):
        return clause
    tokens: Size = size.part.value
    marks = money.part.marks + size.part.marks
    if any(mark.level and mark.code is not Assumed.OUTPUT_PRICE for mark in marks):
        return clause  # A range is read as it stands.
    is_a_pair = money.part.value.of_input is not None
    if tokens.measure or not tokens.amount or money.part.value.basis:
        return clause
    if is_a_pair and clause.before(money, "at", "output", *EACH) is size:
        return clause  # A pair is quoted by the million, so straight after a size it is the step's.
    ways = ("price", "step") if tokens.amount % TOKENS_PRICED == 0 else ("step", "price")
    if notes.either(Assumed.ROLE, clause, *ways) == "step":
        return clause
    price = money.part.value.for_a_million(tokens.amount)
    part = Candidate("output-price", price, money.part.source, *clause.span)
    return replace(clause, tokens=[Token(part)])
