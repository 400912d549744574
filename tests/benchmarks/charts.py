import io
import statistics
import time
from importlib.resources import files

from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties

from stillscarce.app.previews import preview
from stillscarce.charts.canvas import Colour
from stillscarce.charts.drawing import render
from stillscarce.i18n.preferences import Preferences

FONTS = files("stillscarce.charts") / "fonts"
COLOURS = {colour.name.lower(): "#" + bytes(colour.value).hex() for colour in Colour}


def font(pixels, weight="regular"):
    return FontProperties(fname=FONTS / f"sc-{weight}.otf", size=pixels * 0.72)


def with_matplotlib(chart):
    """The /check chart's texts, bars and curve, with ordinary Axes, at the same size."""
    figure = Figure((12, 6.75), dpi=100, facecolor=COLOURS["page"])
    *bars, curve = chart.panels
    figure.text(0.04, 0.87, chart.headline[0].text, color=COLOURS["writing"], font=font(50, "bold"))
    figure.text(0.5, 0.87, chart.headline[1].text, color=COLOURS["text"], font=font(50, "bold"))
    figure.text(0.04, 0.79, chart.subtitle, color=COLOURS["muted"], font=font(38))
    figure.text(0.96, 0.79, chart.tag, color=COLOURS["muted"], font=font(30), ha="right")
    for bottom, bar in zip((0.4, 0.04), bars, strict=True):
        axes = figure.add_axes(
            (0.025, bottom, 0.56, 0.345), facecolor=COLOURS["card"], xticks=[], yticks=[]
        )
        widths = (1 - bar.checking_share, bar.checking_share)
        axes.barh(0, widths, 0.7, (0, widths[0]), color=(COLOURS["writing"], COLOURS["checking"]))
        axes.set(xlim=(-0.03, 1.03), ylim=(-1, 1))
        axes.text(0, 0.5, bar.title, color=COLOURS["text"], font=font(38))
        axes.text(1, 0.5, bar.value, color=COLOURS["text"], font=font(50, "bold"), ha="right")
        axes.text(0.5, -0.12, bar.inside, color=COLOURS["page"], font=font(42, "bold"), ha="center")
        axes.text(0, -0.8, bar.captions[0][0], color=COLOURS["writing"], font=font(34))
        axes.text(1, -0.8, bar.captions[0][1], color=COLOURS["checking"], font=font(34), ha="right")
    axes = figure.add_axes((0.7, 0.19, 0.26, 0.44), facecolor=COLOURS["card"])
    speeds = [100 * 10 ** (step / 16) for step in range(65)]
    axes.loglog(
        speeds,
        [curve.tokens / speed + curve.floor for speed in speeds],
        color=COLOURS["text"],
        lw=4,
    )
    axes.axhspan(curve.floor / 3, curve.floor, color=COLOURS["floor"])
    axes.axhline(curve.floor, color=COLOURS["checking"], ls="--", lw=3)
    end = (curve.speed, curve.tokens / curve.speed + curve.floor)
    axes.plot(*end, "o", color=COLOURS["checking"], mec=COLOURS["text"], mew=4, ms=20)
    axes.text(
        end[0], end[1] * 1.6, curve.value, color=COLOURS["text"], font=font(42, "bold"), ha="right"
    )
    axes.text(
        110, curve.floor / 2.2, curve.floor_label, color=COLOURS["checking"], font=font(34, "bold")
    )
    axes.minorticks_off()
    for axis, ticks in ((axes.xaxis, curve.speed_ticks), (axes.yaxis, curve.time_ticks)):
        axis.set_ticks(
            [t.value for t in ticks], [t.text for t in ticks], color=COLOURS["muted"], font=font(30)
        )
    axes.set_title(curve.title, color=COLOURS["text"], font=font(38))
    axes.set_xlabel(curve.axis, color=COLOURS["muted"], font=font(30))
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
