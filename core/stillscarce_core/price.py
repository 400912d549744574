"""A member's own price for output tokens."""

from dataclasses import dataclass
from fractions import Fraction

from stillscarce_core import limits
from stillscarce_core.measures import TOKENS_IN

TOKENS_PRICED = 1_000_000


@dataclass(frozen=True, slots=True)
class Price:
    """Money per million output tokens. The currency is a symbol, and is never converted.

    `unit` is the word, page or the like that it was given for, if the text is counted in those.
    """

    per_million: Fraction
    currency: str = "$"
    unit: str = ""

    def __post_init__(self) -> None:
        limits.PRICE.require(self.per_million)

    def cost(self, tokens: int) -> Fraction:
        return Fraction(self.per_million * tokens, TOKENS_PRICED)

    @property
    def as_given(self) -> Fraction:
        """The money for one `unit`, or with none for a million tokens."""
        return self.cost(1) * TOKENS_IN[self.unit] if self.unit else self.per_million
