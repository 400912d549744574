"""Plain questions and follow-ups, as they arrive on each platform."""

import re

import pytest

from stillscarce.store.records import StoreUnavailable
from tests.samples import LONG_FLOW
from tests.stand_ins.base import ALICE, BOB, DM, Person

HAN = re.compile("[\u4e00-\u9fff]")
QUESTION = "how long for 9000 words at 60 tok/s?"
ITS_LINE = "/speed 60 9000 words"


async def dm(chat, text, person=ALICE):
    """Plain text in a DM, which on Discord is a message rather than an interaction."""
    return await chat.settled(chat.write(text, person, DM))


def line_of(outcome):
    return outcome.new[-1].text.rpartition(" · ")[2]


async def test_a_question_is_answered_however_the_bot_is_addressed(chat):
    for outcome in (
        await dm(chat, QUESTION),
        await chat.mention("{bot} " + QUESTION),
        await chat.mention(QUESTION + " {bot}"),
        await chat.say(f"/ask {QUESTION}"),
        await chat.say(f"/speed {QUESTION}"),
    ):
        assert line_of(outcome) == ITS_LINE
        assert "3 min 20 s" in outcome.said
        assert "Still scarce" in outcome.said


async def test_a_dm_carries_on_from_its_own_last_answer_only(chat):
    await dm(chat, QUESTION)
    await dm(chat, "/speed 500 story", BOB)
    await dm(chat, "thanks!")
    assert line_of(await dm(chat, "and with a 2 hour review?")) == f"{ITS_LINE} check 2h"
    assert line_of(await dm(chat, "/speed 700")) == "/speed 700 coding"


async def test_the_last_answer_survives_a_restart_but_not_forget(chat):
    await dm(chat, QUESTION)
    await chat.bot.restart()
    assert line_of(await dm(chat, "what about 120 tok/s?")) == "/speed 120 9000 words"
    await chat.say("/forget", ALICE, DM)
    assert line_of(await dm(chat, "what about 240 tok/s?")) == "/speed 240 coding"


async def test_questions_and_follow_ups_work_while_the_database_is_down(chat, monkeypatch):
    async def down(*arguments, **options):
        raise StoreUnavailable

    await dm(chat, "/speed 500 story")
    for name in ("get", "put"):
        monkeypatch.setattr(chat.bot.store.sql.expiring, name, down)
    assert line_of(await dm(chat, QUESTION)) == ITS_LINE
    assert line_of(await dm(chat, "what about 120 tok/s?")) == "/speed 120 9000 words"


async def test_anyone_can_follow_up_any_answer_in_a_group_by_replying(chat):
    first = (await chat.say("/speed 500 story")).message
    await chat.say("/check 5m")
    await chat.bot.restart()
    second = await chat.reply(first, "那檢查要一天呢？", BOB)
    assert line_of(second) == "/speed 500 story check 1d"
    assert second.message.viewer is None
    assert line_of(await chat.reply(second.message, "twice as fast?")).startswith("/speed 1000 ")


async def test_a_reply_wins_over_the_last_answer_in_a_dm(chat):
    first = (await dm(chat, QUESTION)).message
    await dm(chat, "/speed 500 story")
    assert line_of(await chat.reply(first, "and at 30 tok/s?")) == "/speed 30 9000 words"


async def test_a_reply_to_a_flow_changes_its_speed(chat):
    last = (await chat.say(LONG_FLOW)).new[-1]
    followed = await chat.reply(last, "what about 4321 tok/s?")
    assert line_of(followed).startswith("/flow")
    assert "4321" in line_of(followed)


@pytest.mark.parametrize(
    "talk", ["lol", "see you at 5", "back in 10 minutes", "+1", "666", "我們 3 點開會"]
)
async def test_talk_under_an_answer_gets_silence(chat, talk):
    answer = (await chat.say("/speed 500 story")).message
    assert (await chat.reply(answer, talk, BOB)).new == []


async def test_a_group_is_left_alone_unless_the_bot_is_addressed(chat):
    answer = (await chat.say("/speed 500 story")).message
    await chat.talk_past_the_bot(QUESTION, answer)
    assert line_of(await chat.say("/check 60")) == "/check 60"
    assert len(chat.messages) == 2


async def test_a_group_keeps_no_last_answer(chat):
    await chat.mention("{bot} " + QUESTION)
    assert line_of(await chat.mention("{bot} what about 120 tok/s?")) == "/speed 120 coding"


@pytest.mark.parametrize(
    ("locale", "question", "expected"),
    [
        ("en", "测试要一个小时会怎么样", "仍然稀缺"),
        ("en", "測試要一個小時會怎麼樣", "寫"),
        ("zh-Hant", "what if the tests take an hour?", "Still scarce"),
    ],
)
async def test_the_answer_is_in_the_language_of_the_question(chat, locale, question, expected):
    outcome = await dm(chat, question, Person(300, locale))
    assert expected in outcome.said
    assert line_of(outcome) == "/check 1h"


async def test_the_buttons_of_each_new_calculation_work(chat):
    for question in (
        "how fast must it be to write 1M tokens in 20 seconds?",
        "how much does it write in 3 minutes at 80 tok/s?",
        "how long for 3 people to review 90 drafts at 10 minutes each?",
        "how many drafts can I review in a day at 10 minutes each?",
        "what if the tests take 5 to 20 minutes?",
        "how many pages is 50k tokens?",
    ):
        answer = (await chat.say(f"/ask {question}")).message
        for label in [key.label for key in answer.keys if key.payload and "•" not in key.label]:
            fresh = (await chat.say(f"/ask {question}")).message
            pressed = await chat.press(fresh, label)
            assert fresh.edits or pressed.new or pressed.url, (question, label)
            assert "went wrong" not in pressed.said


async def test_discord_previews_a_question_while_it_is_typed(discord):
    (name, value), *_ = await discord.complete("ask", QUESTION)
    assert "3 min 20 s" in name
    assert line_of(await discord.say(f"/ask {value}")) == ITS_LINE
    for length in range(len(QUESTION)):
        assert await discord.complete("ask", QUESTION[:length])


async def test_telegram_answers_a_question_inline(telegram):
    first = (await telegram.inline(QUESTION))["results"][0]
    assert ITS_LINE in str(first)


async def test_an_empty_telegram_chat_invites_a_question(telegram):
    assert "?" in telegram.descriptions[None]
    assert HAN.search(telegram.descriptions["zh"])
