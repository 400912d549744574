"""/speed: how long the writing takes."""

from stillscarce.commands import answers, calculator
from stillscarce.commands.declaration import PureCommand
from stillscarce_core.reader.reading import SPEED

COMMAND = PureCommand(
    name="speed",
    answer=lambda query: answers.calculate(SPEED, query),
    examples=("100000 coding", "1M story", "5000 40x5000 check 5m", "all"),
    aliases=("速度",),
    keywords=("check", "from", "within", "for", "by", *calculator.KEYWORDS),
    needs_line=True,
    takes_workload=True,
)
