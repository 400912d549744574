"""One event in a room on each platform, with the flood limits in real time."""

import time

from tests.benchmarks.crowds import API_DELAY, slowly
from tests.benchmarks.load import PEOPLE, running
from tests.hosting import card_with, link, post_next, start, tally_in
from tests.stand_ins.base import CO_HOST, MODERATOR
from tests.stand_ins.discord import Discord
from tests.stand_ins.telegram import Telegram

VOTERS = 1_000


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
