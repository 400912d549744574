"""Every way to read the number at one position, in any of its notations.

A `scaled` number ends in a letter that could also be a unit of time, or that no time takes, as in
5m, 3w and 2b. Any other is a `number`.
"""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from math import gcd

from stillscarce_core import rounding
from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import (
    GUESS,
    SECOND_BEST,
    SLIGHT,
    UNUSABLE,
    Assumed,
    Candidate,
    Level,
    Mark,
    Slot,
    Source,
    Unread,
    assumed,
    doubt,
    fault,
    not_parting,
    rival,
    toss_up,
)
from stillscarce_core.reader.lexicon import WORD_END, any_of, kinds_at, piece_at, whole_words
from stillscarce_core.reader.numbers import chinese, english
from stillscarce_core.reader.numbers.amounts import SCALES, Amount
from stillscarce_core.reader.numbers.clocks import read_clock
from stillscarce_core.reader.numbers.digits import LITERAL, literal_value
from stillscarce_core.reader.text import HAN, is_han
from stillscarce_core.refusal import Code

# The pieces of text that a number or a clock can start with.
OPENINGS = english.FIRST_WORDS | {*"0123456789.,+¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞半p", "pt", *chinese.NUMERALS}
NUMERALS = chinese.NUMERALS
ALSO_WORDS = frozenset({"a", "an", "p", "pt", "+", ",", ".", "半"})
WORDS = (*english.NUMBER_WORDS.meanings, *SCALES.meanings, "half", "quarter")

# The w is 万, as in "10w".
_SUFFIXES = {"k": 10**3, "w": 10**4, "m": 10**6, "b": 10**9, "g": 10**9}
_LARGE_UNITS = {"百": 100, "千": 10**3, "万": 10**4, "亿": 10**8}
_SUFFIX_END = rf"(?:{WORD_END}|(?=x(?![a-z])|t/|{any_of('token', 'rate')}|loc{WORD_END}))"
_SIZE_UNIT = rf"个?{any_of('token', 'measure')}"
# "2k5" is 2,500, like 兩千五.
_SUFFIX = pattern(rf" ?([kwmbg]){_SUFFIX_END}(?:(?<=\d[kw])(\d)(?:(?![\w.,])|(?={_SIZE_UNIT})))?")
_ENDS_IN_SCALE = pattern(rf"{SCALES.pattern}\Z")
_AFTER_A_SCALE = pattern(rf"{SCALES.pattern} (\d+|(?:[ -]?{english.NUMBER_WORDS.pattern})+)\Z")
_LITERAL = pattern(LITERAL)
# A sign or an article that is only that.
_NO_NUMBER = pattern(rf"[.,](?!\d)|\+(?![\w.])|an?(?![a-z]|[ -]{whole_words(english.LATER_WORDS)})")
# Most numbers are plain digits, with nothing after them that a longer notation could go on with.
_PLAIN = pattern(
    rf"\d++(?:\.\d\d?(?!\d))?(?=\Z|-\d(?!\d:)"
    rf"| ?(?![ehm][-+]?\d|x|{whole_words(english.LATER_WORDS)})[a-z]"
    rf"|(?![{NUMERALS}点个的分又])[{HAN}]|分钟)"
)
_SLASHED = pattern(rf"({LITERAL}) ?/ ?({LITERAL})")
_TWO_GROUPS = pattern(r"[1-9]\d{0,2} [1-9]\d\d(?![\dkmbx*万亿千]|[.,]\d|-[a-z])")
_BEFORE_TOKENS = pattern(rf" ?个? ?{any_of('token', 'rate')}")
_ENDS_A_NAME = pattern(r"(?<![a-z])[a-wyz]\Z")
_MORE_GROUPS = pattern(r" [1-9]\d\d \d{3}(?!\d)")
_A_FRACTION_NEXT = pattern(r" \d{1,3}/\d{1,3}(?![\d.,]?\d)")
# As in "30 百万token 2块", where it may be what a price is for.
_A_BASIS_NEXT = pattern(rf"(?: |(?<=\d\d))(?:百万|千) ?{_SIZE_UNIT} ?[\d{NUMERALS}]")
_NO_ZERO_AFTER_POINT = pattern(r"[1-9]\d{0,2}\.\d\d[1-9]")
_LEADING_COMMA = pattern(r"(?<![^ ]),(\d+)(?![\d.,])")
_DECIMAL_COMMA = pattern(r"\d+,(?:\d\d?|\d{4,})(?![\d,])")
_SCALED_GROUPS = pattern(
    r"(?:\d{2,3}|\d(?=,\d{3},))(?:,\d{3})*,[1-9]"
    r"(?:(\d\d) ?[mMwW]|(?:(\d\d)|\d)? ?[kKMbB万萬亿億千])(?![a-zA-Z])"
)
_CAPITAL_SUFFIX = pattern(r" ?[kKMB](?![a-zA-Z])")
_COULD_BE_DECIMAL = pattern(r"[1-9]\d{0,2},\d\d[1-9]")
_COULD_BE_A_LIST = pattern(r"\d+( [1-9]\d\d){2,}")
_ONE_THOUSANDS_DIGIT = pattern(r"\d,\d{3}")
_MOST_COMMAS = 3
_SPEED_UNITS = ("token", "token-letter", "rate", "per")
# A decimal beats the other reading of its digits, unless a whole number is needed.
_UNLESS_UNUSABLE = SECOND_BEST - UNUSABLE + 1
# Marks with these details stand only on a number that has a unit.
NEEDS_A_UNIT = ("groups", "number")

