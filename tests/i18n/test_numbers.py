import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stillscarce.i18n.brief import Brief
from stillscarce.i18n.negotiation import languages
from stillscarce.i18n.words import words_for
from stillscarce_core import parse
from tests import strategies

ENGLISH = words_for("en")
any_words = st.sampled_from(languages()).map(words_for)
# Just either side of each place where rounding carries.
near_carries = st.builds(
    lambda edge, nudge: Fraction(edge) * (1 + Fraction(nudge, 10**5)),
    st.sampled_from(["0.0001", "0.1", 1, 120, 180, 3600, 7200, 86400, 172800]),
    st.integers(-600, 600),
)


@pytest.mark.parametrize(
    ("seconds", "printed"),
    [
        ("0", "0 s"),
        ("1e-12", "0.000001 µs"),
        ("0.00009996", "0.1 ms"),
        ("0.0005", "0.5 ms"),
        ("0.0994", "99.4 ms"),
        ("0.09996", "0.1 s"),
        ("1.005", "1.01 s"),
        ("60.85", "60.9 s"),
        ("119.4", "119 s"),
        ("119.5", "2 min"),
        ("299.5", "5 min"),
        ("3599.5", "1 h"),
        ("86400", "1 day"),
        ("86401", "24 h 0 min 1 s"),
        ("172799", "47 h 59 min 59 s"),
        ("172860", "2 days 1 min"),
        ("1e18", "≈31,709,791,984 years"),
        ("3153600000", "100 years"),
    ],
)
def test_durations(seconds, printed):
    assert ENGLISH.duration(Fraction(seconds)) == printed


def test_chinese_says_minutes_in_full_only_when_alone():
    words = words_for("zh-Hant")
    assert (words.duration(180), words.duration(8060)) == ("3 分鐘", "2 小時 14 分 20 秒")


def test_shares_and_ratios_take_more_digits_only_to_stay_true():
    shares = [ENGLISH.percent(Fraction(s)) for s in ("0", "0.0004", "0.1225", "0.5", "0.9996", "1")]
    assert shares == ["0%", "0.04%", "12.3%", "50%", "99.96%", "100%"]
    extremes = [ENGLISH.percent(Fraction(s)) for s in ("0.999999999997", "1e-12")]
    assert extremes == [">99.999%", "<0.001%"]
    ratios = [ENGLISH.ratio(Fraction(r)) for r in ("1", "1.0004", "1.005", "2.5", "1e30")]
    assert ratios == ["1×", "<1.001×", "1.01×", "2.5×", "1" + ",000" * 10 + "×"]


@given(any_words, strategies.durations | near_carries)
def test_a_printed_duration_parses_back_and_has_carried(words, seconds):
    printed = words.duration(seconds)
    read = parse(f"/check {printed}").scenario.check
    assert abs(read - seconds) <= seconds / 200
    assert abs(read - seconds) <= Fraction(1, 2) or seconds >= 1000 * 86400
    if read >= 120:
        assert not re.search(r"(?<![\d,])(([6-9]\d|\d{3}) (min|s|分|秒)|0 \w+$)", printed)
    assert not re.search(r"(days|天) (2[4-9]|[3-9]\d) (h|小)|\b1 days|1,000 (ms|µs)", printed)


@given(any_words, strategies.speeds)
def test_a_printed_speed_parses_back(words, speed):
    for printed in (words.speed(speed), words.number(speed)):
        assert abs(parse(f"/speed {printed}").scenario.speed - speed) <= speed / 200_000
    compact = re.sub("[≈約约]", "", Brief(words).compact(speed))
    assert abs(parse(f"/speed {compact}").scenario.speed - speed) <= speed / 200


@given(any_words, strategies.scenarios)
def test_nothing_prints_as_a_false_zero_whole_or_one(words, scenario):
    comparison = scenario.comparison
    share = comparison.after.fixed_share
    assert (words.percent(share) == "0%") == (share == 0)
    assert words.percent(share) != "100%"
    for printer in (words, Brief(words)):
        assert printer.duration(comparison.after.write_seconds) != words.duration(0)
    assert (words.ratio(comparison.speedup) == words.ratio(Fraction(1))) == (
        comparison.speedup == 1
    )
    assert words.ratio(comparison.speedup) != words.ratio(Fraction(0))
