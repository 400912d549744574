import codecs
import csv
import io
import random
from collections import Counter
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from stillscarce.adapters.terminal.text import plain_text
from stillscarce.caller import Place
from stillscarce.commands.events.saved.example import SHELF
from stillscarce.commands.events.votes import asking
from stillscarce.commands.events.votes.cards import reveal_card
from stillscarce.commands.events.votes.choices import as_choice, choices_for, true_choice
from stillscarce.commands.events.votes.guesses import unknown_in
from stillscarce.i18n.words import words_for
from stillscarce.store.event_records import TalliedPoll
from stillscarce_core import Flow, Scenario, canonical_line
from stillscarce_core.what_if import Instant
from tests import strategies

LINES = [
    '# Say "hello"',
    "/speed 100萬 故事",
    "# 歡迎“大家”",
    "/guess /check 60",
    "/reveal lang:en",
    "/example day",
]
SHEET = "\n".join(LINES)
SAVED = SHEET.replace("100萬 故事", "1000000 story")

AS_PEOPLE_SAVE_IT = {
    "plain": SHEET.encode(),
    "bom-crlf": SHEET.replace("\n", "\r\n").encode("utf-8-sig"),
    "old-mac": SHEET.replace("\n", "\r").encode(),
    "utf-16": SHEET.encode("utf-16"),
    "utf-16-be": codecs.BOM_UTF16_BE + SHEET.encode("utf-16-be"),
    "utf-16-no-bom": SHEET.encode("utf-16-le"),
    "numbered": "\n".join(f"{n}. {line}" for n, line in enumerate(LINES, 9)).encode(),
    "numbered-chinese": "\n".join(f"{n}、{line}" for n, line in enumerate(LINES, 1)).encode(),
    "bullets": "\n".join(
        f"{mark}\t{line}" for mark, line in zip("-*•+·–", LINES, strict=True)
    ).encode(),
    "checklist": "\n".join(f"- [ ] {line}" for line in LINES).encode(),
    "blank-lines": ("\n \n" + SHEET.replace("\n", " \n\u3000\n") + "\n\n").encode(),
    "title": f"Speed and judgment, Sunday\n=====\n{SHEET}".encode(),
    "smart-quotes": SHEET.replace('"hello"', "“hello”").encode(),
    "no-slash": SHEET.replace("/", "").encode(),
    "code-fence": f"```text\n{SHEET}\n```".encode(),
    "spreadsheet": "\n".join('"' + line.replace('"', '""') + '"' for line in LINES).encode(),
}


async def save(ask, tmp_path, content):
    (tmp_path / "my sheet.txt").write_bytes(content)
    return (await ask("/live save ours my sheet.txt"))[-1]


@pytest.mark.parametrize("way", AS_PEOPLE_SAVE_IT)
async def test_a_sheet_is_the_same_however_it_was_saved(ask, tmp_path, way):
    assert (await save(ask, tmp_path, AS_PEOPLE_SAVE_IT[way])).error is None
    body = await ask.__self__.app.store.sql.shelves.body("terminal:local", "sheet", "ours")
    assert body == "Speed and judgment, Sunday\n" * (way == "title") + SAVED


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SHEET.encode("big5"), "Big5"),
        (SHEET.encode("gb18030"), "GB18030"),
        (b"PK\x03\x04\x14\x00", "plain text"),
        (b"\n\n", "no sheet"),
        (b"/check 60\n" * 101, "at most 100 cards"),
        (b"#" * 65_537, "at most 64 KiB"),
        (b"/sped 100\n/check 60", "Line 1: /sped 100"),
        (b"/check 60\n\n/speed 1.000\n/hello", "2 lines need mending.\n\nLine 3: 1.000"),
        (b"/reveal", "no /guess before it"),
        (b"/check 60\n/forget", "Line 2: /forget can’t go in a run sheet"),
        (b"/example nope", "no example called nope"),
        (b"/explain weather", "Line 1"),
        (b"/guess all", "one figure to guess"),
        (b"/check x\n" * 100, "Also check lines 7, 8"),
    ],
    ids=lambda value: str(value)[:20],
)
async def test_a_bad_sheet_names_its_cause_and_saves_nothing(ask, tmp_path, content, cause):
    assert cause in plain_text([await save(ask, tmp_path, content)])
    assert (await ask("/live start ours"))[0].error == "not_found"


