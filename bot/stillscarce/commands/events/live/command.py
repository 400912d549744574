"""/live: its subcommands, and who may run each."""

import secrets
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from stillscarce.caller import Effect
from stillscarce.commands.declaration import Argument, Request, Rights, StatefulCommand, Subcommand
from stillscarce.commands.events.live import catching_up, linking, rooms, starting, stepping
from stillscarce.commands.events.live.preview import outline, preview
from stillscarce.commands.events.live.recap import recap
from stillscarce.commands.events.live.starting import SHELF
from stillscarce.commands.outcome import Outcome, Posting
from stillscarce.commands.shared.requests import confide, first_word, refuse_extra, tell
from stillscarce.reply import Reply, Span, Style
from stillscarce.store.event_records import CardKind, Draft, Event, PostedCard, Room
from stillscarce.store.records import new_id
from stillscarce_core.reader.line import without_closing
from stillscarce_core.reader.text import fold
from stillscarce_core.reader.typos import likely_word
from stillscarce_core.refusal import Code, Refusal

# An action on a run. It gets the event, the caller's room, and what follows the verb and run id.
OnRun = Callable[[Request, Event, Room, str], Awaitable[Reply | Outcome]]

_VERBS = (
    *("start", "next", "skip", "back", "goto", "undo", "outline", "link", "join", "leave"),
    *("stage", "end", "recap", "export", "show", "save", "list", "delete"),
)
_SECRET_BYTES = 18


async def _status(request: Request) -> Reply | Outcome:
    """A moderator's bare /live: the open run's preview, or else the menu for starting one."""
    if without_closing(request.arguments):
        verb = fold(without_closing(first_word(request.arguments)[0]))
        raise Refusal(Code.UNKNOWN_WORD, verb, ("/help live",), likely=likely_word(verb, _VERBS))
    event = await rooms.event_meant(request)
    if not event or not event.run.is_open:
        return await starting.menu(request)
    await rooms.note_host(request, event)
    return preview(request, event)


async def _show(request: Request, event: Event, room: Room, rest: str) -> Outcome:
    return preview(request, event)


async def _outline(request: Request, event: Event, room: Room, rest: str) -> Reply:
    refuse_extra(rest)
    return outline(request, event)


async def _recap(request: Request, event: Event, room: Room, rest: str) -> Reply:
    refuse_extra(rest)
    return await recap(request, event)


async def _post_recap(request: Request, event: Event, room: Room, rest: str) -> Outcome:
    refuse_extra(rest)
    card = PostedCard(new_id(), CardKind.DIGEST, event.run.id, languages=request.preferences.typed)
    if not await request.store.sql.cards.post(Draft(card), room.place):
        raise Refusal(Code.NO_RUN)
    return Outcome(tell(request, "recap-posted"), Posting((card,), room.place))


async def _stage(request: Request, event: Event, room: Room, rest: str, *, is_new: bool) -> Reply:
    """Give the stage's link privately. `is_new` makes a new one, and the old one stops working."""
    refuse_extra(rest)
    run, secret = event.run, event.run.stage
    if run.has_left_the_stage:
        raise Refusal(Code.NO_STAGE, detail="over")
    if not (root := await request.stage_root()):
        raise Refusal(Code.NO_STAGE)
    if is_new or not secret:
        secret = await request.store.sql.runs.set_stage(run, secrets.token_urlsafe(_SECRET_BYTES))
    # The link is shown as code, so that no client opens it by itself to make a preview.
    link = Span(f"{root}/stage/{secret}/", Style.CODE)
    told = confide(request, f"/live stage {run.id}", "live-stage", link=link)
    return replace(told, result={"url": link.text})


async def _on_run(act: OnRun, may_have_ended: bool, request: Request) -> Reply | Outcome:
    """Find the run that is meant and act on it. A button from an ended run leads to its recap."""
    run_id, rest = rooms.named_run(request.arguments)
    event, room = await rooms.hosted(request, may_have_ended=may_have_ended or bool(run_id))
    if not (event.run.is_open or may_have_ended):
        return await recap(request, event)
    return await act(request, event, room, rest)


