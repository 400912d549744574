"""Settings, from the environment or a .env file. docs/settings.md describes each."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

import platformdirs

Address = tuple[str, int]

TOKEN_SOURCES = {
    "DISCORD_TOKEN": "Set DISCORD_TOKEN to the token from Bot > Reset Token at "
    "https://discord.com/developers/applications (see docs/discord.md).",
    "TELEGRAM_TOKEN": "Set TELEGRAM_TOKEN to the token that /newbot or /token gives you at "
    "https://t.me/BotFather (see docs/telegram.md).",
}
NO_TOKEN = "\n".join(
    ["No token is set. Put one or both in the environment, or in .env.", *TOKEN_SOURCES.values()]
)

_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
_WEBHOOK_SECRET = re.compile(r"[A-Za-z0-9_-]{16,256}")


class SettingsError(ValueError):
    """The message names the setting and says how to mend it. It never holds a secret."""


def data_folder() -> Path:
    return platformdirs.user_data_path("stillscarce", appauthor=False)


@dataclass(frozen=True, kw_only=True)
class Settings:
    database_url: str = field(repr=False)
    discord_token: str = field(default="", repr=False)
    discord_api_url: str = "https://discord.com/api/v10"
    discord_gateway_url: str = "wss://gateway.discord.gg/"
    discord_moderator_roles: tuple[int, ...] = ()
    discord_shard_count: int = 0
    discord_shard_ids: tuple[int, ...] = ()
    telegram_token: str = field(default="", repr=False)
    telegram_api_url: str = "https://api.telegram.org"
    telegram_webhook_url: str = ""
    telegram_webhook_secret: str = field(default="", repr=False)
    telegram_webhook_address: Address = ("127.0.0.1", 8687)
    health_address: Address | None = ("127.0.0.1", 8686)
    rate_limit: int = 60
    failure_pause: int = 0
    log_level: str = "INFO"

    @property
    def secrets(self) -> tuple[str, ...]:
        database = urlsplit(self.database_url)
        passwords = [database.password or "", *parse_qs(database.query).get("password", [])]
        tokens = [self.discord_token, self.telegram_token, self.telegram_webhook_secret]
        forms = [
            *tokens,
            self.telegram_token.partition(":")[2],
            *passwords,
            *map(unquote, passwords),
        ]
        return tuple(filter(None, forms))


def environment() -> dict[str, str]:
    """The process's variables, over those in ./.env."""
    if not Path(".env").is_file():
        return dict(os.environ)
    from dotenv import dotenv_values

    try:
        stored = dotenv_values(".env", encoding="utf-8-sig", interpolate=False)
    except (OSError, UnicodeDecodeError):
        raise SettingsError(
            ".env cannot be read. Save it as UTF-8, readable by this user."
        ) from None
    merged = {name: value for name, value in stored.items() if value}
    return merged | {name: value for name, value in os.environ.items() if value}


