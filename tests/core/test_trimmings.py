"""What is only put round a line or its amounts changes no answer."""

import re
from zlib import crc32

import pytest

from stillscarce_core import Refusal, parse
from stillscarce_core.reader.trimmings import trimmed, without_courtesies
from tests.samples import CASES

ROWS = [row for path in sorted(CASES.glob("*.tsv")) for row in path.read_text("utf-8").splitlines()]
LINES = [
    line
    for line, conditions in (row.split("\t") for row in ROWS)
    if crc32(line.encode()) % 4 == 0
    and re.match(r"/(speed|check|flow) .*\d", line)
    and not re.search(r'>>|[`*_"“]', line)
    and not conditions.startswith("refused")
]
AMOUNT = r"(?<= )(\d+k? ?(?:min|m|s|h|tokens|tok/s|hours|words|minutes))(?=,|$)"
AFTER_A_WORD = rf"(?<=[a-z]{{3}} )(?<!min )(?<!tokens )(?<!words )(?<!tps ){AMOUNT}"
DRESSINGS = [
    (AMOUNT, r"**\1**"),
    (AMOUNT, r"`\1`"),
    (AMOUNT, r"\1 or so"),
    (AMOUNT, r"\1-ish"),
    (AFTER_A_WORD, r"about \1"),
    (AFTER_A_WORD, r"~\1"),
    (r"^(/\w+) (.*)", r"\1 `\2`"),
    (r"^(/\w+) (.*)", r"\1 hey, \2"),
    (r"(?<=[a-z\d])$", ", thanks! 🙏"),
]


def read(line):
    try:
        return parse(line)
    except Refusal as refusal:
        return refusal.code


@pytest.mark.parametrize(("where", "dressed"), DRESSINGS)
def test_a_dressing_changes_nothing(where, dressed):
    pairs = [(line, other) for line in LINES if (other := re.sub(where, dressed, line)) != line]
    assert len(pairs) > 50
    assert [other for line, other in pairs if read(other) != read(line)] == []


@pytest.mark.parametrize(
    "text",
    [
        "thanks",
        "hi, how are you",
        "what about 5 min?",
        "5 min - 10 min",
        "3x (4m)",
        "9k tokens (about 7000 words)",
        "9k tokens, **tests** 5m",
        "2*3*400 tokens",
        "read-only 5m",
    ],
)
def test_what_has_a_use_is_kept(text):
    assert trimmed(without_courtesies(text)) == text
