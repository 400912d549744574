"""Lines at the edges, shared by the tests of text, charts and platforms."""

from pathlib import Path

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"


def table(name):
    """Rows of `value = spelling | spelling`, as (spelling, value)."""
    rows = (row.split(" = ", 1) for row in (CASES / name).read_text("utf-8").splitlines())
    return [
        (typed.strip(), key.strip()) for key, spellings in rows for typed in spellings.split("|")
    ]


LONG_FLOW = "/flow 30k tokens at 80" + "".join(
    f", {name} of the change by someone new {minutes}m"
    for minutes, name in enumerate("abcdefghijk", 5)
)

LARGEST_LINES = [
    "/speed 1e12 1000000x1000000000 check 100 years each from 0.001 price NT$999999.99",
    "/check 1/3 999999999999999 tokens at 0.0011 from 999999999999.5 price $0.000001",
    "/speed 0.001 all check 99 years each from 1e12 price $1000000",
    "/check all 1000000x1000000000 at 0.0017 from 999999999999 each",
    "/streams 999999999999 999999x999999999 at 0.0011",
    "/flow "
    + "".join(f"{n * 18} 999999999999999tok@0.0017;" for n in "abcdefghij")
    + "999999次;3x",
    "/flow 9e14tok@0.0017;"
    + "".join(f"{n * 29} 99.77y;" for n in "審查測試部署等待修改發")
    + "999999次;$99;3x",
    LONG_FLOW,
]

EXTREME_LINES = [
    f"/{command} speed:{speed} check:{check} {budget} from {baseline}"
    for command in ("speed", "check")
    for speed, baseline in (
        ("0.001", "100"),
        ("1e12", "0.001"),
        ("50", "100"),
        ("100", "100"),
        ("123456.7", "1e12"),
    )
    for check in ("0", "1µs", "27h46m41s", "100y")
    for budget in ("1 token", "rehearsal each", "999999999999999 tokens")
]

HOSTILE_NAMES = [
    "@everyone",
    "<@123> <t:1>",
    "**b** ||s||",
    "a`b``c",
    "<b>x</b> &lt",
    "[x](http://a.b)",
    "# /start",
]
