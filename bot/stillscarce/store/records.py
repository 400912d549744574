"""The things that are stored, and the ways in which storing can fail."""

import re
import secrets
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

EXPIRY_SECONDS = 24 * 60 * 60
# How many people's last lines stay in memory, and how many of a chat's sends are remembered.
PEOPLE_IN_MEMORY, SENDS_KEPT = 2_000, 30


class StoreUnavailable(Exception):
    """The database is down, locked or full. The message is safe to log."""


class SchemaTooNew(StoreUnavailable):
    """A later release has migrated this database."""


def new_id() -> str:
    """A random id of 12 hex digits."""
    return secrets.token_hex(6)


def is_an_id(text: str) -> bool:
    """Whether the text has the form that `new_id` gives."""
    return bool(re.fullmatch("[0-9a-f]{12}", text))


class SavedKind(StrEnum):
    """What sort of thing a chat has saved."""

    EXAMPLE = "example"
    SHEET = "sheet"


@dataclass(frozen=True, slots=True)
class Saved:
    """An example or a run sheet that a chat has saved under a name."""

    kind: SavedKind
    name: str
    body: str


class Saving(Enum):
    """What came of an attempt to save."""

    SAVED = auto()
    EXISTS = auto()
    FULL = auto()
