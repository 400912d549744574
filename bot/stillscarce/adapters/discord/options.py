"""A slash command's options as the line that they stand for, and choices that read back."""

from typing import NamedTuple

from stillscarce.adapters.discord.bodies import Json
from stillscarce.commands.declaration import Choice
from stillscarce.reply import clipped
from stillscarce_core.reader.line import command_name

MOST_CHOICES = 25
CHOICE_LENGTH = 100
_SUBCOMMAND = 1
_LABEL_MARK = " ⇢"


class Options(NamedTuple):
    """What was filled in for a slash command.

    `verb` is the subcommand. Clients cache commands, so some still send it inside `line`.
    """

    command: str
    verb: str
    values: Json

    @classmethod
    def of(cls, data: Json) -> "Options":
        """Read them from an interaction's data."""
        listed, verb = data.get("options", []), ""
        if listed and listed[0].get("type") == _SUBCOMMAND:
            listed, verb = listed[0].get("options", []), listed[0]["name"]
        return cls(
            data["name"], verb, {option["name"]: option.get("value", "") for option in listed}
        )

    @property
    def line(self) -> str:
        return str(self.values.get("line", ""))

    @property
    def chosen(self) -> dict[str, str]:
        """The workload and the language that were picked, each "" if it was not."""
        return {name: self.values.get(name, "") for name in ("workload", "language")}

    def whole(self, line: str) -> str:
        """The full line: the command, its subcommand and then `line`.

        People paste a whole line, command and all, into the option, and that is kept as it is.
        """
        if command_name(line) == f"/{self.command}":
            return line
        return " ".join(filter(None, (f"/{self.command}", self.verb, line)))


def label_of(choice: Choice) -> str:
    """The text that autocomplete shows for a choice.

    It starts with its value, because a client may send the label in the value's place.
    """
    label = f"{choice.arguments}{_LABEL_MARK} {choice.label}"
    has_room = len(choice.arguments) + len(_LABEL_MARK) + 2 < CHOICE_LENGTH
    is_telling = choice.label != choice.arguments and has_room
    return clipped(label, CHOICE_LENGTH) if is_telling else choice.arguments


def value_in(text: str) -> str | None:
    """The value at the start of a choice's label, or None if the text is not a label."""
    value, mark, _ = text.partition(_LABEL_MARK)
    return value if mark else None
