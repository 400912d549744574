"""The answers beyond the note's two calculators: a deadline, a time to spend, and a range."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from stillscarce.chart_spec import Chart, Label, Timeline
from stillscarce.commands.calculator import charts, sentences
from stillscarce.commands.calculator.working import Sums
from stillscarce.commands.shared import charting, phrases
from stillscarce.commands.shared.charting import Stretch
from stillscarce.i18n.brief import Brief
from stillscarce.i18n.words import Words
from stillscarce.reply import Block, Text, block, headed
from stillscarce_core.conversion import Conversion
from stillscarce_core.limits import DAY
from stillscarce_core.scenario import Calculation, Scenario

_SPEED_DIGITS = 5


@dataclass(frozen=True, slots=True)
class Result:
    """The answer to one of these questions: its text, and what its chart shows.

    `bars` are times to draw on one scale, and `working` what precedes the usual steps.
    """

    body: tuple[Block, ...]
    working: tuple[Text, ...]
    headline: str
    bars: Sequence[Stretch]
    subtitle: str = ""


def finding(words: Words, calculation: Calculation) -> Result | None:
    """The answer about a deadline, a period or a range. None for the note's own calculators."""
    if calculation.within:
        return _deadline(words, calculation, calculation.within)
    if calculation.period and calculation.tokens_written:
        return _written(words, calculation, calculation.period)
    if calculation.period:
        return _checked(words, calculation, calculation.period)
    return _range(words, calculation) if calculation.other_end else None


def figures(calculation: Calculation) -> dict[str, Fraction | int | None]:
    """The extra fields in the JSON result for a deadline or a period."""
    if calculation.within:
        return {
            "within_seconds": calculation.within,
            "needed_speed": calculation.needed_speed,
            "writing_alone_speed": calculation.writing_alone_speed,
        }
    if written := calculation.tokens_written:
        budget, amount = calculation.scenario.budget, Conversion(calculation.rows[0].budget)
        return {
            "for_seconds": calculation.period,
            "words": amount.amount_in("word"),
            "drafts_written": written // budget.tokens_per_draft,
        }
    if calculation.period:
        return {"for_seconds": calculation.period, "drafts_checked": calculation.drafts_checked}
    return {}


def chart(words: Words, found: Result, scenario: Scenario, description: str) -> Chart:
    """A result's bars as a timeline."""
    panel = Timeline(charting.on_one_scale(words, found.bars))
    subtitle = found.subtitle or charts.subject(words, scenario)
    headline = (Label(found.headline),)
    return charting.chart(words, headline, subtitle, panel, description, "chart-extension")


def _bar(words: Words, scenario: Scenario, speed: Fraction) -> Stretch:
    return charting.writing_and_checking(words, Brief(words).speed(speed), scenario.job_at(speed))


def _job(words: Words, scenario: Scenario, speed: Fraction) -> Block:
    """The lines that give the job's times at this speed, and its bottleneck."""
    job = scenario.job_at(speed)
    times = words.text(
        "job-at",
        speed=words.speed(speed, _SPEED_DIGITS),
        writing=words.duration(job.write_seconds),
        checks=sentences.checks(words, scenario),
        total=words.duration(job.total_seconds),
    )
    return block(times, sentences.bottleneck(words, job))


def _deadline(words: Words, calculation: Calculation, within: Fraction) -> Result:
    scenario, needed = calculation.scenario, calculation.needed_speed
    tokens, checking = scenario.budget.tokens, scenario.comparison.after.fixed_seconds
    speed = needed or tokens / within
    said = {
        "outcome": "possible" if needed else "overrun",
        "speed": words.speed(speed, _SPEED_DIGITS),
        "within": words.duration(within),
    }
    what = phrases.budget_name(words, scenario.budget)
    detail = words.text("deadline-detail", what=what, checking=words.duration(checking), **said)
    total = scenario.comparison.after.total_seconds
    verdict = words.text(
        "deadline-verdict",
        speed=words.speed(scenario.speed),
        total=words.duration(total),
        fits="yes" if total <= within else "no",
    )
    body = (
        headed(words.text("deadline-heading", **said), detail),
        _job(words, scenario, speed),
        block(verdict),
    )
    working = Sums(words).needed_speed(tokens, within, checking if needed else Fraction(0))
    brief = Brief(words)
    headline = words.plain(
        "chart-deadline",
        outcome=said["outcome"],
        speed=brief.compact(speed),
        within=brief.duration(within, 2),
    )
    bars = [
        charting.whole_bar(words.plain("chart-deadline-bar"), within),
        _bar(words, scenario, speed),
    ]
    return Result(body, (working,), headline, bars)


