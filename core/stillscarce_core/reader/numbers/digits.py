"""Numbers written in digits: grouped, decimal, as powers and as fractions."""

import re
import unicodedata
from fractions import Fraction

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.lexicon import WORD_END, any_of
from stillscarce_core.reader.numbers.amounts import SCALES, Amount, ambiguous, unreadable
from stillscarce_core.reader.text import THIN_SPACE
from stillscarce_core.refusal import Code

LITERAL = rf"\d+(?:(?:[.,_{THIN_SPACE}]|'(?=\d{{3}}))\d+)*|\.\d+"

# "100 800k" is two numbers, so a spaced group with a suffix joins only if it starts with 0.
_SPACED_GROUP = r" (?:0\d\d(?!\d)|\d{3}(?![\dkmbx*万亿千]| [x*]))"
# Two groups, as in "60 100", are left apart here, and joined as a second reading.
_LITERAL = pattern(
    rf"[1-9]\d{{0,2}}(?= 0\d\d(?!\d)|(?:{_SPACED_GROUP}){{2}})(?:{_SPACED_GROUP})+(?:[.,]\d+)*"
    rf"|{LITERAL}"
)
_GROUPED = pattern(
    rf"(?P<whole>[1-9]\d{{0,2}}(?P<mark>[.,_' {THIN_SPACE}])\d{{3}}(?:(?P=mark)\d{{3}})*"
    r"|[1-9]\d?(?:,\d\d)+,\d{3}"  # Indian: 1,00,000
    r"|[1-9]\d{0,3}(?:(?:_\d{4})+|(?:,\d{4}){2,}))"  # Chinese: 1,0000,0000
    r"(?:(?P<point>[.,])(?P<decimals>\d+))?"
)
_DECIMAL = pattern(r"(\d*)([.,])(\d+)")
_SCALED = pattern(
    rf" ?(?:[kmbx]{WORD_END}|e[-+]?\d|[*倍万亿千百]|{SCALES.pattern}"
    rf"|{any_of('unit', 'letter', 'month')})"
)

_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")
_RAISED = (
    r"(?: ?(?:\^|\*\*) ?\(?([-+]?\d+)\)?|([⁻⁺]?[⁰¹²³⁴-⁹]+)"
    r"| to the (?:power (?:of )?)?(\d+)(?:st|nd|rd|th)?(?: power)?| ?的 ?(\d+) ?次方)"
)
_POWER = pattern(_RAISED)
_POWER_OF_TEN = pattern(rf"e([-+]?\d+)| ?[x*·] ?10{_RAISED}")
_AFTER_EXPONENT = pattern(r" ?(?:\^|\*\*)[\d^*]*|[.,/]\d+")
_MAX_POWER_BITS = 400

_VULGAR = pattern("[¼-¾⅐-⅞]")
_DENOMINATOR = pattern(rf" ?/ ?({LITERAL})")
# Nobody writes 100 30/40 for one number.
_FINEST_MIXED = 16
_MIXED = pattern(rf" ?({_VULGAR.pattern})| (\d{{1,3}})/(\d{{1,3}})(?![\d.,]?\d)")


def read_digits(text: str, start: int) -> Amount | None:
    """The number in digits at `start`, with any power or fraction.

    Raises `Unread` if it is malformed, ambiguous or too large a power.
    """
    if _VULGAR.match(text, start):
        return Amount(_vulgar(text[start]), start, start + 1)
    literal = _LITERAL.match(text, start)
    if not literal:
        return None
    value, end = literal_value(text, start, literal.end()), literal.end()
    if power := _POWER_OF_TEN.match(text, end):
        return Amount(value * _raise(Fraction(10), power, start), start, power.end())
    if power := _POWER.match(text, end):
        return Amount(_raise(value, power, start), start, power.end())
    if below := _DENOMINATOR.match(text, end):
        denominator = literal_value(text, below.start(1), below.end())
        if not denominator:
            raise unreadable(Code.BAD_NUMBER, start, below.end())
        return Amount(value / denominator, start, below.end())
    if value.denominator == 1 and (mixed := _MIXED.match(text, end)):
        if mixed[1]:
            return Amount(value + _vulgar(mixed[1]), start, mixed.end())
        if int(mixed[2]) < int(mixed[3]) <= _FINEST_MIXED:
            return Amount(value + Fraction(int(mixed[2]), int(mixed[3])), start, mixed.end())
    return Amount(value, start, end)


def literal_value(text: str, start: int, end: int) -> Fraction:
    """The value of the digits and separators from `start` to `end`."""
    literal = text[start:end]
    if literal.isdigit():
        return Fraction(int(literal))
    if decimal := _DECIMAL.fullmatch(literal):
        return _one_separator(decimal, start, scaled=bool(_SCALED.match(text, end)))
    grouped = _GROUPED.fullmatch(literal)
    if not grouped or (grouped["point"] and grouped["point"] in grouped["whole"]):
        raise unreadable(Code.BAD_NUMBER, start, end)
    return Fraction(f"{_only_digits(grouped['whole'])}.{grouped['decimals'] or 0}")


def _one_separator(literal: re.Match[str], start: int, *, scaled: bool) -> Fraction:
    """The value of digits with one point or comma, which may mark decimals or thousands."""
    whole, mark, rest = literal.groups()
    as_grouped = Fraction(int(whole + rest))
    as_decimal = Fraction(as_grouped.numerator, 10 ** len(rest))
    if not whole or whole.startswith("0"):
        return as_decimal
    could_be_thousands = len(whole) <= 3 and len(rest) == 3
    if mark == ",":
        if could_be_thousands:
            return as_grouped
        # 1234,567 may have lost a comma, and 1,0000 may be grouped the Chinese way.
        doubtful = len(rest) in (3, 4) or rest.startswith("000")
    else:
        # Nobody pads 1.5 to "1.500 million", but 1.234 s and 1.234M are ordinary decimals.
        doubtful = could_be_thousands and (not scaled or rest.endswith("0"))
    if doubtful:
        raise ambiguous(start, start + literal.end(), as_grouped, as_decimal)
    return as_decimal


def _raise(base: Fraction, power: re.Match[str], start: int) -> Fraction:
    if extra := _AFTER_EXPONENT.match(power.string, power.end()):
        raise unreadable(Code.BAD_NUMBER, start, extra.end(), detail="power")
    exponent = int(next(filter(None, power.groups())).translate(_SUPERSCRIPTS))
    if not base and exponent <= 0:
        raise unreadable(Code.BAD_NUMBER, start, power.end())
    if abs(exponent) * max(base.numerator, base.denominator).bit_length() > _MAX_POWER_BITS:
        raise unreadable(Code.OUT_OF_RANGE, start, power.end())
    return base**exponent


def _vulgar(character: str) -> Fraction:
    return Fraction(unicodedata.numeric(character)).limit_denominator(10)


def _only_digits(literal: str) -> str:
    return "".join(filter(str.isdigit, literal))
