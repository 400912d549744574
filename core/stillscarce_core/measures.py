"""Sizes as people count them, and their rough worth in tokens."""

from dataclasses import dataclass
from fractions import Fraction

# A word is OpenAI's rule of thumb for English. The others are our own round figures.
TOKENS_IN = {
    "": Fraction(1),
    "word": Fraction(4, 3),
    "hanzi": Fraction(1),
    "page": Fraction(400),
    "line": Fraction(10),
}
BOOK_PAGES = 300


@dataclass(frozen=True, slots=True)
class Measure:
    """The size of one draft: `count` words, pages or the like, at `tokens_each`."""

    count: Fraction
    unit: str
    tokens_each: Fraction

    @property
    def tokens(self) -> int:
        """The size to the nearest token; at least 1 unless it is exactly 0."""
        exact = self.count * self.tokens_each
        return max(int(exact + Fraction(1, 2)), int(exact > 0))

    @property
    def has_own_ratio(self) -> bool:
        return self.tokens_each != TOKENS_IN.get(self.unit)
