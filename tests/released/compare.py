"""Run the reader of the last release beside today's, and list where they differ.

python -m tests.released.compare [COUNT [SEED]]     print the differences, by kind
python -m tests.released.compare --sample           write tests/cases/released.jsonl
"""

import json
import subprocess
import sys
import tempfile
from collections import defaultdict

from stillscarce_core import Refusal, canonical_line, parse
from stillscarce_core.reader.line import split_line
from stillscarce_core.reader.reading import understand
from tests.released.lines import generate
from tests.samples import CASES, ROOT

RELEASE = "221bebb"
SAMPLE = 1500
READ_EACH_LINE = """
import json, sys
from stillscarce_core import Refusal, canonical_line, parse
for line in json.load(sys.stdin):
    try:
        print(json.dumps(canonical_line(parse(line))))
    except Refusal as refusal:
        print(json.dumps("!" + refusal.code))
"""


def released(lines):
    """Each line's canonical form in the release, or "!" and the code of its refusal."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE, "core"], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        command = [sys.executable, "-S", "-c", READ_EACH_LINE]
        output = subprocess.check_output(
            command, input=json.dumps(lines), cwd=f"{folder}/core", text=True
        )
    return [json.loads(row) for row in output.splitlines()]


def compare(line, before):
    """The kind of difference, and today's answer."""
    try:
        now = understand(split_line(line))
    except Refusal as refusal:
        if before.startswith("!"):
            return "refused by both", ""
        return f"newly refused: {refusal.code} {refusal.detail}", refusal.part
    flag = "with an assumption" if now.assumptions else "silently"
    if before.startswith("!"):
        return f"newly accepted {flag}: was {before[1:]}", now.line
    return "same" if now.line == before else f"read otherwise {flag}", now.line


def old_buttons(canonical_lines):
    """Old canonical lines, as buttons and saved examples hold them, that no longer read so."""
    for line in canonical_lines:
        try:
            if (now := canonical_line(parse(line))) != line:
                yield line, now
        except Refusal as refusal:
            yield line, str(refusal)


def main(count=50_000, seed=0, *, sample=False):
    lines = generate(int(count), int(seed))
    before = released(lines)
    kinds = defaultdict(list)
    for line, old in zip(lines, before, strict=True):
        kind, now = compare(line, old)
        kinds[kind].append((line, old, now))
    canonical = {line for line in before if not line.startswith("!")}
    kinds["an old canonical line reads otherwise"] = list(old_buttons(canonical))
    if sample:
        rows = (json.dumps(row[:2], ensure_ascii=False) for row in kinds["same"][:SAMPLE])
        (CASES / "released.jsonl").write_text("\n".join(rows) + "\n", "utf-8")
    for kind, rows in sorted(kinds.items()):
        print(f"## {kind}: {len(rows)}")
        if kind not in ("same", "refused by both") and not sample:
            for row in sorted(rows, key=lambda row: len(row[0])):
                print("  ", *map(repr, row))


if __name__ == "__main__":
    main(*(word for word in sys.argv[1:] if word.isdigit()), sample="--sample" in sys.argv)
