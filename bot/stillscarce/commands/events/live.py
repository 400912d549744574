"""/live: start, step through, save and end a run sheet."""

import time
from dataclasses import replace
from functools import partial

from stillscarce.caller import Effect
from stillscarce.commands import assumptions, phrases
from stillscarce.commands.declaration import Argument, Request, Rights, StatefulCommand, Subcommand
from stillscarce.commands.events import cues, sheet, sheet_text
from stillscarce.commands.events.recap import recap
from stillscarce.commands.events.shelf import Shelf
from stillscarce.commands.events.stepping import step
from stillscarce.commands.outcome import Outcome
from stillscarce.commands.requests import first_word, notice, refuse_extra
from stillscarce.i18n.preferences import spell
from stillscarce.i18n.words import Words, words_for
from stillscarce.reply import Button, ButtonRows, Mode, Reply, Span
from stillscarce.store.records import Kind, Run, new_id
from stillscarce_core.reader.line import without_closing
from stillscarce_core.reader.text import fold
from stillscarce_core.reader.typos import likely_word
from stillscarce_core.refusal import Code, Refusal

_VERBS = ("start", "next", "skip", "back", "end", "show", "recap", "save", "list", "delete")
SHELF = Shelf(Kind.SHEET, "/live", "/live start", most=20, reserved=_VERBS)


async def _status(request: Request) -> Reply:
    if without_closing(request.arguments):
        verb = fold(without_closing(first_word(request.arguments)[0]))
        raise Refusal(Code.UNKNOWN_WORD, verb, ("/help live",), likely=likely_word(verb, _VERBS))
    run = await request.store.sql.runs.latest(request.caller.place)
    return await (cues.preview(request, run) if run and run.is_open else _menu(request))


async def _space_of_run(request: Request) -> str:
    """A preview may be pressed in a DM, far from the room that its run is in."""
    run_id, _ = first_word(request.arguments)
    run = await request.store.sql.runs.get(run_id) if run_id else None
    return (run or request.caller).place.space


async def _on_run(verb: str, request: Request) -> Reply | Outcome:
    """A button names its run and the version that it showed; a typed line means this chat's."""
    runs = request.store.sql.runs
    run_id, version = first_word(request.arguments)
    run = await (runs.get(run_id) if run_id else runs.latest(request.caller.place))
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


async def _start(request: Request) -> Reply:
    rest = request.arguments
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


async def _save(request: Request) -> Reply:
    typed_name, rest = first_word(request.arguments)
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
    refuse_extra(request.arguments, "/live list")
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


def _of_a_run(verb: str, effect: Effect, *aliases: str) -> Subcommand:
    return Subcommand(
        name=verb,
        aliases=aliases,
        act=partial(_on_run, verb),
        rights=Rights.MODERATOR,
        effect=effect,
        space=_space_of_run,
    )


COMMAND = StatefulCommand(
    name="live",
    keywords=_VERBS,
    has_form=True,
    subcommands=(
        Subcommand(name="status", act=_status, rights=Rights.MODERATOR, effect=Effect.NONE),
        Subcommand(
            name="start",
            aliases=("開始",),
            act=_start,
            rights=Rights.MODERATOR,
            effect=Effect.TIMELY,
            argument=Argument.OPTIONAL,
            saved_names=SHELF.names,
            takes_sheet=True,
        ),
        _of_a_run("next", Effect.TIMELY, "下一張", "下一张", "下一個", "post"),
        _of_a_run("skip", Effect.TIMELY, "略過", "跳過"),
        _of_a_run("back", Effect.TIMELY, "上一張", "上一张", "上一個"),
        _of_a_run("end", Effect.TIMELY, "結束", "stop"),
        _of_a_run("recap", Effect.NONE),
        replace(_of_a_run("show", Effect.NONE), is_listed=False, is_linkable=True),
        *SHELF.subcommands(_save, _menu, Rights.MODERATOR),
    ),
)
