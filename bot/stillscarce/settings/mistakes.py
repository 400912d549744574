"""Settings that are allowed, but are unlikely to be what was meant."""

import os
import re
from collections.abc import Iterator
from difflib import get_close_matches

from stillscarce.settings import database
from stillscarce.settings.files import EnvFile, variables_with
from stillscarce.settings.model import NAMES, PLATFORMS

_PREFIX = "STILLSCARCE_"
_SHORT_NAMES = {name.removeprefix(_PREFIX): name for name in NAMES}
_TOKENS = {name.upper(): f"{name.upper()}_TOKEN" for name in PLATFORMS} | {"TG": "TELEGRAM_TOKEN"}
_MISPLACED = (
    (
        "TELEGRAM_TOKEN",
        r"bot\d+:.+",
        "starts with bot, which belongs to the API's address. Drop it",
    ),
    ("TELEGRAM_TOKEN", r"[\w-]+\.[\w-]+\.[\w-]+", "looks like a Discord token"),
    ("DISCORD_TOKEN", r"\d+:[\w-]+", "looks like a Telegram token"),
)


def warnings_about(file: EnvFile) -> Iterator[str]:
    """A warning for each likely mistake in the file or the environment, such as a misspelt name."""
    variables = variables_with(file)
    yield from file.warnings
    for name in sorted(variables.keys() - NAMES):
        is_ours = name.upper().startswith(_PREFIX)
        # The environment is shared with other programs, so it gets the benefit of the doubt.
        meant = _token_meant(name) or ((is_ours or name not in os.environ) and _closest(name))
        if meant and (is_ours or not {meant, f"{meant}_FILE"} & variables.keys()):
            yield f"{name} is not a setting, and is ignored. Did you mean {meant}?"
        elif is_ours:
            yield f"{name} is not a setting, and is ignored. docs/settings.md lists them."
    for name, shape, advice in _MISPLACED:
        if re.fullmatch(shape, variables.get(name, "").strip()):
            yield f"{name} {advice}."
    if (fault := database.odd_path(variables)) and database.has_a_file(variables):
        yield f"{fault} A database is there already, so it is used: move it when you do."


def _token_meant(name: str) -> str:
    """The token's setting that this name was probably meant to be, or ""."""
    words = name.upper().replace("-", "_").split("_")
    token = next((_TOKENS[word] for word in words if word in _TOKENS), "")
    if words in (["BOT", "TOKEN"], ["TOKEN"]):
        return " or ".join(dict.fromkeys(_TOKENS.values())) * (name not in os.environ)
    return token + "_FILE" * ("FILE" in words) if token and {"TOKEN", "KEY"} & {*words} else ""


def _closest(name: str) -> str:
    """The setting whose name is spelt most like this one, or "" if none is close."""
    first, _, rest = name.upper().partition("_")
    short = rest if get_close_matches(f"{first}_", [_PREFIX], 1, 0.75) else name.upper()
    close = get_close_matches(short, _SHORT_NAMES, 1, 0.8)
    return _SHORT_NAMES[close[0]] if close else ""
