"""From a part's value to the one that a calculation takes: converted, and within its limits."""

from collections.abc import Callable, Mapping
from fractions import Fraction

from stillscarce_core import limits, rounding
from stillscarce_core.measures import TOKENS_IN, Measure
from stillscarce_core.price import Price
from stillscarce_core.reader.candidates import (
    UNUSABLE,
    Assumed,
    Candidate,
    Mark,
    Rate,
    Size,
    Time,
    assumed,
    fault,
)
from stillscarce_core.refusal import Code
from stillscarce_core.what_if import Times
from stillscarce_core.workloads import Budget


class Settler:
    """Converts the values of parts, and checks them against their limits.

    It adds to `marks` what it supposes and what it cannot use. `ratios` are the member's own.
    """

    def __init__(self, marks: list[Mark], ratios: Mapping[str, Fraction]) -> None:
        self.measures_used: set[str] = set()
        self._marks = marks
        self._ratios = ratios

    def mark(self, part: Candidate, mark: Mark) -> None:
        """Record a mark on the part's span."""
        self._marks.append(mark.over(part.start, part.end))

    def within(self, part: Candidate, value: Fraction, allowed: limits.Range) -> Fraction:
        """The value if it is allowed.

        Otherwise it marks a fault and returns the lowest allowed, so that the rest can be settled.
        """
        if value not in allowed:
            code = Code.OUT_OF_RANGE
        elif allowed.whole and value.denominator > 1:
            code = Code.NOT_WHOLE
        elif value.denominator > limits.MAX_DENOMINATOR:
            code = Code.TOO_PRECISE
        else:
            return value
        self.mark(part, fault(code, allowed.quantity, UNUSABLE))
        return allowed.low

    def speed(self, part: Candidate) -> Fraction:
        """The part's speed in tokens a second."""
        match part.value:
            case Rate(per_second, measure, _):
                speed = per_second * self._tokens_in(part, measure)
            case Size(amount=count, measure=measure, seconds=Fraction() as seconds):
                speed = count * self._tokens_in(part, measure) / seconds
            case _:
                speed = part.value
        return self.within(part, speed, limits.SPEED)

    def seconds(self, part: Candidate) -> Fraction:
        value = part.value.seconds if isinstance(part.value, Time) else part.value or Fraction(0)
        return self.within(part, value, limits.DURATION)

    def check(self, part: Candidate, budget: Budget) -> Fraction:
        """The time of a check, in seconds.

        A rate of judging becomes the time for one draft, or for all that is written.
        """
        if not isinstance(rate := part.value, Rate):
            return self.seconds(part)
        self.mark(part, assumed(Assumed.CONVERSION))
        if not rate.per_second:
            return self.within(part, Fraction(-1), limits.DURATION)
        is_read = rate.is_of_tokens or rate.measure
        if budget.measure and budget.measure.unit == rate.measure:
            amount: Fraction | int = budget.measure.count
        else:
            amount = budget.tokens_per_draft / self._tokens_in(part, rate.measure) if is_read else 1
        return self.within(part, amount / rate.per_second, limits.DURATION)

    def factor(self, part: Candidate) -> Times:
        return Times(self.within(part, part.value.factor, limits.FACTOR))

    def price(self, part: Candidate) -> Price:
        amount = part.value.amount / self._tokens_in(part, part.value.measure)
        return Price(self.within(part, amount, limits.PRICE), part.value.currency)

    def count(self, allowed: limits.Range) -> Callable[[Candidate], int]:
        """A function that gives a part's whole number, within `allowed`."""
        return lambda part: int(self.within(part, part.value, allowed))

    def budget(self, part: Candidate) -> Budget:
        """The part's size as a budget of whole tokens."""
        size = part.value if isinstance(part.value, Size) else Size(part.value)
        each, measure = size.amount, None
        if size.measure:
            if size.measure != "page":
                self.within(part, size.amount, limits.TOKENS)
            measure = Measure(size.amount, size.measure, self._tokens_in(part, size.measure))
            each = Fraction(measure.tokens)
            # Only a count that a canonical line can spell is kept.
            measure = measure if rounding.exact(size.amount) is not None else None
        each = self.within(part, each, limits.TOKENS)
        drafts = None if size.drafts is None else int(self.within(part, size.drafts, limits.TOKENS))
        if each * (drafts or 1) not in limits.TOKENS:
            return Budget(int(self.within(part, each * (drafts or 1), limits.TOKENS)))
        return Budget(int(each) * (drafts or 1), drafts, size.workload, measure)

    def tokens(self, part: Candidate) -> Fraction:
        """The tokens in the part's size, not rounded."""
        each: Fraction = part.value.amount * self._tokens_in(part, part.value.measure)
        return each

    def _tokens_in(self, part: Candidate, measure: str) -> Fraction:
        if not measure:
            return Fraction(1)
        self.measures_used.add(measure)
        tokens = self._ratios.get(measure) or TOKENS_IN.get(measure)
        rough = assumed(Assumed.ROUGH)._replace(detail=measure, figure=tokens or Fraction(0))
        self.mark(part, rough if tokens else fault(Code.NOT_TOKENS, cost=UNUSABLE))
        return self.within(part, tokens or Fraction(1), limits.RATIO)
