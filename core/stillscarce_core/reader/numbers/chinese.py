"""Chinese numerals: everyday and financial, with units left unsaid, and mixed with digits."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Unread
from stillscarce_core.reader.lexicon import any_of
from stillscarce_core.reader.numbers.amounts import Amount, ambiguous, unreadable
from stillscarce_core.reader.numbers.digits import LITERAL, literal_value
from stillscarce_core.reader.text import HAN, THIN_SPACE
from stillscarce_core.refusal import Code

_DIGITS = "零一二三四五六七八九"
_UNITS = {"亿": 10**8, "万": 10**4, "千": 1000, "百": 100, "十": 10}
_VARIANTS = dict(
    zip("壹幺贰两俩叁参仨肆伍陆柒捌玖拾佰仟", "一一二二二三三三四五六七八九十百千", strict=True)
)
_VARIANTS |= {"廿": "二十", "卅": "三十", "卌": "四十"}
_TO_PLAIN = str.maketrans({**_VARIANTS, " ": "", "个": "", THIN_SPACE: ""})
_TO_ARABIC = str.maketrans(_DIGITS, "0123456789")

NUMERALS = _DIGITS + "".join(_UNITS) + "".join(_VARIANTS) + "兆"
_UNIT = "[十百千万亿拾佰仟兆]"
# A space may stand before a unit, and after it only in the style that spaces both: "3 万 5 千".
# 十 and 百万 can start a number of their own, so after a numeral they do not always join.
_PIECE = (
    rf"(?:{LITERAL})(?: (?!{any_of('no-numeral')}|(?<=\d\d )十){_UNIT}+(?: (?=\d+ [十百千]))?)?"
    rf"|[{NUMERALS}]+|(?<={_UNIT}){THIN_SPACE}"
    rf"|(?<=[{NUMERALS}]) (?=[万亿]|[百千佰仟](?![万亿]))|(?<=[^ ])个(?=亿)"
)
_RUN = pattern(rf"(?:{_PIECE})++(?:点(?:[{_DIGITS}\d壹贰叁肆伍陆柒捌玖两幺])+{_UNIT}*)?")
_HAS_NUMERAL = pattern(f"[{NUMERALS}点]")
# But 一个半万 is one and a half of them.
_PART_OF_A_UNIT = pattern(
    rf"(?<![个{NUMERALS}])(?:半个?|½|(?P<part>[1-9])/(?P<parts>[2-9]))"
    rf"(?P<unit>[百千]?万|亿|(?<=\d)千)(?![{NUMERALS}])"
)
_OVER = pattern(" ?分之 ?")
_AND = pattern(" ?又 ?")
_POWER = pattern(f"的([{_DIGITS}十]{{1,3}})次方")
_DECIMALS = pattern(rf"([{_DIGITS}\d]+)([百千]?万?亿?)")
_ARABIC = pattern(LITERAL)
_TWO_GUESSES = pattern("(?:一二|二三|三四|三五|四五|五六|六七|七八|八九)")
_MAX_LENGTH = 60
_SPACED_RUN = pattern(rf" (?:(?<!\d )\d|[{NUMERALS}])[\d{NUMERALS}]*")
_MOST_SPACES = 8
# 一千零 is no number, though 一千零五 is; but few get past two such steps.
_MOST_MISSES = 2
# 調參 and 登陸 end in financial numerals, and the 一 of 統一5分鐘 is no digit.
_ENDS_A_WORD = pattern(rf"(?<=[{HAN}])(?:[参陆拾伍肆兆](?![壹贰叁参肆伍陆柒捌玖拾佰仟万亿])|一\d)")
# The 万 of 88/3万 is no ten thousand of its own.
_ENDS_A_NUMBER = pattern(r"(?<=[\d¼-¾])[万亿]|(?<=/\d)[百千]")


class _Unreadable(Exception):
    """The error for numerals that are not one number. It carries any rival values."""


def read_chinese(text: str, start: int) -> Amount | None:
    """The number at `start`, if it is written with Chinese numerals.

    Raises `Unread` if it is malformed or ambiguous.
    """
    if found := _PART_OF_A_UNIT.match(text, start):
        share = Fraction(int(found["part"] or 1), int(found["parts"] or 2))
        if share < 1:
            return Amount(share * _whole(found["unit"], leading=True), start, found.end())
    is_a_tail = _ENDS_A_WORD.match(text, start) or _ENDS_A_NUMBER.match(text, start)
    first = None if is_a_tail else _run(text, start)
    if not first:
        return None
    if power := _POWER.match(text, first.end):
        exponent = _run(text, power.start(1))
        if not exponent or not 0 < exponent.value <= 20:
            raise unreadable(Code.OUT_OF_RANGE, start, power.end())
        return Amount(first.value ** int(exponent.value), start, power.end())
    joint = _AND.match(text, first.end)
    denominator = _run(text, joint.end()) if joint else None
    if denominator and (fraction := _fraction(text, denominator)):
        return Amount(first.value + fraction.value, start, fraction.end)
    if fraction := _fraction(text, first):
        return fraction
    return first if _HAS_NUMERAL.search(text, start, first.end) else None


def read_across_spaces(text: str, first: Amount) -> Iterator[Amount]:
    """The longer numbers that `first` begins if the spaces after it mean nothing: 3万 5千."""
    end, misses = first.end, 0
    for _ in range(_MOST_SPACES):
        following = _SPACED_RUN.match(text, end)
        if not following or misses == _MOST_MISSES:
            return
        end, misses = following.end(), misses + 1
        closed = text[first.start : end].replace(" ", "")
        with suppress(Unread):
            if (whole := read_chinese(closed, 0)) and whole.end == len(closed):
                misses = 0
                yield Amount(whole.value, first.start, end)


def _fraction(text: str, denominator: Amount) -> Amount | None:
    over = _OVER.match(text, denominator.end)
    numerator = _run(text, over.end()) if over else None
    if not numerator:
        return None
    is_percentage = text[denominator.start : denominator.end] == "百"
    if not denominator.value or is_percentage:
        raise unreadable(Code.BAD_NUMBER, denominator.start, numerator.end)
    return Amount(numerator.value / denominator.value, denominator.start, numerator.end)


def _run(text: str, start: int) -> Amount | None:
    run = _RUN.match(text, start)
    if not run:
        return None
    end = run.end()
    if len(run[0]) > _MAX_LENGTH:
        raise unreadable(Code.BAD_NUMBER, start, end)
    if "兆" in run[0][1:]:
        # 10¹² in Taiwan, and usually a million on the mainland.
        count = _run(run[0][:-1], 0) if run[0].count("兆") == run[0].endswith("兆") else None
        raise ambiguous(start, end, *(count.value * size for size in (10**12, 10**6) if count))
    # Each literal is judged where it stands, so that a fault in it points at the right place.
    for literal in _ARABIC.finditer(text, start, end):
        value = literal_value(text, literal.start(), literal.end())
        if literal.span() == run.span():
            return Amount(value, start, end)
    numerals = run[0].translate(_TO_PLAIN).replace("万万", "亿")
    try:
        return Amount(_with_decimals(numerals), start, end)
    except _Unreadable as rivals:
        if rivals.args:
            raise ambiguous(start, end, *rivals.args) from None
        code = Code.VAGUE if _TWO_GUESSES.search(numerals) else Code.BAD_NUMBER
        raise unreadable(code, start, end) from None


def _with_decimals(numerals: str) -> Fraction:
    whole, point, rest = numerals.partition("点")
    if not point:
        return _whole(whole, leading=True)
    decimals = _DECIMALS.fullmatch(rest)
    value = _whole(whole, leading=True)
    if not decimals or value.denominator > 1 or (decimals[2] and value >= _UNITS["万"]):
        raise _Unreadable
    value += Fraction("0." + decimals[1].translate(_TO_ARABIC))
    for unit in decimals[2]:
        value *= _UNITS[unit]
    return value


def _whole(numerals: str, *, leading: bool = False) -> Fraction:
    """The value of numerals with no 点.

    They are split at the largest unit: what is before it multiplies it, and what is after is added.
    """
    unit = next((unit for unit in _UNITS if unit in numerals), None)
    if unit is None:
        return _no_units(numerals, leading=leading)
    size = _UNITS[unit]
    head, _, tail = numerals.partition(unit)
    if unit in tail:
        raise _Unreadable
    if head:
        count = _whole(head, leading=leading and size >= _UNITS["万"] and _has_unit(head))
    elif unit == "十" or (leading and not tail):
        count = Fraction(1)
    else:
        raise _Unreadable
    too_many = (
        size < _UNITS["万"] and count >= 10 and (not leading or _has_unit(head) or size == 10)
    )
    if not count or too_many or (tail and count.denominator > 1):
        raise _Unreadable
    return count * size + (_tail(tail, size, count * size) if tail else 0)


def _tail(tail: str, size: int, before: Fraction) -> Fraction:
    """The value of the numerals after a unit of this `size`."""
    spoken = tail.lstrip("零")
    if not spoken:
        raise _Unreadable
    value = _whole(spoken)
    if value >= size:
        raise _Unreadable
    if spoken != tail or tail.startswith("0") or value * 10 >= size:
        return value
    if len(tail) == 1 and value < 10:
        if before >= 100 * size and before % (100 * size) == 0:
            next_place = 10 ** (len(str(before)) - 2)  # 三百萬五
            raise _Unreadable(before + value * next_place, before + value * size / 10)
        return value * size / 10  # 兩千五 is 2,500: the next unit down goes unsaid.
    if size == _UNITS["亿"] and value < _UNITS["万"]:
        raise _Unreadable(before + value * _UNITS["万"], before + value)
    if not _has_unit(tail) and value < 100:
        shift = 10 ** len(str(int(value)))
        raise _Unreadable(before + value * size / shift, before + value)
    return value


def _no_units(numerals: str, *, leading: bool) -> Fraction:
    if _ARABIC.fullmatch(numerals):
        return literal_value(numerals + "万", 0, len(numerals))
    if not numerals or numerals.strip(_DIGITS):
        raise _Unreadable
    # 二零四八 is spelled out digit by digit, but 三四 means "three or four".
    spelled_out = leading and (len(numerals) > 2 or "零" in numerals)
    if len(numerals) > 1 and not spelled_out:
        raise _Unreadable
    return Fraction(int(numerals.translate(_TO_ARABIC)))


def _has_unit(numerals: str) -> bool:
    return any(unit in numerals for unit in _UNITS)
