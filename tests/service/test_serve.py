"""The real `stillscarce serve` process, from start to stop."""

import asyncio
import itertools
import json
import signal
import sqlite3
from contextlib import closing, suppress

import pytest

from stillscarce.service.serve import cancel_all
from stillscarce.store import sqlite_files
from tests.hosting import newest_preview, post_next
from tests.stand_ins.base import BOB, DM, MODERATOR, Fault, Person, until
from tests.stand_ins.rigs import free_port

SECRET = "webhook-secret-0123456789"


async def test_one_process_answers_on_both_platforms(serve, discord_api, telegram_api):
    bot = await serve(discord_api, telegram_api, STILLSCARCE_LOG_LEVEL="DEBUG")
    for chat in (discord_api, telegram_api):
        for line, phrases in (
            ("/speed 100000 coding", ("8 s", "88.2%")),
            ("/check 60", ("0.8 s", "98.7%")),
        ):
            said = (await chat.say(line)).said
            assert all(phrase in said for phrase in (*phrases, "Still scarce"))
        await chat.say("/speed 100k xyzzy")
    assert await bot.health() == {
        "ok": True,
        "discord": "connected",
        "telegram": "connected",
        "database": "ok",
    }
    assert await bot.metric('stillscarce_answers_total{command="check"}') == 2
    assert await bot.metric('stillscarce_refusals_total{code="unknown_word"}') == 2
    assert await bot.metric('stillscarce_cache_hits_total{cache="chart"}') == 2
    assert "unknown_word" in bot.log
    assert "xyzzy" not in bot.log


async def test_sigterm_finishes_the_replies_in_flight(serve, discord_api, telegram_api):
    bot = await serve(discord_api, telegram_api)
    for chat in (discord_api, telegram_api):
        chat.faults.append(
            slow := Fault(lambda name, body: "callback" in name or name == "sendPhoto", delay=1)
        )
        await chat.type("/check 60")
        await until(lambda fault=slow: not fault.times)
    bot.process.send_signal(signal.SIGTERM)
    assert await bot.exit_status() == 0
    assert all(
        "132.57×" in next(iter(chat.messages.values())).text for chat in (discord_api, telegram_api)
    )
    assert telegram_api.pending == []
    assert "Traceback" not in bot.log


async def test_stopping_outlasts_a_task_that_swallows_its_first_cancel():
    async def stubborn():
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        await asyncio.Event().wait()

    task = asyncio.create_task(stubborn())
    await asyncio.sleep(0)
    await cancel_all([task])
    assert task.cancelled()


async def test_no_token_says_what_to_set(serve):
    bot = await serve(wait=False)
    assert await bot.exit_status() == 78
    assert all(
        word in bot.log
        for word in ("DISCORD_TOKEN", "developers/applications", "TELEGRAM_TOKEN", "BotFather")
    )


async def test_a_failure_pause_says_why_first_and_ends_on_sigterm(serve):
    bot = await serve(wait=False, STILLSCARCE_FAILURE_PAUSE="600")
    await until(lambda: "DISCORD_TOKEN" in bot.log and "Exiting in 600 s" in bot.log)
    bot.process.send_signal(signal.SIGTERM)
    assert await bot.exit_status() == 78


@pytest.mark.parametrize(
    ("rejecting", "source"), [(0, "developers/applications"), (1, "BotFather")]
)
async def test_a_rejected_token_says_where_to_get_one(
    serve, discord_api, telegram_api, rejecting, source
):
    (discord_api, telegram_api)[rejecting].token = "another"
    bot = await serve(discord_api, telegram_api, wait=False)
    assert await bot.exit_status() == 78
    assert "rejected the token" in bot.log
    assert source in bot.log


async def test_a_newer_schema_stops_the_start(serve, telegram_api, sqlite_url):
    with closing(sqlite3.connect(sqlite_files.path_of(sqlite_url))) as connection:
        connection.executescript(
            "CREATE TABLE alembic_version (version_num);INSERT INTO alembic_version VALUES ('9999')"
        )
    bot = await serve(telegram_api, wait=False)
    assert (await bot.exit_status(), "newer than this release" in bot.log) == (78, True)


@pytest.mark.parametrize("platform", ["discord_api", "telegram_api"])
async def test_a_kill_in_mid_vote_loses_nothing_acknowledged(
    serve, discord_api, telegram_api, platform
):
    chat = discord_api if platform == "discord_api" else telegram_api
    bot = await serve(chat)
    await chat.say("/help", MODERATOR, DM)
    preview = (await chat.say("/live start /guess 60 /reveal # Goodbye", MODERATOR)).new[0]
    (question,) = (await chat.press(preview, "Post", MODERATOR)).public

    def acknowledged():
        told = [m.text for m in chat.messages.values()] + [
            a.get("text", "") for a in getattr(chat, "answers", {}).values()
        ]
        return sum("vote is in" in text for text in told)

    chat.faults.append(
        Fault(lambda name, body: acknowledged() >= 40, 500, times=float("inf"), delay=60)
    )
    for number in range(120):
        await chat.tap(question, question.keys[0].payload, Person(5000 + number))
    await until(lambda: acknowledged() >= 40)
    await bot.kill()
    chat.faults.clear()
    getattr(chat, "pending", []).clear()
    before = acknowledged()
    assert before < 120

    await (await serve(chat)).until_idle()
    assert "收到" in (await chat.press(question, "D ·", BOB)).said
    assert "card 2 of 3" in newest_preview(chat).text
    (answer,) = (await post_next(chat)).public
    counted = {row[0]: int(row.split(": ")[1].split()[0]) for row in answer.text.splitlines()[1:5]}
    assert before <= counted["A"] <= 120
    assert counted["D"] == 1
    assert (await post_next(chat)).public[0].text == "Goodbye"


