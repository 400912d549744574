"""Which handler an update is for, and what must be stored of it meanwhile."""

import asyncio
import json
import logging
from contextlib import suppress
from functools import partial

from telegram import InlineQuery, Message

from stillscarce.adapters.delivery import Delivery
from stillscarce.adapters.platform import backoff
from stillscarce.adapters.telegram import callers
from stillscarce.adapters.telegram.addressing import addressed_text
from stillscarce.adapters.telegram.api import parse_update
from stillscarce.adapters.telegram.inline import answer_inline
from stillscarce.adapters.telegram.intake import Arrival, Json, Receipt, ignore
from stillscarce.adapters.telegram.menus import Menus
from stillscarce.adapters.telegram.messages import Messages
from stillscarce.adapters.telegram.outlet import Sender
from stillscarce.adapters.telegram.presses import Presses
from stillscarce.app.dispatch import App
from stillscarce.app.payloads import is_self_contained
from stillscarce.store.records import StoreUnavailable

log = logging.getLogger(__name__)

_MIGRATION_ATTEMPTS = 12
_WHERE_A_MESSAGE_IS = ("message_id", "date", "chat", "message_thread_id", "is_topic_message")


class Router:
    """Reads each raw update, and picks its handler."""

    def __init__(self, app: App, sender: Sender, delivery: Delivery, menus: Menus) -> None:
        self._app = app
        self._sender = sender
        self._bot = sender.api.bot
        self._messages = Messages(app, sender, delivery, menus)
        self._presses = Presses(app, sender, delivery)

    def read(self, data: Json) -> Arrival:
        """An update as an `Arrival`. It never raises, so that one odd update stops no batch."""
        try:
            return self._read_press(data) if "callback_query" in data else self._read_other(data)
        except Exception:
            log.exception("Skipped an update that could not be read")
            return Arrival(0, ignore)

    def _read_press(self, data: Json) -> Arrival:
        """A press as an `Arrival`.

        Thousands may wait, so each is kept as JSON text, and a vote's without its message's
        content.
        """
        query = data["callback_query"]
        message = query.get("message")
        if message and is_self_contained(query.get("data", "")):
            place = {name: message[name] for name in _WHERE_A_MESSAGE_IS if name in message}
            data = data | {"callback_query": query | {"message": place}}
        body = json.dumps(data)
        chat = message["chat"]["id"] if message else query["from"]["id"]
        return Arrival(chat, partial(self._press, body), body, is_press=True)

    def _read_other(self, data: Json) -> Arrival:
        update = parse_update(data, self._bot)
        if update and update.inline_query:
            query = update.inline_query
            return Arrival(query.from_user.id, partial(self._inline, query))
        message = update and (update.message or update.edited_message)
        if not message:
            return Arrival(0, ignore)
        if message.migrate_to_chat_id or message.migrate_from_chat_id:
            handle = partial(self._follow_migration, message)
        elif typed := addressed_text(message, self._bot):
            handle = partial(self._messages.handle, message, typed)
        else:
            return Arrival(0, ignore)
        return Arrival(message.chat.id, handle, json.dumps(data))

    async def _press(self, body: str, receipt: Receipt) -> None:
        update = parse_update(json.loads(body), self._bot)
        if update and update.callback_query:
            await self._presses.handle(update.callback_query, receipt)

    async def _inline(self, query: InlineQuery, receipt: Receipt) -> None:
        await answer_inline(query, self._app, self._sender.api, self._sender.screen)

    async def _follow_migration(self, message: Message, receipt: Receipt) -> None:
        """Move a group's stored data to its new id.

        A group that becomes a supergroup gets a new id. Telegram says so only this once.
        """
        old = callers.space_of(message.migrate_from_chat_id or message.chat.id)
        new = callers.space_of(message.migrate_to_chat_id or message.chat.id)
        for _, delay in zip(range(_MIGRATION_ATTEMPTS), backoff(), strict=False):
            with suppress(StoreUnavailable):
                return await self._app.store.sql.move_space(old, new)
            await asyncio.sleep(delay)
        log.error("The data of %s could not be moved to %s", old, new)
        return None
