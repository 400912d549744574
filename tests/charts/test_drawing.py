import io
import re
from itertools import combinations
from math import log

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from PIL import Image

from stillscarce.adapters.pages import paginate
from stillscarce.app.previews import preview
from stillscarce.caller import Place
from stillscarce.chart_spec import Timeline
from stillscarce.charts import glyphs
from stillscarce.charts.drawing import render, scene_of
from stillscarce.charts.geometry.scene import COLOURS, HEIGHT, SMALLEST_TEXT, WIDTH, Colour
from stillscarce.charts.geometry.timeline import SLIVER
from stillscarce.commands.events.votes.cards import reveal_card
from stillscarce.commands.flow.chart import flow_chart
from stillscarce.i18n.negotiation import languages
from stillscarce.i18n.preferences import Preferences
from stillscarce.i18n.words import words_for
from stillscarce.store.event_records import Poll, TalliedPoll
from stillscarce_core import Calculation, Flow, canonical_line
from stillscarce_core.scenario import Layout
from tests import strategies
from tests.core.simulation import play
from tests.samples import EXTREME_LINES, LARGEST_LINES, ROOT

BARS_WIDTH = 1088
MARGIN = 30


def chart_of(line, language="en"):
    return preview(line, Preferences(language)).cards[0].chart


def assert_legible(chart):
    texts = scene_of(chart).texts
    for box, _, text, font, *_ in texts:
        assert font.size >= SMALLEST_TEXT
        assert glyphs.can_draw(glyphs.Face(chart.typeface, *font), text), text
        assert MARGIN <= box.left <= box.right <= WIDTH - MARGIN, text
        assert 0 <= box.top < box.bottom <= HEIGHT - MARGIN, text
        assert not re.search(r"\d…", text) or text.startswith(("step", "3 ")), text
    assert [(a.text, b.text) for a, b in combinations(texts, 2) if a.box.overlaps(b.box)] == []
    assert len(render(chart)) < 100_000
    assert 0 < len(chart.alt_text) <= 1024


def assert_to_scale(chart):
    """Each mark's size or place, measured on the page, against the value that it stands for."""
    marks = [shape for shape in scene_of(chart).shapes if getattr(shape, "value", None)]
    if isinstance(chart.panel, Timeline):
        tracks = chart.panel.tracks
        # A track that is magnified is drawn twice, but its slivers only once.
        once = sum(bool(s.length) for t in tracks for s in t.segments)
        again = [
            [s for s in t.segments if s.length * BARS_WIDTH >= SLIVER] for t in tracks if t.zoom
        ]
        assert len(marks) == once + sum(max(1, len(segments)) for segments in again)
        for bar in marks:
            assert bar.box.width == pytest.approx(bar.value * BARS_WIDTH, abs=SLIVER + 1)
        return
    low, *_, high = sorted(marks, key=lambda dot: dot.value)
    for dot in marks if high.value > low.value * 1.001 else ():
        share = log(dot.value / low.value) / log(high.value / low.value)
        assert dot.x == pytest.approx(low.x + share * (high.x - low.x), abs=1.5)


@pytest.mark.parametrize("language", languages())
def test_nothing_is_clipped_overlapping_or_missing_at_the_extremes(language):
    for line in (*EXTREME_LINES, *LARGEST_LINES, "/speed all", "/check all", "/streams 1"):
        assert_legible(chart_of(line, language))


@settings(max_examples=settings.default.max_examples * 2)
@given(
    strategies.calculations()
    | strategies.streams
    | strategies.flows()
    | strategies.trees.map(Flow),
    st.sampled_from(languages()),
)
def test_any_chart_is_legible_and_to_scale(subject, language):
    assume(len(line := canonical_line(subject)) <= 500)
    assert_legible(chart := chart_of(line, language))
    assert_to_scale(chart)


@given(strategies.scenarios)
def test_a_checks_bars_are_its_times(scenario):
    jobs = (scenario.comparison.before, scenario.comparison.after)
    longest = max(job.total_seconds for job in jobs)
    tracks = chart_of(canonical_line(Calculation(Layout.CHECK, scenario))).panel.tracks
    for track, job in zip(tracks, jobs, strict=True):
        times = [time / longest for time in (job.write_seconds, job.fixed_seconds) if time]
        assert [segment.length for segment in track.segments] == pytest.approx(times)


