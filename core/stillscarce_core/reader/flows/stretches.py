"""Cutting a flow at its separators and quoted names, which no quantity reaches across."""

from collections.abc import Iterator
from operator import attrgetter

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Candidate, Source, Unread, fault
from stillscarce_core.reader.lexicon import LETTER, any_of, signs
from stillscarce_core.reader.numbers import NUMERALS
from stillscarce_core.reader.phrases import printed_names
from stillscarce_core.reader.trimmings import AMOUNT
from stillscarce_core.refusal import Code

_PAIRS = "|".join(f"{a}[^{b}\n]+{b}" for a, b in signs.NAME_QUOTES)
_PAIRS_ROUND_A_COUNT = "|".join(rf"{a}(?=[^{b}\n,]*\d)[^{b}\n,]+{b}" for a, b in signs.COUNT_QUOTES)
_ANY_PAIRS = "|".join(rf"{a}[^\s{b}][^{b}\n,;]*{b}" for a, b in signs.TITLE_QUOTES)
_QUOTED = rf'(?:"(?:[^"\n]|"")++"|{_PAIRS}|{_PAIRS_ROUND_A_COUNT})(?= ?[^\s,;])'
OPENING_QUOTES = '"' + "".join(pair[0] for pair in signs.NAME_QUOTES + signs.COUNT_QUOTES)
QUOTE_MARKS = '"“”″＂'
_DOUBLED_QUOTE_MARK = pattern(f"[{QUOTE_MARKS}]{{2}}")
_BEFORE_A_NAME = pattern(
    rf"(?:(?<!{LETTER})|(?!{LETTER})){any_of('turn', 'list', 'while', 'arrow', 'what-if')} ?\Z"
    r"|[(|+:] ?\Z|\. \Z"
)
# A comma between digits is inside a number, unless what follows is plainly another clause.
_CUT = pattern(
    rf"[;\n、。]|(?<=\d[smhdx])\.(?= )|(?<!\d),|,(?!\d)|(?P<quoted>{_QUOTED})"
    rf"|,(?=\d{{1,2}} ?(?:{any_of('loop-noun', 'fold')}|{any_of('by')}(?! ?\d)))"
)
_WIDE_COMMA = pattern(r"(?<=\d)，(?!0\d\d)(?=(\d{3}(?!\d))?)")
_BULLET = pattern(rf" *(?:{signs.BULLET})")
_KEYCAP = "\u20e3"
_NUMBERED = pattern(rf"1[.)] .* 2[.)] |1{_KEYCAP}(?s:.*)2{_KEYCAP}")
_NUMBER = pattern(rf"(?<![^ ])\d\d?(?:\.(?= \D)|\)(?= ))|\d{_KEYCAP}")
_TITLE = pattern(rf"(?<![a-z\d])(?<![\"'`])(?:{_ANY_PAIRS})(?![a-z\"'`])(?=[^,;\n]*[\d{NUMERALS}])")
_HAS_A_FIGURE = pattern(rf"[\d{NUMERALS}]")
_ONLY_AN_AMOUNT = pattern(f".{AMOUNT}.")
_LONGEST_JOINT = 24


def stretches(source: Source) -> Iterator[Candidate | tuple[int, int]]:
    """Each separator, quoted name and printed name, and the span of each stretch between them."""
    typed, text = source
    for comma in _WIDE_COMMA.finditer(typed):
        if comma[1]:
            raise Unread(fault(Code.AMBIGUOUS, "groups").over(comma.start() - 1, comma.end(1)))
        text = f"{text[: comma.start()]};{text[comma.end() :]}"
    if _NUMBERED.match(text):
        text = _NUMBER.sub(lambda number: ";" * len(number[0]), text)
    start = position = 0
    whole = [Candidate("printed", "", source, *span) for span in printed_names(text)]
    whole += _titles(source)
    while start < len(text):
        if start == position and "\n" in text and (bullet := _BULLET.match(text, start)):
            start = position = bullet.end()
        cut = _CUT.search(text, position)
        end = cut.start() if cut else len(text)
        is_inside = cut and cut["quoted"] and not _may_be_a_name(text, start, end)
        inside = (part for part in whole if start <= part.start < end + bool(is_inside))
        if name := min(inside, key=attrgetter("start"), default=None):
            if stretch := text[start : name.start].rstrip():
                yield start, start + len(stretch)
            yield name
            start = position = name.end
            continue
        if is_inside:
            position = end + 1
            continue
        if stretch := text[start:end].rstrip():
            yield start, start + len(stretch)
        if not cut:
            return
        kind = "quoted" if cut["quoted"] else signs.CLAUSE_ENDS.get(cut[0], "stop")
        yield Candidate(kind, _unquoted(typed[end : cut.end()]), source, end, cut.end())
        start = position = cut.end()


def _titles(source: Source) -> Iterator[Candidate]:
    """Each quotation whose figure is part of a step's name: write "10 minute meals" 900 words."""
    for title in _TITLE.finditer(source.text):
        if _HAS_A_FIGURE.search(title[0]) and not _ONLY_AN_AMOUNT.fullmatch(title[0]):
            yield Candidate("word", "", source, *title.span())


def _may_be_a_name(text: str, start: int, quote: int) -> bool:
    if not text[start:quote].strip():
        return True
    before = max(start, quote - _LONGEST_JOINT)
    return text[quote - 1] != text[quote] and bool(_BEFORE_A_NAME.search(text, before, quote))


def _unquoted(typed: str) -> str:
    name = typed[1:-1].strip()
    is_doubled = typed[0] in QUOTE_MARKS
    return _DOUBLED_QUOTE_MARK.sub(lambda pair: pair[0][0], name) if is_doubled else name
