"""A picture drawn straight in palette indices.

Each colour on each background has a short ramp in the palette for its soft edges. That spares
quantizing, which would cost more than all the drawing, and keeps the PNG small.
"""

import io
import zlib
from enum import Enum
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from stillscarce.charts import glyphs
from stillscarce.charts.glyphs import Face

WIDTH, HEIGHT = 1200, 675
SMALLEST_TEXT = 30

_RAMP = 12
_OVERSAMPLING = 3
# Room for glyphs that reach past their own width.
_BLEED = 4

Anchor = Literal["left", "centre", "right"]


class Colour(Enum):
    PAGE = (0x11, 0x18, 0x27)
    CARD = (0x1C, 0x26, 0x38)
    RULE = (0x39, 0x46, 0x5C)
    TEXT = (0xF8, 0xFA, 0xFC)
    MUTED = (0xAE, 0xB9, 0xCB)
    WRITING = (0x56, 0xB4, 0xE9)
    FADED = (0x36, 0x66, 0x88)
    CHECKING = (0xFF, 0xA5, 0x1F)
    FLOOR = (0x45, 0x3A, 0x33)


_SOLID = {colour: index for index, colour in enumerate(Colour)}
_PAIRS = [
    *(
        (ink, Colour.PAGE)
        for ink in (Colour.CARD, Colour.TEXT, Colour.MUTED, Colour.WRITING, Colour.CHECKING)
    ),
    *((ink, Colour.CARD) for ink in (Colour.TEXT, Colour.MUTED, Colour.WRITING, Colour.CHECKING)),
    (Colour.PAGE, Colour.WRITING),
    (Colour.PAGE, Colour.CHECKING),
    (Colour.CHECKING, Colour.FLOOR),
    (Colour.CHECKING, Colour.TEXT),
    (Colour.WRITING, Colour.TEXT),
]
_RAMP_START = {pair: len(_SOLID) + index * _RAMP for index, pair in enumerate(_PAIRS)}
_PALETTE = bytes(channel for colour in Colour for channel in colour.value) + bytes(
    round(paper_channel + (ink_channel - paper_channel) * level / _RAMP)
    for ink, paper in _PAIRS
    for level in range(1, _RAMP + 1)
    for ink_channel, paper_channel in zip(ink.value, paper.value, strict=True)
)


class Box(NamedTuple):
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
        return Box(self.left + across, self.top + down, self.right - across, self.bottom - down)

    def overlaps(self, other: "Box") -> bool:
        apart_across = self.right <= other.left or other.right <= self.left
        return not (apart_across or self.bottom <= other.top or other.bottom <= self.top)


class Written(NamedTuple):
    text: str
    face: Face
    box: Box


class Canvas:
    """`written` records each text and where it went, for placing labels and for tests."""

    def __init__(self, typeface: str) -> None:
        self.typeface = typeface
        self.written: list[Written] = []
        self._image = Image.new("L", (WIDTH, HEIGHT), _SOLID[Colour.PAGE])

    def face(self, size: int, *, bold: bool = False) -> Face:
        return Face(self.typeface, size, bold)

    def fill(self, box: Box, colour: Colour) -> None:
        if box.width > 0 and box.height > 0:
            self._image.paste(_SOLID[colour], box)

    def card(self, box: Box, radius: int = 16) -> None:
        for x in (box.left + radius, box.right - radius):
            for y in (box.top + radius, box.bottom - radius):
                self.disc(x, y, radius, Colour.CARD, Colour.PAGE)
        self.fill(box.inset(radius), Colour.CARD)
        self.fill(box.inset(0, radius), Colour.CARD)

    def disc(self, x: int, y: int, radius: int, ink: Colour, paper: Colour) -> None:
        indices, stencil = _disc(radius, ink, paper)
        self._image.paste(indices, (x - radius, y - radius), stencil)

    def line(self, box: Box, points: list[tuple[float, float]], thickness: int) -> None:
        """A smooth white line through points that lie in `box`."""
        scale = _OVERSAMPLING
        mask = Image.new("L", (box.width * scale, box.height * scale))
        scaled = [((x - box.left) * scale, (y - box.top) * scale) for x, y in points]
        ImageDraw.Draw(mask).line(scaled, fill=255, width=thickness * scale)
        indices, stencil = _inked(mask.reduce(scale), Colour.TEXT, Colour.CARD)
        self._image.paste(indices, box[:2], stencil)

    def text(
        self,
        x: int,
        baseline: int,
        text: str,
        face: Face,
        ink: Colour,
        anchor: Anchor = "left",
        paper: Colour = Colour.CARD,
    ) -> Box:
        box = text_box(x, baseline, text, face, anchor)
        indices, stencil = _lettered(text, face, ink, paper)
        self._image.paste(indices, (box.left - _BLEED, baseline - face.size - _BLEED), stencil)
        self.written.append(Written(text, face, box))
        return box

    def png(self) -> bytes:
        self._image.putpalette(_PALETTE)
        output = io.BytesIO()
        self._image.save(output, "PNG", compress_level=1, compress_type=zlib.Z_RLE)
        return output.getvalue()


def text_box(x: int, baseline: int, text: str, face: Face, anchor: Anchor = "left") -> Box:
    width = glyphs.width(face, text)
    left = x - {"left": 0, "centre": width // 2, "right": width}[anchor]
    return Box(left, baseline - round(face.size * 0.85), left + width, baseline + face.size // 6)


@lru_cache(maxsize=48)
def _lettered(text: str, face: Face, ink: Colour, paper: Colour) -> tuple[Image.Image, Image.Image]:
    """Most labels recur from one chart to the next."""
    mask = Image.new("L", (glyphs.width(face, text) + 2 * _BLEED, face.size * 4 // 3 + 2 * _BLEED))
    pen = float(_BLEED)
    for character in text:
        if glyph := glyphs.glyph(face, character):
            if character != " ":
                corner = (round(pen) + glyph.left, _BLEED + face.size + glyph.top)
                mask.paste(255, corner, glyph.mask)
            pen += glyph.advance
    return _inked(mask, ink, paper)


@cache
def _disc(radius: int, ink: Colour, paper: Colour) -> tuple[Image.Image, Image.Image]:
    side = 2 * radius * 8
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).ellipse((0, 0, side - 1, side - 1), fill=255)
    return _inked(mask.reduce(8), ink, paper)


def _inked(mask: Image.Image, ink: Colour, paper: Colour) -> tuple[Image.Image, Image.Image]:
    """A coverage mask as palette indices, and the stencil of the pixels that it touches."""
    indices, stencil = _tables(ink, paper)
    coverage = mask.tobytes()
    # Image.point would rebuild its table on every call.
    return (
        Image.frombytes("L", mask.size, coverage.translate(indices)),
        Image.frombytes("1", mask.size, coverage.translate(stencil), "raw", "1;8"),
    )


@cache
def _tables(ink: Colour, paper: Colour) -> tuple[bytes, bytes]:
    levels = [round(coverage * _RAMP / 255) for coverage in range(256)]
    start = _RAMP_START[ink, paper]
    return bytes(start + max(level, 1) - 1 for level in levels), bytes(map(bool, levels))
