import io
import statistics
import time
from importlib.resources import files

from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties

from stillscarce.app.previews import preview
from stillscarce.charts.drawing import render, scene_of
from stillscarce.charts.geometry.scene import HEIGHT, WIDTH, Colour, Rect, Text
from stillscarce.i18n.preferences import Preferences

FONTS = files("stillscarce.charts") / "fonts"


def shade(colour):
    return "#" + bytes(colour.value).hex()


def font(pixels, weight="regular"):
    return FontProperties(fname=FONTS / f"sc-{weight}.otf", size=pixels * 0.72)


def with_matplotlib(chart):
    """The same texts, bars and wedge, on one ordinary Axes of the same size."""
    figure = Figure((12, 6.75), dpi=100, facecolor=shade(Colour.PAGE))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, WIDTH), ylim=(HEIGHT, 0))
    axes.set_axis_off()
    for shape in scene_of(chart).shapes:
        colour = shade(shape.colour)
        if isinstance(shape, Text):
            weight = "bold" if shape.font.bold else "regular"
            face = font(shape.font.size, weight)
            axes.text(shape.box.left, shape.baseline, shape.text, color=colour, font=face)
        elif isinstance(shape, Rect):
            box = shape.box
            axes.barh(box.top, box.width, box.height, box.left, align="edge", color=colour)
        else:
            axes.fill(*zip(*shape.points, strict=True), color=colour)
    output = io.BytesIO()
    figure.savefig(output, format="png")
    return output.getvalue()


def cpu_milliseconds(draw, chart):
    started = time.process_time()
    draw(chart)
    return 1000 * (time.process_time() - started)


async def measure():
    charts = [
        preview(f"/check {n * 7} {n}x20k", Preferences()).cards[0].chart for n in range(5, 65)
    ]
    pairs = [
        (cpu_milliseconds(render, chart), cpu_milliseconds(with_matplotlib, chart))
        for chart in charts
    ]
    ours, theirs = map(statistics.median, zip(*pairs[10:], strict=True))
    result = f"1/{theirs / ours:.1f} ({ours:.1f} against {theirs:.0f} ms)"
    yield (
        "CPU for an uncached chart, against matplotlib",
        result,
        "at most 1/10",
        ours <= theirs / 10,
    )
