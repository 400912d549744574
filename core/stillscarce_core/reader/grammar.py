"""The rules that lead to some kinds, arranged so that they share the parts that are alike."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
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
# A rule under way: its index, the terms that are done, and the places of its captures.
_State = tuple[int, int, tuple[int, ...]]


class _Neighbours(NamedTuple):
    """The kinds beside which a candidate is of use. One on either side will do."""

    before: set[str]
    after: set[str]


class _Ending(NamedTuple):
    kind: str
    build: Callable[..., object]
    arguments: Callable[[_Matched], tuple[Candidate | None, ...]]
    neighbours: _Neighbours | None


@dataclass(frozen=True, slots=True)
class _Node:
    """A point in the rules' patterns: what may come next, and the rules that end here."""

    following: dict[str, "_Node"]
    endings: tuple[_Ending, ...]


class Grammar:
    """The rules for the `wanted` kinds. `needed` has every kind that goes into them."""

    def __init__(self, wanted: frozenset[str], ignored: frozenset[str]) -> None:
        usable = [rule for rule in RULES if not _needs_any(rule, ignored)]
        needed = wanted
        while more := _parts_of(needed, usable) - needed:
            needed |= more
        self.needed = needed - ignored
        rules = [rule for rule in usable if rule.kind in self.needed]
        self.openings = _root(rules, _neighbours(rules, wanted)).following

    def complete(self, at: dict[int, Kinds], preceding: dict[int, set[str]]) -> None:
        """Add to `at` what the rules make of it. `preceding` has the kinds before each place."""
        openings = self.openings
        # From the right, so that whatever follows a position is complete before it is needed.
        for position, here in reversed(at.items()):
            if openings.keys().isdisjoint(here):
                continue
            found = [c for kind in here if kind in openings for c in here[kind]]
            before, given = preceding[position], len(found)
            for place, first in enumerate(found):  # It grows, as what is made may start more.
                is_new = place < given or _add_if_new(first, here.setdefault(first.kind, []))
                if is_new and first.kind in openings:
                    _extend(openings[first.kind], (None, first), first.marks, at, before, found)


def _add_if_new(made: Candidate, alike: list[Candidate]) -> bool:
    """Add it, unless another rule has made the same. Twins would multiply in all that follows."""
    for other in alike:
        if other.end == made.end and other.marks == made.marks and other.value == made.value:
            return False
    alike.append(made)
    return True


def _root(rules: list[Rule], neighbours: dict[str, _Neighbours]) -> _Node:
    """The start of every rule. Kinds that leave the same rules open lead to one node."""

    @cache
    def node(depth: int, states: tuple[_State, ...]) -> _Node:
        onward: dict[str, list[_State]] = {}
        endings = []
        for index, matched, captures in states:
            kind, terms, build = rules[index]
            for place, (choices, is_optional, is_captured) in enumerate(terms[matched:], matched):
                state = (index, place + 1, captures + (depth + 1,) * is_captured)
                for choice in choices:
                    onward.setdefault(choice, []).append(state)
                if not is_optional:
                    break
                captures += (0,) * is_captured
            else:
                endings.append(_Ending(kind, build, _picker(captures), neighbours.get(kind)))
        following = {choice: node(depth + 1, tuple(more)) for choice, more in onward.items()}
        return _Node(following, tuple(endings))

    root = node(0, tuple((index, 0, ()) for index in range(len(rules))))
    node.cache_clear()
    return root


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
