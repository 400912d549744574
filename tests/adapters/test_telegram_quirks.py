"""What Telegram really sends, and what it does with what we send."""

import itertools

import pytest

from tests.stand_ins.base import ALICE, DM, MODERATOR, ROOM, Fault, Person, until
from tests.stand_ins.rigs import free_port, webhook_on
from tests.stand_ins.telegram import CREATOR, USERNAME, replying

HOUR = 3600


def sends(name, body):
    return name.startswith("send") and body["chat_id"] == -ROOM


async def start_run(telegram, sheet, **extra):
    await telegram.say("/help", MODERATOR, DM)
    await telegram.say(f"/live start {sheet}", MODERATOR, **extra)
    return telegram.to(MODERATOR)[-1]


@pytest.mark.parametrize("person", [MODERATOR, Person(CREATOR, is_moderator=True)])
async def test_administrators_moderate_as_the_creator_does(telegram, person):
    assert "Guess" in (await telegram.say("/guess 60", person)).said


async def test_a_send_that_is_held_for_seconds_is_sent_once(telegram):
    telegram.faults.append(Fault(sends, delay=6))
    question = (await telegram.say("/guess 60", MODERATOR)).message
    assert "vote is in" in (await telegram.press(question, "A ·")).said
    assert telegram.calls.count("sendMessage") == 1


@pytest.mark.parametrize("status", [502, 504])
async def test_a_vote_whose_card_is_in_doubt_is_not_sent_again_and_works(telegram, status):
    telegram.faults.append(Fault(sends, status, is_carried_out=True))
    question, remark = (await telegram.say("/guess 60", MODERATOR)).new
    assert "can’t tell whether" in remark.text
    assert "vote is in" in (await telegram.press(question, "A ·")).said
    await until(lambda: "1 vote so far" in question.text)


async def test_a_reveal_in_doubt_stays_closed_and_can_be_given_again(telegram):
    question = (await telegram.say("/guess 60", MODERATOR)).message
    vote = question.keys[0].payload
    telegram.faults.append(Fault(lambda name, body: "The answer is" in str(body), 504))
    assert "can’t tell whether" in (await telegram.say("/reveal", MODERATOR)).said
    assert "Too late" in (await telegram.forge(question, vote)).said
    assert "The answer is" in (await telegram.say("/reveal", MODERATOR)).said


async def test_a_runs_card_in_doubt_is_left_to_the_moderator(telegram):
    preview = await start_run(telegram, "# One # Two")
    telegram.faults.append(Fault(sends, 500))
    assert (await telegram.press(preview, "Post", MODERATOR)).public == []
    assert "can’t tell whether every card arrived" in preview.text
    assert (await telegram.press(preview, "Send again", MODERATOR)).message.text == "One"


