"""Numbers with a meaning: speeds, token budgets and prices."""

import re
from fractions import Fraction
from typing import NamedTuple

from stillscarce_core import limits
from stillscarce_core.grammar.found import Amount, Edit, Fault, within
from stillscarce_core.grammar.numbers import read_number
from stillscarce_core.grammar.patterns import pattern
from stillscarce_core.grammar.vocabulary import (
    RATE_UNITS,
    TIME_UNITS,
    TOKEN_UNIT,
    Words,
    after_space,
    any_of,
)
from stillscarce_core.price import TOKENS_PRICED, Price
from stillscarce_core.refusal import Code
from stillscarce_core.workloads import Budget

_TOKENS = pattern(rf"[ -]?(?:{TOKEN_UNIT}(?! ?[:=])|t(?=/))")
_PER = pattern(r" ?(?:/ ?|(?:per|every) |p/|(?P<article>an?|each) |(?P<chinese>每) ?)")
_PER_FIRST = pattern(r"每 ?(?=[秒分小])|(?=秒速)")
_AFTER_PER_FIRST = pattern(r"速?(?:可以|能)?(?:写|输出|生成|产生)?[ :]*")
_ONE_SECOND = pattern("[一1](?=秒)")
_COUNTER = pattern(" ?个(?![半月小钟星礼])")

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


def read_speed(text: str, start: int, *, expected: bool = False) -> Amount | None:
    """Tokens a second. Where a speed is `expected`, 一秒 before a number means 每秒."""
    before = _PER_FIRST.match(text, start) or (_ONE_SECOND.match(text, start) if expected else None)
    if before and (speed := _period_first(text, start, before.end())):
        return speed
    number = read_number(text, start)
    if not number:
        return None
    if rate := RATE_UNITS.at(text, after_space(text, number.end)):
        return Amount(number.value / rate[0], start, rate[1], True)
    tokens = _TOKENS.match(text, number.end) or _COUNTER.match(text, number.end)
    per = _PER.match(text, tokens.end() if tokens else number.end)
    period = TIME_UNITS.at(text, per.end()) if per else None
    if not per or not period:
        return number
    if per["article"] and not tokens and number.value < 1:
        return number  # "Half an hour" is a time.
    if per["chinese"] and _belongs_to_next(text, per, period[1], has_unit=bool(tokens)):
        return number
    return Amount(number.value / period[0], start, period[1], True)


def _period_first(text: str, start: int, position: int) -> Amount | None:
    period = TIME_UNITS.at(text, position)
    gap = _AFTER_PER_FIRST.match(text, period[1]) if period else None
    number = read_number(text, gap.end()) if gap else None
    if not period or not number:
        return None
    unit = _TOKENS.match(text, number.end) or _COUNTER.match(text, number.end)
    return Amount(number.value / period[0], start, unit.end() if unit else number.end, True)


def _belongs_to_next(text: str, per: re.Match[str], end: int, *, has_unit: bool) -> bool:
    """Whether the 每秒 between two numbers goes with the second, as in "3万 token 每秒 80"."""
    following = _period_first(text, per.start("chinese"), per.end())
    if not following:
        return False
    leans_left = per.start("chinese") == per.start() and text.startswith(" ", end)
    return not leans_left or (has_unit and text[following.end - 1] not in "ns")


def read_budget(text: str, start: int) -> FoundBudget | None:
    """A token count, or drafts times tokens. A bare number comes back unmarked."""
    first = read_tokens(text, start)
    if not first:
        return None
    product = _PRODUCT.match(text, first.end)
    second = read_tokens(text, product.end()) if product else None
    if not second:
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
    unit = _TOKENS.match(text, number.end) if number else None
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
    if not basis and (per := _priced_per(text, end)):
        value, end = value * TOKENS_PRICED / per.value, per.end
    return FoundPrice(Amount(value, start, end, bool(currency)), currency[0] if currency else "")


def _priced_per(text: str, start: int) -> Amount | None:
    """The number of tokens that a price is for: "/M", "per 1k tokens", "per million"."""
    per = _PRICED_PER.match(text, start)
    if not per:
        return None
    if short := _PRICED_UNIT.match(text, per.end()):
        unit = _TOKENS.match(text, short.end())
        size = Fraction(10**6 if short[1] else 10**3)
        return Amount(size, start, unit.end() if unit else short.end())
    tokens = read_tokens(text, per.end())
    return tokens if tokens and tokens.value >= 1000 else None
