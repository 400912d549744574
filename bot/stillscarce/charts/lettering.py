"""Fitting text into the room that it has."""

from collections.abc import Sequence

from stillscarce.chart_spec import Label, Tone
from stillscarce.charts import glyphs
from stillscarce.charts.canvas import SMALLEST_TEXT, Box, Canvas, Colour
from stillscarce.charts.glyphs import Face

COLOURS = {
    Tone.TEXT: Colour.TEXT,
    Tone.MUTED: Colour.MUTED,
    Tone.WRITING: Colour.WRITING,
    Tone.CHECKING: Colour.CHECKING,
}
GAP = 20

# Few distinct sizes keep the glyph cache small and warm.
_SHRINK = 4


def fitted(texts: Sequence[tuple[str, Face]], room: int) -> list[Face]:
    """The faces, shrunk together until the texts fit side by side or are as small as may be."""
    faces = [face for _, face in texts]
    while any(face.size > SMALLEST_TEXT for face in faces):
        if (
            sum(glyphs.width(face, text) for (text, _), face in zip(texts, faces, strict=True))
            <= room
        ):
            break
        faces = [face._replace(size=max(SMALLEST_TEXT, face.size - _SHRINK)) for face in faces]
    return faces


def fit(text: str, face: Face, room: int) -> Face:
    return fitted([(text, face)], room)[0]


def drawable(label: Label, face: Face) -> str:
    return (
        label.text
        if label.stand_in is None or glyphs.can_draw(face, label.text)
        else label.stand_in
    )


def shortened(text: str, face: Face, room: int) -> str:
    """For a member's own names only: a figure is never cut."""
    text = text[: room // 6]
    if glyphs.width(face, text) <= room:
        return text
    used = glyphs.width(face, "…")
    for index, character in enumerate(text):
        used += glyphs.width(face, character)
        if used > room:
            return text[:index].rstrip() + "…"
    return text


def pair(
    canvas: Canvas,
    box: Box,
    baseline: int,
    left: tuple[str, Face, Colour],
    right: tuple[str, Face, Colour],
    paper: Colour = Colour.CARD,
) -> None:
    """One text at each edge of the box."""
    left_face, right_face = fitted([left[:2], right[:2]], box.width - GAP)
    canvas.text(box.left, baseline, left[0], left_face, left[2], paper=paper)
    canvas.text(box.right, baseline, right[0], right_face, right[2], "right", paper)
