"""What a command leads to: its reply, and what must happen besides."""

from dataclasses import dataclass
from enum import Enum, auto

from stillscarce.caller import Place
from stillscarce.reply import Reply
from stillscarce.store.records import Poll, Run


@dataclass(frozen=True, slots=True)
class Post:
    """A message for a whole room, sent before the reply to the caller."""

    place: Place
    reply: Reply


@dataclass(frozen=True, slots=True)
class News:
    """Stored changes that stand only if the room is told of them."""

    opened: Poll | None = None
    closed: Poll | None = None
    moved: Run | None = None


@dataclass(frozen=True, slots=True)
class Outcome:
    """`news` is told by the post, or else by the reply. `counter` is a vote to count again."""

    reply: Reply
    post: Post | None = None
    news: News | None = None
    counter: Poll | None = None


class Fate(Enum):
    """What became of a message."""

    SHOWN = auto()
    LOST = auto()
    # The platform showed it to the caller alone, though it was for everyone.
    HIDDEN = auto()
    # The platform never answered, so it may have been shown or not.
    UNKNOWN = auto()


@dataclass(frozen=True, slots=True)
class Sent:
    """`message_id` is that of the message with the buttons, if the platform gave one."""

    fate: Fate = Fate.SHOWN
    message_id: str = ""
