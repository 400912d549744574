"""/speed: how long the writing takes."""

from stillscarce.commands import calculator
from stillscarce.commands.declaration import PureCommand
from stillscarce.commands.shared import answers
from stillscarce_core.reader.reading import SPEED

COMMAND = PureCommand(
    name="speed",
    answer=lambda query: answers.calculate(SPEED, query),
    aliases=("速度",),
    keywords=("check", "from", "within", "for", "by", *calculator.KEYWORDS),
    needs_line=True,
    takes_workload=True,
)