_Reading = tuple[Fraction, int, tuple[Mark, ...]]


def read_numbers(source: Source, start: int) -> list[Candidate]:
    """Every reading of the number or clock at `start`, with marks on the doubtful ones."""
    text = source.text
    if plain := _PLAIN.match(text, start):
        suffixed = _with_suffix(text, literal_value(text, *plain.span()), start, plain.end())
        return [Candidate(kind, value, source, start, end) for kind, value, end in suffixed]
    if _NO_NUMBER.match(text, start):
        return []
    clock = read_clock(source, start)
    if clock and text[start].isdigit():
        return [clock]
    found = [clock] if clock else []
    for value, end, marks in _readings(source, start):
        for kind, scaled, stop in _with_suffix(text, value, start, end):
            placed = tuple(mark.over(start, stop) for mark in marks)
            found.append(Candidate(kind, scaled, source, start, stop, placed))
    return found


def starts_at(source: Source, start: int) -> bool:
    """Whether a number or a clock begins at `start`."""
    return piece_at(source.text, start) in OPENINGS and bool(read_numbers(source, start))


def scale_of(number: Candidate) -> int:
    """What the word or letter that ends a number multiplies it by: 1,000 for 10k."""
    if number.text[-1].isdigit():
        return 1
    if scale := _ENDS_IN_SCALE.search(number.text):
        return SCALES.meanings[scale[0]]
    is_suffix = number.text[-2:-1] in "0123456789 " or not number.text.isascii()
    return (_SUFFIXES | _LARGE_UNITS).get(number.text[-1], 1) if is_suffix else 1


def is_decimal_minutes(number: Candidate, unit: Candidate) -> bool:
    """Whether the two are a time of day, 3点15分, rather than a length, 3点5分钟."""
    return unit.text in ("分", "刻") and "点" in number.text


def _readings(source: Source, start: int) -> Iterator[_Reading]:
    text = source.text
    if comma := _LEADING_COMMA.match(text, start):
        tenths = Fraction(f"0.{comma[1]}")
        if start:
            yield tenths, comma.end(), (rival(Assumed.NUMBER),)
        else:
            unsure = (doubt(Code.AMBIGUOUS, "number", cost=0),)
            yield from ((value, comma.end(), unsure) for value in (tenths, Fraction(comma[1])))
        return
    first = start + text.startswith("+", start)
    try:
        number = _read(text, first)
    except Unread as unread:
        yield from _doubtful(text, first, unread)
    else:
        if not number:
            return
        # Where the command's own value is missing, it is more likely the head of this number.
        head = _up_to_its_scale(text, number)
        hides_lead = (rival(Assumed.NUMBER, unless=(Slot.LEAD,)),) * bool(head)
        yield from ((n, end, marks + hides_lead) for n, end, marks in _whole(source, number))
        yield from _joined(text, number)
        if head:
            yield head.value, head.end, (assumed(Assumed.NUMBER, SLIGHT),)
    yield from _first_of_two(source, first)


