"""A run sheet as people save or paste it, reduced to numbered lines of text."""

import codecs
import csv
from collections.abc import Iterator
from typing import NamedTuple

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.text import HAN, clean
from stillscarce_core.refusal import Code, Refusal

MAX_BYTES = 64 * 1024
_MOST_LINES = 2_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    "document": (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0"),
    "picture": (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF"),
}
_CONTROL = pattern("[\x00-\x08\x0e-\x19]")
_COLOUR = pattern(r"\x1b\[[\d;]*m")
_WEB_PAGE = pattern(r"(?i)\W*<(?:!doctype html|html|\?xml)")
_LINE_END = pattern("\r\r?\n|[\n\r\x0b\x85\u2028\u2029]")
# Discord's one-line option turns pasted line breaks into spaces.
_RUN_TOGETHER = pattern(r"(?<!guess)(?<!example)\s+(?=/[a-z]{4})|\s+(?=#+\s)")
_EMPTY_CELLS = pattern(r"[,;]+\s*\Z")
# A spreadsheet quotes a cell only if it must, and prose may be in quotes of its own.
_NEEDS_QUOTES = pattern(r'\A[/#]|[",;\t\n]')
_KEPT_AS_TEXT = pattern(r"\A'(?=[-+=])")
_STRAIGHT_QUOTES = str.maketrans("“”„‘’", '"""\'\'')
_HAS_HAN = pattern(f"[{HAN}]")


class SheetLine(NamedTuple):
    """One line of a sheet, with its number in the file, from 1."""

    number: int
    text: str


def refuse_if_too_big(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(Code.BAD_SHEET, detail="size", limit=MAX_BYTES // 1024)


def decode(content: bytes) -> str:
    """An uploaded file as text. Anything but UTF-8, UTF-16 or UTF-32 text is refused.

    Big5 and GB18030 are refused by name: each can pass for the other, as different words.
    """
    refuse_if_too_big(len(content))
    for cause, starts in _NOT_TEXT.items():
        if content.startswith(starts):
            raise Refusal(Code.BAD_SHEET, detail=cause)
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), "utf-8")
    even, odd = content[::2].count(0), content[1::2].count(0)
    # Without its mark, UTF-16 shows by having most of its zero bytes on one side, and by having
    # one for each line.
    zeros = max(even, odd)
    if encoding == "utf-8" and zeros > 3 * min(even, odd) and 2 * zeros >= content.count(b"\n"):
        encoding = "utf-16-be" if even > odd else "utf-16-le"
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError:
        is_binary = _CONTROL.search(content.decode("latin-1"))
        raise Refusal(Code.BAD_SHEET, detail="binary" if is_binary else "encoding") from None
    if _CONTROL.search(text.rstrip("\0")) or _WEB_PAGE.match(text):
        raise Refusal(Code.BAD_SHEET, detail="document" if _WEB_PAGE.match(text) else "binary")
    return text


def sheet_lines(text: str, *, one_line_paste: bool = False) -> list[SheetLine]:
    """Split a sheet into numbered lines, keeping indents and the tabs between cells.

    A `one_line_paste` has lost its line breaks, so it is split before each command or heading.
    """
    if one_line_paste:
        text = _RUN_TOGETHER.sub("\n", text)
    lines = _LINE_END.split(_COLOUR.sub("", text.lstrip("\ufeff")))
    if sum(bool(line.strip()) for line in lines) > _MOST_LINES:
        raise Refusal(Code.BAD_SHEET, detail="lines", limit=_MOST_LINES)
    if all(_EMPTY_CELLS.search(line[-99:]) for line in lines if line.strip()):
        lines = [line.rstrip(",; ") for line in lines]
    return list(_unquoted(lines))


def tidy(line: str) -> str:
    """Clean a line, and straighten its curly quotes unless it has Chinese in it.

    They are an editor's doing in English, but proper punctuation in Chinese.
    """
    line = clean(line)
    return line if _HAS_HAN.search(line) else line.translate(_STRAIGHT_QUOTES)


def _unquoted(lines: list[str]) -> Iterator[SheetLine]:
    """Number the lines, and unquote a spreadsheet's cells, which may each hold several lines."""
    index = 0
    while index < len(lines):
        text, length = lines[index], 1
        if text.startswith('"') or '\t"' in text:
            rows = csv.reader((f"{one}\n" for one in lines[index:]), "excel-tab", strict=True)
            try:
                cells = next(rows)
            except csv.Error:
                cells = []
            if any(map(_NEEDS_QUOTES.search, cells)):
                text, length = "\t".join(cells), rows.line_num
        for offset, line in enumerate(text.split("\n"), 1):
            yield SheetLine(index + offset, _KEPT_AS_TEXT.sub("", line))
        index += length
