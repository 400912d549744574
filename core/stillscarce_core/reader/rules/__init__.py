"""How candidates combine into larger ones. Each module holds the rules for one kind of thing."""

from stillscarce_core.reader.rules import (
    amounts,
    batches,
    corrections,
    flows,
    labels,
    money,
    multiples,
    names,
    price_lists,
    prices,
    ratios,
    sentences,
    sizes,
    speeds,
    sums,
    things,
    times,
)
from stillscarce_core.reader.rules.rule import RULES

__all__ = [
    "RULES",
    "amounts",
    "batches",
    "corrections",
    "flows",
    "labels",
    "money",
    "multiples",
    "names",
    "price_lists",
    "prices",
    "ratios",
    "sentences",
    "sizes",
    "speeds",
    "sums",
    "things",
    "times",
]