def _read(text: str, start: int) -> Amount | None:
    number = None if text.isascii() else chinese.read_chinese(text, start)
    return number or english.read_english(text, start)


def _doubtful(text: str, start: int, unread: Unread) -> Iterator[_Reading]:
    """The readings of a number that could not be read in just one way."""
    end = unread.mark.end
    if _NO_ZERO_AFTER_POINT.fullmatch(text, start, end) and unread.readings:
        grouped, decimal = unread.readings
        yield decimal, end, (Mark(Level.ASSUMED, Assumed.NUMBER, _UNLESS_UNUSABLE, "number"),)
        yield grouped, end, (rival(Assumed.NUMBER)._replace(detail="number"),)
        return
    for value in unread.readings if unread.mark.start == start else ():
        if rounding.exact(value) is None:
            yield value, end, (unread.mark,)
            continue
        # What follows the doubtful digits, such as 万 or "million", applies to either value.
        spelled = f"{rounding.exact(value):f}000" if value.denominator > 1 else str(value)
        with suppress(Unread):
            if whole := _read(spelled + text[end:], 0):
                yield whole.value, end + whole.end - len(spelled), (unread.mark,)
    if not unread.readings or unread.mark.start != start:
        yield Fraction(1), end, (unread.mark._replace(level=Level.FAULT),)


