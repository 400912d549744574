"""The stage in a real browser."""

import asyncio
from pathlib import Path

import aiohttp
import pytest
from aiohttp import web
from playwright.async_api import expect

from stillscarce.commands.events.sheets.built_in import CUES
from stillscarce.store import tables
from tests.hosting import post_next, start
from tests.stage.rehearsal import stage_link
from tests.stand_ins.base import MODERATOR, until
from tests.stand_ins.rigs import free_port

expect.set_options(timeout=30_000)

SIZES = (1920, 1080), (1280, 720), (360, 740)
MEASURE = Path(__file__).with_name("measure.js").read_text()


async def open_page(browser, url, size=SIZES[0], motion="reduce"):
    viewport = {"width": size[0], "height": size[1]}
    page = await browser.new_page(viewport=viewport, reduced_motion=motion)
    page.errors, page.requested = [], []
    page.on("console", lambda message: page.errors.append(message.text))
    page.on("pageerror", lambda error: page.errors.append(str(error)))
    page.on("request", lambda request: page.requested.append(request.url))
    await page.goto(url)
    await expect(page.locator("body")).to_have_attribute("data-status", "live")
    return page


async def assert_shown_whole(pages, number, least=0):
    """`least` is the smallest type allowed, in pixels of a 1080-line screen."""
    for page in pages:
        await expect(page.locator("#number")).to_have_text(number)
        measured = await page.evaluate(MEASURE)
        assert (measured["clipped"], page.errors) == ([], []), (number, page.viewport_size)
        assert (measured["smallest"] or least) >= least, (number, page.viewport_size)


@pytest.mark.parametrize("language", ["en", "en+zh-Hant"])
async def test_the_whole_built_in_event_at_each_size(rehearsal, browser, language):
    await rehearsal.say(f"/lang chat {language}")
    stage = await rehearsal.start()
    pages = [await open_page(browser, stage, size) for size in SIZES]
    await assert_shown_whole(pages, "")
    for number, cue in enumerate(CUES, 1):
        if cue.text == "/reveal":
            await rehearsal.vote(0, 1, 1, 2, 3, 3, 3)
            await expect(pages[0].locator(".count b")).to_have_text("7")
        await rehearsal.say("/live next")
        await assert_shown_whole(pages, f"{number} / {len(CUES)}", least=20)
    await expect(pages[0].locator("main")).to_contain_text("To take away")
    assert await pages[0].locator("section").count() == len(language.split("+"))
    assert all(url.startswith(stage) for page in pages for url in page.requested)


async def test_long_cards_and_ten_choices_fit(rehearsal, browser):
    choices = " | ".join(f"{n} " + ("審查" * 29 if n % 2 else "review " * 8) for n in range(10))
    steps = ", ".join(f"step{n} {n + 1}m" for n in range(11))
    cards = [
        f"# {'A long title ' * 14}",
        "## Words\n" + "The checks stay. " * 100,
        "## Lines\n" + "- a line\n" * 120,
        "## Both\nen: " + "word " * 170 + "\nzh: " + "檢查不會變快。" * 120,
        f"## Link\nhttps://example.org/{'x' * 300}",
        f"/poll {'Why? ' * 39} | a | b\n/poll Q? | {choices[:440]} | y | z\n/reveal",
        "/poll Q? | a | b | c | d | e | f | g | h | i | j\n/reveal",
        f"/flow 30k tokens, {steps}, 3 loops, 10x",
        f"/guess /flow 30k tokens, {steps}\n/reveal",
        "/guess /check 1/3 999999999999999 tokens at 0.0011 from 999999999999.5\n/reveal",
    ]
    stage = await rehearsal.start("\n\n".join(cards))
    async with rehearsal.store.sql.database.write() as connection:
        await connection.execute(tables.rooms.update().values(link=f"https://t.me/{'x' * 32}"))
    pages = [await open_page(browser, f"{stage}?lang=both", size) for size in SIZES]
    await assert_shown_whole(pages, "")
    count = (await rehearsal.say("/live")).result["cards"]
    for number in range(1, count + 1):
        await rehearsal.say("/live next")
        await assert_shown_whole(pages, f"{number} / {count}")


async def test_a_sheets_text_stays_text_and_no_script_could_run(rehearsal, browser):
    attack = '<img src=x onerror="window.ran=1"><script>window.ran=1</script>'
    sheet = f"# {attack}\n[a](javascript:window.ran=1)\n\n/poll {attack} | <b>x</b> | '\">\n/reveal"
    page = await open_page(browser, await rehearsal.start(sheet))
    for number in ("", "1 / 3", "2 / 3", "3 / 3"):
        await assert_shown_whole([page], number)
        await expect(page.locator("main")).to_contain_text(attack)
        assert await page.locator("main :is(img, script, a)").count() == 0
        await rehearsal.say("/live next")
    assert await page.title() == attack
    await page.evaluate("html => { document.body.innerHTML = html }", attack)
    await until(lambda: any("inline event handler" in error for error in page.errors))
    assert await page.evaluate("window.ran") is None


