"""/live: start, step through, save and end a run sheet."""

import time

from stillscarce.commands import assumptions, phrases
from stillscarce.commands.declaration import Request, StatefulCommand
from stillscarce.commands.events import cues, sheet, sheet_text
from stillscarce.commands.events.recap import recap
from stillscarce.commands.events.shelf import Shelf
from stillscarce.commands.events.stepping import step
from stillscarce.commands.requests import (
    first_word,
    notice,
    refuse_extra,
    require_moderator,
    verb_of,
)
from stillscarce.i18n.preferences import spell
from stillscarce.i18n.words import Words, words_for
from stillscarce.reply import Button, ButtonRows, Mode, Reply, Span
from stillscarce.store.records import Kind, Run, new_id
from stillscarce_core.reader.typos import likely_word
from stillscarce_core.refusal import Code, Refusal

_VERBS = ("start", "next", "skip", "back", "end", "show", "recap", "save", "list", "delete")
SHELF = Shelf(Kind.SHEET, "/live", "/live start", most=20, reserved=_VERBS)


async def act(request: Request) -> Reply:
    verb, rest = verb_of(request.arguments)
    if verb in ("next", "skip", "back", "end", "show", "recap"):
        return await _on_run(request, verb, rest)
    if reply := await SHELF.manage(request, verb, rest):
        return reply
    await require_moderator(request)
    if verb == "start" or (not verb and (request.upload or request.pasted.strip())):
        return await _start(request, rest)
    if verb == "save":
        return await _save(request, rest)
    if verb not in ("", "list"):
        raise Refusal(Code.UNKNOWN_WORD, verb, ("/help live",), likely=likely_word(verb, _VERBS))
    refuse_extra(rest, "/live list")
    run = await request.store.sql.runs.latest(request.caller.place)
    return await (
        cues.preview(request, run) if run and run.is_open and not verb else _menu(request)
    )


async def _on_run(request: Request, verb: str, rest: str) -> Reply:
    """A button names its run and the version that it showed; a typed line means this chat's."""
    runs = request.store.sql.runs
    run_id, version = first_word(rest)
    run = await (runs.get(run_id) if run_id else runs.latest(request.caller.place))
    await require_moderator(request, run.place.space if run else None)
    if not run and run_id:
        raise Refusal(Code.NO_RUN, run_id, detail="named")
    if not run or not (run.is_open or run_id or verb == "recap"):
        raise Refusal(Code.NO_RUN)
    if verb == "end":
        await runs.end(run)
    if verb == "end" or not run.is_open:
        return await recap(request, run)
    if verb in ("show", "recap"):
        return await cues.preview(request, run)
    return await step(request, run, verb, version)


async def _start(request: Request, rest: str) -> Reply:
    given = await _given_sheet(request, rest)
    if not given and rest:
        given = await sheet.check(request, sheet_text.sheet_lines(await SHELF.body(request, rest)))
    if given and given.errors:
        return sheet.errors_reply(given, request.preferences.for_caller)
    runs, place = request.store.sql.runs, request.caller.place
    chosen = tuple(given.cues) if given else sheet.BUILT_IN
    run = Run(new_id(), place, chosen, spell(request.preferences.typed), time.time())
    if not await runs.start(run):
        return await cues.preview(request, await runs.latest(place) or run, "live-already-running")
    title = given.title if given else ""
    remark = "live-started-titled" if title else "live-started"
    return _with_assumptions(
        await cues.preview(request, run, remark, title=phrases.quoted(title)), given
    )


def _with_assumptions(reply: Reply, given: sheet.Sheet | None) -> Reply:
    return assumptions.stated(reply, given.assumptions if given else (), with_buttons=False)


async def _save(request: Request, arguments: str) -> Reply:
    typed_name, rest = first_word(arguments)
    name = SHELF.new_name(typed_name)
    given = await _given_sheet(request, rest)
    if given and given.errors:
        return sheet.errors_reply(given, request.preferences.for_caller)
    if given:
        chosen = tuple(given.cues)
    else:
        refuse_extra(rest)
        run = await request.store.sql.runs.latest(request.caller.place)
        if not run:
            raise Refusal(Code.BAD_SHEET, detail="empty")
        chosen = run.cues
    text = sheet.as_text(chosen, words_for(request.preferences.for_room[0]))
    return _with_assumptions(await SHELF.save(request, name, text), given)


async def _given_sheet(request: Request, rest: str) -> sheet.Sheet | None:
    """The sheet that came attached, or pasted after the command."""
    if request.upload:
        refuse_extra(f"{rest} {request.pasted}".strip())
        sheet_text.refuse_if_too_big(request.upload.size)
        lines = sheet_text.sheet_lines(sheet_text.decode(await request.upload.read()))
    elif request.pasted.strip():
        text = f"{rest}\n{request.pasted}" if rest else request.pasted
        sheet_text.refuse_if_too_big(len(text.encode(errors="replace")))
        lines = sheet_text.sheet_lines(text, one_line_paste="\n" not in text.strip())
    else:
        return None
    return await sheet.check(request, lines)


async def _menu(request: Request) -> Reply:
    names = await SHELF.names(request)

    def buttons(words: Words) -> ButtonRows:
        start = Button("go", words.plain("button-live-start"), "/live start")
        return ((start, Button("own", words.plain("button-live-form"), "/live start", Mode.FORM)),)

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


async def _start_lines(request: Request) -> list[str]:
    if not await request.caller.moderates(request.caller.place.space):
        return []
    return [f"start {name}" for name in await SHELF.names(request)]


COMMAND = StatefulCommand(
    name="live",
    act=act,
    examples=("start", "next", "end", "save sunday", "start sunday"),
    keywords=_VERBS,
    takes_sheet=True,
    has_form=True,
    for_moderators=True,
    saved_names=_start_lines,
    linkable=("show ",),
)
