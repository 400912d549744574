"""Carrying out everything that a reply asks for, in the same order on every platform."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Protocol

from stillscarce.caller import Place
from stillscarce.i18n.words import words_for
from stillscarce.reply import Button, Card, Mode, Refresh, Reply, block
from stillscarce.store.records import StoreUnavailable
from stillscarce_core.refusal import Code

log = logging.getLogger(__name__)

_FIRST_EDIT_SECONDS = 0.5


class Outlet(Protocol):
    """Both return the id of the message with the buttons ("" if unknown), or None on failure."""

    async def respond(self, reply: Reply) -> str | None: ...

    async def post(self, place: Place, reply: Reply) -> str | None: ...


class Refresher:
    """Edits each room's stale messages at most once an interval, however many votes arrive."""

    def __init__(
        self, edit: Callable[[Place, str, Reply], Awaitable[None]], interval: float
    ) -> None:
        self._edit = edit
        self._interval = interval
        self._stale: dict[Place, dict[str, Refresh]] = {}
        self._workers: set[asyncio.Task[None]] = set()
        self._closing = asyncio.Event()

    def mark(self, refresh: Refresh, message_id: str) -> None:
        if refresh.place not in self._stale:
            worker = asyncio.create_task(self._work(refresh.place))
            self._workers.add(worker)
            worker.add_done_callback(self._workers.discard)
        self._stale.setdefault(refresh.place, {})[message_id] = refresh

    async def flush(self) -> None:
        self._closing.set()
        await asyncio.gather(*self._workers)

    async def _work(self, place: Place) -> None:
        await self._pause(_FIRST_EDIT_SECONDS)
        stale = self._stale[place]
        while stale:
            message_id = next(iter(stale))
            try:
                await self._edit(place, message_id, await stale.pop(message_id).compose())
            except Exception as error:
                log.warning("A vote counter could not be updated: %s", type(error).__name__)
            await self._pause(self._interval)
        del self._stale[place]

    async def _pause(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._closing.wait(), seconds)


async def deliver(
    reply: Reply, outlet: Outlet, refresher: Refresher | None = None, pressed_id: str = ""
) -> None:
    """The room's post goes first, so that a moderator is never told of one that did not arrive."""

    async def settle(sent: Reply, message_id: str | None) -> bool:
        if message_id is None and sent.on_lost:
            with suppress(StoreUnavailable):
                await outlet.respond(await sent.on_lost())
            return False
        if message_id is not None and sent.on_sent:
            with suppress(StoreUnavailable):
                await sent.on_sent(message_id)
        own_press = pressed_id if sent is reply else ""
        if sent.refresh and refresher and (stale := sent.refresh.message_id or own_press):
            refresher.mark(sent.refresh, stale)
        return True

    if post := reply.post:
        arrived = await settle(post.reply, await outlet.post(post.place, post.reply))
        if not arrived:
            return
    await settle(reply, await outlet.respond(reply))


def remark(language: str, message_id: str) -> Reply:
    """A line from the adapter itself."""
    words = words_for(language)
    card = Card(language, (block(words.text(message_id)),), preview=words.plain(message_id))
    return Reply((card,), private=True)


def doorway(reply: Reply) -> Reply:
    """What the room sees instead of a confidential reply: a button that fetches it privately."""
    words = words_for(reply.cards[0].language)
    button = Button("dm", words.plain("button-open-dm"), reply.line, Mode.ACT)
    return Reply((Card(words.language, (block(words.text("live-open-dm")),), ((button,),)),))


def unless_chatter(reply: Reply) -> Reply:
    """People reply to the bot's messages to talk to each other too. That gets no answer."""
    is_chatter = reply.error == Code.UNKNOWN_COMMAND or (reply.private and not reply.error)
    return Reply(()) if is_chatter else reply
