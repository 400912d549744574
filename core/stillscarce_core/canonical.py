"""The one line that reproduces each calculation."""

from collections.abc import Iterator

from stillscarce_core import spelling
from stillscarce_core.conversion import Conversion
from stillscarce_core.flow import Flow
from stillscarce_core.flow_line import flow_line
from stillscarce_core.scenario import DEFAULT_CHECK, SLIDER_HIGH, SLIDER_LOW, Calculation, Layout
from stillscarce_core.streams import Streams
from stillscarce_core.workloads import DEFAULT_BUDGET


def canonical_line(subject: Calculation | Streams | Flow | Conversion) -> str:
    """The command line that reads back as the same calculation, in any language."""
    if isinstance(subject, Conversion):
        return f"/ask {spelling.budget(subject.budget)} in {spelling.MEASURES[subject.unit]}"
    if isinstance(subject, Calculation):
        return " ".join(_calculation(subject))
    if isinstance(subject, Streams):
        at = f" at {spelling.number(subject.speed)}" if subject.speed != SLIDER_LOW else ""
        return f"/streams {subject.count} {spelling.budget(subject.budget)}{at}"
    return flow_line(subject)


def _calculation(calculation: Calculation) -> Iterator[str]:
    scenario, layout = calculation.scenario, calculation.layout
    ends = (scenario, calculation.other_end or scenario)
    speed = spelling.either(spelling.number(end.speed) for end in ends)
    budget = spelling.either(spelling.budget(end.budget) for end in ends)
    is_one_check = ends[0].check == ends[1].check
    check = spelling.either(spelling.duration(end.check, bare_seconds=is_one_check) for end in ends)
    has_speed = any(end.speed != SLIDER_HIGH for end in ends)
    has_budget = any(end.budget != DEFAULT_BUDGET for end in ends)
    if layout in (Layout.SPEED, Layout.WORKLOAD_TABLE):
        yield "/speed"
        if layout is Layout.SPEED or has_speed:
            yield speed
        if has_budget or not calculation.period:
            yield budget if layout is Layout.SPEED else "all"
        if any(end.check != DEFAULT_CHECK for end in ends):
            yield f"check {check}"
    else:
        yield f"/check {check if layout is Layout.CHECK else 'all'}"
        if has_budget:
            yield budget
        if has_speed:
            yield f"at {speed}"
    if scenario.baseline_speed != SLIDER_LOW:
        yield f"from {spelling.number(scenario.baseline_speed)}"
    if scenario.each:
        yield "each"
    if scenario.reviewers > 1:
        yield f"by {scenario.reviewers}"
    for word, seconds in (("within", calculation.within), ("for", calculation.period)):
        if seconds:
            yield f"{word} {spelling.duration(seconds, bare_seconds=False)}"
    if scenario.price:
        yield spelling.price(scenario.price)
