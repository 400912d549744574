"""Blanking the layout of a pasted table, quotation or JSON object, to leave a list of steps."""

import re

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Source
from stillscarce_core.reader.lexicon import LETTER, any_of

_ROW = pattern(r"(?m)^\|[^|\n]*\|.*\|$")
_RULE = r"\|[-:| ]+\|$"
_HEADING = pattern(rf"(?m)^\|[^\d\n]*\|\n{_RULE}")
_UNIT = pattern(rf"(?<!{LETTER}){any_of('unit', 'token', 'measure', 'loop-noun')}")
# With no quotes on its keys, an object must be the whole line, or it may be a group of steps.
_OBJECT = pattern(r"""\{\s?"[^"\n]+" ?:[^{}]*\}|\A\{\s?'?\w+'? ?:[^{}]*\}\Z""")
_QUOTED_LINES = pattern(r"(?m)^> [^>\n]*(?:\n> [^>\n]*)+$")
_MARKS = frozenset("|{>")


def without_layout(source: Source) -> Source:
    """The source with spaces for its layout, so that positions hold."""
    text = source.text
    if _MARKS.isdisjoint(text):
        return source
    # A heading with a unit says what the figures below it are, so it stays, and is refused.
    headings = (found for found in _HEADING.finditer(text) if not _UNIT.search(found[0]))
    blank = {place for found in headings for place in range(*found.span()) if text[place] != "\n"}
    blank |= _places_of("|", _ROW, text) | _places_of("{}\"'", _OBJECT, text)
    blank |= _places_of(">", _QUOTED_LINES, text)
    if not blank:
        return source
    return Source(*("".join(" " if n in blank else c for n, c in enumerate(t)) for t in source))


def _places_of(marks: str, within: re.Pattern[str], text: str) -> set[int]:
    return {n for found in within.finditer(text) for n in range(*found.span()) if text[n] in marks}
