"""Checking a whole run sheet, and turning it into cues.

A sheet with only commands and `#` talking points is a plain one: a card for each line, shown as it
was typed. Any other is Markdown.
"""

import asyncio
from dataclasses import dataclass, field, replace
from itertools import groupby
from operator import attrgetter

from stillscarce.commands.declaration import Request
from stillscarce.commands.events.sheets import built_in, inline, prose
from stillscarce.commands.events.sheets.commands import (
    Read,
    has_slash,
    may_be_a_command,
    name_of,
    read_command,
)
from stillscarce.commands.events.sheets.outline import Kind, Outline, Row, outline_of
from stillscarce.commands.events.sheets.prose import ProseLine
from stillscarce.commands.events.sheets.text import SheetLine, tidy
from stillscarce.commands.events.votes import asking
from stillscarce.reply import plain
from stillscarce.store.event_records import Cue, CueKind
from stillscarce_core.limits import MAX_LINE_LENGTH
from stillscarce_core.patterns import pattern
from stillscarce_core.reader.line import command_name
from stillscarce_core.reader.outcomes import Assumption
from stillscarce_core.refusal import Code, Refusal

MOST_CARDS = 100
# With its notes, a card must fit in one message, and on the stage.
_LONGEST_PROSE, _LONGEST_NOTES, _LONGEST_TITLE = 1_800, 1_500, 200

_POINT = pattern("[#＃]+ ?")
_BULLET = pattern(
    r"(?:(?:[(（]?\d{1,3}(?:[.．](?!\d)|[)）、:：](?!\d\d))|\d{1,3}(?= [/#])"
    r"|[•◦▪●○‣·・\uf0b7①-⑳]|[-–—*+>](?= )|\[[ xX]\]) ?)+"
)
_DECORATION = pattern(r"```\w*|[-=_*~#,;\x1a ]*")
_WRAPPED = pattern(r'["“]([/#].*)["”]|`([^`]+)`')
_TIME = (
    r"[(\[*]*(?:\d{1,2}[:：.]\d\d(?::\d\d)?(?: ?[AaPp][Mm])?|\d{1,3} ?(?:mins?|m|分鐘|分钟))[)\]*]*"
)
_SCHEDULE = pattern(rf"(?:{_TIME}(?: ?[-–—~] ?{_TIME})?|\d{{1,3}}(?= ))[\s:：|·→–—-]*")


@dataclass
class Sheet:
    title: str = ""
    cues: list[Cue] = field(default_factory=list)
    errors: list[tuple[int, Refusal]] = field(default_factory=list)
    assumptions: list[Assumption] = field(default_factory=list)
    _open_votes: int = 0

    def add(self, read: Read) -> None:
        name = name_of(read.cue)
        if name == "reveal" and not self._open_votes:
            raise Refusal(Code.NO_VOTE, detail="sheet")
        self._open_votes += (name in asking.COMMANDS) - (name == "reveal")
        self.cues.append(read.cue)
        self.assumptions += read.assumptions

    def fault(self, number: int, text: str, refusal: Refusal) -> None:
        self.errors.append((number, refusal))
        self._open_votes += command_name(text).lstrip("/") in asking.COMMANDS


async def check(request: Request, lines: list[SheetLine]) -> Sheet:
    sheet = await _as_plain(request, lines)
    if sheet is None:
        sheet = await _Markdown(request, await asyncio.to_thread(outline_of, lines)).read()
    if len(sheet.cues) > MOST_CARDS:
        raise Refusal(Code.BAD_SHEET, detail="cards", limit=MOST_CARDS)
    if not sheet.cues and not sheet.errors:
        raise Refusal(Code.BAD_SHEET, detail="empty")
    sheet.title = sheet.title[:_LONGEST_TITLE]
    return sheet


async def _as_plain(request: Request, lines: list[SheetLine]) -> Sheet | None:
    texts = [text for line in lines if not _DECORATION.fullmatch(text := _bare(line.text))]
    if not all(_POINT.match(text) or may_be_a_command(request, text) for text in texts[1:]):
        return None
    sheet = Sheet()
    for index, text in enumerate(texts[: MOST_CARDS + 2]):
        await asyncio.sleep(0)  # A long sheet must not hold up everyone else.
        try:
            if (marker := _POINT.match(text)) and len(text) <= MAX_LINE_LENGTH:
                sheet.add(Read(Cue(CueKind.POINT, text[marker.end() :])))
            elif read := await read_command(request, text, is_markdown=False):
                sheet.add(read)
            elif not index and _is_a_title(lines, text):
                sheet.title = text
            else:
                return None
        except Refusal:
            return None
    return sheet if sheet.cues else None


def _bare(line: str) -> str:
    line = tidy(line)
    if bullet := _BULLET.match(line):
        line = line[bullet.end() :]
    wrapped = _WRAPPED.fullmatch(line)
    return (wrapped[2] or wrapped[1].replace('""', '"')).strip() if wrapped else line


