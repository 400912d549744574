import json
import os
import subprocess
import sys

import pytest
from prompt_toolkit.document import Document

from stillscarce.adapters.terminal.chat import CommandCompleter, wrapped
from stillscarce.commands import COMMANDS
from stillscarce.i18n.negotiation import languages
from stillscarce.i18n.words import words_for


def run(*arguments, typed="", python=(), **variables):
    command = [sys.executable, *python, "-m", "stillscarce", *arguments]
    return subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", env=os.environ | variables
    )


def test_ask_prints_the_reply_and_exits_0():
    done = run("ask", "/check", "60")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("The job goes from 2 h 14 min 20 s to 60.8 s")


def test_with_follow_each_argument_is_a_line_of_a_conversation():
    done = run("ask", "--json", "--follow", "/speed 100 story", "and at 5000?")
    lines = [json.loads(row)["command"] for row in done.stdout.splitlines()]
    assert lines == ["/speed 100 story", "/speed 5000 story"]


def test_ask_json_gives_one_object_a_line_and_exits_2_on_a_refusal():
    done = run(
        "ask",
        "--json",
        "--lang",
        "zh-CN",
        typed="\ufeff/check 0\r\n\n/speed -1\n/check 60 lang:en\n",
    )
    first, refused, last = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 2
    assert (first["ok"], first["command"], "仍然稀缺" in first["text"]) == (True, "/check 0", True)
    assert first["result"] == {
        "workload": "coding",
        "tokens": 800_000,
        "speed": 1_000_000,
        "baseline_speed": 100,
        "check_seconds": 0,
        "write_seconds": 0.8,
        "total_seconds": 0.8,
        "baseline_total_seconds": 8000,
        "check_share": 0,
        "speedup": 10_000,
        "ceiling": None,
        "crossover_speed": None,
        "cost": None,
    }
    assert (refused.keys(), refused["error"]) == (
        {"ok", "error", "text", "suggestions"},
        "negative",
    )
    assert (first["assumptions"], refused["suggestions"]) == ([], [])
    assert last["result"]["speedup"] == 8060 / 60.8
    assert "bottleneck" in last["text"]


def test_ask_json_has_the_assumptions_and_the_suggestions():
    done = run("ask", "--json", typed="/check 2.45h 300 pages\n/speed 1.000\n")
    assumed, asked = map(json.loads, done.stdout.splitlines())
    assert assumed["assumptions"] == [
        {"code": "rough", "part": "300 pages"},
        {"code": "number", "part": "2.45h"},
    ]
    assert asked["suggestions"] == ["/speed 1000 coding", "/speed 1 coding"]


def test_ask_saves_each_chart(tmp_path):
    assert run("ask", "--chart", "c.png", typed="/check 60\n/help\n/speed all\n").returncode == 0
    assert [(tmp_path / name).read_bytes()[:4] for name in ("c.png", "c-2.png")] == [b"\x89PNG"] * 2
    failed = run("ask", "--chart", "no/folder.png", "/check 60")
    assert (
        failed.returncode,
        "132.57×" in failed.stdout,
        "could not be saved" in failed.stderr,
    ) == (1, True, True)


def test_a_calculation_loads_nothing_heavy_and_stores_nothing(tmp_path):
    imports = run("ask", "/check 60", python=("-X", "importtime")).stderr
    assert "fluent.runtime" in imports
    assert not any(
        f" {name}\n" in imports for name in ("discord", "telegram", "sqlalchemy", "PIL", "aiohttp")
    )
    assert list(tmp_path.iterdir()) == []


def test_the_language_comes_from_the_system_and_is_remembered():
    assert "瓶頸" in run("ask", "/check 60", LANG="zh_TW.UTF-8").stdout
    run("ask", "/lang zh-Hans")
    assert "瓶颈" in run("ask", "/check 60").stdout


@pytest.mark.parametrize("language", languages())
def test_every_command_in_every_language(language):
    lines = [
        f"/{command.name} {arguments}"
        for command in COMMANDS
        for arguments in command.examples(words_for("en"))
    ]
    replies = [
        json.loads(row)
        for row in run(
            "ask", "--json", "--lang", language, typed="\n".join(lines)
        ).stdout.splitlines()
    ]
    assert [line for line, reply in zip(lines, replies, strict=True) if not reply["ok"]] == []


def test_the_chat_opens_with_things_to_try_and_takes_numbered_choices():
    done = run(typed="1\n2\n77\n/guess 60\n1\n5\n/quit\n/speed 7\n")
    assert done.returncode == 0
    expected = (
        "[1] What if the tests take an hour?",
        "▒▒▒ 100 tok/s",
        "/check 1h at 10000000",
        "no choice 77",
        "vote is in",
        "of 1 got it",
    )
    assert all(part in done.stdout for part in expected), done.stdout
    assert "/speed 7" not in done.stdout


def test_a_rehearsal_leaves_its_recap_in_the_current_folder(tmp_path):
    assert "Welcome" in run(typed="/live start\n1\n/live end\n").stdout
    assert sorted(path.suffix for path in tmp_path.glob("recap-*")) == [".csv", ".html", ".md"]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("/s", ["/speed", "/streams"]), ("/speed 5k s", ["story", "science"]), ("hm x", [])],
)
def test_completion(typed, offered):
    completions = CommandCompleter(words_for("en")).get_completions(Document(typed), None)
    assert [completion.text for completion in completions] == offered


def test_lines_wrap_between_words_but_not_inside_code():
    pieces = wrapped([("", "one two three 檢查檢查 "), ("class:code", "/check 60 at 1000")], 12)
    assert "".join(text for _, text in pieces) == "one two \nthree 檢查檢\n查 \n/check 60 at 1000"


def test_the_number_of_post_never_changes():
    sheet = "/live start # One /guess 60 /check 5m /reveal # Last"
    done = run(typed=f"{sheet}\n" + "/live recap\n1\n" * 5)
    assert all(part in done.stdout for part in ("nobody voted", "All 5 cards are done"))
