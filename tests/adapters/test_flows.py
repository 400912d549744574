"""Editing, saving and reusing a flow, on each platform."""

import pytest

from stillscarce.adapters.terminal.text import plain_text
from tests.samples import LONG_FLOW
from tests.stand_ins.base import ALICE, BOB, CO_HOST, DM, MODERATOR
from tests.stand_ins.telegram import USERNAME

FLOW = "/flow 3x (agent 4m, tests 2m), CI 8m while review 15m"


@pytest.mark.parametrize("line", [FLOW, LONG_FLOW])
async def test_the_form_opens_with_the_flow_one_clause_a_line(discord, line):
    answer = (await discord.say(line)).message
    edited = await discord.fill_in(answer, "Edit", lambda text: f"lunch 1h\n{text}")
    assert edited.message.text.split("/flow ")[-1] == "lunch 1h, " + answer.text.split("/flow ")[-1]


async def test_telegram_puts_the_line_in_the_message_box(telegram):
    query = (await telegram.say(FLOW, room=DM)).message.key("Edit").query
    assert query == FLOW
    sent = await telegram.say(f"@{USERNAME} {query.replace('15m', '30m')}", room=DM)
    assert sent.said.endswith("review 30m")
    long = [m for m in (await telegram.say(LONG_FLOW, room=DM)).new if m.keys][-1]
    assert [key for key in long.keys if key.query] == []


async def test_how_it_was_read_is_one_press_away(chat):
    message = [m for m in (await chat.say(FLOW)).new if m.keys][-1]
    assert "How I read it" not in message.text
    assert "Halving CI" not in message.text
    await chat.press(message, "working")
    assert "Side by side, 15 min in all" in message.text
    assert "Halving CI: nothing" in message.text


async def test_a_member_saves_their_last_flow_and_uses_it_anywhere(chat):
    assert "no flow of yours" in (await chat.say("/flow save mine")).said
    await chat.say(FLOW)
    await chat.say("/check 60")
    await chat.say("/flow 9k tokens, review 1m", BOB)
    assert "/example mine" in (await chat.say("/flow save mine")).said
    assert (await chat.say("/example mine", room=DM)).said.endswith(FLOW)
    changed = await chat.say("/example mine what if review took 5 min")
    assert changed.said.endswith('review 15m, what if "review" 5m')
    assert "no example called mine" in (await chat.say("/example mine", CO_HOST)).said
    await chat.say("/flow delete mine")
    assert "saved nothing yet" in (await chat.say("/flow list")).said


async def test_saving_over_a_flow_asks_first(chat):
    for line in (FLOW, "/flow save mine", "/flow 9k tokens, review 1m"):
        await chat.say(line, ALICE)
    question = (await chat.say("/flow save mine")).message
    assert (await chat.say("/example mine")).said.endswith(FLOW)
    await chat.press(question, "Replace")
    assert (await chat.say("/example mine to 500")).said.endswith("review 60s, to 500")


async def test_a_members_flow_cannot_hide_behind_the_chats_example(chat):
    await chat.say("/example save ours /check 5m", MODERATOR)
    await chat.say(FLOW)
    assert "Choose another name" in (await chat.say("/flow save ours")).said


async def test_forgetting_drops_the_last_flow_and_the_saved_ones(ask):
    for line in (FLOW, "/flow save mine", "/forget"):
        await ask(line)
    assert [(await ask(line))[0].error for line in ("/flow save a", "/example mine")] == [
        "not_found"
    ] * 2


@pytest.mark.parametrize("language", ["en", "zh-Hant", "zh-Hans"])
async def test_the_guided_start_offers_illustrations_until_they_are_edited(converse, language):
    (start,) = await converse(f"/flow lang:{language}")
    totals = []
    for button in start.cards[0].buttons[0]:
        (shape,) = await converse(f"{button.line} lang:en")
        assert "An illustration" in plain_text([shape])
        assert shape.assumptions == ()
        totals.append(shape.result["baseline_total_seconds"])
        assert "An illustration" not in plain_text(await converse("then lunch 1h lang:en"))
    assert totals == [2280, 7920, 191400]
