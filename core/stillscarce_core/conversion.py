"""One amount of text in tokens, words, pages and the like."""

from dataclasses import dataclass
from fractions import Fraction

from stillscarce_core.measures import TOKENS_IN
from stillscarce_core.workloads import Budget


@dataclass(frozen=True, slots=True)
class Conversion:
    """`unit` is the measure asked for; "" for tokens."""

    budget: Budget
    unit: str = ""

    def tokens_in(self, unit: str) -> Fraction:
        """The member's own ratio, for the measure that they gave one for."""
        measure = self.budget.measure
        return measure.tokens_each if measure and measure.unit == unit else TOKENS_IN[unit]

    def amount_in(self, unit: str) -> Fraction:
        measure = self.budget.measure
        exact = measure.count * measure.tokens_each * (self.budget.drafts or 1) if measure else 0
        return (exact or self.budget.tokens) / self.tokens_in(unit)
