"""The shapes of a chart, and fitting text into the room that it has."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Literal, NamedTuple, Protocol

from stillscarce.chart_spec import Label, Tone

WIDTH, HEIGHT = 1200, 675
SMALLEST_TEXT = 30
GAP = 20
# Few distinct sizes keep a cache of glyphs small and warm.
_SHRINK = 4

Anchor = Literal["left", "centre", "right"]


class Colour(Enum):
    """The charts' palette, as red, green and blue."""

    PAGE = (0x11, 0x18, 0x27)
    CARD = (0x1C, 0x26, 0x38)
    RULE = (0x39, 0x46, 0x5C)
    WEDGE = (0x2E, 0x33, 0x45)
    BAND = (0x35, 0x31, 0x32)
    TEXT = (0xF8, 0xFA, 0xFC)
    MUTED = (0xAE, 0xB9, 0xCB)
    WRITING = (0x56, 0xB4, 0xE9)
    CHECKING = (0xFF, 0xA5, 0x1F)
    READING = (0xC3, 0xA6, 0xF5)
    IDLE = (0x7F, 0x8C, 0xA3)


COLOURS = {tone: Colour[tone.name] for tone in Tone}


class Box(NamedTuple):
    """A rectangle's edges, in pixels from the top left of the page."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def inset(self, across: int, down: int = 0) -> "Box":
        """The box with each edge moved inwards, or outwards by a negative amount."""
        return Box(self.left + across, self.top + down, self.right - across, self.bottom - down)

    def overlaps(self, other: "Box") -> bool:
        apart_across = self.right <= other.left or other.right <= self.left
        return not (apart_across or self.bottom <= other.top or other.bottom <= self.top)


class Font(NamedTuple):
    """The size, in pixels, and the weight of some text."""

    size: int
    bold: bool = False


class Rect(NamedTuple):
    """A filled rectangle. `value` is the length that it stands for, if it is a bar."""

    box: Box
    colour: Colour
    radius: int = 0
    value: float | None = None


class Disc(NamedTuple):
    """A filled circle on `paper`. `value` is the number that it stands for, if it is a dot."""

    x: int
    y: int
    radius: int
    colour: Colour
    paper: Colour = Colour.CARD
    value: float | None = None


class Polygon(NamedTuple):
    """A filled shape with straight sides."""

    points: tuple[tuple[int, int], ...]
    colour: Colour


class Text(NamedTuple):
    """A placed line of text. `paper` is the colour under it; any dark one counts as the card."""

    box: Box
    baseline: int
    text: str
    font: Font
    colour: Colour
    paper: Colour = Colour.CARD


Shape = Rect | Disc | Polygon | Text
Lettering = tuple[str, Font, Colour]


class Ruler(Protocol):
    """What geometry needs to know of a typeface."""

    def width(self, text: str, font: Font) -> int: ...

    def can_draw(self, text: str) -> bool: ...


@dataclass
class Scene:
    """The shapes, from the back to the front, on a page of WIDTH × HEIGHT."""

    ruler: Ruler
    shapes: list[Shape] = field(default_factory=list)

    @property
    def texts(self) -> list[Text]:
        return [shape for shape in self.shapes if isinstance(shape, Text)]

    def box_of(self, x: int, baseline: int, text: str, font: Font, anchor: Anchor = "left") -> Box:
        """The box that the text would take up, without adding it."""
        width = self.ruler.width(text, font)
        left = x - {"left": 0, "centre": width // 2, "right": width}[anchor]
        return Box(
            left, baseline - round(font.size * 0.85), left + width, baseline + font.size // 6
        )

    def write(
        self,
        x: int,
        baseline: int,
        text: str,
        font: Font,
        colour: Colour,
        anchor: Anchor = "left",
        paper: Colour = Colour.CARD,
    ) -> Box:
        """Add a line of text, and return its box."""
        box = self.box_of(x, baseline, text, font, anchor)
        if text:
            self.shapes.append(Text(box, baseline, text, font, colour, paper))
        return box

    def pair(self, box: Box, baseline: int, left: Lettering, right: Lettering) -> None:
        """Write one text at each edge of the box. If both cannot fit, the left one is cut."""
        left_font, right_font = self.fitted([left[:2], right[:2]], box.width - GAP)
        taken = self.write(box.right, baseline, right[0], right_font, right[2], "right")
        text = self.shortened(left[0], left_font, taken.left - GAP - box.left)
        self.write(box.left, baseline, text, left_font, left[2])

    def fitted(self, texts: Sequence[tuple[str, Font]], room: int) -> list[Font]:
        """The fonts, shrunk together until the texts fit side by side or are as small as may be."""
        fonts = [font for _, font in texts]
        while any(font.size > SMALLEST_TEXT for font in fonts):
            sized = zip(texts, fonts, strict=True)
            if sum(self.ruler.width(text, font) for (text, _), font in sized) <= room:
                break
            fonts = [font._replace(size=max(SMALLEST_TEXT, font.size - _SHRINK)) for font in fonts]
        return fonts

    def fit(self, text: str, font: Font, room: int) -> Font:
        """The font, shrunk until the text fits in `room` or is as small as may be."""
        return self.fitted([(text, font)], room)[0]

    def drawable(self, label: Label) -> str:
        """The label's text, or its stand-in if the font lacks any of its characters."""
        is_drawable = label.stand_in is None or self.ruler.can_draw(label.text)
        return label.text if is_drawable else label.stand_in or ""

    def shortened(self, text: str, font: Font, room: int) -> str:
        """The text, cut with an ellipsis if it is wider than `room`."""
        if self.ruler.width(text, font) <= room:
            return text
        used = self.ruler.width("…", font)
        for index, character in enumerate(text):
            used += self.ruler.width(character, font)
            if used > room - index // 2:  # Each width is rounded.
                return text[:index].rstrip() + "…" * bool(index)
        return text


def centred_baseline(box: Box, font: Font) -> int:
    """The baseline that puts text midway between the box's top and bottom."""
    return (box.top + box.bottom) // 2 + round(font.size * 0.36)
