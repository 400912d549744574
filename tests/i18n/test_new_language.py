"""A language is one folder, however little is in it. Each run has a copy of the locales."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.samples import ROOT

# German's own way with digits, 1.000,5, is one that the reader would misread.
PARTIAL = """\ufefflanguage-name = Zorbisch
language-names = zorb
speed-baseline = Zorb { $baseline } zorb { $time }.
budget-drafts = { $count } { $count ->
    [one] Zorbo
   *[other] Zorbos
}
speed=zo { $n }
topic-cost-tilte = A misspelt id
topic-cost-body = A misspelt { $variable }
topic-cost-keywords = zorbgeld
topic-tokens-title = { broken
"""


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    locales = shutil.copytree(ROOT / "locales/stillscarce_locales", folder / "stillscarce_locales")
    for tag, text in (("de", PARTIAL), ("qaa", "thanks = Qaa!\n")):
        (locales / tag).mkdir()
        (locales / tag / "all.ftl").write_text(text, "utf-8")

    def ask(*lines, locale="C", flags=()):
        done = subprocess.run(
            [sys.executable, "-m", "stillscarce", "ask", *flags],
            input="\n".join(lines),
            env={
                "PATH": os.environ["PATH"],
                "PYTHONPATH": str(folder),
                "LANG": locale,
                "STILLSCARCE_DATABASE_URL": f"sqlite:///{tmp_path_factory.mktemp('data')}/db",
            },
            cwd=folder,
            capture_output=True,
            encoding="utf-8",
        )
        assert "Traceback" not in done.stderr
        return done.stdout

    return ask


def test_what_it_lacks_or_gets_wrong_is_in_english(ask):
    said = ask("/speed 5000 2000x10", "/explain cost", "/explain tokens", locale="de_DE.UTF-8")
    assert "2,000 Zorbos take 4 s to write at zo 5,000\n" in said
    assert "Zorb zo 100 zorb 3 min 20 s." in said
    assert "Fast is not cheap\nTokens that arrive sooner" in said
    assert "A token is not a word" in said


def test_its_names_and_keywords_come_from_its_folder(ask):
    said = ask("/explain zorbgeld", "/check 60 lang:xx", "/lang zorb", "/lang en+qaa", "thanks")
    assert "Fast is not cheap" in said
    assert "en zh-Hant zh-Hans de qaa" in said
    assert "Your language: Zorbisch" in said
    assert "Your language: English + qaa" in said
    assert "Qaa!" in said


def test_every_command_answers_in_it_with_the_same_lines(ask):
    lines = ["/help", "/help all", "/help flow", "/explain", "/flow", "/example list", "/lang"]
    lines += ["/check 1.5h 1234x5678 at 2500.5", "/streams 12000", "/flow 9k tokens, CI 6m"]
    english, own = (
        [json.loads(row) for row in ask(*lines, flags=["--json", "--lang", tag]).splitlines()]
        for tag in ("en", "Zorbisch")
    )
    assert len(own) == len(lines)
    assert [(row["command"], row["result"]) for row in own] == [
        (row["command"], row["result"]) for row in english
    ]
    assert [row for row in own if row.get("error")] == []
