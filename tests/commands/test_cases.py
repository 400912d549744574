import pytest

from stillscarce.adapters.terminal.text import plain_text
from stillscarce.reply import Mode
from tests.samples import CASES

ROWS = [
    row.split("\t")
    for path in sorted(CASES.glob("*.tsv"))
    for row in path.read_text("utf-8").splitlines()
]


@pytest.mark.parametrize(("line", "conditions"), ROWS)
async def test_case(ask, line, conditions):
    (reply,) = await ask(line)
    text = plain_text([reply]).lower()
    assert bool(reply.error) == conditions.startswith("refused"), text
    for condition in conditions.lower().split(" ; "):
        name, _, expected = condition.partition("=")
        if condition.startswith("text~"):
            assert condition.removeprefix("text~") in text
        elif condition.startswith("text!~"):
            assert condition.removeprefix("text!~") not in text
        elif expected:
            assert reply.result[name] == (
                expected if expected.isalpha() else pytest.approx(float(expected), rel=1e-4)
            )
    if not reply.error:
        assert text.endswith(reply.line.lower())
        assert (await ask(reply.line))[0].result == reply.result
    for button in (b for row in reply.cards[0].buttons for b in row if b.mode is not Mode.FORM):
        assert (await ask(button.line))[0].error is None
