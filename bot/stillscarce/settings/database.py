"""STILLSCARCE_DATABASE_URL, in the forms that people and hosting services write it."""

import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from stillscarce.settings import SettingsError, data_folder
from stillscarce.settings.files import secret

NAME = "STILLSCARCE_DATABASE_URL"

# The options of a PostgreSQL URL, by how `store.postgres` gives each to the driver.
TLS_OPTIONS = ("sslmode", "sslrootcert", "sslcert", "sslkey", "sslpassword", "sslcrl")
SERVER_OPTIONS = {
    "application_name": "application_name",
    "options": "options",
    "schema": "search_path",
    "currentSchema": "search_path",
    "search_path": "search_path",
}
DRIVER_OPTIONS = (
    *("host", "port", "user", "password", "passfile", "database", "ssl", "direct_tls"),
    *("target_session_attrs", "krbsrvname", "gsslib", "service", "servicefile"),
    *("timeout", "command_timeout", "prepared_statement_cache_size"),
)
# The values that an option may have, where limited. The driver can do no channel binding.
_VALUES = {
    "connect_timeout": r"\d+",
    "port": r"[\d,]+",
    "prepared_statement_cache_size": r"\d+",
    "channel_binding": "prefer|disable",
    "sslmode": "disable|allow|prefer|require|verify-ca|verify-full",
}
_SQLITE_FAULTS = {
    r"\$\{?\w|%\w+%": "has a variable in its path, and none is expanded. Write the path out, or "
    "start it with ~",
    r"\?": "has a ? in its path, and SQLite takes no options here. Remove it and what follows",
}


def database_url(variables: Mapping[str, str]) -> str:
    """The database's URL in its standard form, or the default SQLite file's.

    Raises `SettingsError` if it is malformed.
    """
    url = secret(variables, NAME) or f"sqlite:///{data_folder() / 'stillscarce.sqlite3'}"
    url = re.sub(r"\Asqlite(\+\w+)?:", "sqlite:", url)
    url = re.sub(r"\Apostgres(ql)?(\+\w+)?:", "postgresql:", url)
    if re.match(r"sqlite:///(?!:memory:).", url):
        # An earlier release took such a path as it stood, so there may be data in it.
        if (fault := odd_path(variables)) and not has_a_file(variables):
            raise SettingsError(fault)
    else:
        _check_postgres(url)
    return url


def has_a_file(variables: Mapping[str, str]) -> bool:
    """Whether there is a file at the SQLite path, taken to the letter."""
    return Path(secret(variables, NAME).partition(":///")[2]).expanduser().is_file()


def odd_path(variables: Mapping[str, str]) -> str:
    """What is wrong with a SQLite path that has a variable or a ? in it, or "" if it has none."""
    url = secret(variables, NAME)
    faults = (fault for pattern, fault in _SQLITE_FAULTS.items() if re.search(pattern, url))
    return next((f"{NAME} {fault}." for fault in faults if url.startswith("sqlite")), "")


def _check_postgres(url: str) -> None:
    if re.match(r"postgresql://[^:/]*:[^@]*@[^?]*@", url):
        raise SettingsError(f"{NAME} has an @ in its password. Write that @ as %40.")
    try:
        parts = urlsplit(url)
        is_sound = url.startswith("postgresql://") and parts.port != 0
    except ValueError:
        is_sound = False
    # An @ further on is the end of a password that has a /, ? or # in it.
    if not is_sound or ("@" in url.partition("=")[0] and "@" not in parts.netloc):
        raise SettingsError(
            f"{NAME} must be sqlite:///path/to/file or postgresql://user:password@host/name, "
            "with special characters %-encoded."
        )
    for option, value in parse_qsl(parts.query):
        if option not in (*TLS_OPTIONS, *SERVER_OPTIONS, *DRIVER_OPTIONS, *_VALUES):
            raise SettingsError(f"{NAME} has the option {option}, which is not used. Remove it.")
        if not re.fullmatch(_VALUES.get(option, ".*"), value):
            allowed = "a whole number" if "\\d" in _VALUES[option] else _VALUES[option]
            raise SettingsError(f"In {NAME}, {option} can only be {allowed.replace('|', ' or ')}.")
