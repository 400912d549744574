"""Hypothesis strategies for everything that the reader can express."""

from dataclasses import replace
from fractions import Fraction

from hypothesis import strategies as st

from stillscarce_core import WORKLOADS, Budget, Calculation, Flow, Scenario, Streams, limits, shapes
from stillscarce_core.job import Fixed, Input, Job, ModelTime, Writing, Written
from stillscarce_core.measures import Measure
from stillscarce_core.price import Price
from stillscarce_core.scenario import DEFAULT_CHECK, Layout
from stillscarce_core.what_if import Times, ToSpeed
from stillscarce_core.workloads import DEFAULT_BUDGET


def within(allowed):
    """Values at every order of magnitude, the ends, and fractions whose digits never end."""
    spread = st.builds(
        lambda digits, power, over: Fraction(digits, over) * Fraction(10) ** power,
        st.integers(1, 99_999),
        st.integers(-9, 12),
        st.sampled_from([1, 1, 1, 3, 60]),
    )
    clamped = spread.map(lambda value: min(max(value, allowed.low), allowed.high))
    return clamped | st.integers(1, 1200).map(Fraction) | st.just(allowed.low)


speeds = within(limits.SPEED)
durations = within(limits.DURATION)
token_counts = within(limits.TOKENS).map(int)
prices = st.none() | st.builds(
    Price, within(limits.PRICE), st.sampled_from(["$", "€", "NT$", "CHF", ""])
)
drafted_budgets = st.sampled_from(list(WORKLOADS.values())) | st.builds(
    lambda drafts, size: Budget(drafts * size, drafts), st.integers(1, 10**6), st.integers(1, 10**9)
)
measures = st.builds(
    Measure,
    st.integers(1, 10**5).map(Fraction),
    st.sampled_from(["word", "hanzi", "page", "line", "character"]),
    st.sampled_from([Fraction(4, 3), Fraction(1), Fraction(3, 5), Fraction(400)]),
)
drafted_budgets |= st.builds(
    lambda drafts, measure, workload: Budget(drafts * measure.tokens, drafts, workload, measure),
    st.integers(1, 10**4),
    measures,
    st.none() | st.sampled_from(list(WORKLOADS)),
)
scenarios = st.one_of(
    st.builds(Scenario, st.builds(Budget, token_counts), speeds, durations, speeds, price=prices),
    st.builds(Scenario, drafted_budgets, speeds, durations, speeds, st.booleans(), prices),
)
streams = st.builds(Streams, within(limits.STREAMS).map(int), drafted_budgets, speeds)


@st.composite
def calculations(draw):
    scenario, layout = draw(scenarios), draw(st.sampled_from(Layout))
    fields = {name: getattr(scenario, name) for name in Scenario.__dataclass_fields__}
    if layout is Layout.WORKLOAD_TABLE:
        fields["budget"] = DEFAULT_BUDGET
    if layout is Layout.CHECK_TABLE:
        fields["check"] = DEFAULT_CHECK
    return Calculation(layout, Scenario(**fields))


names = st.sampled_from(
    [
        *("CI", "review", "e2e", "step 2", "k8s", "once", "price", "loops", "to", "a", "at", "5"),
        *(
            "3 reviews",
            "a, b",
            "half",
            "審查",
            "統一",
            "第三",
            "萬",
            "**x**",
            "<b>",
            'say "hi"',
            "🚀",
            '"open',
            '「」"',
            *("llm", "input", "generate", "then", "while", "deadline", "total", "what if", "each"),
            *("(a", "b)", "#2", "vs", "everything else", "in parallel", "x3", "instant", "同時"),
        ),
    ]
)
writing_steps = st.builds(Writing, token_counts, speeds, names | st.just(""), st.booleans())
fixed_steps = st.builds(Fixed, durations, names, st.booleans())


@st.composite
def flows(draw, most_steps=6):
    others = draw(st.lists(writing_steps | fixed_steps, max_size=most_steps - 1))
    steps = draw(st.permutations([draw(writing_steps), *others]))
    what_if = draw(st.builds(Times, within(limits.FACTOR)) | st.builds(ToSpeed, speeds))
    return Flow(Job(tuple(steps), draw(st.integers(1, 50))), what_if, draw(prices))


small_times = st.integers(1, 40).map(Fraction)
small_speeds = st.sampled_from([Fraction(n) for n in (10, 25, 40, 100)])
small_tokens = st.integers(1, 30).map(lambda n: 50 * n)
small_steps = st.one_of(
    st.builds(Writing, small_tokens, small_speeds, names),
    st.builds(ModelTime, small_times, names, speed=small_speeds),
    st.builds(Input, small_tokens, st.none() | small_speeds, names),
    st.builds(Fixed, small_times, names),
    st.builds(Fixed, small_times, names),
)


def _grouped(parts):
    some, counts = st.lists(parts, min_size=1, max_size=3), st.integers(2, 3)
    return st.one_of(
        st.builds(shapes.in_turn, some, counts),
        st.builds(lambda steps, copies: shapes.in_turn(steps, 1, copies), some, counts),
        st.builds(shapes.side_by_side, st.lists(parts, min_size=2, max_size=3)),
        st.builds(lambda a, b: shapes.side_by_side([shapes.in_turn(a), b]), some, parts),
        st.builds(
            lambda a, b, n: shapes.in_turn([replace(a, once=True), b], n), parts, parts, counts
        ),
    )


def _is_a_flow(job):
    has_writing = any(isinstance(step, Written) for step in job.leaves)
    return has_writing and job.levels <= limits.MAX_FLOW_LEVELS


# Small enough to play out step by step, with ties and with paths that overtake each other.
trees = st.builds(
    shapes.whole,
    st.lists(st.recursive(small_steps, _grouped, max_leaves=5), min_size=1, max_size=3),
    st.integers(1, 3),
).filter(_is_a_flow)
