"""Cutting out what people put round a line or an amount, and which says nothing.

It is not blanked, so that the words on either side are neighbours again: "by *about 2 min*".
"""

import re
from collections.abc import Iterable, Iterator

from stillscarce_core.patterns import pattern
from stillscarce_core.reader import numbers
from stillscarce_core.reader.lexicon import any_of, whole_words
from stillscarce_core.reader.lexicon.signs import EMPHASIS, MONEY_SIGN, PICTURES
from stillscarce_core.reader.text import HAN, fold

_Span = tuple[int, int]

_FIGURE = rf"[\d{numbers.NUMERALS}]"
_UNIT = any_of("unit", "letter", "token", "token-letter", "measure", "rate", "word-rate")
_NUMBER = rf"{MONEY_SIGN}?{_FIGURE}(?:{_FIGURE}|[.,:-](?=\d))*+(?: ?[kb](?![a-z]))?"
# A figure and its units, with no other word: 4 min, 1h 30m, 50 tok/s, $15/M.
AMOUNT = rf"{_NUMBER}(?:[ /]?(?:{_UNIT}|{any_of('per', 'counter')}|{_NUMBER})|%|x)*+"
_NUMBER_WORD = whole_words(numbers.WORDS)
_IN_WORDS = rf"{_NUMBER_WORD}[ -](?:(?:{_NUMBER_WORD}|{any_of('article')}) )?"
_MEASURED = rf"(?:{_NUMBER} ?|{_IN_WORDS})(?:{any_of('counter')} ?)?{_UNIT}"
TIME = rf"{_NUMBER} ?{any_of('unit', 'letter')}"
HAS_A_FIGURE = pattern(_FIGURE)

_GREETING = pattern(rf"(?:{any_of('greeting')} ?[,!] ?)?")
_SIGN_OFF = pattern(rf"(?:[ ,.!\n]|(?<![a-z]){any_of('sign-off')}|{PICTURES})++\Z")
_LONGEST_SIGN_OFF = 40
_ENDS_IN_A_NAME = pattern(rf"[,;\n、] ?{TIME} [a-z ]+\Z")
_ALL_ENCLOSED = pattern(rf'({EMPHASIS}|")((?:(?!\1).)+)\1')

# Each of these first passes over a name in quotes, which keeps all that it has.
_NAME = '"[^"\n]*"'
_STRESSED = pattern(rf"{_NAME}|(?<![a-z\d*_`])({EMPHASIS})~?{AMOUNT}(\1)(?![\d*_`])")
_STRESSED_PART = pattern(
    rf"{_NAME}|(?:\A|(?<=[,;\n])) ?({EMPHASIS})(?![ *])(?:(?!\1)[^,;\n])+(?<! )(\1)(?=[,;\n]|\Z)"
)
_LEAD_IN = pattern(
    rf"{_NAME}|(?<![a-z~-])({any_of('loose-hedge')} ?|- )(?={_MEASURED})"
    rf"|(?<=[ {HAN}])([(\[])(?={TIME}[)\]])[^)\]]+(.)"
)
_TAIL = pattern(rf"{_NAME}|( ?{any_of('loose-tail')})(?=,(?!\d)|[;\n。]|\Z)")
# A Swiss or German price with no cents: "CHF 6.-", "6,- €".
_CURRENCY = rf"(?:{MONEY_SIGN}|(?<![a-z]){any_of('currency', 'currency-code')})"
_NO_CENTS = pattern(
    rf"{_NAME}|{_CURRENCY} ?\d+([.,]--?)(?![\d>a-z])|(?<=\d)([.,]--?)(?= ?{_CURRENCY}(?! ?\d))"
)
_ENDS_IN_AN_AMOUNT = pattern(rf"{AMOUNT}\Z")
# After one of these, it keeps two amounts apart, makes them a range, or says the same again.
_GIVES_IT_A_USE = pattern(
    rf"(?:\A|[,;(\n%)*]|{_FIGURE}[kbx]?|{any_of('half')}"
    rf"|(?<![a-z])(?:{_UNIT}|{_NUMBER_WORD}|{any_of('keeps-a-hedge')})) ?\Z"
)
_LONGEST_AMOUNT = 24


def without_courtesies(typed: str) -> str:
    """The text without its greeting and sign-off, or the Markdown round all of it."""
    return _without(typed, _ends(fold(typed)))


def trimmed(typed: str) -> str:
    """The text without the Markdown and hedges round its parts and amounts."""
    text = fold(typed)
    for find in (_stressed_parts, _stresses, _no_cents, _lead_ins, _tails):
        if spans := list(find(text)):
            typed, text = _without(typed, spans), _without(text, spans)
    return typed.strip()


def _without(typed: str, spans: Iterable[_Span]) -> str:
    kept, start = "", 0
    for cut, end in spans:
        kept, start = kept + typed[start:cut], end
    return kept + typed[start:]


def _ends(text: str) -> Iterator[_Span]:
    if not HAS_A_FIGURE.search(text):
        return  # The courtesy may be all that it says.
    greeting, end = _GREETING.match(text), _start_of_the_sign_off(text)
    start = min(greeting.end() if greeting else 0, end)
    if enclosed := _ALL_ENCLOSED.fullmatch(text, start, end):
        start, end = enclosed.span(2)
    yield from ((0, start), (end, len(text)))


def _start_of_the_sign_off(text: str) -> int:
    """Where a closing "thanks" or emoji starts. In "5m send thanks", it ends a name."""
    found = _SIGN_OFF.search(text, max(0, len(text) - _LONGEST_SIGN_OFF))
    if not found or not found[0].strip(" ,.!\n"):
        return len(text)
    is_a_name = found[0][0] == " " and _ENDS_IN_A_NAME.search(text, 0, found.start())
    return len(text) if is_a_name else found.start()


def _stressed_parts(text: str) -> Iterator[_Span]:
    return _groups(one for one in _STRESSED_PART.finditer(text) if HAS_A_FIGURE.search(one[0]))


def _stresses(text: str) -> Iterator[_Span]:
    return _groups(_STRESSED.finditer(text))


def _no_cents(text: str) -> Iterator[_Span]:
    return _groups(_NO_CENTS.finditer(text) if ".-" in text or ",-" in text else ())


def _lead_ins(text: str) -> Iterator[_Span]:
    found = (one for one in _LEAD_IN.finditer(text) if one.lastindex)
    return _groups(one for one in found if _ending(_GIVES_IT_A_USE, text, one.start()) is None)


def _tails(text: str) -> Iterator[_Span]:
    return _groups(one for one in _TAIL.finditer(text) if one[1] and last_amount(text, one.start()))


def last_amount(text: str, end: int) -> str:
    """The amount with which the text ends at `end`, or "" if it ends otherwise."""
    return _ending(_ENDS_IN_AN_AMOUNT, text, end) or ""


def _ending(ending: re.Pattern[str], text: str, end: int) -> str | None:
    found = ending.search(text, max(0, end - _LONGEST_AMOUNT), end)
    return found[0] if found else None


def _groups(matches: Iterable[re.Match[str]]) -> Iterator[_Span]:
    for found in matches:
        yield from (found.span(n) for n, group in enumerate(found.groups(), 1) if group)
