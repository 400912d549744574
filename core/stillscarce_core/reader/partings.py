"""Commas for the signs that part a line which has none: "9k tokens / CI 90s / 3 loops".

If any of the signs may have a use of its own, as "per" or in a range, the rules weigh them all.
"""

from collections.abc import Callable
from itertools import pairwise

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.lexicon import any_of
from stillscarce_core.reader.lexicon.signs import MONEY_SIGN
from stillscarce_core.reader.text import fold
from stillscarce_core.reader.trimmings import AMOUNT, HAS_A_FIGURE, TIME, last_amount

_OTHERWISE_PARTED = pattern(r'[;\n、"(]|,(?!\d)')
_BRACKETED = r"[\[【]([^\[\]【】,;\n]+)[\]】] ?"
_IN_BRACKETS, _EACH_IN_BRACKETS = pattern(_BRACKETED), pattern(f"(?:{_BRACKETED}){{2,}}")
_NUMBER = r"(\d+(?:\.\d+)?)(k?)"
_ONLY_A_NUMBER = pattern(r"[\d.,]+[a-z]?")
_LAST_NUMBER, _FIRST_NUMBER = pattern(rf"{_NUMBER}\Z"), pattern(rf"{MONEY_SIGN}?{_NUMBER}")
_FIGURES = pattern(r"[\d., ]")
_TIME = pattern(TIME)
_ONE_AMOUNT = pattern(rf"(?:{any_of('every')}{any_of('unit')})?{AMOUNT}")
_PRICED = pattern(rf"{MONEY_SIGN}|(?<![a-z]){any_of('price-label', 'currency')}")
_BASIS = pattern(rf"{MONEY_SIGN}|(?:1 ?[km]|1,?000|1,?000,?000)(?![\da-z,])")
_AFTER_A_PER = pattern(
    any_of("unit", "letter", "token", "token-letter", "measure", "basis", "whole-basis", "item")
)
_AS_TOOLS_TIME = pattern(r"\d ?ms\Z")
_NO_SIZE = pattern(
    rf"(?:{MONEY_SIGN}|{any_of('at', 'to', 'price-label', 'per-second')} ?){_NUMBER}\Z"
)
_SIZE = pattern(rf"{_NUMBER} ?{any_of('token', 'measure', 'item')}")
_WIDEST_RANGE = 20
# Nobody spaces out a fraction with smaller parts than tenths.
_LARGEST_DENOMINATOR = 10


def with_commas(typed: str) -> str:
    """The text with commas for its slashes, dashes or dots, if they only part amounts."""
    text = fold(typed)
    if _EACH_IN_BRACKETS.fullmatch(text):
        listed = [typed[slice(*part.span(1))] for part in _IN_BRACKETS.finditer(text)]
        return ", ".join(listed) if all(map(HAS_A_FIGURE.search, listed)) else typed
    sign = max(_SPACED, key=text.count)
    # A size that opens the line, as in "5k tokens/100s/3x", keeps its slash for a pace.
    sign = sign if sign in text or _SIZE.match(text) else "/"
    parts = text.split(sign)
    # Beside a part with no figure, a sign may tie a name to its time.
    if len(parts) < 3 or _OTHERWISE_PARTED.search(text) or not all(map(HAS_A_FIGURE.search, parts)):
        return typed
    if any(_SPACED.get(sign, _may_join)(*pair) for pair in pairwise(parts)):
        return typed
    kept, start = [], 0
    for part in parts:
        kept.append(typed[start : start + len(part)])
        start += len(part) + len(sign)
    return ", ".join(kept)


def _may_be_per(before: str, after: str) -> bool:
    is_a_price = _PRICED.search(before) and _BASIS.match(after)
    is_a_rate = _AFTER_A_PER.match(after) or _AS_TOOLS_TIME.search(before)
    return bool(is_a_price or is_a_rate) or _may_be_a_fraction(before, after)


def _may_be_a_range(before: str, after: str) -> bool:
    if _NO_SIZE.search(before) and _SIZE.fullmatch(after):
        return False
    if (low := _LAST_NUMBER.search(before)) and (high := _FIRST_NUMBER.match(after)):
        # The low end may share the high one's suffix, as in "2 - 3k", or not.
        scales = (1, 1000) if high[2] and not low[2] else (1,)
        ends = [(float(low[1]), float(high[1]) * scale) for scale in scales]
        return any(least < most <= least * _WIDEST_RANGE for least, most in ends)
    last = last_amount(before, len(before))
    has_one_unit = bool(last) and _FIGURES.sub("", last) == _FIGURES.sub("", after)
    return has_one_unit or bool(_TIME.fullmatch(last) and _TIME.fullmatch(after))


def _may_be_a_fraction(before: str, after: str) -> bool:
    top, bottom = _FIRST_NUMBER.fullmatch(before), _FIRST_NUMBER.match(after)
    return bool(top and bottom and float(top[1]) < float(bottom[1]) <= _LARGEST_DENOMINATOR)


def _may_join(before: str, after: str) -> bool:
    """Whether a slash with no spaces may do more than part two whole amounts: "30/40 t/s"."""
    if not (_ONE_AMOUNT.fullmatch(before) and _ONE_AMOUNT.fullmatch(after)):
        return True
    is_a_choice = _may_be_a_range(before, after) or _may_be_a_range(after, before)
    return is_a_choice or _may_be_per(before, after)


def _may_multiply(before: str, after: str) -> bool:
    return bool(_ONLY_A_NUMBER.fullmatch(before) and _FIRST_NUMBER.match(after))


# For each spaced sign, whether it may have a use between two parts.
_SPACED: dict[str, Callable[[str, str], bool]] = {
    " / ": _may_be_per,
    " - ": _may_be_a_range,
    " · ": _may_multiply,
    " \\ ": lambda before, after: False,
}
