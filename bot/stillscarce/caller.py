"""Who is asking, and where. Ids carry their platform, as in "discord:42"."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from enum import IntEnum, auto


@dataclass(frozen=True, slots=True)
class Place:
    """Where a message is, or is to go.

    `space` owns stored data: a server, a group, or the person in a DM. `channel` is in it. `thread`
    is a message to post under, where a conversation is a chain of replies.
    """

    space: str
    channel: str = ""
    thread: str = field(default="", compare=False)


class Effect(IntEnum):
    """What running a command does, from the least to the most harmful to do by mistake."""

    NONE = auto()
    # Doing it again changes nothing more, as with a vote.
    REPEATABLE = auto()
    ONCE = auto()
    # It moves an event, so it must be done once, and now.
    TIMELY = auto()


async def admit_anything(effect: Effect) -> None:
    """Allow every effect, for a line that is certainly new and the caller's own."""


@dataclass(frozen=True, slots=True)
class Caller:
    """The person who sent a line, and where they sent it.

    `moderates` asks the platform, each time, whether this person moderates a space. `admit` is
    awaited just before a command runs, and raises `Refusal` if the way in which it arrived, such as
    late or forwarded, rules out its effect.
    """

    person: str
    place: Place
    locale: str | None
    moderates: Callable[[str], Awaitable[bool]]
    # Whether their last answer is kept for a follow-up, as it is in a DM.
    is_followed: bool = False
    # Whether one stray tap can send a command, as it can from a chat's menu.
    has_menu: bool = False
    admit: Callable[[Effect], Awaitable[None]] = admit_anything
    # The id of the message that they pressed.
    pressed: str = ""
    # What their chat is called, and a link with which anyone can join it, where it has those.
    room_name: str = ""
    room_link: str = ""


@dataclass(frozen=True, slots=True)
class Upload:
    """A file that came with a command. It is fetched only if the command wants it."""

    size: int
    read: Callable[[], Awaitable[bytes]]
