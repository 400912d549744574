"""The two tables, as short lines rather than columns, which a phone would wrap."""

from fractions import Fraction

from stillscarce.commands.calculator import sentences
from stillscarce.commands.shared import phrases
from stillscarce.i18n.brief import Brief
from stillscarce.i18n.words import Words
from stillscarce.reply import Block, Text, block, headed
from stillscarce_core.scenario import DEFAULT_CHECK, Calculation, Scenario


def workloads(words: Words, calculation: Calculation) -> tuple[Block, ...]:
    """The table of writing times for each workload, at both speeds."""
    scenario, rows = calculation.scenario, calculation.rows
    heading = words.text(
        "workloads-heading",
        baseline=words.number(scenario.baseline_speed),
        speed=words.number(scenario.speed),
    )
    shares = words.text(
        "workloads-shares",
        checks=sentences.checks(words, scenario),
        shares=words.listed(words.percent(row.comparison.after.fixed_share) for row in rows),
    )
    return headed(heading, *(_workload(words, row) for row in rows)), block(
        shares if scenario.check else sentences.bottleneck(words, rows[0].comparison.after)
    )


def scarce_in_each(words: Words, calculation: Calculation) -> Block:
    """One line that says what is still scarce in each workload."""
    notes = (words.plain(f"{row.budget.workload}-scarce-brief") for row in calculation.rows)
    return block(words.text("still-scarce", what=words.plain("clause-separator").join(notes)))


def checks(words: Words, calculation: Calculation) -> tuple[Block, ...]:
    """The table of speed-ups for each length of check."""
    scenario = calculation.scenario
    comparison = scenario.comparison
    setting = words.text(
        "checks-setting",
        what=phrases.budget_name(words, scenario.budget),
        baseline=words.number(scenario.baseline_speed),
        speed=words.number(scenario.speed),
        before=words.duration(comparison.before.write_seconds),
        after=words.duration(comparison.after.write_seconds),
    )
    usual = next(row for row in calculation.rows if row.check == DEFAULT_CHECK)
    limits = words.text(
        "checks-limits",
        time=words.duration(usual.check),
        crossover=words.speed(usual.comparison.crossover_speed or Fraction(0), 3),
        ceiling=words.ratio(usual.comparison.ceiling or Fraction(1)),
    )
    rows = (_check(words, row) for row in calculation.rows)
    return (
        headed(words.text("checks-heading"), setting),
        block(*rows, limits),
    )


def _workload(words: Words, row: Scenario) -> Text:
    comparison = row.comparison
    times = words.text(
        "workloads-row",
        what=words.plain(f"{row.budget.workload}-button"),
        before=words.duration(comparison.before.write_seconds),
        after=words.duration(comparison.after.write_seconds),
    )
    if not row.price:
        return times
    cost = words.money(row.price.cost(row.budget.tokens), row.price.currency)
    return times + words.text("workloads-row-cost", cost=cost)


def _check(words: Words, row: Scenario) -> Text:
    return words.text(
        "checks-row",
        kind="none" if not row.check else "each" if sentences.checks_each(row) else "single",
        time=Brief(words).duration(row.check),
        change=sentences.change_briefly(words, row.comparison.speedup),
        share=words.percent(row.comparison.after.fixed_share),
    )
