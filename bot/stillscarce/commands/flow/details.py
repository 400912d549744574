"""What is one press away in a flow's answer: how the line was read, and every lever."""

from collections.abc import Iterator, Sequence

from stillscarce.commands.flow.naming import ends, kind_of, lever_line, step_name
from stillscarce.i18n.words import Words
from stillscarce.reply import Block, Span, Text, block
from stillscarce_core.flow import Flow
from stillscarce_core.job import Fixed, Job, ModelTime, Part, Step
from stillscarce_core.levers import Lever, LeverKind
from stillscarce_core.what_if import Instant

# Discord drops ordinary spaces at the start of a line.
_INDENT = "\u2003"


def details(words: Words, flow: Flow) -> tuple[Block, Block]:
    """The flow as it was read, and all its levers."""
    levers = (lever_line(words, lever) for lever in _all_levers(flow.rows[-1]))
    case = "worst" if flow.worst else "only"
    return steps(words, flow), block(words.text("flow-levers", case=case), *levers)


def steps(words: Words, flow: Flow) -> Block:
    """The flow as it was read, as a nested list of its steps."""
    jobs = [row.job for row in flow.rows]
    loops = ends(words.number(job.loops) for job in jobs)
    heading = words.text("flow-read", loops=loops, repeats="no" if loops == "1" else "yes")
    return block(heading, *_inside(words, jobs, 0))


def _all_levers(flow: Flow) -> list[Lever]:
    """The flow's levers, without the what-if where it repeats one of the others."""
    others = [lever for lever in flow.levers if lever.kind is not LeverKind.WHAT_IF]
    may_repeat = bool(flow.changes) or isinstance(flow.what_if, Instant)
    saving = flow.comparison.before.total_seconds - flow.comparison.after.total_seconds
    repeats = may_repeat and any(lever.saves_seconds == saving for lever in others)
    return others if repeats else list(flow.levers)


def _inside(words: Words, jobs: Sequence[Job], depth: int) -> Iterator[Text]:
    """The lines for a group's parts. `jobs` are that group in the best and the worst case."""
    for parts in zip(*(job.steps for job in jobs), strict=True):
        yield from _part(words, parts, depth)


def _part(words: Words, parts: Sequence[Part], depth: int) -> Iterator[Text]:
    first, bullet = parts[0], Span(f"{_INDENT * depth}• ")
    once = words.text("flow-once") if first.once else ()
    groups = [part for part in parts if isinstance(part, Job)]
    if not groups:
        steps = [part for part in parts if not isinstance(part, Job)]
        yield (bullet, *_step(words, steps), *once)
        return
    group = groups[0]
    count = ends(words.number(job.loops * job.copies) for job in groups)
    kind = "copies" if group.copies > 1 else "loops" if group.loops > 1 else ""
    kind = f"{kind}-beside".strip("-") if group.side_by_side else kind
    total = ends(words.duration(job.total_seconds) for job in groups)
    yield (bullet, *words.text("flow-group", kind=kind, count=count, time=total), *once)
    yield from _inside(words, groups, depth + 1)


def _step(words: Words, steps: Sequence[Step]) -> Text:
    first = steps[0]
    kind = "timed" if isinstance(first, ModelTime) else kind_of(first)
    counted = [step for step in steps if not isinstance(step, Fixed)]
    speeds = ends(words.speed(step.speed) for step in counted if step.speed)
    return words.text(
        "flow-step",
        kind="untimed" if kind == "reading" and not speeds else kind,
        name=step_name(words, first),
        tokens=ends(words.plain("budget-tokens", count=step.tokens) for step in counted),
        speed=speeds,
        time=ends(words.duration(step.seconds) for step in steps),
    )