async def test_a_kill_in_mid_post_is_owned_up_to_and_the_reveal_can_be_repeated(serve, discord_api):
    bot = await serve(discord_api)
    preview = (await discord_api.say("/live start /guess 60 /reveal # Bye", MODERATOR)).message
    await discord_api.press(preview, "Post", MODERATOR)
    preview = newest_preview(discord_api)
    discord_api.faults.append(
        hang := Fault(lambda name, _: name.startswith("POST webhooks"), 500, delay=60)
    )
    await discord_api.tap(preview, preview.key("Post").payload, MODERATOR)
    await until(lambda: not hang.times)
    await bot.kill()
    await serve(discord_api)

    async def is_owned_up_to():
        return "can’t tell whether" in (await discord_api.say("/live", MODERATOR)).said

    await until(is_owned_up_to)
    again = await discord_api.press(newest_preview(discord_api), "Send again", MODERATOR)
    assert "The answer is 132.57×" in again.said


async def test_two_replicas_share_one_vote(serve, discord_api, telegram_api, postgres_url):
    ports, replicas = [free_port(), free_port()], []
    for shard, port in enumerate(ports):
        variables = {
            "STILLSCARCE_DATABASE_URL": postgres_url,
            "STILLSCARCE_DISCORD_SHARD_COUNT": "2",
            "STILLSCARCE_DISCORD_SHARD_IDS": str(shard),
            "STILLSCARCE_TELEGRAM_WEBHOOK_URL": "https://bot.example/hook",
            "STILLSCARCE_TELEGRAM_WEBHOOK_SECRET": SECRET,
            "STILLSCARCE_TELEGRAM_WEBHOOK_ADDRESS": f"127.0.0.1:{port}",
        }
        replicas.append(await serve(discord_api, telegram_api, **variables))
    for chat in (discord_api, telegram_api):

        async def finished(name=chat.name):
            return sum([await replica.finished(name) for replica in replicas])

        chat.finished = finished
    telegram_api.replicas = itertools.cycle(f"http://127.0.0.1:{port}/hook" for port in ports)

    question = (await telegram_api.say("/guess 60", MODERATOR)).message
    repeat = telegram_api.latest_update
    assert (
        await telegram_api.settled(
            telegram_api.push("message", repeat["message"], repeat["update_id"])
        )
    ).new == []
    # Consecutive updates go to different replicas, so each person votes on both.
    for number in range(20):
        await telegram_api.settled(
            *(
                telegram_api.tap(question, question.keys[1].payload, Person(5000 + number))
                for _ in ports
            )
        )
    assert ": 20 (100%)" in (await telegram_api.say("/reveal", MODERATOR)).said

    await discord_api.say("/lang zh-Hans", room=2 << 22)
    assert "瓶颈" in (await discord_api.say("/check 60", room=3 << 22)).said
    assert [await replica.finished("discord") for replica in replicas] == [1, 1]
    assert (
        discord_api.calls.count(next(call for call in discord_api.calls if call.startswith("PUT")))
        == 1
    )


async def test_the_webhook_refuses_a_wrong_secret_and_an_oversized_body(serve, telegram_api):
    port = free_port()
    bot = await serve(
        telegram_api,
        STILLSCARCE_TELEGRAM_WEBHOOK_URL="https://bot.example/hook",
        STILLSCARCE_TELEGRAM_WEBHOOK_SECRET=SECRET,
        STILLSCARCE_TELEGRAM_WEBHOOK_ADDRESS=f"127.0.0.1:{port}",
    )
    url = f"http://127.0.0.1:{port}/hook"
    telegram_api.replicas = itertools.repeat(url)
    assert "132.57×" in (await telegram_api.say("/check 60")).said
    update = json.dumps(telegram_api.latest_update | {"update_id": 99})
    attempts = (
        (update, "wrong"),
        (update, ""),
        (update + " " * 300_000, None),
        ("[1]", None),
        ("{", None),
    )
    assert [await telegram_api.post_update(url, *attempt) for attempt in attempts] == [
        403,
        403,
        413,
        400,
        400,
    ]
    assert len(telegram_api.messages) == 1
    assert SECRET not in bot.log