def _of_a_run(
    name: str, act: OnRun, effect: Effect, *aliases: str, may_have_ended: bool = False
) -> Subcommand:
    """Declare a subcommand that acts on a run, for the moderators of any of its rooms."""
    return Subcommand(
        name=name,
        aliases=aliases,
        act=partial(_on_run, act, may_have_ended),
        rights=Rights.MODERATOR,
        effect=effect,
        spaces=rooms.spaces_of_run,
        # Anyone can write a link and have a host tap it, so it may show things to that host only.
        is_linkable=effect is Effect.NONE,
    )


def _with_keywords(subcommand: Subcommand, *keywords: str) -> Subcommand:
    """The subcommand, with an optional argument that completes to these keywords."""
    return replace(subcommand, argument=Argument.OPTIONAL, keywords=keywords)


def _unlisted(subcommand: Subcommand) -> Subcommand:
    return replace(subcommand, is_listed=False)


# For subcommands that also work on a run that has ended.
_of_any_run = partial(_of_a_run, may_have_ended=True)

COMMAND = StatefulCommand(
    name="live",
    keywords=_VERBS,
    has_form=True,
    subcommands=(
        Subcommand(
            name="status",
            act=_status,
            rights=Rights.MODERATOR,
            effect=Effect.NONE,
            for_members=catching_up.here,
        ),
        Subcommand(
            name="start",
            aliases=("開始",),
            act=starting.start,
            rights=Rights.MODERATOR,
            effect=Effect.TIMELY,
            argument=Argument.OPTIONAL,
            saved_names=SHELF.names,
            takes_sheet=True,
        ),
        _of_a_run("next", stepping.post_next, Effect.TIMELY, "下一張", "下一张", "下一個", "post"),
        _of_a_run("skip", partial(stepping.step, 1), Effect.TIMELY, "略過", "跳過"),
        _of_a_run("back", partial(stepping.step, -1), Effect.TIMELY, "上一張", "上一张", "上一個"),
        replace(
            _of_a_run("goto", stepping.go_to, Effect.TIMELY, "go to", "跳到"),
            argument=Argument.REQUIRED,
        ),
        _of_a_run("undo", stepping.undo, Effect.TIMELY, "收回", "撤回"),
        _of_any_run("outline", _outline, Effect.NONE, "大綱", "大纲"),
        _of_a_run("link", linking.link, Effect.NONE, "連結", "关联"),
        Subcommand(
            name="join",
            aliases=("加入",),
            act=linking.join,
            rights=Rights.MODERATOR,
            effect=Effect.ONCE,
            argument=Argument.REQUIRED,
        ),
        _of_a_run("leave", linking.leave, Effect.ONCE, "離開", "离开", "退出"),
        _with_keywords(
            _of_any_run("stage", partial(_stage, is_new=False), Effect.NONE, "舞台"), "new"
        ),
        _unlisted(_of_any_run("stage new", partial(_stage, is_new=True), Effect.ONCE)),
        _of_a_run("end", stepping.end, Effect.TIMELY, "結束", "stop"),
        _with_keywords(_of_any_run("recap", _recap, Effect.NONE), "post"),
        _unlisted(_of_any_run("recap post", _post_recap, Effect.ONCE)),
        _of_any_run("export", starting.export, Effect.NONE, "匯出", "导出"),
        _unlisted(_of_a_run("resend", stepping.send_again, Effect.ONCE)),
        replace(_of_a_run("show", _show, Effect.NONE), is_listed=False, is_throttled=False),
        Subcommand(
            name="sofar",
            act=catching_up.by_link,
            rights=Rights.ANYONE,
            effect=Effect.NONE,
            is_listed=False,
            is_linkable=True,
        ),
        *SHELF.subcommands(starting.save, starting.menu, Rights.MODERATOR),
    ),
)
