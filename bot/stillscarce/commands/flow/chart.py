"""A flow's steps before and after the what-if."""

from stillscarce.chart_spec import Chart, Label, Stack, Steps, Tone
from stillscarce.commands import charting
from stillscarce.i18n.brief import Brief
from stillscarce.i18n.words import Words, direction, magnitude
from stillscarce_core.flow import Flow, Times
from stillscarce_core.job import Step, Writing

# With more steps than this the key has two columns, and room for one time each.
_ROOMY_STEPS = 5


def flow_chart(words: Words, flow: Flow, description: str) -> Chart:
    brief, comparison = Brief(words), flow.comparison
    before, after = comparison.before, comparison.after
    if isinstance(flow.what_if, Times):
        speed = words.plain("flow-times-speed", times=brief.ratio(flow.what_if.factor))
    else:
        speed = brief.speed(flow.what_if.speed)
    longest = max(before.total_seconds, after.total_seconds)
    stacks = tuple(
        Stack(
            title,
            brief.duration(job.total_seconds),
            tuple(float(s / longest) for s in job.step_seconds),
        )
        for title, job in (
            (words.plain("chart-flow-today"), before),
            (words.plain("chart-flow-imagined", speed=speed), after),
        )
    )
    roomy = len(before.steps) <= _ROOMY_STEPS
    times = tuple(
        f"{brief.duration(old)} → {brief.duration(new)}"
        if roomy and old != new
        else brief.duration(old, parts=3 if roomy else 1)
        for old, new in zip(before.step_seconds, after.step_seconds, strict=True)
    )
    names = tuple(_name(words, step, number) for number, step in enumerate(before.steps, 1))
    headline = tuple(
        Label(
            words.plain(
                message_id,
                direction=direction(speedup),
                times=brief.ratio(magnitude(speedup)),
                lags="no",
            ),
            tone,
        )
        for message_id, speedup, tone in (
            ("chart-check-writing", comparison.writing_speedup, Tone.WRITING),
            ("chart-check-overall", comparison.speedup, Tone.TEXT),
        )
    )
    subtitle = words.plain("chart-flow-subject", loops=before.loops)
    panel = Steps(stacks, names, times)
    return charting.chart(words, headline, subtitle, (panel,), description, "chart-extension")


def _name(words: Words, step: Step, number: int) -> Label:
    tone = Tone.WRITING if isinstance(step, Writing) else Tone.CHECKING
    if not step.name:
        return Label(words.plain("flow-writing"), tone)
    return Label(step.name, tone, stand_in=words.plain("chart-flow-step", number=number))
