import re
from functools import reduce

import pytest

from stillscarce.adapters.terminal.text import plain_text
from stillscarce.reply import Mode
from stillscarce_core.reader.candidates import Slot
from tests.i18n.test_messages import messages
from tests.samples import CASES

ROWS = [
    row.split("\t")
    for path in sorted(CASES.glob("*.tsv"))
    for row in path.read_text("utf-8").splitlines()
]


def buttons(reply):
    return [b for row in reply.cards[0].buttons for b in row if b.mode is not Mode.FORM]


def figures(reply):
    names = ("tokens", "speed", "baseline_speed", "check_seconds", "total_seconds")
    return {
        name: value for name, value in reply.result.items() if name in names or "_seconds" in name
    }


def unworded(reply):
    """The ways with no wording of their own, for which Fluent would show another way's."""
    return [
        (message, meaning.value)
        for one in reply.assumptions
        for message, meaning in (("assumed-shape", one.meaning), ("button-shape", one.other))
        if meaning and meaning.slot is Slot.SHAPE and isinstance(meaning.value, str)
        if meaning.value not in messages("en")[message]["way"]
    ]


async def holds(condition, reply, ask):
    name, operator, expected = re.fullmatch(r"([\w.]+)(!~|~=|~|=|)(.*)", condition).groups()
    text, assumed = plain_text([reply]).lower(), [one.code for one in reply.assumptions]
    match name:
        case "text":
            return (expected.lower() in text) == (operator == "~")
        case "never":
            return expected.lower() not in text
        case "refused":
            return reply.error == expected
        case "flagged":
            return expected in assumed if expected else bool(assumed)
        case "unflagged":
            return not assumed
        case "other":
            return expected in [button.line for button in buttons(reply) if button.key[0] == "o"]
        case "same":
            return figures(reply) == figures((await ask(expected))[0])
        case "command":
            return reply.line == expected if operator == "=" else reply.line.startswith(expected)
        case "answered":
            return not reply.error
    value = reduce(
        lambda at, key: at[int(key) if key.isdigit() else key], name.split("."), reply.result
    )
    if expected.isalpha():
        return value == (None if expected == "null" else expected)
    return value == pytest.approx(float(expected), rel=0.01 if operator == "~=" else 1e-4)


@pytest.mark.parametrize(("line", "conditions"), ROWS)
async def test_case(ask, converse, line, conditions):
    for turn in line.split(" >> "):
        (reply,) = await converse(turn)
    text = plain_text([reply])
    assert bool(reply.error) == conditions.startswith("refused"), text
    assert [c for c in conditions.split(" ; ") if not await holds(c, reply, ask)] == [], text
    assert unworded(reply) == []
    if not reply.error:
        assert text.endswith(reply.line)
        assert (await ask(reply.line))[0].result == reply.result
    for button in buttons(reply):
        assert (await ask(button.line))[0].error is None