def load(variables: Mapping[str, str]) -> Settings:
    read = _Reader(variables)
    health = read.text("STILLSCARCE_HEALTH_ADDRESS").lower() != "off"
    settings = Settings(
        database_url=database_url(variables),
        discord_token=read.token("DISCORD_TOKEN").removeprefix("Bot "),
        discord_api_url=read.url("STILLSCARCE_DISCORD_API_URL", Settings.discord_api_url),
        discord_gateway_url=read.url(
            "STILLSCARCE_DISCORD_GATEWAY_URL", Settings.discord_gateway_url, "ws"
        ),
        discord_moderator_roles=read.numbers("STILLSCARCE_DISCORD_MODERATOR_ROLES"),
        discord_shard_count=read.number("STILLSCARCE_DISCORD_SHARD_COUNT", 0),
        discord_shard_ids=read.numbers("STILLSCARCE_DISCORD_SHARD_IDS"),
        telegram_token=read.token("TELEGRAM_TOKEN"),
        telegram_api_url=read.url("STILLSCARCE_TELEGRAM_API_URL", Settings.telegram_api_url),
        telegram_webhook_url=read.url("STILLSCARCE_TELEGRAM_WEBHOOK_URL", ""),
        telegram_webhook_secret=read.secret("STILLSCARCE_TELEGRAM_WEBHOOK_SECRET"),
        telegram_webhook_address=read.address("STILLSCARCE_TELEGRAM_WEBHOOK_ADDRESS")
        or Settings.telegram_webhook_address,
        health_address=(read.address("STILLSCARCE_HEALTH_ADDRESS") or Settings.health_address)
        if health
        else None,
        rate_limit=read.number("STILLSCARCE_RATE_LIMIT", Settings.rate_limit),
        failure_pause=read.number("STILLSCARCE_FAILURE_PAUSE", Settings.failure_pause),
        log_level=read.text("STILLSCARCE_LOG_LEVEL").upper() or Settings.log_level,
    )
    if settings.log_level not in _LOG_LEVELS:
        raise SettingsError(f"STILLSCARCE_LOG_LEVEL must be one of {', '.join(_LOG_LEVELS)}.")
    if any(shard >= settings.discord_shard_count for shard in settings.discord_shard_ids):
        raise SettingsError(
            "Each of STILLSCARCE_DISCORD_SHARD_IDS must be below STILLSCARCE_DISCORD_SHARD_COUNT."
        )
    if settings.telegram_webhook_url and not _WEBHOOK_SECRET.fullmatch(
        settings.telegram_webhook_secret
    ):
        raise SettingsError(
            "A webhook needs STILLSCARCE_TELEGRAM_WEBHOOK_SECRET: 16 to 256 of A-Z a-z 0-9 _ -"
        )
    return settings


def database_url(variables: Mapping[str, str]) -> str:
    url = _Reader(variables).secret("STILLSCARCE_DATABASE_URL")
    if not url:
        return f"sqlite:///{data_folder() / 'stillscarce.sqlite3'}"
    url = re.sub(
        r"\A(sqlite|postgres)(ql)?(\+\w+)?:",
        lambda m: "sqlite:" if m[1] == "sqlite" else "postgresql:",
        url,
    )
    try:
        if re.match(r"sqlite:///(?!:memory:).|postgresql://", url) and urlsplit(url).port != 0:
            return url
    except ValueError:
        pass
    raise SettingsError(
        "STILLSCARCE_DATABASE_URL must be sqlite:///path/to/file or "
        "postgresql://user:password@host/name, with special characters %-encoded."
    )


class _Reader:
    def __init__(self, variables: Mapping[str, str]) -> None:
        self._variables = variables

    def text(self, name: str) -> str:
        return self._variables.get(name, "").strip()

    def secret(self, name: str) -> str:
        """The variable itself, or the contents of the file that NAME_FILE points to."""
        path = self.text(f"{name}_FILE")
        if not path:
            return self.text(name)
        if self.text(name):
            raise SettingsError(f"Set {name} or {name}_FILE, not both.")
        try:
            return Path(path).read_text("utf-8-sig").strip()
        except (OSError, UnicodeDecodeError):
            raise SettingsError(f"{name}_FILE does not point to a readable text file.") from None

    def token(self, name: str) -> str:
        token = self.secret(name)
        if not re.fullmatch(r"(Bot )?[\w.:-]*", token, re.ASCII):
            raise SettingsError(
                f"{name} holds a space, a quote or another character that no token has."
            )
        return token

    def url(self, name: str, default: str, scheme: str = "http") -> str:
        url = self.text(name)
        if url and not re.match(rf"{scheme}s?://\w|{scheme}s?://\[", url):
            raise SettingsError(f"{name} must start with {scheme}s:// or {scheme}://.")
        return url.rstrip("/") or default

    def numbers(self, name: str) -> tuple[int, ...]:
        items = self.text(name).replace(",", " ").split()
        if not all(item.isdecimal() for item in items):
            raise SettingsError(f"{name} must be whole numbers, separated by commas.")
        return tuple(map(int, items))

    def number(self, name: str, default: int) -> int:
        if self.text(name) and not self.text(name).isdecimal():
            raise SettingsError(f"{name} must be a whole number.")
        return int(self.text(name) or default)

    def address(self, name: str) -> Address | None:
        if not self.text(name):
            return None
        host, _, port = self.text(name).rpartition(":")
        if not (host and port.isdecimal() and int(port) < 2**16):
            raise SettingsError(f"{name} must be host:port, such as 127.0.0.1:8686.")
        return host.strip("[]"), int(port)
