"""The manual's examples, run."""

import doctest
import re
from fractions import Fraction

import pytest

from stillscarce.adapters.terminal.text import plain_text
from stillscarce.settings.model import NAMES
from stillscarce_core import Refusal, parse
from stillscarce_core.reader.candidates import Assumed
from stillscarce_core.refusal import Code
from tests.samples import ROOT


def read(name):
    return (ROOT / name).read_text("utf-8")


def examples(section, page="input"):
    """Each form in the first column of a section's table, with the value in its last."""
    body = read(f"docs/{page}.md").split(f"## {section}\n")[1].split("\n## ")[0]
    rows = [row.strip("| ").split("|") for row in body.splitlines() if row.startswith("| `")]
    assert rows
    return [(form, row[-1].strip()) for row in rows for form in re.findall("`(.+?)`", row[0])]


@pytest.mark.parametrize(("form", "value"), examples("Speeds"))
def test_speeds(form, value):
    assert parse(f"/speed {form}").scenario.speed == Fraction(value)


@pytest.mark.parametrize(("form", "value"), examples("Times"))
def test_times(form, value):
    assert parse(f"/check {form}").scenario.check == Fraction(value)


@pytest.mark.parametrize(("form", "value"), examples("Budgets"))
def test_budgets(form, value):
    assert parse(f"/speed 5000 {form}").scenario.budget.tokens == int(value)


@pytest.mark.parametrize(("form", "value"), examples("Prices"))
def test_prices(form, value):
    assert parse(f"/speed 5000 {form}").scenario.price.per_million == int(value)


@pytest.mark.parametrize(("line", "code"), examples("Assumptions"))
async def test_assumptions(ask, line, code):
    assert [one.code for one in (await ask(line))[0].assumptions] == [code]


@pytest.mark.parametrize(("line", "code"), examples("Refusals"))
def test_refusals(line, code):
    with pytest.raises(Refusal, match=f"^{code}:"):
        parse(line)


@pytest.mark.parametrize(("question", "line"), examples("What you can ask", "questions"))
async def test_questions(ask, question, line):
    assert (await ask(question))[0].line == line.strip("`")


@pytest.mark.parametrize(("follow_up", "line"), examples("Follow-ups", "questions"))
async def test_follow_ups(converse, follow_up, line):
    await converse("/speed 1000 story")
    assert (await converse(follow_up))[0].line == line.strip("`")


def test_every_code_and_setting_is_documented():
    assert [code for code in (*Code, *Assumed) if code not in read("docs/input.md")] == []
    names = [name for name in NAMES if not name.endswith("_FILE")]
    assert set(names) == set(re.findall(r"^\| `([A-Z_]+)`", read("docs/settings.md"), re.MULTILINE))


async def test_the_readmes_reply_is_real(ask):
    line, reply = re.search(r"› (.+?)\n(.+?)\n```", read("README.md"), re.DOTALL).groups()
    assert plain_text(await ask(line)) == reply


async def test_the_moderators_sheet_starts(ask):
    sheet = re.search(r"```text\n(.+?)```", read("docs/moderators.md"), re.DOTALL)[1]
    assert (await ask(f"/live start\n{sheet}"))[0].result["cards"] == 5


def test_the_library_example():
    result = doctest.testfile(
        str(ROOT / "docs/compatibility.md"), module_relative=False, encoding="utf-8"
    )
    assert (result.failed, result.attempted) == (0, 5)


@pytest.mark.parametrize(
    ("form", "seconds"),
    examples("Steps", "flows") + examples("Counts, groups and overlap", "flows"),
)
def test_flows(form, seconds):
    assert parse(f"/flow {form}").job.total_seconds == int(seconds)


@pytest.mark.parametrize(("form", "seconds"), examples("What-ifs", "flows"))
def test_what_ifs(form, seconds):
    flow = parse(f"/flow 30k tokens, CI 6m, review 20m, {form}")
    assert flow.comparison.after.total_seconds == int(seconds)


@pytest.mark.parametrize(("form", "seconds"), examples("Changing a flow", "flows"))
async def test_changing_a_flow(converse, form, seconds):
    (before,) = await converse("/flow 30k tokens, CI 6m, review 20m")
    (after,) = await converse(form)
    assert after.line != before.line
    assert after.result["baseline_total_seconds"] == int(seconds)
