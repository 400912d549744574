"""The real `serve` process in a crowded room, with the flood limits in real time."""

import asyncio
import re
import time

from tests.benchmarks.load import NEW_LINES, PEOPLE, mebibytes, running, send
from tests.stand_ins.base import DM, MODERATOR, OTHER_ROOM, ROOM, until
from tests.stand_ins.discord import Discord
from tests.stand_ins.telegram import Telegram

API_DELAY = 0.1


def twelve_steps(number):
    steps = (f"step{n} {number + n} tokens" if n % 2 else f"test{n} {n + 1}m" for n in range(12))
    return f"/flow {', '.join(steps)}, 3 loops, 10x"


async def slowly(condition, seconds=300):
    """As `until`, for a condition that costs enough to slow the stand-in."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        await asyncio.sleep(0.2)
    return result


async def seconds_until_shown(chat, phrase, acting):
    known, started = set(chat.messages), time.monotonic()
    await acting
    shown = await until(
        lambda: [
            m for m in chat.messages.values() if m.room and phrase in m.text and m.id not in known
        ],
        300,
    )
    return shown[0].shown_at - started


async def discord_burst():
    async def burst(echo):
        async with running(Discord, echo=echo, speed=1) as (process, chat):
            await send(chat, NEW_LINES, 4, at_once=2, pictures=not echo)
            chat.interactions.clear()
            chat.delay, started = API_DELAY, time.monotonic()
            for number in range(500):
                await chat.type(next(NEW_LINES), next(PEOPLE))
                await chat.type(twelve_steps(1000 + number), next(PEOPLE), language="both")
            each = chat.interactions.values()
            await slowly(lambda: all(i.response for i in each))
            await slowly(lambda: echo or all(i.original.picture for i in each))
            last = max(i.sent_at + i.acknowledged_after for i in each)
            return last - started, time.monotonic() - started, mebibytes(process, "VmHWM")

    (bare, _, _), (acknowledged, completed, peak) = await burst(True), await burst(False)
    yield (
        "1,000 different Discord commands at once, half of them 12-step bilingual flows",
        f"acknowledged by {acknowledged:.1f} s, {acknowledged / bare:.1f}× the echo bot; "
        f"all completed by {completed:.0f} s; peak {peak:.0f} MiB",
        "within 3 s and 2×; all completed",
        acknowledged <= min(3, 2 * bare),
    )


async def telegram_group():
    cards, answers = [], []
    for spread in (0, 20):
        async with running(Telegram, speed=1) as (_, chat):
            await chat.say("/help", MODERATOR, DM)
            await chat.say("/live start # Hello", MODERATOR)
            await chat.say("/guess 60", MODERATOR)
            chat.delay, asked_at = API_DELAY, {}

            async def ask(chat=chat, asked_at=asked_at, spread=spread):
                for _ in range(100):
                    person = next(PEOPLE)
                    asked_at[person.id] = time.monotonic()
                    await chat.type(next(NEW_LINES), person)
                    await asyncio.sleep(spread / 100)

            asking = asyncio.create_task(ask())
            for phrase, line in (("The answer is", "/reveal"), ("Hello", "/live next")):
                await asyncio.sleep(0.5 + spread / 4)
                cards.append(await seconds_until_shown(chat, phrase, chat.type(line, MODERATOR)))
            await asking
            await slowly(lambda chat=chat, all_=asked_at: all_.keys() <= answered_at(chat).keys())
            answers += [answered_at(chat)[person] - asked for person, asked in asked_at.items()]
            assert chat.floods == []
    yield (
        "A moderator's card or reveal while 100 members ask in one Telegram group",
        f"{max(cards):.1f} s",
        "within 2 s",
        max(cards) <= 2,
    )
    yield (
        "Those 100 members",
        f"all answered within {max(answers):.0f} s",
        "30 s",
        max(answers) <= 30,
    )


def answered_at(chat):
    found = {}
    for message in chat.messages.values():
        asker = message.raw.get("reply_to_message", {}).get("from", {}).get("id")
        for person in (asker, *map(int, re.findall(r"^u(\d+): ", message.text, re.MULTILINE))):
            found[person] = message.shown_at
    return found


async def telegram_dms():
    async with running(Telegram, speed=1) as (process, chat):
        await send(chat, NEW_LINES, 4, at_once=2)
        chat.delay, started = API_DELAY, time.monotonic()
        await send(chat, NEW_LINES, 600, at_once=600)
        seconds, peak = time.monotonic() - started, mebibytes(process, "VmHWM")
    yield (
        "600 Telegram DMs at once",
        f"all answered by {seconds:.1f} s, {seconds / 20:.2f}×; peak {peak:.0f} MiB",
        "1.2× the 20 s that the limit allows",
        seconds <= 24,
    )


async def vote_flood():
    async with running(Telegram, speed=1) as (process, chat):
        await send(chat, NEW_LINES, 4, at_once=2)
        question = (await chat.say("/guess 60", MODERATOR)).message
        for number in range(10_000):
            await chat.tap(question, question.keys[number % 4].payload, next(PEOPLE))
        # The first question is behind every vote in Telegram's own queue.
        waits = []
        for number in range(3):
            asking = chat.type(next(NEW_LINES), next(PEOPLE), OTHER_ROOM + number)
            waits.append(await seconds_until_shown(chat, "Still scarce", asking))
            await asyncio.sleep(0.5)  # The others come while the votes are being counted.
        await seconds_until_shown(chat, "The answer is", chat.type("/reveal", MODERATOR, ROOM))
        is_counted = any("of 10,000 got it" in m.text for m in chat.messages.values())
        peak = mebibytes(process, "VmHWM")
    yield (
        "Another chat's answer during 10,000 Telegram votes",
        f"{waits[0]:.1f} s from behind them all, then {max(waits[1:]):.1f} s; "
        f"{'all' if is_counted else 'not all'} counted; peak {peak:.0f} MiB",
        "within 2 s",
        max(waits) <= 2 and is_counted,
    )
