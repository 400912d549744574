"""Things going wrong around the real `serve` process."""

import asyncio
import os
import resource
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from stillscarce.store import sqlite_files
from tests.stand_ins.base import ALICE, BOB, DM, MODERATOR, OTHER_ROOM, ROOM, Fault, Person, until
from tests.stand_ins.rigs import free_port

FOREVER = float("inf")


def sends(name, body):
    return name.startswith(("send", "POST"))


async def test_a_dropped_gateway_resumes_and_answers_what_it_missed(serve, discord_api):
    bot = await serve(discord_api)
    await discord_api.drop()
    assert "132.57×" in (await discord_api.say("/check 60")).said
    assert (discord_api.resumes, len(discord_api.identified)) == (1, 1)
    await bot.until_health(ok=True)


async def test_a_429_holds_up_one_chat_only(serve, telegram_api):
    await serve(telegram_api)
    flood = Fault(
        lambda name, body: body.get("chat_id") == -ROOM, 429, {"parameters": {"retry_after": 200}}
    )
    telegram_api.faults.append(flood)
    for number in range(30):
        await telegram_api.type("/check 60", Person(5000 + number))
    await until(lambda: not flood.times)
    await telegram_api.type("/check 60", room=OTHER_ROOM)
    await until(lambda: len(telegram_api.messages) > 1)
    assert [message.room for message in telegram_api.messages.values()][:2] == [OTHER_ROOM, ROOM]


async def test_a_429_on_discord_is_waited_out(serve, discord_api):
    await serve(discord_api)
    discord_api.faults.append(Fault(sends, 429, {"retry_after": 0.2, "global": False}))
    assert "132.57×" in (await discord_api.settled(discord_api.write("check 60", room=DM))).said


async def test_what_a_proxy_turned_away_is_sent_again(serve, discord_api, telegram_api):
    bot = await serve(discord_api, telegram_api)
    discord_api.faults.append(Fault(sends, 502))
    telegram_api.faults += [
        Fault(sends, 502),
        Fault(sends, 503),
        Fault(lambda name, _: name == "getUpdates", 500),
    ]
    for outcome in await asyncio.gather(
        discord_api.say("/check 60"), telegram_api.say("/explain cost")
    ):
        assert "Still scarce" in outcome.message.text or "cheap" in outcome.message.text
    await bot.until_health(ok=True)


async def test_a_network_that_is_down_at_the_start(serve, discord_api, telegram_api):
    for chat in (discord_api, telegram_api):
        await chat.stop()
    bot = await serve(discord_api, telegram_api, wait=False)
    await until(
        lambda: "Discord cannot be reached" in bot.log and "Telegram cannot be reached" in bot.log
    )
    await bot.until_health(ok=False, discord="connecting", telegram="connecting")
    for chat in (discord_api, telegram_api):
        await chat.start()
    await bot.until_health(ok=True)
    assert all([(await chat.say("/check 60")).new for chat in (discord_api, telegram_api)])


@pytest.mark.parametrize("order", [1, -1])
async def test_a_revoked_token_stops_its_platform_and_the_last_one_the_process(
    serve, discord_api, telegram_api, order
):
    async def revoke(chat):
        chat.token = "another"
        if chat is discord_api:
            await chat.drop(4004)

    bot = await serve(discord_api, telegram_api)
    first, second = (discord_api, telegram_api)[::order]
    await revoke(first)
    await bot.until_health(ok=False, **{first.name: "stopped", second.name: "connected"})
    assert "132.57×" in (await second.say("/check 60")).said
    assert f"{first.name.title()} has stopped" in bot.log
    await revoke(second)
    assert await bot.exit_status() == 78


async def test_a_second_poller_is_reported_and_outlasted(serve, telegram_api):
    bot = await serve(telegram_api)
    telegram_api.faults.append(Fault(lambda name, _: name == "getUpdates", 409, times=FOREVER))
    await bot.until_health(telegram="conflict")
    await until(lambda: "another process polls" in bot.log)
    telegram_api.faults.clear()
    assert "132.57×" in (await telegram_api.say("/check 60")).said


async def test_a_blocked_bot_and_a_deleted_message(serve, discord_api, telegram_api):
    bot = await serve(discord_api, telegram_api)
    telegram_api.faults.append(
        Fault(lambda name, body: body.get("chat_id") == BOB.id, 403, times=FOREVER)
    )
    assert (await telegram_api.say("/check 60", BOB, DM)).new == []
    message = (await telegram_api.say("/check 60")).message
    message.deleted = True
    assert "118.53×" in (await telegram_api.press(message, "Slower")).said
    question = (await discord_api.say("/guess 60", MODERATOR)).message
    question.deleted = True
    assert "vote is in" in (await discord_api.press(question, "A ·")).said
    await until(lambda: "counter could not be updated" in bot.log)
    assert (await bot.health())["ok"]
    assert "Traceback" not in bot.log


