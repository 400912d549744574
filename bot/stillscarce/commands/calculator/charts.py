"""What each calculator's chart shows."""

from bisect import bisect
from fractions import Fraction
from math import ceil, floor, log10

from stillscarce.chart_spec import (
    Bar,
    Bars,
    Chart,
    Curve,
    Figure,
    Label,
    Panel,
    ShareBar,
    Tick,
    Tone,
)
from stillscarce.commands import charting, phrases
from stillscarce.commands.calculator import sentences
from stillscarce.i18n.brief import Brief
from stillscarce.i18n.words import Words, direction, magnitude
from stillscarce_core.job import Job
from stillscarce_core.limits import DAY, HOUR, MINUTE, YEAR
from stillscarce_core.scenario import SLIDER_HIGH, SLIDER_LOW, Calculation, Layout, Scenario

_SLIDER_STOPS = tuple(Fraction(10**power) for power in range(2, 7))
_ROUND_TIMES = (
    *(Fraction(1, 10**power) for power in range(12, -1, -1)),
    *map(Fraction, (10, MINUTE, 10 * MINUTE, HOUR, 6 * HOUR, DAY, 10 * DAY, 100 * DAY)),
    *(Fraction(YEAR * 10**power) for power in range(1, 18)),
)
_TIME_TICKS = 3
_PART_TONES = {"checking": Tone.CHECKING, "writing": Tone.WRITING, "even": Tone.CHECKING}


def chart(words: Words, calculation: Calculation, description: str) -> Chart:
    drawings = _Drawings(words, calculation, description)
    return {
        Layout.SPEED: drawings.speed,
        Layout.CHECK: drawings.check,
        Layout.WORKLOAD_TABLE: drawings.workloads,
        Layout.CHECK_TABLE: drawings.checks,
    }[calculation.layout]()


def subject(words: Words, scenario: Scenario) -> str:
    return words.plain(
        "chart-subject",
        tokens=Brief(words).number(scenario.budget.tokens),
        count=scenario.budget.tokens,
        checks=sentences.checks_briefly(words, scenario),
    )


def share_figure(words: Words, job: Job) -> Figure:
    brief = Brief(words)
    part, share = sentences.larger_part(job)
    lines = tuple(
        (Label(words.plain("chart-part", part=name), tone), brief.duration(seconds))
        for name, tone, seconds in (
            ("writing", Tone.WRITING, job.write_seconds),
            ("checking", Tone.CHECKING, job.fixed_seconds),
            ("total", Tone.TEXT, job.total_seconds),
        )
    )
    figure = Label(brief.percent(share), _PART_TONES[part])
    caption = words.plain("chart-share-is", part=part)
    return Figure(words.plain("chart-whole-job"), figure, caption, float(job.fixed_share), lines)


