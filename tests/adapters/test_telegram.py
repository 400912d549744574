import pytest

from stillscarce.commands import COMMANDS
from tests.samples import LONG_FLOW
from tests.stand_ins.base import ALICE, BOB, DM, MODERATOR, OTHER_ROOM, ROOM, Fault, Person, until
from tests.stand_ins.telegram import BOT, USERNAME, user


async def test_menus_come_from_the_declarations(telegram):
    assert list(telegram.menus["default", None]) == [command.name for command in COMMANDS]
    assert "reveal" not in telegram.menus["all_group_chats", None]
    assert "投票" in telegram.menus["all_chat_administrators", "zh"]["reveal"]
    await telegram.say("/start", BOB, DM)
    assert "速度" in telegram.menus[BOB.id, None]["speed"]
    assert telegram.menus[BOB.id, None] != telegram.menus["default", "zh"]


@pytest.mark.parametrize(
    "line",
    [f"/check@{USERNAME} 60", f"/check@{USERNAME.upper()} 60", f"@{USERNAME} check 60", "/check60"],
)
async def test_lines_for_the_bot_in_a_group(telegram, line):
    assert "132.57×" in (await telegram.say(line)).said


@pytest.mark.parametrize(
    "line", ["check 60", "hello", "/check@other_bot 60", "/weather", f"@{USERNAME}x check 60", ""]
)
async def test_a_group_is_otherwise_left_alone(telegram, line):
    assert (await telegram.say(line)).new == []


async def test_in_a_dm_the_slash_is_optional_and_the_rest_gets_a_pointer(telegram):
    assert "品味" in (await telegram.say("speed十萬故事", BOB, DM)).said
    pointer = (await telegram.say("is it <raining>?", room=DM)).message
    assert ("/ask" in pointer.text, len(pointer.text) < 400) == (True, True)
    dice = await telegram.say("", room=DM, dice={"emoji": "🎲", "value": 3})
    assert "/help" in dice.said
    assert (await telegram.say("an inline answer", room=DM, via_bot=BOT)).new == []


async def test_a_client_with_no_language_gets_english(telegram):
    assert "Still scarce" in (await telegram.say("/check 60", Person(5, None))).said


async def test_answers_and_posts_stay_in_their_forum_topic(telegram):
    await telegram.say("/live start # hello", MODERATOR, topic=7)
    assert "No run sheet" in (await telegram.say("/live next", MODERATOR, topic=8)).said
    outcomes = [
        await telegram.say(line, MODERATOR, topic=7) for line in ("/check 60", "/live next")
    ]
    assert {
        message.raw["message_thread_id"] for outcome in outcomes for message in outcome.public
    } == {7}


async def test_editing_a_command_edits_its_answer(telegram):
    answer, command = (await telegram.say("/speed 100k codng")).message, telegram.latest
    assert (await telegram.edit(command, "/speed 100k story")).new == []
    assert (answer.text.endswith("/speed 100000 story"), bool(answer.picture)) == (True, True)
    assert (await telegram.edit(command, "/check 60")).new == []
    assert "132.57×" in answer.text
    assert "is negative" in (await telegram.edit(command, "/check -1")).message.text
    assert answer.deleted


async def test_an_edit_from_long_to_short_leaves_nothing_stale(telegram):
    await telegram.say("/lang both")
    await telegram.say(LONG_FLOW)
    await telegram.edit(telegram.latest, "/explain cost")
    standing = [message for message in telegram.messages.values() if not message.deleted]
    assert [(bool(m.picture), "Fast is not cheap" in m.text) for m in standing[1:]] == [
        (False, True)
    ]


async def test_editing_a_command_that_took_effect_does_not_repeat_it(telegram):
    await telegram.say("/guess 60", MODERATOR)
    assert (await telegram.edit(telegram.latest, "/guess 70")).new == []


async def test_a_chart_is_uploaded_once_and_again_if_telegram_forgets_it(telegram):
    await telegram.say("/check 60")
    assert (await telegram.say("/check 1m")).message.picture
    assert telegram.uploads == 1
    telegram.files.clear()
    assert (await telegram.say("/check 60")).message.picture
    assert telegram.uploads == 2


async def test_a_forged_picture_id_edits_no_other_message(telegram):
    victim = (await telegram.say("/check 60", BOB)).message
    mine = (await telegram.say("/explain cost")).message
    await telegram.forge(mine, f"1|r|en|up|/speed 5^{victim.id}")
    assert (victim.edits, victim.deleted) == (0, False)


