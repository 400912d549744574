"""Tracks of bars on one linear scale, a magnified copy of a short one, and a key."""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from stillscarce.chart_spec import Segment, Timeline, Tone, Track
from stillscarce.charts.geometry.scene import (
    COLOURS,
    GAP,
    SMALLEST_TEXT,
    Box,
    Colour,
    Font,
    Polygon,
    Rect,
    Scene,
    Text,
    centred_baseline,
)

# The narrowest bar, so that anything above zero shows.
SLIVER = 3
# Writing and checking are equally bright, so a gap keeps them apart without colour.
SEAM = 2

_SMALL = Font(SMALLEST_TEXT)
_PADDING = 14
_LABELLED_LANE, _TALLEST_LANE, _THINNEST_LANE = 38, 70, 2
_KEY_PITCH, _MOST_KEY_ROWS = 37, 4
_LETTER_WIDTH = 36


class _Heights(NamedTuple):
    """The heights of a track's parts, other than its lanes."""

    title: int
    short_row: int
    wedge: int
    caption: int


_ROOMY, _TIGHT = _Heights(62, 50, 66, 46), _Heights(46, 40, 40, 38)


def place_timeline(scene: Scene, box: Box, panel: Timeline) -> None:
    """Add a timeline to the scene, inside `box`: its tracks, and a key to unlabelled bars."""
    unnamed = _unnamed(scene, box, panel)
    heights, lane, rows = _plan(scene, box, panel, len(unnamed))
    columns = 2 if len(unnamed) <= 2 * rows else 3
    listed = sorted(sorted(unnamed, key=lambda n: -panel.key[n].weight)[: rows * columns])
    letters = dict(zip(listed, ascii_uppercase, strict=False))
    used = sum(_height(scene, box, track, heights, lane) for track in panel.tracks)
    spare = (box.height - used - rows * _KEY_PITCH) // (len(panel.tracks) + 1)
    top = box.top + min(spare, 40)
    for track in panel.tracks:
        _place_track(scene, box._replace(top=top), track, heights, lane, letters)
        top += _height(scene, box, track, heights, lane) + spare
    _place_key(scene, box._replace(top=box.bottom - rows * _KEY_PITCH), panel, letters, columns)


