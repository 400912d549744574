from hypothesis import given
from hypothesis import strategies as st

from stillscarce.app import payloads
from stillscarce.app.presses import read_press
from stillscarce.app.previews import preview
from stillscarce.app.throttle import Throttle, Verdict
from stillscarce.i18n.preferences import Preferences
from stillscarce_core import canonical_line
from tests import strategies

subjects = strategies.calculations() | strategies.streams | strategies.flows()


@given(subjects)
def test_every_button_fits_64_bytes_and_leads_to_its_line(subject):
    reply = preview(canonical_line(subject), Preferences())
    for button in (button for row in reply.cards[0].buttons for button in row):
        payload = payloads.encode_button(button, ("en", "zh-Hant"), 64)
        assert len(payload.encode()) <= 64
        assert read_press(payload, [reply.line], owned=True).typed.text == button.line


@given(subjects.map(canonical_line) | st.text("/ab -_.,$").map("/{}".format))
def test_a_link_gives_back_its_line_exactly_or_is_not_made(line):
    link = payloads.encode_link(line)
    assert link is None or payloads.decode_link(link).line == line


def test_real_use_is_never_throttled_and_a_flood_is_told_once():
    now = 0
    throttle = Throttle(60, lambda: now)
    for step in range(300):
        now = step / 3
        assert throttle.judge("keen") is Verdict.ALLOW
    verdicts = []
    for _ in range(1000):
        now += 0.01
        verdicts.append(throttle.judge("flooder"))
    assert verdicts.count(Verdict.WARN) == 1
    assert verdicts.count(Verdict.ALLOW) < 125
    assert throttle.judge("keen") is Verdict.ALLOW
    now += 10
    assert [throttle.judge("flooder") for _ in range(62)][-3:] == [
        Verdict.ALLOW,
        Verdict.WARN,
        Verdict.IGNORE,
    ]