async def test_a_sheet_of_exactly_100_lines_and_a_title(ask, tmp_path):
    await save(ask, tmp_path, b"Our evening\n" + b"/check 60\n" * 100)
    assert (await ask("/live start ours"))[0].result == {"position": 1, "cards": 100}


async def test_a_paste_that_lost_its_line_breaks(ask):
    assert (await ask("/live start " + " ".join(LINES)))[0].result["cards"] == len(LINES)


async def test_starting_again_does_not_lose_the_run(ask):
    await ask("/live start")
    await ask("/live next")
    (reply,) = await ask("/live start # another")
    assert (reply.result["position"], "already going" in plain_text([reply])) == (2, True)


async def test_a_reveal_whose_vote_was_skipped_is_passed_over(ask):
    await ask("/live start /guess 60 /reveal")
    await ask("/live skip")
    assert "skipped the reveal" in plain_text(await ask("/live next"))


async def test_a_chat_keeps_a_limited_number_of_examples(ask):
    for number in range(SHELF.most):
        assert (await ask(f"/example save n{number} /check {number}"))[0].error is None
    assert "already keeps 50 examples" in plain_text(await ask("/example save more /check 1"))
    await ask("/example delete n0")
    assert (await ask("/example save more /check 1"))[0].error is None


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("save coding /check 5", "bad_name"),
        ("save /check 5", "bad_name"),
        ("save a';--b /check 5", "bad_name"),
        ("save ours /forget", "wrong_command"),
        ("save ours /check 1.000", "ambiguous"),
        ("delete nothing", "not_found"),
        ("replace 0123456789ab", "stale_button"),
    ],
)
async def test_refused_example_lines(ask, line, error):
    assert (await ask(f"/example {line}"))[0].error == error


async def test_the_recap_is_safe_in_a_spreadsheet_and_in_markdown(ask):
    points = ["=1+1", "+cmd", "-2", "@SUM(A1)", "＝1", 'a;=1,"b"', "<b>[歡迎](x)"]
    await ask("/live start\n" + "\n".join(f"# {point}" for point in points))
    for _ in points:
        await ask("/live next")
    markdown, table, _ = (await ask("/live end lang:zh-Hant"))[0].files
    assert table.content.startswith(codecs.BOM_UTF8)
    header, *rows = csv.reader(io.StringIO(table.content.decode("utf-8-sig")))
    assert "票數" in header
    assert [row[2] for row in rows] == [*(f"'{p}" for p in points[:5]), 'a;\'=1,"b"', points[6]]
    assert r"\<b\>\[歡迎\](x)" in markdown.content.decode()


@given(strategies.scenarios, st.integers())
def test_choices_are_well_apart_and_hold_the_true_and_naive_answers(scenario, seed):
    comparison = scenario.comparison
    choices = choices_for(comparison, random.Random(seed))
    truth, naive = as_choice(comparison.speedup), as_choice(comparison.writing_speedup)
    assert len(choices) == 4
    assert choices[true_choice(tuple(f"{c:f}" for c in choices), Fraction(truth))] == truth
    assert naive in choices or abs(naive / truth - 1) < Decimal("0.1")
    assert all(b / a > Decimal("1.7") for a, b in pairwise(choices) if {a, b} != {truth, naive})


@given(strategies.calculations() | strategies.streams | strategies.trees.map(Flow), st.booleans())
def test_anything_with_one_figure_makes_a_vote_and_its_reveal(subject, is_instant):
    if isinstance(subject, Flow) and is_instant and subject.job.fixed_seconds:
        subject = replace(subject, what_if=Instant())
    assume(len(line := canonical_line(subject)) <= 490 and unknown_in(subject))
    poll = asking.new_poll(asking.read("guess", line).line, Place("terminal:local"), (), None)
    labels = asking.question_of(poll).labels(words_for("en"))
    assert len({label.text for label in labels}) == 4
    assert "1 of 4" in plain_text([reveal_card(TalliedPoll(poll, (1, 1, 1, 1)), ("en",))])


def test_the_true_choice_has_no_fixed_place():
    comparison = Scenario().comparison
    places = Counter(
        choices_for(comparison, random.Random(seed)).index(Decimal("132.57")) for seed in range(200)
    )
    assert len(places) == 3
    assert max(places.values()) < 140
