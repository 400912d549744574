"""The answer to a flow: how it was read, what the what-if does, and the levers."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from stillscarce.commands import phrases
from stillscarce.commands.calculator.sentences import change, change_briefly
from stillscarce.commands.flow.chart import flow_chart
from stillscarce.i18n.brief import Brief
from stillscarce.i18n.words import Words
from stillscarce.reply import Button, Card, Span, Text, block, headed, plain
from stillscarce_core import canonical_line
from stillscarce_core.flow import DEFAULT_WHAT_IF, Flow, Lever, Times, WhatIf
from stillscarce_core.job import Fixed, Step, Writing
from stillscarce_core.limits import MAX_LINE_LENGTH
from stillscarce_core.reader.outcomes import Understood
from stillscarce_core.scenario import SLIDER_LOW

WHAT_IFS: dict[str, WhatIf] = {
    "x2": Times(Fraction(2)),
    "x10": Times(Fraction(10)),
    "x100": Times(Fraction(100)),
    "top": DEFAULT_WHAT_IF,
}
# Twelve names, each said twice, must fit one message. The canonical line has them whole.
_LONGEST_NAME = 32


def flow_card(words: Words, reading: Understood[Flow]) -> Card:
    flow, comparison = reading.value, reading.value.comparison
    before, after = comparison.before, comparison.after
    heading = words.text(
        "flow-heading",
        before=words.duration(before.total_seconds),
        after=words.duration(after.total_seconds),
        change=change(words, comparison.speedup),
    )
    what_if = words.text("flow-what-if", speed=_what_if(words, flow.what_if))
    slowest = after.bottleneck
    bottleneck = words.text(
        "flow-bottleneck",
        name=_name(words, after.steps[slowest]),
        number=slowest + 1,
        share=words.percent(after.shares[slowest]),
    )
    ceiling = words.text("flow-no-ceiling")
    if comparison.ceiling:
        ceiling = words.text("flow-ceiling", ceiling=words.ratio(comparison.ceiling))
    blocks = (
        headed(heading, what_if, bottleneck, ceiling),
        block(
            words.text("flow-read", loops=before.loops),
            *phrases.numbered(_steps(words, flow)),
        ),
        block(
            words.text("flow-levers"),
            *((Span("• "), *_lever(words, flow, lever)) for lever in flow.levers),
        ),
        block(phrases.cost(words, flow.price, before.tokens)),
        phrases.still_scarce(words, "flow"),
        phrases.footer(words.text("flow-footer"), reading.line),
    )
    preview = words.plain(
        "preview-flow",
        before=Brief(words).duration(before.total_seconds),
        after=Brief(words).duration(after.total_seconds),
        change=change_briefly(words, comparison.speedup),
    )
    chart = flow_chart(words, flow, " ".join(map(plain, (heading, what_if, bottleneck))))
    buttons = (tuple(_buttons(words, flow)),)
    return Card(words.language, tuple(filter(None, blocks)), buttons, chart, preview)


def _name(words: Words, step: Step) -> Span:
    return (
        phrases.quoted(step.name, _LONGEST_NAME) if step.name else Span(words.plain("flow-writing"))
    )


def _what_if(words: Words, what_if: WhatIf) -> str:
    if isinstance(what_if, Times):
        return words.plain(
            "flow-times-speed", times=words.plain("ratio", n=words.number(what_if.factor))
        )
    return words.speed(what_if.speed)


def _steps(words: Words, flow: Flow) -> Iterator[Text]:
    assumed = flow.speed_is_assumed
    for step in flow.job.steps:
        time = words.duration(step.seconds)
        once = "yes" if step.once else "no"
        if isinstance(step, Fixed):
            yield words.text("flow-fixed-step", name=_name(words, step), time=time, once=once)
        elif isinstance(step, Writing):
            assumed = assumed and step.speed == SLIDER_LOW
            yield words.text(
                "flow-writing-step",
                name=_name(words, step),
                tokens=step.tokens,
                speed=words.speed(step.speed),
                source="assumed" if assumed else "member",
                time=time,
                once=once,
            )


def _lever(words: Words, flow: Flow, lever: Lever) -> Text:
    saves = lever.saves_seconds
    effect = words.plain(
        "flow-lever-effect",
        effect="saves" if saves > 0 else "adds" if saves else "none",
        time=words.duration(abs(saves)),
    )
    return words.text(
        f"flow-lever-{lever.kind}",
        name=_name(words, lever.step) if lever.step else "",
        speed=_what_if(words, flow.what_if),
        effect=effect,
    )


def _buttons(words: Words, flow: Flow) -> Iterator[Button]:
    brief = Brief(words)
    for key, what_if in WHAT_IFS.items():
        if isinstance(what_if, Times):
            label = words.ratio(what_if.factor)
        else:
            label = words.plain("speed-brief", n=brief.compact(what_if.speed))
        line = canonical_line(replace(flow, what_if=what_if))
        if len(line) <= MAX_LINE_LENGTH:
            yield Button(key, label, line, selected=what_if == flow.what_if)
