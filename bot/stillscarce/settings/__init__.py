"""Settings, from the environment or a .env file. docs/settings.md describes each.

`model` has them all. It is slow to import, so a command that needs only the database uses
`database` instead.
"""

from pathlib import Path

import platformdirs

Address = tuple[str, int]

TOKEN_SOURCES = {
    "DISCORD_TOKEN": "Set DISCORD_TOKEN to the token from Bot > Reset Token at "
    "https://discord.com/developers/applications (see docs/discord.md).",
    "TELEGRAM_TOKEN": "Set TELEGRAM_TOKEN to the token that /newbot or /token gives you at "
    "https://t.me/BotFather (see docs/telegram.md).",
}
NO_TOKEN = "\n".join(
    ["No token is set. Put at least one in the environment, or in .env.", *TOKEN_SOURCES.values()]
)


class SettingsError(ValueError):
    """A setting is wrong. The message names it and says how to mend it, and holds no secret."""


def data_folder() -> Path:
    """The user's folder for the default database and the terminal's history."""
    return platformdirs.user_data_path("stillscarce", appauthor=False)


def local_url(address: Address) -> str:
    """The URL at which a server that listens at `address` is reached from its own machine."""
    host, port = address
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