async def test_an_answer_that_times_out_is_offered_again_and_not_repeated(telegram, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("stillscarce.adapters.telegram.transport.ANSWER_SECONDS", 2)
        telegram.faults.append(Fault(sends, 504, delay=60))
        offer = (await telegram.say("/check 60")).message
    assert telegram.calls.count("sendPhoto") == 1
    assert "132.57×" in (await telegram.press(offer, "Send it again")).said


async def test_old_commands_do_not_move_an_event_but_old_questions_are_answered(telegram):
    await start_run(telegram, "# One /guess 60 /reveal")
    for line in ("/live next", "/live next", "/live end", "/guess 60", "/reveal"):
        assert "reached me late" in (await telegram.say(line, MODERATOR, age=HOUR)).message.text
    assert "132.57×" in (await telegram.say("/check 60", age=HOUR)).said
    assert "Saved" in (await telegram.say("/example save a /check 5", MODERATOR, age=HOUR)).said
    assert (await telegram.say("/live next", MODERATOR)).public[0].text == "One"


@pytest.mark.parametrize(("age", "expected"), [(HOUR, "reached me late"), (0, "One")])
async def test_a_press_from_downtime_posts_only_if_it_is_still_fresh(telegram, age, expected):
    preview = await start_run(telegram, "# One")
    await telegram.bot.stop()
    await telegram.tap(preview, preview.key("Post").payload, MODERATOR, age=age)
    outcome = await telegram.settled(restarted(telegram))
    assert expected in outcome.message.text
    assert ("card 1 of 1" in preview.text) == bool(age)


async def test_a_press_that_waited_out_a_webhooks_outage_is_not_run(telegram, monkeypatch):
    monkeypatch.setattr("stillscarce.adapters.telegram.connection._PULSE_SECONDS", 0.05)
    question, port = (await telegram.say("/guess 60", MODERATOR)).message, free_port()
    telegram.bot.variables |= webhook_on(port)
    await telegram.bot.restart()
    telegram.replicas = itertools.repeat(f"{telegram.url}/a-proxy-that-is-down")
    await telegram.tap(question, question.key("Reveal").payload, MODERATOR, age=HOUR)
    pulses = telegram.calls.count("getWebhookInfo")
    await until(lambda: telegram.calls.count("getWebhookInfo") > pulses + 2)
    telegram.replicas = itertools.repeat(f"http://127.0.0.1:{port}/hook")
    await until(lambda: len(telegram.messages) > 1)
    assert "reached me late" in list(telegram.messages.values())[1].text


async def restarted(telegram):
    await telegram.bot.start()
    return {}


@pytest.mark.parametrize(
    "line", ["/check_in@other_bot", "/check_in", "/check2@other_bot 60", "/help_me@other_bot"]
)
async def test_another_bots_command_is_left_alone(telegram, line):
    assert (await telegram.say(line)).new == []


async def test_a_forwarded_command_changes_nothing(telegram):
    await telegram.say("/guess 60", MODERATOR)
    for line in ("/reveal", "/check 60", f"@{USERNAME} reveal"):
        assert (await telegram.forward(line, MODERATOR)).new == []
    assert "The answer is" in (await telegram.say("/reveal", MODERATOR)).said
    assert "was forwarded" in (await telegram.forward("/forget", room=DM)).said
    assert "132.57×" in (await telegram.forward("/check 60", room=DM)).said


async def test_the_ways_to_ask_that_the_docs_give_work_in_privacy_mode(telegram):
    telegram.privacy.add(ROOM)
    assert (await telegram.mention("{bot} check 60")).new == []
    answer = (await telegram.say(f"/ask@{USERNAME} what if the tests take an hour?")).message
    assert (await telegram.reply(answer, "and at 5000?")).said.endswith("/check 1h at 5000")


@pytest.mark.parametrize("depth", [1, 2])
async def test_an_event_in_a_channels_comments_stays_among_them(telegram, depth):
    replied = post = await telegram.channel_post()
    for _ in range(depth - 1):
        await telegram.say("a comment", **replying(replied))
        replied = telegram.latest
    preview = await start_run(telegram, "# One /guess 60 /check 5", **replying(replied))
    await telegram.bot.restart()
    await telegram.press(preview, "Post", MODERATOR)
    (question,) = (await telegram.press(preview, "Post", MODERATOR)).public
    await telegram.press(question, "Reveal", MODERATOR)
    (card,) = (await telegram.press(preview, "Post", MODERATOR)).public
    public = [message for message in telegram.messages.values() if message.room]
    assert {message.raw.get("message_thread_id") for message in public} == {post["message_id"]}
    assert (await telegram.press(card, "Slower", ALICE)).url


async def test_a_run_that_starts_from_the_menu_does_not_quote_it(telegram):
    await telegram.say("/help", MODERATOR, DM)
    await telegram.press((await telegram.say("/live", MODERATOR)).message, "built-in", MODERATOR)
    (card,) = (await telegram.press(telegram.to(MODERATOR)[-1], "Post", MODERATOR)).public
    assert "reply_to_message" not in card.raw


async def test_inline_mode_reports_a_400_and_goes_on_without_a_forgotten_picture(telegram, caplog):
    await telegram.say("/check 60")
    telegram.files.clear()
    assert [result["type"] for result in (await telegram.inline("check 60"))["results"]] == [
        "article"
    ]
    assert "did not take an inline answer" in caplog.text
