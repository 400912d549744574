"""Settings that are kept in files: .env, and a secret that NAME_FILE points to."""

import io
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from stillscarce.settings import SettingsError

if TYPE_CHECKING:
    from dotenv.parser import Binding

_UTF16 = "UTF-16, as PowerShell's > and >> write it"


@dataclass(frozen=True, slots=True)
class EnvFile:
    """The values in a .env file.

    `warnings` name the lines that do not do what they seem to, and never quote a value.
    """

    values: Mapping[str, str] = field(default_factory=dict, repr=False)
    warnings: tuple[str, ...] = ()


def read_env_file(named: Path | None = None) -> EnvFile:
    """Read the file that is named, or else ./.env if there is one. Nothing in it is expanded."""
    path = named or Path(".env")
    if not named and not path.is_file():
        misnamed = (name for name in (".env.txt", "env", "env.txt") if Path(name).is_file())
        return EnvFile(warnings=tuple(f"{name} is not read. Name it .env." for name in misnamed))
    from dotenv.parser import parse_stream

    try:
        text = path.read_text("utf-8-sig")
    except OSError as error:
        raise SettingsError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        cause = f"All or part of it is {_UTF16}. " * (b"\0" in error.object)
        raise SettingsError(f"{path} cannot be read. {cause}Save it as UTF-8.") from None
    bindings = [one for one in parse_stream(io.StringIO(text)) if one.key or one.error]
    values = {one.key: one.value for one in bindings if one.key}
    return EnvFile(
        {name: value for name, value in values.items() if value and "\0" not in name},
        tuple(f"{path}, {warning}" for warning in _warnings(bindings)),
    )


def variables_with(file: EnvFile) -> dict[str, str]:
    """The file's values and the environment's together. The environment wins unless blank."""
    return {**file.values, **{name: value for name, value in os.environ.items() if value}}


def secret(variables: Mapping[str, str], name: str) -> str:
    """The variable itself, or the contents of the file that NAME_FILE points to."""
    value, path = (variables.get(key, "").strip() for key in (name, f"{name}_FILE"))
    if not path:
        return value
    if value:
        raise SettingsError(f"Set {name} or {name}_FILE, not both.")
    try:
        return Path(path).read_text("utf-8-sig").strip()
    except (OSError, ValueError):
        raise SettingsError(f"{name}_FILE does not point to a readable UTF-8 file.") from None


def _warnings(bindings: "list[Binding]") -> Iterator[str]:
    set_at: dict[str | None, int] = {}
    for before, binding in zip([None, *bindings], bindings, strict=False):
        text, name = binding.original.string, binding.key
        # A binding begins with the blank lines before it.
        number = binding.original.line + text[: -len(text.lstrip())].count("\n")
        if "\0" in text:
            yield f"line {number}: it is {_UTF16}, and is ignored. Type it again in an editor."
            return
        if binding.value is None and before and before.value == "":
            yield f"line {number}: this looks like the value of {before.key}. Put it after the =."
        elif binding.value is None:
            yield f"line {number}: it is not NAME=value with any quotes closed, and is ignored."
        elif name in set_at and not binding.value:
            yield f"line {number}: it blanks {name}, which line {set_at[name]} sets. Delete it."
        elif binding.value:
            set_at[name] = number