async def test_no_permission_to_attach_files(serve, discord_api, telegram_api):
    await serve(discord_api, telegram_api)
    discord_api.faults.append(Fault(lambda _, body: body["uploads"], 403, {"code": 50013}, FOREVER))
    telegram_api.faults.append(Fault(lambda name, _: name == "sendPhoto", 400, times=FOREVER))
    outcomes = [
        await discord_api.say("/check 60"),
        await discord_api.settled(discord_api.write("check 60", room=DM)),
        await telegram_api.say("/check 60"),
    ]
    assert [("132.57×" in o.message.text, o.message.picture) for o in outcomes] == [
        (True, None)
    ] * 3


async def test_a_repeated_update_is_answered_once(serve, discord_api, telegram_api):
    await serve(discord_api, telegram_api)
    for chat in (discord_api, telegram_api):
        await chat.say("/guess 60", MODERATOR)
    await discord_api.dispatch("INTERACTION_CREATE", discord_api.latest_event)
    await telegram_api.push("message", telegram_api.latest, telegram_api.latest_update["update_id"])
    for chat in (discord_api, telegram_api):
        await chat.say("/reveal", MODERATOR)
        assert "No vote is open" in (await chat.say("/reveal", MODERATOR)).said
        assert len(chat.messages) == 3


async def assert_only_the_calculators_work(bot, chat, question):
    assert "can’t reach my database" in (await chat.press(question, "A ·", ALICE)).said
    assert "132.57×" in (await chat.say("/check 60")).said
    assert "Worked example" in (await chat.say("/example coding")).said
    await bot.until_health(ok=False, database="unavailable")


async def assert_recovers(bot, chat, question):
    await bot.until_health(ok=True)
    assert "vote is in" in (await chat.press(question, "A ·", Person(7))).said
    assert "of 2 got it" in (await chat.say("/reveal", MODERATOR)).said


async def open_vote(chat):
    question = (await chat.say("/guess 60", MODERATOR)).message
    await chat.press(question, "A ·", BOB)
    return question


async def test_a_locked_database(serve, telegram_api, sqlite_url):
    bot = await serve(telegram_api)
    question = await open_vote(telegram_api)
    with closing(sqlite3.connect(sqlite_files.path_of(sqlite_url))) as other:
        other.execute("BEGIN EXCLUSIVE")
        await assert_only_the_calculators_work(bot, telegram_api, question)
    await assert_recovers(bot, telegram_api, question)


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_a_full_disk(serve, telegram_api):
    bot = await serve(telegram_api)
    question = await open_vote(telegram_api)
    # With a file size limit of nothing, every write to a file fails as on a full disk.
    limits = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    await assert_only_the_calculators_work(bot, telegram_api, question)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, limits)
    await assert_recovers(bot, telegram_api, question)


@pytest.mark.skipif("TEST_POSTGRES_CTL" not in os.environ, reason="needs TEST_POSTGRES_CTL")
async def test_postgresql_restarting(serve, telegram_api):
    async def control(action):
        process = await asyncio.create_subprocess_exec(
            os.environ["TEST_POSTGRES_CTL"], action, str(port)
        )
        assert await process.wait() == 0

    # A server of its own, since other tests are using the shared one.
    port = free_port()
    await control("start")
    try:
        url = f"postgresql://postgres:hunter2-password@127.0.0.1:{port}/postgres"
        bot = await serve(telegram_api, STILLSCARCE_DATABASE_URL=url)
        question = await open_vote(telegram_api)
        await control("stop")
        await assert_only_the_calculators_work(bot, telegram_api, question)
        await control("start")
        await assert_recovers(bot, telegram_api, question)
        assert "hunter2" not in bot.log
    finally:
        await control("remove")


async def test_a_flooder_is_told_once_and_can_still_vote(serve, telegram_api):
    await serve(telegram_api, STILLSCARCE_RATE_LIMIT="5")
    question = (await telegram_api.say("/guess 60", MODERATOR)).message
    flood = await telegram_api.settled(
        *(telegram_api.type("/guess vote x 0", ALICE, DM) for _ in range(100))
    )
    assert flood.said.count("That is a lot at once") == 1
    assert len(flood.new) < 30
    assert "132.57" in (await telegram_api.say("/check 60", BOB)).said
    for _ in range(10):
        assert "vote is in" in (await telegram_api.press(question, "A ·", ALICE)).said


def test_stopping_ends_even_if_nothing_answers_to_a_cancel():
    stuck = """
import asyncio, os, signal, time
from stillscarce.service import serve

async def hang(settings, stop):
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(600)

serve._serve, serve.LONGEST_STOP_SECONDS = hang, 0.1
asyncio.run(serve.serve(None))
"""
    ended = subprocess.run(
        [sys.executable, "-c", stuck], capture_output=True, text=True, timeout=60
    )
    assert (ended.returncode, "something has not stopped" in ended.stderr) == (0, True)
