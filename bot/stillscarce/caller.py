"""Who is asking, and where. Ids carry their platform, as in "discord:42"."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Place:
    """`space` owns stored data: a server, a group, or the person in a DM. `channel` is in it."""

    space: str
    channel: str = ""


@dataclass(frozen=True, slots=True)
class Caller:
    """`moderates` asks the platform, each time, whether this person moderates a space."""

    person: str
    place: Place
    locale: str | None
    moderates: Callable[[str], Awaitable[bool]]
    # Whether their last answer is kept for a follow-up, as it is in a DM.
    is_followed: bool = False


@dataclass(frozen=True, slots=True)
class Upload:
    """A file that came with a command. It is fetched only if the command wants it."""

    size: int
    read: Callable[[], Awaitable[bytes]]
