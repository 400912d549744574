"""What the stage sends, and to whom."""

import asyncio
import os
import re
import socket
import sys
import threading
import time
from urllib.parse import urlsplit

import aiohttp
import pytest

from stillscarce.adapters.stage import server
from stillscarce.i18n.catalog import Catalog
from stillscarce.store.records import StoreUnavailable
from tests.hosting import card_with, link, post_next, start
from tests.stage.rehearsal import stage_link, status_of, watching
from tests.stand_ins.base import CO_HOST, MODERATOR, until
from tests.stand_ins.rigs import free_port

SHEET = """# Sunday
Hello all

> Psst, the first note

/guess /check 60  # Psst, the second note
/reveal

## Unposted
"""


async def test_nothing_before_a_reveal_depends_on_the_answer_or_the_tally(rehearsal):
    stage = await rehearsal.start(SHEET)
    await rehearsal.say("/live next")
    async with watching(stage) as viewer, aiohttp.request("GET", stage) as page:
        await rehearsal.say("/live next")
        await rehearsal.vote(*[0] * 23, *[1] * 14)
        await viewer.sees("<b>37</b>")
        before = viewer.latest.copy()
        # The same number of votes, for other choices, must send nothing new.
        await rehearsal.vote(*[3] * 37)
        async with watching(stage, "?lang=en") as second:
            assert second.latest == before
        choices = re.findall(r"<li.*?</li>", viewer.html)
        assert len({re.sub(r">[^<]+<", "><", choice) for choice in choices}) == 1
        assert viewer.html.count("132.57") == 1
        sent = viewer.received + await page.text()
        assert not re.search("60.8|8,060|2\\sh|data-(?!address)|voter|Unposted|✓", viewer.received)
        await rehearsal.say("/live next")
        await viewer.sees(" of 37 got it")
        assert "Psst" not in sent + viewer.received


async def test_undo_takes_a_reveal_off_the_stage(rehearsal):
    stage = await rehearsal.start("/guess 60\n/reveal")
    await rehearsal.say("/live next", "/live next", "/live undo")
    async with watching(stage) as viewer:
        assert ("Guess" in viewer.html, "The answer" in viewer.received) == (True, False)


async def test_the_last_card_stays_through_a_digest_and_another_languages_card(rehearsal):
    stage = await rehearsal.start("## One\ntext\n\nzh: /check 60")
    await rehearsal.say("/live next", "/live next", "/live recap post", "/live end")
    async with watching(stage) as english, watching(stage, "?lang=zh-Hans") as chinese:
        assert ("<h2>One" in english.html, "瓶颈" in chinese.html) == (True, True)


async def test_a_wrong_replaced_or_expired_link_gets_404(rehearsal, monkeypatch):
    old = await rehearsal.start(SHEET)
    assert (await rehearsal.say("/live stage")).result["url"] == old
    async with watching(old) as viewer:
        new = (await rehearsal.say("/live stage new")).result["url"]
        await viewer.reading
        assert viewer.latest["status"] == "gone"
    wrong = (old, f"{old}events", old[:-1], f"{new[:-2]}/", f"{new}other", f"{rehearsal.root}/")
    assert {await status_of(url) for url in (*wrong, f"{rehearsal.root}/health")} == {404}
    await rehearsal.say("/live end")
    assert [await status_of(url) for url in (new, new[:-1])] == [200, 200]
    later = time.time() + 24 * 3600 + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert await status_of(new) == 404
    assert (await rehearsal.session.send("/live stage"))[0].error == "no_stage"


async def test_viewers_past_the_cap_are_told_why(rehearsal, monkeypatch):
    monkeypatch.setattr(server, "MOST_VIEWERS", 2)
    stage = await rehearsal.start(SHEET)
    async with watching(stage), watching(stage, "?lang=both"):
        for url in (stage, f"{stage}events"):
            async with aiohttp.request("GET", url) as refused:
                assert refused.status == 503
                text = await refused.text()
                assert all(words in text for words in ("Too many people", "人太多"))
    await until(lambda: not rehearsal.stage.viewers)
    assert await status_of(stage) == 200


