import os
from contextlib import asynccontextmanager
from importlib import import_module

import pytest
from hypothesis import settings

from stillscarce.adapters.terminal.session import Session
from stillscarce.app.dispatch import App
from stillscarce.settings.model import PLATFORMS
from stillscarce.store import Store
from tests.postgres import scratch_database
from tests.stand_ins.rigs import InProcess, Process

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=150, database=None)
settings.register_profile("thorough", deadline=None, max_examples=10_000, database=None)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.fixture(autouse=True)
def isolated_settings(monkeypatch, tmp_path):
    """No test sees a real token, a real .env or the person's own data."""
    of_platforms = [f"{platform.upper()}_" for platform in PLATFORMS]
    for name in list(os.environ):
        if name.startswith(("STILLSCARCE_", *of_platforms, "LC_", "LANG")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("STILLSCARCE_STAGE_ADDRESS", "127.0.0.1:0")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'bot.sqlite3'}"


@pytest.fixture
async def postgres_url():
    async with scratch_database() as url:
        yield url


@pytest.fixture(params=["sqlite_url", "postgres_url"])
def database_url(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
async def ask(sqlite_url):
    """Answers a line as the terminal would, and returns the replies."""
    store = Store(sqlite_url)
    yield Session(App(store), ()).send
    await store.close()


@pytest.fixture
async def converse(sqlite_url):
    """As `ask`, but each line may follow up the one before."""
    store = Store(sqlite_url)
    yield Session(App(store), (), follows=True).send
    await store.close()


@asynccontextmanager
async def running(platform):
    """The platform's stand-in: the class `Name` in `stand_ins/name.py`."""
    stand_in = getattr(import_module(f"tests.stand_ins.{platform}"), platform.title())()
    # Speed belongs to the benchmark: a busy test machine must not fail a test.
    stand_in.deadline = 60
    await stand_in.start()
    yield stand_in
    await stand_in.stop()
    assert stand_in.violations == []


@pytest.fixture
async def discord_api():
    async with running("discord") as stand_in:
        yield stand_in


@pytest.fixture
async def telegram_api():
    async with running("telegram") as stand_in:
        yield stand_in


@pytest.fixture(params=PLATFORMS)
async def chat_api(request):
    """Each platform in turn, with no bot on it yet."""
    async with running(request.param) as stand_in:
        yield stand_in


@asynccontextmanager
async def with_bot(stand_in, database_url):
    stand_in.bot = InProcess(stand_in, database_url)
    await stand_in.bot.start()
    yield stand_in
    await stand_in.bot.stop()
    assert stand_in.unanswered() == []


@pytest.fixture
async def discord(discord_api, sqlite_url):
    async with with_bot(discord_api, sqlite_url):
        yield discord_api


@pytest.fixture
async def telegram(telegram_api, sqlite_url):
    async with with_bot(telegram_api, sqlite_url):
        yield telegram_api


@pytest.fixture
async def chat(chat_api, sqlite_url):
    """Each platform in turn, with the bot running on it."""
    async with with_bot(chat_api, sqlite_url):
        yield chat_api


@pytest.fixture
async def serve(sqlite_url):
    """Starts real `stillscarce serve` processes, and kills any that are left at the end."""
    started = []

    async def start(*stand_ins, wait=True, **variables):
        started.append(Process(stand_ins, **{"STILLSCARCE_DATABASE_URL": sqlite_url, **variables}))
        return await started[-1].start(wait=wait, is_forked=True)

    yield start
    for process in started:
        await process.kill()
        assert "test-token" not in process.log
