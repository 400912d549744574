"""A flow's figures against a simulation, where steps overlap and the longest path changes."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from stillscarce_core import Flow, Refusal, canonical_line, parse
from stillscarce_core.flow import Prices, usual_what_if
from stillscarce_core.job import Fixed, Input, ModelTime, Writing
from stillscarce_core.levers import distinct
from stillscarce_core.price import Price
from stillscarce_core.what_if import SAME_SPEED, NewStep, Times, ToSpeed
from tests import strategies
from tests.core.simulation import play, steps_by_path

A_LITTLE = Fraction(1, 10**6)
what_ifs = st.builds(Times, strategies.small_times) | st.builds(ToSpeed, strategies.small_speeds)


def seconds(step, new_speed=lambda speed: speed):
    if isinstance(step, Fixed):
        return step.seconds
    if isinstance(step, Input):
        return step.tokens / step.speed if step.speed else 0
    tokens = step.tokens if isinstance(step, Writing) else step.seconds * step.speed
    return tokens / speed if (speed := new_speed(step.speed)) else 0


def total(job, new_speed=lambda speed: speed):
    """A new speed of None is instant."""
    return play(job, lambda path, step: seconds(step, new_speed))[0]


@given(strategies.trees, what_ifs)
def test_the_totals_and_the_ceiling(job, what_if):
    comparison, floor = Flow(job, what_if).comparison, total(job, lambda speed: None)
    assert comparison.before.total_seconds == total(job)
    assert comparison.after.total_seconds == total(job, what_if)
    assert comparison.ceiling == (total(job) / floor if floor else None)


@given(strategies.trees)
def test_each_step_adds_what_the_clock_spends_waiting_for_it(job):
    """Lengthening earlier steps a little more settles ties as the model does."""
    paths = list(steps_by_path(job))

    def end(longer=None):
        def timed(path, step):
            nudge = A_LITTLE ** (1 + paths.index(path))
            return seconds(step) * (1 + (path == longer) * A_LITTLE ** (len(paths) + 2)) + nudge

        return play(job, timed)[0]

    waits = [(end(path) - end()) / A_LITTLE ** (len(paths) + 2) for path in paths]
    assert list(job.step_seconds) == waits
    assert waits[job.bottleneck] == max(waits)
    assert sum(waits) == total(job)


@given(strategies.trees, what_ifs)
def test_every_lever(job, what_if):
    today, steps = total(job), steps_by_path(job)
    savings = [("what-if", today - total(job, what_if))]
    savings.append(("infinite-speed", today - total(job, lambda speed: None)))
    for halved, step in steps.items():
        if isinstance(step, Fixed | Input) and seconds(step):
            end, _ = play(job, lambda path, s, at=halved: Fraction(seconds(s), 1 + (path == at)))
            savings.append(("halve", today - end))
    for shorter in (group for group in job.groups() if group.loops > 1):
        end, _ = play(job, lambda _, s: seconds(s), lambda g, it=shorter: g.loops - (g is it))
        savings.append(("one-loop-fewer", today - end))
    levers = [(str(lever.kind), lever.saves_seconds) for lever in Flow(job, what_if).levers]
    assert Counter(levers) == Counter(savings)
    assert levers == sorted(levers, key=lambda lever: -lever[1])


@given(strategies.trees, st.integers(1, 300))
def test_the_needed_speed_just_meets_the_deadline(job, deadline):
    flow = Flow(job, deadline=Fraction(deadline))
    if speed := flow.needed_speed:
        assert total(job, lambda _: speed) == deadline < total(job, lambda _: speed - A_LITTLE)
        assert total(job, lambda today: today * flow.needed_factor) == deadline
    else:
        assert total(job, lambda _: Fraction(10**15)) > deadline
        assert flow.needed_factor is None


@given(strategies.trees)
def test_every_run_of_a_step_is_paid_for(job):
    job = job.with_steps(
        replace(s, price=Price(3)) if isinstance(s, Input) else s for s in job.leaves
    )
    steps, (_, runs) = steps_by_path(job), play(job, lambda _, step: seconds(step))
    paid = (steps[path] for path, _, _ in runs if not isinstance(steps[path], Fixed))
    cost = sum(step.tokens * (3 if isinstance(step, Input) else 15) for step in paid)
    assert Flow(job, price=Price(15)).cost == Fraction(cost, 10**6)


@st.composite
def imagined_flows(draw):
    job = draw(strategies.trees)
    timed = [(n, s) for n, s in enumerate(job.leaves) if isinstance(s, Fixed | ModelTime)]
    changed = draw(st.lists(st.sampled_from(timed), max_size=1)) if timed else []
    changes = tuple(
        NewStep(n, replace(s, seconds=draw(strategies.small_times))) for n, s in changed
    )
    price, new_prices = draw(
        st.sampled_from([(None, None), (Price(15), None), (Price(15), Prices(Price(5), Price(1)))])
    )
    what_if = draw(what_ifs | st.sampled_from([SAME_SPEED, usual_what_if(job)]))
    deadline = draw(st.none() | strategies.small_times)
    return Flow(job, what_if, price, False, changes, deadline, new_prices)


@given(imagined_flows())
def test_a_tree_reads_back_from_its_line(flow):
    assume(len(line := canonical_line(flow)) <= 500)
    assert parse(line) == flow, line


@pytest.mark.parametrize(
    ("steps", "best"),
    [
        # Halving the longest hands over to the next; halving a shorter one saves nothing.
        ("1k tokens, lint 20s and unit 5m and e2e 6m in parallel", [("e2e", 60), ("", 10)]),
        ("write 6k tokens while tests 2m", [("tests", 60)]),
        ("30k tokens, review 20m x3, 10x", [("review", 1800), ("", 300)]),
        ("1k tokens, tests 4m, fix 1m, tests 2m", [("tests", 120), ("fix", 30), ("", 10)]),
    ],
)
def test_the_best_levers_never_say_the_same(steps, best):
    levers = distinct(parse(f"/flow {steps}").levers)
    assert [(x.step.name if x.step else "", x.saves_seconds) for x in levers] == best


def nested(levels):
    return "/flow " + "2x (" * levels + "write 1k tokens" + ", test 1s)" * levels + ", ship 1s"


def test_a_flow_holds_24_steps_and_4_levels():
    assert len(parse("/flow 1k tokens" + ", test 1s" * 23).job.leaves) == 24
    assert parse(nested(4)).job.levels == 4
    for line, code in (
        ("/flow 1k tokens" + ", test 1s" * 24, "too_many_steps"),
        (nested(5), "too_deep"),
        (nested(30), "too_deep"),
    ):
        with pytest.raises(Refusal, match=code):
            parse(line)
