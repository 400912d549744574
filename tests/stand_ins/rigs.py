"""The bot wired to the stand-ins: inside the test's own loop, or as the real `serve` process."""

import asyncio
import os
import re
import socket
import sys
from pathlib import Path

import aiohttp

from stillscarce.adapters.pacing import Clock
from stillscarce.adapters.platform import InFlight, Services, State
from stillscarce.app.dispatch import App
from stillscarce.charts.renderer import ChartRenderer, render
from stillscarce.service.platforms import connect
from stillscarce.service.serve import cancel_all
from stillscarce.settings import model
from stillscarce.store import Store
from tests.stand_ins.base import until
from tests.stand_ins.forked import Forked

# Tests ask a process again and again while they wait, which must not be most of its work.
_ASKING_SECONDS = 0.025


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def webhook_on(port):
    return {
        "STILLSCARCE_TELEGRAM_WEBHOOK_URL": "https://bot.example/hook",
        "STILLSCARCE_TELEGRAM_WEBHOOK_SECRET": "webhook-secret-0123456789",
        "STILLSCARCE_TELEGRAM_WEBHOOK_ADDRESS": f"127.0.0.1:{port}",
    }


class InProcess:
    def __init__(self, stand_in, database_url):
        self.stand_in = stand_in
        self.variables = {**stand_in.settings, "STILLSCARCE_DATABASE_URL": database_url}
        self.variables["STILLSCARCE_RATE_LIMIT"] = "0"
        self.draw = render
        self._finished = 0
        stand_in.finished = self._count

    async def start(self, *, wait=True):
        loaded = model.load(self.variables)
        self.store = Store(loaded.database_url)
        await self.store.sql.database.open()
        clock, renderer = Clock(), ChartRenderer(lambda chart: self.draw(chart))
        clock.speed = self.stand_in.speed
        app = App(self.store, loaded.rate_limit)
        self.services = Services(app, renderer, InFlight(self._observe), clock)
        self.platform = connect(self.stand_in.name, loaded, self.services)
        self._listening = asyncio.create_task(self.platform.listen())
        if wait:
            await until(lambda: self.platform.state is State.CONNECTED or self._listening.done())

    async def stop(self):
        await cancel_all([self._listening])
        await self.services.in_flight.finish(10)
        await self.platform.close()
        await self.store.close()

    async def restart(self):
        await self.stop()
        await self.start()

    def _observe(self, platform, seconds):
        self._finished += 1

    async def _count(self):
        return self._finished


class Process:
    """`log` is everything that the process has printed so far."""

    def __init__(self, stand_ins, arguments=(), **variables):
        self.health_url = f"http://127.0.0.1:{free_port()}"
        self.variables = {"STILLSCARCE_HEALTH_ADDRESS": self.health_url.removeprefix("http://")}
        for stand_in in stand_ins:
            self.variables |= stand_in.settings
            stand_in.finished = lambda name=stand_in.name: self.finished(name)
        self.variables |= variables
        self.speed = speed = stand_ins[0].speed if stand_ins else 1
        # Without -P, this folder's discord.py would be taken for the library.
        scaled = ("-P", str(Path(__file__).with_name("scaled_serve.py")), str(speed))
        self.arguments = arguments or (scaled if speed != 1 else ("-m", "stillscarce", "serve"))
        self.stand_ins = stand_ins
        self.log = ""

    async def start(self, *, wait=True, is_forked=False):
        variables, output = os.environ | self.variables, asyncio.subprocess.PIPE
        self.process = await (
            Forked().start(variables, self.speed)
            if is_forked
            else asyncio.create_subprocess_exec(
                sys.executable,
                *self.arguments,
                env=variables,
                stdout=output,
                stderr=asyncio.subprocess.STDOUT,
            )
        )
        self._reading = asyncio.create_task(self._read())
        if wait:
            await self.until_health(ok=True)
        return self

    async def until_health(self, **expected):
        async def matches():
            assert self.process.returncode is None, self.log
            return expected.items() <= (await self.health()).items()

        await until(matches, 60)

    async def health(self):
        await asyncio.sleep(_ASKING_SECONDS)
        try:
            async with aiohttp.request("GET", f"{self.health_url}/health") as response:
                report = await response.json()
                assert response.status == (200 if report["ok"] else 503)
                return report
        except aiohttp.ClientError:
            return {}

    async def metric(self, name):
        await asyncio.sleep(_ASKING_SECONDS)
        async with aiohttp.request("GET", f"{self.health_url}/metrics") as response:
            found = re.search(rf"^{re.escape(name)} (\S+)", await response.text(), re.MULTILINE)
        return float(found[1]) if found else 0

    async def finished(self, platform):
        return await self.metric(f'stillscarce_reply_seconds_count{{platform="{platform}"}}')

    async def until_idle(self):
        async def is_idle():
            return not await self.metric("stillscarce_in_flight")

        await until(is_idle)

    async def exit_status(self):
        await asyncio.wait_for(asyncio.shield(self._reading), 60)
        return await self.process.wait()

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
            for stand_in in self.stand_ins:
                stand_in.kills += 1
        await self.exit_status()

    async def _read(self):
        async for line in self.process.stdout:
            self.log += line.decode()


async def command(*arguments, stand_ins=(), **variables):
    """Run `stillscarce` to its end, and return its exit status and all that it printed."""
    finished = [stand_in.finished for stand_in in stand_ins]
    process = Process(stand_ins, ("-m", "stillscarce", *arguments), **variables)
    await process.start(wait=False)
    for stand_in, counter in zip(stand_ins, finished, strict=True):
        stand_in.finished = counter
    return await process.exit_status(), process.log