class _Drawings:
    def __init__(self, words: Words, calculation: Calculation, description: str) -> None:
        self._words = words
        self._say = words.plain
        self._brief = Brief(words)
        self._rows = calculation.rows
        self._scenario = calculation.scenario
        self._description = description

    def speed(self) -> Chart:
        scenario, brief = self._scenario, self._brief
        after = scenario.comparison.after
        speeds = sorted({*_SLIDER_STOPS, scenario.speed})
        times = [scenario.job_at(speed).write_seconds for speed in speeds]
        rows = tuple(
            Bar(brief.speed(speed), brief.duration(time), length, stressed=speed == scenario.speed)
            for speed, time, length in zip(speeds, times, charting.log_lengths(times), strict=True)
        )
        headline = (
            Label(
                self._say("chart-speed-time", time=brief.duration(after.write_seconds)),
                Tone.WRITING,
            ),
            Label(self._say("chart-speed-at", speed=brief.speed(scenario.speed))),
        )
        panels: tuple[Panel, ...] = (
            Bars(Label(self._say("chart-writing-times")), rows),
            share_figure(self._words, after),
        )
        return charting.chart(
            self._words, headline, subject(self._words, scenario), panels, self._description
        )

    def check(self) -> Chart:
        scenario, brief = self._scenario, self._brief
        comparison = scenario.comparison
        headline = (
            Label(self._change("chart-check-writing", comparison.writing_speedup), Tone.WRITING),
            Label(self._change("chart-check-overall", comparison.speedup)),
        )
        bars = [
            self._share_bar(brief.speed(speed), brief.duration(job.total_seconds), job)
            for speed, job in (
                (scenario.baseline_speed, comparison.before),
                (scenario.speed, comparison.after),
            )
        ]
        panels: tuple[Panel, ...] = (*bars, self._curve(scenario))
        return charting.chart(
            self._words, headline, subject(self._words, scenario), panels, self._description
        )

    def workloads(self) -> Chart:
        scenario, brief = self._scenario, self._brief
        speeds = (scenario.baseline_speed, scenario.speed)
        times = [row.job_at(speed).write_seconds for row in self._rows for speed in speeds]
        bars = [
            Bar(brief.speed(speeds[i % 2]), brief.duration(time), length, stressed=i % 2 == 1)
            for i, (time, length) in enumerate(zip(times, charting.log_lengths(times), strict=True))
        ]
        panels = [
            Bars(
                Label(phrases.budget_name(self._words, row.budget)),
                tuple(bars[2 * i : 2 * i + 2]),
                Label(self._scarce(row), Tone.CHECKING),
            )
            for i, row in enumerate(self._rows)
        ]
        headline = (
            Label(
                self._change("chart-check-writing", scenario.comparison.writing_speedup),
                Tone.WRITING,
            ),
            Label(self._say("chart-judgment")),
        )
        subtitle = self._say("chart-writing-times")
        return charting.chart(self._words, headline, subtitle, panels, self._description)

    def checks(self) -> Chart:
        scenario = self._scenario
        panels = [
            self._share_bar(
                sentences.checks_as_title(self._words, row),
                sentences.change_briefly(self._words, row.comparison.speedup),
                row.comparison.after,
            )
            for row in self._rows
        ]
        headline = (
            Label(
                self._change("chart-check-writing", scenario.comparison.writing_speedup),
                Tone.WRITING,
            ),
            Label(self._say("chart-check-decides")),
        )
        subtitle = self._say(
            "chart-speeds",
            baseline=self._brief.number(scenario.baseline_speed),
            speed=self._brief.number(scenario.speed),
        )
        return charting.chart(self._words, headline, subtitle, panels, self._description)

    def _scarce(self, row: Scenario) -> str:
        return self._say("chart-scarce", what=self._say(f"{row.budget.workload}-scarce-brief"))

    def _change(self, message_id: str, speedup: Fraction) -> str:
        comparison = self._scenario.comparison
        # "Only" is earned when the check eats a good part of the gain.
        lags = 2 * comparison.speedup <= comparison.writing_speedup
        times = self._brief.ratio(magnitude(speedup))
        return self._say(
            message_id, direction=direction(speedup), times=times, lags="yes" if lags else "no"
        )

    def _share_bar(self, title: str, value: str, job: Job) -> ShareBar:
        part, share = sentences.larger_part(job)
        full, short = (
            (self._brief.duration(job.write_seconds, n), self._brief.duration(job.fixed_seconds, n))
            for n in (3, 1)
        )
        named = [
            (
                self._say("chart-part-value", part="writing", value=writing),
                self._say("chart-part-value", part="checking", value=checking),
            )
            for writing, checking in (full, short)
        ]
        inside = self._say("chart-part-value", part=part, value=self._brief.percent(share))
        return ShareBar(title, value, float(job.fixed_share), inside, (*named, short))

    def _curve(self, scenario: Scenario) -> Curve:
        speeds = (SLIDER_LOW, SLIDER_HIGH, scenario.speed, scenario.baseline_speed)
        low, high = floor(log10(min(speeds))), ceil(log10(max(speeds)))
        stops = [Fraction(10) ** power for power in (low, (low + high) // 2, high)]
        slowest, fastest = (scenario.job_at(speed).total_seconds for speed in stops[::2])
        lowest = scenario.comparison.after.fixed_seconds or fastest
        first = bisect(_ROUND_TIMES, lowest * Fraction(9, 10))
        times = _ROUND_TIMES[first : bisect(_ROUND_TIMES, slowest)]
        stride = max(1, ceil(len(times) / _TIME_TICKS))
        after, brief = scenario.comparison.after, self._brief
        return Curve(
            title=self._say("chart-total-times"),
            axis=self._say("chart-speed-axis"),
            tokens=float(scenario.budget.tokens),
            floor=float(after.fixed_seconds),
            floor_label=self._say("chart-floor", time=brief.duration(after.fixed_seconds, parts=2)),
            baseline_speed=float(scenario.baseline_speed),
            speed=float(scenario.speed),
            value=brief.duration(after.total_seconds, parts=2),
            speed_ticks=tuple(Tick(float(stop), brief.compact(stop)) for stop in stops),
            time_ticks=tuple(Tick(float(t), brief.duration(t, parts=1)) for t in times[::stride]),
        )
