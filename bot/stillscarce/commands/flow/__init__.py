"""The answer to a flow."""

from stillscarce.commands.declaration import Query
from stillscarce.commands.flow.card import flow_card
from stillscarce.commands.shared.phrases import figure
from stillscarce.reply import Reply
from stillscarce_core.flow import Flow
from stillscarce_core.levers import Lever
from stillscarce_core.reader.outcomes import Understood


def answer(reading: Understood[Flow], query: Query) -> Reply:
    """The reply to a flow: a card in each language, and its figures for JSON."""
    rows = [_result(row) for row in reading.value.rows]
    return Reply(
        query.cards(lambda words: flow_card(words, reading, shows_working=query.shows_working)),
        reading.line,
        rows[0] if len(rows) == 1 else {"rows": rows},
        shows_working=query.shows_working,
    )


def _result(flow: Flow) -> dict[str, object]:
    comparison = flow.comparison
    result = {
        "baseline_total_seconds": figure(comparison.before.total_seconds),
        "total_seconds": figure(comparison.after.total_seconds),
        "speedup": figure(comparison.speedup),
        "ceiling": figure(comparison.ceiling),
        "baseline_cost": figure(flow.baseline_cost),
        "cost": figure(flow.cost),
        "levers": [
            {"name": _lever_name(lever), "saves_seconds": figure(lever.saves_seconds)}
            for lever in flow.levers
        ],
    }
    needed = {"needed_speed": flow.needed_speed, "needed_factor": flow.needed_factor}
    return result | {name: figure(value) for name, value in needed.items() if flow.deadline}


def _lever_name(lever: Lever) -> str:
    """A lever's name in JSON, which is the same in every language, for scripts."""
    return f"{lever.kind} {lever.step.name}".strip() if lever.step else str(lever.kind)