def _plan(scene: Scene, box: Box, panel: Timeline, entries: int) -> tuple[_Heights, int, int]:
    """Share out the height. Returns the lines' heights, a lane's, and how many rows the key has.

    The key gives way to the bars.
    """
    lanes = sum(track.lanes for track in panel.tracks)
    wanted = min(-(-entries // 2), _MOST_KEY_ROWS)
    plans = []
    for heights, rows in ((_ROOMY, wanted), *((_TIGHT, n) for n in range(wanted, -1, -1))):
        lines = sum(_height(scene, box, track, heights, 0) for track in panel.tracks)
        lane = (box.height - lines - rows * _KEY_PITCH - 10) // lanes
        if lane >= (_TALLEST_LANE * 3 // 4 if heights is _ROOMY else _LABELLED_LANE):
            return heights, min(lane, _TALLEST_LANE), rows
        plans.append((heights, lane, rows))
    # No lane can hold a label, so the key is all that names the steps.
    return next((plan for plan in plans[1:] if plan[1] >= 4 * _THINNEST_LANE), plans[-1])


def _height(scene: Scene, box: Box, track: Track, heights: _Heights, lane: int) -> int:
    zoom = heights.short_row + heights.wedge if track.zoom else 0
    has_caption = track.note or _captioned(scene, box, track)
    return heights.title + zoom + lane * track.lanes + (heights.caption if has_caption else 0)


def _width(box: Box, track: Track, segment: Segment) -> float:
    """A segment's width where it is labelled, which is on the magnified copy if there is one."""
    return segment.length * box.width / (track.length if track.zoom else 1)


def _label(scene: Scene, segment: Segment, width: float, font: Font = _SMALL) -> str:
    texts = map(scene.drawable, segment.labels)
    return next((t for t in texts if scene.ruler.width(t, font) + 2 * _PADDING <= width), "")


def _captioned(scene: Scene, box: Box, track: Track) -> list[Segment]:
    captioned = (segment for segment in track.segments if segment.caption)
    return [s for s in captioned if not _label(scene, s, _width(box, track, s))]


def _unnamed(scene: Scene, box: Box, panel: Timeline) -> list[int]:
    """The indices of the key's entries that must be listed, as no bar's label tells them."""
    lanes = sum(track.lanes for track in panel.tracks)
    named = [
        {s.entry for s in track.segments if _label(scene, s, _width(box, track, s))}
        for track in panel.tracks
        if lanes * _LABELLED_LANE <= box.height // 2 + _LABELLED_LANE
    ] or [set()]
    return [
        index
        for index, entry in enumerate(panel.key)
        if index not in named[0] or (entry.is_changed and index not in named[-1])
    ]


def _place_track(
    scene: Scene, box: Box, track: Track, heights: _Heights, lane: int, letters: Mapping[int, str]
) -> None:
    is_roomy = heights is _ROOMY
    title = (track.title, Font(38 if is_roomy else 34), Colour.TEXT)
    value = (track.value, Font(50 if is_roomy else 38, bold=True), Colour.TEXT)
    top = box.top + heights.title
    scene.pair(
        box, top - (14 if is_roomy else 10), title, ("", *value[1:]) if track.zoom else value
    )
    if track.zoom:
        short = box._replace(top=top, bottom=top + heights.short_row)
        right = _place_bars(scene, short, track, 1, None)
        beside = scene.write(right + GAP, short.bottom - 8, *value)
        if beside.right + GAP + scene.ruler.width(track.zoom.same_scale, _SMALL) <= box.right:
            scene.write(
                beside.right + GAP, short.bottom - 8, track.zoom.same_scale, _SMALL, Colour.MUTED
            )
        top = short.bottom + heights.wedge
        corners = (
            (box.left, short.bottom),
            (right, short.bottom),
            (box.right, top),
            (box.left, top),
        )
        scene.shapes.append(Polygon(corners, Colour.WEDGE))
        scene.write(box.left + _PADDING, top - 8, track.zoom.magnified, _SMALL, Colour.MUTED)
    bars = box._replace(top=top, bottom=top + lane * track.lanes)
    _place_bars(scene, bars, track, 1 / track.length if track.zoom else 1, letters)
    _place_captions(scene, bars, bars.bottom + heights.caption - 8, track)


def _place_bars(
    scene: Scene, box: Box, track: Track, scale: float, letters: Mapping[int, str] | None
) -> int:
    """Place a track's bars, and return where they end. With no `letters`, none is labelled."""
    lanes, end = track.lanes, box.left
    placed: list[tuple[Segment, Box]] = []
    # A sliver goes on top, so that a longer neighbour does not hide it.
    segments = sorted((s for s in track.segments if s.length), key=lambda s: -s.length)
    if letters is None:  # The magnified copy has the slivers; here they would hide the rest.
        segments[1:] = [s for s in segments[1:] if s.length * box.width >= SLIVER]
    for segment in segments:
        left, right = (
            box.left + round(at * scale * box.width)
            for at in (segment.start, segment.start + segment.length)
        )
        left = min(left, box.right - SLIVER)
        top, bottom = (box.top + box.height * n // lanes for n in (segment.lane, segment.lane + 1))
        bar = Box(left, top, max(right, left + SLIVER), max(top + 1, bottom - SEAM * (lanes > 1)))
        if segment.tone is Tone.IDLE:  # A thin line, so that it does not look like work.
            middle = (bar.top + bar.bottom) // 2
            bar = bar._replace(top=max(bar.top, middle - 1), bottom=min(bar.bottom, middle + 2))
        if bar.left > box.left and bar.width > SEAM + SLIVER:
            bar = bar._replace(left=bar.left + SEAM)
        if bar.right < box.right and bar.width < SEAM + SLIVER:
            scene.shapes.append(
                Rect(
                    bar._replace(left=max(box.left, bar.left - SEAM), right=bar.right + SEAM),
                    Colour.CARD,
                )
            )
        scene.shapes.append(Rect(bar, COLOURS[segment.tone], value=segment.length * scale))
        placed.append((segment, bar))
        end = max(end, bar.right)
    for segment, bar in placed if letters is not None else ():
        _place_label(scene, bar, segment, (letters or {}).get(segment.entry, ""))
    return end


def _place_label(scene: Scene, bar: Box, segment: Segment, letter: str) -> None:
    if bar.height + SEAM < _LABELLED_LANE:
        return
    text, font = _label(scene, segment, bar.width + SEAM + 1), _SMALL
    is_ours = all(label.stand_in is None for label in segment.labels)
    if text and is_ours:
        large = Font(42 if bar.height > _TALLEST_LANE * 3 // 4 else SMALLEST_TEXT, bold=True)
        font = scene.fit(text, large, bar.width - 2 * _PADDING)
        font = font if scene.ruler.width(text, font) + _PADDING <= bar.width else _SMALL
    elif not text and scene.ruler.width(letter, font) + 4 <= bar.width:
        text = letter
    is_at_the_end = is_ours and segment.tone is Tone.CHECKING
    spare = bar.width - scene.ruler.width(text, font)
    offset = (
        spare // 2
        if not is_ours or spare < 2 * _PADDING
        else spare - _PADDING
        if is_at_the_end
        else _PADDING
    )
    scene.write(
        bar.left + offset,
        centred_baseline(bar, font),
        text,
        font,
        Colour.PAGE,
        paper=COLOURS[segment.tone],
    )


def _place_captions(scene: Scene, bars: Box, baseline: int, track: Track) -> None:
    """Write a track's note under it, or else each caption under its bar, if there is room."""
    font, taken = Font(34), bars.left - GAP
    if track.note:
        scene.write(
            bars.left,
            baseline,
            scene.shortened(track.note, _SMALL, bars.width),
            _SMALL,
            Colour.MUTED,
        )
        return
    captioned = _captioned(scene, bars, track)
    fonts = scene.fitted([(f"{s.caption} ", font) for s in captioned], bars.width - GAP)
    for segment, font in zip(captioned, fonts, strict=True):
        start = segment.start * bars.width / (track.length if track.zoom else 1)
        width = scene.ruler.width(segment.caption, font)
        left = max(taken + GAP, min(bars.left + round(start), bars.right - width))
        if left + width <= bars.right:
            taken = scene.write(left, baseline, segment.caption, font, COLOURS[segment.tone]).right


def _place_key(
    scene: Scene, box: Box, panel: Timeline, letters: Mapping[int, str], columns: int
) -> None:
    rows, width = -(-len(letters) // columns), (box.width + 2 * GAP) // columns
    # An entry whose letter is on no bar gets only a patch of its colour.
    written = {shape.text for shape in scene.shapes if isinstance(shape, Text)}
    lettered = {index for index, letter in letters.items() if letter in written}
    for place, (index, letter) in enumerate(letters.items()):
        entry, (column, row) = panel.key[index], divmod(place, rows)
        left, baseline = box.left + column * width, box.top + (row + 1) * _KEY_PITCH - 8
        colour, cell = COLOURS[entry.name.tone], width - 2 * GAP - _LETTER_WIDTH
        if index in lettered:
            scene.write(left, baseline, letter, Font(SMALLEST_TEXT, bold=True), colour)
        else:
            scene.shapes.append(Rect(Box(left, baseline - 22, left + 20, baseline), colour))
        times = _times_that_fit(scene, entry.times, cell * 2 // 3)
        name, start = scene.drawable(entry.name), left + _LETTER_WIDTH
        # Its times stand next to it, or they would seem to be the next column's.
        needed = sum(scene.ruler.width(text, _SMALL) for text in (name, times)) + GAP
        scene.pair(
            Box(start, 0, start + min(cell, needed), 0),
            baseline,
            (name, _SMALL, colour),
            (times, _SMALL, Colour.TEXT),
        )


def _times_that_fit(scene: Scene, times: Sequence[str], room: int) -> str:
    return next((text for text in times if scene.ruler.width(text, _SMALL) <= room), "")
