"""What the answer calls a flow's steps, levers and what-if."""

from collections.abc import Iterable

from stillscarce.commands.shared import phrases
from stillscarce.i18n.words import Words
from stillscarce.reply import Span, Text
from stillscarce_core.job import Fixed, Input, Step
from stillscarce_core.levers import Lever, LeverKind
from stillscarce_core.what_if import Times, ToSpeed, WhatIf

# Every name, said twice, must fit one message. The canonical line has them whole.
_LONGEST_NAME = 32


def kind_of(step: Step) -> str:
    """A step's kind, as messages select on it: "fixed", "reading" or "writing"."""
    return (
        "fixed" if isinstance(step, Fixed) else "reading" if isinstance(step, Input) else "writing"
    )


def ends(texts: Iterable[str]) -> str:
    """A figure's best and worst case joined as a range, or said once if they are the same."""
    return " – ".join(dict.fromkeys(texts))


def step_name(words: Words, step: Step) -> Span:
    """A step's own name, quoted and shortened; or its kind, if it has none."""
    if step.name:
        return phrases.quoted(step.name, _LONGEST_NAME)
    return Span(words.plain("flow-unnamed", kind=kind_of(step)))


def new_speed(words: Words, what_if: WhatIf) -> str:
    """The speed that a what-if supposes, in words; "" if it is instant."""
    if isinstance(what_if, Times):
        return phrases.times_today(words, what_if.factor)
    return words.speed(what_if.speed) if isinstance(what_if, ToSpeed) else ""


def lever_name(words: Words, lever: Lever) -> Text:
    group, kind = lever.group, str(lever.kind)
    if lever.kind is LeverKind.ONE_LOOP_FEWER and group:
        kind = "one-run-fewer" if len(group.leaves) == 1 else "one-inner-loop-fewer"
    return words.text(
        f"flow-lever-{kind}",
        name=step_name(words, lever.step) if lever.step else "",
        last=step_name(words, group.leaves[-1]) if group else "",
    )


def lever_line(words: Words, lever: Lever) -> Text:
    """A bullet with a lever's name, and the time that it saves or adds."""
    saves = lever.saves_seconds
    effect = "saves" if saves > 0 else "adds" if saves else "none"
    amount = words.text("flow-lever-effect", effect=effect, time=words.duration(abs(saves)))
    return (Span("• "), *lever_name(words, lever), *amount)
