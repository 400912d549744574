"""/help, made from the other commands' declarations."""

from collections.abc import Sequence

from stillscarce.commands import phrases
from stillscarce.commands.declaration import Command, PureCommand, Query
from stillscarce.i18n.words import Words
from stillscarce.reply import Audience, Button, Card, Mode, Reply, block, code, headed
from stillscarce_core.reader.line import command_name
from stillscarce_core.refusal import Code, Refusal

_TAPPABLE = 4


def declare(others: Sequence[Command]) -> PureCommand:
    def answer(query: Query) -> Reply:
        asked = command_name(query.arguments).lstrip("/")
        found = next((c for c in (*others, command) if asked in (c.name, *c.aliases)), None)
        if found:
            cards = query.cards(lambda words: _one(words, found))
            return Reply(cards, f"/help {found.name}", {}, audience=Audience.CALLER)
        if query.is_strict and query.arguments:
            raise Refusal(Code.UNKNOWN_WORD, query.arguments)  # "Help me work out…"
        return Reply(
            query.cards(lambda words: _overview(words, others)),
            "/help",
            {},
            audience=Audience.CALLER,
        )

    command = PureCommand(
        name="help",
        answer=answer,
        examples=("speed", "flow"),
        aliases=("start", "说明", "帮助"),
        keywords=tuple(other.name for other in others),
    )
    return command


def _example(command: Command, arguments: str) -> str:
    return f"/{command.name} {arguments}".strip()


def _overview(words: Words, everything: Sequence[Command]) -> Card:
    commands = [
        command
        for command in everything
        if isinstance(command, PureCommand) and not command.presets
    ]
    others = (
        words.text("help-entry", name=command.name, summary=words.plain(f"{command.name}-summary"))
        for command in everything
        if not isinstance(command, PureCommand)
    )
    entries = (
        block(
            words.text(
                "help-entry", name=command.name, summary=words.plain(f"{command.name}-summary")
            ),
            (code(_example(command, command.examples[0])),),
        )
        for command in commands
    )
    blocks = (
        headed(
            words.text("help-heading"),
            words.text("help-intro", link=phrases.field_note_link(words)),
        ),
        phrases.things_to_ask(words),
        *entries,
        block(words.text("help-events"), *others),
        phrases.footer(words.text("help-footer"), "/help"),
    )
    lines = [
        _example(command, command.examples[0] if command.needs_line else "") for command in commands
    ]
    buttons = [Button(line.split()[0][1:], line, line, Mode.NEW) for line in lines]
    rows = (*phrases.things_to_press(words), tuple(buttons))
    return Card(words.language, blocks, rows, preview=words.plain("help-summary"))


def _one(words: Words, command: Command) -> Card:
    summary = words.plain(f"{command.name}-summary")
    lines = [_example(command, arguments) for arguments in command.examples]
    blocks = (
        headed(words.text("help-entry", name=command.name, summary=summary)),
        block(words.text(f"{command.name}-usage")),
        block(words.text("help-examples"), *((code(line),) for line in lines)),
        phrases.footer(words.text("help-footer"), f"/help {command.name}"),
    )
    # A tap must not save, erase or start anything.
    tappable = lines[:_TAPPABLE] if isinstance(command, PureCommand) else []
    rows = tuple((Button(f"e{i}", line, line, Mode.NEW),) for i, line in enumerate(tappable))
    return Card(words.language, blocks, rows, preview=summary)
