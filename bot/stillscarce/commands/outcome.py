"""What a command leads to: its reply, and what must happen besides."""

from dataclasses import dataclass
from enum import Enum, auto

from stillscarce.caller import Place
from stillscarce.reply import Reply
from stillscarce.store.event_records import Event, PostedCard, Room


@dataclass(frozen=True, slots=True)
class Posting:
    """Cards that are now due. Those for `place`, the caller's room, go out before the reply.

    A card that `is_the_reply` needs no message of its own. One that `is_sole` is for no other room,
    so it is taken back if this one does not get it.
    """

    cards: tuple[PostedCard, ...]
    place: Place
    is_the_reply: bool = False
    is_sole: bool = False

    @classmethod
    def of_the_reply(cls, card: PostedCard, place: Place, event: Event | None) -> "Posting":
        """The posting of one card that, in the caller's room, is the reply itself."""
        return cls((card,), place, is_the_reply=True, is_sole=not event or len(event.rooms) == 1)


@dataclass(frozen=True, slots=True)
class JoiningRoom:
    """A room whose joining stands only if the bot can post there.

    If it cannot, `code`, the stored key and offer, is put back so that it works again.
    """

    room: Room
    code: tuple[str, str]


@dataclass(frozen=True, slots=True)
class Outcome:
    """A command's reply, with any cards to post and whatever else delivery must do.

    `previewed` is the event that the reply shows, if the reply should be kept up to date.
    """

    reply: Reply
    posting: Posting | None = None
    joining_room: JoiningRoom | None = None
    previewed: Event | None = None
    is_a_vote: bool = False
    # Whether the reply is a private answer being made public, so the caller must hear if it fails.
    is_published: bool = False


class Fate(Enum):
    """What became of a message."""

    SHOWN = auto()
    LOST = auto()
    # The platform showed it to the caller alone, though it was for everyone.
    HIDDEN = auto()
    # The platform never answered, so it may have been shown or not.
    UNKNOWN = auto()
    # It is stored, and goes out when it can.
    WAITING = auto()


@dataclass(frozen=True, slots=True)
class Sent:
    """The result of sending a reply.

    `messages` are the ids that the platform gave. The last has the buttons.
    """

    fate: Fate = Fate.SHOWN
    messages: tuple[str, ...] = ()
