"""Settings as people really write them."""

import re
from pathlib import Path

import pytest
from sqlalchemy import text

from stillscarce.settings import SettingsError, data_folder
from stillscarce.settings.files import read_env_file
from stillscarce.settings.mistakes import warnings_about
from stillscarce.settings.model import load
from stillscarce.store import Store
from tests.postgres import administer
from tests.samples import ROOT
from tests.stand_ins.rigs import command

URL = "STILLSCARCE_DATABASE_URL"


def env_file(content):
    Path(".env").write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_env_file()


def test_the_defaults(monkeypatch):
    monkeypatch.delenv("STILLSCARCE_STAGE_ADDRESS")
    assert {name: value for name, value in load({}) if value} == {
        "database_url": f"sqlite:///{data_folder() / 'stillscarce.sqlite3'}",
        "discord_api_url": "https://discord.com/api/v10",
        "discord_gateway_url": "wss://gateway.discord.gg/",
        "telegram_api_url": "https://api.telegram.org",
        "telegram_webhook_address": ("127.0.0.1", 8687),
        "health_address": ("127.0.0.1", 8686),
        "stage_address": ("127.0.0.1", 8688),
        "rate_limit": 60,
        "log_level": "INFO",
    }


def test_the_environment_wins_over_the_file_and_a_blank_does_not(monkeypatch):
    file = env_file(
        "\ufeffexport DISCORD_TOKEN='Bot a' # mine\r\nSTILLSCARCE_RATE_LIMIT=1\n"
        f"STILLSCARCE_DISCORD_MODERATOR_ROLES=1, 2\n{URL}=postgres://u:a${{b}}@h/d\n"
        "STILLSCARCE_HEALTH_ADDRESS=OFF\nSTILLSCARCE_LOG_LEVEL=debug\n"
    )
    monkeypatch.setenv("STILLSCARCE_RATE_LIMIT", "2")
    monkeypatch.setenv("DISCORD_TOKEN", "")
    found = load(file.values)
    assert (found.discord_token, found.rate_limit, found.log_level) == ("a", 2, "DEBUG")
    assert (found.discord_moderator_roles, found.health_address) == ((1, 2), None)
    assert (found.database_url, list(warnings_about(file))) == ("postgresql://u:a${b}@h/d", [])


@pytest.mark.parametrize(
    "name", ["DISCORD_TOKEN", "TELEGRAM_TOKEN", URL, "STILLSCARCE_TELEGRAM_WEBHOOK_SECRET"]
)
def test_a_secret_can_come_from_a_file(name, monkeypatch):
    secret = "sqlite:///hunter2" if name == URL else "hunter2"
    Path("kept").write_text(f"{secret}\n")
    monkeypatch.setenv(f"{name}_FILE", "kept")
    found = load({})
    assert getattr(found, name.removeprefix("STILLSCARCE_").lower()) == secret
    assert "hunter2" not in repr(found)
    with pytest.raises(SettingsError, match="not both"):
        load({name: secret})


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("DISCORD_TOKEN", "two hunter2", "a space"),
        ("TELEGRAM_TOKEN_FILE", "hunter2", "readable"),
        (URL, "mysql://me:hunter2@host/name", "postgresql://"),
        (URL, "postgresql://me:hunter2/x@host/name", "%-encoded"),
        (URL, "postgresql://me:12#hunter2@host/name", "%-encoded"),
        (URL, "postgresql://me:x@hunter2@host/name", "%40"),
        (URL, "postgresql://me:hunter2@host/name?channel_binding=require", "channel_binding"),
        (URL, "postgresql://me:hunter2@host/name?pgbouncer=true", "pgbouncer"),
        (URL, "postgresql://me:hunter2@host/name?connect_timeout=5s", "connect_timeout"),
        (URL, "sqlite:///${HOME}/bot.db", "none is expanded"),
        (URL, "sqlite:///%APPDATA%/bot.db", "none is expanded"),
        (URL, "sqlite:///bot.db?timeout=5", "no options"),
        ("STILLSCARCE_HEALTH_ADDRESS", "8686", "host:port"),
        ("STILLSCARCE_TELEGRAM_WEBHOOK_ADDRESS", "off", "host:port"),
        ("STILLSCARCE_DISCORD_SHARD_IDS", "1", "below"),
        ("STILLSCARCE_DISCORD_MODERATOR_ROLES", "Hosts", "whole numbers"),
        ("STILLSCARCE_RATE_LIMIT", "-1", "whole number"),
        ("STILLSCARCE_STAGE_URL", "localhost", "https://"),
        ("STILLSCARCE_LOG_LEVEL", "loud", "DEBUG"),
    ],
)
def test_a_bad_setting_is_named_but_not_quoted(name, value, cause):
    with pytest.raises(SettingsError, match=name) as raised:
        load({name: value})
    assert (cause in str(raised.value), "hunter2" in str(raised.value)) == (True, False)


