"""What `serve`, `doctor` and the project's own rules need of each platform."""

import signal
import tomllib

import pytest

from stillscarce.settings import TOKEN_SOURCES
from stillscarce.settings.files import EnvFile
from stillscarce.settings.mistakes import warnings_about
from stillscarce.settings.model import NAMES, PLATFORMS, load
from tests.samples import ROOT
from tests.stand_ins.rigs import command


async def test_serve_answers_reports_its_health_and_stops(serve, chat_api):
    bot = await serve(chat_api, STILLSCARCE_LOG_LEVEL="DEBUG")
    assert "132.57×" in (await chat_api.say("/check 60")).said
    assert await bot.health() == {"ok": True, chat_api.name: "connected", "database": "ok"}
    bot.process.send_signal(signal.SIGTERM)
    assert await bot.exit_status() == 0
    assert not any(sign in bot.log for sign in ("Traceback", "Unclosed", chat_api.token))


async def test_doctor_passes_a_sound_set_up(chat_api):
    status, report = await command("doctor", stand_ins=(chat_api,))
    assert (status, chat_api.name.title() in report, chat_api.token in report) == (0, True, False)


async def test_serve_and_doctor_say_where_to_replace_a_rejected_token(serve, chat_api):
    source = TOKEN_SOURCES[f"{chat_api.name.upper()}_TOKEN"]
    chat_api.token = "another"
    bot = await serve(chat_api, wait=False)
    assert (await bot.exit_status(), source in bot.log) == (78, True)
    status, report = await command("doctor", stand_ins=(chat_api,))
    assert (status, source in report) == (1, True)


@pytest.mark.parametrize("platform", PLATFORMS)
def test_a_token_has_a_source_a_file_and_its_misspellings_and_is_secret(platform):
    name = f"{platform.upper()}_TOKEN"
    assert name in TOKEN_SOURCES
    assert f"{name}_FILE" in NAMES
    (warning,) = warnings_about(EnvFile({f"{platform.upper()}_API_KEY": "hunter2"}))
    assert f"Did you mean {name}?" in warning
    loaded = load({name: "hunter2"})
    assert ("hunter2" in loaded.secrets, "hunter2" in repr(loaded)) == (True, False)


@pytest.mark.parametrize("platform", PLATFORMS)
def test_import_linter_keeps_the_adapter_apart(platform):
    rules = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]
    apart = [rule["modules"] for rule in rules["contracts"] if rule["type"] == "independence"]
    assert any(f"stillscarce.adapters.{platform}" in modules for modules in apart)
