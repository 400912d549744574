"""The panel of a flow's steps, before and after, over a key."""

from stillscarce.chart_spec import Stack, Steps
from stillscarce.charts import glyphs
from stillscarce.charts.bars import SEAM, SLIVER
from stillscarce.charts.canvas import Box, Canvas, Colour
from stillscarce.charts.lettering import COLOURS, GAP, drawable, pair, shortened

_ONE_COLUMN = 5
_NUMBER_WIDTH = 46


def draw_steps(canvas: Canvas, box: Box, panel: Steps) -> None:
    count = len(panel.names)
    columns = 1 if count <= _ONE_COLUMN else 2
    rows = -(-count // columns)
    roomy = rows <= 4
    pitch, size = (44, 34) if roomy else (37, 30)
    key_top = box.bottom - 20 - rows * pitch
    stack_pitch = min((key_top - box.top - 8) // len(panel.stacks), 150)
    for index, stack in enumerate(panel.stacks):
        top = box.top + index * stack_pitch
        _draw_stack(canvas, box._replace(top=top, bottom=top + stack_pitch), stack, panel)
    column_width = (box.width + 2 * GAP) // columns
    face = canvas.face(size)
    for index, (name, time) in enumerate(zip(panel.names, panel.times, strict=True)):
        column, row = divmod(index, rows)
        left = box.left + column * column_width
        baseline, ink = key_top + (row + 1) * pitch, COLOURS[name.tone]
        canvas.text(left, baseline, str(index + 1), canvas.face(size, bold=True), ink)
        timed = canvas.text(
            left + column_width - 2 * GAP, baseline, time, face, Colour.TEXT, "right"
        )
        text = shortened(drawable(name, face), face, timed.left - GAP - left - _NUMBER_WIDTH)
        canvas.text(left + _NUMBER_WIDTH, baseline, text, face, ink)


def _draw_stack(canvas: Canvas, box: Box, stack: Stack, panel: Steps) -> None:
    title = (stack.title, canvas.face(34), Colour.TEXT)
    pair(canvas, box, box.top + 50, title, (stack.value, canvas.face(42, bold=True), Colour.TEXT))
    bar = box._replace(top=box.top + 64, bottom=box.bottom - 4)
    # Every step is given a sliver and a seam; the rest of the width is shared out to scale.
    room = bar.width - len(stack.lengths) * (SLIVER + SEAM) + SEAM
    face, left = canvas.face(30), float(bar.left)
    for number, (length, name) in enumerate(zip(stack.lengths, panel.names, strict=True), 1):
        if not length:
            continue
        right = left + SLIVER + length * room
        segment, paper = bar._replace(left=round(left), right=round(right)), COLOURS[name.tone]
        canvas.fill(segment, paper)
        labels = (f"{number} {drawable(name, face)[:60]}", str(number))
        if label := next((t for t in labels if glyphs.width(face, t) + 12 <= segment.width), None):
            middle, baseline = (segment.left + segment.right) // 2, bar.top + bar.height // 2 + 11
            canvas.text(middle, baseline, label, face, Colour.PAGE, "centre", paper)
        left = right + SEAM
