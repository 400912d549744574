"""A message taken apart, once, into the command that it names and what follows."""

import re
from dataclasses import dataclass, replace

from stillscarce.commands import BY_NAME
from stillscarce.commands.declaration import Command, PureCommand, StatefulCommand, Subcommand
from stillscarce_core.limits import MAX_LINE_LENGTH
from stillscarce_core.reader.line import CommandLine, command_name, split_line, without_closing

_SHEET_START = re.compile(r"\r\n|[\r\n]|\s(?=[/#])")


@dataclass(frozen=True, slots=True)
class Typed:
    """A message taken apart, with the command that it names, if any.

    `text` is the command's own line, and `pasted` the run sheet after it, if it takes one.
    """

    text: str
    line: CommandLine
    command: Command | None
    pasted: str = ""

    @property
    def is_pure(self) -> bool:
        return isinstance(self.command, PureCommand)

    @property
    def subcommand(self) -> Subcommand | None:
        command = self.command
        return (
            command.find(self.line.arguments)[0] if isinstance(command, StatefulCommand) else None
        )

    @property
    def prose(self) -> str:
        """The text that shows the message's language. Not a flow, whose names may be in any."""
        if not self.line.has_slash and not (self.command and self.line.arguments.isascii()):
            return self.line.sentence
        is_prose = self.command and (
            self.command.name == "ask" or not self.line.arguments.isascii()
        )
        return (
            self.line.arguments if is_prose and self.is_pure and self.line.command != "flow" else ""
        )

    def with_options(self, workload: str = "", language: str = "") -> "Typed":
        """A copy with the workload and language that were chosen beside the line."""
        line = self.line
        if workload:
            line = replace(line, arguments=f"{without_closing(line.arguments)} workload:{workload}")
        if language:
            line = replace(line, languages=(*line.languages, language))
        return replace(self, line=line)


def take_apart(text: str) -> Typed:
    """Split a message into its command, arguments and any pasted sheet.

    The command is judged from the start of the text, however long it is.
    """
    text, pasted = text.strip(), ""
    start = _SHEET_START.search(text)
    if start and (command := BY_NAME.get(command_name(text).lstrip("/"))) and command.takes_sheet:
        text, pasted = text[: start.start()], text[start.end() :]
    line = split_line(text[:MAX_LINE_LENGTH])
    command = BY_NAME.get(line.command)
    keeping = command.keeping if isinstance(command, PureCommand) else None
    is_kept = keeping is not None and keeping.is_meant_by(line.arguments)
    return Typed(text, line, keeping if is_kept else command, pasted)