def _is_a_title(lines: list[SheetLine], text: str) -> bool:
    """Of the first line that says something, and is no command."""
    first = next(tidy(line.text) for line in lines if text in _bare(line.text))
    is_hidden = first.startswith((">", "<")) or "<aside" in first.lower()
    is_card = _POINT.match(text) or prose.for_one_language(text)[0] or has_slash(_untimed(text))
    return not (is_hidden or is_card)


def _untimed(text: str) -> str:
    time = _SCHEDULE.match(text)
    return text[time.end() :] if time else text


class _Markdown:
    def __init__(self, request: Request, outline: Outline) -> None:
        self._request = request
        self._outline = outline
        self._sheet = Sheet()
        # The card of prose that is being gathered, and the notes that are for it.
        self._rows: list[Row] = []
        self._notes: list[str] = []

    async def read(self) -> Sheet:
        for index, row in enumerate(self._outline.rows):
            await asyncio.sleep(0)
            if len(self._sheet.cues) > MOST_CARDS:
                break
            try:
                await self._take(row, is_title=not index and self._opens_with_a_title())
            except Refusal as refusal:
                self._sheet.fault(row.number, _untimed(row.text), refusal)
        self._close()
        return self._sheet

    def _opens_with_a_title(self) -> bool:
        first, *rest = self._outline.rows
        is_alone = bool(rest) and (rest[0].kind is not Kind.TEXT or has_slash(rest[0].text))
        is_plain = first.kind is Kind.TEXT and not first.mark
        return is_alone and is_plain and not prose.for_one_language(first.text)[0]

    async def _take(self, row: Row, *, is_title: bool) -> None:
        may_run = (
            row.kind is Kind.TEXT or row.is_lazy or (row.is_underlined and has_slash(row.text))
        )
        if may_run and await self._take_command(row):
            return
        if is_title:
            self._sheet.title = plain(inline.lines_of(row.text)[0])
        elif row.kind is Kind.NOTE:
            self._note(row.number, row.text)
        elif row.kind is Kind.RULE:
            self._close()
        else:
            is_translation = prose.for_one_language(row.text)[0] and all(
                earlier.kind is Kind.HEADING for earlier in self._rows
            )
            if row.kind is Kind.HEADING and not is_translation:
                self._close()
            self._rows.append(row)

    async def _take_command(self, row: Row) -> bool:
        """In a row of cells, the others are its notes."""
        slashed = (n for n, cell in enumerate(row.cells) if has_slash(_untimed(cell)))
        place = next(slashed, None)
        text = row.text if place is None else row.cells[place]
        only, text = prose.for_one_language(_untimed(text))
        if has_slash(text):
            self._close()
        read = await read_command(self._request, text, is_markdown=True)
        if not read:
            return False
        if only and name_of(read.cue) in (*asking.COMMANDS, "reveal"):
            raise Refusal(Code.WRONG_COMMAND, f"{only}:", detail="one-language")
        self._close()
        self._sheet.add(read._replace(cue=replace(read.cue, only=only)))
        others = [] if place is None else [*row.cells[:place], *row.cells[place + 1 :]]
        waiting, self._notes = self._notes, []
        for note in (*waiting, *(cell for cell in others if _untimed(f"{cell} "))):
            self._note(row.number, note)
        return True

    def _note(self, number: int, text: str) -> None:
        """A note is for the card that it is in or after; before any, for the first."""
        cues = self._sheet.cues
        if self._rows or not cues:
            self._notes.append(text)
        else:
            cues[-1] = self._noted(number, cues[-1], [text])

    def _noted(self, number: int, cue: Cue, notes: list[str]) -> Cue:
        joined = "\n".join(filter(None, [cue.notes, *notes]))
        if len(cue.notes) <= _LONGEST_NOTES < len(joined):
            refusal = Refusal(Code.BAD_SHEET, detail="notes", limit=_LONGEST_NOTES)
            self._sheet.fault(number, "", refusal)
        return replace(cue, notes=joined)

    def _close(self) -> None:
        rows, self._rows = self._rows, []
        lines = [line for line in self._lines(rows) if line.text]
        if not lines:
            return
        sheet, (notes, self._notes) = self._sheet, (self._notes, [])
        if not sheet.cues and not sheet.title and rows[0].level == 1:
            sheet.title = plain(lines[0].text)
        text = prose.stored(lines)
        if len(text) > _LONGEST_PROSE:
            refusal = Refusal(Code.BAD_SHEET, detail="prose", limit=_LONGEST_PROSE)
            sheet.fault(rows[0].number, "", refusal)
        cue = built_in.point_that_says(text) or Cue(CueKind.PROSE, text)
        sheet.add(Read(self._noted(rows[0].number, cue, notes)))

    def _lines(self, rows: list[Row]) -> list[ProseLine]:
        """Bold text or a link may go on over a line break, so a paragraph is read as a whole."""
        lines = []
        for _, group in groupby(rows, attrgetter("paragraph")):
            first, *rest = group
            source = "\n".join(row.text for row in (first, *rest))[: 2 * _LONGEST_PROSE]
            mark = prose.HEADING if first.kind is Kind.HEADING else first.mark
            for text in inline.lines_of(source, self._outline.references):
                lines.append(ProseLine.of(text, mark, max(0, first.depth - 1) if mark else 0))
                mark = ""
        return lines
