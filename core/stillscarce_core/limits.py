"""The bounds on everything a person can type."""

from dataclasses import dataclass
from fractions import Fraction

MAX_LINE_LENGTH = 500
MAX_FLOW_STEPS = 24
MAX_FLOW_LEVELS = 4
# Keeps every exact value, and so every canonical line, short.
MAX_DENOMINATOR = 10**20

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY
MONTH = 30 * DAY
YEAR = 365 * DAY


@dataclass(frozen=True, slots=True)
class Range:
    """The values that one kind of quantity may take, both ends included."""

    quantity: str
    low: Fraction
    high: Fraction
    whole: bool = False

    def __contains__(self, value: Fraction | int) -> bool:
        # Cross-multiplied, as comparing fractions costs five times as much.
        top, bottom = value.as_integer_ratio()
        low, below_low = self.low.as_integer_ratio()
        high, below_high = self.high.as_integer_ratio()
        return low * bottom <= top * below_low and top * below_high <= high * bottom

    def require(self, value: Fraction | int) -> None:
        """Raise `ValueError` if the value is out of range, or is not whole when it must be."""
        if value not in self or (self.whole and value % 1):
            kind = "whole, and " * self.whole
            raise ValueError(
                f"{self.quantity} must be {kind}from {self.low} to {self.high}: {value}"
            )


SPEED = Range("speed", Fraction(1, 1000), Fraction(10**12))
TOKENS = Range("tokens", Fraction(1), Fraction(10**15), whole=True)
DURATION = Range("duration", Fraction(0), Fraction(100 * YEAR))
PRICE = Range("price", Fraction(0), Fraction(10**6))
STREAMS = Range("streams", Fraction(1), Fraction(10**12), whole=True)
REVIEWERS = Range("reviewers", Fraction(1), Fraction(10**6), whole=True)
PERIOD = Range("period", Fraction(1, 10**6), DURATION.high)
LOOPS = Range("loops", Fraction(1), Fraction(10**6), whole=True)
RATIO = Range("ratio", Fraction(1, 1000), Fraction(10**6))
FACTOR = Range("factor", Fraction(1, 1000), Fraction(10**12))
