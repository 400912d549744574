"""The rules that lead to some kinds, arranged as a tree so that they share their first parts."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple

from stillscarce_core.reader.candidates import Candidate, Mark
from stillscarce_core.reader.rules import RULES
from stillscarce_core.reader.rules.rule import Marked, Rule, Term

Kinds = dict[str, list[Candidate]]
_NOTHING: Kinds = {}
# The parts that a rule has matched, after a None that stands for any that are absent.
_Matched = tuple[Any, ...]


class _Neighbours(NamedTuple):
    """The kinds beside which a candidate is of use. One on either side will do."""

    before: set[str]
    after: set[str]


class _Ending(NamedTuple):
    kind: str
    build: Callable[..., object]
    arguments: Callable[[_Matched], tuple[Candidate | None, ...]]
    neighbours: _Neighbours | None


@dataclass(slots=True)
class _Node:
    """A point in the rules' patterns: what may come next, and the rules that end here."""

    following: dict[str, "_Node"] = field(default_factory=dict)
    endings: tuple[_Ending, ...] = ()


class Grammar:
    """The rules for the `wanted` kinds. `needed` has every kind that goes into them."""

    def __init__(self, wanted: frozenset[str], ignored: frozenset[str]) -> None:
        usable = [rule for rule in RULES if not _needs_any(rule, ignored)]
        needed = wanted
        while more := _parts_of(needed, usable) - needed:
            needed |= more
        self.needed = needed - ignored
        rules = [rule for rule in usable if rule.kind in self.needed]
        neighbours = _neighbours(rules, wanted)
        root = _Node()
        for rule in rules:
            near = neighbours.get(rule.kind)
            endings: dict[tuple[int, ...], _Ending] = {}
            for kinds, captures in rule.sequences():
                node = root
                for kind in kinds:
                    node = node.following.get(kind) or node.following.setdefault(kind, _Node())
                ending = _Ending(rule.kind, rule.build, _picker(captures), near)
                node.endings += (endings.setdefault(captures, ending),)
        self.openings = root.following

    def complete(self, at: dict[int, Kinds], preceding: dict[int, set[str]]) -> None:
        """Add to `at` what the rules make of it. `preceding` has the kinds before each place."""
        openings = self.openings
        # From the right, so that whatever follows a position is complete before it is needed.
        for position, here in reversed(at.items()):
            if openings.keys().isdisjoint(here):
                continue
            found = [c for kind in here if kind in openings for c in here[kind]]
            before, given = preceding[position], len(found)
            for first in found:  # It grows, as what is made may start more.
                if first.kind in openings:
                    _extend(openings[first.kind], (None, first), first.marks, at, before, found)
            for made in found[given:]:
                here.setdefault(made.kind, []).append(made)


def _needs_any(rule: Rule, ignored: frozenset[str]) -> bool:
    needs = (term.kinds for term in rule.terms if not term.is_optional)
    return rule.kind in ignored or any(map(ignored.issuperset, needs))


def _parts_of(kinds: frozenset[str], rules: list[Rule]) -> set[str]:
    return {k for rule in rules if rule.kind in kinds for term in rule.terms for k in term.kinds}


@cache
def _picker(captures: tuple[int, ...]) -> Callable[[_Matched], tuple[Candidate | None, ...]]:
    if len(captures) > 1:
        return itemgetter(*captures)
    return itemgetter(slice(captures[0], captures[0] + 1) if captures else slice(0))


def _neighbours(rules: list[Rule], wanted: frozenset[str]) -> dict[str, _Neighbours]:
    """The neighbours of each kind that is only ever one part of another."""
    made = {rule.kind for rule in rules}
    found = {kind: _Neighbours(set(), set()) for kind in made - wanted}
    for rule in rules:
        terms = rule.terms
        for place, term in enumerate(terms):
            for kind in found.keys() & term.kinds:
                before, after = _nearest(terms[:place][::-1]), _nearest(terms[place + 1 :])
                if after:
                    found[kind].after.update(after)
                # Only words and numbers are known yet to the left.
                elif before and before.isdisjoint(made):
                    found[kind].before.update(before)
                else:
                    del found[kind]
    return found


def _nearest(terms: Iterable[Term]) -> set[str]:
    """The kinds that these terms can start with; none if they may all be absent."""
    kinds: set[str] = set()
    for term in terms:
        kinds.update(term.kinds)
        if not term.is_optional:
            return kinds
    return set()


def _extend(
    node: _Node,
    matched: _Matched,
    inherited: tuple[Mark, ...],
    at: dict[int, Kinds],
    preceding: set[str],
    made: list[Candidate],
) -> None:
    """Add to `made` what every rule makes of `matched` and the candidates that follow it."""
    last = matched[-1]
    following = at.get(last.next, _NOTHING)
    for kind, build, arguments, near in node.endings:
        if near and near.before.isdisjoint(preceding) and near.after.isdisjoint(following):
            continue
        built = build(*arguments(matched))
        if built is None:
            continue
        first = matched[1]
        for value in built if type(built) is list else (built,):
            marks = inherited
            if type(value) is Marked:
                for mark in value.marks:
                    marks += (mark.over(first.start, last.end),)
                value = value.value
            made.append(Candidate(kind, value, first.source, first.start, last.end, marks))
    onward = node.following
    for kind in following if onward else ():
        if kind in onward:
            for candidate in following[kind]:
                marks = inherited + candidate.marks
                _extend(onward[kind], (*matched, candidate), marks, at, preceding, made)
