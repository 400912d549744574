"""One event in rooms on both platforms, with the real process."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from stillscarce.store import sqlite_files
from tests.hosting import (
    card_with,
    cards_in,
    join_line,
    link,
    newest_preview,
    post_next,
    start,
    tally_in,
)
from tests.stand_ins.base import (
    ALICE,
    BOB,
    CO_HOST,
    DM,
    MODERATOR,
    OTHER_ROOM,
    ROOM,
    Fault,
    Person,
    until,
)
from tests.store.dumps import load

SHEET = b"# One\n/guess /check 60\n/reveal\n# Two\n# Three\n"


def to_the_group(name, body):
    return name.startswith("send") and body["chat_id"] == -ROOM


def count(chat, text, room=ROOM):
    return sum(text in message.text for message in cards_in(chat, room))


def acknowledged(discord, telegram):
    told = [m.text for m in discord.messages.values()]
    told += [answer.get("text", "") for answer in telegram.answers.values()]
    return sum("vote is in" in text for text in told)


@pytest.fixture
async def linked(serve, discord_api, telegram_api):
    """MODERATOR hosts on Discord, and CO_HOST on Telegram."""
    bot = await serve(discord_api, telegram_api)
    await start(discord_api, SHEET)
    await link(discord_api, telegram_api, CO_HOST)
    return bot


async def test_two_rooms_get_the_same_cards_and_one_tally(linked, discord_api, telegram_api):
    rooms = discord_api, telegram_api
    await telegram_api.say("/lang chat zh-Hant", CO_HOST)
    await post_next(discord_api)
    await telegram_api.say("/live next", CO_HOST, DM)
    questions = await card_with(discord_api, "Guess"), await card_with(telegram_api, "猜")
    here, there = ([key.label[:6] for key in question.keys[:4]] for question in questions)
    assert [label[0] for label in here] == [label[0] for label in there] == list("ABCD")
    for chat, question in zip(rooms, questions, strict=True):
        await chat.press(question, "132.57", ALICE)
    await telegram_api.press(questions[1], "1萬", BOB)
    await until(lambda: "3 votes so far" in questions[0].text)
    await telegram_api.say("/reveal", CO_HOST)
    english = await card_with(discord_api, "2 of 3 got it")
    assert tally_in(await card_with(telegram_api, "答案")) == tally_in(english)
    await until(lambda: not any(question.keys for question in questions))
    assert [count(chat, "One") for chat in rooms] == [1, 1]


async def test_two_hosts_who_press_together_post_each_card_once(linked, discord_api, telegram_api):
    hosts = (discord_api, MODERATOR), (telegram_api, CO_HOST)
    for text in ("One", "Guess", "The answer is", "Two"):
        for chat, host in hosts:
            await chat.say("/live", host)
        await asyncio.gather(*(post_next(chat, host) for chat, host in hosts))
        for chat, _ in hosts:
            await card_with(chat, text)
    await linked.until_idle()
    for chat, _ in hosts:
        counts = [count(chat, text) for text in ("One", "Guess", "The answer is", "Two", "Three")]
        assert counts == [1, 1, 1, 1, 0]


async def test_a_kill_between_two_rooms_loses_no_card(linked, serve, discord_api, telegram_api):
    flood = Fault(to_the_group, 429, {"parameters": {"retry_after": 3000}})
    telegram_api.faults.append(flood)
    await post_next(discord_api)
    await until(lambda: not flood.times)
    await post_next(discord_api)
    await linked.kill()
    assert (count(discord_api, "Guess"), count(telegram_api, "One")) == (1, 0)
    await serve(discord_api, telegram_api)
    await card_with(telegram_api, "Guess")
    for chat in (discord_api, telegram_api):
        assert [m.text[:3] for m in cards_in(chat) if "joined" not in m.text] == ["One", "Gue"]


async def test_a_kill_in_mid_send_repeats_nothing(linked, serve, discord_api, telegram_api):
    def to_the_channel(name, body):
        return name.startswith("POST channels")

    # Discord has the card, and its answer never comes.
    lost = Fault(to_the_channel, 502, is_carried_out=True)
    discord_api.faults += [lost, Fault(to_the_channel, 502, delay=60)]
    await post_next(telegram_api, CO_HOST)
    await until(lambda: not discord_api.faults[1].times)
    await linked.kill()
    await serve(discord_api, telegram_api)
    await post_next(telegram_api, CO_HOST)
    await card_with(discord_api, "Guess")
    assert [count(chat, "One") for chat in (discord_api, telegram_api)] == [1, 1]


async def test_a_blocked_room_delays_no_other_and_catches_up(linked, discord_api, telegram_api):
    telegram_api.blocked.add(ROOM)
    for _ in range(2):
        assert len((await post_next(discord_api)).public) == 1
    await until(lambda: "cards missing: 2" in newest_preview(discord_api).text)
    assert "Telegram · Group 900" in newest_preview(discord_api).text
    telegram_api.blocked.clear()
    await discord_api.press(newest_preview(discord_api), "Send again", MODERATOR)
    await card_with(telegram_api, "Guess")
    assert [count(chat, "One") for chat in (discord_api, telegram_api)] == [1, 1]


async def test_a_room_that_hangs_delays_no_other(linked, discord_api, telegram_api):
    await link(discord_api, telegram_api, CO_HOST, OTHER_ROOM)
    telegram_api.faults.append(hang := Fault(to_the_group, until=asyncio.Event()))
    for text in ("One", "Guess"):
        await post_next(discord_api)
        await card_with(telegram_api, text, OTHER_ROOM)
    assert count(telegram_api, "One") == 0
    hang.until.set()
    await card_with(telegram_api, "Guess")
    assert count(telegram_api, "One") == 1


async def test_two_replicas_that_each_serve_one_platform(
    serve, discord_api, telegram_api, postgres_url
):
    rooms = discord_api, telegram_api
    for chat in rooms:
        await serve(chat, STILLSCARCE_DATABASE_URL=postgres_url)
    await start(discord_api, SHEET)
    await link(discord_api, telegram_api, CO_HOST)
    await post_next(telegram_api, CO_HOST)
    await discord_api.say("/live next", MODERATOR)
    for chat in rooms:
        await chat.press(await card_with(chat, "Guess"), "132.57")
    await telegram_api.say("/live next", CO_HOST)
    reveals = [await card_with(chat, "2 of 2 got it") for chat in rooms]
    await discord_api.say("/live undo", MODERATOR)
    await until(lambda: all(reveal.deleted for reveal in reveals))
    for chat in rooms:
        await until(lambda chat=chat: cards_in(chat)[-1].keys)
        assert [count(chat, text) for text in ("One", "Guess")] == [1, 1]


@pytest.mark.parametrize("closing", ["/reveal", "/live undo"])
async def test_no_acknowledged_vote_is_lost_in_a_race(linked, discord_api, telegram_api, closing):
    rooms = discord_api, telegram_api
    for _ in range(2):
        await post_next(discord_api)
    questions = [await card_with(chat, "Guess") for chat in rooms]
    payloads = [question.keys[0].payload for question in questions]
    for number in range(60):
        if number == 30:
            await discord_api.type(closing, MODERATOR)
        for chat, question, payload in zip(rooms, questions, payloads, strict=True):
            await chat.tap(question, payload, Person(5000 + number))
        await asyncio.sleep(0.002)
    await until(lambda: len(telegram_api.answers) >= 60)
    await linked.until_idle()
    if closing == "/live undo":
        for _ in range(2):
            await discord_api.say("/live next", MODERATOR)
    for chat in rooms:
        reveal = await card_with(chat, "The answer is")
        assert sum(tally_in(reveal)) == acknowledged(*rooms) >= 30


@pytest.mark.parametrize("line", ["/live next", "/reveal"])
async def test_a_post_goes_on_after_a_long_lock(
    linked, discord_api, telegram_api, sqlite_url, line
):
    for _ in range(2):
        await post_next(discord_api)
    await card_with(telegram_api, "Guess")
    # The lock begins while the card is on its way, so that its arrival cannot be recorded.
    hang = Fault(lambda name, body: "The answer is" in str(body), until=asyncio.Event())
    discord_api.faults.append(hang)
    posting = asyncio.create_task(discord_api.say(line, MODERATOR))
    await until(lambda: not hang.times)
    with closing(sqlite3.connect(sqlite_files.path_of(sqlite_url))) as locker:
        locker.execute("BEGIN IMMEDIATE")
        hang.until.set()
        await asyncio.sleep(4.5)
    await posting
    await discord_api.say("/live goto 4", MODERATOR)
    await discord_api.say("/live next", MODERATOR)
    for chat in (discord_api, telegram_api):
        await card_with(chat, "Two")
        assert count(chat, "The answer is") == 1


async def test_a_room_that_left_or_never_joined_sees_nothing(linked, discord_api, telegram_api):
    await discord_api.say("/example save secret /check 7m", MODERATOR)
    assert "no example called" in (await telegram_api.say("/example secret", CO_HOST)).said
    for _ in range(2):
        await post_next(discord_api)
    question, preview = await card_with(telegram_api, "Guess"), newest_preview(discord_api)
    vote, pending = question.keys[0].payload, await join_line(telegram_api, CO_HOST)
    assert "has left" in (await telegram_api.say("/live leave", CO_HOST)).said
    assert "code is wrong" in (await telegram_api.say(pending, CO_HOST, OTHER_ROOM)).said
    assert "vote is in" not in (await telegram_api.forge(question, vote)).said
    for room in (ROOM, OTHER_ROOM):
        own = (await telegram_api.say("/help", CO_HOST, room)).message
        for key in preview.keys:
            said = (await telegram_api.forge(own, key.payload, CO_HOST)).said
            assert "Only a moderator" in said
        assert "No event" in (await telegram_api.say("/live", ALICE, room)).said
    await discord_api.say("/live end", MODERATOR)
    await card_with(discord_api, "nobody voted")
    assert not any("nobody voted" in m.text for m in telegram_api.messages.values())


async def test_the_first_releases_event_carries_on_with_its_buttons(
    serve, telegram_api, database_url
):
    def in_the_test_room(dump):
        return dump.replace("'7'", "''").replace("telegram:-1", f"telegram:-{ROOM}")

    await load("0001", database_url, in_the_test_room)
    await serve(telegram_api, STILLSCARCE_DATABASE_URL=database_url)
    question = (await telegram_api.say("/help", ALICE)).new[0]
    preview = (await telegram_api.say("/help", MODERATOR, DM)).message
    await telegram_api.say("/help", MODERATOR)
    voted = await telegram_api.forge(question, "1|a|en|C|/guess vote 0b0b0b0b0b0b 2")
    assert "132.57×" in voted.said
    post = "1|r|en|next|/live next 0a0a0a0a0a0a 2"
    assert (await telegram_api.forge(preview, post, MODERATOR)).public[0].text == "歡迎"
    assert (await telegram_api.forge(preview, post, MODERATOR)).public == []
    reveal = await telegram_api.forge(question, "1|a|en|end|/reveal 0b0b0b0b0b0b", MODERATOR)
    assert tally_in(reveal.public[0])[:4] == [0, 0, 2, 1]
