import asyncio
import time
from contextlib import suppress

from stillscarce.adapters.pacing import Clock
from stillscarce.adapters.retries import Retrier, Trouble


async def test_a_stall_is_forgiven_after_a_quiet_minute(monkeypatch):
    async def fail():
        raise OSError

    async def look():
        await asyncio.sleep(0)
        return retrier.is_stalled

    retrier, started, seen = Retrier(lambda error: Trouble.NO_ANSWER, Clock()), time.monotonic(), []
    with suppress(OSError):
        await retrier.watched(fail())
    for seconds in (5, 20, 3600):
        monkeypatch.setattr(time, "monotonic", lambda seconds=seconds: started + seconds)
        seen.append(retrier.is_stalled)
    assert [*seen, await retrier.watched(look())] == [False, True, False, False]
