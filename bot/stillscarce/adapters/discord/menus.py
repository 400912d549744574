"""The slash commands, made from the declarations.

Names stay in English, so that a posted line works for everyone.
"""

import discord

from stillscarce.adapters.discord.bodies import Json
from stillscarce.adapters.discord.options import MOST_CHOICES
from stillscarce.commands import COMMANDS
from stillscarce.commands.declaration import (
    Argument,
    Command,
    PureCommand,
    StatefulCommand,
    Subcommand,
)
from stillscarce.i18n import negotiation
from stillscarce.i18n.words import words_for
from stillscarce_core.workloads import WORKLOADS

_Kind = discord.AppCommandOptionType
_SERVER_INSTALL, _USER_INSTALL = 0, 1
_SERVERS, _OWN_DMS, _OTHER_DMS = 0, 1, 2


def slash_commands(*, allows_user_install: bool) -> list[Json]:
    """Every command, as the JSON that registers it with Discord.

    Discord refuses the whole list if it names a way of installing that the app has off.
    """
    return [
        {
            "type": discord.AppCommandType.chat_input.value,
            "name": command.name,
            **_localized("description", f"{command.name}-summary"),
            "options": _options(command),
            "integration_types": [_SERVER_INSTALL] + [_USER_INSTALL] * allows_user_install,
            "contexts": [_SERVERS, _OWN_DMS] + [_OTHER_DMS] * allows_user_install,
        }
        for command in COMMANDS
    ]


def _options(command: Command) -> list[Json]:
    if not isinstance(command, StatefulCommand):
        return _of_a_calculator(command)
    if len(command.listed) == 1:
        return _of_a_subcommand(command, command.listed[0])
    return [
        {
            "name": subcommand.name,
            "type": _Kind.subcommand.value,
            **_localized("description", f"{command.message_stem(subcommand)}-summary"),
            "options": _of_a_subcommand(command, subcommand),
        }
        for subcommand in command.listed
    ]


def _of_a_calculator(command: Command) -> list[Json]:
    workloads = [{**_localized("name", f"{name}-name"), "value": name} for name in WORKLOADS]
    workload = _option("workload", _Kind.string, "option-workload") | {"choices": workloads}
    return [
        _line(command.name),
        *[workload] * (isinstance(command, PureCommand) and command.takes_workload),
        _language(),
        _option("private", _Kind.boolean, "option-private"),
    ]


def _of_a_subcommand(command: StatefulCommand, subcommand: Subcommand) -> list[Json]:
    options = []
    if subcommand.argument is not Argument.NONE:
        options.append(_line(command.message_stem(subcommand)))
    if subcommand.takes_sheet:
        options.append(_option("sheet", _Kind.attachment, "option-sheet"))
    return [*options, _language()]


def _line(stem: str) -> Json:
    """The `line` option, which holds whatever is typed after the command.

    It is required, as Discord drops what is typed after a command whose options are all optional.
    Where nothing need be typed, the first choice offered is the bare command. It is a string,
    because a numeric option would reject 100k in the client.
    """
    return _option("line", _Kind.string, f"{stem}-option") | {
        "required": True,
        "autocomplete": True,
    }


def _language() -> Json:
    languages = [
        {"name": " + ".join(map(negotiation.name_of, choice.split("+"))), "value": choice}
        for choice in (*negotiation.languages(), *negotiation.pairs())[: MOST_CHOICES - 1]
    ]
    languages.append({**_localized("name", "language-both"), "value": negotiation.BOTH})
    return _option("language", _Kind.string, "option-language") | {"choices": languages}


def _option(name: str, kind: discord.AppCommandOptionType, message_id: str) -> Json:
    return {
        "name": name,
        "type": kind.value,
        "required": False,
        **_localized("description", message_id),
    }


def _localized(field: str, message_id: str) -> Json:
    languages = {locale.value: negotiation.from_locale(locale.value) for locale in discord.Locale}
    return {
        field: words_for(negotiation.ENGLISH).plain(message_id),
        f"{field}_localizations": {
            locale: words_for(language).plain(message_id)
            for locale, language in languages.items()
            if language and language != negotiation.ENGLISH
        },
    }
