"""`stillscarce serve`: every platform that has a token, in one process."""

import asyncio
import gc
import logging
import os
import signal
import threading
from collections.abc import Collection
from contextlib import AsyncExitStack, suppress
from typing import Any

from stillscarce.adapters.platform import InFlight, Platform, Rejected, Services, State
from stillscarce.adapters.stage.server import Stage
from stillscarce.app.dispatch import App
from stillscarce.charts.renderer import ChartRenderer
from stillscarce.service.monitor import Metrics, Monitor
from stillscarce.service.platforms import connect
from stillscarce.settings import NO_TOKEN, SettingsError
from stillscarce.settings.model import Settings
from stillscarce.store import Store
from stillscarce.store.records import SchemaTooNew, StoreUnavailable

log = logging.getLogger(__name__)

# Under the 30 s that the unit and the compose file allow.
LONGEST_STOP_SECONDS = 25

_FINISH_SECONDS = 15
_CLOSE_SECONDS = 5
_CANCEL_AGAIN_SECONDS = 2
_PURGE_SECONDS = 60 * 60


async def serve(settings: Settings) -> None:
    """Run the bots until SIGTERM or Ctrl-C. Raises `SettingsError` if a restart could not help."""
    stop = _on_signal()
    try:
        await _serve(settings, stop)
    except Exception as error:
        if settings.failure_pause:
            why = error if isinstance(error, SettingsError) else "Failed."
            log.critical("%s Exiting in %d s.", why, settings.failure_pause)
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), settings.failure_pause)
        raise


async def _serve(settings: Settings, stop: asyncio.Event) -> None:
    if not settings.tokens:
        raise SettingsError(NO_TOKEN)
    metrics, store = Metrics(), Store(settings.database_url)
    services = Services(
        App(store, settings.rate_limit, metrics.outcome), ChartRenderer(), InFlight(metrics.latency)
    )
    async with AsyncExitStack() as closing:
        closing.push_async_callback(store.close)
        await _open(store)
        platforms = [connect(name, settings, services) for name in settings.tokens]
        if settings.health_address:
            monitor = Monitor(metrics, services, platforms)
            closing.push_async_callback(monitor.stop)
            await monitor.start(settings.health_address)
        await _serve_the_stage(settings, services.app, closing)
        for platform in platforms:
            closing.push_async_callback(_close, platform)
        closing.push_async_callback(services.in_flight.finish, _FINISH_SECONDS)
        # All that is loaded by now stays for good, so the collector need not keep walking it.
        gc.freeze()
        await _run(platforms, store, stop)
        log.info("Stopping, once the replies in flight are done")


def _on_signal() -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def begin_to_stop(*_: object) -> None:
        _exit_at_the_latest()
        if not loop.is_closed():
            loop.call_soon_threadsafe(stop.set)

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, begin_to_stop)
    return stop


def _exit_at_the_latest() -> None:
    """Start a timer that ends the process if stopping takes too long.

    A driver whose server has stopped answering can outlast any cancel.
    """

    def give_up() -> None:
        log.warning("Exiting, though something has not stopped")
        os._exit(0)

    timer = threading.Timer(LONGEST_STOP_SECONDS, give_up)
    timer.daemon = True
    timer.start()


async def _serve_the_stage(settings: Settings, app: App, closing: AsyncExitStack) -> None:
    root = settings.stage_url
    if settings.stage_address:
        stage = Stage(app.store)
        closing.push_async_callback(stage.stop)
        try:
            local = await stage.start(settings.stage_address)
        except OSError as error:
            log.warning("No stage: STILLSCARCE_STAGE_ADDRESS cannot be used (%s)", error.strerror)
        else:
            log.info("The stage is served at %s", local)
            root = root or local

    async def stage_root() -> str:
        return root

    app.stage_root = stage_root


async def _open(store: Store) -> None:
    try:
        await store.sql.database.open()
    except SchemaTooNew as error:
        raise SettingsError(f"Not starting: {error}.") from None
    except StoreUnavailable:
        log.warning("Starting without the database: only the calculators work until it is back")


async def _run(platforms: list[Platform], store: Store, stop: asyncio.Event) -> None:
    async def listen(platform: Platform) -> None:
        try:
            await platform.listen()
        except Rejected as rejection:
            platform.state = State.STOPPED
            # A bad token at the start is a mistake to mend now. Later, the others go on.
            if not platform.has_logged_in or all(p.state is State.STOPPED for p in platforms):
                raise SettingsError(str(rejection)) from None
            log.error("%s has stopped, and the rest goes on. %s", platform.name.title(), rejection)
            await stop.wait()

    tasks = [
        asyncio.create_task(job) for job in (stop.wait(), _purge(store), *map(listen, platforms))
    ]
    done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    await cancel_all(tasks)
    for task in done:
        task.result()


async def cancel_all(tasks: Collection[asyncio.Task[Any]]) -> None:
    """Cancel the tasks, and wait until they have ended.

    It keeps cancelling, since before Python 3.12 a library's `wait_for` can swallow one cancel.
    """
    while running := [task for task in tasks if not task.done()]:
        for task in running:
            task.cancel()
        await asyncio.wait(running, timeout=_CANCEL_AGAIN_SECONDS)


async def _purge(store: Store) -> None:
    while True:
        with suppress(StoreUnavailable):
            await store.sql.purge()
        await asyncio.sleep(_PURGE_SECONDS)


async def _close(platform: Platform) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(platform.close(), _CLOSE_SECONDS)
