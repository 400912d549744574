"""The field note's two sliders and its workload picker, as buttons."""

from collections.abc import Iterator
from dataclasses import replace

from stillscarce.i18n.words import Words
from stillscarce.reply import Button, ButtonRows, Mode
from stillscarce_core import canonical_line, limits
from stillscarce_core.scenario import TABLE_CHECKS, Calculation, Layout
from stillscarce_core.workloads import WORKLOADS

_SPEED_STEP = 10


def rows(words: Words, calculation: Calculation, *, shows_working: bool) -> ButtonRows:
    mode = Mode.WORKING if shows_working else Mode.REPLACE
    toggle = Button(
        "how",
        words.plain("button-hide-working" if shows_working else "button-show-working"),
        canonical_line(calculation),
        Mode.REPLACE if shows_working else Mode.WORKING,
    )
    return (
        (*_speeds(words, calculation, mode), toggle),
        tuple(_workloads(words, calculation, mode)),
        tuple(_checks(words, calculation, mode)),
    )


def _speeds(words: Words, calculation: Calculation, mode: Mode) -> Iterator[Button]:
    scenario = calculation.scenario
    steps = (
        ("dn", "button-slower", max(scenario.speed / _SPEED_STEP, limits.SPEED.low)),
        ("up", "button-faster", min(scenario.speed * _SPEED_STEP, limits.SPEED.high)),
    )
    for key, label, speed in steps:
        if speed != scenario.speed and speed.denominator <= limits.MAX_DENOMINATOR:
            line = canonical_line(Calculation(calculation.layout, replace(scenario, speed=speed)))
            yield Button(key, words.plain(label), line, mode)


def _workloads(words: Words, calculation: Calculation, mode: Mode) -> Iterator[Button]:
    scenario = calculation.scenario
    in_table = calculation.layout is Layout.WORKLOAD_TABLE
    layout = Layout.SPEED if in_table else calculation.layout
    for index, (name, budget) in enumerate(WORKLOADS.items()):
        line = canonical_line(Calculation(layout, replace(scenario, budget=budget)))
        selected = budget == scenario.budget and not in_table
        yield Button(f"w{index}", words.plain(f"{name}-button"), line, mode, selected)


def _checks(words: Words, calculation: Calculation, mode: Mode) -> Iterator[Button]:
    scenario = calculation.scenario
    in_table = calculation.layout is Layout.CHECK_TABLE
    layout = Layout.CHECK if in_table else calculation.layout
    for index, check in enumerate(TABLE_CHECKS):
        line = canonical_line(Calculation(layout, replace(scenario, check=check)))
        label = words.duration(check) if check else words.plain("button-no-check")
        yield Button(f"c{index}", label, line, mode, check == scenario.check and not in_table)
