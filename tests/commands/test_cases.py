import re

import pytest

from stillscarce.adapters.terminal.text import plain_text
from stillscarce.reply import Mode
from tests.samples import CASES

ROWS = [
    row.split("\t")
    for path in sorted(CASES.glob("*.tsv"))
    for row in path.read_text("utf-8").splitlines()
]


def buttons(reply):
    return [b for row in reply.cards[0].buttons for b in row if b.mode is not Mode.FORM]


def holds(condition, reply):
    name, operator, expected = re.fullmatch(r"([\w.]+)(!~|~|=|)(.*)", condition).groups()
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
    if expected.isalpha():
        return reply.result[name] == (None if expected == "null" else expected)
    return reply.result[name] == pytest.approx(float(expected), rel=1e-4)


@pytest.mark.parametrize(("line", "conditions"), ROWS)
async def test_case(ask, line, conditions):
    (reply,) = await ask(line)
    text = plain_text([reply])
    assert bool(reply.error) == conditions.startswith("refused"), text
    assert [c for c in conditions.split(" ; ") if not holds(c, reply)] == [], text
    if not reply.error:
        assert text.endswith(reply.line)
        assert (await ask(reply.line))[0].result == reply.result
    for button in buttons(reply):
        assert (await ask(button.line))[0].error is None
