"""What commit 221bebb answered, and the lines that it left in buttons and stores, still read."""

import json
import re

from stillscarce_core import canonical_line, parse
from tests.samples import CASES

ROWS = [json.loads(row) for row in (CASES / "released.jsonl").read_text("utf-8").splitlines()]


def corrected(line):
    return re.sub(r"(?<= )1 tokens", "1 token", line) if not line.startswith("/flow") else line


def test_a_released_line_gives_the_same_calculation():
    assert len(ROWS) == 1500
    assert [row for row in ROWS if canonical_line(parse(row[0])) != corrected(row[1])] == []


def test_a_released_canonical_line_reads_as_itself():
    assert [line for _, line in ROWS if canonical_line(parse(line)) != corrected(line)] == []
