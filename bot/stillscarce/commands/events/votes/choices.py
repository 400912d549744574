"""The four figures that a room chooses among."""

import random
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from stillscarce_core import rounding
from stillscarce_core.job import Comparison

CHOICES = 4
# Each made-up choice is at least this many times its neighbour.
_APART = 2.0
# The naive answer is a choice of its own only if it is this many times off the true one.
_DISTINCT = 1.1
_STEPS = (2.5, 6.0)
_ALL_DIGITS = 12


def choices_for(comparison: Comparison, chance: random.Random) -> tuple[Decimal, ...]:
    """The true speed-up, the naive one if it differs, and decoys, in rising order.

    Decoys fall in random gaps and have as many digits as the truth, so that neither its place nor
    its look gives it away.
    """
    truth = as_choice(comparison.speedup)
    # Writing that becomes instant has no speed-up of its own.
    naive = as_choice(comparison.writing_speedup) if comparison.after.write_seconds else truth
    chosen = sorted({truth, naive} if max(truth / naive, naive / truth) >= _DISTINCT else {truth})
    while len(chosen) < CHOICES:
        low, high = chance.choice(_gaps([float(value) for value in chosen], truth))
        decoy = low * (high / low) ** chance.uniform(0.2, 0.8)
        chosen = sorted([*chosen, _looking_like(truth, decoy)])
    return tuple(chosen)


def as_choice(speedup: Fraction) -> Decimal:
    """A speed-up, rounded as a choice.

    Below a half it keeps significant digits, as two decimals would blur slow-downs together.
    """
    return rounding.ratio(speedup) if speedup >= Fraction(1, 2) else rounding.significant(speedup)


def choices_around(
    truth: Fraction, rounded: Callable[[Fraction], Fraction], chance: random.Random
) -> tuple[Decimal, ...]:
    """The rounded truth at a random place among decoys, which are rounded in the same way."""
    chosen = [rounded(truth)]
    for _ in range(chance.randrange(CHOICES)):
        lower = rounded(chosen[0] / Fraction(chance.uniform(*_STEPS)))
        chosen = [lower] * (0 < lower <= chosen[0] / 2) + chosen
    while len(chosen) < CHOICES:
        chosen.append(rounded(chosen[-1] * Fraction(chance.uniform(*_STEPS))))
    return tuple(rounding.significant(choice, _ALL_DIGITS) for choice in chosen)


def true_choice(choices: tuple[str, ...], truth: Fraction) -> int:
    """The index of the choice that is nearest to the truth, by ratio."""
    distances = [max(Fraction(choice) / truth, truth / Fraction(choice)) for choice in choices]
    return distances.index(min(distances))


def _gaps(chosen: list[float], truth: Decimal) -> list[tuple[float, float]]:
    """The stretches where another choice would be well apart from all so far."""
    # Nobody would guess that faster writing slows the job down.
    lowest = max(chosen[0] / 20, 1.05) if truth >= 1 else chosen[0] / 20
    lows = [lowest, *(value * _APART for value in chosen)]
    highs = [*(value / _APART for value in chosen), chosen[-1] * 8]
    *inner, above = ((low, high) for low, high in zip(lows, highs, strict=True))
    roomy = [(low, high) for low, high in inner if low < high]
    # Beyond the naive answer is the least believable place, so it is the last resort.
    return roomy or [above]


def _looking_like(truth: Decimal, value: float) -> Decimal:
    """A decoy, rounded so that its digits look like the truth's."""
    if truth != truth.to_integral_value():
        return as_choice(Fraction(value))
    digits = max(2, len(f"{truth:f}".rstrip("0")))
    rounded = Fraction(Context(digits, ROUND_HALF_UP).create_decimal(f"{value:.20e}"))
    return rounding.to_places(rounded, 0) if value >= 10 else as_choice(rounded)
