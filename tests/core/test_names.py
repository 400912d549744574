"""A step's name stands bare in a canonical line only if it reads back."""

import random

import pytest

from stillscarce_core import canonical_line, parse
from stillscarce_core.job import Fixed, Writing
from stillscarce_core.reader import lexicon, numbers
from stillscarce_core.reader.flows.reading_back import has_no_cue, reads_back

AMOUNTS = {
    Fixed: ("5m", "1h30m", "0.5s", "2m or 5m", "3d"),
    Writing: ("9k tokens", "500 tokens at 60", "2tok@50", "1M tokens or 2M tokens"),
}


@pytest.mark.parametrize("kind", [Fixed, Writing])
def test_a_name_that_is_spared_a_reading_would_have_read_back(kind):
    choose = random.Random(0)
    known = [word for word in lexicon.spellings() if has_no_cue(f"{word} 5m", kind, word)]
    words = [*known, "zebra", "Köln", "QA", "雲"]
    assert {"review", "deploy", "部署"} <= {*words}
    assert {"model", "once", "then"}.isdisjoint(words)
    early = [w for w in lexicon.spellings() if has_no_cue(f"{w} zebra 5m", kind, f"{w} zebra")]
    early = sorted({*early, *numbers.WORDS, "third", "一"} - {*words})
    joined = (
        choose.choice((" ", "")).join(choose.sample(early, m) + choose.sample(words, n))
        for m, n in ((0, 2), (0, 3), (1, 1), (2, 1)) * 300
    )
    for name in (*words, *joined):
        for gap in (" ", ""):
            text = name + gap + choose.choice(AMOUNTS[kind])
            assert not has_no_cue(text, kind, name) or reads_back(text, kind, name, False), text


ACTING_ON_OTHER_STEPS = (
    *("unknown-count", "not-repeated", "hold-on", "both-done", "with-it", "which-loop"),
    *("whole-job", "not-done", "done-without", "remainder", "part-of", "correcting", "except"),
)


@pytest.mark.parametrize("kind", ACTING_ON_OTHER_STEPS)
@pytest.mark.parametrize(
    "line",
    [
        '/flow docs 9k tokens while CI 8m, lint 9m, "{} docs" 5m, 3 loops, what if CI 1m',
        '/flow docs 9k tokens, "{}" 2k tokens, CI 8m, what if #3 1m',
    ],
)
def test_a_name_with_a_cue_for_other_steps_reads_back(line, kind):
    for word in lexicon.spellings(kind):
        flow = parse(line.format(word))
        assert parse(canonical_line(flow)) == flow, word
