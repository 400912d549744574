"""The edges of the arithmetic: its limits, its rounding, and changes to a job's shape."""

from fractions import Fraction

import pytest

from stillscarce_core import Budget, Flow, Refusal, Scenario, parse, rounding, shapes
from stillscarce_core.conversion import Conversion
from stillscarce_core.job import Fixed, Input, Job, ModelTime, Writing
from stillscarce_core.levers import distinct
from stillscarce_core.measures import Measure
from stillscarce_core.price import Price
from stillscarce_core.what_if import the_loop

A, B, C, D = (Fixed(Fraction(n), name) for n, name in zip((1, 2, 4, 8), "abcd", strict=True))


@pytest.mark.parametrize(
    ("line", "most"),
    [
        ("/speed {}", 10**12),
        ("/speed 100 {} tokens", 10**15),
        ("/speed 100 price ${}", 10**6),
        ("/streams {}", 10**12),
        ("/check 1m each by {}", 10**6),
        ("/flow 9 tokens, CI 1s, {} loops", 10**6),
        ("/flow 1e9 tokens at 0.001, CI 1s, {}x", 10**12),
    ],
)
def test_each_limit_is_reached_and_not_passed(line, most):
    parse(line.format(most))
    with pytest.raises(Refusal, match="out_of_range"):
        parse(line.format(most + 1))


@pytest.mark.parametrize(
    ("size", "tokens"),
    [("100 lines of code", 1000), ("a novel", 120_000), ("1 word", 1), ("2 words", 3)],
)
def test_rough_sizes(size, tokens):
    assert parse(f"/speed 100 {size}").scenario.budget.tokens == tokens


def test_a_size_rounds_half_up_but_never_to_nothing():
    sizes = (Measure(Fraction(tenths, 10), "word", Fraction(1)) for tenths in (1, 14, 15))
    assert [size.tokens for size in sizes] == [1, 1, 2]


def test_a_conversion_uses_a_members_ratio_for_its_own_unit_alone():
    conversion = Conversion(Budget(1200, measure=Measure(Fraction(600), "word", Fraction(2))))
    assert [conversion.amount_in(unit) for unit in ("word", "page")] == [600, 3]
    assert Conversion(Budget(800)).amount_in("page") == 2


def test_a_figure_that_must_be_enough_is_rounded_up():
    assert rounding.up(Fraction(100, 3), 3) == Fraction("33.4")
    assert rounding.up(Fraction(1, 3), 4) == Fraction("0.3334")


def test_what_a_time_to_spend_holds():
    judged, written = parse("/check 7m each by 3 for 1h"), parse("/speed 100 for 1h")
    assert (judged.drafts_checked, judged.tokens_written) == (24, None)
    assert (written.tokens_written, written.drafts_checked) == (360_000, None)


def test_the_slider_includes_its_ends():
    speeds = (99, 100, 10**6, 10**6 + 1)
    assert [Scenario(speed=speed).within_slider for speed in speeds] == [False, True, True, False]


def test_writing_of_unknown_length_has_no_tokens_and_no_crossover():
    comparison = parse("/flow agent 5m, tests 2m").comparison
    assert (comparison.before.tokens, comparison.crossover_speed) == (0, None)
    assert (comparison.after.total_seconds, ModelTime(Fraction(1)).once) == (120, False)


def test_a_flows_prices_are_in_one_currency():
    job = Job((Writing(1, Fraction(1)), Input(1, price=Price(1, "€"))))
    with pytest.raises(ValueError, match="one currency"):
        Flow(job, price=Price(1, "$"))


@pytest.mark.parametrize(
    ("first", "last", "seconds"), [(0, 1, 14), (1, 2, 13), (2, 3, 11), (1, 3, 9), (0, 3, 8)]
)
def test_any_neighbours_can_overlap(first, last, seconds):
    assert shapes.overlapped(Job((A, B, C, D)), first, last).total_seconds == seconds


def test_an_overlap_splits_no_group_and_mixes_no_counts():
    job = Job((A, Job((B, C), loops=2), D))
    seconds = [shapes.overlapped(job, *span).total_seconds for span in ((1, 2), (0, 2), (1, 3))]
    assert seconds == [17, 20, 13]
    for other in (job, Job((A, B), side_by_side=True), Job((A, Fixed(1, once=True)), loops=2)):
        with pytest.raises(ValueError, match="only neighbours"):
            shapes.overlapped(other, 0, 1)


def test_a_job_has_one_plainest_shape():
    assert shapes.side_by_side([A]) == A
    assert shapes.whole([Job((A, B), loops=3)]) == Job((A, B), loops=3)
    assert shapes.whole([Job((A, B), loops=3)], 2).total_seconds == 18


def test_loops_means_a_group_before_a_count_on_one_step():
    assert the_loop(Job((Job((A,), loops=2), Job((B, C), loops=3)))) == 2
    with pytest.raises(ValueError, match="several loops"):
        the_loop(Job((Job((A, B), loops=2), Job((C, D), loops=3))))


def test_each_step_or_group_gets_its_best_lever_however_small():
    flow = parse("/flow 100 tokens, lint 1s, (CI 6m, review 2m) x3, deploy 4m x2")
    found = [
        (lever.step and lever.step.name, lever.saves_seconds) for lever in distinct(flow.levers)
    ]
    assert found == [
        ("CI", 540),
        ("CI", 480),
        ("deploy", 240),
        ("review", 180),
        (None, 1),
        ("lint", 0.5),
    ]