def _whole(source: Source, number: Amount) -> Iterator[_Reading]:
    """The number as one, marked if a slash or a comma in it could stand between two."""
    text, (value, start, end) = source.text, number
    marks: tuple[Mark, ...] = ()
    if slashed := _SLASHED.match(text, start, end):
        top, bottom = (literal_value(text, *slashed.span(n)) for n in (1, 2))
        # A canonical line has a fraction only in its lowest terms, and only if no decimal is exact.
        is_spelled = gcd(int(top), int(bottom)) == 1 and rounding.exact(value) is None
        is_spelled &= kinds_at(text, end + (text[end : end + 1] == " ")).isdisjoint(_SPEED_UNITS)
        if " / " in slashed[0] and text.count(" / ") > 1:  # Slashes may part the whole line.
            yield value, end, (not_parting(Assumed.NUMBER),)
            return
        if top != 1 and _CAPITAL_SUFFIX.match(source.typed, end):
            yield value, end, (fault(Code.AMBIGUOUS, "groups", UNUSABLE),)
            return
        if not is_spelled and min(top, bottom) >= 5 and bottom / 10 <= top <= bottom * 10:
            either = (doubt(Code.RANGE, cost=SLIGHT),)
            yield from ((n * value * bottom / top, end, either) for n in (top, bottom))
            return
        marks = (assumed(Assumed.NUMBER),) if top != 1 else ()
    elif groups := _SCALED_GROUPS.match(source.typed, start):
        # 100,800k is as likely two amounts, and 12,5k more likely one.
        mark = toss_up(Assumed.NUMBER, "groups")
        marks = (mark._replace(cost=mark.cost + GUESS // 2 * any(groups.groups())),)
    elif {",", "，"} <= {*source.typed[start:end]}:  # One groups the digits, and one ends them.
        marks = (fault(Code.AMBIGUOUS, "groups"),)
    elif "，" in source.typed[start:end] and ",0" not in text[start:end]:
        marks = (toss_up(Assumed.NUMBER, "groups"),)
    elif _DECIMAL_COMMA.match(text, start) or _COULD_BE_A_LIST.fullmatch(text, start, end):
        marks = (assumed(Assumed.NUMBER, _UNLESS_UNUSABLE),)
    elif _COULD_BE_DECIMAL.fullmatch(text, start, end):
        # Tools print 7,512s for 7.512 s in half of the world.
        yield value / 1000, end, (rival(Assumed.NUMBER)._replace(detail="number"),)
    yield value, end, marks


def _joined(text: str, number: Amount) -> Iterator[_Reading]:
    """The number with what follows a space, as in "12 500"."""
    mark = Mark(Level.ASSUMED, Assumed.NUMBER, SLIGHT, "groups")
    groups = _TWO_GROUPS.match(text, number.start)
    if groups and number.end < groups.end() and not _ENDS_A_NAME.search(text, 0, number.start):
        # After a label, the two may each have a use, and then the answer must say so.
        is_rival = bool(number.start and _BEFORE_TOKENS.match(text, groups.end()))
        is_one_digit = is_rival and number.value < 10  # Too small to be a speed of its own.
        joined = mark._replace(rival=is_rival, cost=0 if is_one_digit else mark.cost)
        yield Fraction(groups[0].replace(" ", "")), groups.end(), (joined,)
    elif not text.isascii():
        for value, _, end in chinese.read_across_spaces(text, number):
            # Digits are so often a part of their own that only a unit settles it.
            has_digits = _LITERAL.search(text, number.start, end)
            could_end_a_word = number.start and is_han(text[number.start - 1])
            cost = SLIGHT if has_digits else 2 * SLIGHT if could_end_a_word else 0
            yield (
                value,
                end,
                (mark._replace(rival=True, cost=cost, detail="groups" * bool(has_digits)),),
            )


def _up_to_its_scale(text: str, number: Amount) -> Amount | None:
    """The "two hundred" of a line that opens with "two hundred 7 minutes"."""
    tail = None if number.start else _AFTER_A_SCALE.search(text, 0, number.end)
    if tail and (tail[1].isdigit() or "unit" in kinds_at(text, number.end + 1)):
        with suppress(Unread):
            return _read(text[: tail.start(1) - 1], 0)
    return None


def _first_of_two(source: Source, start: int) -> Iterator[_Reading]:
    """The number up to a slash, a comma or a space, which may end it."""
    text = source.text
    literal = _LITERAL.match(text, start)
    if not literal:
        return
    ends: list[tuple[int, tuple[Mark, ...]]] = []
    if _SLASHED.match(text, start) or _A_BASIS_NEXT.match(text, literal.end()):
        ends.append((literal.end(), ()))
    if _A_FRACTION_NEXT.match(text, literal.end()):
        ends.append((literal.end(), (rival(Assumed.NUMBER),)))
    if _MORE_GROUPS.match(text, literal.end()):
        ends.append((literal.end(), (doubt(Code.AMBIGUOUS, "groups"),)))
    # "At 8,192 tokens each"
    is_whole = start and _ONE_THOUSANDS_DIGIT.fullmatch(source.typed, *literal.span())
    if 0 < literal[0].count(",") <= _MOST_COMMAS and not is_whole:
        split = rival(Assumed.NUMBER)._replace(level=Level.ASSUMED)
        commas = (at for at in range(start, literal.end()) if text[at] == ",")
        ends += [(at, (split,)) for at in commas if not _is_group(text, at + 1)]
    for end, marks in ends:
        with suppress(Unread):
            yield literal_value(text, start, end), end, marks


def _is_group(text: str, start: int) -> bool:
    return text[start] == "0" and text[start + 1 : start + 2].isdigit()


def _with_suffix(
    text: str, value: Fraction, start: int, end: int
) -> Iterator[tuple[str, Fraction, int]]:
    """The kind, value and end of each reading of a number with any suffix, such as k or m."""
    if text.endswith("mn", start, end):  # Millions, or minutes.
        yield "scaled", value, end
        yield "number", value / 10**6, len(text[: end - 2].rstrip())
        return
    suffix = None if any(map(is_han, text[start:end])) else _SUFFIX.match(text, end)
    scale = _ENDS_IN_SCALE.search(text, start, end) if suffix else None
    if not suffix or (scale and not scale[0].startswith("hundred")):
        yield "number", value, end
        return
    scaled = (value + Fraction(int(suffix[2]), 10) if suffix[2] else value) * _SUFFIXES[suffix[1]]
    yield "number" if suffix[1] == "k" else "scaled", scaled, suffix.end()
    if suffix[1] in "mw":
        yield "number", value, end
