"""One event in a room on each platform, with the flood limits in real time."""

import asyncio
import time
from contextlib import AsyncExitStack

from tests.benchmarks.crowds import API_DELAY, slowly
from tests.benchmarks.load import PEOPLE, mebibytes, running
from tests.hosting import card_with, link, post_next, start, tally_in
from tests.stage.rehearsal import stage_link, watching
from tests.stand_ins.base import CO_HOST, MODERATOR, until
from tests.stand_ins.discord import Discord
from tests.stand_ins.telegram import Telegram

VOTERS, PAGES = 1_000, 500


async def linked_reveal():
    async with running(Discord, Telegram, speed=1) as (_, discord, telegram):
        await start(discord, b"/guess 60\n/reveal")
        await link(discord, telegram, CO_HOST)
        await post_next(discord)
        rooms = [(chat, await card_with(chat, "Guess")) for chat in (discord, telegram)]
        discord.delay = telegram.delay = API_DELAY
        for number in range(VOTERS):
            for chat, question in rooms:
                await chat.tap(question, question.keys[number % 4].payload, next(PEOPLE))
        await slowly(lambda: len(telegram.answers) >= VOTERS)
        await slowly(lambda: sum("is in" in m.text for m in discord.messages.values()) == VOTERS)
        started = time.monotonic()
        await discord.type("/reveal", MODERATOR)
        reveals = [await card_with(chat, "The answer is") for chat, _ in rooms]
    seconds = [reveal.shown_at - started for reveal in reveals]
    is_exact = all(tally_in(reveal) == [VOTERS // 2] * 4 for reveal in reveals)
    yield (
        "The reveal of a linked vote with 1,000 voters on each platform",
        f"Discord {seconds[0]:.1f} s, Telegram {seconds[1]:.1f} s; "
        f"the total is {'exact' if is_exact else 'wrong'}",
        "within 2 s, and exact",
        max(seconds) <= 2 and is_exact,
    )


async def stage():
    async with running(Discord, speed=1) as (process, chat), AsyncExitStack() as pages:
        await start(chat, b"# Hello\n/check 5m\n/guess 60\n/reveal")
        page = await stage_link(chat)
        viewers = [await pages.enter_async_context(watching(page)) for _ in range(PAGES)]

        async def seconds_until_all_see(text, acting):
            started = time.monotonic()
            await acting
            await until(lambda: all(text in viewer.html for viewer in viewers))
            return time.monotonic() - started

        posts, votes = [], []
        for text in ("Hello", "<svg", "Guess"):
            await asyncio.sleep(1)
            posts.append(await seconds_until_all_see(text, chat.type("/live next", MODERATOR)))
        question = await card_with(chat, "Guess")
        for count in range(1, 6):
            voting = chat.tap(question, question.keys[0].payload, next(PEOPLE))
            votes.append(await seconds_until_all_see(f"<b>{count}</b>", voting))
        posts.append(await seconds_until_all_see("of 5", chat.type("/live next", MODERATOR)))
        peak = mebibytes(process, "VmHWM")
    measure, target = "reaching the last of 500 open stages", "within 1 s"
    yield f"A post {measure}", f"{max(posts):.2f} s; peak {peak:.0f} MiB", target, max(posts) <= 1
    yield f"A vote {measure}", f"{max(votes):.2f} s", target, max(votes) <= 1
