"""Characters from the bundled fonts, each rendered once and kept as a mask."""

import threading
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

from PIL import Image, ImageFont

# Noto draws these a full ideograph wide, which leaves holes in Latin text.
_TRIMMED = "×≈…’·"
# The fonts have only some superscripts.
_RAISED = dict(zip("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-", strict=True))
_NEVER_IN_A_FONT = "\U0010ffff"
# FreeType faces are not safe to share between threads.
_FREETYPE = threading.Lock()


class Face(NamedTuple):
    """One of the bundled fonts, at one size."""

    typeface: str
    size: int
    bold: bool = False


class Glyph(NamedTuple):
    """One rendered character.

    `left` and `top` place the mask from the pen's position on the baseline.
    """

    mask: Image.Image
    left: int
    top: int
    advance: float


@lru_cache(maxsize=4096)
def glyph(face: Face, character: str) -> Glyph | None:
    """A rendered character, or None if the font lacks it.

    The bold fonts hold only our own messages, so they fall back on the regular ones.
    """
    if character in _RAISED:
        small = _render(face._replace(size=face.size * 2 // 3), _RAISED[character])
        return small._replace(top=small.top - face.size // 3)
    drawn = _render(face, character)
    if drawn == _missing(face):
        return glyph(face._replace(bold=False), character) if face.bold else None
    if character == "×":
        small = _render(face._replace(size=face.size * 3 // 4), character)
        drawn = small._replace(top=small.top - face.size // 16)
    if character in _TRIMMED and (ink := drawn.mask.getbbox()):
        margin = face.size // 16
        return drawn._replace(left=margin - ink[0], advance=ink[2] - ink[0] + 2 * margin)
    return drawn


@lru_cache(maxsize=1024)
def width(face: Face, text: str) -> int:
    return round(sum(found.advance for character in text if (found := glyph(face, character))))


def can_draw(face: Face, text: str) -> bool:
    return all(glyph(face, character) for character in text)


@lru_cache(maxsize=128)
def _missing(face: Face) -> Glyph:
    return _render(face, _NEVER_IN_A_FONT)


def _render(face: Face, character: str) -> Glyph:
    with _FREETYPE:
        font = _font(face)
        pixels, (left, top) = font.getmask2(character, mode="L", anchor="ls")
        advance = font.getlength(character)
    return Glyph(Image.frombytes("L", pixels.size, bytes(pixels)), left, top, advance)


# An open font is large, and is needed only for a glyph that is not yet cached.
@lru_cache(maxsize=6)
def _font(face: Face) -> ImageFont.FreeTypeFont:
    name = f"{face.typeface}-{'bold' if face.bold else 'regular'}.otf"
    path = files("stillscarce.charts").joinpath("fonts", name)
    return ImageFont.truetype(str(path), face.size, layout_engine=ImageFont.Layout.BASIC)
