"""The sentences of a flow's short answer."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice

from stillscarce.commands.calculator.sentences import change
from stillscarce.commands.flow.naming import (
    ends,
    lever_line,
    lever_name,
    new_speed,
    step_name,
)
from stillscarce.commands.shared import phrases
from stillscarce.i18n.words import Words
from stillscarce.reply import Block, Text, block
from stillscarce_core import deadline, rounding
from stillscarce_core.flow import Flow
from stillscarce_core.job import USUAL_SPEED, Job, Step, Written
from stillscarce_core.levers import Lever, distinct
from stillscarce_core.what_if import SAME_SPEED, Change, Instant, NewLoops, NewStep

_BEST_LEVERS = 3
_NEEDED_DIGITS = 3


def opening(words: Words, flow: Flow) -> list[Text]:
    """The answer's first lines: the finding, and then what it supposes."""
    if flow.deadline:
        return [*(_deadline(words, row, case) for case, row in _cases(flow)), _today(words, flow)]
    if flow.new_prices and not flow.worst:
        return [_set_ups(words, flow), *_set_up_lines(words, flow), *supposing(words, flow)]
    return [*(_totals(words, row, case) for case, row in _cases(flow)), *supposing(words, flow)]


def _cases(flow: Flow) -> Iterator[tuple[str, Flow]]:
    return zip(("best", "worst") if flow.worst else ("only",), flow.rows, strict=True)


def _totals(words: Words, flow: Flow, case: str) -> Text:
    comparison = flow.comparison
    return words.text(
        "flow-heading",
        case=case,
        before=words.duration(comparison.before.total_seconds),
        after=words.duration(comparison.after.total_seconds),
        change=change(words, comparison.speedup),
    )


def supposing(words: Words, flow: Flow) -> Iterator[Text]:
    """A sentence for each thing supposed: the changes, the new speed, and any assumed one."""
    yield from dict.fromkeys(_change(words, flow, one) for one in flow.changes)
    if flow.what_if != SAME_SPEED and not (flow.new_prices and not flow.worst):
        kind = "instant" if isinstance(flow.what_if, Instant) else "speed"
        yield words.text("flow-what-if", kind=kind, speed=new_speed(words, flow.what_if))
    if flow.speed_is_assumed:
        yield words.text("flow-usual-speed", speed=words.speed(USUAL_SPEED))


def _change(words: Words, flow: Flow, one: Change) -> Text:
    job = flow.job
    if isinstance(one, NewLoops):
        return words.text("flow-what-if-loops", count=one.loops)
    if isinstance(one, NewStep):
        old, new = (
            ends(words.duration(job.leaves[one.index].seconds) for job in jobs)
            for jobs in zip(*((row.job, row.changed_job) for row in flow.rows), strict=True)
        )
        name = step_name(words, job.leaves[one.index])
        return words.text("flow-what-if-step", name=name, old=old, new=new)
    first, last = (step_name(words, job.leaves[index]) for index in (one.first, one.last))
    return words.text(
        "flow-what-if-overlap", first=first, last=last, count=one.last - one.first + 1
    )


def _deadline(words: Words, flow: Flow, case: str) -> Text:
    limit, speed, factor = flow.deadline or Fraction(0), flow.needed_speed, flow.needed_factor
    needed = ""
    if speed or factor:
        enough = rounding.up(speed or factor or 0, _NEEDED_DIGITS)
        needed = words.speed(enough) if speed else phrases.times_today(words, enough)
    return words.text(
        "flow-deadline",
        case=case,
        outcome="possible" if needed else "impossible",
        deadline=words.duration(limit),
        speed=needed,
        floor=words.duration(flow.changed_job.fixed_seconds),
        changed="yes" if flow.changes else "no",
    )


def _today(words: Words, flow: Flow) -> Text:
    totals = [row.changed_job.total_seconds for row in flow.rows]
    return words.text(
        "flow-today",
        changed="yes" if flow.changes else "no",
        total=" – ".join(map(words.duration, totals)),
        fits="yes" if max(totals) <= (flow.deadline or 0) else "no",
    )


def deadline_remarks(words: Words, flow: Flow) -> Iterator[Text]:
    """What follows a deadline's finding; nothing if the flow has no deadline.

    If it cannot be met, the speed that the writing alone would need. Then the what-if, which is
    second to the deadline.
    """
    last = flow.rows[-1]
    if last.deadline and not last.needed_factor:
        writing = Job(tuple(step for step in last.changed_job.leaves if isinstance(step, Written)))
        if len(last.job.leaves) == len(last.job.steps) and (
            speed := deadline.needed_speed(Job(writing.steps, last.job.loops), last.deadline)
        ):
            yield words.text(
                "flow-writing-alone", speed=words.speed(rounding.up(speed, _NEEDED_DIGITS))
            )
    if flow.deadline:
        yield from (_totals(words, row, case) for case, row in _cases(flow))
        yield from supposing(words, flow)


