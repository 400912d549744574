"""What must hold alike on every chat platform."""

import re
import sys
from collections import Counter

import pytest

from stillscarce.commands import COMMANDS
from stillscarce.commands.calculator import sentences
from stillscarce.commands.declaration import answer_of
from stillscarce.i18n.negotiation import languages
from stillscarce.i18n.words import words_for
from stillscarce_core.reader.line import split_line
from stillscarce_core.reader.reading import Reader
from tests.samples import HOSTILE_NAMES, LARGEST_LINES, LONG_FLOW
from tests.stand_ins.base import ALICE, BOB, DM, ROOM, Fault, Person

HAN = re.compile("[\u4e00-\u9fff]")


def with_keys(outcome):
    return next(message for message in reversed(outcome.new) if message.keys)


async def copy_for(chat, outcome, person):
    """On Telegram a person's own copy is behind a link to their DM."""
    return await chat.open_link(outcome.url, person) if outcome.url else outcome


@pytest.mark.parametrize("language", languages())
async def test_every_command_in_every_language(chat, language):
    person = Person(300, language, is_moderator=True)
    for command in COMMANDS:
        for arguments in command.examples(words_for(language)):
            outcome = await chat.say(f"/{command.name} {arguments}".strip(), person, DM)
            assert outcome.new, command.name
            # A question is answered in its own language.
            if command.name not in ("lang", "ask"):
                assert bool(HAN.search(outcome.said)) == (language != "en"), outcome.said
            assert not re.search(r"[{}]|\*\*|went wrong|出了點問題|出错了", outcome.said)
        await chat.say("/lang auto", person, DM)


async def test_the_two_headline_answers(chat):
    speed = (await chat.say("/speed 100000 coding")).message
    assert all(part in speed.text for part in ("8 s to write", "88.2%", "118.53×", "Still scarce"))
    assert speed.text.endswith("/speed 100000 coding")
    assert speed.picture.startswith(b"\x89PNG")
    check = (await chat.say("/check 60", BOB)).message
    assert all(part in check.text for part in ("60.8 秒", "98.7%", "132.57", "仍然稀缺"))
    assert speed.viewer is check.viewer is None


@pytest.mark.parametrize("line", LARGEST_LINES)
@pytest.mark.parametrize("language", ["en", "both"])
async def test_the_largest_answers_arrive_whole(chat, line, language):
    outcome = await chat.say_in(language, line)
    assert "Still scarce" in outcome.said
    assert ("仍然稀缺" in outcome.said) == (language == "both")
    assert any(message.picture for message in outcome.new)
    message = with_keys(outcome)
    before = message.text
    await chat.press(message, message.keys[0].label)
    assert message.deleted or message.text != before


@pytest.mark.parametrize(
    ("line", "stated", "label", "ending"),
    [
        ("/check 2.45h", "as a check of 2 h 27 min", "I meant a check of 2 h 45", "/check 2h45m"),
        ("/streams 8 20k x 40", "20,000 drafts", "I meant 40 drafts", "/streams 8 40x20000"),
        (f"{LONG_FLOW[:300].rpartition(',')[0]}, 快3倍", "as 3×", "I meant 4×", "4x"),
    ],
)
async def test_an_assumption_is_under_the_headline_and_a_press_takes_the_other_reading(
    chat, line, stated, label, ending
):
    message = with_keys(await chat.say(line))
    assert stated in message.text.splitlines()[1]
    await chat.bot.restart()
    await chat.press(message, label)
    assert message.text.endswith(ending)
    assert stated not in message.text


async def test_a_question_asked_back_has_its_readings_as_buttons(chat):
    message = (await chat.say("/check 60 100k", room=DM)).message
    assert "Which did you mean?" in message.text
    assert [key.label for key in message.keys] == ["/check 60 at 100000", "/check 60 100000 tokens"]
    outcome = await chat.press(message, "at 100000")
    assert (outcome.new or [message])[-1].text.endswith("/check 60 at 100000")


