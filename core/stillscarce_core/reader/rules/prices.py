"""Prices, as price pages write them. A `price` is money for a million output tokens."""

from fractions import Fraction
from operator import attrgetter

from stillscarce_core import rounding
from stillscarce_core.limits import MINUTE
from stillscarce_core.price import TOKENS_PRICED
from stillscarce_core.reader.candidates import (
    DOUBTFUL,
    SECOND_BEST,
    SLIGHT,
    UNUSABLE,
    Assumed,
    Candidate,
    Money,
    Size,
    Slot,
    assumed,
    costs,
    fault,
    not_parting,
    rival,
)
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.numbers.amounts import SCALES
from stillscarce_core.reader.qualifiers import word_before
from stillscarce_core.reader.rules.amounts import parts_the_line
from stillscarce_core.reader.rules.rule import Marked, rule, same
from stillscarce_core.reader.rules.sizes import BOOK, PIECES
from stillscarce_core.reader.text import is_han
from stillscarce_core.refusal import Code

SMALLEST_BARE_BASIS = 1000
# A price below this for a million tokens may have been meant for a thousand.
_SUSPECT_BELOW = Fraction(1, 100)


def for_a_million(money: Candidate, basis: Candidate) -> Money | None:
    """The price of a million. `basis` is how much text the money is for."""
    size = basis.value
    if basis.kind in ("token", "token-letter", "measure"):
        size = Size(Fraction(1), basis.value)
    elif basis.kind in ("book", "novel"):
        size = BOOK
    elif not isinstance(size, Size):
        size = Size(size * (size >= SMALLEST_BARE_BASIS))
    scale = SCALES.meanings.get(basis.text.partition(" ")[0], 0)
    if scale >= SMALLEST_BARE_BASIS and size.amount != scale:
        return None  # "Per million two thousand tokens" has run on into the next part.
    if not size.amount or (size.measure and money.kind == "two-prices"):
        return None
    return as_money(money).for_a_million(size.amount, size.measure)


def as_money(part: Candidate) -> Money:
    return Money(part.value) if part.kind == "number" else part.value


same("bulk-basis", "<basis> token?")
BASIS = "<size|amount|bulk-basis|token|token-letter|measure>"
_UNCOUNTED = ("bulk-basis", "token", "token-letter", "measure")
rule("price", f"<money> for per|in-each {BASIS}")(for_a_million)
rule("price", "<money> <whole-basis>")(for_a_million)


@rule("price", f"<money|two-prices> <per|every|article> counter? {BASIS}")
@rule("price", "<money> <per|article> <book|novel>")
@rule("bare-price", f"<number> <per|every> {BASIS}")
def _per(money: Candidate, per: Candidate, basis: Candidate) -> Marked | Money | None:
    """A price and its basis. Between parts, "$3 / 30 pages" is more likely a price and a budget."""
    price = for_a_million(money, basis)
    if price and per.kind == "article" and basis.kind in ("book", "novel"):
        return Marked(price, rival(Assumed.ROLE, unless=(Slot.BUDGET,)))  # It may be the budget.
    if not price or basis.kind in _UNCOUNTED or not parts_the_line(per):
        return price
    amount = basis.value.amount if basis.kind == "size" else basis.value
    is_usual = amount in (*PIECES, TOKENS_PRICED)
    unsure = assumed(Assumed.ROLE, unless=(Slot.BUDGET,)) if is_usual else not_parting(Assumed.ROLE)
    return Marked(price, unsure)


@rule("price", "<size> <money>")
def _piece_first(basis: Candidate, money: Candidate) -> Marked | None:
    """A writer's rate in Chinese, which needs no "per": "thousand characters, 80 yuan"."""
    first, second = sorted((basis, money), key=attrgetter("start"))
    is_a_piece = basis.value.measure and basis.text.startswith(tuple(spellings("piece")))
    price = for_a_million(money, basis) if is_a_piece and basis.value.amount in PIECES else None
    if not price or (first.next != first.end and second.text[0].isalpha()):
        return None
    # With no other size, it may be the amount to write.
    return Marked(price, assumed(Assumed.ROLE, unless=(Slot.BUDGET,)))


rule("price", "<money> <size>")(lambda money, basis: _piece_first(basis, money))


@rule("price", f"<money> for {BASIS}")
def _for(money: Candidate, basis: Candidate) -> Marked | None:
    """A price such as "$20 for 800k tokens". It comes second to reading them as the budget."""
    price = for_a_million(money, basis)
    return Marked(price, rival(Assumed.ROLE)) if price else None


def _of_a_round_size(basis: Candidate, money: Candidate) -> Money | None:
    return for_a_million(money, basis) if _is_round(basis) else None


def _is_round(size: Candidate) -> bool:
    return size.value.amount in (SMALLEST_BARE_BASIS, TOKENS_PRICED) and not size.value.measure


