import asyncio
import compileall
import statistics
import sys
import time

from tests.samples import ROOT

ASK = ("-m", "stillscarce", "ask", "/check 60")
IMPORTS = ("-c", "import discord, telegram")


async def seconds(arguments):
    started = time.perf_counter()
    process = await asyncio.create_subprocess_exec(
        sys.executable, *arguments, stdout=asyncio.subprocess.DEVNULL
    )
    assert await process.wait() == 0
    return time.perf_counter() - started


async def measure():
    # The libraries were compiled when installed, so ours must not be compiling as it starts.
    for folder in ("bot", "core"):
        compileall.compile_dir(ROOT / folder, quiet=1)
    pairs = [(await seconds(ASK), await seconds(IMPORTS)) for _ in range(16)]
    ours, theirs = map(statistics.median, zip(*pairs[1:], strict=True))
    result = f"{ours / theirs:.2f}× ({1000 * ours:.0f} against {1000 * theirs:.0f} ms)"
    yield (
        "`ask`, whole process, against importing both chat libraries",
        result,
        "at most 1×",
        ours <= theirs,
    )
