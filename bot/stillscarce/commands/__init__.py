"""Every command, in the order in which help and the menus list them."""

from stillscarce.commands import check, explain, flow, forget, help, lang, speed, streams
from stillscarce.commands.declaration import Command
from stillscarce.commands.events import example, guess, live, reveal

_LISTED = (
    *(speed.COMMAND, check.COMMAND, flow.COMMAND, streams.COMMAND, explain.COMMAND),
    *(example.COMMAND, guess.COMMAND, reveal.COMMAND, live.COMMAND, lang.COMMAND, forget.COMMAND),
)
COMMANDS: tuple[Command, ...] = (*_LISTED, help.declare(_LISTED))

BY_NAME = {name: command for command in COMMANDS for name in (command.name, *command.aliases)}
