"""A rule makes one candidate out of a run of others.

Its pattern lists their kinds. `a|b` is either, `a?` may be absent, and `<a>` is passed to the
rule's function, as None if absent. `amount` is short for `number|scaled`. The function returns the
value, a `Marked` value, a list of them if there are several readings, or None if there is none.
The marks of the parts are inherited.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from stillscarce_core.reader.candidates import Candidate, Mark

Build = TypeVar("Build", bound=Callable[..., object])


class Marked:
    """A value with marks. Those that are None or False are left out."""

    __slots__ = ("marks", "value")

    def __init__(self, value: Any, *marks: Mark | bool | None) -> None:
        self.value = value
        self.marks = [mark for mark in marks if isinstance(mark, Mark)] if marks else []


class Term(NamedTuple):
    """One place in a pattern, and the kinds that can fill it."""

    kinds: list[str]
    is_optional: bool
    is_captured: bool


class Rule(NamedTuple):
    """A pattern of kinds, and the function that builds a candidate of `kind` from a match."""

    kind: str
    terms: list[Term]
    build: Callable[..., object]


def _terms(pattern: str) -> list[Term]:
    terms = pattern.replace("amount", "number|scaled").split()
    return [Term(term.strip("<>?").split("|"), term[-1] == "?", term[0] == "<") for term in terms]


RULES: list[Rule] = []


def rule(kind: str, *patterns: str) -> Callable[[Build], Build]:
    """A decorator that registers a function to build a `kind` from each of the patterns."""

    def register(build: Build) -> Build:
        RULES.extend(Rule(kind, _terms(pattern), build) for pattern in patterns)
        return build

    return register


def same(kind: str, *patterns: str, marks: tuple[Mark, ...] = ()) -> None:
    """Register a rule whose value is that of its one capture, with any `marks` added."""

    def build(part: Candidate) -> Any:
        return Marked(part.value, *marks) if marks else part.value

    rule(kind, *patterns)(build)
