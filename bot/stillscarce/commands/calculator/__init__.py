"""The answer that /speed and /check share."""

from stillscarce.commands.calculator import charts, controls, questions, sentences, tables, working
from stillscarce.commands.declaration import Query
from stillscarce.commands.shared import phrases
from stillscarce.commands.shared.phrases import figure
from stillscarce.i18n.words import Words
from stillscarce.reply import Card, Reply, block, plain
from stillscarce_core.reader.outcomes import Understood
from stillscarce_core.scenario import SLIDER_HIGH, Calculation, Layout, Scenario
from stillscarce_core.workloads import WORKLOADS

KEYWORDS = (*WORKLOADS, "all", "tokens", "each", "price")

_BODIES = {
    Layout.SPEED: sentences.speed,
    Layout.CHECK: sentences.check,
    Layout.WORKLOAD_TABLE: tables.workloads,
    Layout.CHECK_TABLE: tables.checks,
}


def answer(reading: Understood[Calculation], query: Query) -> Reply:
    """The reply to a calculation: a card in each language, and its figures for JSON."""
    rows = [_result(scenario) for scenario in reading.value.rows]
    asked = {name: figure(value) for name, value in questions.figures(reading.value).items()}
    return Reply(
        query.cards(lambda words: _card(words, reading, shows_working=query.shows_working)),
        reading.line,
        rows[0] | asked if len(rows) == 1 else {"rows": rows},
        shows_working=query.shows_working,
    )


def _card(words: Words, reading: Understood[Calculation], *, shows_working: bool) -> Card:
    calculation, scenario = reading.value, reading.value.scenario
    found = questions.finding(words, calculation)
    body = found.body if found else _BODIES[calculation.layout](words, calculation)
    all_workloads = calculation.layout is Layout.WORKLOAD_TABLE
    if shows_working:
        body = (body[0][:1], working.steps(words, calculation, found.working if found else ()))
    costed = {row.budget.tokens: row for row in calculation.rows}.values()
    remarks = block(
        *(phrases.cost(words, row) for row in costed if not all_workloads),
        words.text("cost-of-rows") if all_workloads and scenario.price else None,
        words.text("each-is-extension") if sentences.checks_each(scenario) else None,
        words.text("beyond-the-note") if scenario.speed > SLIDER_HIGH else None,
    )
    blocks = (
        *body,
        remarks,
        tables.scarce_in_each(words, calculation)
        if all_workloads
        else phrases.still_scarce(words, scenario.budget.workload),
        phrases.signed(words, reading.line, _whose(calculation)),
    )
    description = " ".join(plain(line.text) for lines in body for line in lines)
    return Card(
        words.language,
        tuple(filter(None, blocks)),
        controls.rows(words, calculation, shows_working=shows_working),
        questions.chart(words, found, scenario, description)
        if found
        else charts.chart(words, calculation, description),
        plain(body[0][0].text) if found else sentences.preview(words, calculation),
        controls.more_rows(words, calculation, shows_working=shows_working),
    )


def _whose(calculation: Calculation) -> str:
    """Whose figures these are, as the `kind` that `phrases.thought_experiment` takes."""
    if calculation.within is not None or calculation.period is not None:
        return "extension"
    return "own" if sentences.has_own_speed(calculation.scenario) else "note"


def _result(scenario: Scenario) -> dict[str, object]:
    comparison = scenario.comparison
    after = comparison.after
    return {
        "workload": scenario.budget.workload,
        "tokens": scenario.budget.tokens,
        "speed": figure(scenario.speed),
        "baseline_speed": figure(scenario.baseline_speed),
        "check_seconds": figure(after.fixed_seconds),
        "write_seconds": figure(after.write_seconds),
        "total_seconds": figure(after.total_seconds),
        "baseline_total_seconds": figure(comparison.before.total_seconds),
        "check_share": figure(after.fixed_share),
        "speedup": figure(comparison.speedup),
        "ceiling": figure(comparison.ceiling),
        "crossover_speed": figure(comparison.crossover_speed),
        "cost": figure(scenario.cost),
    }
