"""Writing budgets, and the four that the field note works through."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from stillscarce_core import limits
from stillscarce_core.measures import Measure


@dataclass(frozen=True, slots=True)
class Budget:
    """An allowance of output tokens. `drafts` is None when only the total was given.

    `measure` is a draft's size in the member's own unit, if it was given in one.
    """

    tokens: int
    drafts: int | None = None
    workload: str | None = None
    measure: Measure | None = None

    def __post_init__(self) -> None:
        limits.TOKENS.require(self.tokens)
        if self.drafts is not None and (self.drafts < 1 or self.tokens % self.drafts):
            raise ValueError(f"{self.tokens} tokens do not divide into {self.drafts} drafts")

    @property
    def tokens_per_draft(self) -> int:
        return self.tokens // (self.drafts or 1)


WORKLOADS: Mapping[str, Budget] = MappingProxyType(
    {
        name: Budget(drafts * tokens_per_draft, drafts, name)
        for name, drafts, tokens_per_draft in (
            ("story", 1_000, 1_000),
            ("coding", 40, 20_000),
            ("science", 10_000, 300),
            ("rehearsal", 10_000, 1_000),
        )
    }
)
DEFAULT_BUDGET = WORKLOADS["coding"]
