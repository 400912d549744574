"""Checking a whole run sheet, and turning it into cues.

A sheet with only commands and `#` talking points is a plain one: a card for each line, shown as it
was typed. Any other is Markdown.
"""

import asyncio

from stillscarce.commands.declaration import Request
from stillscarce.commands.events.sheets import prose
from stillscarce.commands.events.sheets.commands import (
    Read,
    may_be_a_command,
    read_command,
)
from stillscarce.commands.events.sheets.lead_ins import has_slash, without_lead_in
from stillscarce.commands.events.sheets.markdown import MarkdownSheet, notes_label
from stillscarce.commands.events.sheets.outline import HIDDEN, outline_of
from stillscarce.commands.events.sheets.sheet import MOST_CARDS, Sheet
from stillscarce.commands.events.sheets.text import SheetLine, tidy
from stillscarce.store.event_records import Cue, CueKind
from stillscarce_core.limits import MAX_LINE_LENGTH
from stillscarce_core.patterns import pattern
from stillscarce_core.refusal import Code, Refusal

_LONGEST_TITLE = 200

_POINT = pattern("[#＃]+ ?")
_BULLET = pattern(
    r"(?:(?:[(（]?\d{1,3}(?:[.．](?!\d)|[)）、:：](?!\d\d))|\d{1,3}(?= [/#])"
    r"|[•◦▪●○‣·・\uf0b7①-⑳]|[-–—*+>](?= )|\[[ xX]\]) ?)+"
)
_DECORATION = pattern(r"```\w*|[-=_*~#,;\x1a ]*")
_WRAPPED = pattern(r'["“]([/#].*)["”]|`([^`]+)`')


async def check(request: Request, lines: list[SheetLine]) -> Sheet:
    """Read lines into a `Sheet`, which lists their faults. Refuse too many cards, or none."""
    sheet = await _as_plain(request, lines)
    if sheet is None:
        sheet = await MarkdownSheet(request, await asyncio.to_thread(outline_of, lines)).read()
    if len(sheet.cues) > MOST_CARDS:
        raise Refusal(Code.BAD_SHEET, detail="cards", limit=MOST_CARDS)
    if not sheet.cues and not sheet.errors:
        raise Refusal(Code.BAD_SHEET, detail="empty")
    sheet.title = sheet.title[:_LONGEST_TITLE]
    return sheet


async def _as_plain(request: Request, lines: list[SheetLine]) -> Sheet | None:
    """Read the lines as a plain sheet. None if they are not one, or any has a fault."""
    if any(HIDDEN.search(line.text) for line in lines):
        return None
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
    """A line without its bullet, or the quotes or backticks around it."""
    line = tidy(line)
    if bullet := _BULLET.match(line):
        line = line[bullet.end() :]
    wrapped = _WRAPPED.fullmatch(line)
    return (wrapped[2] or wrapped[1].replace('""', '"')).strip() if wrapped else line


def _is_a_title(lines: list[SheetLine], text: str) -> bool:
    """Whether the first line of text, which is no command, is a title and not a note or card."""
    first = next(tidy(line.text) for line in lines if text in _bare(line.text))
    is_hidden = first.startswith((">", "<", "|")) or notes_label().match(first)
    is_card = (
        _POINT.match(text) or prose.for_one_language(text)[0] or has_slash(without_lead_in(text)[0])
    )
    return not (is_hidden or is_card)
