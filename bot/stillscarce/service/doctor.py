"""`stillscarce doctor`: check the set-up, and say how to mend it."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress

import aiohttp

from stillscarce.adapters.platform import DoctorRun, Finding
from stillscarce.service import platforms
from stillscarce.service.logs import redacted
from stillscarce.settings import NO_TOKEN, local_url
from stillscarce.settings.model import Settings
from stillscarce.store import Store, sqlite_files
from stillscarce.store.records import SchemaTooNew, StoreUnavailable

_PLATFORM_SECONDS = 20


async def doctor(settings: Settings, *, delete_webhook: bool) -> int:
    """Print what each check finds. Returns 1 if anything would keep `serve` from working."""
    findings = [Finding("The settings are well-formed."), await _database(settings)]
    if not settings.tokens:
        problem, _, mend = NO_TOKEN.partition("\n")
        findings.append(Finding(problem, mend))
    running = await health(settings) or {}
    for name in settings.tokens:
        run = DoctorRun(settings, running.get(name), delete_webhook)
        findings += await _in_time(name.title(), platforms.check(name, run))
    for finding in findings:
        mark = "ok  " if not finding.mend else "FAIL" if finding.is_fatal else "warn"
        print(mark, finding.text, *(f"\n     {line}" for line in finding.mend.splitlines()))
    return int(any(finding.mend and finding.is_fatal for finding in findings))


async def health(settings: Settings) -> dict[str, str] | None:
    """What a `serve` on this machine says of itself, if one is running."""
    if not settings.health_address:
        return None
    url = f"{local_url(settings.health_address)}/health"
    with suppress(aiohttp.ClientError, TimeoutError, ValueError):
        async with aiohttp.request("GET", url, timeout=aiohttp.ClientTimeout(5)) as response:
            return dict(await response.json())
    return None


async def _in_time(platform: str, checking: Awaitable[list[Finding]]) -> list[Finding]:
    try:
        return await asyncio.wait_for(checking, _PLATFORM_SECONDS)
    except TimeoutError:
        return [
            Finding(f"{platform} did not answer in time.", "Check the network and any firewall.")
        ]


async def _database(settings: Settings) -> Finding:
    store = Store(settings.database_url)
    where = sqlite_files.path_of(settings.database_url) or "PostgreSQL"
    try:
        await store.sql.expiring.put("doctor", "")
    except StoreUnavailable as error:
        cause = redacted(str(error), settings.secrets)
        mend = "Check STILLSCARCE_DATABASE_URL, the server or the folder's rights, and free space."
        if isinstance(error, SchemaTooNew):
            mend = "Run the release that last used this database, or a later one."
        return Finding(f"The database ({where}) cannot be used: {cause}.", mend)
    finally:
        await store.close()
    return Finding(f"The database ({where}) is up to date and takes writes.")
