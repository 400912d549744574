"""Every command, in the order in which help and the menus list them."""

from stillscarce.commands import ask, check, explain, forget, help, lang, speed, streams
from stillscarce.commands.declaration import Command
from stillscarce.commands.events.live import command as live
from stillscarce.commands.events.saved import example
from stillscarce.commands.events.votes import reveal, voting
from stillscarce.commands.flow import command as flow

_LISTED = (
    *(ask.COMMAND, speed.COMMAND, check.COMMAND, flow.COMMAND, streams.COMMAND, explain.COMMAND),
    *(example.COMMAND, voting.GUESS, voting.POLL, reveal.COMMAND, live.COMMAND),
    *(lang.COMMAND, forget.COMMAND),
)
COMMANDS: tuple[Command, ...] = (*_LISTED, help.declare(_LISTED))

BY_NAME = {name: command for command in COMMANDS for name in (command.name, *command.aliases)}
