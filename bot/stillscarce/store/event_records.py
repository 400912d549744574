"""What is stored of an event: its run, its rooms, its cards and its votes."""

import time
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from stillscarce.caller import Place

MOST_ROOMS = 10

_STARTED = time.time()
_LONGEST_SEND_SECONDS = 120
_DIRECT_SECONDS = 15
_LATE_SECONDS = 10
_STAGE_SECONDS = 24 * 60 * 60


class CueKind(StrEnum):
    """What a run sheet's cue holds."""

    # A talking point, shown as it was typed.
    POINT = "point"
    # A heading and what is under it, in the Markdown that `sheets.prose` writes.
    PROSE = "prose"
    # A talking point of the built-in sheet: its text is a message id, so it is in every language.
    MESSAGE = "message"
    COMMAND = "command"
    EXAMPLE = "example"


@dataclass(frozen=True, slots=True)
class Cue:
    """One card of a run sheet. An example's `text` is its line, and `name` what it is saved as.

    `notes` are for the speaker. A command that is `only` for one language skips the other rooms.
    """

    kind: CueKind
    text: str
    name: str = ""
    notes: str = ""
    only: str = ""


@dataclass(frozen=True, slots=True)
class Run:
    """A run sheet in progress. `version` counts its moves, so that each press applies once."""

    id: str
    cues: tuple[Cue, ...]
    started_at: float
    title: str = ""
    position: int = 0
    version: int = 0
    is_open: bool = True
    ended_at: float | None = None
    stage: str | None = field(default=None, repr=False)

    @property
    def has_left_the_stage(self) -> bool:
        """Whether it ended over a day ago, so that its stage link no longer works."""
        return not self.is_open and time.time() > (self.ended_at or 0) + _STAGE_SECONDS


@dataclass(frozen=True, slots=True)
class Room:
    """A chat that shares a run. `language` outranks its setting; `fallback_language` does not."""

    id: str
    run_id: str
    place: Place
    language: str = ""
    fallback_language: str = ""
    name: str = ""
    link: str = ""


@dataclass(frozen=True, slots=True)
class Poll:
    """A question that is put to a vote.

    `line` is the question, `choices` are exact decimals, and `languages` are any that it must be
    in.
    """

    id: str
    place: Place
    line: str
    choices: tuple[str, ...]
    languages: tuple[str, ...]
    run_id: str | None = None
    is_open: bool = True


@dataclass(frozen=True, slots=True)
class TalliedPoll:
    """A poll with the number of votes for each of its choices."""

    poll: Poll
    tally: tuple[int, ...]


class CardKind(StrEnum):
    """What a posted card is for."""

    CUE = "cue"
    VOTE = "vote"
    REVEAL = "reveal"
    DIGEST = "digest"
    # It greets a room that joins, which shows that the bot can post there.
    WELCOME = "welcome"


@dataclass(frozen=True, slots=True)
class PostedCard:
    """A card that was posted. `position` is its cue's, if it is from the sheet.

    A vote outside any run has cards too. `languages` are any that it must be in.
    """

    id: str
    kind: CardKind
    run_id: str | None = None
    poll_id: str | None = None
    cue: Cue | None = None
    position: int | None = None
    languages: tuple[str, ...] = ()
    posted_at: float = field(default_factory=time.time)
    is_undone: bool = False

    @property
    def lock(self) -> str:
        """The name of the lock under which changes to its run's, or lone vote's, cards queue."""
        return self.run_id or self.poll_id or ""


class CopyState(StrEnum):
    """How far a copy has got in being sent, or in being removed."""

    DUE = "due"
    SENDING = "sending"
    SENT = "sent"
    # It may or may not have arrived, so only a moderator sends it again.
    UNSURE = "unsure"
    FAILED = "failed"
    # Its card was undone, and it is to be removed.
    UNWANTED = "unwanted"
    # Its card was undone, and it could not be removed.
    STUCK = "stuck"


@dataclass(frozen=True, slots=True)
class Copy:
    """One room's copy of a card.

    One that `is_direct` goes out as the answer to the command that posted it. One that `is_stale`
    shows an old count. The last of its `messages` has the buttons.
    """

    card: PostedCard
    place: Place
    state: CopyState
    changed_at: float
    is_direct: bool = False
    is_stale: bool = False
    messages: tuple[str, ...] = ()

    @property
    def is_in_hand(self) -> bool:
        """Whether a command or a send that is still running is dealing with it."""
        if self.state is CopyState.SENDING:
            return self._is_newer_than(_LONGEST_SEND_SECONDS)
        is_awaited = self.state is CopyState.DUE and self.is_direct
        return is_awaited and self._is_newer_than(_DIRECT_SECONDS)

    @property
    def is_trouble(self) -> bool:
        """Whether a host should be told of it: it is late, unsure, failed or stuck."""
        if self.state in (CopyState.DUE, CopyState.SENDING):
            return time.time() - self.card.posted_at > _LATE_SECONDS
        return self.state not in (CopyState.SENT, CopyState.UNWANTED)

    def _is_newer_than(self, seconds: float) -> bool:
        return self.changed_at > max(_STARTED, time.time() - seconds)


@dataclass(frozen=True, slots=True)
class CopyFault:
    """A card that a room lacks, or has though it was undone."""

    place: Place
    card_id: str
    state: CopyState


@dataclass(frozen=True, slots=True)
class Event:
    """A run and all that has come of it, at one moment. `history` has the undone cards too."""

    run: Run
    rooms: tuple[Room, ...]
    history: tuple[PostedCard, ...] = ()
    votes: tuple[TalliedPoll, ...] = ()
    troubles: tuple[CopyFault, ...] = ()

    @property
    def cards(self) -> list[PostedCard]:
        """The cards that stand for every room: not the undone ones, nor the welcomes."""
        return [c for c in self.history if not c.is_undone and c.kind is not CardKind.WELCOME]

    @property
    def open_votes(self) -> list[TalliedPoll]:
        return [vote for vote in self.votes if vote.poll.is_open]

    def room_at(self, place: Place) -> Room | None:
        return next((room for room in self.rooms if room.place == place), None)

    def vote(self, poll_id: str | None) -> TalliedPoll | None:
        return next((vote for vote in self.votes if vote.poll.id == poll_id), None)

    def vote_at(self, position: int | None) -> TalliedPoll | None:
        """The vote that the sheet's cue has opened, even if its card was undone."""
        ids = (c.poll_id for c in reversed(self.history) if c.position == position)
        return None if position is None else self.vote(next(ids, None))

    def is_revealed(self, vote: TalliedPoll) -> bool:
        return any(c.kind is CardKind.REVEAL and c.poll_id == vote.poll.id for c in self.cards)


class Draft(NamedTuple):
    """A card to post, and the vote that it opens, if that is new.

    One that `is_local` goes to the poster's room alone. One that `is_repeat` was posted before.
    """

    card: PostedCard
    poll: Poll | None = None
    is_local: bool = False
    is_repeat: bool = False


class Ballot(NamedTuple):
    """One person's choice in a poll. `message_id` is that of the message that they pressed."""

    poll_id: str
    place: Place
    person: str
    choice: int
    message_id: str = ""


class Joining(StrEnum):
    """What came of a room's attempt to join a run."""

    JOINED = "joined"
    # The room has a run open.
    BUSY = "busy"
    FULL = "full"
    ENDED = "ended"