async def test_a_line_is_parsed_once(chat):
    answer_of.cache_clear()
    counts = Counter()

    def count(frame, event, _):
        if event == "call" and frame.f_code in (split_line.__code__, Reader.read.__code__):
            counts[frame.f_code.co_name] += 1

    sys.setprofile(count)
    try:
        message = (await chat.say("/check 5m 45 t/s")).message
        assert counts == {"split_line": 1, "read": 1}
        await chat.press(message, "Faster")
    finally:
        sys.setprofile(None)
    assert counts == {"split_line": 2, "read": 2}


async def test_a_bilingual_answer_is_one_post_and_stays_bilingual(chat):
    message = (await chat.say("/check 60 lang:both")).message
    await chat.press(message, "More")
    await chat.press(message, "Stories")
    assert "taste" in message.text
    assert "品味" in message.text


async def test_presses_update_the_message_in_place_across_a_restart(chat):
    message = (await chat.say("/speed 1000")).message
    pictures = {message.picture}
    for label, line in (
        ("Faster", "/speed 10000 coding"),
        ("More", "/speed 10000 coding"),
        ("Catalysts", "/speed 10000 science"),
        ("1 h", "/speed 10000 science check 1h"),
        ("Back", "/speed 10000 science check 1h"),
        ("Slower", "/speed 1000 science check 1h"),
    ):
        await chat.bot.restart()
        assert (await chat.press(message, label)).new == []
        assert message.text.endswith(line)
        pictures.add(message.picture)
    assert len(pictures) == 5
    await chat.press(message, "Show working")
    assert "3,000,000 ÷ 1,000 = 3,000 s" in message.text
    await chat.press(message, "Faster")
    assert "3,000,000 ÷ 10,000 = 300 s" in message.text
    for label in ("More", "Stories", "Back"):
        await chat.press(message, label)
        assert "÷" in message.text
    await chat.press(message, "Hide working")
    assert "÷" not in message.text


async def test_the_longest_flow_keeps_its_buttons_after_a_restart(chat):
    first = await chat.say(LONG_FLOW)
    message, picture = with_keys(first), next(m for m in first.new if m.picture)
    await chat.bot.restart()
    for label, ending in (("100×", "100x"), ("2×", "2x")):
        before = picture.picture
        assert (await chat.press(message, label)).new == []
        assert message.text.endswith(ending)
        assert picture.picture != before
    copy = await copy_for(chat, await chat.press(message, "10×", BOB), BOB)
    assert "仍然稀缺" in copy.said
    assert with_keys(copy).text.endswith("10x")


async def test_someone_elses_press_gives_them_a_copy_in_their_language(chat):
    message = (await chat.say("/check 60", ALICE)).message
    copy = (await copy_for(chat, await chat.press(message, "Slower", BOB), BOB)).message
    assert message.edits == 0
    assert copy.viewer == BOB.id
    assert "仍然稀缺" in copy.text
    assert copy.text.endswith("/check 60 at 100000")
    await chat.press(copy, "更多", BOB)
    await chat.press(copy, "故事", BOB)
    assert copy.text.endswith("/check 60 story at 100000")


async def test_a_double_tap_moves_one_step_and_the_last_press_wins(chat):
    message = (await chat.say("/speed 1000")).message
    faster, slower = message.key("Faster").payload, message.key("Slower").payload
    await chat.settled(chat.tap(message, faster), chat.tap(message, faster))
    assert message.text.endswith("/speed 10000 coding")
    chat.faults.append(slow := Fault(chat.is_edit, delay=0.2))
    outcome = await chat.settled(chat.tap(message, faster), chat.tap(message, slower))
    assert message.text.endswith("/speed 100 coding")
    assert (outcome.new, slow.times) == ([], 0)


@pytest.mark.parametrize(
    "payload",
    [
        "nonsense",
        "2|r|en|up|/speed 5",
        "1|z|en|up|/speed 5",
        "1|r|en|zz|#00000000",
        "1|r|xx|up|/speed -5",
    ],
)
async def test_a_stale_or_forged_payload_is_answered_and_changes_nothing(chat, payload):
    message = (await chat.say("/check 60")).message
    outcome = await chat.forge(message, payload)
    assert re.search("no longer leads|is negative", outcome.said)
    assert outcome.public == []
    assert message.edits == 0


