import statistics
import time
from contextlib import suppress

from stillscarce_core import Refusal, parse
from stillscarce_core.grammar import canonical, numbers
from tests.core.test_lines import FRAGMENTS
from tests.samples import CASES, LARGEST_LINES

REPEATED = [
    *FRAGMENTS,
    "1 ",
    "1,",
    "1h ",
    "one hundred ",
    "a ",
    "story ",
    "九千",
    "x 5m, ",
    '"',
    "1 tok;",
    "codng ",
]
STARTS = (
    "/speed ",
    "/check 1 ",
    "/flow ",
    "/flow 9 tokens, a",
    "/flow 9 tokens," + "step 1 an hour and a half," * 11,
)


def milliseconds(line):
    """The best of five, each from cold caches."""
    times = []
    for _ in range(5):
        numbers.read_number.cache_clear()
        canonical._named.cache_clear()
        started = time.perf_counter()
        with suppress(Refusal):
            parse(line)
        times.append(1000 * (time.perf_counter() - started))
    return min(times)


def hostile(length):
    lines = [(start + piece * length)[:length] for start in STARTS for piece in REPEATED]
    return lines + [line[: length - 5] + " 5-9m" for line in lines]


async def measure():
    rows = (CASES / "typed.tsv").read_text("utf-8").splitlines()
    ordinary = statistics.median(milliseconds(row.split("\t")[0]) for row in rows)
    yield "Parsing an ordinary line (median)", f"{ordinary:.2f} ms", "under 0.5 ms", ordinary < 0.5
    lines = [*hostile(500), *LARGEST_LINES]
    worst = max(map(milliseconds, lines))
    yield (
        f"Parsing the worst of {len(lines)} lines at the limit",
        f"{worst:.1f} ms",
        "under 10 ms",
        worst < 10,
    )
    growth = sum(map(milliseconds, hostile(500))) / sum(map(milliseconds, hostile(250)))
    yield (
        "Those lines at 500 characters against 250",
        f"{growth:.1f}×",
        "at most 2× (linear)",
        growth <= 2,
    )
