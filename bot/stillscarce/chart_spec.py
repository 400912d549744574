"""What a chart shows, as hashable data with its words already chosen. `charts` draws it."""

from dataclasses import dataclass
from enum import Enum, auto


class Tone(Enum):
    TEXT = auto()
    MUTED = auto()
    WRITING = auto()
    CHECKING = auto()


@dataclass(frozen=True, slots=True)
class Label:
    """`stand_in` marks a member's own text, and replaces it if the font lacks its characters."""

    text: str
    tone: Tone = Tone.TEXT
    stand_in: str | None = None


@dataclass(frozen=True, slots=True)
class ShareBar:
    """One job's time, split between writing and checking.

    `captions` are pairs for the two parts, the fullest first; the first that fits is drawn.
    """

    title: str
    value: str
    checking_share: float
    inside: str
    captions: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Tick:
    value: float
    text: str


@dataclass(frozen=True, slots=True)
class Curve:
    """Total time against speed, on log scales: tokens ÷ speed + floor."""

    title: str
    axis: str
    tokens: float
    floor: float
    floor_label: str
    baseline_speed: float
    speed: float
    value: str
    speed_ticks: tuple[Tick, ...]
    time_ticks: tuple[Tick, ...]


@dataclass(frozen=True, slots=True)
class Bar:
    """`length` runs from 0 to 1."""

    label: str
    value: str
    length: float
    tone: Tone = Tone.WRITING
    stressed: bool = False


@dataclass(frozen=True, slots=True)
class Bars:
    title: Label
    rows: tuple[Bar, ...]
    note: Label | None = None


@dataclass(frozen=True, slots=True)
class Figure:
    """One large share, over the bar and the times that it comes from."""

    title: str
    figure: Label
    caption: str
    checking_share: float
    lines: tuple[tuple[Label, str], ...]


@dataclass(frozen=True, slots=True)
class Stack:
    """A job's steps end to end; each length is a part of the longest stack."""

    title: str
    value: str
    lengths: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Steps:
    """Stacks of the same steps, over a numbered key of their names and times."""

    stacks: tuple[Stack, ...]
    names: tuple[Label, ...]
    times: tuple[str, ...]


Panel = ShareBar | Curve | Bars | Figure | Steps


@dataclass(frozen=True, slots=True)
class Chart:
    """The number of panels sets the layout: one; a main and a side; two and a side; a grid."""

    typeface: str
    headline: tuple[Label, ...]
    subtitle: str
    tag: str
    panels: tuple[Panel, ...]
    alt_text: str
