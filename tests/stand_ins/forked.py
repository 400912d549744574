"""`stillscarce serve` in a process forked with its imports done, which saves 1.5 s a start."""

import asyncio
import multiprocessing
import os
import sys
import time

from stillscarce.adapters.pacing import Clock
from stillscarce.cli import main
from stillscarce.settings.model import PLATFORMS
from stillscarce.store import event_records

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        *("aiosqlite", "asyncpg", "markdown_it", "stillscarce.cli"),
        *("stillscarce.service.serve", "stillscarce.service.doctor", "stillscarce.charts.drawing"),
        *(f"stillscarce.adapters.{name}.connection" for name in PLATFORMS),
        *("stillscarce.store.repositories", "stillscarce.settings.mistakes"),
    ]
)


def _run(variables, output, speed):
    os.environ.clear()
    os.environ.update(variables)
    for stream in (1, 2):
        os.dup2(output.fileno(), stream)
    sys.stdout = sys.stderr = os.fdopen(1, "w", buffering=1, encoding="utf-8")
    # A process that had done its own imports would have noted this then.
    event_records._STARTED = time.time()
    Clock.speed = speed
    sys.exit(main(["serve"]))


class Forked:
    """As much of an asyncio subprocess as the tests use."""

    async def start(self, variables, speed):
        reading, writing = _FORKS.Pipe(duplex=False)
        self._process = _FORKS.Process(target=_run, args=(variables, writing, speed))
        self._process.start()
        writing.close()
        self.pid, self.stdout = self._process.pid, asyncio.StreamReader()
        protocol = asyncio.StreamReaderProtocol(self.stdout)
        await asyncio.get_running_loop().connect_read_pipe(lambda: protocol, reading)
        return self

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    def kill(self):
        self._process.kill()

    async def wait(self):
        await asyncio.to_thread(self._process.join)
        return self.returncode
