"""A flow as a timeline, before and after, with steps that overlap on their own rows."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from stillscarce.chart_spec import Chart, KeyEntry, Label, Segment, Timeline, Tone
from stillscarce.commands.flow.illustrations import is_an_illustration
from stillscarce.commands.flow.naming import kind_of
from stillscarce.commands.shared import charting
from stillscarce.commands.shared.charting import Stretch
from stillscarce.i18n.brief import Brief
from stillscarce.i18n.words import Words
from stillscarce.reply import clipped
from stillscarce_core.flow import Flow
from stillscarce_core.job import Job, Part, Step
from stillscarce_core.what_if import SAME_SPEED, Times, ToSpeed

_TONES = {"writing": Tone.WRITING, "reading": Tone.READING, "fixed": Tone.CHECKING}
# With more runs than this, each step is drawn once, as long as all its runs together.
_MOST_RUNS = 48
_MOST_COPIES = 4
_LONGEST_NAME = 40


class _Run(NamedTuple):
    """One bar on the timeline. `step` is its index among the job's leaves."""

    step: int
    start: Fraction
    seconds: Fraction
    lane: int


def flow_chart(words: Words, flow: Flow, description: str) -> Chart:
    """The timeline of a flow before and after; of the worst case, if there are two."""
    brief, shown = Brief(words), flow.rows[-1]
    before, after = shown.comparison.before, shown.comparison.after
    is_summed = any(_runs_drawn(job) > _MOST_RUNS for job in (before, after))
    names = [_name(words, step, number) for number, step in enumerate(before.leaves, 1)]
    stretches = [
        _stretch(words, title, job, names, is_summed=is_summed)
        for title, job in (
            (words.plain("chart-flow-today"), before),
            (_imagined(words, flow), after),
        )
    ]
    if shown.deadline:
        stretches.append(charting.whole_bar(words.plain("chart-deadline-bar"), shown.deadline))
    times = (_seconds_drawn(job, is_summed=is_summed) for job in (before, after))
    key = tuple(_entry(words, *step) for step in zip(names, *times, strict=True))
    totals = {
        "before": brief.duration(before.total_seconds, 2),
        "after": brief.duration(after.total_seconds, 2),
    }
    headline = (
        Label(words.plain("chart-flow-totals", **totals), Tone.WRITING),
        Label(charting.change(words, "chart-check-overall", shown.comparison.speedup)),
    )
    kind = "worst" if flow.worst else "summed" if is_summed else "plain"
    is_made_up = is_an_illustration(words, flow)
    tag = "chart-illustration" if is_made_up else "chart-your-figures"
    panel = Timeline(charting.on_one_scale(words, stretches), key)
    subtitle = words.plain("chart-flow-subject", kind=kind)
    return charting.chart(words, headline, subtitle, panel, description, tag)


def _imagined(words: Words, flow: Flow) -> str:
    """The title of the second track, which says what is supposed."""
    brief, what_if = Brief(words), flow.what_if
    kind, speed = "instant", ""
    if flow.changes or what_if == SAME_SPEED:
        kind = "changed"
    elif isinstance(what_if, Times):
        kind, speed = "speed", words.plain("flow-times-speed", times=brief.ratio(what_if.factor))
    elif isinstance(what_if, ToSpeed):
        kind, speed = "speed", brief.speed(what_if.speed)
    return words.plain("chart-flow-imagined", kind=kind, speed=speed)


def _name(words: Words, step: Step, number: int) -> Label:
    name = clipped(step.name, _LONGEST_NAME) or words.plain("flow-unnamed", kind=kind_of(step))
    return Label(name, _TONES[kind_of(step)], words.plain("chart-flow-step", number=number))


def _entry(words: Words, name: Label, before: Fraction, after: Fraction) -> KeyEntry:
    brief = Brief(words)
    ways = (
        [brief.duration(time, parts) for time in dict.fromkeys((before, after))] for parts in (2, 1)
    )
    times = (*map(" → ".join, ways), brief.duration(before, 1))
    return KeyEntry(name, times, float(max(before, after)), before != after)


def _stretch(words: Words, title: str, job: Job, names: list[Label], *, is_summed: bool) -> Stretch:
    brief, total = Brief(words), job.total_seconds
    labels = [
        (Label(f"{name.text} {time}", stand_in=f"{name.stand_in} {time}"), name)
        for name, seconds in zip(names, _seconds_drawn(job, is_summed=is_summed), strict=True)
        for time in [brief.duration(seconds, 2)]
    ]
    segments = [
        Segment(
            float(start / total),
            float(seconds / total),
            names[step].tone,
            labels[step],
            lane,
            entry=step,
        )
        for step, start, seconds, lane in _runs(
            job, _Run(0, Fraction(0), Fraction(1), 0), is_summed
        )
    ]
    return Stretch(title, total, segments)


def _runs_drawn(part: Part) -> int:
    if not isinstance(part, Job):
        return 1
    return sum(part.runs(p) * _runs_drawn(p) for p in part.steps)


def _seconds_drawn(job: Job, *, is_summed: bool) -> list[Fraction]:
    if not is_summed:
        return [step.seconds for step in job.leaves]
    drawn = {
        run.step: run.seconds for run in _runs(job, _Run(0, Fraction(0), Fraction(1), 0), True)
    }
    return list(drawn.values())


def _lanes(part: Part) -> int:
    if not isinstance(part, Job):
        return 1
    inside = list(map(_lanes, part.steps))
    return (sum(inside) if part.side_by_side else max(inside)) * _copies_drawn(part)


def _copies_drawn(job: Job) -> int:
    """How many copies get rows of their own. A group's are all alike, so only a step's do."""
    return min(job.copies, _MOST_COPIES) if len(job.leaves) == 1 else 1


def _runs(part: Part, at: _Run, is_summed: bool) -> Iterator[_Run]:
    """The bars to draw for a part of a job.

    `at` has its first step, start and lane, and in `seconds` how far to stretch it.
    """
    if not isinstance(part, Job):
        yield at._replace(seconds=part.seconds * at.seconds)
        return
    if part.copies > 1:
        one = replace(part, copies=1)
        for copy in range(_copies_drawn(part)):
            yield from _runs(one, at._replace(lane=at.lane + copy * _lanes(one)), is_summed)
        return
    start = at.start
    for loop in range(1 if is_summed else part.loops):
        step, lane, end = at.step, at.lane, start
        for inner in part.steps:
            stretch = at.seconds * (part.runs(inner) if is_summed else 1)
            if not (inner.once and loop):
                begins = start if part.side_by_side else end
                yield from _runs(inner, _Run(step, begins, stretch, lane), is_summed)
                end = max(end, begins + inner.seconds * stretch)
            step += len(inner.leaves) if isinstance(inner, Job) else 1
            lane += _lanes(inner) * part.side_by_side
        start = end
