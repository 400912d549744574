"""An answer as frozen data that belongs to no platform. Each adapter has one formatter for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto

from stillscarce.chart_spec import Chart
from stillscarce_core.reader.outcomes import Assumption


class Style(Enum):
    """How a span of text is shown."""

    PLAIN = auto()
    STRONG = auto()
    # A member's own text is CODE, or QUOTED when it is prose. Neither can format or ping.
    CODE = auto()
    QUOTED = auto()
    LINK = auto()
    # QUOTED, with the formatting that a host's sheet gave it.
    BOLD = auto()
    ITALIC = auto()


@dataclass(frozen=True, slots=True)
class Span:
    """A run of text in one style. `url` is where it leads, if it is a link."""

    text: str
    style: Style = Style.PLAIN
    url: str = ""


Text = tuple[Span, ...]


def code(text: str) -> Span:
    """A span that is shown as code."""
    return Span(text, Style.CODE)


def plain(text: Text) -> str:
    """The text without its styles."""
    return "".join(span.text for span in text)


def clipped(text: str, longest: int) -> str:
    """The text, cut to `longest` characters with an ellipsis if it is longer."""
    return text if len(text) <= longest else text[: longest - 1] + "…"


class Role(Enum):
    """What a line is in its card, which decides how it is set."""

    HEADING = auto()
    BODY = auto()
    FOOTER = auto()


@dataclass(frozen=True, slots=True)
class Line:
    """One line of a card."""

    text: Text
    role: Role = Role.BODY


# Lines that stand together; a blank line separates one block from the next.
Block = tuple[Line, ...]


def block(*texts: Text | None) -> Block:
    """A block with a line for each text, leaving out any that is empty or None."""
    return tuple(Line(text) for text in texts if text)


def headed(heading: Text, *texts: Text | None) -> Block:
    """A block that starts with a heading."""
    return (Line(heading, Role.HEADING), *block(*texts))


class Mode(StrEnum):
    """What a press does with its line. The values live on in old messages: never change one."""

    REPLACE = "r"
    WORKING = "w"
    NEW = "n"
    PUBLISH = "p"
    PUBLISH_WORKING = "q"
    FORM = "f"
    # For anyone in the room to press, as a vote is. The answer never replaces the message.
    ACT = "a"
    # As REPLACE and WORKING, with the second page of buttons.
    MORE = "m"
    MORE_WORKING = "x"

    @property
    def replaces(self) -> bool:
        return self in (Mode.REPLACE, Mode.WORKING) or self.shows_more

    @property
    def shows_more(self) -> bool:
        return self in (Mode.MORE, Mode.MORE_WORKING)

    @property
    def shows_working(self) -> bool:
        return self in (Mode.WORKING, Mode.PUBLISH_WORKING, Mode.MORE_WORKING)


@dataclass(frozen=True, slots=True)
class Button:
    """A button that runs `line` when it is pressed.

    `key` is unique in its card, and finds the button again if the line is too long to travel in it,
    so a key keeps its meaning for good.
    """

    key: str
    label: str
    line: str
    mode: Mode = Mode.REPLACE
    selected: bool = False

    @property
    def is_edit(self) -> bool:
        """Whether it offers its line to be changed, which needs no form."""
        return self.mode is Mode.FORM and self.key == "edit"


ButtonRows = tuple[tuple[Button, ...], ...]


def in_rows(buttons: Sequence[Button], length: int) -> ButtonRows:
    """The buttons in rows of at most `length`."""
    return tuple(tuple(buttons[n : n + length]) for n in range(0, len(buttons), length))


@dataclass(frozen=True, slots=True)
class Card:
    """The whole answer in one language."""

    language: str
    blocks: tuple[Block, ...]
    buttons: ButtonRows = ()
    chart: Chart | None = None
    preview: str = ""
    more_buttons: ButtonRows = ()


@dataclass(frozen=True, slots=True)
class File:
    """A file that is attached to a reply."""

    name: str
    content: bytes


class Audience(Enum):
    """Who is to see a reply."""

    # Everyone in the chat, unless the caller asked for a private answer.
    CHAT = auto()
    # Everyone in the chat, whatever the caller asked for: a vote, or its reveal.
    ROOM = auto()
    # The caller alone, where the platform allows it.
    CALLER = auto()
    # The caller alone, even if that takes a DM. The reply's `line` fetches it again.
    PRIVATE = auto()


@dataclass(frozen=True, slots=True)
class Reply:
    """An answer, with a card for each language. With no cards, nothing is said."""

    cards: tuple[Card, ...]
    # The canonical line, and the figures or the refusal's stable code, for `ask --json`.
    line: str = ""
    result: Mapping[str, object] | None = None
    error: str | None = None
    # What the reader assumed, and the lines that a refusal offers.
    assumptions: tuple[Assumption, ...] = ()
    suggestions: tuple[str, ...] = ()
    # The line that a follow-up would change.
    follows: str = ""
    audience: Audience = Audience.CHAT
    # Whether running `line` again is harmless and gives the same answer.
    replayable: bool = False
    shows_working: bool = False
    files: tuple[File, ...] = ()

    def for_press(self, mode: Mode) -> "Reply":
        """The reply with the page of buttons that the press asked for."""
        if not mode.shows_more:
            return self
        cards = (replace(card, buttons=card.more_buttons or card.buttons) for card in self.cards)
        return replace(self, cards=tuple(cards))
