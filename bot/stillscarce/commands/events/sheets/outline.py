"""The structure of a Markdown sheet: which lines are headings, list items and speaker notes."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import Any, NamedTuple

from stillscarce.commands.events.sheets.inline import parser
from stillscarce.commands.events.sheets.text import SheetLine, tidy
from stillscarce_core.patterns import pattern
from stillscarce_core.refusal import Code, Refusal

HIDDEN = pattern(r"(?i)<aside[^<>]*>|<!--|(?<![\d%])%%")
_CLOSINGS = {"<!--": "-->", "%%": "%%"}
_FENCE = pattern(r"(?:```|~~~)\w*")
_TABLE_RULE = pattern(r"\|[-:| ]+")
_TABLE_BAR = pattern(r"(?<!\\)\|")
# What other editors make of Markdown's marks, and what each stands for.
_MARKS = (
    (r"[•◦▪●○‣·・\uf0b7①-⑳]\s*|[–—]\s+|(?=[☐☑☒✅]|\[[ xX]?\]\s)", "- "),
    (r"[(（]?(\d{1,3})(?:[.．](?![\d.．])|[)）、])\s*", r"\1. "),
    (r"[#＃]{1,6}(?=[^\s#＃!-/:-~])|＃+\s*", "## "),
    (r"＞", ">"),
    (r"[o§]\t", "- "),
)
# A notes app's embeds, links to its own pages, highlights and block ids.
_WIKI = (
    (r"!\[\[[^\[\]]*\]\]|(?<=\s)\^[a-z0-9-]{4,12}\Z", ""),
    (r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]+)\]\]", r"\1"),
    (r"==([^\s=](?:[^=]*[^\s=])?)==", r"**\1**"),
)
_CHECKBOX = pattern(r"(?:\[[ xX]?\]|[☐☑☒✅])\s*")
_INDENT = pattern(r"[ \t\xa0\u3000]*")
_FRONT_MATTER = pattern(r"(?!en:|zh:)\w+:(?: .*)?|\s+\S.*")
_CELL_MARK = "\ue000"
_ITEM = pattern(r"(?:[-*+]|\d{1,3}\.) ")
_DEEPEST_LIST = 5


class RowKind(Enum):
    """What a row of a sheet is: a heading, text, a speaker's note or a horizontal rule."""

    HEADING = auto()
    TEXT = auto()
    NOTE = auto()
    RULE = auto()


class SheetRow(NamedTuple):
    """One line of a Markdown sheet, with its place in the structure.

    `mark` is its bullet or number, and the lines of one paragraph share a `paragraph`. A row that
    `is_lazy` is a note only because it follows one. One that `is_underlined` has a rule under it,
    as a table's header does. `level` is a heading's, and `indent` is as it was typed.
    """

    number: int
    kind: RowKind
    cells: tuple[str, ...] = ()
    mark: str = ""
    depth: int = 0
    paragraph: int = 0
    is_lazy: bool = False
    is_underlined: bool = False
    level: int = 0
    indent: int = 0
    # In a table, every cell from the first column on, the empty ones too.
    columns: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return " · ".join(filter(None, self.cells))


class Outline(NamedTuple):
    """A Markdown sheet, parsed into rows."""

    rows: list[SheetRow]
    # The sheet's link definitions.
    references: dict[str, Any]


def outline_of(lines: list[SheetLine]) -> Outline:
    """Parse a sheet's lines as Markdown, allowing for what editors and notes apps write."""
    source = list(_nested(_with_notes_quoted(_body(lines))))
    typed = dict(lines)
    references: dict[str, Any] = {}
    tokens = parser().parse("\n".join(line.text for line in source), references)
    rows, quotes, depth, mark = [], 0, 0, ""
    for index, token in enumerate(tokens):
        start = token.map[0] if token.map else 0
        match token.type:
            case "blockquote_open" | "blockquote_close":
                quotes += token.nesting
            case "list_item_open" | "list_item_close":
                depth += token.nesting
                mark = (f"{token.info}." if token.info else "-") if token.nesting > 0 else ""
            case "hr" if not quotes:
                rows.append(SheetRow(source[start].number, RowKind.RULE))
            case "inline":
                texts, opening = token.content.split("\n"), tokens[index - 1]
                # Dashes under several lines are a rule, and make no heading of them all.
                level = int(opening.tag[1]) if opening.tag[0] == "h" and len(texts) == 1 else 0
                kind = RowKind.NOTE if quotes else RowKind.HEADING if level else RowKind.TEXT
                shared = SheetRow(0, kind, depth=depth, paragraph=index, level=level)
                for line, text in zip(source[start:], texts, strict=False):
                    is_lazy = bool(quotes) and ">" not in line.text.removesuffix(text.strip())
                    row = shared._replace(number=line.number, cells=_cells(text))
                    row = row._replace(mark=mark, is_lazy=is_lazy)
                    rows.append(
                        _as_typed(row, typed, follows_a_row=bool(rows and rows[-1].columns))
                    )
                    mark = ""
    return Outline([row for row in rows if row.cells or row.kind is RowKind.RULE], references)


