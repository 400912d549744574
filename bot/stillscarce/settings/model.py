"""Every setting, with its default and what it may be."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any, Self
from urllib.parse import parse_qs, unquote, urlsplit

from pydantic import BeforeValidator, Field, ValidationError, model_validator
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

from stillscarce.settings import Address, SettingsError, database
from stillscarce.settings.files import secret

_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")


def _token(text: str) -> str:
    if not re.fullmatch(r"(Bot )?[\w.:-]*", text, re.ASCII):
        raise ValueError("holds a space, a quote or another character that no token has")
    return text.removeprefix("Bot ")


def _url(scheme: str, text: str) -> str:
    if not re.match(rf"{scheme}s?://[\w\[]", text):
        raise ValueError(f"must start with {scheme}s:// or {scheme}://")
    return text.rstrip("/")


def _number(text: str) -> int:
    if not text.isdecimal():
        raise ValueError("must be a whole number")
    return int(text)


def _numbers(text: str) -> tuple[int, ...]:
    items = text.replace(",", " ").split()
    if not all(item.isdecimal() for item in items):
        raise ValueError("must be whole numbers, separated by commas")
    return tuple(map(int, items))


def _address(text: str) -> Address:
    host, _, port = text.rpartition(":")
    if not (host and port.isdecimal() and int(port) < 2**16):
        raise ValueError("must be host:port, with a host such as 127.0.0.1")
    return host.strip("[]"), int(port)


def _address_or_off(text: str) -> Address | None:
    return None if text.lower() == "off" else _address(text)


def _log_level(text: str) -> str:
    if text.upper() not in _LOG_LEVELS:
        raise ValueError(f"must be one of {', '.join(_LOG_LEVELS)}")
    return text.upper()


def _variable(field: str) -> str:
    """The name of the environment variable for a field."""
    return (
        field.upper()
        if field.endswith(("_token", "_token_file"))
        else f"STILLSCARCE_{field.upper()}"
    )


Token = Annotated[str, BeforeValidator(_token), Field(repr=False)]
Hidden = Annotated[str, Field(repr=False)]
HttpUrl = Annotated[str, BeforeValidator(partial(_url, "http"))]
Number = Annotated[int, BeforeValidator(_number)]
Numbers = Annotated[tuple[int, ...], BeforeValidator(_numbers)]
Listener = Annotated[Address | None, BeforeValidator(_address_or_off)]


class Settings(BaseSettings):
    """Every setting, checked. Make one with `load`."""

    model_config = SettingsConfigDict(
        alias_generator=_variable,
        case_sensitive=True,
        enable_decoding=False,
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        hide_input_in_errors=True,
        validate_default=False,
    )

    database_url: Hidden
    database_url_file: str = ""
    discord_token: Token = ""
    discord_token_file: str = ""
    discord_api_url: HttpUrl = "https://discord.com/api/v10"
    discord_gateway_url: Annotated[str, BeforeValidator(partial(_url, "ws"))] = (
        "wss://gateway.discord.gg/"
    )
    discord_moderator_roles: Numbers = ()
    discord_shard_count: Number = 0
    discord_shard_ids: Numbers = ()
    telegram_token: Token = ""
    telegram_token_file: str = ""
    telegram_api_url: HttpUrl = "https://api.telegram.org"
    telegram_webhook_url: HttpUrl = ""
    telegram_webhook_secret: Hidden = ""
    telegram_webhook_secret_file: str = ""
    telegram_webhook_address: Annotated[Address, BeforeValidator(_address)] = ("127.0.0.1", 8687)
    health_address: Listener = ("127.0.0.1", 8686)
    stage_address: Listener = ("127.0.0.1", 8688)
    stage_url: HttpUrl = ""
    rate_limit: Number = 60
    failure_pause: Number = 0
    log_level: Annotated[str, BeforeValidator(_log_level)] = "INFO"

    @property
    def tokens(self) -> dict[str, str]:
        """The token of each platform that has one, by the platform's name."""
        return {name: token for name in PLATFORMS if (token := getattr(self, f"{name}_token"))}

    @property
    def secrets(self) -> tuple[str, ...]:
        """Each token and password, in every form that must be kept out of logs."""
        url = urlsplit(self.database_url)
        options = parse_qs(url.query)
        passwords = [
            url.password or "",
            *options.get("password", []),
            *options.get("sslpassword", []),
        ]
        tokens = [*self.tokens.values(), self.telegram_webhook_secret]
        forms = [
            *tokens,
            self.telegram_token.partition(":")[2],
            *passwords,
            *map(unquote, passwords),
        ]
        return tuple(filter(None, forms))

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        """Read the environment, and then the arguments.

        The file's values come as arguments, as the library's reader would expand a $ in them.
        """
        return env_settings, init_settings

    @model_validator(mode="before")
    @classmethod
    def _with_files_read(cls, given: dict[str, str]) -> dict[str, str]:
        names = (name.removesuffix("_FILE") for name in NAMES if name.endswith("_FILE"))
        secrets = {name: secret(given, name) for name in names}
        values = given | secrets | {database.NAME: database.database_url(given)}
        return {name: value.strip() for name, value in values.items() if value.strip()}

    @model_validator(mode="after")
    def _agree(self) -> Self:
        if any(shard >= self.discord_shard_count for shard in self.discord_shard_ids):
            raise SettingsError(
                "Each of STILLSCARCE_DISCORD_SHARD_IDS must be below "
                "STILLSCARCE_DISCORD_SHARD_COUNT."
            )
        is_sound = re.fullmatch("[A-Za-z0-9_-]{16,256}", self.telegram_webhook_secret)
        if self.telegram_webhook_url and not is_sound:
            raise SettingsError(
                "A webhook needs STILLSCARCE_TELEGRAM_WEBHOOK_SECRET: 16 to 256 of A-Z a-z 0-9 _ -"
            )
        return self


NAMES = tuple(map(_variable, Settings.model_fields))
# A chat platform is whatever has a token.
PLATFORMS = tuple(
    field.removesuffix("_token") for field in Settings.model_fields if field.endswith("_token")
)


def load(stored: Mapping[str, str]) -> Settings:
    """The settings from the environment, and failing that from those `stored` in a file.

    Raises `SettingsError` if any is wrong.
    """
    known: dict[str, Any] = {name: stored[name] for name in NAMES if name in stored}
    try:
        return Settings(**known)
    except ValidationError as error:
        raise SettingsError("\n".join(map(_explained, error.errors()))) from None


def _explained(fault: Mapping[str, Any]) -> str:
    cause = fault["ctx"]["error"]
    return f"{fault['loc'][0]} {cause}." if fault["loc"] else str(cause)
