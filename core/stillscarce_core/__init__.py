"""The calculators and the reader of stillscarce: exact arithmetic, no I/O and no prose.

Only the names in `__all__` are public.
"""

from stillscarce_core.canonical import canonical_line
from stillscarce_core.flow import Flow
from stillscarce_core.reader.reading import parse
from stillscarce_core.refusal import Refusal
from stillscarce_core.scenario import Calculation, Scenario
from stillscarce_core.streams import Streams
from stillscarce_core.workloads import WORKLOADS, Budget

__all__ = [
    "WORKLOADS",
    "Budget",
    "Calculation",
    "Flow",
    "Refusal",
    "Scenario",
    "Streams",
    "canonical_line",
    "parse",
]
