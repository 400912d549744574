"""What the commands' charts have in common."""

from collections.abc import Sequence
from fractions import Fraction
from math import log10

from stillscarce.chart_spec import Chart, Label, Panel
from stillscarce.i18n.words import Words
from stillscarce.reply import clipped

_LONGEST_ALT_TEXT = 1024
_SHORTEST_BAR_DECADES = 0.4


def chart(
    words: Words,
    headline: Sequence[Label],
    subtitle: str,
    panels: Sequence[Panel],
    description: str,
    tag: str = "chart-imagined",
) -> Chart:
    alt_text = words.plain("chart-alt", description=description.replace("\n", " "))
    alt_text = clipped(alt_text, _LONGEST_ALT_TEXT)
    typeface = words.plain("chart-typeface")
    return Chart(typeface, tuple(headline), subtitle, words.plain(tag), tuple(panels), alt_text)


def log_lengths(values: Sequence[Fraction]) -> list[float]:
    """Bar lengths from 0 to 1 on a log scale, on which the smallest value still shows."""
    logs = [log10(value) for value in values]
    origin = min(logs) - _SHORTEST_BAR_DECADES
    return [(log - origin) / (max(logs) - origin) for log in logs]
