"""The field note's two sliders and its workload picker, as buttons."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from stillscarce.commands.shared import buttons
from stillscarce.i18n.words import Words
from stillscarce.reply import Button, ButtonRows, Mode
from stillscarce_core import canonical_line, limits
from stillscarce_core.scenario import TABLE_CHECKS, Calculation, Layout
from stillscarce_core.workloads import WORKLOADS

_SPEED_STEP = 10


def rows(words: Words, calculation: Calculation, *, shows_working: bool) -> ButtonRows:
    """The first page of buttons: slower, faster, more, the working and the story."""
    line, mode = canonical_line(calculation), buttons.first_page(shows_working=shows_working)
    in_table = calculation.layout is Layout.WORKLOAD_TABLE
    about = (
        buttons.working_toggle(words, line, is_shown=shows_working),
        *buttons.story(words, None if in_table else calculation.scenario.budget.workload),
    )
    if calculation.other_end:
        return (about,)
    speeds = _buttons(calculation, _speeds(words, calculation), mode)
    return (*speeds, buttons.more(words, line, shows_working=shows_working)), about


def more_rows(words: Words, calculation: Calculation, *, shows_working: bool) -> ButtonRows:
    """The second page of buttons: workloads, checks and back. A range has none."""
    if calculation.other_end:
        return ()
    mode = buttons.second_page(shows_working=shows_working)
    sliders = (_workloads(words, calculation), _checks(words, calculation))
    settings = (tuple(_buttons(calculation, one, mode)) for one in sliders)
    back = buttons.back(words, canonical_line(calculation), shows_working=shows_working)
    return *filter(None, settings), (back,)


class _Setting(NamedTuple):
    """A button to be made. `change` has the fields of the scenario that it replaces."""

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
