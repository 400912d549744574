"""The real `serve` process under load from the stand-ins, beside an echo bot."""

import asyncio
import itertools
import os
import re
import statistics
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

from tests.benchmarks import echo_bot
from tests.stand_ins.base import DM, MODERATOR, SPEED, Person, until
from tests.stand_ins.discord import Discord
from tests.stand_ins.rigs import Process
from tests.stand_ins.telegram import Telegram

PEOPLE = map(Person, itertools.count(5000))
NEW_LINES = (
    f"/speed {1000 + n} story" if n % 2 else f"/check {n % 997 + 1} at {1000 + n}"
    for n in itertools.count()
)
SAME_LINES = itertools.repeat("/check 60")


@asynccontextmanager
async def running(*kinds, echo=False, speed=SPEED):
    chats = [kind(speed) for kind in kinds]
    for chat in chats:
        chat.deadline = 600  # Lateness is reported, rather than refused.
        await chat.start()
    database = {"STILLSCARCE_DATABASE_URL": f"sqlite:///{tempfile.mkdtemp(dir=Path.cwd())}/db"}
    process = Process(chats, (echo_bot.__file__,) if echo else (), **database)
    await process.start(wait=not echo)
    await until(
        lambda: all(getattr(chat, "sockets", None) or "getUpdates" in chat.calls for chat in chats)
    )
    try:
        yield process, *chats
    finally:
        await process.kill()
        for chat in chats:
            await chat.stop()
            assert chat.violations == []


def cpu_seconds(process):
    fields = Path(f"/proc/{process.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def mebibytes(process, field):
    status = Path(f"/proc/{process.process.pid}/status").read_text()
    return int(re.search(rf"{field}:\s+(\d+)", status)[1]) / 1024


async def send(chat, lines, count, *, at_once, pictures=True):
    """Each line is from a different person, and each batch is answered before the next is sent."""
    for _ in range(count // at_once):
        for record in (chat.messages, chat.calls, getattr(chat, "interactions", {})):
            record.clear()
        for _ in range(at_once):
            await chat.type(next(lines), next(PEOPLE), DM)
        await until(
            lambda: sum(bool(m.picture or not pictures) for m in chat.messages.values()) == at_once,
            300,
        )


async def cpu():
    async def per_command(process, chat, lines, **options):
        before = cpu_seconds(process)
        await send(chat, lines, 200, at_once=2, **options)
        return (cpu_seconds(process) - before) * 1000 / 200

    for kind in (Discord, Telegram):
        async with running(kind, echo=True) as echo, running(kind) as ours:
            rounds = [
                (
                    await per_command(*echo, SAME_LINES, pictures=False),
                    await per_command(*ours, SAME_LINES),
                    await per_command(*ours, NEW_LINES) if kind is Telegram else 0,
                )
                for _ in range(6)
            ]
        bare, cached, new = map(statistics.median, zip(*rounds[1:], strict=True))
        costs = [("an answer whose chart is cached", cached, 2), ("a new scenario", new, 7)]
        for what, cost, target in costs[: 1 if kind is Discord else 2]:
            result = f"{cost / bare:.1f}× ({cost:.1f} against {bare:.1f} ms)"
            yield (
                f"{kind.__name__}: CPU for {what}, against the echo bot",
                result,
                f"at most {target}×",
                cost <= target * bare,
            )


async def votes():
    for kind, target in ((Discord, 3), (Telegram, None)):
        async with running(kind, speed=1) as (_, chat):
            question = (await chat.say("/guess 60", MODERATOR)).message
            getattr(chat, "interactions", {}).clear()
            started = time.monotonic()
            for number in range(1000):
                await chat.tap(question, question.keys[number % 4].payload, next(PEOPLE))
            acknowledged = chat.messages if kind is Discord else chat.answers
            await until(lambda done=acknowledged: len(done) >= 1000 + (done is chat.messages), 300)
            seconds = time.monotonic() - started
            await asyncio.sleep(1)
            counted = int(
                re.search(r"of ([\d,]+) got", (await chat.say("/reveal", MODERATOR)).said)[
                    1
                ].replace(",", "")
            )
        result = f"all acknowledged by {seconds:.1f} s; {counted:,} counted"
        wanted = f"within {target} s, all counted" if target else "all counted"
        yield (
            f"1,000 {kind.__name__} votes at once",
            result,
            wanted,
            counted == 1000 and seconds <= (target or seconds),
        )


async def memory():
    sizes = []
    async with running(Discord, Telegram) as (process, discord, telegram):
        for _ in range(4):
            await asyncio.gather(
                *(send(chat, NEW_LINES, 2500, at_once=10) for chat in (discord, telegram))
            )
            telegram.files.clear()
            sizes.append(mebibytes(process, "VmRSS"))
        peak = mebibytes(process, "VmHWM")
    result = (
        f"peak {peak:.0f} MiB; {', '.join(f'{size:.0f}' for size in sizes)} MiB after each 5,000"
    )
    is_flat = sizes[-1] - sizes[-2] < 2
    yield (
        "Memory over 20,000 different commands, both platforms",
        result,
        "at most 150 MiB, then flat",
        peak <= 150 and is_flat,
    )
