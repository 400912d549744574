"""/example: a calculation posted with its working, from the field note or the chat's own."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from stillscarce.caller import Effect
from stillscarce.commands.declaration import (
    Argument,
    Command,
    PureCommand,
    Query,
    Request,
    Rights,
    StatefulCommand,
    Subcommand,
    answer_of,
    cards,
)
from stillscarce.commands.events.saved.shelf import Shelf, plain_name
from stillscarce.commands.outcome import Outcome, Posting
from stillscarce.commands.shared import assumptions, phrases
from stillscarce.commands.shared.requests import first_word, refuse_extra
from stillscarce.i18n.words import Words, words_for
from stillscarce.reply import (
    Audience,
    Button,
    Card,
    Mode,
    Reply,
    Span,
    Text,
    block,
    code,
    headed,
    in_rows,
)
from stillscarce.store.event_records import CardKind, Cue, CueKind, Draft, PostedCard
from stillscarce.store.records import SavedKind, StoreUnavailable, new_id
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.line import split_line, without_closing
from stillscarce_core.reader.outcomes import Assumption, Understood
from stillscarce_core.reader.questions.talk import NoCalculation
from stillscarce_core.reader.reading import ask, understand
from stillscarce_core.reader.text import fold
from stillscarce_core.refusal import Code, Refusal
from stillscarce_core.workloads import WORKLOADS

BUILT_IN = {
    **{name: f"/speed 1000000 {name}" for name in WORKLOADS},
    "check": "/check 60",
    "day": "/check 1d",
}
# An example needs no database, so it does not wait long for one.
_PATIENCE_SECONDS = 1.0
_VERBS = ("save", "list", "delete", "replace", "keep")
SHELF = Shelf(SavedKind.EXAMPLE, "/example", "/example", most=50, reserved=(*_VERBS, *BUILT_IN))


async def _save(request: Request) -> Reply:
    typed_name, line = first_word(request.arguments)
    name, understood = SHELF.new_name(typed_name), _calculation(line)
    saved = await SHELF.save(request, name, understood.line)
    return assumptions.stated(saved, understood.assumptions, with_buttons=False)


class Found(NamedTuple):
    """An example that was found, with its canonical line. One that was typed out has no name."""

    name: str
    line: str
    assumptions: tuple[Assumption, ...] = ()


async def _show(request: Request) -> Reply | Outcome:
    if not without_closing(request.arguments):
        return await _list(request)
    found = await find(request, request.arguments)
    cue = Cue(CueKind.EXAMPLE, found.line, found.name)
    reply = worked(request.commands, cue, request.preferences.for_room)
    # The reply already states the canonical line's assumptions, such as the size of a page.
    said = {one.code for one in reply.assumptions}
    reply = assumptions.stated(reply, [one for one in found.assumptions if one.code not in said])
    with suppress(StoreUnavailable, TimeoutError):
        return await _in_the_run(request, cue, reply) or reply
    return reply


async def _in_the_run(request: Request, cue: Cue, reply: Reply) -> Outcome | None:
    """Post a host's example as a card of the open run, though only this room gets it.

    None if there is no run here, or the caller is no moderator.
    """
    sql, caller = request.store.sql, request.caller
    async with asyncio.timeout(_PATIENCE_SECONDS):
        event = await sql.runs.open_at(caller.place)
    if not event or not await caller.moderates(caller.place.space):
        return None
    card = PostedCard(
        new_id(), CardKind.CUE, event.run.id, cue=cue, languages=request.preferences.typed
    )
    if not await sql.cards.post(Draft(card, is_local=True), caller.place):
        return None
    posting = Posting((card,), caller.place, is_the_reply=True, is_sole=True)
    return Outcome(replace(reply, audience=Audience.ROOM), posting)


async def find(request: Request, typed: str, *, by_name_only: bool = False) -> Found:
    """Find an example by its name, perhaps with a change to it; or read any calculation."""
    line = split_line(typed)
    if line.has_slash and not by_name_only:
        understood = _calculation(typed)
        return Found("", understood.line, understood.assumptions)
    first, change = first_word(typed)
    if not without_closing(change) or _workload(typed) or by_name_only:
        return Found(*await _look_up(request, typed))
    try:
        name, saved = await _look_up(request, first.rstrip(",，:："))
    except Refusal:
        with suppress(NoCalculation):
            is_command = isinstance(request.commands.get(line.command), PureCommand)
            understood = _calculation(typed) if is_command else ask(typed)
            return Found("", understood.line, understood.assumptions)
        raise
    try:
        changed = ask(change, understand(split_line(saved)).value, is_a_change=True)
    except NoCalculation:
        raise Refusal(Code.UNKNOWN_WORD, change) from None
    return Found(name, changed.line, changed.assumptions)


def _workload(typed: str) -> str:
    """The workload that the text is a word for, or ""."""
    return str(spellings("workload", "item", "items", "novel").get(fold(plain_name(typed)), ""))


async def _look_up(request: Request, typed: str) -> tuple[str, str]:
    """An example's name and line. The chat's own wins over another word for a workload."""
    name = plain_name(typed)
    if name in BUILT_IN:
        return name, BUILT_IN[name]
    try:
        return name, await SHELF.body(request, name, BUILT_IN)
    except (Refusal, StoreUnavailable):
        if workload := _workload(name):
            return workload, BUILT_IN[workload]
        raise


def worked(commands: Mapping[str, Command], cue: Cue, languages: tuple[str, ...]) -> Reply:
    """An example's answer with its working shown, under its name if it has one."""
    reply = answer_for_room(commands, cue.text, languages, shows_working=True)
    titled = tuple(
        replace(card, blocks=(block(_title(words_for(card.language), cue.name)), *card.blocks))
        for card in reply.cards
    )
    return replace(reply, cards=titled if cue.name else reply.cards, replayable=True)


