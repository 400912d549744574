"""/check: what a fixed check leaves of the speed-up."""

from stillscarce.commands import calculator
from stillscarce.commands.declaration import PureCommand
from stillscarce.commands.shared import answers
from stillscarce_core.reader.reading import CHECK

COMMAND = PureCommand(
    name="check",
    answer=lambda query: answers.calculate(CHECK, query),
    aliases=("检查",),
    keywords=("at", "from", "within", "for", "by", *calculator.KEYWORDS),
    needs_line=True,
    takes_workload=True,
)