@rule("price", "<size> <takes|costs> hedge? <money>")
def _what_it_costs(basis: Candidate, verb: Candidate, money: Candidate) -> Marked | None:
    """A price such as "a million tokens costs $8". With no other budget, "cost" is its label."""
    if basis.value.measure and basis.value.amount in (*PIECES, TOKENS_PRICED):
        return Marked(for_a_million(money, basis), assumed(Assumed.ROLE, unless=(Slot.BUDGET,)))
    price = _of_a_round_size(basis, money)
    is_a_label = verb.kind == "costs" and rival(Assumed.ROLE, unless=(Slot.BUDGET,))
    return Marked(price, is_a_label) if price else None


@rule("price", "<size> for|is|colon? <money>")
def _basis_before(basis: Candidate, money: Candidate) -> Marked | None:
    # Chinese prices are also quoted for ten thousand.
    is_a_piece = basis.value == Size(Fraction(10_000)) and basis.touches(money)
    if not (_is_round(basis) or (is_a_piece and is_han(basis.text[0]))):
        return None
    is_written = word_before(basis) in spellings("writes", "reads")
    is_written |= basis.text.startswith(tuple(spellings("writes")))
    # It needs no "per". With no count before its scale, it is seldom an amount.
    is_a_basis = basis.touches(money) or basis.text[0] not in spellings("uncounted")
    if is_han(basis.text[0]) and is_a_basis and not is_written:
        return Marked(for_a_million(money, basis), assumed(Assumed.ROLE))
    return _for(money, basis)


@rule("price", "<money> <size>")
def _basis_after(money: Candidate, basis: Candidate) -> Marked | None:
    if basis.text.split()[0] in spellings("article"):
        return Marked(price) if (price := _of_a_round_size(basis, money)) else None
    return _basis_before(basis, money) if money.touches(basis) else None


rule("price", "<money|two-prices> buys <size>")(for_a_million)


@rule("price", "<size> per <currency>")
def _for_one_coin(basis: Candidate, coin: Candidate) -> Money | None:
    """The likes of "250k tokens per dollar"."""
    count = basis.value.amount * coin.text.isalpha()
    return (
        Money(Fraction(1), coin.value).for_a_million(count, basis.value.measure) if count else None
    )


@rule("price", "<every> <unit|month> <money>")
def _after_a_period(every: Candidate, unit: Candidate, money: Candidate) -> Marked:
    """Money for a period, such as a month, which is no price for tokens.

    The period may end or start a speed instead, which is then the likelier reading.
    """
    is_its_own = every.before == " " and unit.touches(money) and unit.value > MINUTE
    return Marked(money.value, fault(Code.WRONG_KIND, "basis", cost=0 if is_its_own else DOUBTFUL))


@rule("price", "<money> per-item|per-run|period|a-period", "per-run|wage <money>")
@rule("price", "uncounted counter? unit|month <money>")
def _for_something_else(money: Candidate) -> Marked:
    return Marked(money.value, fault(Code.WRONG_KIND, "basis", cost=0))


@rule("price", "each-of <item> takes|costs? <money>")
def _for_each_draft(item: Candidate, money: Candidate) -> Marked | None:
    """The same in Chinese, which puts the thing first. After a space, it is a part of its own."""
    return _for_something_else(money) if item.after != " " else None


@rule("price", f"every|per counter? {BASIS} closing? colon|is|takes|costs? hedge? <money>")
@rule("labelled-price", f"price-label per {BASIS} colon|is? hedge? <money|number>")
@rule("labelled-price", "price-label per <amount> token colon hedge? <money|number>")
@rule("price", "article|uncounted counter? <token> is|takes|costs? hedge? <money>")
@rule("bare-price", "every <size|amount|bulk-basis|token|token-letter> <number>")
def _basis_first(basis: Candidate, money: Candidate) -> Money | None:
    return for_a_million(money, basis)


@rule("price", f"opening? <currency> per {BASIS} closing? colon <number>")
def in_currency(currency: Candidate, basis: Candidate, number: Candidate) -> Money | None:
    """A price whose unit is its label, as in "$/MTok: 15"."""
    price = for_a_million(number, basis)
    return price and price._replace(currency=currency.value)


@rule("labelled-price", "token-price colon? <money|number>")
def _of_one_token(money: Candidate) -> Money:
    return as_money(money).for_a_million(Fraction(1))


@rule("price", "<money|two-prices>")
@rule("labelled-price", "price-label colon|is? hedge? <number>")
def _for_a_million_by_default(money: Candidate) -> list[Marked]:
    price = as_money(money)
    if "/" in money.text and money.kind != "two-prices":
        # A fraction of a dollar is rare. Only an old canonical line has one.
        is_spelled = rounding.exact(price.amount) is None
        mark = (
            rival(Assumed.NUMBER, UNUSABLE - SLIGHT)
            if is_spelled
            else fault(Code.AMBIGUOUS, "groups")
        )
        return [Marked(price, mark)]
    readings = [Marked(price, costs(1))]
    if 0 < price.amount < _SUSPECT_BELOW:
        per_thousand = price._replace(amount=price.amount * 1000)
        readings.append(Marked(per_thousand, rival(Assumed.UNIT, SECOND_BEST)))
    return readings


same("labelled-price", "price-label colon|is? hedge? <price|bare-price|labelled-price>")
same("labelled-price", "at <price|price-list|output-price>")
