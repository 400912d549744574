"""The panel in which total time flattens onto the check as speed grows."""

from collections.abc import Callable
from itertools import product
from math import log10

from stillscarce.chart_spec import Curve
from stillscarce.charts import glyphs
from stillscarce.charts.canvas import Box, Canvas, Colour, text_box
from stillscarce.charts.lettering import fit

_SAMPLES = 64
_FLOOR_HEIGHT = 56
_MARKER = 17
_TICK_PITCH = 40
_DASH, _DASH_PITCH = 15, 23
# A check that dwarfs the writing gives a flat line; it must not be stretched into a slope.
_LEAST_DECADES = 0.5

# Text size, side of the marker and drop of the baseline, the best first.
_LABEL_PLACES = sorted(
    product((42, 34, 30), (0, 1, -1), (-28, 12, *range(-240, 241, 30))),
    key=lambda place: abs(place[2] + 28) + 4 * (42 - place[0]) + 10 * abs(place[1]),
)

Point = tuple[float, float]


def draw_curve(canvas: Canvas, box: Box, panel: Curve) -> None:
    title_face = fit(panel.title, canvas.face(38), box.width)
    canvas.text(box.left, box.top + 56, panel.title, title_face, Colour.TEXT)
    small = canvas.face(30)
    gutter = max((glyphs.width(small, tick.text) + 14 for tick in panel.time_ticks), default=24)
    plot = Box(box.left + gutter, box.top + 124, box.right - 30, box.bottom - 98)
    across, down = _scales(panel, plot)

    def point(speed: float) -> Point:
        return across(speed), down(panel.tokens / speed + panel.floor)

    last_y = box.bottom
    for tick in panel.time_ticks:
        y = round(down(tick.value))
        if last_y - y < _TICK_PITCH:
            continue
        last_y = y
        canvas.fill(Box(plot.left, y - 1, box.right, y + 1), Colour.RULE)
        canvas.text(plot.left - 14, y + 11, tick.text, small, Colour.MUTED, "right")
    _draw_speed_axis(canvas, box, plot, panel, across)
    if panel.floor:
        _draw_floor(
            canvas, box, plot._replace(top=round(down(panel.floor)), right=box.right), panel
        )
    low, high = panel.speed_ticks[0].value, panel.speed_ticks[-1].value
    points = [point(low * (high / low) ** (step / _SAMPLES)) for step in range(_SAMPLES + 1)]
    heights = [y for _, y in points]
    canvas.line(
        Box(plot.left - 4, int(min(heights)) - 5, plot.right + 4, int(max(heights)) + 6), points, 6
    )
    start, end = (tuple(map(round, point(speed))) for speed in (panel.baseline_speed, panel.speed))
    canvas.disc(start[0], start[1], 9, Colour.TEXT, Colour.CARD)
    canvas.disc(end[0], end[1], _MARKER, Colour.TEXT, Colour.CARD)
    mostly_checking = panel.floor >= panel.tokens / panel.speed
    canvas.disc(
        end[0], end[1], 10, Colour.CHECKING if mostly_checking else Colour.WRITING, Colour.TEXT
    )
    room = box._replace(bottom=plot.bottom - (_FLOOR_HEIGHT + 3 if panel.floor else 0))
    _label_marker(canvas, room, panel.value, end[0], end[1], points)


def _scales(panel: Curve, plot: Box) -> tuple[Callable[[float], float], Callable[[float], float]]:
    low, high = panel.speed_ticks[0].value, panel.speed_ticks[-1].value
    longest = log10(panel.tokens / low + panel.floor)
    shortest = log10(panel.tokens / high + panel.floor)
    # A floor far below the curve is drawn to scale too, so it sets the bottom.
    bottom = log10(panel.floor) if panel.floor else shortest
    decades = max(longest - bottom, _LEAST_DECADES)
    base = plot.bottom - (_FLOOR_HEIGHT if panel.floor else _MARKER + 4)
    return (
        lambda speed: plot.left + plot.width * log10(speed / low) / log10(high / low),
        lambda time: base - (base - plot.top) * (log10(time) - bottom) / decades,
    )


def _draw_speed_axis(
    canvas: Canvas, box: Box, plot: Box, panel: Curve, across: Callable[[float], float]
) -> None:
    small = canvas.face(30)
    canvas.fill(Box(plot.left, plot.bottom, box.right, plot.bottom + 2), Colour.RULE)
    first, *middle, last = panel.speed_ticks
    taken: list[Box] = []
    for tick in (first, last, *middle):
        half = glyphs.width(small, tick.text) // 2
        x = min(max(round(across(tick.value)), box.left + half), box.right + 10 - half)
        place = text_box(x, plot.bottom + 38, tick.text, small, "centre").inset(-8)
        if not any(place.overlaps(other) for other in taken):
            taken.append(canvas.text(x, plot.bottom + 38, tick.text, small, Colour.MUTED, "centre"))
    canvas.text(
        (plot.left + plot.right) // 2, plot.bottom + 78, panel.axis, small, Colour.MUTED, "centre"
    )


def _draw_floor(canvas: Canvas, box: Box, floor: Box, panel: Curve) -> None:
    face = fit(panel.floor_label, canvas.face(34, bold=True), floor.width - 24)
    overflow = glyphs.width(face, panel.floor_label) + 24 - floor.width
    band = floor._replace(left=floor.left - overflow, top=floor.top + 18) if overflow > 0 else floor
    canvas.fill(floor, Colour.FLOOR)
    canvas.fill(band, Colour.FLOOR)
    for x in range(floor.left, floor.right, _DASH_PITCH):
        canvas.fill(
            Box(x, floor.top - 2, min(x + _DASH, box.right), floor.top + 3), Colour.CHECKING
        )
    canvas.text(
        band.left + 12,
        floor.bottom - 9,
        panel.floor_label,
        face,
        Colour.CHECKING,
        paper=Colour.FLOOR,
    )


def _label_marker(canvas: Canvas, room: Box, text: str, x: int, y: int, curve: list[Point]) -> None:
    """Put the total in the nearest place to its marker that is clear of the line and all text."""
    obstacles = [
        Box(x, y, x, y).inset(-_MARKER, -_MARKER),
        *(written.box for written in canvas.written if written.box.overlaps(room)),
        *(Box(int(px), int(py), int(px), int(py)).inset(-5, -5) for px, py in curve),
    ]
    for size, across, down in _LABEL_PLACES:
        face = canvas.face(size, bold=True)
        width = glyphs.width(face, text)
        wanted = x - width // 2 + across * (width // 2 + _MARKER + 8)
        left = max(room.left, min(wanted, room.right + 6 - width))
        place = text_box(left, y + down, text, face).inset(-4, -2)
        is_inside = room.top <= place.top and place.bottom <= room.bottom
        if is_inside and not any(map(place.overlaps, obstacles)):
            canvas.fill(place, Colour.CARD)
            canvas.text(left, y + down, text, face, Colour.TEXT)
            return