async def test_a_viewer_who_stops_reading_holds_up_nobody_and_is_dropped(rehearsal, monkeypatch):
    monkeypatch.setattr(server, "_STALL_SECONDS", 0.5)
    stage = await rehearsal.start(SHEET)
    address = urlsplit(stage)
    with socket.create_connection((address.hostname, address.port)) as stalled:
        stalled.sendall(f"GET {address.path}events HTTP/1.1\r\nHost: x\r\n\r\n".encode())
        await until(lambda: rehearsal.stage.viewers)
        # More than the kernel's buffers hold, as hours of cards would be.
        monkeypatch.setattr(server, "_BEAT", b":" + b" " * 2**24 + b"\n\n")
        monkeypatch.setattr(server, "_BEAT_SECONDS", 0.01)
        await rehearsal.say("/live next")
        await until(lambda: not rehearsal.stage.viewers)
        monkeypatch.undo()
        async with watching(stage) as viewer:
            await viewer.sees("Hello all")


async def test_it_says_when_the_database_is_away(rehearsal, monkeypatch):
    async def fail(secret):
        raise StoreUnavailable

    stage = await rehearsal.start(SHEET)
    async with watching(stage) as viewer:
        with monkeypatch.context() as patch:
            patch.setattr(rehearsal.store.sql.runs, "of_stage", fail)
            await until(lambda: viewer.latest["status"] == "offline")
            assert await status_of(stage) == 503
        await until(lambda: viewer.latest["status"] == "live")


async def test_any_replica_shows_both_platforms_votes_and_logs_no_link(
    serve, discord_api, telegram_api, postgres_url
):
    ports, rooms = (free_port(), free_port()), (discord_api, telegram_api)
    bots = [
        await serve(
            chat,
            STILLSCARCE_DATABASE_URL=postgres_url,
            STILLSCARCE_STAGE_ADDRESS=f"127.0.0.1:{port}",
            STILLSCARCE_LOG_LEVEL="DEBUG",
        )
        for chat, port in zip(rooms, ports, strict=True)
    ]
    await start(discord_api, SHEET.encode())
    await link(discord_api, telegram_api, CO_HOST)
    stage = await stage_link(discord_api)
    assert not any("/stage/" in message.text for message in discord_api.in_room())
    async with watching(stage.replace(*map(str, ports))) as viewer:
        assert viewer.html.count('class="qr"') == viewer.html.count("https://t.me/sunday_lab") == 1
        for _ in range(2):
            await post_next(discord_api)
        for chat in rooms:
            await chat.press(await card_with(chat, "Guess"), "132.57")
        await viewer.sees("<b>2</b>")
        await post_next(discord_api)
        await viewer.sees("2 of 2 got it")
    reader, writer = await asyncio.open_connection("127.0.0.1", ports[0])
    writer.write(f"GET {urlsplit(stage).path} NOT/HTTP\r\n\r\n".encode())
    assert b" 400 " in await reader.read()
    writer.close()
    assert not any(stage.split("/")[-2] in bot.log for bot in bots)


@pytest.mark.parametrize("address", ["off", "taken"])
async def test_the_bots_run_without_a_stage(serve, discord_api, address):
    listen = f"127.0.0.1:{discord_api.port}" if address == "taken" else address
    bot = await serve(discord_api, STILLSCARCE_STAGE_ADDRESS=listen)
    await start(discord_api)
    assert "not being served" in (await discord_api.say("/live stage", MODERATOR)).said
    assert ("STILLSCARCE_STAGE_ADDRESS cannot be used" in bot.log) == (address == "taken")


async def test_the_terminal_presents_with_no_token_and_takes_its_stage_up_again():
    async def terminal(*arguments):
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "stillscarce", *arguments),
            env=os.environ | {"STILLSCARCE_STAGE_ADDRESS": f"127.0.0.1:{port}"},
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
        )

    port = free_port()
    first = await terminal("stage")
    await first.stdout.readuntil(b"/stage/")
    stage = f"http://127.0.0.1:{port}/stage/{(await first.stdout.readline()).decode().strip()}"
    async with watching(stage) as viewer:
        first.stdin.write(b"1\n")
        await viewer.sees("Welcome")
    await first.communicate(b"/quit\n")
    second = await terminal()
    await second.stdout.readuntil(b"/quit")
    async with watching(stage) as viewer:
        await viewer.sees("Welcome")
    await second.communicate(b"/quit\n")
    assert (first.returncode, second.returncode) == (0, 0)


async def test_messages_are_formatted_in_one_thread_as_fluent_needs(rehearsal, monkeypatch):
    def noting(catalog, *arguments):
        threads.add(threading.get_ident())
        return usual(catalog, *arguments)

    threads, usual = set(), Catalog.format
    monkeypatch.setattr(Catalog, "format", noting)
    stage = await rehearsal.start("/check 4321")
    async with watching(stage, "?lang=zh-Hans") as viewer:
        await rehearsal.say("/live next", "/live end lang:zh-Hant")
        await viewer.sees("<svg")
    assert threads == {threading.get_ident()}
