"""A chart as a picture: its geometry, measured and painted with the bundled fonts."""

from typing import NamedTuple

from stillscarce.chart_spec import Chart
from stillscarce.charts import glyphs, png
from stillscarce.charts.geometry import lay_out
from stillscarce.charts.geometry.scene import SMALLEST_TEXT, Font, Scene
from stillscarce.charts.glyphs import Face


class FontRuler(NamedTuple):
    """Measures text in one of the bundled typefaces."""

    typeface: str

    def width(self, text: str, font: Font) -> int:
        return glyphs.width(Face(self.typeface, *font), text)

    def can_draw(self, text: str) -> bool:
        return glyphs.can_draw(Face(self.typeface, SMALLEST_TEXT), text)


def scene_of(chart: Chart) -> Scene:
    """A chart laid out as shapes, with its text measured in the bundled fonts."""
    return lay_out(chart, FontRuler(chart.typeface))


def render(chart: Chart) -> bytes:
    """A chart as a PNG."""
    return png.paint(scene_of(chart), chart.typeface)
