from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given

from stillscarce_core import WORKLOADS, Budget, Scenario, Streams, parse, spelling
from stillscarce_core.price import Price
from tests import strategies


@pytest.mark.parametrize(
    ("workload", "slow", "fast"),
    [
        ("story", 10_000, 1),
        ("coding", 8_000, Fraction(4, 5)),
        ("science", 30_000, 3),
        ("rehearsal", 100_000, 10),
    ],
)
def test_writing_times_at_both_ends_of_the_slider(workload, slow, fast):
    comparison = Scenario(WORKLOADS[workload]).comparison
    assert (comparison.before.write_seconds, comparison.after.write_seconds) == (slow, fast)


def test_the_field_notes_check_is_exact():
    comparison = Scenario().comparison
    assert comparison.speedup == Fraction(80600, 608)
    assert comparison.ceiling == Fraction(8060, 60)
    assert comparison.crossover_speed == Fraction(40_000, 3)
    assert comparison.after.fixed_share == Fraction(600, 608)


def test_no_check_has_no_ceiling_or_crossover():
    comparison = Scenario(check=Fraction(0)).comparison
    assert (comparison.speedup, comparison.ceiling, comparison.crossover_speed) == (
        10_000,
        None,
        None,
    )


def test_plain_integers_give_exact_results_too():
    assert Scenario(speed=3, check=1).comparison.after.total_seconds == Fraction(800_003, 3)


@pytest.mark.parametrize(
    "build",
    [
        lambda: Scenario(speed=Fraction(0)),
        lambda: Scenario(check=Fraction(-1)),
        lambda: Scenario(Budget(100), each=True),
        lambda: Budget(0),
        lambda: Budget(100, 7),
        lambda: Streams(0),
        lambda: Streams(4, Budget(100)),
    ],
)
def test_impossible_values_are_rejected(build):
    with pytest.raises(ValueError, match=r"must be|draft"):
        build()


def test_levers_are_ranked_by_time_saved():
    flow = parse("/flow 30k tokens at 80, CI 6m, review 20m, 3 loops, 10x")
    ranked = [(str(x.kind), x.step and x.step.name, x.saves_seconds) for x in flow.levers]
    assert ranked == [
        ("one-loop-fewer", None, 1935),
        ("halve", "review", 1800),
        ("infinite-speed", None, 1125),
        ("what-if", None, Fraction(2025, 2)),
        ("halve", "CI", 540),
    ]


def test_one_loop_fewer_does_not_count_a_step_done_once():
    flow = parse("/flow 30k tokens at 80, CI 6m, review 20m once, 3 loops")
    assert {str(x.kind): x.saves_seconds for x in flow.levers}["one-loop-fewer"] == 375 + 360


@given(strategies.scenarios)
def test_a_calculator_agrees_with_the_equivalent_flow(scenario):
    budget, checks = scenario.budget, scenario.checks
    flow = parse(
        f"/flow {budget.tokens // checks} tokens at {spelling.number(scenario.baseline_speed)}, "
        f"check {spelling.number(scenario.check)}s, {checks} loops, "
        f"to {spelling.number(scenario.speed)}"
    )
    ours, theirs = scenario.comparison, replace(flow, price=scenario.price).comparison
    assert ours.after.total_seconds == budget.tokens / scenario.speed + checks * scenario.check
    assert ours.before.total_seconds == theirs.before.total_seconds
    assert (ours.speedup, ours.ceiling) == (theirs.speedup, theirs.ceiling)
    assert scenario.cost == replace(flow, price=scenario.price).cost


@given(strategies.flows())
def test_a_speedup_never_passes_its_ceiling(flow):
    comparison = flow.comparison
    assert comparison.speedup < (comparison.ceiling or comparison.writing_speedup + 1)
    assert all(
        0 <= x.saves_seconds <= flow.job.total_seconds for x in flow.levers if x.kind != "what-if"
    )


@given(strategies.flows())
def test_shares_add_up_to_one(flow):
    assert sum(flow.comparison.before.shares) == sum(flow.comparison.after.shares) == 1


@given(strategies.streams)
def test_streams_lie_between_one_fast_agent_and_a_chain(streams):
    assert streams.single_seconds <= streams.parallel_seconds <= streams.chain_seconds
    assert streams.chain_seconds == replace(streams, count=1).parallel_seconds


@pytest.mark.parametrize(
    ("currency", "forms"),
    [
        ("$", "$3|3 dollars|3美元"),
        ("£", "£3|￡3|3£|3 GBP|3 pounds|3英鎊"),
        ("€", "€3|3 EUR|3 euros|3歐元"),
        ("¥", "¥3|￥3"),
        ("NT$", "NT$3"),
        ("HK$", "HK$3"),
    ],
)
def test_a_price_keeps_its_currency(currency, forms):
    for form in forms.split("|"):
        assert parse(f"/speed 100 price {form}").scenario.price == Price(3, currency), form
        assert parse(f"/flow 9k tokens, price {form}").price == Price(3, currency), form
