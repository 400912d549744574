"""The answer to /streams."""

from dataclasses import replace

from stillscarce.commands import phrases
from stillscarce.commands.calculator.streams_chart import streams_chart
from stillscarce.commands.declaration import Query
from stillscarce.commands.phrases import figure
from stillscarce.i18n.brief import Brief
from stillscarce.i18n.words import Words
from stillscarce.reply import Button, ButtonRows, Card, Reply, block, headed, plain
from stillscarce_core import Streams, canonical_line
from stillscarce_core.reader.outcomes import Understood
from stillscarce_core.workloads import WORKLOADS

_COUNTS = (10, 100, 1_000, 10_000)


def answer(reading: Understood[Streams], query: Query) -> Reply:
    streams = reading.value
    result = {
        "streams": streams.count,
        "parallel_seconds": figure(streams.parallel_seconds),
        "single_seconds": figure(streams.single_seconds),
        "chain_seconds": figure(streams.chain_seconds),
        "idle_streams": streams.idle_streams,
    }
    return Reply(query.cards(lambda words: _card(words, reading)), reading.line, result)


def _card(words: Words, reading: Understood[Streams]) -> Card:
    streams = reading.value
    parallel, single = (
        words.duration(streams.parallel_seconds),
        words.duration(streams.single_seconds),
    )
    heading = words.text("streams-heading", count=streams.count, parallel=parallel, single=single)
    setting = words.text(
        "streams-setting",
        what=phrases.budget_name(words, streams.budget),
        speed=words.speed(streams.speed),
        draft=words.duration(streams.draft_seconds),
    )
    cases = (
        words.text(
            "streams-parallel", time=parallel, rounds=streams.rounds, idle=streams.idle_streams
        ),
        words.text("streams-single", time=single, speed=words.speed(streams.throughput)),
        words.text("streams-chain", time=words.duration(streams.chain_seconds)),
    )
    blocks = (
        headed(heading, setting),
        block(*cases),
        block(words.text("streams-point", tie=_tie(streams))),
        phrases.still_scarce(words, streams.budget.workload, streams.budget),
        phrases.footer(words.text("streams-footer"), reading.line),
    )
    brief = Brief(words)
    preview = words.plain(
        "preview-streams",
        count=streams.count,
        parallel=brief.duration(streams.parallel_seconds),
        single=brief.duration(streams.single_seconds),
    )
    chart = streams_chart(words, streams, " ".join(map(plain, (setting, *cases))))
    return Card(words.language, blocks, _buttons(words, streams), chart, preview)


def _tie(streams: Streams) -> str:
    return "yes" if streams.parallel_seconds == streams.single_seconds else "no"


def _buttons(words: Words, streams: Streams) -> ButtonRows:
    counts = tuple(
        Button(
            f"n{index}",
            words.plain("button-streams", n=Brief(words).compact(count)),
            canonical_line(replace(streams, count=count)),
            selected=count == streams.count,
        )
        for index, count in enumerate(_COUNTS)
    )
    workloads = tuple(
        Button(
            f"w{index}",
            words.plain(f"{name}-button"),
            canonical_line(replace(streams, budget=budget)),
            selected=budget == streams.budget,
        )
        for index, (name, budget) in enumerate(WORKLOADS.items())
    )
    return counts, workloads
