"""A vote's choices, each with its bar and its count on one line."""

from stillscarce.chart_spec import Tally
from stillscarce.charts.geometry.scene import (
    GAP,
    SMALLEST_TEXT,
    Box,
    Colour,
    Font,
    Rect,
    Scene,
    centred_baseline,
)

_TALLEST_ROW, _LARGEST_TEXT = 112, 46
_THINNEST_BAR = 3


def place_tally(scene: Scene, box: Box, panel: Tally) -> None:
    """Add a vote's result to the scene, inside `box`: a label, bar and count for each choice."""
    height = min(_TALLEST_ROW, box.height // len(panel.shares))
    font = Font(max(SMALLEST_TEXT, min(_LARGEST_TEXT, height // 8 * 4)))
    labels = [f"{share.letter}  {scene.drawable(share.label)}".rstrip() for share in panel.shares]
    room = box.width * 2 // 5
    label_font = min(scene.fit(label, font, room) for label in labels)
    labels = [scene.shortened(label, label_font, room) for label in labels]
    left = box.left + max(scene.ruler.width(label, label_font) for label in labels) + GAP
    value_font = font._replace(size=min(font.size, 38), bold=True)
    longest = box.right - left - GAP
    longest -= max(scene.ruler.width(share.value, value_font) for share in panel.shares)
    top = box.top + (box.height - height * len(panel.shares)) // 2
    for index, (share, label) in enumerate(zip(panel.shares, labels, strict=True)):
        row = Box(left, top + index * height, left, top + (index + 1) * height)
        ink = Colour.CHECKING if share.is_stressed else Colour.TEXT
        scene.write(box.left, centred_baseline(row, label_font), label, label_font, ink)
        end = left + max(_THINNEST_BAR, round(share.length * longest))
        colour = Colour.CHECKING if share.is_stressed else Colour.IDLE
        scene.shapes.append(
            Rect(row._replace(right=end).inset(0, height // 5), colour, value=share.length)
        )
        scene.write(end + GAP, centred_baseline(row, value_font), share.value, value_font, ink)
