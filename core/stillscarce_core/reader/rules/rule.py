"""A rule makes one candidate out of a run of others.

Its pattern lists their kinds. `a|b` is either, `a?` may be absent, and `<a>` is passed to the
rule's function, as None if absent. `amount` is short for `number|scaled`. The function returns the
value, a `Marked` value, a list of them if there are several readings, or None if there is none.
The marks of the parts are inherited.
"""

import re
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from stillscarce_core.reader.candidates import Candidate, Mark

Build = TypeVar("Build", bound=Callable[..., object])
_Sequence = tuple[tuple[str, ...], tuple[int | None, ...]]


class Marked:
    """A value with marks. Those that are None or False are left out."""

    __slots__ = ("marks", "value")

    def __init__(self, value: Any, *marks: Mark | bool | None) -> None:
        self.value = value
        self.marks = [mark for mark in marks if isinstance(mark, Mark)] if marks else []


class Rule(NamedTuple):
    """A pattern of kinds, and the function that builds a candidate of `kind` from a match."""

    kind: str
    pattern: str
    build: Callable[..., object]

    def kinds(self) -> list[str]:
        """Every kind that the pattern names."""
        return re.findall(r"[\w-]+", self._expanded)

    @property
    def _expanded(self) -> str:
        return self.pattern.replace("amount", "number|scaled")

    def sequences(self) -> list[_Sequence]:
        """Each run of kinds that the pattern allows, with the places of its captures."""
        found: list[_Sequence] = [((), ())]
        for term in self._expanded.split():
            choices, captured = term.strip("<>?").split("|"), term.startswith("<")
            absent = [(kinds, at + (None,) * captured) for kinds, at in found if term[-1] == "?"]
            found = absent + [
                ((*kinds, kind), at + (len(kinds),) * captured)
                for kinds, at in found
                for kind in choices
            ]
        return found


RULES: list[Rule] = []


def rule(kind: str, *patterns: str) -> Callable[[Build], Build]:
    """A decorator that registers a function to build a `kind` from each of the patterns."""

    def register(build: Build) -> Build:
        RULES.extend(Rule(kind, pattern, build) for pattern in patterns)
        return build

    return register


def same(kind: str, *patterns: str, marks: tuple[Mark, ...] = ()) -> None:
    """Register a rule whose value is that of its one capture, with any `marks` added."""

    def build(part: Candidate) -> Any:
        return Marked(part.value, *marks) if marks else part.value

    rule(kind, *patterns)(build)