async def test_inline_mode(telegram):
    answer = await telegram.inline("check 60", BOB)
    (result,) = answer["results"]
    assert answer["is_personal"]
    assert "仍然稀缺" in result["input_message_content"]["message_text"]
    url = result["reply_markup"]["inline_keyboard"][0][0]["url"]
    assert "132.57×" in (await telegram.open_link(url, ALICE)).said
    assert [r["type"] for r in (await telegram.inline("/check 60"))["results"]] == [
        "article",
        "photo",
    ]
    assert len((await telegram.inline(""))["results"]) > 4
    ambiguous = await telegram.inline("4.800")
    assert [r["description"] for r in ambiguous["results"]] == [
        "/speed 4800 coding",
        "/speed 4.8 coding",
    ]
    assert "two different amounts" in ambiguous["button"]["text"]
    assert (await telegram.inline("forget"))["results"] == []
    assert (await telegram.inline(LONG_FLOW[:250].rpartition(",")[0]))["results"]


async def test_a_press_without_a_message_opens_the_dm(telegram):
    query = {
        "id": "q",
        "from": user(ALICE),
        "chat_instance": "c",
        "inline_message_id": "m",
        "data": "1|r|en|c1|/check 60",
    }
    assert (await telegram.settled(telegram.push("callback_query", query))).url.endswith(
        "?start=1r_check_60"
    )


@pytest.mark.parametrize(
    ("parameter", "expected"),
    [
        ("1r_speed_2-p5_story_price_-d20", "/speed 2.5 story price $20"),
        ("1w_check_60", "8,060 ÷ 60.8"),
        ("1r_forget", "no longer leads"),
        ("1r_lang_zh", "no longer leads"),
        ("9r_check_60", "no longer leads"),
        ("1r-0123456789abcdef0123", "no longer leads"),
        ("anything", "What if an AI"),
    ],
)
async def test_deep_links(telegram, parameter, expected):
    assert expected in (await telegram.say(f"/start {parameter}", room=DM)).said


async def test_a_moderator_without_a_dm_is_linked_to_one(telegram):
    private_prompt = (await telegram.say("/live start\n# secret", MODERATOR)).message
    assert "secret" not in private_prompt.text
    assert "Only a moderator" in (await telegram.open_link(private_prompt.keys[0].url, ALICE)).said
    preview = (await telegram.open_link(private_prompt.keys[0].url, MODERATOR)).message
    assert (await telegram.press(preview, "Post", MODERATOR)).message.room == ROOM


async def test_anonymous_admins_moderate_and_channels_do_not(telegram):
    assert (
        "Saved" in (await telegram.say("/example save a /check 5", MODERATOR, anonymous=True)).said
    )
    question = (await telegram.say("/example save a /check 6", MODERATOR, anonymous=True)).message
    assert "for the person who asked" in (await telegram.press(question, "Replace", ALICE)).said
    await telegram.press(question, "Replace", MODERATOR)
    await telegram.say("/forget", MODERATOR, anonymous=True)
    assert (await telegram.say("/example a")).message.text.endswith("/check 6")
    as_channel = await telegram.say("/example delete a", sender_chat={"id": -5, "type": "channel"})
    assert "Only a moderator" in as_channel.said


async def test_a_group_keeps_its_data_as_a_supergroup(telegram):
    for line in (
        "/example save ours /check 5m",
        "/lang chat zh-Hans",
        "/live start # hello",
        "/guess 60",
    ):
        await telegram.say(line, MODERATOR)
    await telegram.say("", migrate_to_chat_id=-OTHER_ROOM)
    await telegram.say("", room=OTHER_ROOM, migrate_from_chat_id=-ROOM)
    assert "示例" in (await telegram.say("/example ours", room=OTHER_ROOM)).said
    assert "hello" in (await telegram.say("/live next", MODERATOR, OTHER_ROOM)).said
    assert "132.57" in (await telegram.say("/reveal", MODERATOR, OTHER_ROOM)).said


async def test_editing_an_examples_name_edits_it(telegram):
    answer = (await telegram.say("/example coding")).message
    await telegram.edit(telegram.latest, "/example story")
    assert "story endings" in answer.text


async def test_an_update_that_cannot_be_read_is_skipped(telegram):
    assert (await telegram.say("", dice={"emoji": "no value"})).new == []
    assert "132.57×" in (await telegram.say("/check 60")).said


async def test_a_half_sent_reveal_leaves_no_answer_behind(telegram):
    await telegram.say("/guess 1h science each price $20", MODERATOR)
    telegram.faults.append(Fault(lambda name, body: name == "sendMessage", 400))
    assert "took it back" in (await telegram.say("/reveal", MODERATOR)).message.text
    assert "sendPhoto" in telegram.calls
    assert "The answer is" in (await telegram.say("/reveal", MODERATOR)).said


async def test_a_card_does_not_wait_behind_members_answers(telegram):
    await telegram.say("/live start # Hello", MODERATOR)
    telegram.faults.append(stuck := Fault(lambda name, body: name == "sendMessage", delay=60))
    await telegram.type("/explain cost")
    await until(lambda: not stuck.times)
    await telegram.type("/live next", MODERATOR)
    await until(lambda: any(message.text == "Hello" for message in telegram.messages.values()))
    assert not any("cheap" in message.text for message in telegram.messages.values())
    await telegram.bot.services.in_flight.finish(0)
