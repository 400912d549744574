"""A Markdown sheet's rows, gathered into cards and their notes."""

import asyncio
import re
from dataclasses import replace
from functools import cache
from itertools import groupby, takewhile
from operator import attrgetter

from stillscarce.commands.declaration import Request
from stillscarce.commands.events.sheets import built_in, inline, prose
from stillscarce.commands.events.sheets.commands import Read, command_of, read_command
from stillscarce.commands.events.sheets.lead_ins import (
    command_within,
    has_slash,
    without_lead_in,
    without_time,
)
from stillscarce.commands.events.sheets.outline import Outline, RowKind, SheetRow
from stillscarce.commands.events.sheets.prose import ProseLine
from stillscarce.commands.events.sheets.schedules import with_schedules_read
from stillscarce.commands.events.sheets.sheet import MOST_CARDS, Sheet
from stillscarce.commands.events.votes import asking, opinions
from stillscarce.i18n import negotiation
from stillscarce.i18n.words import words_for
from stillscarce.reply import plain
from stillscarce.store.event_records import Cue, CueKind
from stillscarce_core.refusal import Code, Refusal

# With its notes, a card must fit in one message, and on the stage.
_LONGEST_PROSE, _LONGEST_NOTES = 1_800, 1_500


class MarkdownSheet:
    """Reads an outline row by row, and builds its `Sheet`."""

    def __init__(self, request: Request, outline: Outline) -> None:
        self._request = request
        self._references = outline.references
        self._all = _with_choices_joined(list(with_schedules_read(outline.rows)))
        # The last command's row, while what follows may be indented under it.
        self._command: SheetRow | None = None
        self._sheet = Sheet()
        # The card of prose that is being gathered, and the notes that are for it.
        self._rows: list[SheetRow] = []
        self._notes: list[str] = []

    async def read(self) -> Sheet:
        """The sheet, with each fault under its line's number. It stops at too many cards."""
        for index, row in enumerate(self._all):
            await asyncio.sleep(0)
            if len(self._sheet.cues) > MOST_CARDS:
                break
            try:
                await self._take(row, is_title=not index and self._opens_with_a_title())
            except Refusal as refusal:
                self._sheet.fault(row.number, row.text, refusal)
        self._close()
        return self._sheet

    def _opens_with_a_title(self) -> bool:
        first, *rest = self._all
        is_alone = bool(rest) and (rest[0].kind is not RowKind.TEXT or has_slash(rest[0].text))
        is_plain = first.kind is RowKind.TEXT and not first.mark
        return is_alone and is_plain and not prose.for_one_language(first.text)[0]

    async def _take(self, row: SheetRow, *, is_title: bool) -> None:
        """Add a row as a command, the title, a note, a break between cards, or prose."""
        if (label := notes_label().match(row.text)) and row.kind is RowKind.TEXT:
            row = row._replace(kind=RowKind.NOTE, cells=(row.text[label.end() :],))
        is_slashed = row.kind is RowKind.HEADING and has_slash(row.text)
        if (row.kind is RowKind.TEXT or row.is_lazy or is_slashed) and await self._take_command(
            row
        ):
            return
        is_under_it = self._command and row.indent > self._command.indent + 1
        is_a_note = row.kind is RowKind.NOTE or (row.kind is RowKind.TEXT and is_under_it)
        self._command = self._command if is_a_note else None
        if is_title:
            self._sheet.title = plain(inline.lines_of(row.text)[0])
        elif is_a_note:
            self._note(row.number, row.text)
        elif row.kind is RowKind.RULE:
            self._close()
        else:
            is_translation = prose.for_one_language(row.text)[0] and all(
                earlier.kind is RowKind.HEADING for earlier in self._rows
            )
            if row.kind is RowKind.HEADING and not is_translation:
                self._close()
            self._rows.append(row)
            if command_within(row.text) in self._request.commands:
                self._sheet.unrun.append(row.number)

    async def _take_command(self, row: SheetRow) -> bool:
        """Add the row as a command's cue. False if it is no command."""
        only, text = prose.for_one_language(without_time(row.text))
        text, label = without_lead_in(text)
        if has_slash(text):
            self._close()
        read = await read_command(self._request, text, is_markdown=True)
        if not read:
            return False
        if only and command_of(read.cue) in (*asking.COMMAND_NAMES, "reveal"):
            raise Refusal(Code.WRONG_COMMAND, f"{only}:", detail="one-language")
        self._close()
        self._sheet.add(read._replace(cue=replace(read.cue, only=only)))
        waiting, self._notes, self._command = self._notes, [], row
        for note in (*waiting, label):
            self._note(row.number, note)
        return True

    def _note(self, number: int, text: str) -> None:
        """Add a note to the card that it is in or after; before any card, to the first."""
        cues = self._sheet.cues
        if self._rows or not cues:
            self._notes.append(text)
        else:
            cues[-1] = self._noted(number, cues[-1], [text])

    def _noted(self, number: int, cue: Cue, notes: list[str]) -> Cue:
        """The cue with these notes added. Going over their limit is a fault, once."""
        joined = "\n".join(filter(None, [cue.notes, *notes]))
        if len(cue.notes) <= _LONGEST_NOTES < len(joined):
            refusal = Refusal(Code.BAD_SHEET, detail="notes", limit=_LONGEST_NOTES)
            self._sheet.fault(number, "", refusal)
        return replace(cue, notes=joined)

    def _close(self) -> None:
        """Make a card of the prose gathered so far, if there is any."""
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

    def _lines(self, rows: list[SheetRow]) -> list[ProseLine]:
        """The rows as lines of prose.

        Bold text or a link may go on over a line break, so a paragraph is read as a whole.
        """
        lines = []
        for _, group in groupby(rows, attrgetter("paragraph")):
            first, *rest = group
            source = "\n".join(row.text for row in (first, *rest))[: 2 * _LONGEST_PROSE]
            mark = prose.HEADING if first.kind is RowKind.HEADING else first.mark
            for text in inline.lines_of(source, self._references):
                lines.append(ProseLine.of(text, mark, max(0, first.depth - 1) if mark else 0))
                mark = ""
        return lines


@cache
def notes_label() -> re.Pattern[str]:
    """The preview's own heading for notes, in any language, before a colon."""
    labels = (
        words_for(tag).plain("live-notes").removesuffix("s") for tag in negotiation.languages()
    )
    return re.compile(rf"(?i)[*_]*(?:{'|'.join(map(re.escape, labels))})s?[*_]*\s*[:：][*_\s]*")


def _with_choices_joined(rows: list[SheetRow]) -> list[SheetRow]:
    """The rows, with the list under a poll joined to it if its own line has no choices."""
    joined, index = [], 0
    while index < len(rows):
        row, index = rows[index], index + 1
        text = without_lead_in(row.text)[0]
        is_a_poll = (
            row.kind is not RowKind.NOTE and has_slash(text) and command_within(text) == "poll"
        )
        if is_a_poll and opinions.lacks_choices(text):
            choices = list(takewhile(_may_be_a_choice, rows[index:]))
            line = " | ".join(one.text for one in (row, *choices))
            row, index = row._replace(cells=(line,)), index + len(choices)
        joined.append(row)
    return joined


def _may_be_a_choice(row: SheetRow) -> bool:
    return row.kind is RowKind.TEXT and bool(row.mark) and not command_within(row.text)
