"""Streams as lanes, with the idle ones shown, against one fast agent or a chain."""

from collections.abc import Iterator
from fractions import Fraction

from stillscarce.chart_spec import Chart, Label, Segment, Timeline, Tone
from stillscarce.commands.shared import charting, phrases
from stillscarce.commands.shared.charting import Stretch
from stillscarce.i18n.brief import Brief
from stillscarce.i18n.words import Words
from stillscarce_core import Streams
from stillscarce_core.workloads import WORKLOADS

_MOST_LANES = 10
# More drafts than this in a lane would be too thin to tell apart.
_MOST_DRAFTS = 50


def streams_chart(words: Words, streams: Streams, description: str) -> Chart:
    """The timeline of the streams, against one fast agent or, if those tie, a chain."""
    brief, finish = Brief(words), who_finishes(streams)
    n, speed = brief.number(streams.count), brief.speed(streams.speed)
    title = words.plain("chart-streams-parallel", n=n, count=streams.count, speed=speed)
    stretches = [
        Stretch(title, streams.parallel_seconds, tuple(_lanes(streams)), _note(words, streams))
    ]
    if finish == "tie":
        chain = tuple(_drafts(streams.drafts, streams.drafts, 0))
        stretches.append(Stretch(words.plain("chart-streams-chain"), streams.chain_seconds, chain))
    elif finish != "one-stream":
        single = words.plain("chart-streams-single", speed=brief.speed(streams.throughput))
        stretches.append(Stretch(single, streams.single_seconds, (Segment(0, 1, Tone.WRITING),)))
    headline = (
        Label(words.plain("chart-streams-throughput", finish=finish), Tone.WRITING),
        Label(words.plain("chart-streams-finish", finish=finish)),
    )
    size = brief.number(streams.budget.tokens_per_draft)
    subtitle = words.plain("chart-streams-subject", drafts=brief.number(streams.drafts), size=size)
    if streams.budget in WORKLOADS.values():
        subtitle = phrases.budget_name(words, streams.budget)
    panel = Timeline(charting.on_one_scale(words, stretches))
    return charting.chart(words, headline, subtitle, panel, description, "chart-extension")


def who_finishes(streams: Streams) -> str:
    """How the streams compare with one fast agent, as the word that messages select on."""
    if streams.count == 1:
        return "one-stream"
    if streams.drafts == 1:
        return "one-draft"
    return "tie" if streams.parallel_seconds == streams.single_seconds else "apart"


def _note(words: Words, streams: Streams) -> str:
    brief, idle = Brief(words), streams.idle_streams
    return words.plain(
        "chart-streams-lanes",
        drawn="all" if streams.count <= _MOST_LANES else "some",
        busy=brief.number(streams.count - idle),
        idle=brief.number(idle),
    )


def _lanes(streams: Streams) -> Iterator[Segment]:
    """The segments of the lanes that are drawn, which may stand for many more streams.

    The lanes that work the last round keep their share, and at least one of each kind shows.
    """
    lanes, rounds = min(streams.count, _MOST_LANES), streams.rounds
    in_the_last = streams.drafts - (rounds - 1) * streams.count
    full = round(Fraction(in_the_last * lanes, streams.count))
    full = max(1, min(full, lanes - (in_the_last < streams.count)))
    for lane in range(lanes):
        drafts = rounds - (lane >= full)
        yield from _drafts(drafts, rounds, lane)
        if drafts < rounds:
            yield Segment(drafts / rounds, 1 / rounds, Tone.IDLE, lane=lane)


def _drafts(count: int, of: int, lane: int) -> Iterator[Segment]:
    if of > _MOST_DRAFTS:
        yield Segment(0, count / of, Tone.WRITING, lane=lane)
    else:
        yield from (Segment(n / of, 1 / of, Tone.WRITING, lane=lane) for n in range(count))
