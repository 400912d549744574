"""Starting a run from a sheet, and keeping sheets for later."""

import time
from dataclasses import replace

from stillscarce.commands.declaration import Request
from stillscarce.commands.events.live import digest, rooms
from stillscarce.commands.events.live.preview import preview
from stillscarce.commands.events.saved.shelf import Shelf
from stillscarce.commands.events.sheets import built_in, text
from stillscarce.commands.events.sheets.checking import check
from stillscarce.commands.events.sheets.errors import errors_reply
from stillscarce.commands.events.sheets.export import as_text
from stillscarce.commands.events.sheets.sheet import Sheet
from stillscarce.commands.outcome import Outcome
from stillscarce.commands.shared import assumptions, phrases
from stillscarce.commands.shared.requests import confide, first_word, notice, refuse_extra
from stillscarce.i18n.words import Words, words_for
from stillscarce.reply import Button, ButtonRows, Card, File, Mode, Reply, Span, block
from stillscarce.store.event_records import Event, Room, Run
from stillscarce.store.records import SavedKind, new_id
from stillscarce_core.refusal import Code, Refusal

# Names that a sheet cannot take. Newer verbs are left out: a chat may have a sheet by such a name.
_RESERVED = ("start", "next", "skip", "back", "end", "show", "recap", "save", "list", "delete")
_MOST_LINES_NAMED = 10
SHELF = Shelf(SavedKind.SHEET, "/live", "/live start", most=20, reserved=_RESERVED)


async def start(request: Request) -> Reply | Outcome:
    """/live start: begin a run from an attached, pasted or saved sheet, or the built-in one."""
    rest, runs = request.arguments, request.store.sql.runs
    given = await _given_sheet(request, rest)
    if not given and rest:
        given = await check(request, text.sheet_lines(await SHELF.body(request, rest)))
    sheet = given or Sheet(cues=list(built_in.CUES))
    if sheet.errors:
        return errors_reply(sheet, request.preferences.for_caller)
    run = Run(new_id(), tuple(sheet.cues), time.time(), sheet.title)
    event = Event(run, (rooms.new_room(request, run.id),))
    if not await runs.start(run, event.rooms[0]):
        return preview(
            request, await runs.latest(request.caller.place) or event, "live-already-running"
        )
    await rooms.note_host(request, event)
    remark = "live-started-titled" if sheet.title else "live-started"
    shown = preview(request, event, remark, title=phrases.quoted(sheet.title))
    return replace(shown, reply=_with_assumptions(shown.reply, sheet))


async def save(request: Request) -> Reply:
    """/live save: keep the given sheet under a name, or else this chat's latest run's."""
    typed_name, rest = first_word(request.arguments)
    name = SHELF.new_name(typed_name)
    sheet = await _given_sheet(request, rest)
    if sheet and sheet.errors:
        return errors_reply(sheet, request.preferences.for_caller)
    if not sheet:
        refuse_extra(rest)
        event = await request.store.sql.runs.latest(request.caller.place)
        if not event:
            raise Refusal(Code.BAD_SHEET, detail="empty")
        sheet = Sheet(event.run.title, list(event.run.cues))
    return _with_assumptions(
        await SHELF.save(request, name, as_text(sheet.cues, sheet.title)), sheet
    )


async def export(request: Request, event: Event, room: Room, rest: str) -> Reply:
    """/live export: send the run's sheet to the host privately, as a file with its notes."""
    refuse_extra(rest)
    run = event.run
    file = File(f"sheet-{digest.date_of(event)}.md", f"{as_text(run.cues, run.title)}\n".encode())
    return replace(confide(request, f"/live export {run.id}", "live-exported"), files=(file,))


async def menu(request: Request) -> Reply:
    """The names of the chat's saved sheets, with buttons to start a run."""
    refuse_extra(request.arguments, "/live list")
    names = await SHELF.names(request)

    def buttons(words: Words) -> ButtonRows:
        go = Button("go", words.plain("button-live-start"), "/live start")
        return ((go, Button("own", words.plain("button-live-form"), "/live start", Mode.FORM)),)

    return notice(
        request.preferences.for_caller,
        lambda words: (
            *words.text("live-menu", count=len(names)),
            Span(" " if names else ""),
            *phrases.listed(names),
        ),
        buttons,
        line="/live list",
    )


def _with_assumptions(reply: Reply, sheet: Sheet) -> Reply:
    """The reply with what the sheet assumed, and any commands that were read as prose."""

    def warned(card: Card) -> Card:
        words = words_for(card.language)
        lines = words.listed(map(str, sheet.unrun[:_MOST_LINES_NAMED]))
        warning = block(words.text("sheet-unrun", lines=lines, count=len(sheet.unrun)))
        return replace(card, blocks=((*card.blocks[0], *warning), *card.blocks[1:]))

    reply = replace(reply, cards=tuple(map(warned, reply.cards))) if sheet.unrun else reply
    return assumptions.stated(reply, sheet.assumptions, with_buttons=False)


async def _given_sheet(request: Request, rest: str) -> Sheet | None:
    """The sheet that came attached, or pasted after the command."""
    if request.upload:
        refuse_extra(f"{rest} {request.pasted}".strip())
        text.refuse_if_too_big(request.upload.size)
        lines = text.sheet_lines(text.decode(await request.upload.read()))
    elif request.pasted.strip():
        pasted = f"{rest}\n{request.pasted}" if rest else request.pasted
        text.refuse_if_too_big(len(pasted.encode(errors="replace")))
        lines = text.sheet_lines(pasted, one_line_paste="\n" not in pasted.strip())
    else:
        return None
    return await check(request, lines)
