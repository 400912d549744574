"""What each calculator's chart shows."""

from fractions import Fraction

from stillscarce.chart_spec import Chart, Dot, Dots, Label, Row, Threshold, Tick, Timeline, Tone
from stillscarce.commands.calculator import sentences
from stillscarce.commands.shared import charting, phrases
from stillscarce.i18n.brief import Brief
from stillscarce.i18n.words import Words
from stillscarce_core.limits import DAY, HOUR, MINUTE, YEAR
from stillscarce_core.scenario import Calculation, Layout, Scenario

_SLIDER_STOPS = tuple(Fraction(10**power) for power in range(2, 7))
_ROUND_TIMES = (
    *(Fraction(1, 10**power) for power in range(12, -1, -1)),
    *map(Fraction, (10, MINUTE, 10 * MINUTE, HOUR, 6 * HOUR, DAY, 10 * DAY, 100 * DAY)),
    *(Fraction(YEAR * 10**power) for power in range(20)),
)
_ROUND_RATIOS = tuple(Fraction(10) ** power for power in range(-16, 17))
# An axis reaches a little past its values, and has ticks there too.
_REACH = 4

Drawing = tuple[tuple[Label, ...], str, Timeline | Dots]


def chart(words: Words, calculation: Calculation, description: str) -> Chart:
    """The chart for a calculation's layout. `description` goes into its alt text."""
    draw = {
        Layout.SPEED: _speed,
        Layout.CHECK: _check,
        Layout.WORKLOAD_TABLE: _workloads,
        Layout.CHECK_TABLE: _checks,
    }[calculation.layout]
    is_own = sentences.has_own_speed(calculation.scenario)
    tag = "chart-your-figures" if is_own else "chart-imagined"
    return charting.chart(words, *draw(words, calculation), description, tag)


def subject(words: Words, scenario: Scenario) -> str:
    """A chart's subtitle: what is written, and how it is checked."""
    checks = sentences.checks_briefly(words, scenario)
    return words.plain("chart-subject", what=what_is_written(words, scenario), checks=checks)


def what_is_written(words: Words, scenario: Scenario) -> str:
    """A short name for the budget: its workload's drafts, or else its tokens."""
    budget = scenario.budget
    if budget.workload and (budget.drafts or 1) < 10**6:
        return phrases.budget_name(words, budget)
    return words.plain("chart-tokens", n=Brief(words).number(budget.tokens), count=budget.tokens)


def _speed(words: Words, calculation: Calculation) -> Drawing:
    scenario, brief = calculation.scenario, Brief(words)
    after = scenario.comparison.after
    times = {s: scenario.budget.tokens / s for s in sorted({*_SLIDER_STOPS, scenario.speed})}
    rows = tuple(
        Row(brief.number(speed), (_dot(words, time),), speed == scenario.speed)
        for speed, time in times.items()
    )
    part, share = sentences.larger_part(after)
    headline = (
        Label(
            words.plain("chart-speed-time", time=brief.duration(after.write_seconds, 2)),
            Tone.WRITING,
        ),
        Label(words.plain("chart-speed-share", part=part, share=words.percent(share))),
    )
    panel = _on_a_time_axis(words, words.plain("chart-speed-axis"), rows, after.fixed_seconds)
    return headline, subject(words, scenario), panel


def _check(words: Words, calculation: Calculation) -> Drawing:
    scenario, brief = calculation.scenario, Brief(words)
    comparison = scenario.comparison
    # The headline says "only" when the check takes away at least half of the speed-up.
    lags = 2 * comparison.speedup <= comparison.writing_speedup
    overall = Label(charting.change(words, "chart-check-overall", comparison.speedup, lags=lags))
    stretches = (
        charting.writing_and_checking(
            words, brief.speed(scenario.baseline_speed), comparison.before
        ),
        charting.writing_and_checking(
            words, brief.speed(scenario.speed), comparison.after, is_after=True
        ),
    )
    panel = Timeline(charting.on_one_scale(words, stretches))
    return (_writing_change(words, scenario), overall), subject(words, scenario), panel


def _workloads(words: Words, calculation: Calculation) -> Drawing:
    scenario = calculation.scenario
    rows = tuple(
        Row(
            words.plain(f"{row.budget.workload}-button"),
            (
                _dot(words, row.comparison.before.write_seconds, Tone.IDLE),
                _dot(words, row.comparison.after.write_seconds),
            ),
        )
        for row in calculation.rows
    )
    headline = (_writing_change(words, scenario), Label(words.plain("chart-judgment")))
    check = Fraction(0) if scenario.each else scenario.check
    subtitle = words.plain("chart-writing-times", speeds=_speeds(words, scenario))
    return headline, subtitle, _on_a_time_axis(words, "", rows, check)


def _checks(words: Words, calculation: Calculation) -> Drawing:
    scenario, brief = calculation.scenario, Brief(words)
    gains = [row.comparison.speedup for row in calculation.rows]
    rows = tuple(
        Row(
            brief.duration(row.check) if row.check else words.plain("button-no-check"),
            (
                Dot(
                    float(gain),
                    sentences.change_briefly(words, gain),
                    Tone.CHECKING if row.check else Tone.WRITING,
                ),
            ),
        )
        for row, gain in zip(calculation.rows, gains, strict=True)
    )
    near = (n for n in _ROUND_RATIOS if min(gains) / _REACH <= n <= max(gains) * _REACH)
    ticks = tuple(Tick(float(n), words.plain("ratio", n=brief.compact(n))) for n in near)
    effect = "eats" if gains[0] > 1 else "other"
    headline = (
        _writing_change(words, scenario),
        Label(words.plain("chart-check-decides", effect=effect)),
    )
    subtitle = words.plain(
        "chart-subject", what=what_is_written(words, scenario), checks=_speeds(words, scenario)
    )
    title = words.plain("chart-check-axis", each="yes" if scenario.each else "no")
    return headline, subtitle, Dots(title, rows, ticks)


def _writing_change(words: Words, scenario: Scenario) -> Label:
    speedup = scenario.speed / scenario.baseline_speed
    return Label(charting.change(words, "chart-check-writing", speedup), Tone.WRITING)


def _speeds(words: Words, scenario: Scenario) -> str:
    baseline, speed = map(Brief(words).compact, (scenario.baseline_speed, scenario.speed))
    return words.plain("chart-speeds", baseline=baseline, speed=speed)


def _dot(words: Words, seconds: Fraction, tone: Tone = Tone.WRITING) -> Dot:
    return Dot(float(seconds), Brief(words).duration(seconds, 2), tone)


def _on_a_time_axis(words: Words, title: str, rows: tuple[Row, ...], check: Fraction) -> Dots:
    """Rows of dots on an axis of round times, with any check marked as a threshold."""
    values = [dot.value for row in rows for dot in row.dots] + [float(check)] * bool(check)
    low, high = min(values) / _REACH, max(values) * _REACH
    ticks = (Tick(float(t), _tick_name(words, t)) for t in _ROUND_TIMES if low <= float(t) <= high)
    sides = (words.plain("chart-longer", part=part) for part in ("checking", "writing"))
    return Dots(title, rows, tuple(ticks), Threshold(float(check), *sides) if check else None)


def _tick_name(words: Words, seconds: Fraction) -> str:
    if seconds == MINUTE:
        return words.plain("unit-minute", n="1", place="alone")
    return Brief(words).duration(seconds, parts=1)
