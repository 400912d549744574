"""The answer to /streams."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from stillscarce.commands.calculator.streams_chart import streams_chart, who_finishes
from stillscarce.commands.declaration import Query
from stillscarce.commands.shared import buttons, phrases
from stillscarce.commands.shared.phrases import figure
from stillscarce.i18n.brief import Brief
from stillscarce.i18n.words import Words
from stillscarce.reply import Button, Card, Mode, Reply, Text, block, headed, plain
from stillscarce_core import Streams, canonical_line
from stillscarce_core.reader.outcomes import Understood
from stillscarce_core.workloads import WORKLOADS

_COUNTS = (10, 100, 1_000, 10_000)


def answer(reading: Understood[Streams], query: Query) -> Reply:
    """The reply that compares many streams with one fast agent, with its figures for JSON."""
    streams = reading.value
    result = {
        "streams": streams.count,
        "parallel_seconds": figure(streams.parallel_seconds),
        "single_seconds": figure(streams.single_seconds),
        "chain_seconds": figure(streams.chain_seconds),
        "idle_streams": streams.idle_streams,
    }
    cards = query.cards(lambda words: _card(words, reading, shows_working=query.shows_working))
    return Reply(cards, reading.line, result, shows_working=query.shows_working)


def _card(words: Words, reading: Understood[Streams], *, shows_working: bool) -> Card:
    streams, finish, brief = reading.value, who_finishes(reading.value), Brief(words)
    heading = words.text(
        "streams-heading",
        finish=finish,
        count=streams.count,
        parallel=words.duration(streams.parallel_seconds),
        single=words.duration(streams.single_seconds),
    )
    setting = words.text(
        "streams-setting",
        what=phrases.budget_name(words, streams.budget),
        speed=words.speed(streams.speed),
    )
    point = words.text(
        "streams-point",
        finish=finish,
        draft=words.duration(streams.draft_seconds),
        chain=words.duration(streams.chain_seconds),
        idle=streams.idle_streams,
        share=words.percent(Fraction(streams.idle_streams, streams.count)),
    )
    blocks = (
        headed(heading, setting),
        block(point, *(_cases(words, streams) if shows_working else ())),
        phrases.still_scarce(words, streams.budget.workload),
        phrases.signed(words, reading.line, "extension"),
    )
    preview = words.plain(
        "preview-streams",
        count=streams.count,
        parallel=brief.duration(streams.parallel_seconds),
        single=brief.duration(streams.single_seconds),
    )
    chart = streams_chart(words, streams, " ".join(map(plain, (setting, *_cases(words, streams)))))
    line = reading.line
    about = (
        buttons.working_toggle(words, line, is_shown=shows_working),
        *buttons.story(words, streams.budget.workload),
        buttons.more(words, line, shows_working=shows_working),
    )
    mode = buttons.second_page(shows_working=shows_working)
    back = buttons.back(words, line, shows_working=shows_working)
    more = (_counts(words, streams, mode), _workloads(words, streams, mode), (back,))
    return Card(words.language, blocks, (about,), chart, preview, more)


def _cases(words: Words, streams: Streams) -> Iterator[Text]:
    """A sentence for each way to do the work: in parallel, by one agent, and as a chain."""
    parallel, single = map(words.duration, (streams.parallel_seconds, streams.single_seconds))
    if streams.drafts > 1:
        yield words.text(
            "streams-parallel", time=parallel, rounds=streams.rounds, idle=streams.idle_streams
        )
    yield words.text("streams-single", time=single, speed=words.speed(streams.throughput))
    if streams.drafts > 1:
        yield words.text("streams-chain", time=words.duration(streams.chain_seconds))


def _counts(words: Words, streams: Streams, mode: Mode) -> tuple[Button, ...]:
    return tuple(
        Button(
            f"n{index}",
            words.plain("button-streams", n=Brief(words).compact(count)),
            canonical_line(replace(streams, count=count)),
            mode,
            selected=count == streams.count,
        )
        for index, count in enumerate(_COUNTS)
    )


def _workloads(words: Words, streams: Streams, mode: Mode) -> tuple[Button, ...]:
    return tuple(
        Button(
            f"w{index}",
            words.plain(f"{name}-button"),
            canonical_line(replace(streams, budget=budget)),
            mode,
            selected=budget == streams.budget,
        )
        for index, (name, budget) in enumerate(WORKLOADS.items())
    )
