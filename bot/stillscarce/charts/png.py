"""A scene painted as a PNG, straight in palette indices.

Each colour on each background has a short ramp in the palette for its soft edges. That spares
quantizing, which would cost more than all the drawing, and keeps the PNG small.
"""

import io
import zlib
from functools import cache, lru_cache

from PIL import Image, ImageDraw

from stillscarce.charts import glyphs
from stillscarce.charts.geometry.scene import (
    COLOURS,
    HEIGHT,
    WIDTH,
    Box,
    Colour,
    Disc,
    Polygon,
    Rect,
    Scene,
    Text,
)
from stillscarce.charts.glyphs import Face

_RAMP = 12
# Room for glyphs that reach past their own width.
_BLEED = 4

_SOLID = {colour: index for index, colour in enumerate(Colour)}
_PAIRS = [
    (Colour.CARD, Colour.PAGE),
    *((ink, Colour.CARD) for ink in COLOURS.values()),
    *((Colour.PAGE, paper) for paper in COLOURS.values()),
    *((ink, Colour.TEXT) for ink in (Colour.WRITING, Colour.CHECKING)),
]
_RAMP_START = {pair: len(_SOLID) + index * _RAMP for index, pair in enumerate(_PAIRS)}
_PALETTE = bytes(channel for colour in Colour for channel in colour.value) + bytes(
    round(paper_channel + (ink_channel - paper_channel) * level / _RAMP)
    for ink, paper in _PAIRS
    for level in range(1, _RAMP + 1)
    for ink_channel, paper_channel in zip(ink.value, paper.value, strict=True)
)


def paint(scene: Scene, typeface: str) -> bytes:
    """A scene as the bytes of a PNG."""
    image = Image.new("L", (WIDTH, HEIGHT), _SOLID[Colour.PAGE])
    for shape in scene.shapes:
        match shape:
            case Rect(box, colour, radius):
                _fill_rounded(image, box, colour, radius) if radius else _fill(image, box, colour)
            case Disc():
                _fill_disc(image, shape)
            case Polygon(points, colour):
                ImageDraw.Draw(image).polygon(points, _SOLID[colour])
            case Text(box, baseline, text, font, colour, paper):
                indices, stencil = _lettered(text, Face(typeface, *font), colour, paper)
                image.paste(indices, (box.left - _BLEED, baseline - font.size - _BLEED), stencil)
    image.putpalette(_PALETTE)
    output = io.BytesIO()
    image.save(output, "PNG", compress_level=1, compress_type=zlib.Z_RLE)
    return output.getvalue()


def _fill(image: Image.Image, box: Box, colour: Colour) -> None:
    if box.width > 0 and box.height > 0:
        image.paste(_SOLID[colour], box)


def _fill_rounded(image: Image.Image, box: Box, colour: Colour, radius: int) -> None:
    for x in (box.left + radius, box.right - radius):
        for y in (box.top + radius, box.bottom - radius):
            _fill_disc(image, Disc(x, y, radius, colour, Colour.PAGE))
    _fill(image, box.inset(radius), colour)
    _fill(image, box.inset(0, radius), colour)


def _fill_disc(image: Image.Image, disc: Disc) -> None:
    indices, stencil = _disc(disc.radius, disc.colour, disc.paper)
    image.paste(indices, (disc.x - disc.radius, disc.y - disc.radius), stencil)


@lru_cache(maxsize=48)
def _lettered(text: str, face: Face, ink: Colour, paper: Colour) -> tuple[Image.Image, Image.Image]:
    """A text as palette indices and a stencil. It is cached, as most labels recur."""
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
