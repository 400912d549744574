"""Prices for input and output, side by side. A basis that is said once holds for them all."""

from stillscarce_core.reader.candidates import SLIGHT, Assumed, Candidate, Money, assumed, costs
from stillscarce_core.reader.rules.prices import (
    BASIS,
    SMALLEST_BARE_BASIS,
    as_money,
    for_a_million,
)
from stillscarce_core.reader.rules.rule import Marked, rule, same

_AND = "comma|slash|and|filler|with? and?"
_TOKENS_READ = "size-adjective? input token?"


@rule("two-prices", "<money> slash <money|number>", "<number> slash <money>")
@rule("price", "<price> slash <price>")
@rule("labelled-price", "price-label colon? <number> slash <number>")
def _input_and_output(first: Candidate, second: Candidate) -> Marked | None:
    """A pair of prices such as $3/$15. Output is the dearer, and is listed second."""
    of_input, price = as_money(first), as_money(second)
    of_input, price = of_input.quoted_like(price), price.quoted_like(of_input)
    currencies = {of_input.currency, price.currency} - {""}
    if ("/" in first.text and first.kind != "price") or first.has(Assumed.OUTPUT_PRICE):
        return None
    if second.has(Assumed.OUTPUT_PRICE) or of_input.amount > price.amount or len(currencies) > 1:
        return None
    if price.measure or of_input.measure:
        return None
    if second.kind == "number" and second.value >= SMALLEST_BARE_BASIS:
        return None
    price = price._replace(currency=next(iter(currencies), ""), of_input=of_input.amount)
    return Marked(price, assumed(Assumed.OUTPUT_PRICE, 3 * SLIGHT * (first.kind == "price")))


same("two-prices", "input slash output price-label? colon? <two-prices>")
same("two-prices", "<two-prices> input slash output")


@rule("price", "<price> input slash output")
def _named_after(pair: Candidate) -> object:
    """The likes of "$3/$15 per M (in/out)", whose last words say what the order already does."""
    return pair.value if pair.has(Assumed.OUTPUT_PRICE) else None


_LINK = "colon|bar|is? hedge?"
same("input-price", f"input price-label? {_LINK} <price>", f"<price> for? {_TOKENS_READ}")
same("input-price", "<price> opening input closing")
same("output-price", f"output price-label? printed? {_LINK} <price>", "<price> for? output token?")
same("output-price", "<price> opening output closing")
same("cached-price", f"input? cached input? {_LINK} <price>", "<price> for? cached input?")


def _under_a_heading(basis: Candidate, money: Candidate) -> Marked | None:
    """The likes of "per 1K: input $0.03". It yields to a price that ends in that basis."""
    price = for_a_million(money, basis)
    return Marked(price, costs(SLIGHT)) if price else None


for _side in ("input", "output"):
    rule(f"{_side}-price", f"<money> for? {_side} per {BASIS}")(for_a_million)
    rule(
        f"{_side}-price",
        f"per|every {BASIS} colon|comma? {_side} {_LINK} <money>",
        f"per <amount> token colon {_side} {_LINK} <money>",
    )(_under_a_heading)

same("input-prices", "<input-price|cached-price>")


@rule("input-prices", f"<input-prices> {_AND} hedge? <input-price|cached-price>")
def _with_any_basis(first: Candidate, second: Candidate) -> object:
    return first.value.quoted_like(second.value)


@rule("price-list", f"<input-prices> {_AND} hedge? <output-price>")
def _input_first(others: Candidate, output: Candidate) -> Marked:
    return Marked(output.value.quoted_like(others.value), assumed(Assumed.OUTPUT_PRICE))


@rule("price-list", f"<output-price> {_AND} hedge? <input-prices>")
@rule("price-list", f"<price-list> {_AND} hedge? <cached-price>")
def _output_first(output: Candidate, others: Candidate) -> Marked:
    return _input_first(others, output)


@rule("labelled-price", f"<price-list> comma per {BASIS}")
def _basis_last(prices: Candidate, basis: Candidate) -> Money | None:
    return None if prices.value.basis else for_a_million(prices, basis)


same("labelled-price", "<output-price|price-list>")
