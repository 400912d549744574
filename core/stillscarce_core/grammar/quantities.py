"""Token budgets and prices."""

from fractions import Fraction
from typing import NamedTuple

from stillscarce_core import limits
from stillscarce_core.grammar.found import Amount, Edit, Fault, within
from stillscarce_core.grammar.numbers import read_number
from stillscarce_core.grammar.patterns import pattern
from stillscarce_core.grammar.speeds import AFTER_TOKENS, read_speed
from stillscarce_core.grammar.vocabulary import (
    TOKEN_UNIT,
    Words,
    after_space,
    any_of,
)
from stillscarce_core.price import TOKENS_PRICED, Price
from stillscarce_core.refusal import Code
from stillscarce_core.workloads import Budget

_DRAFTS = any_of("drafts|draft|份草稿|个草稿|份|篇")
_TIMES = r"(?:x(?![a-z])|\*|乘以|乘|times |by )"
_PRODUCT = pattern(rf" ?(?:{_DRAFTS} ?(?:{_TIMES}|of |,? ?(?:每份|每篇|各))|{_TIMES}) ?")
_AFTER_PRODUCT = pattern(f" ?{_DRAFTS}")

_CURRENCIES = Words(
    {
        "$|us$|usd|dollar|dollars|bucks|美元|美金": "$",
        "€|eur|euro|euros|欧元": "€",
        "£|gbp": "£",
        "¥|cny|rmb|yuan|人民币": "¥",
        "nt$|twd|ntd|台币|新台币": "NT$",
        "hk$|hkd|港币|港元": "HK$",
        "元|块": "",
    }
)
_CENTS = pattern(f" ?{any_of('cents|cent|¢|美分')}")
_PRICED_PER = pattern(r" ?(?:/|per |每) ?")
_PRICED_UNIT = pattern(r"(m)(?:tok)?(?![a-z])|k(?![a-z])")
_PRICED_FIRST = pattern(rf"每 ?(?:一?百万|1m) ?(?:{TOKEN_UNIT})? ?")


class FoundBudget(NamedTuple):
    """The total as an amount, and the number of drafts if it was written as a product."""

    total: Amount
    drafts: int | None = None
    could_be_time: bool = False  # As in "2x5m".

    def checked(self) -> Budget:
        return Budget(int(within(self.total, limits.TOKENS, " tokens")), self.drafts)


class FoundPrice(NamedTuple):
    amount: Amount
    currency: str

    def checked(self) -> Price:
        return Price(within(self.amount, limits.PRICE), self.currency)


def read_budget(text: str, start: int) -> FoundBudget | None:
    """A token count, or drafts times tokens. A bare number comes back unmarked."""
    first = read_tokens(text, start)
    if not first:
        return None
    product = _PRODUCT.match(text, first.end)
    second = read_tokens(text, product.end()) if product else None
    rate = read_speed(text, second.start) if second else None
    if not second or (rate and rate.marked):
        return FoundBudget(first)
    end = second.end
    if first.marked and second.marked:
        raise Fault(Code.BAD_NUMBER, start, end)
    drafts, size = (second, first) if first.marked else (first, second)
    if first.marked and (named := _AFTER_PRODUCT.match(text, end)):
        end = named.end()
    count = int(within(drafts, limits.TOKENS))
    total = Amount(count * within(size, limits.TOKENS), start, end, True)
    in_minutes = any(not n.marked and text[n.end - 1] in "mw" for n in (first, second))
    return FoundBudget(total, count, in_minutes and not size.marked)


def read_tokens(text: str, start: int) -> Amount | None:
    number = read_number(text, start)
    unit = AFTER_TOKENS.match(text, number.end) if number else None
    return Amount(number.value, start, unit.end(), True) if number and unit else number


def read_price(text: str, start: int) -> FoundPrice | None:
    """Money per million tokens. A bare number comes back unmarked, with no currency."""
    basis = _PRICED_FIRST.match(text, start)
    position = basis.end() if basis else start
    currency = _CURRENCIES.at(text, position)
    number = read_number(text, after_space(text, currency[1]) if currency else position)
    if not number:
        return None
    end = number.end
    if trailing := _CURRENCIES.at(text, after_space(text, end)):
        contradicts = currency and trailing[0] not in ("", currency[0])
        starts_next = text[trailing[1] - 1] in "$€£¥" and read_number(text, trailing[1])  # 100 $20
        if not contradicts and not starts_next:
            currency, end = currency or trailing, trailing[1]
    if currency and text[number.end - 1] in "mb" and text[number.end - 2].isdigit():
        edit = Edit(number.end - 1, number.end)
        raise Fault(Code.BAD_NUMBER, start, number.end, edit)
    value = number.value
    if not currency and (cents := _CENTS.match(text, end)):
        value, end, currency = value / 100, cents.end(), ("$", end)
    if not basis and (per := _priced_per(text, end)):
        value, end = value * TOKENS_PRICED / per.value, per.end
    return FoundPrice(Amount(value, start, end, bool(currency)), currency[0] if currency else "")


def _priced_per(text: str, start: int) -> Amount | None:
    """The number of tokens that a price is for: "/M", "per 1k tokens", "per million"."""
    per = _PRICED_PER.match(text, start)
    if not per:
        return None
    if short := _PRICED_UNIT.match(text, per.end()):
        unit = AFTER_TOKENS.match(text, short.end())
        size = Fraction(10**6 if short[1] else 10**3)
        return Amount(size, start, unit.end() if unit else short.end())
    tokens = read_tokens(text, per.end())
    return tokens if tokens and tokens.value >= 1000 else None
