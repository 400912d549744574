"""An amount said as a difference moves today's figure, and never replaces it without a word."""

import pytest

from stillscarce_core import Refusal, parse
from stillscarce_core.reader.reading import ask

ENGLISH = {
    1: ("+{}", "plus {}", "up {}", "up by {}", "rose {}", "jumped by {}", "was {} above that"),
    -1: ("down {}", "fell {}", "lost {}", "shrank by {}", "was {} lower", "was {} under"),
    0: ("down to {}", "fell to {}", "was {}"),
}
CHINESE = {
    1: ("+{}", "多出{}", "上升{}", "增长了{}", "高{}"),
    -1: ("下降{}", "削减{}", "压缩{}", "低{}"),
    0: ("降到{}", "变成{}"),
}
# What is changed, by how much, and the figure's name, its value today and the amount's.
AMOUNTS = (
    ("what if the tests {}", ENGLISH, "2 min", "check", 480, 120),
    ("what if the speed {}", ENGLISH, "20 tok/s", "speed", 80, 20),
    ("what if the output {}", ENGLISH, "2k tokens", "tokens", 9000, 2000),
    ("如果测试{}", CHINESE, "2分钟", "check", 480, 120),
    ("如果速度{}", CHINESE, "20 tok/s", "speed", 80, 20),
    ("如果字数{}", CHINESE, "2000字", "tokens", 9000, 2000),
)
CHANGES = [
    (frame.format(form.format(said)), name, today + sign * by if sign else by)
    for frame, forms, said, name, today, by in AMOUNTS
    for sign, listed in forms.items()
    for form in listed
]
TODAY = {"check": 480, "speed": 80, "tokens": 9000}


@pytest.mark.parametrize(("change", "name", "value"), CHANGES)
def test_in_a_what_if_of_a_flow(change, name, value):
    steps = "write 9k tokens at 80, tests 8m" if change.isascii() else "写9000字 每秒80，测试8分钟"
    meant = TODAY | {name: value}
    total = meant["tokens"] / meant["speed"] + meant["check"]
    assert parse(f"/flow {steps}, {change}").comparison.after.total_seconds == total


@pytest.mark.parametrize(("change", "name", "value"), CHANGES)
def test_in_a_follow_up(change, name, value):
    scenario = ask(change, parse("/speed 80 9000 tokens check 8m")).value.scenario
    found = {"check": scenario.check, "speed": scenario.speed, "tokens": scenario.budget.tokens}
    assert found == TODAY | {name: value}


@pytest.mark.parametrize("change", ["what if the price rose $2", "如果价格降低2美元"])
def test_a_difference_in_price_is_never_taken_for_the_price(change):
    with pytest.raises(Refusal):
        parse(f"/flow 9k tokens, CI 8m, price $10, {change}")
    with pytest.raises(Refusal):
        ask(change, parse("/speed 80 9000 tokens price $10"))


@pytest.mark.parametrize("name", ["set up", "clean-up", "shut down"])
def test_the_last_word_of_a_name_is_no_difference(name):
    flow = parse(f"/flow 9k tokens, {name} 8m, what if {name} 2m")
    assert flow.comparison.after.total_seconds == 90 + 120
