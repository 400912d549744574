"""/streams: equal throughput is not equal finishing time."""

from stillscarce.commands.declaration import PureCommand
from stillscarce.commands.shared import answers
from stillscarce_core.reader.reading import STREAMS
from stillscarce_core.workloads import WORKLOADS

COMMAND = PureCommand(
    name="streams",
    answer=lambda query: answers.calculate(STREAMS, query),
    keywords=(*WORKLOADS, "at"),
    needs_line=True,
    takes_workload=True,
)
