"""The steps and groups of one level of a flow, while they are being arranged."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from stillscarce_core.job import Part
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.clauses import Clause
from stillscarce_core.reader.flows.steps import StepDraft


@dataclass(eq=False)
class Entry:
    """A step or a group, in the list that is being arranged into a job.

    `joint` has the kinds of every joint between it and the entry before, and `is_beside` is whether
    the two run side by side. With `carries_on`, it follows that entry within the same overlap.
    """

    draft: StepDraft
    part: Part
    joint: set[str]
    is_beside: bool = False
    carries_on: bool = False

    @property
    def clause(self) -> Clause:
        return self.draft.clause

    @property
    def is_last(self) -> bool:
        """Whether it is said to come at the end."""
        return "last" in self.joint or self.clause.has("last")

    @property
    def ends_a_list(self) -> bool:
        """Whether it is past the reach of a heading such as "3 times:"."""
        return bool(self.joint & {"stop", "turn"}) or self.is_last or self.draft.once


def end_of_list(entries: Sequence[Entry], first: int) -> int:
    """The index past the last entry that a heading before the one at `first` reaches.

    A semicolon or a bar ends a list that has commas.
    """
    has_commas = False
    for place in range(first + 1, len(entries)):
        entry = entries[place]
        is_strong = any(token.text in (";", "|") for token in entry.clause.joint_tokens)
        if entry.ends_a_list or (is_strong and has_commas):
            return place
        has_commas |= not is_strong
    return len(entries)


def span_of(entries: Sequence[Entry]) -> tuple[int, int]:
    return entries[0].clause.span[0], entries[-1].clause.span[1]


def before(entries: Sequence[Entry], position: int) -> int:
    """How many of the entries start no later than this position in the text."""
    return bisect_right(entries, position, key=lambda entry: entry.clause.span[0])


def steps_referred_to(clause: Clause) -> int:
    """How many steps the clause refers to, such as 2 for "both"; 0 if it does not say."""
    return next((n for n in range(1, 5) if clause.has(f"these:{n}")), 0)


def named_by(clause: Clause, entries: Sequence[Entry]) -> Sequence[int]:
    """The indices of the entries that the clause names."""
    return names.all_meant_by(clause, tuple(entry.draft.name for entry in entries))
