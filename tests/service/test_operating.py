"""Logs, doctor and backup."""

import asyncio
import logging
import sys

from stillscarce.service.logs import SafeFormatter
from stillscarce.settings import model
from tests.stand_ins.base import MODERATOR, Fault, Person
from tests.stand_ins.rigs import command


def test_logs_hold_no_secret_and_no_members_text():
    loaded = model.load(
        {"TELEGRAM_TOKEN": "1:abc-secret", "STILLSCARCE_DATABASE_URL": "postgres://u:p%40ss@h/d"}
    )
    typed = "my private step"
    try:
        int(typed)
    except ValueError:
        message = "GET /bot1%3Aabc-secret/x /webhooks/1/aW50ZXI/messages with p@ss or p%40ss"
        record = logging.LogRecord("stillscarce", logging.ERROR, "", 0, message, (), sys.exc_info())
    update = logging.LogRecord(
        "telegram.Bot", logging.CRITICAL, "", 0, "Received %r", (typed,), None
    )
    text = "".join(map(SafeFormatter(loaded.secrets).format, (record, update)))
    assert all(part in text for part in ("ValueError", "test_operating.py"))
    assert not any(secret in text for secret in ("abc-secret", "aW50ZXI", "p@ss", "p%40ss", typed))


async def test_doctor_on_a_sound_set_up_prints_the_invite_links(discord_api, telegram_api):
    await telegram_api.type("/check 60")
    status, report = await command("doctor", stand_ins=(discord_api, telegram_api))
    assert (status, "FAIL" in report, "warn" in report) == (0, False, False)
    assert all(
        link in report
        for link in ("oauth2/authorize?client_id=", "integration_type=1", "t.me/scarce_bot")
    )
    assert len(telegram_api.pending) == 1


async def test_doctor_names_each_mistake_and_its_cure(discord_api, telegram_api, tmp_path):
    discord_api.application = {"interactions_endpoint_url": "https://old.example"}
    telegram_api.profile, telegram_api.webhook = {}, {"url": "https://old.example"}
    (tmp_path / "junk").write_text("not a database" * 99)
    status, report = await command(
        "doctor", stand_ins=(discord_api, telegram_api), STILLSCARCE_DATABASE_URL="sqlite:///junk"
    )
    assert status == 1
    cures = (
        "Interactions Endpoint URL",
        "User Install",
        "--delete-webhook",
        "/setinline",
        "not a database",
    )
    assert all(cure in report for cure in cures), report
    assert (await command("doctor", "--delete-webhook", stand_ins=(telegram_api,)))[0] == 0


async def test_doctor_finds_a_second_poller_and_a_bad_token(discord_api, telegram_api):
    discord_api.token = "another"
    telegram_api.faults.append(Fault(lambda name, _: name == "getUpdates", 409))
    status, report = await command("doctor", stand_ins=(discord_api, telegram_api))
    assert (status, "Another process is polling" in report, "Discord rejected" in report) == (
        1,
        True,
        True,
    )
    assert "test-token" not in report


async def test_doctor_and_health_know_a_running_bot(serve, telegram_api):
    bot = await serve(telegram_api)
    assert "`serve` is polling here" in (await command("doctor", **bot.variables))[1]
    assert (await command("health", **bot.variables))[0] == 0
    await bot.kill()
    assert await command("health", **bot.variables) == (1, "Not running.\n")


async def test_a_backup_taken_in_mid_vote_restores(serve, telegram_api, tmp_path):
    bot = await serve(telegram_api)
    await telegram_api.say("/example save ours /check 5m", MODERATOR)
    question = (await telegram_api.say("/guess 60", MODERATOR)).message
    backup, voters = asyncio.create_task(command("backup", "copy.sqlite3", **bot.variables)), 0
    await telegram_api.press(question, "A ·", Person(4999))
    while not backup.done():
        voters += 1
        await telegram_api.press(question, "A ·", Person(5000 + voters))
    assert backup.result()[0] == 0
    assert {path.stat().st_mode & 0o777 for path in tmp_path.glob("*.sqlite3")} == {0o600}
    await bot.kill()
    for path in list(tmp_path.glob("bot.sqlite3*")):
        path.unlink()
    (tmp_path / "copy.sqlite3").rename(tmp_path / "bot.sqlite3")
    await (await serve(telegram_api)).until_idle()
    assert (await telegram_api.say("/example ours")).message.text.endswith("/check 5m")
    assert "(100%)" in (await telegram_api.press(question, "Reveal", MODERATOR)).said


async def test_backup_refuses_what_it_cannot_do(ask, sqlite_url):
    assert "no database" in (await command("backup", "x"))[1]
    assert (
        "pg_dump"
        in (await command("backup", "x", STILLSCARCE_DATABASE_URL="postgresql://127.0.0.1/x"))[1]
    )
    await ask("/lang en")
    assert (
        "live database"
        in (await command("backup", "bot.sqlite3", STILLSCARCE_DATABASE_URL=sqlite_url))[1]
    )
    assert (await command("backup", "no/folder/x", STILLSCARCE_DATABASE_URL=sqlite_url))[0] == 1
