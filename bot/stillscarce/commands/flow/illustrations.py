"""Typical shapes of work with made-up figures, for someone who has none of their own yet."""

from dataclasses import replace
from functools import cache

from stillscarce.i18n.words import Words
from stillscarce_core import Flow, parse
from stillscarce_core.job import Job, ModelTime

SHAPES = ("coding", "writing", "lab")


def illustration(words: Words, shape: str) -> str:
    """The /flow line for one of the `SHAPES`, in this language."""
    return f"/flow {words.plain(f'flow-shape-{shape}-line')}"


def is_an_illustration(words: Words, flow: Flow) -> bool:
    """Whether a flow has the made-up figures of one of the illustrations.

    Another what-if or language leaves its figures made up; an edit makes them the member's.
    """
    is_timed = any(isinstance(step, ModelTime) for step in flow.job.leaves)
    return is_timed and _figures(flow.job) in _illustrated(words)


@cache
def _illustrated(words: Words) -> list[Job]:
    flows = (parse(illustration(words, shape)) for shape in SHAPES)
    return [_figures(flow.job) for flow in flows if isinstance(flow, Flow)]


def _figures(job: Job) -> Job:
    """The job without its steps' names, so that it compares equal in any language."""
    return job.with_steps(replace(step, name="") for step in job.leaves)
