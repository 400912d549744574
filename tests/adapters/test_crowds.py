"""More people at once than the platforms' flood limits allow."""

import asyncio
import html
import re

import pytest

from tests.hosting import tally_in
from tests.samples import HOSTILE_NAMES, LONG_FLOW
from tests.stand_ins.base import ALICE, BOB, DM, MODERATOR, OTHER_ROOM, ROOM, Fault, Person, until
from tests.stand_ins.discord import BOT_ID
from tests.stand_ins.telegram import replying

CROWD = [Person(5000 + number) for number in range(100)]


def in_room(chat):
    return [message for message in chat.messages.values() if message.room == ROOM]


def answers_to(chat, person):
    """Their own cards, and their lines in messages that gather many answers."""
    asked = [m.raw.get("reply_to_message", {}).get("from", {}).get("id") for m in in_room(chat)]
    lines = [line for message in in_room(chat) for line in message.text.splitlines()]
    return asked.count(person.id) + sum(line.startswith(f"u{person.id}") for line in lines)


async def slowed(chat, speed):
    """For when the order of things matters, and the bot must outrun the limits."""
    chat.speed = speed
    await chat.bot.restart()


@pytest.mark.parametrize("line", ["/check {}", "/lang en", "/example list", "/speed {} codng"])
async def test_a_hundred_members_are_each_answered_once_within_the_limits(telegram, line):
    await slowed(telegram, 40)
    await telegram.settled(*(telegram.type(line.format(p.id), p) for p in CROWD))
    assert [answers_to(telegram, person) for person in CROWD] == [1] * 100
    assert len(in_room(telegram)) <= 20
    assert telegram.floods == []


async def test_a_gathered_line_has_who_asked_the_finding_and_a_way_to_the_card(telegram):
    await slowed(telegram, 10)
    lines = {"/check 2.45h": "2 h 27 min", "/speed 5 codng": "codng", LONG_FLOW: "Still scarce"}
    askers = [Person(300 + n, name=f"asker{n}") for n in range(len(lines))]
    await telegram.settled(
        *(telegram.type("/check 60", person) for person in CROWD[:20]),
        *(telegram.type(line, person) for line, person in zip(lines, askers, strict=True)),
        telegram.type("/check 60", BOB),
    )
    text, markup = (
        "\n".join(getattr(m, form) for m in in_room(telegram)) for form in ("text", "markup")
    )
    assert re.search("^u5019: .*132.57×.* · Open$", text, re.MULTILINE)
    assert re.search("^u102：.*132.57 倍.* · 開啟$", text, re.MULTILINE)
    assert re.search("^asker0: .*I had to assume", text, re.MULTILINE)
    for person, expected in zip(askers, lines.values(), strict=True):
        url = re.search(f'^{person.name}: .*href="(.+?)"', markup, re.MULTILINE)[1]
        assert expected in (await telegram.open_link(html.unescape(url), person)).said


async def test_names_in_a_gathered_message_stay_text(telegram):
    await slowed(telegram, 10)
    names = [*HOSTILE_NAMES, "@someone", "/forget", "<b>x", "two\nlines", "😀" * 64]
    people = [Person(300 + n, name=name) for n, name in enumerate(names * 6)]
    await telegram.settled(*(telegram.type("/check 60", person) for person in people))
    gathered = "\n".join(message.text for message in in_room(telegram) if not message.picture)
    assert all(f"\n{name}: " in gathered for name in ("@someone", "/forget", "<b>x", "two lines"))


async def test_a_gathered_message_in_doubt_is_followed_by_few_others(telegram):
    await slowed(telegram, 40)
    telegram.faults.append(Fault(lambda _, body: "Many asked" in str(body), 504))
    await telegram.settled(*(telegram.type("/check 60", person) for person in CROWD))
    assert [answers_to(telegram, person) for person in CROWD] == [1] * 100
    assert len(in_room(telegram)) <= 20


