"""Taking each stored card to one platform's rooms: once, in order, and each at its own pace."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Protocol

from stillscarce.adapters.journal import CopyJournal, Journal, Taken
from stillscarce.app.dispatch import App
from stillscarce.caller import Place
from stillscarce.commands.outcome import Fate, Sent
from stillscarce.keyed_lock import KeyedLock
from stillscarce.reply import Reply
from stillscarce.store.changes import wait_for
from stillscarce.store.event_records import Copy, CopyState, PostedCard
from stillscarce.store.records import StoreUnavailable

log = logging.getLogger(__name__)

# How often to ask for what another process has made due, and the least pause between two asks.
_LOOK_SECONDS, _REST_SECONDS = 0.4, 0.05
_RETRY_SECONDS = 3
_TURN_SECONDS = 10
_STATES = {Fate.SHOWN: CopyState.SENT, Fate.UNKNOWN: CopyState.UNSURE}

Send = Callable[[Copy, Journal], Awaitable[Sent]]


class Rooms(Protocol):
    """How a platform posts in a room, and removes from it, with no command to answer.

    For `nonce_seconds` after a post, the platform drops a repeat of it.
    """

    platform: str
    nonce_seconds: float

    async def post(self, place: Place, reply: Reply, journal: Journal) -> Sent: ...

    async def remove(self, place: Place, messages: tuple[str, ...]) -> bool:
        """Delete the messages. False if any could not be deleted."""


class Courier:
    """Sends the copies that are due to one platform's rooms, and removes the undone ones.

    `recount` is called with each sent copy whose vote count is out of date.
    """

    def __init__(
        self, app: App, rooms: Rooms, recount: Callable[[Copy], None] = lambda copy: None
    ) -> None:
        self._app = app
        self._rooms = rooms
        self._recount = recount
        self._turns = KeyedLock()
        self._workers: dict[Place, asyncio.Task[None]] = {}

    async def watch(self) -> None:
        """Keep looking for copies that need work, until cancelled."""
        while True:
            change = self._app.store.sql.changes.next
            try:
                await self.look()
            except Exception:
                log.exception("The cards that are due could not be read")
                await asyncio.sleep(_RETRY_SECONDS)
            await asyncio.sleep(_REST_SECONDS)
            await wait_for(change, _LOOK_SECONDS)

    async def look(self) -> None:
        """Start a worker for each room with copies to handle, and pass on the stale counts."""
        with suppress(StoreUnavailable):
            for copy in await self._app.store.sql.copies.needing_work(self._rooms.platform):
                if copy.state is CopyState.SENT:
                    self._recount(copy)
                elif copy.place not in self._workers and not copy.is_in_hand:
                    self._workers[copy.place] = asyncio.create_task(self._work(copy.place))

    async def finish(self, seconds: float) -> None:
        """Spend up to `seconds` sending what is due. What is not sent by then stays due."""
        await self.look()
        if workers := list(self._workers.values()):
            await asyncio.wait(workers, timeout=seconds)
        for worker in workers:
            worker.cancel()

    async def carry(self, card: PostedCard, place: Place, send: Send, *, is_sole: bool) -> Sent:
        """Send a command's own copy, after any that its room is owed from before.

        If that fails, the bot tries by itself, unless the card `is_sole` and will be taken back.
        """
        deadline, own = time.monotonic() + _TURN_SECONDS, None
        with suppress(StoreUnavailable, Taken):
            while time.monotonic() < deadline:
                async with self._turns.turn(place):
                    own, is_next = await self._serve(place, until=card.id)
                    if not own:
                        break
                    if is_next:
                        sent = await self._send(own, send, is_direct=True, is_last_try=is_sole)
                        if is_sole or sent.fate in _STATES:
                            return sent
                        return await self._send(own, self.post, is_direct=False)
                await asyncio.sleep(_REST_SECONDS)
            if own:
                await self._app.store.sql.copies.hand_over(own)
        return Sent(Fate.WAITING)

    async def post(self, copy: Copy, journal: Journal) -> Sent:
        """Write the copy in its room's languages, and post it as the bot."""
        reply = await self._app.card_for(copy)
        return await self._rooms.post(copy.place, reply, journal) if reply.cards else Sent()

    async def catch_up(self, place: Place) -> None:
        """Send or remove the room's outstanding copies, in order."""
        with suppress(StoreUnavailable, Taken):
            async with self._turns.turn(place):
                await self._serve(place)

    async def _work(self, place: Place) -> None:
        try:
            await self.catch_up(place)
        except Exception:
            log.exception("A card could not be taken to a room")
            await asyncio.sleep(_RETRY_SECONDS)
        finally:
            del self._workers[place]

    async def _serve(self, place: Place, until: str = "") -> tuple[Copy | None, bool]:
        """Handle the room's copies in order, up to the card `until` or one in other hands.

        Returns that card's copy, if it is still due, and whether its turn has come.
        """
        while copies := await self._app.store.sql.copies.unfinished_in(place):
            first = next((c for c in copies if c.state is CopyState.UNWANTED), copies[0])
            own = next((c for c in copies if c.card.id == until and c.state is CopyState.DUE), None)
            if first is own or first.is_in_hand or (until and not own):
                return own, first is own
            if first.state is CopyState.UNWANTED:
                await self._remove(first)
            elif first.state is CopyState.SENDING:
                await self._recover(first)
            elif (await self._send(first, self.post, is_direct=False)).fate is Fate.WAITING:
                await asyncio.sleep(_RETRY_SECONDS)
                return own, False
        return None, False

    async def _send(
        self, copy: Copy, send: Send, *, is_direct: bool, is_last_try: bool = False
    ) -> Sent:
        """Send a copy, and store its new state. The fate is `WAITING` if it is still due."""
        journal = CopyJournal(self._app.store, copy, is_direct=is_direct)
        try:
            sent = await send(copy, journal)
        except (StoreUnavailable, Taken):
            raise
        except Exception:
            log.exception("A card could not be put into its platform's form")
            sent = Sent(Fate.LOST)
        is_still_due = not is_last_try and (is_direct or journal.is_held_up)
        state = _STATES.get(sent.fate, CopyState.DUE if is_still_due else CopyState.FAILED)
        await journal.record(state, sent.messages if state is CopyState.SENT else ())
        return Sent(Fate.WAITING) if state is CopyState.DUE else sent

    async def _recover(self, copy: Copy) -> None:
        """Settle a copy whose process died while sending it: due again only if that is safe."""
        is_safe = not copy.is_direct and time.time() - copy.changed_at < self._rooms.nonce_seconds
        state = CopyState.DUE if is_safe else CopyState.UNSURE
        await self._app.store.sql.copies.settle(copy, state, was=CopyState.SENDING)

    async def _remove(self, copy: Copy) -> None:
        copies = self._app.store.sql.copies
        if await self._rooms.remove(copy.place, copy.messages):
            await copies.forget(copy)
        else:
            await copies.settle(copy, CopyState.STUCK, copy.messages, was=CopyState.UNWANTED)
