import io
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from stillscarce.app.previews import preview
from stillscarce.chart_spec import Curve
from stillscarce.charts import glyphs
from stillscarce.charts.canvas import HEIGHT, SMALLEST_TEXT, WIDTH, Colour
from stillscarce.charts.drawing import draw, render
from stillscarce.i18n.negotiation import languages
from stillscarce.i18n.preferences import Preferences
from stillscarce.i18n.words import words_for
from stillscarce_core import canonical_line
from tests import strategies
from tests.samples import EXTREME_LINES, LARGEST_LINES, ROOT

MARGIN = 30


def chart_of(line, language="en"):
    return preview(line, Preferences(language)).cards[0].chart


def assert_legible(chart):
    canvas = draw(chart)
    for text, face, box in canvas.written:
        assert face.size >= SMALLEST_TEXT
        assert glyphs.can_draw(face, text), text
        assert MARGIN <= box.left <= box.right <= WIDTH - MARGIN, text
        assert 0 <= box.top < box.bottom <= HEIGHT - MARGIN, text
    overlapping = [
        (a.text, b.text) for a, b in combinations(canvas.written, 2) if a.box.overlaps(b.box)
    ]
    assert overlapping == []
    for curve in (panel for panel in chart.panels if isinstance(panel, Curve)):
        assert canvas.written[-1].text == curve.value
    assert len(canvas.png()) < 100_000
    assert 0 < len(chart.alt_text) <= 1024


@pytest.mark.parametrize("language", languages())
def test_nothing_is_clipped_overlapping_or_missing_at_the_extremes(language):
    for line in (*EXTREME_LINES, *LARGEST_LINES, "/speed all", "/check all", "/streams 1"):
        assert_legible(chart_of(line, language))


@settings(max_examples=settings.default.max_examples // 2)
@given(
    strategies.calculations() | strategies.streams | strategies.flows(),
    st.sampled_from(languages()),
)
def test_any_chart_is_legible(subject, language):
    assert_legible(chart_of(canonical_line(subject), language))


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("line", ["60", "100y 1 token at 1e12", "0 1e15 tokens at 0.001 from 1e12"])
async def test_a_reveals_chart_is_legible(ask, language, line):
    await ask(f"/guess {line} lang:{language}")
    assert_legible((await ask("/reveal"))[0].cards[0].chart)


def test_the_bars_are_to_scale_and_a_sliver_still_shows():
    picture = Image.open(io.BytesIO(render(chart_of("/check 1d at 10 from 1e9")))).convert("RGB")
    assert picture.size == (1200, 675)

    def widths(y):
        row = [picture.getpixel((x, y)) for x in range(700)]
        return row.count(Colour.WRITING.value), row.count(Colour.CHECKING.value)

    assert widths(255)[0] == 4
    writing, checking = widths(499)
    assert writing / checking == pytest.approx(80_000 / 86_400, abs=0.01)


def test_a_name_that_the_font_lacks_gets_a_numbered_stand_in():
    texts = [
        written.text for written in draw(chart_of("/flow 9 tokens, 🚀 ship 5m, 審查 5m")).written
    ]
    assert {"Step 2", "審查"} <= set(texts)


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
