"""The arithmetic behind an answer, step by step."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from stillscarce.commands.calculator import sentences
from stillscarce.commands.shared import phrases
from stillscarce.i18n.words import Words
from stillscarce.reply import Block, Text, block
from stillscarce_core import rounding
from stillscarce_core.job import Job
from stillscarce_core.scenario import Calculation, Layout, Scenario

_DIGITS = 7


def steps(words: Words, calculation: Calculation, first: Sequence[Text] = ()) -> Block:
    """The working, as numbered lines.

    `first` are the steps that answer the question, where it is not the job's time.
    """
    sums = Sums(words)
    if calculation.layout is Layout.WORKLOAD_TABLE:
        lines = map(sums.workload_row, calculation.rows)
    elif calculation.layout is Layout.CHECK_TABLE:
        lines = map(sums.check_row, calculation.rows)
    else:
        ends = (step for row in calculation.rows for step in sums.scenario(row))
        return block(*phrases.numbered(dict.fromkeys([*first, *ends])))
    return block(*phrases.numbered([*sums.shared_by_rows(calculation), *lines]))


class Sums:
    """Writes the steps of the working. A result has = if it is exact as printed, and ≈ if not."""

    def __init__(self, words: Words) -> None:
        self._words = words

    def scenario(self, scenario: Scenario) -> Iterator[Text]:
        """Every step for one scenario, from its tokens to its crossover speed."""
        words, comparison = self._words, scenario.comparison
        before, after = comparison.before, comparison.after
        yield from self._writing(scenario)
        if scenario.each:
            if scenario.reviewers > 1:
                shared = f"⌈{self._n(scenario.budget.drafts or 1)} ÷ {self._n(scenario.reviewers)}⌉"
                yield words.text("working-rounds", sum=f"{shared} = {self._n(scenario.checks)}")
            each = f"{self._n(scenario.checks)} × {self._n(scenario.check)}"
            yield words.text("working-checks", sum=self._seconds(each, after.fixed_seconds))
        is_compared = scenario.speed != scenario.baseline_speed
        if is_compared:
            yield words.text("working-totals", before=self._total(before), after=self._total(after))
        else:
            yield words.text("working-total", sum=self._total(after))
        share = f"{self._n(after.fixed_seconds)} ÷ {self._n(after.total_seconds)}"
        exact = Fraction(rounding.percent(after.fixed_share)) == after.fixed_share * 100
        yield words.text(
            "working-share", sum=_equation(share, words.percent(after.fixed_share), exact)
        )
        if is_compared:
            yield words.text(
                "working-speedup", sum=self._ratio(before.total_seconds, after.total_seconds)
            )
        if crossover := comparison.crossover_speed:
            yield words.text(
                "working-ceiling", sum=self._ratio(before.total_seconds, after.fixed_seconds)
            )
            division = f"{self._n(before.tokens)} ÷ {self._n(after.fixed_seconds)}"
            exact = Fraction(rounding.significant(crossover)) == crossover
            yield words.text(
                "working-crossover", sum=_equation(division, words.speed(crossover, 3), exact)
            )

    def needed_speed(self, tokens: int, within: Fraction, checking: Fraction) -> Text:
        """The step that finds the speed that a deadline needs."""
        left = f"({self._n(within)} − {self._n(checking)})" if checking else self._n(within)
        speed = tokens / (within - checking)
        exact = Fraction(rounding.significant(speed, _DIGITS)) == speed
        division = _equation(
            f"{self._n(tokens)} ÷ {left}", self._words.speed(speed, _DIGITS), exact
        )
        return self._words.text("working-needed", sum=division)

    def written(self, speed: Fraction, period: Fraction, tokens: int) -> Text:
        """The step that finds the tokens written in a period."""
        product = f"{self._n(speed)} × {self._n(period)}"
        return self._words.text(
            "working-written", sum=_equation(product, self._n(tokens), speed * period == tokens)
        )

    def checked(self, period: Fraction, scenario: Scenario, count: int) -> Text:
        """The step that finds the drafts checked in a period."""
        each = f"⌊{self._n(period)} ÷ {self._n(scenario.check)}⌋"
        together = f"{each} × {self._n(scenario.reviewers)}" if scenario.reviewers > 1 else each
        return self._words.text("working-checked", sum=f"{together} = {self._n(count)}")

    def shared_by_rows(self, calculation: Calculation) -> Iterator[Text]:
        """The steps that a table's rows have in common. Only the table of checks has any."""
        if calculation.layout is Layout.CHECK_TABLE:
            yield from self._writing(calculation.scenario)

    def workload_row(self, row: Scenario) -> Text:
        """The step for one workload: its tokens, and its writing time at both speeds."""
        return self._words.text(
            "working-workload-row",
            budget=phrases.budget_sum(self._words, row.budget),
            before=self._written_at(row, row.baseline_speed),
            after=self._written_at(row, row.speed),
        )

    def check_row(self, row: Scenario) -> Text:
        """The step for one length of check: the speed-up that it leaves."""
        before, after = row.comparison.before, row.comparison.after
        division = f"({self._addition(before)}) ÷ ({self._addition(after)})"
        return self._words.text(
            "working-check-row",
            checks=sentences.checks_briefly(self._words, row),
            sum=self._ratio(before.total_seconds, after.total_seconds, division),
        )

    def _writing(self, scenario: Scenario) -> Iterator[Text]:
        yield self._words.text(
            "working-budget", sum=phrases.budget_sum(self._words, scenario.budget)
        )
        for speed in (scenario.baseline_speed, scenario.speed):
            sum_ = self._written_at(scenario, speed)
            yield self._words.text("working-writing", speed=self._words.speed(speed), sum=sum_)

    def _written_at(self, scenario: Scenario, speed: Fraction) -> str:
        division = f"{self._n(scenario.budget.tokens)} ÷ {self._n(speed)}"
        return self._seconds(division, scenario.job_at(speed).write_seconds)

    def _total(self, job: Job) -> str:
        return self._seconds(self._addition(job), job.total_seconds)

    def _addition(self, job: Job) -> str:
        return f"{self._n(job.write_seconds)} + {self._n(job.fixed_seconds)}"

    def _seconds(self, expression: str, seconds: Fraction) -> str:
        shown = self._words.plain("unit-second", n=self._n(seconds))
        return _equation(
            expression, shown, Fraction(rounding.significant(seconds, _DIGITS)) == seconds
        )

    def _ratio(self, top: Fraction, bottom: Fraction, division: str = "") -> str:
        division, value = division or f"{self._n(top)} ÷ {self._n(bottom)}", top / bottom
        return _equation(
            division, self._words.ratio(value), Fraction(rounding.ratio(value)) == value
        )

    def _n(self, value: Fraction | int) -> str:
        return self._words.number(value, _DIGITS)


def _equation(expression: str, result: str, exact: bool) -> str:
    return f"{expression} {'=' if exact else '≈'} {result}"