def _title(words: Words, name: str) -> Text:
    return words.text("example-title", name=_label(words, name) if name in BUILT_IN else code(name))


def _label(words: Words, name: str) -> str:
    """What a built-in example is called in this language."""
    return words.plain(f"{name}-button" if name in WORKLOADS else f"example-name-{name}")


def answer_for_room(
    commands: Mapping[str, Command],
    line: str,
    languages: tuple[str, ...],
    *,
    shows_working: bool = False,
) -> Reply:
    """The answer to a pure command's line, for the room."""
    typed = split_line(line)
    command = commands.get(typed.command)
    if not isinstance(command, PureCommand):
        raise Refusal(Code.WRONG_COMMAND, f"/{typed.command}", detail="sheet")
    query = Query(typed.arguments, languages, shows_working)
    return replace(answer_of(command, query), audience=Audience.CHAT)


def _calculation(line: str) -> Understood[Any]:
    try:
        return understand(split_line(line))
    except Refusal as refusal:
        if refusal.code is not Code.UNKNOWN_COMMAND:
            raise
        raise Refusal(Code.WRONG_COMMAND, line, detail="example") from None


async def _list(request: Request) -> Reply:
    refuse_extra(request.arguments, "/example list")
    names: list[str] | None = None
    with suppress(StoreUnavailable):
        names = await SHELF.names(request)

    def compose(words: Words) -> Card:
        built_in = ((Span(f"{_label(words, n)} · "), code(f"/example {n}")) for n in BUILT_IN)
        own = words.text("refusal-database-unavailable")
        if names is not None:
            own = phrases.listed(names) or words.text("example-none-saved")
        blocks = (
            headed(words.text("example-built-in"), *built_in),
            block(words.text("example-own"), own),
        )
        buttons = [Button(n, _label(words, n), f"/example {n}", Mode.ACT) for n in BUILT_IN]
        return Card(words.language, blocks, in_rows(buttons, 3))

    listing = cards(request.preferences.for_caller, compose)
    return Reply(
        listing, "/example list", {"names": [*BUILT_IN, *(names or ())]}, audience=Audience.CALLER
    )


COMMAND = StatefulCommand(
    name="example",
    keywords=(*BUILT_IN, "list", "save", "delete"),
    subcommands=(
        Subcommand(
            name="show",
            act=_show,
            rights=Rights.ANYONE,
            effect=Effect.NONE,
            argument=Argument.REQUIRED,
            keywords=tuple(BUILT_IN),
            saved_names=SHELF.names,
        ),
        *SHELF.subcommands(_save, _list, Rights.ANYONE),
    ),
)
