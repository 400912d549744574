"""Keeping each host's latest preview up to date as the run moves, whoever moves it."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from stillscarce.app.dispatch import App
from stillscarce.app.typed import take_apart
from stillscarce.caller import Caller
from stillscarce.reply import Reply
from stillscarce.store.changes import wait_for
from stillscarce.store.event_records import Event
from stillscarce.store.records import StoreUnavailable

Revise = Callable[[Reply], Awaitable[bool]]

_MOST_FOLLOWED = 100
# The pause lets the host's own press be answered first, and spaces the edits out.
_PAUSE_SECONDS, _COUNT_SECONDS = 1.0, 3.0
_LONGEST_WAIT_SECONDS, _IDLE_SECONDS = 8, 60 * 60


class LivePreviews:
    """Edits each host's latest preview whenever its run changes."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._tasks: dict[tuple[str, str], asyncio.Task[None]] = {}

    def follow(self, event: Event, caller: Caller, revise: Revise) -> None:
        """Start keeping a host's preview up to date, in place of their last one of this run.

        `revise` edits the preview that shows `event`, and says whether it still can.
        """
        self.drop(event.run.id, caller)
        if len(self._tasks) >= _MOST_FOLLOWED:
            self._tasks.pop(next(iter(self._tasks))).cancel()
        following = self._follow(event, caller, revise)
        self._tasks[event.run.id, caller.person] = asyncio.create_task(following)

    def drop(self, run_id: str, caller: Caller) -> None:
        """Stop updating this host's preview of the run."""
        if task := self._tasks.pop((run_id, caller.person), None):
            task.cancel()

    async def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _follow(self, shown: Event, caller: Caller, revise: Revise) -> None:
        sql, changed_at = self._app.store.sql, time.monotonic()
        while (idle := time.monotonic() - changed_at) < _IDLE_SECONDS:
            # Another process's changes are asked for less often as the run falls quiet.
            await wait_for(sql.changes.next, min(idle / 60, _LONGEST_WAIT_SECONDS))
            await asyncio.sleep(_PAUSE_SECONDS)
            with suppress(StoreUnavailable):
                event = await sql.runs.get(shown.run.id)
                if not event or not event.run.is_open:
                    return
                is_only_the_count = (event.run, event.history) == (shown.run, shown.history)
                if event == shown or (is_only_the_count and idle < _COUNT_SECONDS):
                    continue
                # As a press, so that their rights are checked again.
                line = take_apart(f"/live show {event.run.id}")
                outcome = await self._app.answer(line, caller, is_press=True)
                if not outcome.previewed or not await revise(outcome.reply):
                    return
                shown, changed_at = outcome.previewed, time.monotonic()
