"""A run sheet as people save it, reduced to its numbered lines."""

import codecs
from typing import NamedTuple

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.text import HAN, clean
from stillscarce_core.refusal import Code, Refusal

MAX_BYTES = 64 * 1024
MAX_LINES = 100

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_END = pattern("\r\r?\n|[\n\r\x0b\x85\u2028\u2029]")
# Discord's one-line option turns pasted line breaks into spaces.
_RUN_TOGETHER = pattern(r"(?<!guess)\s+(?=/[a-z]{4}|#\s)")
_BULLET = pattern(
    r"(?:(?:[(（]?\d{1,3}(?:[.．](?!\d)|[)）、:：])|\d{1,3}(?= [/#])"
    r"|[•◦▪●○‣·・\uf0b7①-⑳]|[-–—*+>](?= )|\[[ xX]\]) ?)+"
)
_DECORATION = pattern(r"```\w*|[-=_*~#,;\x1a ]+")
_WRAPPED = pattern(r'"([/#].*)"|`([^`]+)`')
_STRAIGHT_QUOTES = str.maketrans("“”„‘’", '"""\'\'')
_HAS_HAN = pattern(f"[{HAN}]")


class SheetLine(NamedTuple):
    number: int
    text: str


def refuse_if_too_big(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(Code.BAD_SHEET, detail="size", limit=MAX_BYTES // 1024)


def decode(content: bytes) -> str:
    """Big5 and GB18030 are refused by name: each can pass for the other, as different words."""
    refuse_if_too_big(len(content))
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in content:
        big_endian = content[::2].count(0) > content[1::2].count(0)
        encoding = "utf-16-be" if big_endian else "utf-16-le"
    if content.startswith((b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")):
        raise Refusal(Code.BAD_SHEET, detail="document")
    try:
        return content.decode(encoding)
    except UnicodeDecodeError:
        raise Refusal(Code.BAD_SHEET, detail="encoding") from None


def sheet_lines(text: str, *, one_line_paste: bool = False) -> list[SheetLine]:
    """Each line that says something, without its bullet, under its number in the file."""
    if one_line_paste:
        text = _RUN_TOGETHER.sub("\n", text)
    tidied = (SheetLine(n, _tidy(line)) for n, line in enumerate(_LINE_END.split(text), 1))
    return [line for line in tidied if line.text and not _DECORATION.fullmatch(line.text)]


def _tidy(line: str) -> str:
    line = clean(line)
    if bullet := _BULLET.match(line):
        line = line[bullet.end() :]
    if wrapped := _WRAPPED.fullmatch(line.translate(_STRAIGHT_QUOTES)):
        line = line[1:-1].replace('""', '"') if wrapped[1] else line[1:-1]
    # Curly quotes are an editor's doing in English, but proper punctuation in Chinese.
    return line.strip() if _HAS_HAN.search(line) else line.strip().translate(_STRAIGHT_QUOTES)
