"""The answer to a flow: the finding and its best levers, or how the line was read."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from stillscarce.commands.calculator.sentences import change_briefly
from stillscarce.commands.flow import findings
from stillscarce.commands.flow.chart import flow_chart
from stillscarce.commands.flow.details import details
from stillscarce.commands.flow.illustrations import is_an_illustration
from stillscarce.commands.shared import buttons, phrases
from stillscarce.i18n.brief import Brief
from stillscarce.i18n.words import Words
from stillscarce.reply import Button, Card, Mode, block, headed, plain
from stillscarce_core import canonical_line
from stillscarce_core.flow import Flow, usual_what_if
from stillscarce_core.limits import MAX_LINE_LENGTH
from stillscarce_core.reader.outcomes import Understood
from stillscarce_core.what_if import Instant, Times, ToSpeed, WhatIf

_FACTORS = (2, 10, 100)


def flow_card(words: Words, reading: Understood[Flow], *, shows_working: bool) -> Card:
    """A flow's card in one language. The working replaces the best levers with the details."""
    flow, comparison = reading.value, reading.value.comparison
    opening = findings.opening(words, flow)
    made_up = words.text("flow-illustration") if is_an_illustration(words, flow) else None
    bottleneck = (
        *block(*findings.deadline_remarks(words, flow)),
        *findings.bottleneck(words, flow),
    )
    body = details(words, flow) if shows_working else (findings.best_levers(words, flow),)
    blocks = (
        headed(*opening, made_up),
        (*bottleneck, *block(findings.costs(words, flow))),
        *body,
        phrases.still_scarce(words, "flow"),
        phrases.signed(words, reading.line, "extension" if made_up else "own-flow"),
    )
    preview = words.plain(
        "preview-flow",
        before=Brief(words).duration(comparison.before.total_seconds),
        after=Brief(words).duration(comparison.after.total_seconds),
        change=change_briefly(words, comparison.speedup),
    )
    description = " ".join(map(plain, (*opening, *(line.text for line in bottleneck))))
    mode = buttons.first_page(shows_working=shows_working)
    rows = (
        tuple(_what_ifs(words, flow, mode)),
        (
            buttons.working_toggle(words, reading.line, is_shown=shows_working),
            Button("edit", words.plain("button-edit"), reading.line, Mode.FORM),
        ),
    )
    is_plain = not (flow.deadline or flow.new_prices or flow.worst)
    return Card(
        words.language,
        tuple(filter(None, blocks)),
        tuple(filter(None, rows)),
        flow_chart(words, flow, description),
        preview if is_plain else plain(opening[0]),
    )


def _what_ifs(words: Words, flow: Flow, mode: Mode) -> Iterator[Button]:
    """The buttons for other speeds. A second set-up has its own speed, so it gets none."""
    choices: dict[str, WhatIf] = {f"x{factor}": Times(Fraction(factor)) for factor in _FACTORS}
    for key, what_if in (
        () if flow.new_prices else (choices | {"top": usual_what_if(flow.job)}).items()
    ):
        worst = flow.worst and replace(flow.worst, what_if=what_if)
        line = canonical_line(replace(flow, what_if=what_if, worst=worst))
        is_endless = isinstance(what_if, Instant) and not flow.changed_job.fixed_seconds
        if len(line) <= MAX_LINE_LENGTH and not is_endless:
            yield Button(key, _label(words, what_if), line, mode, what_if == flow.what_if)


def _label(words: Words, what_if: WhatIf) -> str:
    if isinstance(what_if, Times):
        return words.ratio(what_if.factor)
    if isinstance(what_if, ToSpeed):
        return words.plain("speed-brief", n=Brief(words).compact(what_if.speed))
    return words.plain("button-instant")
