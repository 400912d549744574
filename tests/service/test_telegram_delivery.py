"""Telegram's updates across kills and replicas, with the real `serve` process."""

import asyncio
import itertools
import re
import signal
import sqlite3
from contextlib import closing

import pytest

from stillscarce.store import sqlite_files
from tests.postgres import administer
from tests.stand_ins.base import DM, MODERATOR, ROOM, Fault, Person, until
from tests.stand_ins.rigs import free_port, webhook_on

CROWD = [Person(5000 + number) for number in range(300)]


def hang(chat, *methods):
    chat.faults.append(fault := Fault(lambda name, _: name.startswith(methods), 500, {}, 10**6, 60))
    return lambda: fault.times < 10**6


def texts(chat):
    return [message.text for message in chat.messages.values() if message.room == ROOM]


@pytest.fixture(params=["polling", "webhook"])
def start(request, serve, telegram_api):
    port = free_port()
    if request.param == "webhook":
        telegram_api.replicas = itertools.repeat(f"http://127.0.0.1:{port}/hook")

    async def started():
        telegram_api.faults.clear()
        return await serve(telegram_api, **(webhook_on(port) if telegram_api.replicas else {}))

    return started


@pytest.fixture
async def replicas(serve, telegram_api, postgres_url):
    ports = [free_port(), free_port()]
    database = {"STILLSCARCE_DATABASE_URL": postgres_url}
    telegram_api.speed = 20
    bots = [await serve(telegram_api, **database, **webhook_on(port)) for port in ports]

    async def finished():
        return sum([await b.finished("telegram") for b in bots if b.process.returncode is None])

    telegram_api.finished = finished
    telegram_api.replicas = itertools.cycle(f"http://127.0.0.1:{port}/hook" for port in ports)
    return bots


async def test_a_kill_loses_no_vote_that_was_fetched(start, telegram_api):
    chat, bot = telegram_api, await start()
    question = (await chat.say("/guess 60", MODERATOR)).message
    hang(chat, "answerCallbackQuery")
    for choice in (0, 1):
        for person in CROWD:
            await chat.tap(question, question.keys[choice].payload, person)
    await until(lambda: len(chat.pending) < 300)
    await bot.kill()
    await start()
    await chat.type("/reveal", MODERATOR)
    await until(lambda: "The answer is" in texts(chat)[-1])
    assert re.findall(r"^([A-D]) .*: 300 ", texts(chat)[-1], re.MULTILINE) == ["B"]


async def test_a_kill_loses_no_question_and_repeats_no_answer(start, telegram_api, sqlite_url):
    chat, bot = telegram_api, await start()
    await chat.settled(*(chat.type("/explain cost", person, DM) for person in CROWD[:10]))
    is_hanging = hang(chat, "send")
    for person in CROWD[10:40]:
        await chat.type("/explain cost", person, DM)
    await until(lambda: is_hanging() and not chat.pending)
    await bot.kill()
    bot = await start()
    await until(lambda: len(chat.messages) >= 40)
    await bot.until_idle()
    assert [len(chat.to(person)) for person in CROWD[:40]] == [1] * 40
    with closing(sqlite3.connect(sqlite_files.path_of(sqlite_url))) as database:
        assert database.execute("SELECT DISTINCT body FROM updates").fetchall() == [(None,)]


async def test_an_update_that_comes_again_after_a_kill_is_not_run_again(start, telegram_api):
    chat, bot = telegram_api, await start()
    await chat.say("/help", MODERATOR, DM)
    await chat.say("/live start # One # Two", MODERATOR)
    await chat.say("/live next", MODERATOR)
    await bot.kill()
    await start()
    repeat = chat.latest_update
    assert (
        await chat.settled(chat.push("message", repeat["message"], repeat["update_id"]))
    ).new == []
    assert texts(chat)[-1] == "One"


async def test_a_command_that_a_kill_interrupts_is_owned_up_to(start, telegram_api):
    chat, bot = telegram_api, await start()
    await chat.say("/help", MODERATOR, DM)
    await chat.say("/live start # One # Two", MODERATOR)
    chat.faults.append(preview := Fault(lambda _, body: "card 2" in str(body), 500, delay=60))
    await chat.type("/live next", MODERATOR)
    await until(lambda: not preview.times)
    await bot.kill()
    await start()
    await until(lambda: "have not run it twice" in texts(chat)[-1])
    assert texts(chat)[-2] == "One"


