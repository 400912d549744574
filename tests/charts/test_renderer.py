import asyncio
import threading

from stillscarce.charts.renderer import ChartRenderer


async def test_a_chart_is_drawn_once_and_off_the_event_loop():
    threads = []
    renderer = ChartRenderer(lambda chart: threads.append(threading.current_thread()) or b"png")
    assert await asyncio.gather(*(renderer.picture("a") for _ in range(20))) == [b"png"] * 20
    assert await renderer.picture("a") == b"png"
    assert len(threads) == 1
    assert threads[0] is not threading.current_thread()


async def test_the_cache_is_bounded():
    renderer = ChartRenderer(lambda chart: b"x" * 400, cache_bytes=1000)
    for chart in "abc":
        await renderer.picture(chart)
    assert [bool(renderer.cached(chart)) for chart in "abc"] == [False, True, True]


async def test_one_waiter_giving_up_does_not_cost_the_others_their_chart():
    release = threading.Event()
    renderer = ChartRenderer(lambda chart: release.wait() and b"png")
    first, second = (asyncio.create_task(renderer.picture("a")) for _ in range(2))
    await asyncio.sleep(0)
    first.cancel()
    release.set()
    assert await second == b"png"
