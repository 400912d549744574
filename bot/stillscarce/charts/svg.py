"""A scene as SVG, for a web page. Its text stays text, stretched to the room that it was given."""

from html import escape

from stillscarce.chart_spec import Chart
from stillscarce.charts.drawing import scene_of
from stillscarce.charts.geometry.scene import (
    HEIGHT,
    WIDTH,
    Box,
    Colour,
    Disc,
    Polygon,
    Rect,
    Shape,
    Text,
)


def svg_of(chart: Chart) -> str:
    """A chart as an SVG element, with no style attribute, to suit a strict security policy."""
    shapes = [Rect(Box(0, 0, WIDTH, HEIGHT), Colour.PAGE), *scene_of(chart).shapes]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
        f'aria-label="{escape(chart.alt_text)}">{"".join(map(_element, shapes))}</svg>'
    )


def _element(shape: Shape) -> str:
    fill = f'fill="#{bytes(shape.colour.value).hex()}"'
    match shape:
        case Rect(box, _, radius):
            size = f'width="{max(0, box.width)}" height="{max(0, box.height)}"'
            return f'<rect x="{box.left}" y="{box.top}" {size} rx="{radius}" {fill}/>'
        case Disc(x, y, radius):
            return f'<circle cx="{x}" cy="{y}" r="{radius}" {fill}/>'
        case Polygon(points):
            corners = " ".join(f"{x},{y}" for x, y in points)
            return f'<polygon points="{corners}" {fill}/>'
        case Text(box, baseline, text, font):
            face = f'font-size="{font.size}" font-weight="{700 if font.bold else 400}"'
            fit = f'textLength="{box.width}" lengthAdjust="spacingAndGlyphs"'
            return f'<text x="{box.left}" y="{baseline}" {face} {fit} {fill}>{escape(text)}</text>'
