"""The edges of the arithmetic: its limits, its rounding, and changes to a job's shape."""

from dataclasses import replace
from fractions import Fraction

import pytest

from stillscarce_core import Budget, Flow, Refusal, Scenario, parse, rounding, shapes
from stillscarce_core.conversion import Conversion
from stillscarce_core.flow import Prices
from stillscarce_core.job import Fixed, Input, Job, ModelTime, Writing
from stillscarce_core.levers import distinct
from stillscarce_core.measures import Measure
from stillscarce_core.price import Price
from stillscarce_core.scenario import Calculation, Layout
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


def test_a_deadline_is_met_by_any_time_left_after_the_check():
    calculation = parse("/speed 100 1000 tokens check 9.5s within 10s")
    assert (calculation.needed_speed, calculation.writing_alone_speed) == (2000, 100)
    plain = parse("/speed 100 1000 tokens no check")
    assert (plain.needed_speed, plain.writing_alone_speed) == (None, None)


def test_writing_hidden_behind_a_fixed_step_can_meet_a_deadline_as_long_as_that_step():
    assert parse("/flow 9k tokens while CI 30s, deadline 30s").needed_speed == 300


@pytest.mark.parametrize(("drafts", "by", "rounds"), [(40, 4, 10), (41, 4, 11), (1, 3, 1)])
def test_reviewers_share_the_drafts_in_whole_rounds(drafts, by, rounds):
    assert Scenario(Budget(drafts * 10, drafts), each=True, reviewers=by).checks == rounds


@pytest.mark.parametrize(
    "build",
    [
        lambda: Scenario(reviewers=2),
        lambda: Flow(Job((A,))),
        lambda: Flow(Job((ModelTime(Fraction(0)), A))),
        lambda: Flow(Job((Writing(1, Fraction(1)),)), new_prices=Prices(Price(Fraction(1)))),
        lambda: Calculation(Layout.SPEED, Scenario(), within=Fraction(0)),
        lambda: Calculation(Layout.SPEED, Scenario(), within=Fraction(5), period=Fraction(5)),
        lambda: Calculation(Layout.CHECK_TABLE, Scenario(), within=Fraction(5)),
        lambda: Calculation(Layout.CHECK, Scenario(), period=Fraction(5)),
    ],
)
def test_the_library_refuses_what_has_no_answer(build):
    with pytest.raises(ValueError, match=r"needs?|share|goes with"):
        build()


def test_a_deadline_of_one_second_is_allowed():
    assert parse("/speed 100 50 tokens no check within 1s").needed_speed == 50


def test_writing_known_only_as_a_time_speeds_up_as_the_slider_does():
    comparison = parse("/flow llm 10000s").comparison
    assert comparison.after.total_seconds == 1
    assert comparison.after.tokens == 0
    assert parse("/flow llm 10s at 50, 2x").comparison.after.tokens == 500


def test_one_streams_draft():
    assert parse("/streams 8 40x500 at 50").draft_seconds == 10


def test_a_conversion_counts_every_draft():
    assert Conversion(parse("/speed 1 3x300 words").scenario.budget).amount_in("word") == 900


@pytest.mark.parametrize(
    ("value", "printed"), [("1234.567", "1234.57"), ("1.2345", "1.23"), ("0.12345", "0.123")]
)
def test_money_has_cents_or_three_digits(value, printed):
    assert str(rounding.money(Fraction(value))) == printed


@pytest.mark.parametrize(
    ("hours", "parts"),
    [
        (24, [(1, "day")]),
        (25, [(25, "hour")]),
        (47, [(47, "hour")]),
        (49, [(2, "day"), (1, "hour")]),
    ],
)
def test_days_are_named_from_two_or_when_whole(hours, parts):
    assert list(rounding.duration(hours * 3600)) == parts


@pytest.mark.parametrize(("value", "enough"), [("100.01", "101"), ("0.1051", "0.106"), ("0", "0")])
def test_a_needed_figure_is_rounded_up(value, enough):
    assert rounding.up(Fraction(value), 3) == Fraction(enough)


def test_a_change_reaches_only_the_group_that_it_names():
    job = Job((A, Job((A, B), 2), Job((C, D), 3)))
    changed = job.with_group(2, lambda group: replace(group, loops=5))
    assert [group.loops for group in changed.groups()] == [1, 2, 5]


def test_a_count_on_one_step_is_no_level():
    assert Job((A, Job((B,), 3))).levels == 0
    assert Job((A, Job((B, C), 3))).levels == Job((A, Job((Job((B,), 2),), 3))).levels == 1


def test_a_group_that_is_done_once_passes_that_to_its_steps():
    assert shapes.whole([A, Job((B, C), once=True)], 3).total_seconds == 9
    assert shapes.in_turn([Job((A, B)), C], 2).steps == (A, B, C)
    assert shapes.in_turn([Job((A, B), side_by_side=True), C], 2).total_seconds == 12


def test_dropping_a_step_keeps_the_others_as_they_ran():
    assert shapes.without(Job((A, Job((B, C, D), side_by_side=True))), 1).total_seconds == 9
    assert shapes.without(Job((A, Job((B, C, D), 2))), 1).total_seconds == 25


def test_loops_means_the_outermost_loop_and_is_unclear_between_two_inner_ones():
    inner = Job((A, B), 2)
    assert the_loop(Job((inner, C), 3)) == 0
    with pytest.raises(ValueError, match="several loops"):
        the_loop(Job((inner, Job((C, D), 3))))