@given(strategies.trees)
def test_a_timeline_is_the_job_played_out(job):
    end, runs = play(job, lambda _, step: step.seconds)
    today = flow_chart(words_for("en"), Flow(job), "").panel.tracks[0]
    assert today.length == pytest.approx(1)
    for a, b in combinations(today.segments, 2):
        shared = min(a.start + a.length, b.start + b.length) - max(a.start, b.start)
        assert a.lane != b.lane or shared < 1e-9
    if len(runs) <= 48:
        drawn = {(round(s.start * end, 6), round(s.length * end, 6)) for s in today.segments}
        assert drawn == {(round(float(a), 6), round(float(b - a), 6)) for _, a, b in runs}


def test_marks_stand_out_from_the_card():
    def luminance(colour):
        linear = [((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour.value]
        return 0.05 + sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    papers = (Colour.CARD, Colour.BAND, Colour.WEDGE)
    assert min(luminance(a) / luminance(b) for a in COLOURS.values() for b in papers) >= 3


def test_a_bilingual_chart_has_both_headlines():
    (page,) = paginate(preview("/check 1d lang:both", Preferences()), bool, bool)
    assert_legible(page.chart)
    assert {"1.09× faster overall", "寫作速度 ×1萬，整體只有 ×1.09"} <= {
        text.text for text in scene_of(page.chart).texts
    }


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("line", ["60", "100y 1 token at 1e12", "0 1e15 tokens at 0.001 from 1e12"])
async def test_a_reveals_chart_is_legible(ask, language, line):
    await ask(f"/guess {line} lang:{language}")
    assert_legible((await ask("/reveal"))[0].cards[0].chart)


@given(
    st.lists(st.integers(0, 10**5), min_size=2, max_size=10),
    st.text("ab 審查🚀", min_size=1, max_size=50),
    st.sampled_from(languages()),
)
def test_a_polls_bars_are_its_votes(tally, label, language):
    line = "/poll " + " | ".join(f"{label}{letter}" for letter in "qabcdefghij"[: len(tally) + 1])
    poll = Poll("p", Place("terminal:local"), line, ("1",) * len(tally), ())
    assert_legible(
        chart := reveal_card(TalliedPoll(poll, tuple(tally)), (language,)).cards[0].chart
    )
    bars = [s.box.width for s in scene_of(chart).shapes if getattr(s, "value", None) is not None]
    assert bars == pytest.approx([max(bars) * n / (max(tally) or 1) for n in tally], abs=SLIVER)


def test_the_picture_is_to_scale_and_a_sliver_still_shows():
    chart = chart_of("/check 1d at 10 from 1e9")
    picture = Image.open(io.BytesIO(render(chart))).convert("RGB")
    assert picture.size == (1200, 675)
    tops = sorted({s.box.top for s in scene_of(chart).shapes if getattr(s, "value", None)})
    rows = ([picture.getpixel((x, y + 1)) for x in range(WIDTH)] for y in tops)
    fast, slow = ([row.count(c.value) for c in (Colour.WRITING, Colour.CHECKING)] for row in rows)
    assert fast[0] == SLIVER
    assert fast[1] == pytest.approx(slow[1], abs=2 * SLIVER)
    assert slow[0] / slow[1] == pytest.approx(80_000 / 86_400, abs=0.01)


def test_a_name_that_the_font_lacks_gets_a_numbered_stand_in():
    texts = scene_of(chart_of("/flow 9 tokens, 🚀 ship 5m, 審查 5m")).texts
    assert {"Step 2 5 min", "審查 5 min"} <= {text.text for text in texts}


def test_only_is_said_only_when_the_check_eats_the_gain():
    assert [
        "只" in chart_of(f"/check {check}", "zh-Hant").headline[1].text for check in (0, 60)
    ] == [False, True]


@pytest.mark.parametrize("language", languages())
def test_the_fonts_hold_every_chart_message(language):
    sources = (ROOT / "locales" / "stillscarce_locales" / language).glob("*.ftl")
    characters = {c for path in sources for c in path.read_text("utf-8")} - set("\n✓")
    face = glyphs.Face(words_for(language).plain("chart-typeface"), 30)
    assert [c for c in characters if not glyphs.can_draw(face, c)] == []


def test_the_fonts_stay_under_five_megabytes():
    assert 0 < sum(path.stat().st_size for path in (ROOT / "bot").rglob("*.otf")) <= 5_000_000
