"""The things that are stored, and the ways in which storing can fail."""

import secrets
import time
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from stillscarce.caller import Place

PARKED_SECONDS = 24 * 60 * 60


class StoreUnavailable(Exception):
    """The database is down, locked or full. The message is safe to log."""


class SchemaTooNew(StoreUnavailable):
    """A later release has migrated this database."""


_STARTED = time.time()
_LONGEST_DELIVERY_SECONDS = 600


def abandoned_before() -> float:
    """A post begun before this time and still unconfirmed was lost with its process."""
    return max(_STARTED, time.time() - _LONGEST_DELIVERY_SECONDS)


def new_id() -> str:
    return secrets.token_hex(6)


class Kind(StrEnum):
    EXAMPLE = "example"
    SHEET = "sheet"


@dataclass(frozen=True, slots=True)
class Saved:
    kind: Kind
    name: str
    body: str


class Saving(Enum):
    SAVED = auto()
    EXISTS = auto()
    FULL = auto()


class CueKind(StrEnum):
    POINT = "point"
    # A talking point of the built-in sheet: its text is a message id, so it is in every language.
    MESSAGE = "message"
    COMMAND = "command"
    EXAMPLE = "example"


@dataclass(frozen=True, slots=True)
class Cue:
    """One line of a run sheet. An example's `text` is its line, and `name` what it is saved as."""

    kind: CueKind
    text: str
    name: str = ""


@dataclass(frozen=True, slots=True)
class Run:
    """A run sheet in progress. `version` counts its moves, so that each press applies once."""

    id: str
    place: Place
    cues: tuple[Cue, ...]
    language: str
    started_at: float
    position: int = 0
    version: int = 0
    # Set from the moment a card is claimed until the room has it.
    posting_since: float | None = None
    is_open: bool = True

    @property
    def was_interrupted(self) -> bool:
        return self.posting_since is not None and self.posting_since < abandoned_before()


@dataclass(frozen=True, slots=True)
class Posted:
    """`version` is the run's when the cue was posted."""

    position: int
    version: int
    posted_at: float


@dataclass(frozen=True, slots=True)
class Poll:
    """`choices` are speed-ups as exact decimals. Which is right is worked out from `line`."""

    id: str
    place: Place
    line: str
    choices: tuple[str, ...]
    languages: tuple[str, ...]
    run_id: str | None = None
    run_version: int | None = None
    message_id: str | None = None
    is_open: bool = True
