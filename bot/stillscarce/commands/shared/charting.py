"""What the commands' charts have in common."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from stillscarce.chart_spec import Chart, Label, Panel, Segment, Tone, Track, Zoom
from stillscarce.i18n.brief import Brief
from stillscarce.i18n.words import Words, direction, magnitude
from stillscarce.reply import clipped
from stillscarce_core.job import Job

_LONGEST_ALT_TEXT = 1024
# A track shorter than this, against the longest, is too short to read.
_MAGNIFIED_BELOW = Fraction(1, 5)


class Stretch(NamedTuple):
    """A track before it is put to scale. Its segments are parts of its own `seconds`."""

    title: str
    seconds: Fraction
    segments: Sequence[Segment]
    note: str = ""


def chart(
    words: Words,
    headline: Sequence[Label],
    subtitle: str,
    panel: Panel,
    description: str,
    tag: str = "chart-imagined",
) -> Chart:
    """Put a chart together, with its typeface and alt text. `tag` is a message's id."""
    alt_text = words.plain("chart-alt", description=description.replace("\n", " "))
    alt_text = clipped(alt_text, _LONGEST_ALT_TEXT)
    typeface = words.plain("chart-typeface")
    return Chart(typeface, tuple(headline), subtitle, words.plain(tag), panel, alt_text)


def change(words: Words, message_id: str, speedup: Fraction, *, lags: bool = False) -> str:
    """A chart's phrase for a speed-up. `lags` is whether it falls well short of the writing's."""
    n, lagging = Brief(words).factor(magnitude(speedup)), "yes" if lags else "no"
    return words.plain(message_id, direction=direction(speedup), n=n, lags=lagging)


def on_one_scale(words: Words, stretches: Sequence[Stretch]) -> tuple[Track, ...]:
    """The stretches as tracks, scaled to the longest.

    Of two, one whose parts are too short to read is magnified as well.
    """
    brief, longest = Brief(words), max(stretch.seconds for stretch in stretches)
    tracks = []
    for title, seconds, segments, note in stretches:
        share, zoom = float(seconds / longest), None
        has_parts = any(segment.tone is not Tone.MUTED for segment in segments)
        if len(stretches) == 2 and has_parts and 0 < seconds < longest * _MAGNIFIED_BELOW:
            times = brief.number(round(longest / seconds))
            zoom = Zoom(words.plain("chart-same-scale"), words.plain("chart-magnified", n=times))
        scaled = (replace(s, start=s.start * share, length=s.length * share) for s in segments)
        tracks.append(Track(title, brief.duration(seconds), tuple(scaled), zoom, note))
    return tuple(tracks)


def whole_bar(title: str, seconds: Fraction, tone: Tone = Tone.MUTED) -> Stretch:
    """A stretch that is one plain bar, such as a deadline."""
    return Stretch(title, seconds, (Segment(0, 1, tone),))


def writing_and_checking(words: Words, title: str, job: Job, *, is_after: bool = False) -> Stretch:
    """A job as a stretch: its writing, then any checking.

    `is_after` is whether a track above has the same check.
    """
    brief, share = Brief(words), job.fixed_share
    writing, checking = (
        words.plain("chart-part", part=part, time=brief.duration(seconds))
        for part, seconds in (("writing", job.write_seconds), ("checking", job.fixed_seconds))
    )
    fuller = words.plain(
        "chart-check-share",
        same="yes" if is_after else "no",
        time=brief.duration(job.fixed_seconds),
        share=words.percent(share),
    )
    segments = (
        Segment(0, float(1 - share), Tone.WRITING, (Label(writing),), caption=writing),
        Segment(
            float(1 - share),
            float(share),
            Tone.CHECKING,
            (Label(fuller), Label(checking)),
            caption=checking,
        ),
    )
    return Stretch(title, job.total_seconds, segments[: 1 + bool(share)])
