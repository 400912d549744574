import statistics
import time
from contextlib import suppress

from stillscarce_core import Refusal, parse, step_names
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.questions.talk import NoCalculation
from stillscarce_core.reader.reading import ask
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
    "2万 ",
    "1 passed ",
    "llama 3 ",
]
STARTS = (
    "/speed ",
    "/check 1 ",
    "/flow ",
    "/flow 9 tokens, a",
    "/flow 9 tokens," + "".join(f"step {n} an hour and a half," for n in range(11)),
)
STEPS = [
    "plan",
    "lint",
    "build",
    "test",
    "scan",
    "pack",
    "ship",
    "sign",
    "tag",
    "docs",
    "bench",
    "audit",
    "fuzz",
    "seed",
    "sync",
    "warm",
    "push",
    "pull",
    "merge",
    "bump",
    "vet",
    "trim",
    "wrap",
]
HEAVY_FLOWS = (
    "/flow 9k tokens" + "".join(f", {name} {n}m" for n, name in enumerate(STEPS, 2)),
    "/flow 9k tokens at 40-60" + "".join(f", {s} {n}-{n + 3}m" for n, s in enumerate(STEPS, 2)),
    "/flow My agent reads about 40k tokens of context and then writes 6k tokens at roughly 60"
    " tokens a second. While it does that the linter runs for 2 minutes. Then the test suite takes"
    " 8 to 12 minutes, and that whole loop repeats 3 times. After that a colleague reviews the diff"
    " for half an hour, we deploy in 6 minutes, and I watch the dashboards for 15. Output costs $15"
    " per million tokens. What if the tests took 3 minutes and the model were 10 times faster? I"
    " need it done within 2 hours.",
)
# Found by swapping clauses in and out, and keeping each swap that made the line slower.
# Its broken numbers have it read more than once.
SLOWEST_FOUND = (
    "/flow 1b times faster, while the agent codes 4m, 第一輪審查 三詞元, 2000 tok/s ~100 tok/s "
    "while, what if test 1m, 第一輪審查 三詞元, from a million tps, AI 写 3 分钟, sign 9-12m, "
    "第一輪審查 三詞元, a hundred token 每秒 十, 验算一题一分半, go 12, 100 tok, audit "
    "13-16m, 3 failing tests 2m each then, **y** 5 toks 只做一次, **tests** 2m while, loop x1, "
    "**tests** 2m while, 摘要 30 per run, 其实开会要20分钟, edit 1。5m, push 18-21m, spec "
    "15m once, 不能并行, , **tests** 2m while, spec 15m once, **y** 40週, "
    "它写的同时我花6分钟准备数据, fuzz 14-17m, 二审 40分钟"
)


def forget():
    for remembering in (
        step_names._at_a_glance,
        step_names._read_back,
        names._trimmed,
        names.stems,
    ):
        remembering.cache_clear()


def milliseconds(lines, read=parse):
    """Each line's best of five passes, from cold caches. Passes keep a hiccup from hitting all."""
    lines = list(lines)
    best = dict.fromkeys(lines, float("inf"))
    for line in list(best) * 5:
        forget()
        started = time.perf_counter()
        with suppress(Refusal, NoCalculation):
            read(line)
        best[line] = min(best[line], 1000 * (time.perf_counter() - started))
    return [best[line] for line in lines]


def hostile(length):
    lines = [(start + piece * length)[:length] for start in STARTS for piece in REPEATED]
    return lines + [line[: length - 5] + " 5-9m" for line in lines]


async def measure():
    rows = (CASES / "typed.tsv").read_text("utf-8").splitlines()
    ordinary = statistics.median(milliseconds(row.split("\t")[0] for row in rows))
    yield "Parsing an ordinary line (median)", f"{ordinary:.2f} ms", "under 0.5 ms", ordinary < 0.5
    rows = (CASES / "questions.tsv").read_text("utf-8").splitlines()
    sentences = milliseconds((row.split("\t")[0] for row in rows if row[0] != "/"), ask)
    median, slowest = statistics.median(sentences), max(sentences)
    yield (
        f"Reading a sentence (median, and slowest of {len(sentences)})",
        f"{median:.2f} ms, {slowest:.1f} ms",
        "under 2 ms",
        slowest < 2,
    )
    # A few dozen parts can cost more than hundreds, which are refused at a glance.
    crowded = [
        start + f"{piece} " * n for start in STARTS[:2] for piece in REPEATED for n in (9, 28)
    ]
    lines = [*hostile(500), *crowded, *LARGEST_LINES]
    worst = max(milliseconds(lines))
    yield (
        f"Parsing the worst of {len(lines)} lines at the limit",
        f"{worst:.1f} ms",
        "under 10 ms",
        worst < 10,
    )
    plain, ranged, described = milliseconds(HEAVY_FLOWS)
    yield (
        "A flow of 24 steps; one with 24 ranges; a 490-character paragraph",
        f"{plain:.1f} ms; {ranged:.1f} ms; {described:.1f} ms",
        "under 10 ms",
        max(plain, ranged, described) < 10,
    )
    (searched,) = milliseconds([SLOWEST_FOUND])
    yield "The slowest flow that a search found", f"{searched:.0f} ms", "under 10 ms", searched < 10
    growth = sum(milliseconds(hostile(500))) / sum(milliseconds(hostile(250)))
    yield (
        "Those lines at 500 characters against 250",
        f"{growth:.1f}×",
        "at most 2× (linear)",
        growth <= 2,
    )