async def test_the_buttons_of_the_first_release_still_work(chat):
    message = (await chat.say("/flow 30k tokens at 80, CI 6m")).message
    await chat.forge(message, "1|r|en|x100|#00000000")
    assert message.text.endswith("/flow 30k tokens at 80, CI 6m, 100x")
    await chat.forge(message, "1|w|en+zh-Hans|up|/speed 100000 coding")
    assert "800,000 ÷ 100,000 = 8 s" in "".join(m.text for m in chat.messages.values())


@pytest.mark.parametrize(
    ("line", "choice", "answer"),
    [
        ("/check 60 100k", 1, "/check 60 100000 tokens"),
        (f"/flow 9 tokens, {'x' * 150} 1.500s", 1, 'x" 1.5s, to 1M'),
    ],
)
async def test_a_refusals_suggestions_are_buttons(chat, line, choice, answer):
    refusal = (await chat.say(line)).message
    await chat.forge(refusal, refusal.keys[choice].payload)
    assert refusal.text.endswith(answer)
    assert refusal.picture


async def test_the_story_is_one_press_away_and_leaves_the_answer(chat):
    message = (await chat.say("/check 60")).message
    assert len(message.keys) == 5
    assert "ladder for 70 days" in (await chat.press(message, "The story")).said
    assert message.edits == 0


@pytest.mark.parametrize(
    ("key", "ending"), [("w0", "/check 60 story at 5000"), ("c2", "/check 1h at 5000")]
)
async def test_an_old_button_that_is_now_on_the_second_page_still_works(chat, key, ending):
    message = (await chat.say("/check 60 at 5000")).message
    await chat.forge(message, f"1|r|en|{key}|#00000000")
    assert message.text.endswith(ending)


async def test_a_bilingual_chat_chooses_its_script(chat):
    await chat.say("/lang en+zh-Hans")
    message = (await chat.say("/check 60")).message
    await chat.press(message, "Faster")
    assert "Still scarce" in message.text
    assert "瓶颈是检查" in message.text


async def test_helps_examples_can_be_tapped(chat):
    message = (await chat.say("/help flow", room=DM)).message
    assert "1.21×" in (await chat.press(message, "30k tokens")).said
    assert message.edits == 0


@pytest.mark.parametrize("name", HOSTILE_NAMES)
async def test_a_members_text_stays_text(chat, name):
    message = with_keys(await chat.say(f'/flow 30k tokens, "{name}" 5m, {"x" * 90} 1m'))
    await chat.press(message, "10×")
    assert f"Halving {name}: 2 min 30 s" in message.text
    assert name not in chat.outside_code(message.markup)


async def test_the_text_arrives_when_drawing_fails(chat):
    message = (await chat.say("/check 60")).message
    chat.bot.draw = lambda chart: 1 / 0
    assert "8 s to write" in (await chat.say("/speed 100k")).message.text
    await chat.press(message, "Slower")
    (updated,) = (m for m in chat.messages.values() if "60 at 100000" in m.text)
    assert updated.picture is None
    assert message is updated or message.deleted


async def test_the_text_arrives_when_the_upload_fails(chat):
    chat.faults.append(Fault(chat.is_upload, 400, times=9))
    message = (await chat.say("/check 60")).message
    assert "132.57×" in message.text
    assert message.picture is None


@pytest.mark.parametrize("stage", ["command", "formatter"])
async def test_an_unexpected_exception_still_gets_an_answer(chat, monkeypatch, stage):
    answer_of.cache_clear()
    if stage == "command":
        monkeypatch.setattr(sentences, "larger_part", lambda *_: 1 / 0)
    else:
        monkeypatch.setattr("stillscarce.app.payloads.encode_languages", lambda _: 1 / 0)
    assert "出了點問題" in (await chat.say("/check 61.25", BOB, ROOM)).said


async def test_a_press_that_cannot_even_be_read_still_gets_an_answer(chat, monkeypatch):
    message = (await chat.say("/check 60")).message
    monkeypatch.setattr("stillscarce.app.payloads.decode_button", lambda _: 1 / 0)
    assert "went wrong" in (await chat.press(message, "Faster")).said
