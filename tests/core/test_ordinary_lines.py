"""The commonest forms of each value, in every company: all are answered, and rightly."""

import random
from fractions import Fraction

import pytest

from stillscarce_core import parse

BARE_SPEEDS = {"100": 100, "50": 50, "2500": 2500, "5k": 5000, "1M": 10**6, "fifty": 50}
SPEEDS = {"80 tok/s": 80, "at 80": 80, "@80": 80, "每秒80": 80, "一秒30个token": 30, "2k t/s": 2000}
TIMES = {"90s": 90, "5 min": 300, "2h": 7200, "20分钟": 1200, "1d": 86400, "half an hour": 1800}
CHECKS = {
    "check 5m": 300,
    "tests 5m": 300,
    "5m review": 300,
    "code review 2h": 7200,
    "CI 8m": 480,
    "tests take 3 min": 180,
    "测试5分钟": 300,
    "人工审核 2天": 172800,
    "10 min check": 600,
}
BUDGETS = {
    "story": 10**6,
    "science": 3 * 10**6,
    "程式": 800_000,
    "20 apps": 400_000,
    "40x500": 20_000,
    "3 stories": 3000,
    "5000 tokens": 5000,
    "3000 words": 4000,
    "4000字": 4000,
    "a novel": 120_000,
}
PRICES = {"$15": 15, "$3/M": 3, "2元": 2, "$0.01/1k": 10, "10 USD": 10}
STEPS = ("tests", "CI", "review", "deploy", "wait", "unit tests", "manual check")
LOOPS = {"3 loops": 3, "loop 3 times": 3, "5 iterations": 5, "共2轮": 2, "循环4次": 4}
WHAT_IFS = {"what if 5000": 5000, "what if 1M": 10**6, "如果每秒5000": 5000, "提速到5000": 5000}


def pick(choose, forms):
    return choose.choice(list(forms.items()))


@pytest.mark.parametrize("separator", [" ", ", "])
@pytest.mark.parametrize("command", ["speed", "check"])
def test_a_calculators_own_value_first_and_the_rest_in_any_order(command, separator):
    choose = random.Random(0)
    for _ in range(400):
        speeds = BARE_SPEEDS | SPEEDS if command == "speed" else SPEEDS
        forms = {"speed": speeds, "check": TIMES | CHECKS, "tokens": BUDGETS, "price": PRICES}
        others = choose.sample([name for name in forms if name != command], choose.randint(1, 3))
        parts = {name: pick(choose, forms[name]) for name in (command, *others)}
        line = f"/{command} " + separator.join(text for text, _ in parts.values())
        read = parse(line).scenario
        values = {"speed": read.speed, "check": read.check, "tokens": read.budget.tokens}
        values["price"] = read.price and read.price.per_million
        assert {n: values[n] for n in parts} == {n: v for n, (_, v) in parts.items()}, line


@pytest.mark.parametrize("separator", [" ", ", ", " then ", "; ", "\n", " | "])
@pytest.mark.parametrize("step", ["{name} {time}", "{time} {name}", "{name} takes {time}"])
def test_a_flows_steps_and_then_its_loops_and_its_what_if(step, separator):
    choose = random.Random(0)
    times = {"90s": 90, "5 min": 300, "2h": 7200, "3d": 259200, "20m": 1200}
    for _ in range(40):
        fixed = [(name, *pick(choose, times)) for name in choose.sample(STEPS, 2)]
        (loops, count), (what_if, speed) = pick(choose, LOOPS), pick(choose, WHAT_IFS)
        steps = [step.format(name=name, time=time) for name, time, _ in fixed]
        line = "/flow " + separator.join(["write 6k tokens at 60 tok/s", *steps, loops, what_if])
        comparison, waiting = parse(line).comparison, sum(seconds for *_, seconds in fixed)
        assert comparison.before.total_seconds == count * (100 + waiting), line
        assert comparison.after.total_seconds == count * (Fraction(6000, speed) + waiting), line