async def test_undo_and_a_replaced_link(rehearsal, browser):
    page = await open_page(browser, await rehearsal.start("/guess 60\n/reveal"))
    await rehearsal.say("/live next")
    await rehearsal.vote(0, 0, 0, 0, 1)
    await rehearsal.say("/live next")
    await expect(page.locator(".votes")).to_have_text(["4", "1", "0", "0"])
    widths = [(await bar.bounding_box())["width"] for bar in await page.locator(".bars i").all()]
    assert widths == pytest.approx([widths[0], widths[0] / 4, 0, 0], abs=1)
    await rehearsal.say("/live undo")
    await expect(page.locator(".count b")).to_have_text("5")
    await rehearsal.say("/live undo")
    await expect(page.locator("h1")).to_be_visible()
    await rehearsal.say("/live end")
    await expect(page.locator("#number")).to_have_text("Ended")
    await rehearsal.say("/live stage new")
    await expect(page.locator("#notices .gone")).to_be_visible()
    assert (await page.locator("main").inner_html(), page.errors) == ("", [])


async def test_the_race_shows_the_writing_vanish_and_the_check_remain(rehearsal, browser):
    async def lanes(page):
        script = "bars => bars.map((bar) => parseFloat(bar.style.width))"
        return await page.locator(".lane i").evaluate_all(script)

    stage = await rehearsal.start("/check 60")
    await rehearsal.say("/live next")
    calm = await open_page(browser, stage)
    finished = [8000 / 80.6, 60 / 80.6, 0.8 / 80.6, 60 / 80.6]
    assert await lanes(calm) == pytest.approx(finished, rel=1e-3)
    assert await calm.evaluate("document.getAnimations().length") == 0
    await expect(calm.locator("figure > svg")).to_have_css("opacity", "1")

    page = await open_page(browser, stage, motion="no-preference")
    await page.clock.install(time=0)
    await page.clock.pause_at(1000)
    await page.locator(".again").dispatch_event("click")
    await page.clock.run_for(2950)
    assert await page.locator(".clock").inner_text() == "30 s"
    assert await page.locator(".pace").inner_text() == "clock at 15× real time"
    assert await lanes(page) == pytest.approx([51, 0, 0.8 / 0.608, 50], abs=1)
    await page.clock.run_for(7200)
    assert await page.locator(".clock").inner_text() == "2 h 14 min 20 s"
    assert await lanes(page) == pytest.approx(finished, rel=1e-3)
    await page.clock.run_for(3100)
    await expect(page.locator("figure > svg")).to_have_css("opacity", "1")


@pytest.fixture
async def proxy():
    """Passes /events/stage/… on to `proxy.port`, and answers 502 while nothing is there."""

    async def forward(request):
        url = f"http://127.0.0.1:{forward.port}{request.path_qs.removeprefix(forward.strips)}"
        try:
            async with aiohttp.request(request.method, url, allow_redirects=False) as answer:
                response = web.StreamResponse(status=answer.status, headers=answer.headers)
                await response.prepare(request)
                async for piece in answer.content.iter_any():
                    await response.write(piece)
                return response
        except aiohttp.ClientConnectorError:
            raise web.HTTPBadGateway from None
        except aiohttp.ClientError:
            return response

    server = web.Application()
    server.router.add_route("*", "/events/{path:.*}", forward)
    runner = web.AppRunner(server, shutdown_timeout=0.05, handler_cancellation=True)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    forward.port, forward.strips = free_port(), "/events"
    forward.root = f"http://127.0.0.1:{runner.addresses[0][1]}/events"
    yield forward
    await runner.cleanup()


async def test_behind_a_proxy_it_comes_back_after_a_restart(serve, discord_api, browser, proxy):
    variables = {
        "STILLSCARCE_STAGE_ADDRESS": f"127.0.0.1:{proxy.port}",
        "STILLSCARCE_STAGE_URL": f"{proxy.root}/",
    }
    bot = await serve(discord_api, **variables)
    await start(discord_api, b"# One\n# Two")
    stage = await stage_link(discord_api)
    assert stage.startswith(f"{proxy.root}/stage/")
    page = await open_page(browser, stage.removesuffix("/"))
    await post_next(discord_api)
    await assert_shown_whole([page], "1 / 2")
    async with page.expect_response(lambda response: response.status == 502):
        await bot.kill()
    await expect(page.locator("#notices .offline")).to_be_visible()
    await expect(page.locator("main")).to_have_text("One")
    proxy.strips = ""
    await serve(discord_api, **variables)
    await discord_api.say("/live next", MODERATOR)
    await asyncio.gather(
        expect(page.locator("main")).to_have_text("Two"),
        expect(page.locator("#notices .offline")).to_be_hidden(),
    )
    # The browser itself reports each request that failed.
    assert all(error.startswith("Failed to load resource") for error in page.errors)