async def test_a_start_during_a_graceful_stop_answers_nobody_twice(serve, telegram_api):
    chat, old = telegram_api, await serve(telegram_api)
    chat.faults.append(slow := Fault(lambda name, _: name.startswith("send"), times=20, delay=5))
    for person in CROWD[:20]:
        await chat.type("/explain cost", person, DM)
    await until(lambda: not slow.times)
    old.process.send_signal(signal.SIGTERM)
    await until(lambda: "Stopping" in old.log)
    new = await serve(chat)
    assert await old.exit_status() == 0
    await new.until_idle()
    assert [len(chat.to(person)) for person in CROWD[:20]] == [1] * 20


async def test_updates_are_stored_again_as_soon_as_the_database_is_back(
    serve, telegram_api, sqlite_url
):
    chat, bot = telegram_api, await serve(telegram_api)
    with closing(sqlite3.connect(sqlite_files.path_of(sqlite_url))) as other:
        other.execute("BEGIN EXCLUSIVE")
        await chat.say("/explain cost")
    is_hanging = hang(chat, "send")
    await chat.type("/explain cost", CROWD[0], DM)
    await until(lambda: is_hanging() and not chat.pending)
    await asyncio.sleep(0.5)
    await bot.kill()
    chat.faults.clear()
    await serve(chat)
    assert "cheap" in (await until(lambda: chat.to(CROWD[0])))[0].text


async def test_a_replica_takes_over_what_a_dead_one_left(replicas, telegram_api, postgres_url):
    chat = telegram_api
    is_hanging = hang(chat, "send")
    await chat.type("/explain cost", room=DM)
    await until(is_hanging)
    await replicas[0].kill()
    chat.faults.clear()
    await administer("UPDATE updates SET held_until = 0", postgres_url)
    await until(lambda: chat.messages)
    await replicas[1].until_idle()
    assert ["cheap" in message.text for message in chat.messages.values()] == [True]


async def test_replicas_share_a_groups_allowance(replicas, telegram_api):
    chat = telegram_api
    question = (await chat.say("/guess 60", MODERATOR)).message
    started = chat.now()
    for person in itertools.cycle(CROWD):
        await chat.tap(question, question.keys[0].payload, person)
        await asyncio.sleep(0.02)
        if chat.now() - started > 55:
            break
    for replica in replicas:
        await replica.until_idle()
    assert 0 < question.edits <= 10 * (1 + (chat.now() - started) // 60)
    for person in CROWD[:24]:
        await chat.say("/explain cost", person)
    times = [m.shown_at * chat.speed for m in chat.messages.values()][1:]
    assert min(later - earlier for earlier, later in zip(times, times[16:], strict=False)) >= 55
    assert chat.floods == []


async def test_a_follow_up_may_reach_another_replica(replicas, telegram_api):
    await telegram_api.say("/speed 1000 story", room=DM)
    assert (await telegram_api.say("and at 5000?", room=DM)).said.endswith("/speed 5000 story")


@pytest.mark.parametrize(
    ("fault", "status"),
    [
        ("Failed to resolve host: Temporary failure in name resolution", None),
        ("Webhook can be set up only on ports 80, 88, 443 or 8443", 78),
    ],
)
async def test_only_a_lasting_fault_in_the_webhook_stops_the_start(
    serve, telegram_api, fault, status
):
    refusal = {"description": f"Bad Request: bad webhook: {fault}"}
    telegram_api.faults.append(Fault(lambda name, _: name == "setWebhook", 400, refusal))
    bot = await serve(telegram_api, wait=status is None, **webhook_on(free_port()))
    assert (await bot.exit_status() if status else bot.process.returncode) == status


async def test_health_fails_while_every_send_hangs(serve, telegram_api, discord_api):
    bot = await serve(telegram_api, discord_api)
    for chat in (telegram_api, discord_api):
        hang(chat, "send", "POST")
        await chat.type("/explain cost")
    await bot.until_health(ok=False, telegram="stalled", discord="stalled")
    for chat in (telegram_api, discord_api):
        chat.faults.clear()
        await chat.type("/explain cost", room=DM)
    await bot.until_health(ok=True)
