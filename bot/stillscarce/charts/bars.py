"""The panels that are made of bars."""

from stillscarce.chart_spec import Bars, Figure, ShareBar
from stillscarce.charts import glyphs
from stillscarce.charts.canvas import SMALLEST_TEXT, Box, Canvas, Colour
from stillscarce.charts.lettering import COLOURS, GAP, fit, pair

SLIVER = 4
# Writing and checking are equally bright, so a gap keeps them apart without colour.
SEAM = 3


def draw_share_bar(canvas: Canvas, box: Box, panel: ShareBar) -> None:
    title = (panel.title, canvas.face(38), Colour.TEXT)
    pair(canvas, box, box.top + 60, title, (panel.value, canvas.face(50, bold=True), Colour.TEXT))
    writing, checking = _split_bar(
        canvas, Box(box.left, box.top + 82, box.right, box.top + 160), panel.checking_share
    )
    mostly_writing = panel.checking_share < 0.5
    larger = (writing if mostly_writing else checking).inset(18)
    face = fit(panel.inside, canvas.face(42, bold=True), larger.width)
    baseline = larger.top + 39 + round(face.size * 0.37)
    if mostly_writing:
        canvas.text(larger.left, baseline, panel.inside, face, Colour.PAGE, paper=Colour.WRITING)
    else:
        canvas.text(
            larger.right, baseline, panel.inside, face, Colour.PAGE, "right", Colour.CHECKING
        )
    smallest = canvas.face(SMALLEST_TEXT)
    fitting = (c for c in panel.captions if glyphs.width(smallest, "".join(c)) + GAP <= box.width)
    left, right = next(fitting, panel.captions[-1])
    face = canvas.face(38)
    pair(canvas, box, box.top + 207, (left, face, Colour.WRITING), (right, face, Colour.CHECKING))


def draw_bars(canvas: Canvas, box: Box, panel: Bars) -> None:
    compact = panel.note is not None
    face = fit(panel.title.text, canvas.face(34 if compact else 38, bold=compact), box.width)
    title = canvas.text(
        box.left,
        box.top + face.size + (8 if compact else 18),
        panel.title.text,
        face,
        COLOURS[panel.title.tone],
    )
    top, bottom = title.bottom + (0 if compact else 6), box.bottom - 18
    if panel.note:
        note_face = fit(panel.note.text, canvas.face(30), box.width)
        note = canvas.text(box.left, bottom, panel.note.text, note_face, COLOURS[panel.note.tone])
        bottom = note.top - 6
    pitch = (bottom - top) // len(panel.rows)
    size = 30 if pitch < 72 else 34 if pitch < 90 else 38
    thickness = min(pitch - size - 22, 52)
    for index, row in enumerate(panel.rows):
        bar_bottom = top + (index + 1) * pitch - 2
        ink = Colour.TEXT if row.stressed else Colour.MUTED
        value_face = canvas.face(size + 4 * row.stressed, bold=row.stressed)
        label = (row.label, canvas.face(size), ink)
        pair(canvas, box, bar_bottom - thickness - size // 3, label, (row.value, value_face, ink))
        length = max(SLIVER, round(row.length * box.width)) if row.length else 0
        bar = Box(box.left, bar_bottom - thickness, box.left + length, bar_bottom)
        canvas.fill(bar._replace(right=box.right), Colour.PAGE)
        canvas.fill(bar, COLOURS[row.tone] if row.stressed else Colour.FADED)


def draw_figure(canvas: Canvas, box: Box, panel: Figure) -> None:
    ink = COLOURS[panel.figure.tone]
    for baseline, text, face, colour in (
        (56, panel.title, canvas.face(38), Colour.TEXT),
        (164, panel.figure.text, canvas.face(98, bold=True), ink),
        (214, panel.caption, canvas.face(38), ink),
    ):
        canvas.text(box.left, box.top + baseline, text, fit(text, face, box.width), colour)
    _split_bar(canvas, Box(box.left, box.top + 242, box.right, box.top + 298), panel.checking_share)
    for index, (label, value) in enumerate(panel.lines):
        colour = COLOURS[label.tone]
        name, time = (
            (label.text, canvas.face(34), colour),
            (value, canvas.face(34, bold=True), colour),
        )
        pair(canvas, box, box.top + 350 + 50 * index, name, time)


def _split_bar(canvas: Canvas, box: Box, checking_share: float) -> tuple[Box, Box]:
    writing, checking = box, box._replace(left=box.right)
    if checking_share:
        room = box.width - SEAM
        width = min(max(round(room * checking_share), SLIVER), room - SLIVER)
        checking = box._replace(left=box.right - width)
        writing = box._replace(right=checking.left - SEAM)
    canvas.fill(writing, Colour.WRITING)
    canvas.fill(checking, Colour.CHECKING)
    return writing, checking
