"""/check: what a fixed check leaves of the speed-up."""

from stillscarce.commands import calculator
from stillscarce.commands.declaration import PureCommand
from stillscarce_core.reader.reading import CHECK

COMMAND = PureCommand(
    name="check",
    answer=lambda query: calculator.answer(CHECK.read(query.arguments), query),
    examples=("60", "1h science", "5m at 10k from 80", "60 each", "all"),
    aliases=("检查",),
    keywords=("at", "from", *calculator.KEYWORDS),
    needs_line=True,
    takes_workload=True,
)
