"""/example: a calculation posted with its working, from the field note or the chat's own."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from stillscarce.caller import Effect
from stillscarce.commands import assumptions, phrases
from stillscarce.commands.declaration import (
    Argument,
    PureCommand,
    Query,
    Request,
    Rights,
    StatefulCommand,
    Subcommand,
    cards,
)
from stillscarce.commands.events.shelf import Shelf, plain_name
from stillscarce.commands.requests import first_word, refuse_extra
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
from stillscarce.store.records import Kind, StoreUnavailable
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.line import Line, split_line, without_closing
from stillscarce_core.reader.outcomes import Understood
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
_VERBS = ("save", "list", "delete", "replace", "keep")
SHELF = Shelf(Kind.EXAMPLE, "/example", "/example", most=50, reserved=(*_VERBS, *BUILT_IN))


async def _save(request: Request) -> Reply:
    typed_name, line = first_word(request.arguments)
    name, understood = SHELF.new_name(typed_name), _calculation(line)
    saved = await SHELF.save(request, name, understood.line)
    return assumptions.stated(saved, understood.assumptions, with_buttons=False)


async def _show(request: Request) -> Reply:
    if not without_closing(request.arguments):
        return await _list(request)
    languages = request.preferences.for_room
    first, change = first_word(request.arguments)
    if not without_closing(change) or _workload(request.arguments):
        name, line = await look_up(request, request.arguments)
        return worked(request, name, split_line(line), languages)
    name, line = await look_up(request, first.rstrip(",，:："))
    try:
        changed = ask(change, understand(split_line(line)).value, is_a_change=True)
    except NoCalculation:
        raise Refusal(Code.UNKNOWN_WORD, change) from None
    reply = worked(request, name, split_line(changed.line), languages)
    return assumptions.stated(reply, changed.assumptions)


def _workload(typed: str) -> str:
    return str(spellings("workload", "item", "items", "novel").get(fold(plain_name(typed)), ""))


async def look_up(request: Request, typed: str) -> tuple[str, str]:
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


def worked(request: Request, name: str, line: Line, languages: tuple[str, ...]) -> Reply:
    reply = calculate(request, line, languages, shows_working=True)
    titled = tuple(
        replace(
            card,
            blocks=(
                block(_title(words_for(card.language), name)),
                *card.blocks,
            ),
        )
        for card in reply.cards
    )
    return replace(reply, cards=titled, replayable=True)


def _title(words: Words, name: str) -> Text:
    return words.text("example-title", name=_label(words, name) if name in BUILT_IN else code(name))


def _label(words: Words, name: str) -> str:
    """What a built-in example is called in this language."""
    return words.plain(f"{name}-button" if name in WORKLOADS else f"example-name-{name}")


def calculate(
    request: Request, typed: Line, languages: tuple[str, ...], *, shows_working: bool = False
) -> Reply:
    """The answer to a pure command's line, for the room."""
    command = request.commands.get(typed.command)
    if not isinstance(command, PureCommand):
        raise Refusal(Code.WRONG_COMMAND, f"/{typed.command}", detail="sheet")
    return replace(
        command.answer(Query(typed.arguments, languages, shows_working)), audience=Audience.CHAT
    )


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
