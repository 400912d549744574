"""From a chart's specification to shapes at fixed places. It knows no way of drawing them."""

from stillscarce.chart_spec import Chart, Dots, Tally, Timeline
from stillscarce.charts.geometry.dots import place_dots
from stillscarce.charts.geometry.scene import COLOURS, WIDTH, Box, Colour, Font, Rect, Ruler, Scene
from stillscarce.charts.geometry.tally import place_tally
from stillscarce.charts.geometry.timeline import place_timeline

_HEADER = Box(50, 0, WIDTH - 50, 168)
_CARD = Box(28, 168, 1172, 648)


def lay_out(chart: Chart, ruler: Ruler) -> Scene:
    """Place a chart's header and panel as shapes on the page."""
    scene = Scene(ruler)
    _place_header(scene, chart)
    scene.shapes.append(Rect(_CARD, Colour.CARD, radius=16))
    inside = _CARD.inset(28, 10)
    match chart.panel:
        case Timeline():
            place_timeline(scene, inside, chart.panel)
        case Dots():
            place_dots(scene, inside, chart.panel)
        case Tally():
            place_tally(scene, inside, chart.panel)
    return scene


def _place_header(scene: Scene, chart: Chart) -> None:
    is_crowded = bool(chart.translation)
    large = Font(46 if is_crowded else 54, bold=True)
    texts = [scene.drawable(label) for label in chart.headline]
    fonts = scene.fitted([(f"{text} ", large) for text in texts], _HEADER.width)
    x, baseline = _HEADER.left, 62 if is_crowded else 85
    for label, text, font in zip(chart.headline, texts, fonts, strict=True):
        shown = scene.shortened(text, font, _HEADER.right - x)
        box = scene.write(x, baseline, shown, font, COLOURS[label.tone])
        # Chinese punctuation brings its own space.
        x = box.right + (0 if label.text.endswith("，") else font.size // 4)
    if is_crowded:
        font = scene.fit(chart.translation, Font(38, bold=True), _HEADER.width)
        scene.write(_HEADER.left, 110, chart.translation, font, Colour.TEXT)
    subtitle = (chart.subtitle, Font(30 if is_crowded else 38), Colour.MUTED)
    scene.pair(_HEADER, 152 if is_crowded else 140, subtitle, (chart.tag, Font(30), Colour.MUTED))
