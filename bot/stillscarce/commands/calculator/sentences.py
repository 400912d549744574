"""The answers to a single /speed or /check."""

from fractions import Fraction

from stillscarce.commands.shared import phrases
from stillscarce.i18n.brief import Brief
from stillscarce.i18n.words import Words, direction, magnitude
from stillscarce.reply import Block, Text, block, headed
from stillscarce_core.job import Job
from stillscarce_core.scenario import DEFAULT_CHECK, SLIDER_LOW, Calculation, Scenario
from stillscarce_core.workloads import WORKLOADS

_HALF = Fraction(1, 2)
_CROSSOVER_DIGITS = 3
_ORDINARY_BELOW = 1000
_EACH = ("each", "shared")


def speed(words: Words, calculation: Calculation) -> tuple[Block, ...]:
    """The text of a /speed answer: the writing time, then the whole job's."""
    scenario = calculation.scenario
    budget, comparison = scenario.budget, scenario.comparison
    heading = words.text(
        "speed-heading",
        what=phrases.budget_name(words, budget),
        count=phrases.budget_count(budget),
        time=words.duration(comparison.after.write_seconds),
        speed=words.speed(scenario.speed),
    )
    # Show the sum: a budget's name gives no draft's length, unless it is one of the note's.
    needs_sum = budget.drafts is not None and budget not in WORKLOADS.values()
    total = words.text("speed-budget", sum=phrases.budget_sum(words, budget))
    baseline = words.text(
        "speed-baseline",
        whose="note" if scenario.baseline_speed == SLIDER_LOW else "own",
        baseline=words.speed(scenario.baseline_speed),
        time=words.duration(comparison.before.write_seconds),
    )
    job = words.text(
        "speed-job",
        checks=checks(words, scenario),
        assumed="yes" if scenario.check == DEFAULT_CHECK else "no",
        total=words.duration(comparison.after.total_seconds),
        direction=direction(comparison.speedup),
        times=words.ratio(magnitude(comparison.speedup)),
    )
    is_compared = scenario.speed != scenario.baseline_speed
    return (
        headed(heading, total if needs_sum else None, baseline if is_compared else None),
        block(job, bottleneck(words, comparison.after)),
    )


def check(words: Words, calculation: Calculation) -> tuple[Block, ...]:
    """The text of a /check answer: the job's time before and after, and what limits the gain."""
    scenario = calculation.scenario
    comparison = scenario.comparison
    heading = words.text(
        "check-heading",
        before=words.duration(comparison.before.total_seconds),
        after=words.duration(comparison.after.total_seconds),
        change=change(words, comparison.speedup),
    )
    # Judging every draft is the note's own thesis, so that contrast leads.
    contrast = words.text(
        "judging-heading",
        writing=Brief(words).duration(comparison.after.write_seconds),
        checking=Brief(words).duration(comparison.after.fixed_seconds),
    )
    is_same = scenario.speed == scenario.baseline_speed
    if is_same:
        heading = words.text(
            "check-same-speed",
            speed=words.speed(scenario.speed),
            total=words.duration(comparison.after.total_seconds),
        )
    setting = words.text(
        "check-setting",
        compared="no" if is_same else "yes",
        what=phrases.budget_name(words, scenario.budget),
        checks=checks(words, scenario),
        baseline=words.number(scenario.baseline_speed),
        speed=words.number(scenario.speed),
    )
    part, share = larger_part(comparison.after)
    split = words.text(
        "check-split",
        part=part if scenario.check else "only-writing",
        time=words.duration(comparison.after.write_seconds),
        share=words.percent(share),
    )
    return (
        headed(contrast, setting, heading) if checks_each(scenario) else headed(heading, setting),
        block(split, _limits(words, scenario)),
    )


def has_own_speed(scenario: Scenario) -> bool:
    """Whether the speeds are the member's own: a given baseline, or one such as models have."""
    is_ordinary = scenario.speed < _ORDINARY_BELOW and scenario.speed != SLIDER_LOW
    return is_ordinary or scenario.baseline_speed != SLIDER_LOW


def preview(words: Words, calculation: Calculation) -> str:
    """The answer in one line, to show while it is being typed."""
    scenario, brief = calculation.scenario, Brief(words)
    budget, comparison = scenario.budget, scenario.comparison
    what = phrases.budget_name(words, budget)
    if budget in WORKLOADS.values():
        what = words.plain(f"{budget.workload}-name")
    return words.plain(
        f"preview-{calculation.layout.name.lower().replace('_', '-')}",
        what=what,
        speed=words.speed(scenario.speed),
        time=brief.duration(comparison.after.write_seconds),
        checks=checks_briefly(words, scenario),
        total=brief.duration(comparison.after.total_seconds),
        change=change_briefly(words, comparison.speedup),
    )


def checks(words: Words, scenario: Scenario) -> str:
    """The checking as a phrase: "one check of 60 s"."""
    return words.plain(
        "checks",
        kind=_check_kind(scenario),
        time=words.duration(scenario.check),
        count=scenario.budget.drafts or 1,
        reviewers=scenario.reviewers,
    )


def checks_briefly(words: Words, scenario: Scenario) -> str:
    """The checking as a short phrase, for charts and previews."""
    time = Brief(words).duration(scenario.check, parts=2)
    return words.plain("checks-brief", kind=_check_kind(scenario), time=time)


def checks_as_title(words: Words, scenario: Scenario) -> str:
    """The short phrase for the checking, with a capital letter."""
    checks = checks_briefly(words, scenario)
    return checks[:1].upper() + checks[1:]


def change(words: Words, speedup: Fraction) -> str:
    """A speed-up as a phrase: how many times faster or slower."""
    times = words.ratio(magnitude(speedup))
    return words.plain("change", direction=direction(speedup), times=times)


def change_briefly(words: Words, speedup: Fraction) -> str:
    """A speed-up as a short phrase, for tables, charts and previews."""
    times = Brief(words).ratio(magnitude(speedup))
    return words.plain("change-brief", direction=direction(speedup), times=times)


def larger_part(job: Job) -> tuple[str, Fraction]:
    """Which of writing and checking takes longer, and its share."""
    share = job.fixed_share
    if share == _HALF:
        return "even", share
    return ("checking", share) if share > _HALF else ("writing", 1 - share)


def bottleneck(words: Words, job: Job) -> Text:
    """The sentence that says whether writing or checking takes more of the job."""
    part, share = larger_part(job)
    return words.text(
        "bottleneck",
        part=part if job.fixed_seconds else "only-writing",
        share=words.percent(share),
        rest=words.percent(1 - share),
    )


def checks_each(scenario: Scenario) -> bool:
    """Whether each of several drafts has a check of its own."""
    return _check_kind(scenario) in _EACH


def _check_kind(scenario: Scenario) -> str:
    each = "shared" if scenario.reviewers > 1 else "each"
    is_each = scenario.each and (scenario.budget.drafts or 1) > 1
    return "none" if not scenario.check else each if is_each else "single"


def _limits(words: Words, scenario: Scenario) -> Text:
    """The sentence that gives the crossover speed and the ceiling on the speed-up."""
    crossover, ceiling = scenario.comparison.crossover_speed, scenario.comparison.ceiling
    if crossover is None or ceiling is None:
        return words.text("check-no-limits")
    return words.text(
        "check-limits",
        crossover=words.speed(crossover, _CROSSOVER_DIGITS),
        ceiling=words.ratio(ceiling),
        direction=direction(ceiling),
    )
