"""The answer to a flow."""

from stillscarce.commands import assumptions as assumptions
from stillscarce.commands import phrases as phrases
from stillscarce.commands.declaration import PureCommand as PureCommand
from stillscarce.commands.declaration import Query
from stillscarce.commands.flow.card import flow_card
from stillscarce.commands.phrases import figure
from stillscarce.i18n.words import Words as Words
from stillscarce.reply import Button as Button
from stillscarce.reply import Card as Card
from stillscarce.reply import Mode as Mode
from stillscarce.reply import Reply
from stillscarce.reply import block as block
from stillscarce.reply import code as code
from stillscarce.reply import headed as headed
from stillscarce_core.flow import Flow, Lever
from stillscarce_core.reader.line import without_closing as without_closing
from stillscarce_core.reader.outcomes import Understood
from stillscarce_core.reader.reading import FLOW as FLOW


def answer(reading: Understood[Flow], query: Query) -> Reply:
    flow, comparison = reading.value, reading.value.comparison
    result = {
        "baseline_total_seconds": figure(comparison.before.total_seconds),
        "total_seconds": figure(comparison.after.total_seconds),
        "speedup": figure(comparison.speedup),
        "ceiling": figure(comparison.ceiling),
        "cost": figure(flow.cost),
        "levers": [
            {"name": _lever_name(lever), "saves_seconds": figure(lever.saves_seconds)}
            for lever in flow.levers
        ],
    }
    return Reply(query.cards(lambda words: flow_card(words, reading)), reading.line, result)


def _lever_name(lever: Lever) -> str:
    """The same in every language, for scripts."""
    return f"{lever.kind} {lever.step.name}" if lever.step else str(lever.kind)
