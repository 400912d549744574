"""Each notation for numbers and durations, with the value that it must give."""

from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stillscarce_core import Refusal, parse
from stillscarce_core.reader.line import split_line
from stillscarce_core.reader.reading import understand
from tests.samples import table

SPEEDS = table("speeds.txt")

DURATIONS = table("durations.txt")

REFUSED = table("refused.txt")


@pytest.mark.parametrize(("typed", "speed"), SPEEDS)
def test_speeds(typed, speed):
    scenario = parse(f"/speed {typed}").scenario
    assert (scenario.speed, scenario.budget.workload, scenario.check) == (
        Fraction(speed),
        "coding",
        60,
    )


@pytest.mark.parametrize(("typed", "seconds"), DURATIONS)
def test_durations(typed, seconds):
    scenario = parse(f"/check {typed}").scenario
    assert (scenario.check, scenario.budget.workload) == (Fraction(seconds), "coding")
    assert scenario.speed == 1_000_000


@pytest.mark.parametrize(
    "name", ["claude", "iphone", "qwen 14b", "m3 max", "rtx 4090", "千问", "9 passed"]
)
def test_a_name_beside_a_value_never_changes_it_silently(name):
    lines = [("/speed", typed) for typed, _ in SPEEDS] + [("/check", t) for t, _ in DURATIONS]
    read = {}
    for command, typed in lines:
        for line in (f"{command} {name} {typed}", f"{command} {typed} {name}"):
            with suppress(Refusal):
                found = understand(split_line(line))
                # The 2 of "claude 2 500" may be its version, which the answer then says.
                is_said = any(one.part == f"{name} {typed[0]}" for one in found.assumptions)
                read[line] = is_said or found.value == parse(f"{command} {typed}")
    assert [line for line, is_same in read.items() if not is_same] == []
    assert len(read) > 1.5 * len(lines)


@pytest.mark.parametrize(("line", "code"), REFUSED)
def test_a_refusal_quotes_the_fault_and_offers_lines_that_work(line, code):
    with pytest.raises(Refusal) as raised:
        parse(line)
    refusal = raised.value
    assert refusal.code == code
    assert refusal.part
    assert refusal.part in line
    assert all(parse(suggestion) for suggestion in refusal.suggestions)


ONES = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
ONES = [*ONES.split(), "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"]
TENS = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]


def in_english(number, joint):
    for size, word in (
        (10**9, "billion"),
        (10**6, "million"),
        (1000, "thousand"),
        (100, "hundred"),
    ):
        if number >= size:
            count, rest = divmod(number, size)
            tail = f"{joint if rest < 100 else ' '}{in_english(rest, joint)}" if rest else ""
            return f"{in_english(count, joint)} {word}{tail}"
    if number < 20:
        return ONES[number]
    return TENS[number // 10] + (f"-{ONES[number % 10]}" if number % 10 else "")


def in_chinese(number, digits, units):
    for size, unit in zip((10**8, 10**4, 1000, 100, 10), units, strict=True):
        if number >= size:
            count, rest = divmod(number, size)
            tail = (
                ("零" if rest * 10 < size else "") + in_chinese(rest, digits, units) if rest else ""
            )
            return in_chinese(count, digits, units) + unit + tail
    return digits[number]


# Mostly zeros, which is where spoken numbers are irregular.
whole_numbers = st.text("0000123459", min_size=1, max_size=12).map(int).filter(bool)


@given(whole_numbers, st.sampled_from([" ", " and "]))
def test_any_whole_number_in_english(number, joint):
    assert parse(f"/speed {in_english(number, joint)}").scenario.speed == number


@given(
    whole_numbers,
    st.sampled_from(
        [("零一二三四五六七八九", "亿万千百十"), ("零壹貳參肆伍陸柒捌玖", "億萬仟佰拾")]
    ),
)
def test_any_whole_number_in_chinese(number, script):
    assert parse(f"/speed {in_chinese(number, *script)}").scenario.speed == number