def _set_ups(words: Words, flow: Flow) -> Text:
    """The sentence that compares two set-ups in time and money."""
    comparison = flow.comparison
    time = comparison.before.total_seconds - comparison.after.total_seconds
    money = (flow.baseline_cost or 0) - (flow.cost or Fraction(0))
    return words.text(
        "flow-set-ups",
        time_way=_way(time),
        money_way=_way(money),
        time=words.duration(abs(time)),
        money=_money(words, flow, abs(money)),
    )


def _way(saving: Fraction) -> str:
    return "less" if saving > 0 else "more" if saving else "same"


def _set_up_lines(words: Words, flow: Flow) -> Iterator[Text]:
    comparison = flow.comparison
    for which, job, cost in (
        ("first", comparison.before, flow.baseline_cost),
        ("second", comparison.after, flow.cost),
    ):
        speeds = sorted(
            {step.speed for step in job.leaves if isinstance(step, Written) and step.speed}
        )
        yield words.text(
            "flow-set-up",
            which=which,
            speed=" / ".join(map(words.speed, speeds)) or words.plain("button-instant"),
            time=words.duration(job.total_seconds),
            cost=_money(words, flow, cost or Fraction(0)),
        )


def _money(words: Words, flow: Flow, amount: Fraction) -> str:
    return words.money(amount, flow.prices[0].currency)


def costs(words: Words, flow: Flow) -> Text | None:
    """The sentence on cost. None without prices, or if the opening has compared two set-ups."""
    if not flow.prices or (flow.new_prices and not flow.worst and not flow.deadline):
        return None
    today, imagined = (
        ends(_money(words, flow, cost or Fraction(0)) for cost in costs)
        for costs in zip(*((row.baseline_cost, row.cost) for row in flow.rows), strict=True)
    )
    kind = "same" if today == imagined else "changed"
    return words.text("flow-cost", kind=kind, cost=today, new=imagined)


def bottleneck(words: Words, flow: Flow) -> Block:
    """The slowest step and the ceiling on the speed-up; of the worst case, if there are two."""
    shown = flow.rows[-1]
    after, fixed = shown.comparison.after, shown.changed_job.fixed_seconds
    step, share = _slowest(after)
    slowest = words.text(
        "flow-bottleneck",
        case="worst" if flow.worst else "only",
        name=step_name(words, step),
        share=words.percent(share),
    )
    ties = [words.text("flow-tie", name=step_name(words, one)) for one in _as_long_as(step, after)]
    if isinstance(flow.what_if, Instant):
        return block(slowest, *ties[:1])
    ceiling = shown.job.total_seconds / fixed if fixed else Fraction(1)
    kind = "none" if not fixed else "flat" if fixed == shown.changed_job.total_seconds else "some"
    if flow.changes and kind == "some":
        kind = "changed"
    limit = words.text(
        "flow-ceiling", kind=kind, ceiling=words.ratio(ceiling), total=words.duration(fixed)
    )
    return block(slowest, *ties[:1], limit)


def _slowest(job: Job) -> tuple[Step, Fraction]:
    """The step with the largest share of the job, and that share. Steps of one name add up."""
    steps = job.leaves
    shares = [
        sum(
            (s for other, s in zip(steps, job.shares, strict=True) if other.name == step.name),
            Fraction(0),
        )
        if step.name
        else share
        for step, share in zip(steps, job.shares, strict=True)
    ]
    return steps[shares.index(max(shares))], max(shares)


def _as_long_as(step: Step, job: Job) -> Iterator[Step]:
    """The steps that run beside this one and take as long, so would hold the job up too."""
    for group in job.groups():
        if group.side_by_side and step in group.steps:
            beside = (
                part for part in group.steps if part is not step and not isinstance(part, Job)
            )
            yield from (part for part in beside if part.seconds == step.seconds)


def best_levers(words: Words, flow: Flow) -> Block:
    """The few changes that save the most time; in the worst case, if there are two."""
    ranked = [list(islice(distinct(row.levers), _BEST_LEVERS)) for row in flow.rows]
    best, worst = ranked[0], ranked[-1]
    heading = words.text("flow-levers", case="worst" if flow.worst else "only")
    if not worst:
        return block(words.text("flow-no-levers"))
    remark = _first_lever(words, best[0], worst[0]) if flow.worst and best else None
    return block(heading, *(lever_line(words, lever) for lever in worst), remark)


def _first_lever(words: Words, best: Lever, worst: Lever) -> Text:
    """The remark on whether the best case has the same first lever as the worst."""
    name = lever_name(words, best)
    if name == lever_name(words, worst):
        return words.text("flow-same-lever")
    return (*words.text("flow-other-lever"), *name)
