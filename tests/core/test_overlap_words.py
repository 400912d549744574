"""What holds for every word of a kind that says whether a flow's steps overlap."""

import pytest

from stillscarce_core import parse
from stillscarce_core.reader.lexicon import spellings

MEANWHILE = sorted(spellings("meanwhile"))
TOGETHER = ["in parallel", "at the same time", "concurrently", "side by side"]


def minutes_today(line):
    return parse(line).job.total_seconds / 60


@pytest.mark.parametrize("stop", [".", ",", ";", "\n"])
@pytest.mark.parametrize("word", MEANWHILE)
def test_meanwhile_joins_the_step_before_whatever_follows(word, stop):
    assert minutes_today(f"/flow agent 1m, CI 10m{stop} {word} review 4m, deploy 2m") == 13


@pytest.mark.parametrize("word", [word for word in MEANWHILE if word.isascii()])
def test_meanwhile_may_close_its_step(word):
    assert minutes_today(f"/flow agent 1m, CI 10m, review 4m {word}, deploy 2m") == 13


@pytest.mark.parametrize("denial", ["not", "never", "can't run", "cannot be run", "don't run"])
@pytest.mark.parametrize("together", TOGETHER)
def test_a_denied_overlap_leaves_the_steps_in_turn(denial, together):
    assert minutes_today(f"/flow agent 1m, CI 10m and review 4m {together}") == 11
    assert minutes_today(f"/flow agent 1m, CI 10m and review 4m {denial} {together}") == 15
