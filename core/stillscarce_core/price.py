"""A member's own price for output tokens."""

from dataclasses import dataclass
from fractions import Fraction

from stillscarce_core import limits

TOKENS_PRICED = 1_000_000


@dataclass(frozen=True, slots=True)
class Price:
    """Money per million output tokens. The currency is a symbol, and is never converted."""

    per_million: Fraction
    currency: str = "$"

    def __post_init__(self) -> None:
        limits.PRICE.require(self.per_million)

    def cost(self, tokens: int) -> Fraction:
        return Fraction(self.per_million * tokens, TOKENS_PRICED)
