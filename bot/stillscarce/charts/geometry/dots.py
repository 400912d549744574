"""Rows of dots on a logarithmic axis with named ticks."""

from collections.abc import Callable, Iterator, Sequence
from math import log10

from stillscarce.chart_spec import Dots, Row, Threshold
from stillscarce.charts.geometry.scene import (
    COLOURS,
    GAP,
    SMALLEST_TEXT,
    Box,
    Colour,
    Disc,
    Font,
    Rect,
    Scene,
    centred_baseline,
)

_PLAIN, _STRESSED, _SMALL = Font(38), Font(50, bold=True), Font(34)
_RADIUS, _STRESSED_RADIUS, _RING = 13, 19, 5
_MARGIN = 44
# Values that are nearly equal must not be stretched apart.
_LEAST_DECADES = 1.0

Scale = Callable[[float], int]


def place_dots(scene: Scene, box: Box, panel: Dots) -> None:
    """Add a dot chart to the scene, inside `box`: its rows, its axis and any threshold."""
    is_paired = any(len(row.dots) > 1 for row in panel.rows)
    fonts = [
        _STRESSED if row.is_stressed else _SMALL if is_paired else _PLAIN for row in panel.rows
    ]
    labels = [
        (row.label, scene.fit(row.label, font, box.width // 4))
        for row, font in zip(panel.rows, fonts, strict=True)
    ]
    gutter = max(
        scene.ruler.width(*label) for label in (*labels, (panel.title, Font(SMALLEST_TEXT)))
    )
    plot = Box(box.left + gutter + 2 * GAP, box.top + 58, box.right, box.bottom - 52)
    fonts = [Font(SMALLEST_TEXT) if is_paired else font for font in fonts]
    across = _scale(scene, panel, plot, fonts[0] if is_paired else None)
    behind = len(scene.shapes)
    scene.write(
        plot.left - 2 * GAP, plot.top - 18, panel.title, Font(SMALLEST_TEXT), Colour.MUTED, "right"
    )
    line = across(panel.threshold.value) if panel.threshold else None
    taken: list[Box] = []
    for index, (row, label, font) in enumerate(zip(panel.rows, labels, fonts, strict=True)):
        top, bottom = (plot.top + plot.height * n // len(panel.rows) for n in (index, index + 1))
        band = plot._replace(top=top, bottom=bottom)
        colour = Colour.TEXT if row.is_stressed else Colour.MUTED
        scene.write(plot.left - 2 * GAP, centred_baseline(band, label[1]), *label, colour, "right")
        taken += _place_row(scene, band, row, font, across, line)
    rules = [
        Rect(box, Colour.RULE)
        for x in _place_ticks(scene, plot, panel, across)
        for box in _line(x, 1, plot, taken)
    ]
    if panel.threshold and line is not None:
        rules.insert(0, Rect(plot._replace(right=line), Colour.BAND))
        rules += [Rect(box, Colour.CHECKING) for box in _line(line, 2, plot.inset(0, -4), taken)]
        _place_sides(scene, plot, line, panel.threshold)
    scene.shapes[behind:behind] = rules


def _scale(scene: Scene, panel: Dots, plot: Box, outer: Font | None) -> Scale:
    """The function that gives a value's x.

    `outer` is the font of labels that need room outside the dots.
    """
    dots = [dot for row in panel.rows for dot in row.dots]
    logs = [log10(dot.value) for dot in dots]
    logs += [log10(panel.threshold.value)] if panel.threshold else []
    middle, decades = (min(logs) + max(logs)) / 2, max(max(logs) - min(logs), _LEAST_DECADES)
    margin = _MARGIN + (
        max(scene.ruler.width(dot.text, outer) for dot in dots) - 12 if outer else 0
    )
    inside = plot.inset(margin)
    return lambda value: round(
        inside.left + inside.width * (0.5 + (log10(value) - middle) / decades)
    )


def _place_row(
    scene: Scene, band: Box, row: Row, font: Font, across: Scale, line: int | None
) -> Iterator[Box]:
    """Place a row's dots and labels. Yields the labels' boxes, which lines must leave clear."""
    dots, y = sorted(row.dots, key=lambda dot: dot.value), (band.top + band.bottom) // 2
    radius = _STRESSED_RADIUS if row.is_stressed else _RADIUS
    if len(dots) > 1:
        scene.shapes.append(
            Rect(Box(across(dots[0].value), y - 2, across(dots[-1].value), y + 2), Colour.IDLE)
        )
    for dot in dots:
        x = across(dot.value)
        if row.is_stressed:
            scene.shapes.append(Disc(x, y, radius + _RING, Colour.TEXT))
        paper = Colour.TEXT if row.is_stressed else Colour.CARD
        scene.shapes.append(Disc(x, y, radius, COLOURS[dot.tone], paper, dot.value))
        gap = radius + _RING * row.is_stressed + 12
        fitted = scene.fit(dot.text, font, max(x - band.left, band.right - x) - gap)
        width = scene.ruler.width(dot.text, fitted)
        sides = [
            left for left in (x + gap, x - gap - width) if band.left <= left <= band.right - width
        ]
        clear = [left for left in sides if line is None or not left - 6 < line < left + width + 6]
        left = (
            (clear or sides)[0]
            if len(dots) == 1
            else x - gap - width
            if dot is dots[0]
            else x + gap
        )
        colour = Colour.TEXT if row.is_stressed else Colour.MUTED
        yield scene.write(left, centred_baseline(band, fitted), dot.text, fitted, colour)


def _place_ticks(scene: Scene, plot: Box, panel: Dots, across: Scale) -> Iterator[int]:
    """Write the ticks' names, and yield each one's x. One that would crowd the last is left out."""
    end = plot.left - 3 * GAP
    for tick in panel.ticks:
        x = across(tick.value)
        box = scene.box_of(x, plot.bottom + 42, tick.text, _SMALL, "centre")
        if plot.left <= x and box.left >= end + GAP and box.right <= plot.right + 12:
            end = scene.write(x, plot.bottom + 42, tick.text, _SMALL, Colour.MUTED, "centre").right
            yield x


def _line(x: int, half_width: int, plot: Box, taken: Sequence[Box]) -> Iterator[Box]:
    """The pieces of an upright line, broken around the labels in `taken`."""
    line = plot._replace(left=x - half_width, right=x + half_width)
    for label in (box.inset(-6, -4) for box in taken):
        if label.overlaps(line):
            yield line._replace(bottom=label.top)
            line = line._replace(top=label.bottom)
    yield line


def _place_sides(scene: Scene, plot: Box, line: int, threshold: Threshold) -> None:
    """Name each side of the threshold, if it has the room."""
    for text, room, x, colour in (
        (threshold.below, line - plot.left + GAP, line - 14, Colour.CHECKING),
        (threshold.above, plot.right - line, line + 14, Colour.WRITING),
    ):
        font = scene.fit(text, Font(38, bold=True), room - 14)
        if scene.ruler.width(text, font) <= room - 14:
            scene.write(x, plot.top - 18, text, font, colour, "right" if x < line else "left")
