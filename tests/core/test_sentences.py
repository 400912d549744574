"""What holds for any sentence, and for the calculations that only questions ask for."""

import random
import re
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from stillscarce_core import Budget, Calculation, Refusal, Scenario, canonical_line, parse
from stillscarce_core.reader.calculations import as_range
from stillscarce_core.reader.questions.talk import NoCalculation
from stillscarce_core.reader.reading import ask
from stillscarce_core.scenario import Layout
from tests import strategies
from tests.samples import CASES

ROWS = [
    row.split("\t")[0].split(" >> ")[-1]
    for name in ("questions.tsv", "follow-ups.tsv")
    for row in (CASES / name).read_text("utf-8").splitlines()
]
WORDS = sorted({word for row in ROWS for word in re.findall(r"[!-~]+|[^ -~]{1,2}", row)} | {"0"})
LAST_ANSWERS = (
    None,
    None,
    ask("how many pages is 9000 words?").value,
    *map(
        parse,
        (
            "/speed 80 20k tokens price $3",
            "/speed all",
            "/speed 80 for 1h",
            "/speed 100 story within 5m",
            "/check 0 9 pages",
            "/check 10m each by 3 for 1d",
            "/check 5m or 20m",
            "/streams 8 story",
            "/flow 30k tokens at 80, CI 6m, review 20m",
        ),
    ),
)
seconds = st.integers(1, 10**6).map(Fraction)


def assert_understood_or_declined(sentence, last):
    try:
        understood = ask(sentence, last)
    except NoCalculation:
        return
    except Refusal as refusal:
        for suggestion in refusal.suggestions:
            assert canonical_line(read_back(suggestion)) == suggestion, sentence
        return
    assert read_back(understood.line) == understood.value, sentence


def read_back(line):
    return ask(line.removeprefix("/ask ")).value if line.startswith("/ask ") else parse(line)


def scrambled(seed, count):
    """Real questions cut and joined, with a word put in, which keeps them close to making sense."""
    chance = random.Random(seed)
    for _ in range(count):
        first, second = chance.sample(ROWS, 2)
        cut, joint = chance.randint(0, len(first)), chance.randint(0, len(second))
        yield f"{first[:cut]} {chance.choice(WORDS)} {second[joint:]}", chance.choice(LAST_ANSWERS)


@pytest.mark.parametrize("seed", range(3))
def test_any_sentence_gets_a_line_that_reproduces_it_or_is_declined(seed):
    for sentence, last in scrambled(seed, 500):
        assert_understood_or_declined(sentence, last)


@pytest.mark.parametrize("last", LAST_ANSWERS)
def test_a_word_that_is_also_a_unit_does_not_crash_a_follow_up(last):
    assert_understood_or_declined("三百 shorter us 十個", last)


@pytest.mark.parametrize("last", LAST_ANSWERS)
def test_a_complete_question_ignores_the_answer_before_it(last):
    assert ask("how long for 7000 tokens at 35 tok/s?", last).line == "/speed 35 7000 tokens"


@given(strategies.scenarios, seconds)
def test_the_needed_speed_meets_the_deadline_exactly(scenario, within):
    calculation = Calculation(Layout.SPEED, scenario, within=within)
    if calculation.needed_speed:
        assert scenario.job_at(calculation.needed_speed).total_seconds == within
    else:
        assert scenario.comparison.after.fixed_seconds >= within
    assert scenario.job_at(calculation.writing_alone_speed).write_seconds == within
    assert parse(canonical_line(calculation)) == calculation


@given(st.integers(1, 10**6), seconds)
def test_what_is_written_in_a_time_takes_that_time(speed, period):
    calculation = Calculation(Layout.SPEED, Scenario(speed=Fraction(speed)), period=period)
    assert calculation.rows[0].comparison.after.write_seconds == period
    assert parse(canonical_line(calculation)) == calculation


@given(st.integers(1, 3600).map(Fraction), seconds, st.integers(1, 50))
def test_as_many_drafts_as_can_be_checked_fit_and_one_more_does_not(check, period, reviewers):
    scenario = Scenario(check=check, each=True, reviewers=reviewers)
    calculation = Calculation(Layout.CHECK, scenario, period=period)
    assume(calculation.drafts_checked)

    def checking(drafts):
        return replace(scenario, budget=Budget(drafts, drafts)).comparison.after.fixed_seconds

    assert checking(calculation.drafts_checked) <= period < checking(calculation.drafts_checked + 1)
    assert parse(canonical_line(calculation)) == calculation


@given(
    strategies.scenarios,
    strategies.scenarios,
    st.sampled_from([Layout.SPEED, Layout.CHECK]),
    st.data(),
)
def test_a_range_reads_back(scenario, other, layout, data):
    name = data.draw(st.sampled_from(["speed", "check", "budget"]))
    assume(name != "budget" or other.budget.drafts or not scenario.each)
    ends = [scenario, replace(scenario, **{name: getattr(other, name)})]
    both = as_range([Calculation(layout, end) for end in ends])
    assume(both)
    assert parse(canonical_line(both)) == both
