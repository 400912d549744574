"""What a canonical line says, for the parts that a round trip alone would not pin."""

from fractions import Fraction

import pytest

from stillscarce_core import canonical_line, parse, spelling
from stillscarce_core.flow_line import clauses_of
from stillscarce_core.limits import MAX_LINE_LENGTH

TODAY = "/flow code 9k tokens at 90, CI 6m"


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("/speed 100 for 1h", "/speed 100 for 1h"),
        ("/speed 100 1 tokens", "/speed 100 1 token"),
        ("/speed 100 2 tokens", "/speed 100 2 tokens"),
        ("/check 5m each 2 reviewers", "/check 5m each by 2"),
        ("/check 120.5", "/check 120.5"),
        ("/flow 3e9 tokens, 4e12 tokens", "/flow 3B tokens, 4e12 tokens, to 1M"),
        ("/flow 9k tokens, 2k tokens at 100", "/flow 9k tokens, 2k tokens, to 1M"),
        ("/flow 9k tokens at 100, 2k tokens", "/flow 9k tokens at 100, 2k tokens, to 1M"),
        ("/flow llm 4m", "/flow llm 4m"),
        (f"{TODAY}, what if CI was 1m", f'{TODAY}, what if "CI" 60s'),
        (f"{TODAY}, what if code was 3k tokens", f'{TODAY}, what if "code" 3k tokens'),
        (f"{TODAY}, what if code took 10s", f'{TODAY}, what if "code" 10s'),
        (f"{TODAY}, CI 1m, what if #3 5s", f"{TODAY}, CI 60s, what if #3 5s"),
        (
            f"{TODAY}, QA 2m, what if CI and QA ran in parallel",
            f'{TODAY}, QA 2m, what if "CI" and "QA" in parallel',
        ),
        (f"{TODAY}, 4 loops, what if 2-3 loops", f"{TODAY}, 4 loops, what if 2 or 3 loops"),
        (f"{TODAY} x3", f"{TODAY} x3, to 1M"),
        (
            "/flow 9k tokens, (lint 1s, QA 2s) while CI 9s",
            "/flow 9k tokens, (lint 1s, QA 2s) while CI 9s, to 1M",
        ),
        (
            "/flow 9k tokens, (lint 1s while CI 2s) once, 3 loops",
            "/flow 9k tokens, (lint 1s while CI 2s) once, 3 loops, to 1M",
        ),
    ],
)
def test_a_line_is_spelt_so(typed, canonical):
    subject = parse(typed)
    assert canonical_line(subject) == canonical
    assert parse(canonical) == subject


def test_a_flow_is_spelt_tightly_only_when_it_would_not_fit():
    def flow(length):
        steps = "".join(f", {letter * 50} 2m" for letter in "jkqvzfgu")
        line = f"/flow 9k tokens{steps}, {{}} 2m, to 1M"
        return line.format("z" * (length - len(line) + 2))

    assert canonical_line(parse(flow(MAX_LINE_LENGTH))) == flow(MAX_LINE_LENGTH)
    longer = parse(flow(MAX_LINE_LENGTH + 1).removesuffix(", to 1M"))
    assert canonical_line(longer).startswith("/flow 9ktok;jjj")
    assert parse(canonical_line(longer)) == longer
    assert clauses_of(longer)[0] == "9k tokens"


def test_a_time_with_a_half_second_stays_in_seconds():
    assert spelling.duration(Fraction(241, 2), bare_seconds=False) == "120.5s"


@pytest.mark.parametrize(("ending", "read"), [("by QA", 5), ("by someone new", 3)])
def test_only_a_few_names_are_read_back_and_the_rest_are_quoted(ending, read):
    names = [f"{word} {ending}" for word in ("vet", "pack", "tag", "sign", "mix", "trim")]
    flow = parse("/flow 9k tokens" + "".join(f", {name} 2m" for name in names))
    assert clauses_of(flow)[1:7] == [
        *(f"{name} 2m" for name in names[:read]),
        *(f'"{name}" 2m' for name in names[read:]),
    ]
    assert parse(canonical_line(flow)) == flow
