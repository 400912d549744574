"""The two tables, as short lines rather than columns, which a phone would wrap."""

from stillscarce.commands import phrases
from stillscarce.commands.calculator import sentences
from stillscarce.i18n.words import Words
from stillscarce.reply import Block, Text, block, headed
from stillscarce_core.scenario import Calculation, Scenario


def workloads(words: Words, calculation: Calculation) -> tuple[Block, ...]:
    scenario = calculation.scenario
    heading = words.text(
        "workloads-heading",
        baseline=words.speed(scenario.baseline_speed),
        speed=words.speed(scenario.speed),
    )
    setting = words.text("workloads-setting", checks=sentences.checks(words, scenario))
    return (headed(heading, setting), *(_workload(words, row) for row in calculation.rows))


def checks(words: Words, calculation: Calculation) -> tuple[Block, ...]:
    scenario = calculation.scenario
    comparison = scenario.comparison
    heading = words.text("checks-heading")
    setting = words.text(
        "checks-setting",
        what=phrases.budget_name(words, scenario.budget),
        baseline=words.speed(scenario.baseline_speed),
        speed=words.speed(scenario.speed),
        before=words.duration(comparison.before.write_seconds),
        after=words.duration(comparison.after.write_seconds),
    )
    rows = (_check(words, row) for row in calculation.rows)
    return (headed(heading, setting), *map(block, rows))


def _workload(words: Words, row: Scenario) -> Block:
    comparison = row.comparison
    part, share = sentences.larger_part(comparison.after)
    times = words.text(
        "workloads-row",
        what=phrases.budget_name(words, row.budget),
        before=words.duration(comparison.before.write_seconds),
        after=words.duration(comparison.after.write_seconds),
    )
    detail = words.text(
        "workloads-row-detail",
        part=part,
        share=words.percent(share),
        scarce=words.plain(f"{row.budget.workload}-scarce-brief"),
    )
    if not row.price:
        return block(times, detail)
    cost = words.money(row.price.cost(row.budget.tokens), row.price.currency)
    return block(times, detail, words.text("workloads-row-cost", cost=cost))


def _check(words: Words, row: Scenario) -> Text:
    comparison = row.comparison
    return words.text(
        "checks-row",
        checks=sentences.checks_as_title(words, row),
        change=sentences.change(words, comparison.speedup),
        before=words.duration(comparison.before.total_seconds),
        after=words.duration(comparison.after.total_seconds),
        share=words.percent(comparison.after.fixed_share),
    )
