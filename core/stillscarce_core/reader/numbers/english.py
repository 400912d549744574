"""Numbers in English words, alone or mixed with digits: "two and a half million", "40 thousand"."""

from fractions import Fraction

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.lexicon import WORD_END, any_of
from stillscarce_core.reader.numbers.amounts import SCALES, Amount, NumberWords, ambiguous
from stillscarce_core.reader.numbers.digits import read_digits

_UNITS = "zero|nought|nil one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty|fourty fifty sixty seventy eighty ninety"
_DIGIT = {word: value for value, word in enumerate(_UNITS.split())}

NUMBER_WORDS = NumberWords(
    _DIGIT
    | {word: value for value, word in enumerate(_TEENS.split(), 10)}
    | {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
)
_DIGIT_WORDS = NumberWords(_DIGIT | {"oh|o": 0})
_ORDINALS = "third fourth fifth sixth seventh eighth ninth tenth"
_DENOMINATORS = NumberWords(
    {f"{word}|{word}s": value for value, word in enumerate(_ORDINALS.split(), 3)}
    | {"half|halves": 2, "quarter|quarters": 4}
    | {"hundredth|hundredths": 100, "thousandth|thousandths": 1000}
)

_GAP = pattern("[ -]?")
_ARTICLE = pattern("an?[ -]")
_AND = pattern("[ -](?:and|&)[ -]")
_POINT = pattern(" ?(?:point|dot) ")
_OF_A = pattern("[ -](?:of[ -])?(?:an?[ -])?")
# After a comma, plain digits or a fraction start another amount: "per million, a quarter million".
_BEFORE_REST = pattern(r"(?:,(?! (?:\d++(?! (?:hundred|thousand))|a quarter|half)))?[ -](and[ -])?")
_LONE_SCALE = pattern(f"(?:dozen|hundred|thousand|million|billion|trillion){WORD_END}")
# After "1 million", digits with a suffix or unit of their own start a new part.
_OWN_UNIT = pattern(
    rf"-?[a-z\u3400-\u9fff]| ?(?:[kmx]{WORD_END}|[*:]|(?:个 ?)?{any_of('token')}(?! ?/| per))"
)
_PLAIN_DIGITS = pattern(r"\d+")

# The words that a number can start with.
FIRST_WORDS = frozenset(
    [*NUMBER_WORDS.meanings, *SCALES.meanings, "a", "an", "half", "quarter", "point", "dot"]
)
# The words that can follow digits within one number: "2 and a half", "10 to the 6th".
LATER_WORDS = (
    *SCALES.meanings,
    *_DENOMINATORS.meanings,
    "and",
    "point",
    "dot",
    "to the",
    "of",
    "a",
    "an",
)


def read_english(text: str, start: int) -> Amount | None:
    """The number at `start`, in English words, digits or both.

    Raises `Unread` if it is malformed or ambiguous.
    """
    article = _ARTICLE.match(text, start)
    scale_start = article.end() if article else start
    if _LONE_SCALE.match(text, scale_start):
        return _scaled(text, Amount(Fraction(1), start, scale_start), None)
    first = _small(text, start)
    return _scaled(text, first, None) if first else None


def _fraction(text: str, start: int) -> Amount | None:
    """A proper fraction: "half", "a quarter", "two thirds", "3/4"."""
    article = _ARTICLE.match(text, start)
    alone = _DENOMINATORS.at(text, article.end() if article else start)
    if alone and text[alone[1] - 1] != "s" and (article or alone[0] in (2, 4)):
        return Amount(Fraction(1, alone[0]), start, alone[1])
    count = _below_hundred(text, start) or read_digits(text, start)
    fraction = _over(text, count) if count else None
    return fraction if fraction and 0 < fraction.value < 1 else None


def _scaled(text: str, amount: Amount, limit: int | None) -> Amount:
    """Apply each following scale word, and add what follows it, while staying under `limit`."""
    largest = 1
    while True:
        gap = (_OF_A if amount.value < 1 else _GAP).match(text, amount.end)
        found = SCALES.at(text, gap.end() if gap else amount.end)
        if not found or found[0] <= largest or (limit and amount.value * found[0] >= limit):
            return amount
        largest, end = found
        amount = _with_rest(text, Amount(amount.value * largest, amount.start, end), largest)


def _with_rest(text: str, amount: Amount, scale: int) -> Amount:
    """The amount plus any smaller number after its scale word: "a hundred and five"."""
    if decimals := _decimals(text, amount.end):
        return Amount(amount.value + decimals.value, amount.start, decimals.end)
    joint = _BEFORE_REST.match(text, amount.end)
    first = _small(text, joint.end()) if joint else None
    if not joint or not first:
        return amount
    rest = _scaled(text, first, scale)
    stranded = SCALES.at(text, _past_gap(text, rest.end))
    if not 0 < rest.value < scale or (stranded and stranded[0] <= scale):
        return amount
    if text[first.start].isdigit() and rest == first and not joint[1] and not stranded:
        plain = _PLAIN_DIGITS.fullmatch(text, rest.start, rest.end)
        if scale > 1000 or not plain or _OWN_UNIT.match(text, rest.end):
            return amount
    if rest.value < 1:
        # "A million and a half" is 1.5 million; "a hundred and a half" could be either.
        of_scale = amount.value + rest.value * scale
        if scale in (100, 1000):
            raise ambiguous(amount.start, rest.end, of_scale, amount.value + rest.value)
        return Amount(of_scale, amount.start, rest.end)
    return Amount(amount.value + rest.value, amount.start, rest.end)


def _small(text: str, start: int) -> Amount | None:
    """A number with no scale word in it."""
    whole = read_digits(text, start) or _below_hundred(text, start)
    if not whole:
        return _fraction(text, start) or _decimals(text, start)
    if whole.value.denominator > 1:
        return whole
    joint = _AND.match(text, whole.end)
    extra = _fraction(text, joint.end()) if joint else _decimals(text, whole.end)
    if extra:
        return Amount(whole.value + extra.value, start, extra.end)
    return _over(text, whole)


def _over(text: str, count: Amount) -> Amount:
    """The count, over the denominator that follows it if one does."""
    found = _DENOMINATORS.at(text, _past_gap(text, count.end))
    if not found:
        return count
    denominator, end = found
    # "Twenty fifth" is an ordinal, where "twenty fifths" is a fraction.
    if count.value == 1 or text[end - 1] == "s" or (count.value == 3 and denominator == 4):
        return Amount(count.value / denominator, count.start, end)
    return count


def _below_hundred(text: str, start: int) -> Amount | None:
    found = NUMBER_WORDS.at(text, start)
    if not found:
        return None
    value, end = found
    if value >= 20 and (unit := NUMBER_WORDS.at(text, _past_gap(text, end))) and 0 < unit[0] < 10:
        value, end = value + unit[0], unit[1]
    return Amount(Fraction(value), start, end)


def _decimals(text: str, start: int) -> Amount | None:
    """The part from "point" on: "point two five", "point twenty-five", "point 25"."""
    point = _POINT.match(text, start)
    if not point:
        return None
    digits, end = "", point.end()
    while found := _DIGIT_WORDS.at(text, _past_gap(text, end)):
        digits, end = digits + str(found[0]), found[1]
    if not digits and (spoken := _below_hundred(text, end)):
        digits, end = str(spoken.value), spoken.end
    elif not digits and (typed := _PLAIN_DIGITS.match(text, end)):
        digits, end = typed[0], typed.end()
    return Amount(Fraction(f"0.{digits}"), start, end) if digits else None


def _past_gap(text: str, position: int) -> int:
    return position + text.startswith((" ", "-"), position)