def test_a_user_name_may_have_an_at_sign():
    assert load({URL: "postgresql://me@server:pw@host/name"}).secrets == ("pw", "pw")


def test_a_database_that_is_already_at_an_odd_path_still_opens():
    file = env_file(f"{URL}=sqlite:///bot.db?mode=rwc")
    assert list(warnings_about(file)) == []
    Path("bot.db?mode=rwc").touch()
    assert load(file.values).database_url == "sqlite:///bot.db?mode=rwc"
    assert "A database is there already" in "".join(warnings_about(file))


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        ("STILLSCARCE_RATELIMIT=1", "Did you mean STILLSCARCE_RATE_LIMIT?"),
        ("STILLSCARCE_DISCORD_TOKEN=hunter2", "Did you mean DISCORD_TOKEN?"),
        ("STILLSCARCE_COLOUR=blue", "STILLSCARCE_COLOUR is not a setting"),
        ("STILSCARCE_LOG_LEVEL=DEBUG", "Did you mean STILLSCARCE_LOG_LEVEL?"),
        ("TELEGRAM_BOT_TOKEN=hunter2", "Did you mean TELEGRAM_TOKEN?"),
        ("discord_token=hunter2", "Did you mean DISCORD_TOKEN?"),
        ("TELEGRAM_TOKEN=bot1:hunter2", "starts with bot"),
        ("TELEGRAM_TOKEN=a.hunter2.c", "like a Discord token"),
        ("DISCORD_TOKEN=1:hunter2", "like a Telegram token"),
        ("BOT_TOKEN=hunter2", "DISCORD_TOKEN or TELEGRAM_TOKEN"),
        ("DATABASE_URL=hunter2", f"Did you mean {URL}?"),
        ("# a\n\nTELEGRAM_TOKEN=\n\n1:hunter2\n", "line 5: this looks like the value of TELEGRAM"),
        ("DISCORD_TOKEN=hunter2\n# a\nDISCORD_TOKEN=", "line 3: it blanks DISCORD_TOKEN"),
        ('DISCORD_TOKEN="hunter2', "line 1: it is not NAME=value"),
        (b"A=1\n" + "DISCORD_TOKEN=hunter2\r\n".encode("utf-16-le"), "line 2: it is UTF-16"),
    ],
)
def test_a_likely_mistake_gets_one_warning(content, warning):
    (found,) = warnings_about(env_file(content))
    assert (warning in found, "hunter2" in found) == (True, False)


def test_a_file_that_an_editor_named_for_itself_is_pointed_out():
    Path(".env.txt").touch()
    assert read_env_file().warnings == (".env.txt is not read. Name it .env.",)


def test_other_programs_variables_and_the_example_file_get_no_warning(monkeypatch):
    for name in ("DATABASE_URL", "LOG_LEVEL", "GITHUB_TOKEN", "TOKEN"):
        monkeypatch.setenv(name, "theirs")
    example = (ROOT / "deploy/.env.example").read_text()
    assert list(warnings_about(env_file(re.sub(r"(?m)^#(?=[A-Z_]+=)", "", example)))) == []


@pytest.mark.parametrize(
    ("content", "cause", "statuses"),
    [
        ("TELEGRAM_BOT_TOKEN=1:hunter2", "Did you mean TELEGRAM_TOKEN?", [1, 78]),
        (b"A=1\n" + "DISCORD_TOKEN=hunter2\r\n".encode("utf-16"), "PowerShell", [78, 78]),
        (f"{URL}=postgresql://u:a@hunter2@127.0.0.1/d", "%40", [78, 78]),
    ],
)
async def test_doctor_and_serve_name_the_cause(tmp_path, content, cause, statuses):
    (tmp_path / "bot.env").write_bytes(content if isinstance(content, bytes) else content.encode())
    ran = [await command("--env-file", "bot.env", action) for action in ("doctor", "serve")]
    assert [status for status, _ in ran] == statuses
    assert all(cause in log and not re.search("Traceback|hunter2", log) for _, log in ran)


async def test_a_hosting_services_url_connects_as_it_says(postgres_url):
    await administer("CREATE SCHEMA ours", postgres_url)
    options = "sslmode=prefer&channel_binding=prefer&connect_timeout=10&application_name=bot"
    options += "&schema=ours&options=-c%20lock_timeout%3D7s"
    store = Store(load({URL: f"{postgres_url}?{options}"}).database_url)
    query = """SELECT current_setting('application_name'), current_setting('lock_timeout'),
        to_regclass('ours.runs') IS NOT NULL"""
    async with store.sql.database.read() as connection:
        assert (await connection.execute(text(query))).one() == ("bot", "7s", True)
    await store.close()


@pytest.mark.parametrize(("option", "cause"), [("sslmode=require", "SSL"), ("schema=no", "schema")])
async def test_doctor_names_an_option_that_the_server_cannot_meet(postgres_url, option, cause):
    status, report = await command("doctor", **{URL: f"{postgres_url}?{option}"})
    assert (status, cause in report, "Traceback" in report) == (1, True, False)
