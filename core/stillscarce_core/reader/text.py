"""Removing the differences between lines that carry no meaning."""

import re
import unicodedata

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.lexicon.signs import WRAPPERS
from stillscarce_core.reader.lexicon.zh import TRADITIONAL

HAN = "\u3007\u3400-\u9fff"
# A thin space between digits always groups them; an ordinary one may not.
THIN_SPACE = "\u202f"
_MOST_REMEMBERED = 4096

_EMOJI_JOINER = "(?<![\u2600-\u27bf\ufe0f\U0001f000-\U0001faff])\u200d"
_INVISIBLE = pattern(
    "[\u00ad\u034f\u061c\u180e\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff]"
    f"|{_EMOJI_JOINER}|(?<=[\x00-\x7f])\ufe0f"
)
_GROUPING_SPACE = pattern(r"(?<=\d)[\u2007\u2009\u202f](?=\d{3})")
_ANY_BLANK = r"[\s\x00-\x1f\x7f-\x9f]"
# All but a lone space, which stays as it is.
_BLANK = pattern(rf"{_ANY_BLANK}{{2,}}|(?! ){_ANY_BLANK}")
_LINE_BREAK = pattern("[\n\r\u2028\u2029]")
_SURROGATE = pattern("[\ud800-\udfff]")

# A lone * or _ beside a space is not emphasis. Only Chinese has no space before a bracket.
_WRAPPED = pattern(
    "|".join(
        rf"(?:(?<![^ :=,])|(?=[(【][{HAN}]))({re.escape(left)})(?!(?<=[*_]) )"
        rf"([^{re.escape(left + right)}]+){re.escape(right)}"
        for left, right in WRAPPERS
    )
)
_OPENING_MARKS = frozenset(left[0] for left, _ in WRAPPERS)
_BRACKETS = [pair for pair in WRAPPERS if pair[0] in "([{【"]
_RULED_OFF = pattern("={3,}")
# Short for "with": after a number it would read as so many weeks or words per something.
_WITH = pattern(r"(?<=\d) w/ ")
# What opens a line of a quotation, a list, a heading or a comment.
_OPENS_A_LINE = pattern(
    r"(?m)^[->*·] (?=\D)|(?<=\n)[->*·] |^(?:#+|//|…) (?:[-*] )?|^[#%]+(?=[a-z])"
)

_FOLDED = {pair[0]: pair[1] for pair in TRADITIONAL.split()} | {
    **dict.fromkeys("‐‑‒–—―−﹣", "-"),
    **dict.fromkeys("×✕✖⨯∗", "*"),
    **dict.fromkeys("‘’′", "'"),
    **dict.fromkeys("“”″", '"'),
    **dict.fromkeys("⁄∕", "/"),
    **dict.fromkeys("〜∼≈", "~"),
    **dict.fromkeys("·・‧•", "·"),
    "μ": "µ",
    "￥": "¥",
    "￡": "£",
}


def clean(text: str) -> str:
    """Drop invisible marks, and shrink each run of blanks to one space or one line break."""
    if not text.isascii():
        text = _SURROGATE.sub("\ufffd", _INVISIBLE.sub("", text))
    return _BLANK.sub(_one_blank, text).strip()


def _one_blank(run: re.Match[str]) -> str:
    if _LINE_BREAK.search(run[0]):
        return "\n"
    return THIN_SPACE if _GROUPING_SPACE.match(run.string, run.start()) else " "


def fold(text: str) -> str:
    """Lower case, half width and simplified, character for character, so that positions hold.

    NFKC is not used: it would turn 10⁶ into 106 and 1½ into 11⁄2.
    """
    return text.lower() if text.isascii() else text.translate(_FOLDING)


def unwrapped(text: str) -> str:
    """Folded text on one line, with spaces for the Markdown, rules and quotes around its parts."""
    text = _RULED_OFF.sub(_blanked, _OPENS_A_LINE.sub(_blanked, text).replace("\n", " "))
    text = _WITH.sub(",   ", text)
    for _ in range(0 if _OPENING_MARKS.isdisjoint(text) else 2):
        text = _WRAPPED.sub(_inside, text)
    return text


def _blanked(found: re.Match[str]) -> str:
    return " " * len(found[0])


def _inside(wrapped: re.Match[str]) -> str:
    left, inside = filter(None, wrapped.groups())
    return f"{' ' * len(left)}{inside}".ljust(len(wrapped[0]))


def excerpt(typed: str, start: int, end: int) -> str:
    """A part of the line to quote, on one line, and with no half of a pair of brackets."""
    first = max(0, start - 1)
    typed, start, end = typed[first : end + 1], start - first, end - first
    text = fold(typed)
    for left, right in _BRACKETS:
        unclosed = text.count(left, start, end) - text.count(right, start, end)
        if unclosed > 0 and text.startswith(right, end):
            end += 1
        elif unclosed < 0 and text.endswith(right, start, end):
            end -= 1
        elif unclosed < 0 and text.endswith(left, 0, start):
            start -= 1
    return " ".join(typed[start:end].split())


def is_han(character: str) -> bool:
    return "\u3400" <= character <= "\u9fff"


class _Folding(dict[int, str]):
    """A table for `str.translate`, filled as characters are met."""

    def __missing__(self, code: int) -> str:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        folded = self[code] = _fold_character(chr(code))
        return folded


_FOLDING = _Folding()


def _fold_character(character: str) -> str:
    if "！" <= character <= "～":
        character = chr(ord(character) - ord("！") + ord("!"))
    elif character.isdecimal():
        return str(unicodedata.decimal(character))
    lower = character.lower()
    return _FOLDED.get(character, lower if len(lower) == 1 else character)
