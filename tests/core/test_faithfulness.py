"""Nothing that is typed is dropped or changed without a word, in an answer or in a suggestion."""

import re
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from stillscarce_core import Refusal, parse
from stillscarce_core.reader.line import split_line
from stillscarce_core.reader.reading import understand
from tests.released.lines import generate


def read(line):
    try:
        return understand(split_line(line))
    except Refusal:
        return None


def part(*forms):
    """A number in one of several forms, each a template and what one of it is worth."""
    return st.builds(
        lambda n, form: (form[0].format(n), n * Fraction(form[1])),
        st.integers(2, 59) | st.integers(100, 999),
        st.sampled_from(forms),
    )


PARTS = {
    "speed": part(("{} t/s", 1), ("at {}", 1), ("每秒{}", 1), ("{}k tps", 1000), ("at {}M", 10**6)),
    "check": part(("{}s", 1), ("check {}m", 60), ("{} min", 60), ("{}小時", 3600), ("{}d", 86400)),
    "tokens": part(
        *(("{} tokens", 1), ("{}k tokens", 1000), ("{}萬 token", 10**4), ("{} pages", 400)),
        *(("{}x500", 500), ("{}個故事", 1000)),
    ),
    "baseline": part(("from {}", 1), ("vs {} tok/s", 1)),
    "price": part(("${}", 1), ("{} USD", 1), ("price {}", 1), ("${}/1K", 1000), ("{}元", 1)),
}
SEPARATORS = st.sampled_from([" ", ", ", ",", "，", "; ", " and ", "\n", "、", " | "])
STEPS = st.builds(
    lambda name, time: (f"{name} {time[0]}", (name, time[1])),
    st.sampled_from(["CI", "review", "e2e", "step 2", "審查", "gpt-4"]),
    part(("{}s", 1), ("{}m", 60), ("{} hours", 3600), ("{}分鐘", 60)),
)
# Each stops a line from being answered.
SPOILERS = [
    *("from 1.000", "from 5-9", "stroy", "4 cats", "overnight", "7", "3 kg", "-5", "2x"),
    *("from 12 500", "三點", "price", "chek", "from 5 or 9", "from 1e15"),
]


def values(calculation):
    scenario = calculation.scenario
    return {
        "speed": scenario.speed,
        "check": scenario.check,
        "tokens": scenario.budget.tokens,
        "baseline": scenario.baseline_speed,
        "price": scenario.price and scenario.price.per_million,
    }


@st.composite
def parts(draw, *leaving_out):
    required = {name: PARTS[name] for name in ("speed", "check")}
    others = {name: PARTS[name] for name in PARTS.keys() - required.keys() - {*leaving_out}}
    chosen = draw(st.fixed_dictionaries(required, optional=dict(sorted(others.items()))))
    texts = draw(st.permutations([text for text, _ in chosen.values()]))
    return texts, {name: value for name, (_, value) in chosen.items()}


commands = st.sampled_from(["/speed ", "/check "])


@given(commands, parts())
def test_every_quantity_reaches_the_result(command, drawn):
    texts, meant = drawn
    assert values(parse(command + ", ".join(texts))).items() >= meant.items()


def test_changing_any_number_in_an_answered_line_changes_the_answer():
    answered = [(line, before) for line in generate(700, seed=1) if (before := read(line))]
    assert len(answered) > 300
    for line, before in answered:
        for digit in re.finditer(r"[1-8](?!\d)", line):
            changed = f"{line[: digit.start()]}{int(digit[0]) + 1}{line[digit.end() :]}"
            after = read(changed)
            assert not after or after.value != before.value or after.assumptions, changed


@settings(max_examples=600)
@given(commands, parts(), SEPARATORS)
def test_no_order_or_separator_changes_a_value_silently(command, drawn, separator):
    texts, meant = drawn
    understood = read(command + separator.join(texts))
    if understood and not understood.assumptions:
        assert values(understood.value).items() >= meant.items()


@settings(max_examples=400)
@given(commands, parts(), st.sampled_from([" / ", " · "]))
def test_spaced_signs_between_three_parts_change_no_value_silently(command, drawn, sign):
    texts, meant = drawn
    understood = read(command + sign.join(texts)) if len(texts) > 2 else None
    if understood and not understood.assumptions:
        assert values(understood.value).items() >= meant.items()


@given(st.lists(STEPS, min_size=2, max_size=5), st.sampled_from([" / ", " · "]))
def test_spaced_signs_part_a_flow_as_commas_do(steps, sign):
    texts = ["9k tokens", *(text for text, _ in steps), "3 loops"]
    assert parse("/flow " + sign.join(texts)) == parse("/flow " + ", ".join(texts))


@given(
    commands, st.lists(part(("{}", 1), ("{}k", 1), ("{}m", 1)), min_size=2, max_size=2), SEPARATORS
)
def test_swapping_two_bare_numbers_is_never_silent(command, bare, separator):
    (first, _), (second, _) = bare
    one, other = read(f"{command}{first} {second}"), read(f"{command}{second}{separator}{first}")
    # 250,100 is an ordinary number, and nothing in it says otherwise.
    is_one_number = separator == "," and re.fullmatch(r"\d+ \d{3}", f"{second} {first}")
    if one and other and one.value != other.value and not is_one_number:
        assert one.assumptions or other.assumptions


@given(st.lists(STEPS, min_size=1, max_size=4), st.sampled_from([", ", ",", "，", ";", "\n"]))
def test_a_flow_keeps_every_step_whatever_separates_them(steps, separator):
    flow = parse("/flow 9k tokens, " + separator.join(text for text, _ in steps))
    assert [(s.name, s.seconds) for s in flow.job.steps[1:]] == [meant for _, meant in steps]


def suggestions(line):
    try:
        parse(line)
    except Refusal as refusal:
        return [parse(suggestion) for suggestion in refusal.suggestions]
    return []


@settings(max_examples=400)
@given(commands, parts("baseline"), st.sampled_from(SPOILERS), st.integers(0, 4))
def test_a_suggestion_keeps_every_quantity_with_its_unit(command, drawn, spoiler, place):
    texts, meant = drawn
    texts.insert(place, spoiler)
    offered = suggestions(command + ", ".join(texts))
    assert all(values(one).items() >= meant.items() for one in offered)
    if spoiler in ("4 cats", "overnight", "3 kg", "三點", "from 1e15"):
        assert offered == []
    elif spoiler in ("from 1.000", "from 5-9"):
        assert len(offered) >= 2


@given(
    st.lists(STEPS, min_size=1, max_size=3),
    st.sampled_from(["lab 1.500s", "3 labs 5m", "lab 30k", "lab", "lab overnight"]),
)
def test_a_suggestion_keeps_every_step(steps, spoiler):
    offered = suggestions(f"/flow 9k tokens, {spoiler}, " + ", ".join(text for text, _ in steps))
    assert bool(offered) == any(character.isdigit() for character in spoiler)
    for flow in offered:
        assert [(s.name, s.seconds) for s in flow.job.steps[2:]] == [meant for _, meant in steps]
