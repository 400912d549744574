"""The slash commands, made from the declarations.

Names stay in English, so that a posted line works for everyone.
"""

from typing import Any

import discord

from stillscarce.commands import COMMANDS
from stillscarce.commands.declaration import Command, PureCommand
from stillscarce.i18n import negotiation
from stillscarce.i18n.words import words_for
from stillscarce_core.workloads import WORKLOADS

Json = dict[str, Any]

_Kind = discord.AppCommandOptionType
_SERVER_AND_USER_INSTALLS = [0, 1]
_SERVERS_AND_ALL_DMS = [0, 1, 2]


def slash_commands() -> list[Json]:
    return [
        {
            "type": discord.AppCommandType.chat_input.value,
            "name": command.name,
            **_localized("description", f"{command.name}-summary"),
            "options": _options(command),
            "integration_types": _SERVER_AND_USER_INSTALLS,
            "contexts": _SERVERS_AND_ALL_DMS,
        }
        for command in COMMANDS
    ]


def _options(command: Command) -> list[Json]:
    options = []
    if command.takes_line:
        # A string, because a numeric option would reject 100k in the client.
        line = _option("line", _Kind.string, f"{command.name}-option")
        options.append(line | {"required": command.needs_line, "autocomplete": True})
    if command.takes_workload:
        workloads = [{**_localized("name", f"{name}-name"), "value": name} for name in WORKLOADS]
        options.append(
            _option("workload", _Kind.string, "option-workload") | {"choices": workloads}
        )
    if command.takes_sheet:
        options.append(_option("sheet", _Kind.attachment, "option-sheet"))
    languages = [
        {"name": words_for(tag).plain("language-name"), "value": tag}
        for tag in negotiation.languages()
    ]
    languages.append({**_localized("name", "language-both"), "value": negotiation.BOTH})
    options.append(_option("language", _Kind.string, "option-language") | {"choices": languages})
    if isinstance(command, PureCommand):
        options.append(_option("private", _Kind.boolean, "option-private"))
    return options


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