async def test_a_press_in_a_busy_group_still_edits_its_card(telegram):
    await slowed(telegram, 20)
    card = (await telegram.say("/speed 1000")).message
    asking = (telegram.type("/check 60", person) for person in CROWD[:30])
    await telegram.settled(*asking, telegram.tap(card, card.key("Faster").payload))
    assert card.text.endswith("/speed 10000 coding")


async def test_what_a_stop_gave_up_on_is_answered_once_after_it(telegram):
    await slowed(telegram, 4)
    for person in CROWD[:2]:
        await telegram.say("/explain cost", person)
    question = (await telegram.say("/guess 60", MODERATOR)).message
    await telegram.press(question, "A ·")
    await telegram.type("/explain cost", CROWD[2])
    await until(lambda: len(telegram.bot.services.in_flight))
    await telegram.bot.services.in_flight.finish(0)
    await telegram.bot.restart()
    await until(lambda: answers_to(telegram, CROWD[2]) and not len(telegram.bot.services.in_flight))
    assert answers_to(telegram, CROWD[2]) == 1


async def test_a_few_members_at_once_still_get_whole_cards(telegram):
    outcome = await telegram.settled(*(telegram.type("/check 60", p) for p in CROWD[:4]))
    assert [bool(message.picture) for message in outcome.new] == [True] * 4


async def test_answers_are_gathered_in_the_topic_that_they_were_asked_in(telegram):
    await telegram.settled(*(telegram.type("/check 60", p, topic=7 + p.id % 2) for p in CROWD[:60]))
    for message in in_room(telegram):
        people = re.findall(r"^u(\d+)", message.text, re.MULTILINE)
        assert {7 + int(person) % 2 for person in people} <= {message.raw["message_thread_id"]}
    assert [answers_to(telegram, person) for person in CROWD[:60]] == [1] * 60


async def test_a_reveal_goes_ahead_of_the_answers_and_of_a_remark_to_its_moderator(telegram):
    await telegram.say("/help", MODERATOR, DM)
    await telegram.say("/live start # Hello", MODERATOR)
    await telegram.say("/guess 60", MODERATOR)
    telegram.faults.append(stuck := Fault(lambda name, body: name.startswith("send"), delay=60))
    await telegram.type("/check 1")
    await until(lambda: not stuck.times)
    for person in CROWD:
        await telegram.type("/check 1", person)
    await telegram.type("/live", MODERATOR)
    await telegram.type("/reveal", MODERATOR)
    await until(lambda: any("The answer is" in message.text for message in in_room(telegram)))
    assert not any(answers_to(telegram, person) for person in CROWD)
    await telegram.bot.services.in_flight.finish(0)


async def test_answers_leave_part_of_a_groups_allowance_to_its_event(telegram):
    await slowed(telegram, 20)
    for number in range(17):
        await telegram.say("/explain cost", CROWD[number])
    times = [message.shown_at * telegram.speed for message in in_room(telegram)]
    assert min(later - earlier for earlier, later in zip(times, times[15:], strict=False)) >= 60


async def test_a_flooder_in_a_group_is_throttled_and_holds_nobody_up(telegram):
    telegram.bot.variables["STILLSCARCE_RATE_LIMIT"] = "20"
    await slowed(telegram, 20)
    is_released = asyncio.Event()
    telegram.faults.append(Fault(lambda name, _: name.startswith("send"), until=is_released))
    for _ in range(200):
        await telegram.type("/lang", ALICE)
    await telegram.type("/explain cost", CROWD[0])
    await until(lambda: not telegram.pending)
    await asyncio.sleep(0.5)
    is_released.set()
    await until(lambda: not len(telegram.bot.services.in_flight))
    said = "\n".join(message.text for message in in_room(telegram))
    assert said.count("Your language") < 100
    assert said.partition("cheap")[2].count("Your language") > 8


async def test_a_voter_who_keeps_changing_their_mind_is_not_throttled(telegram):
    telegram.bot.variables["STILLSCARCE_RATE_LIMIT"] = "2"
    await slowed(telegram, 20)
    card = (await telegram.say("/poll Tea? | yes | no", MODERATOR)).message
    for key in [card.keys[0]] * 4 + [card.keys[1]]:
        await telegram.press(card, key.label, ALICE)
    assert tally_in((await telegram.say("/reveal", MODERATOR)).public[0]) == [0, 1]