def _written(words: Words, calculation: Calculation, period: Fraction) -> Result:
    """How much is written in the period."""
    (row,), budget = calculation.rows, calculation.scenario.budget
    written = Conversion(row.budget)
    heading = words.text(
        "written-heading",
        time=words.duration(period),
        speed=words.speed(row.speed),
        tokens=phrases.budget_name(words, row.budget),
    )
    sizes = {
        unit: phrases.measured(words, unit, written.amount_in(unit))
        for unit in ("word", "page", "hanzi")
    }
    whole = row.budget.tokens // budget.tokens_per_draft
    drafts = words.text(
        "written-drafts",
        count=whole,
        size=phrases.budget_size(
            words, replace(budget, tokens=budget.tokens_per_draft, drafts=None)
        ),
        what=words.plain(f"{budget.workload}-name" if budget.workload else "drafts-name"),
    )
    body = (
        headed(heading, words.text("written-roughly", **sizes), *([drafts] if whole else [])),
        _job(words, row, row.speed),
    )
    brief = Brief(words)
    headline = words.plain(
        "chart-written", tokens=brief.compact(row.budget.tokens), time=brief.duration(period, 2)
    )
    working = Sums(words).written(row.speed, period, row.budget.tokens)
    bars = [charting.whole_bar(words.plain("chart-your-time"), period), _bar(words, row, row.speed)]
    return Result(body, (working,), headline, bars, charts.subject(words, row))


def _checked(words: Words, calculation: Calculation, period: Fraction) -> Result:
    """How many drafts are checked in the period."""
    scenario, count = calculation.scenario, calculation.drafts_checked or 0
    drafts = scenario.budget.drafts or 1
    heading = words.text("checked-heading", time=words.duration(period), count=count)
    detail = words.text(
        "checked-detail",
        what=phrases.budget_name(words, scenario.budget),
        enough="yes" if count >= drafts else "no",
        share=words.percent(Fraction(min(count, drafts), drafts)),
    )
    nonstop = [words.text("checked-nonstop")] if period >= DAY else []
    body = (headed(heading, detail, *nonstop), _job(words, scenario, scenario.speed))
    brief = Brief(words)
    headline = words.plain(
        "chart-checked", count=brief.compact(count), time=brief.duration(period, 2)
    )
    bars = [
        charting.whole_bar(words.plain("chart-your-time"), period),
        _bar(words, scenario, scenario.speed)._replace(title=words.plain("chart-whole-job")),
    ]
    return Result(body, (Sums(words).checked(period, scenario, count),), headline, bars)


def _range(words: Words, calculation: Calculation) -> Result:
    brief, rows = Brief(words), calculation.rows
    low, high = sorted(row.comparison.after.total_seconds for row in rows)
    heading = words.text("range-heading", low=words.duration(low), high=words.duration(high))
    body: list[Block] = [headed(heading)]
    for row in rows:
        gain = words.text(
            "range-gain",
            baseline=words.speed(row.baseline_speed),
            before=words.duration(row.comparison.before.total_seconds),
            change=sentences.change(words, row.comparison.speedup),
        )
        title = words.text("range-end", end=_end(words, calculation, row))
        body.append((*block(title), *_job(words, row, row.speed), *block(gain)))
    headline = words.plain(
        "range-heading", low=brief.duration(low, 2), high=brief.duration(high, 2)
    )
    bars = [
        charting.writing_and_checking(words, _end(words, calculation, row), row.comparison.after)
        for row in rows
    ]
    return Result(tuple(body), (), headline, bars, words.plain("chart-both-ends"))


def _end(words: Words, calculation: Calculation, row: Scenario) -> str:
    """A name for one end of a range: its check, speed or budget, whichever differs."""
    first, last = calculation.rows
    if first.check != last.check:
        return sentences.checks_as_title(words, row)
    if first.speed != last.speed:
        return Brief(words).speed(row.speed)
    return phrases.budget_name(words, row.budget)
