"""The field note's two sliders and its workload picker, as buttons."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from stillscarce.commands import phrases
from stillscarce.i18n.words import Words
from stillscarce.reply import Button, ButtonRows, Mode
from stillscarce_core import canonical_line, limits
from stillscarce_core.scenario import TABLE_CHECKS, Calculation, Layout
from stillscarce_core.workloads import WORKLOADS

_SPEED_STEP = 10


def rows(words: Words, calculation: Calculation, *, shows_working: bool) -> ButtonRows:
    mode = Mode.WORKING if shows_working else Mode.REPLACE
    toggle = phrases.working_toggle(words, canonical_line(calculation), is_shown=shows_working)
    if calculation.other_end:
        return ((toggle,),)
    sliders = (
        _speeds(words, calculation),
        _workloads(words, calculation),
        _checks(words, calculation),
    )
    speeds, *others = (tuple(_buttons(calculation, settings, mode)) for settings in sliders)
    return (*speeds, toggle), *others


class _Setting(NamedTuple):
    key: str
    label: str
    layout: Layout
    change: dict[str, Any]
    selected: bool = False


def _buttons(
    calculation: Calculation, settings: Iterator[_Setting], mode: Mode
) -> Iterator[Button]:
    for key, label, layout, change, selected in settings:
        # Not every setting has an answer: no check leaves no drafts to count, for one.
        with suppress(ValueError):
            scenario = replace(calculation.scenario, **change)
            line = canonical_line(replace(calculation, layout=layout, scenario=scenario))
            yield Button(key, label, line, mode, selected)


def _speeds(words: Words, calculation: Calculation) -> Iterator[_Setting]:
    scenario = calculation.scenario
    steps = (
        ("dn", "button-slower", max(scenario.speed / _SPEED_STEP, limits.SPEED.low)),
        ("up", "button-faster", min(scenario.speed * _SPEED_STEP, limits.SPEED.high)),
    )
    for key, label, speed in steps:
        if speed != scenario.speed and speed.denominator <= limits.MAX_DENOMINATOR:
            yield _Setting(key, words.plain(label), calculation.layout, {"speed": speed})


def _workloads(words: Words, calculation: Calculation) -> Iterator[_Setting]:
    in_table = calculation.layout is Layout.WORKLOAD_TABLE
    layout = Layout.SPEED if in_table else calculation.layout
    for index, (name, budget) in enumerate(WORKLOADS.items()):
        selected = budget == calculation.scenario.budget and not in_table
        yield _Setting(
            f"w{index}", words.plain(f"{name}-button"), layout, {"budget": budget}, selected
        )


def _checks(words: Words, calculation: Calculation) -> Iterator[_Setting]:
    in_table = calculation.layout is Layout.CHECK_TABLE
    layout = Layout.CHECK if in_table else calculation.layout
    for index, check in enumerate(TABLE_CHECKS):
        label = words.duration(check) if check else words.plain("button-no-check")
        selected = check == calculation.scenario.check and not in_table
        yield _Setting(f"c{index}", label, layout, {"check": check}, selected)
