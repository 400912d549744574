"""One amount of text in tokens, words, pages and the like."""

from dataclasses import dataclass
from fractions import Fraction

from stillscarce_core.measures import TOKENS_IN
from stillscarce_core.workloads import Budget


@dataclass(frozen=True, slots=True)
class Conversion:
    """A budget to express in another measure. `unit` is that measure; "" for tokens."""

    budget: Budget
    unit: str = ""

    def tokens_in(self, unit: str) -> Fraction:
        """The tokens in one `unit`: the member's own ratio if they gave one for it."""
        measure = self.budget.measure
        return measure.tokens_each if measure and measure.unit == unit else TOKENS_IN[unit]

    def amount_in(self, unit: str) -> Fraction:
        """The budget's size in `unit`, worked out before any rounding to whole tokens."""
        measure = self.budget.measure
        exact = measure.count * measure.tokens_each * (self.budget.drafts or 1) if measure else 0
        return (exact or self.budget.tokens) / self.tokens_in(unit)
