import shutil

import pytest
from playwright.async_api import async_playwright

from tests.stage.rehearsal import Rehearsal

# Without these, Chromium calls its maker's servers.
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture
async def rehearsal(sqlite_url):
    found = Rehearsal(sqlite_url)
    await found.open()
    yield found
    await found.close()


@pytest.fixture
async def browser():
    if not (path := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs chromium on PATH")
    async with async_playwright() as playwright:
        found = await playwright.chromium.launch(executable_path=path, args=OFFLINE)
        yield found
        await found.close()
