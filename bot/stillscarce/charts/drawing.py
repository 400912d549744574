"""Laying out a chart: the headline, and its panels on cards."""

from stillscarce.chart_spec import Bars, Chart, Curve, Figure, Panel, ShareBar, Steps
from stillscarce.charts.bars import draw_bars, draw_figure, draw_share_bar
from stillscarce.charts.canvas import WIDTH, Box, Canvas, Colour
from stillscarce.charts.curve import draw_curve
from stillscarce.charts.lettering import COLOURS, fitted, pair
from stillscarce.charts.steps import draw_steps

_HEADER = Box(50, 0, WIDTH - 50, 170)
_PADDING = 22
_CARDS = {
    1: (Box(28, 170, 1172, 646),),
    2: (Box(28, 170, 700, 646), Box(712, 170, 1172, 646)),
    3: (Box(28, 170, 700, 402), Box(28, 414, 700, 646), Box(712, 170, 1172, 646)),
    4: (
        *(Box(28, 170, 594, 402), Box(606, 170, 1172, 402)),
        *(Box(28, 414, 594, 646), Box(606, 414, 1172, 646)),
    ),
}


def render(chart: Chart) -> bytes:
    return draw(chart).png()


def draw(chart: Chart) -> Canvas:
    canvas = Canvas(chart.typeface)
    _draw_header(canvas, chart)
    for card, panel in zip(_CARDS[len(chart.panels)], chart.panels, strict=True):
        canvas.card(card)
        _draw_panel(canvas, card.inset(_PADDING), panel)
    return canvas


def _draw_header(canvas: Canvas, chart: Chart) -> None:
    large = canvas.face(54, bold=True)
    faces = fitted([(f"{label.text} ", large) for label in chart.headline], _HEADER.width)
    x = _HEADER.left
    for label, face in zip(chart.headline, faces, strict=True):
        box = canvas.text(x, 85, label.text, face, COLOURS[label.tone], paper=Colour.PAGE)
        # Chinese punctuation brings its own space.
        x = box.right + (0 if label.text.endswith("，") else face.size // 4)
    subtitle = (chart.subtitle, canvas.face(38), Colour.MUTED)
    pair(canvas, _HEADER, 140, subtitle, (chart.tag, canvas.face(30), Colour.MUTED), Colour.PAGE)


def _draw_panel(canvas: Canvas, box: Box, panel: Panel) -> None:
    match panel:
        case ShareBar():
            draw_share_bar(canvas, box, panel)
        case Curve():
            draw_curve(canvas, box, panel)
        case Bars():
            draw_bars(canvas, box, panel)
        case Figure():
            draw_figure(canvas, box, panel)
        case Steps():
            draw_steps(canvas, box, panel)