async def test_every_dm_in_a_rush_is_answered_at_telegrams_pace(telegram):
    await slowed(telegram, 1)
    people = [Person(5000 + number) for number in range(150)]
    await telegram.settled(*(telegram.type("/explain cost", person, DM) for person in people))
    assert sorted(message.viewer for message in telegram.messages.values()) == [
        p.id for p in people
    ]
    assert telegram.floods == []
    assert len(telegram.held) < 50, "Telegram had to slow us down"


async def test_presses_that_wait_for_one_message_become_one_edit(telegram):
    await slowed(telegram, 5)
    message = (await telegram.say("/speed 1000")).message
    await telegram.settled(*(telegram.tap(message, f"1|r|en|up|/speed {n}") for n in range(1, 31)))
    assert message.text.endswith("/speed 30 coding")
    assert message.edits < 10


async def test_toasts_that_hang_hold_up_no_chat_and_lose_no_vote(telegram, monkeypatch):
    monkeypatch.setattr("stillscarce.adapters.telegram.api.TOAST_SECONDS", 600)
    question = (await telegram.say("/guess 60", MODERATOR)).message
    is_released = asyncio.Event()
    hang = Fault(
        lambda name, _: name == "answerCallbackQuery", times=float("inf"), until=is_released
    )
    telegram.faults.append(hang)
    for number in range(800):
        await telegram.tap(question, question.keys[0].payload, Person(5000 + number))
    await telegram.type("/explain cost", room=OTHER_ROOM)
    await telegram.type("/reveal", MODERATOR)
    await until(
        lambda: len(telegram.messages) >= 3 and "The answer is" in in_room(telegram)[-1].text
    )
    assert ": 800 (100%)" in in_room(telegram)[-1].text
    assert telegram.answers == {}
    monkeypatch.setattr("stillscarce.adapters.telegram.api.TOAST_SECONDS", 0)
    telegram.faults.clear()
    is_released.set()
    await until(lambda: not len(telegram.bot.services.in_flight))
    assert 0 < len(telegram.answers) < 200, "the stale ones are dropped"


async def test_answers_to_comments_are_gathered_among_them(telegram):
    post = await telegram.channel_post()
    await telegram.settled(*(telegram.type("/check 60", p, **replying(post)) for p in CROWD[:40]))
    assert {m.raw.get("message_thread_id") for m in in_room(telegram)} == {post["message_id"]}


async def test_mentions_keep_to_a_discord_channels_limit(discord):
    await slowed(discord, 20)
    await discord.settled(*(discord.write(f"<@{BOT_ID}> explain cost", p) for p in CROWD[:20]))
    assert (len(discord.messages), discord.floods) == (20, [])


@pytest.mark.parametrize("line", ["/check 60", "/speed 5 codng"])
async def test_a_rush_on_discord_is_acknowledged_before_it_is_computed(discord, line):
    outcome = await discord.settled(*(discord.type(line, person) for person in CROWD[:60]))
    deferred = [i for i in discord.interactions.values() if i.response["type"] == 5]
    assert len(deferred) > 40
    assert len(outcome.new) == 60
    is_refused = "codng" in line
    assert {(bool(m.viewer), bool(m.picture)) for m in outcome.new} == {
        (is_refused, not is_refused)
    }


async def test_checking_a_long_sheet_holds_nobody_up(discord):
    sheet = "\n".join(f"{LONG_FLOW[:300].rpartition(',')[0]}, {n + 2}x" for n in range(100))
    saving = discord.type("/live save long", MODERATOR, DM, file=sheet.encode())

    async def meanwhile():
        await until(lambda: discord.downloads)
        return await discord.type("/explain cost")

    outcome = await discord.settled(saving, meanwhile())
    assert ["Saved" in message.text for message in outcome.new] == [False, True]