def _as_typed(row: SheetRow, typed: dict[int, str], *, follows_a_row: bool) -> SheetRow:
    """The row with what only the typed lines show: its indent, and its place in a table."""
    line, following = typed.get(row.number, ""), typed.get(row.number + 1, "").strip()
    is_barred = line.lstrip().startswith("|")
    opening = line[: len(line) - len(line.lstrip("| \t"))]
    skipped = opening.count("|") - 1 if is_barred else opening.count("\t")
    is_in_a_table = is_barred or len(row.cells) > 1 or (follows_a_row and skipped and not row.mark)
    return row._replace(
        indent=_width_of_indent(line),
        is_underlined=bool(_TABLE_RULE.fullmatch(following)),
        columns=("",) * skipped + row.cells if is_in_a_table else (),
    )


def _width_of_indent(line: str) -> int:
    indent = _INDENT.match(line)
    return len(indent[0].expandtabs(4)) if indent else 0


def _cells(text: str) -> tuple[str, ...]:
    box = _CHECKBOX.match(text := text.strip())
    text = text[box.end() if box else 0 :]
    return tuple(map(str.strip, text.split(_CELL_MARK))) if text else ()


def _body(lines: list[SheetLine]) -> list[SheetLine]:
    """The lines without the front matter that some notes apps put first."""
    rules = [index for index, line in enumerate(lines) if line.text.strip() == "---"][:2]
    if len(rules) < 2 or rules[0]:
        return lines
    is_front = all(_FRONT_MATTER.fullmatch(line.text) for line in lines[1 : rules[1]])
    return lines[rules[1] + 1 :] if is_front else lines


def _with_notes_quoted(lines: list[SheetLine]) -> Iterator[SheetLine]:
    """The lines with each <aside> made a quote, and comments removed. Both must be closed."""
    closing, opened_at = "", 0
    for number, text in lines:
        rest: str | None = text
        while rest is not None:
            found = re.search(closing, rest, re.IGNORECASE) if closing else HIDDEN.search(rest)
            piece, rest = (rest[: found.start()], rest[found.end() :]) if found else (rest, None)
            if closing == "</aside>":
                yield from (SheetLine(number, f"> {piece.strip()}"), SheetLine(number, ""))
            elif not closing and (piece.strip() or piece is text):
                yield SheetLine(number, piece)
            if found and closing:
                closing = ""
            elif found:
                closing, opened_at = _CLOSINGS.get(found[0], "</aside>"), number
    if closing:
        raise Refusal(Code.BAD_SHEET, closing, detail="unclosed", limit=opened_at)


def _nested(lines: Iterator[SheetLine]) -> Iterator[SheetLine]:
    """The lines as Markdown, with four spaces for each level of a list.

    Editors indent by any amount, so only being deeper than a list item counts.
    """
    items: list[int] = []
    for number, line in lines:
        width, text = _width_of_indent(line), _as_markdown(line.strip())
        if _TABLE_RULE.fullmatch(line.strip()):
            continue
        if text:
            items = [outer for outer in items if outer + 1 < width][:_DEEPEST_LIST]
        yield SheetLine(number, text and "    " * len(items) + text)
        items += [width] * bool(_ITEM.match(text))


def _as_markdown(text: str) -> str:
    """One line with other editors' marks made Markdown's, and its cells marked off."""
    if _FENCE.fullmatch(text):
        return ""
    for form, replacement in _WIKI:
        text = re.sub(form, replacement, text).strip()
    for mark, replacement in _MARKS:
        if found := re.match(mark, text):
            text = found.expand(replacement) + text[found.end() :]
            break
    text = re.sub(r"\A([-*+>]|#+|\d+\.)\t+", r"\1 ", text)
    is_row = text.startswith("|") and text.endswith("|")
    cells = map(tidy, _TABLE_BAR.split(text) if is_row else text.split("\t"))
    return _CELL_MARK.join(cells).strip(_CELL_MARK)
