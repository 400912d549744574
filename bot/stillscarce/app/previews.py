"""Answers shown while a line is still being typed. Nothing here changes anything."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

from stillscarce.app.dispatch import App, admitted, answer_purely
from stillscarce.app.typed import Typed, take_apart
from stillscarce.caller import Caller
from stillscarce.commands import BY_NAME, COMMANDS
from stillscarce.commands.declaration import (
    Argument,
    Choice,
    Command,
    PureCommand,
    Query,
    Request,
    StatefulCommand,
)
from stillscarce.commands.shared.refusals import refuse
from stillscarce.i18n.preferences import Preferences
from stillscarce.i18n.words import words_for
from stillscarce.reply import Reply
from stillscarce.store.records import StoreUnavailable
from stillscarce_core.reader.line import refuse_if_too_long
from stillscarce_core.refusal import Code, Refusal

_SAVED_NAMES_SECONDS = 1.0


def preview(text: str, preferences: Preferences) -> Reply:
    """The answer to a text, or its refusal. A stateful command is refused, and never run."""
    return _preview(take_apart(text), preferences)


def _preview(typed: Typed, preferences: Preferences) -> Reply:
    line, command = typed.line, typed.command
    try:
        preferences = preferences.with_written(typed.prose).with_typed(line.languages)
        refuse_if_too_long(typed.text)
        if command and not isinstance(command, PureCommand):
            raise Refusal(Code.UNKNOWN_COMMAND, detail="text")
        return answer_purely(typed, Query(line.arguments, preferences.for_caller))
    except Refusal as refusal:
        return refuse(refusal, preferences.for_caller)


def anywhere(text: str, preferences: Preferences) -> tuple[list[Reply], Reply | None]:
    """The answers to offer for free text, and its refusal if it has a fault."""
    typed = take_apart(text)
    line, command = typed.line, typed.command
    if not command and not line.arguments:
        pure = (
            c for c in COMMANDS if isinstance(c, PureCommand) and c.name.startswith(line.command)
        )
        words = words_for(preferences.single)
        presets = [
            f"/{c.name} {e}" for c in pure if c.name != "help" for e in c.examples(words)[:2]
        ]
        if presets:
            return [preview(preset, preferences) for preset in presets], None
    reply = _preview(typed, preferences)
    if reply.error == Code.UNKNOWN_COMMAND and not command and any(map(str.isdigit, text)):
        reply = preview(f"/speed {text}", preferences)
    return (_offered(reply, preferences), reply) if reply.error else ([reply], None)


def _offered(refused: Reply, preferences: Preferences) -> list[Reply]:
    """The answers to the lines that a refusal suggests."""
    return [preview(line, preferences) for line in refused.suggestions]


async def choices(
    app: App, command: Command, verb: str, typed: str, options: Mapping[str, str], caller: Caller
) -> list[Choice]:
    """What to offer under the first option of a command, or of its subcommand `verb`.

    For a line with a fault, the first choice is the line as typed, so that pressing Enter gets the
    refusal and never a silent guess.
    """
    preferences = await app.preferences(caller)
    if isinstance(command, StatefulCommand):
        request = Request(typed, caller, preferences, app.store, BY_NAME)
        return await _keywords(command, verb, request)
    if not isinstance(command, PureCommand):
        return []
    words = words_for(preferences.single)
    is_bare = not (typed.strip() or command.needs_line)
    bare = [Choice(words.plain(f"{command.name}-summary"), f"/{command.name}")] * is_bare
    if command.complete:
        return [*bare, *command.complete(typed, words)]

    def whole(arguments: str) -> Typed:
        return take_apart(f"/{command.name} {arguments}").with_options(**options)

    if not typed.strip() and command.presets:
        return list(command.presets(words))
    if not typed.strip():
        presets = ((_preview(whole(line), preferences), line) for line in command.examples(words))
        return [*bare, *(Choice(r.cards[0].preview, line) for r, line in presets if not r.error)]
    asked = whole(typed)
    reply = _preview(asked, preferences)
    if not reply.error:
        return [Choice(reply.cards[0].preview, typed)]
    language = "".join(f" lang:{name}" for name in asked.line.languages[:1])
    start = f"/{command.name} "
    mended = (
        Choice(answer.cards[0].preview, answer.line.removeprefix(start) + language)
        for answer in _offered(reply, preferences)
        if answer.line.startswith(start)
    )
    return [Choice(f"⚠ {reply.cards[0].preview}", typed), *mended]


async def _keywords(command: StatefulCommand, verb: str, request: Request) -> list[Choice]:
    """A stateful command's completions: its keywords, and saved names the caller may see."""
    subcommand = next((one for one in command.listed if one.name == verb), None)
    # A client that has not heard of the subcommands completes the whole line.
    known = list(subcommand.keywords if subcommand else command.keywords)
    naming = subcommand or next((one for one in command.listed if one.saved_names), None)
    if naming and naming.saved_names:
        lead = "" if subcommand or naming is command.subcommands[0] else f"{naming.name} "
        with suppress(StoreUnavailable, TimeoutError):
            async with asyncio.timeout(_SAVED_NAMES_SECONDS):
                if await admitted(naming, request):
                    known += [lead + name for name in await naming.saved_names(request)]
    start = request.arguments.strip().lower()
    # A line that is whole as typed comes first, so that Enter does not pick a longer one.
    fitting = sorted(
        (word for word in known if word.lower().startswith(start)), key=lambda word: word != start
    )
    found = [Choice(word, word) for word in fitting]
    if subcommand and subcommand.argument is Argument.OPTIONAL and not start:
        summary = f"{command.message_stem(subcommand)}-summary"
        label = words_for(request.preferences.single).plain(summary)
        found.insert(0, Choice(label, f"/{command.name} {verb}"))
    return found
