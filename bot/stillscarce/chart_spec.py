"""What a chart shows, as hashable data with its words already chosen. `charts` draws it."""

from dataclasses import dataclass
from enum import Enum, auto


class Tone(Enum):
    """What a colour means in a chart. `charts` chooses the colour itself."""

    TEXT = auto()
    MUTED = auto()
    WRITING = auto()
    CHECKING = auto()
    READING = auto()
    IDLE = auto()


@dataclass(frozen=True, slots=True)
class Label:
    """A piece of text in a chart.

    `stand_in` marks a member's own text, and replaces it if the font lacks its characters.
    """

    text: str
    tone: Tone = Tone.TEXT
    stand_in: str | None = None


@dataclass(frozen=True, slots=True)
class Segment:
    """One bar of a track. Its start and length are parts of the longest track, so from 0 to 1.

    The first of its `labels` that fits is drawn on it. Failing that, `caption` goes under the
    track, or the letter of its `entry` in the key goes on it.
    """

    start: float
    length: float
    tone: Tone
    labels: tuple[Label, ...] = ()
    lane: int = 0
    caption: str = ""
    entry: int = -1


@dataclass(frozen=True, slots=True)
class Zoom:
    """The words for a track that is drawn a second time, as wide as the longest."""

    same_scale: str
    magnified: str


@dataclass(frozen=True, slots=True)
class Track:
    """One titled row of a timeline, whose bars lie in one or more lanes."""

    title: str
    value: str
    segments: tuple[Segment, ...]
    zoom: Zoom | None = None
    note: str = ""

    @property
    def lanes(self) -> int:
        return 1 + max((segment.lane for segment in self.segments), default=0)

    @property
    def length(self) -> float:
        return max((segment.start + segment.length for segment in self.segments), default=0)


@dataclass(frozen=True, slots=True)
class KeyEntry:
    """A step in the key. One that `is_changed` is listed even if its name fits on its bar."""

    name: Label
    # Ways to write its times, the fullest first.
    times: tuple[str, ...]
    weight: float
    is_changed: bool = False


@dataclass(frozen=True, slots=True)
class Timeline:
    """Bars from zero, all on one linear scale."""

    tracks: tuple[Track, ...]
    key: tuple[KeyEntry, ...] = ()


@dataclass(frozen=True, slots=True)
class Dot:
    """One value on a logarithmic axis, with its label."""

    value: float
    text: str
    tone: Tone = Tone.WRITING


@dataclass(frozen=True, slots=True)
class Row:
    """A labelled row of a dot chart: one dot, or two that are joined."""

    label: str
    dots: tuple[Dot, ...]
    is_stressed: bool = False


@dataclass(frozen=True, slots=True)
class Tick:
    """A named mark on the axis."""

    value: float
    text: str


@dataclass(frozen=True, slots=True)
class Threshold:
    """A line across the rows, with what holds on each side of it."""

    value: float
    below: str
    above: str


@dataclass(frozen=True, slots=True)
class Dots:
    """Values on a logarithmic axis. `title` heads the rows' labels."""

    title: str
    rows: tuple[Row, ...]
    ticks: tuple[Tick, ...]
    threshold: Threshold | None = None


@dataclass(frozen=True, slots=True)
class Share:
    """One choice of a vote. `length` is its votes against the most that any has."""

    letter: str
    label: Label
    length: float
    value: str
    is_stressed: bool = False


@dataclass(frozen=True, slots=True)
class Tally:
    """A bar for each choice, on one line with its label."""

    shares: tuple[Share, ...]


Panel = Timeline | Dots | Tally


@dataclass(frozen=True, slots=True)
class Chart:
    """A whole chart: a headline over one panel.

    `translation` is the headline again, for a chat that has two languages.
    """

    typeface: str
    headline: tuple[Label, ...]
    subtitle: str
    tag: str
    panel: Panel
    alt_text: str
    translation: str = ""
