"""/help, made from the other commands' declarations."""

from collections.abc import Sequence

from stillscarce.commands.declaration import Command, PureCommand, Query
from stillscarce.commands.shared import phrases
from stillscarce.i18n.words import Words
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
from stillscarce_core.reader.line import command_name
from stillscarce_core.refusal import Code, Refusal

# The most that Discord takes.
_IN_A_ROW = 5
_TAPPABLE = 4
_ALL = ("all", "全部")


def declare(others: Sequence[Command]) -> PureCommand:
    """Make the /help command, which describes `others` and itself."""

    def answer(query: Query) -> Reply:
        asked = command_name(query.arguments).lstrip("/")
        found = next((c for c in (*others, command) if asked in (c.name, *c.aliases)), None)
        if found:
            cards = query.cards(lambda words: _one(words, found))
            return Reply(cards, f"/help {found.name}", {}, audience=Audience.CALLER)
        if asked in _ALL:
            cards = query.cards(lambda words: _everything(words, others))
            return Reply(cards, "/help all", {}, audience=Audience.CALLER)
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
        aliases=("start", "说明", "帮助"),
        keywords=(*(other.name for other in others), "all"),
    )
    return command


def _example(command: Command, arguments: str) -> str:
    return f"/{command.name} {arguments}".strip()


def _overview(words: Words, everything: Sequence[Command]) -> Card:
    main = (c for c in everything if isinstance(c, PureCommand) and not c.presets)
    entries = (
        (code(_first_line(words, command)), Span(" · "), *words.text(f"help-{command.name}-brief"))
        for command in main
    )
    blocks = (
        headed(words.text("help-heading"), words.text("help-intro")),
        block(words.text("help-ask", question=code(phrases.things_to_try(words)[0][0]))),
        block(*entries),
        phrases.signed(words, "/help"),
    )
    more = Button("all", words.plain("button-all-commands"), "/help all")
    rows = (*phrases.things_to_press(words), (more,))
    return Card(words.language, blocks, rows, preview=words.plain("help-summary"))


def _first_line(words: Words, command: PureCommand) -> str:
    return _example(command, command.examples(words)[0] if command.needs_line else "")


def _entry(words: Words, command: Command) -> Text:
    summary = words.plain(f"{command.name}-summary")
    return words.text("help-entry", name=command.name, summary=summary)


def _everything(words: Words, everything: Sequence[Command]) -> Card:
    pure = [command for command in everything if isinstance(command, PureCommand)]
    others = (_entry(words, command) for command in everything if command not in pure)
    blocks = (
        headed(words.text("button-all-commands"), *(_entry(words, command) for command in pure)),
        block(words.text("help-events"), *others),
        phrases.footer(words.text("help-footer"), "/help all"),
    )
    buttons = tuple(
        Button(command.name, f"/{command.name}", _first_line(words, command), Mode.NEW)
        for command in pure
        if not command.presets
    )
    return Card(
        words.language, blocks, in_rows(buttons, _IN_A_ROW), preview=words.plain("help-summary")
    )


def _one(words: Words, command: Command) -> Card:
    """The help card for one command."""
    summary = words.plain(f"{command.name}-summary")
    lines = [_example(command, arguments) for arguments in command.examples(words)]
    blocks = (
        headed(_entry(words, command)),
        block(words.text(f"{command.name}-usage")),
        block(words.text("help-examples-heading"), *((code(line),) for line in lines)),
        phrases.signed(words, f"/help {command.name}"),
    )
    # A tap must not save, erase or start anything.
    tappable = lines[:_TAPPABLE] if isinstance(command, PureCommand) else []
    rows = tuple((Button(f"e{i}", line, line, Mode.NEW),) for i, line in enumerate(tappable))
    return Card(words.language, blocks, rows, preview=summary)
