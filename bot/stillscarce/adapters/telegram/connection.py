"""Receiving Telegram's updates, by polling or by webhook, and routing them."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from telegram import Message, Update
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from stillscarce.adapters.delivery import Refresher
from stillscarce.adapters.platform import MOST_IN_FLIGHT, Rejected, Services, State, backoff
from stillscarce.adapters.telegram import callers, markup
from stillscarce.adapters.telegram.api import Api, new_bot, parse_update, seconds_to_wait
from stillscarce.adapters.telegram.inline import answer_inline
from stillscarce.adapters.telegram.menus import Menus
from stillscarce.adapters.telegram.messages import Messages
from stillscarce.adapters.telegram.presses import Presses
from stillscarce.adapters.telegram.screen import Screen
from stillscarce.adapters.telegram.webhook import Webhook
from stillscarce.caller import Place
from stillscarce.reply import Reply
from stillscarce.settings import TOKEN_SOURCES, Settings
from stillscarce.store.records import StoreUnavailable

log = logging.getLogger(__name__)

_UPDATE_KINDS = (Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY, Update.INLINE_QUERY)
_POLL_SECONDS = 25
_PULSE_SECONDS = 30
# A group takes 20 messages a minute, edits included; this leaves half for everything else.
_COUNTER_SECONDS = 6.0
_MIGRATION_ATTEMPTS = 12


class TelegramPlatform:
    """Polls by itself, because the library's updater hides a revoked token and a second poller."""

    name = "telegram"

    def __init__(self, settings: Settings, services: Services) -> None:
        self.state = State.CONNECTING
        self.has_logged_in = False
        self._services = services
        self._api = Api(new_bot(settings))
        self._screen = Screen(self._api, services.studio)
        self._menus = Menus(self._api)
        self._refresher = Refresher(self._edit, _COUNTER_SECONDS)
        self._messages = Messages(
            services.app, self._api, self._screen, self._menus, self._refresher
        )
        self._presses = Presses(services.app, self._api, self._screen, self._refresher)
        self._webhook = (
            Webhook(settings, self._api.bot, self._take) if settings.telegram_webhook_url else None
        )
        self._offset: int | None = None

    async def listen(self) -> None:
        delays = backoff()
        try:
            while True:
                try:
                    await self._set_up()
                    await (self._pulse() if self._webhook else self._poll())
                except InvalidToken:
                    raise Rejected(
                        f"Telegram rejected the token. {TOKEN_SOURCES['TELEGRAM_TOKEN']}"
                    ) from None
                except RetryAfter as error:
                    await asyncio.sleep(seconds_to_wait(error))
                except TelegramError as error:
                    self._fall(error)
                    await asyncio.sleep(next(delays))
                else:
                    if self.state is not State.CONNECTED:
                        log.info("Connected to Telegram as @%s", self._api.bot.username)
                    # Two pollers each succeed now and then; that must not reset the wait.
                    delays = delays if self.state is State.CONFLICT else backoff()
                    self.state = State.CONNECTED
        finally:
            if self._webhook:
                await self._webhook.stop()

    async def close(self) -> None:
        await self._refresher.flush()
        if self._offset and self.state is State.CONNECTED:
            with suppress(TelegramError):  # Confirms the last batch, so that it is not sent again.
                await self._api.bot.get_updates(self._offset, limit=1, timeout=0, read_timeout=2)
        await self._api.bot.shutdown()

    async def _set_up(self) -> None:
        if self.has_logged_in:
            return
        await self._api.bot.initialize()
        await self._menus.publish()
        if self._webhook:
            await self._webhook.start(_UPDATE_KINDS)
        self.has_logged_in = True

    async def _poll(self) -> None:
        # After a conflict, only a whole long poll shows that the other poller has gone.
        wait = {State.CONNECTED: _POLL_SECONDS, State.CONFLICT: 3}.get(self.state, 0)
        bot = self._api.bot
        asking = {"offset": self._offset, "timeout": wait, "allowed_updates": _UPDATE_KINDS}
        # Unparsed, because get_updates fails a whole batch, for ever, over one odd update.
        batch: Any = await bot._post("getUpdates", asking, read_timeout=wait + 10)
        for data in batch:
            update = parse_update(data, bot)
            while update and not self._take(update):  # noqa: ASYNC110 - too rare to need an event
                await asyncio.sleep(0.1)
            self._offset = data["update_id"] + 1

    async def _pulse(self) -> None:
        """With a webhook nothing else would notice a revoked token or a lost network."""
        if self.state is State.CONNECTED:
            await asyncio.sleep(_PULSE_SECONDS)
        await self._api.bot.get_me()

    def _fall(self, error: TelegramError) -> None:
        state = State.CONFLICT if isinstance(error, Conflict) else State.CONNECTING
        if state is State.CONFLICT:
            log.error(
                "Telegram reports a conflict (409): another process polls with this token, or a "
                "webhook is set. `stillscarce doctor` tells which; trying again"
            )
        else:
            log.warning("Telegram cannot be reached (%s); trying again", error.message)
        self.state = state

    def _take(self, update: Update) -> bool:
        """False if there is no room for it yet."""
        if len(self._services.work) >= MOST_IN_FLIGHT:
            return False
        self._services.work.start(self.name, update.update_id, self._route(update))
        return True

    async def _route(self, update: Update) -> None:
        message = update.message or update.edited_message
        if update.callback_query:
            await self._presses.handle(update.callback_query)
        elif update.inline_query:
            await answer_inline(update.inline_query, self._services.app, self._api, self._screen)
        elif message and (message.migrate_to_chat_id or message.migrate_from_chat_id):
            await self._follow_migration(message)
        elif (
            message
            and (typed := self._messages.addressed_text(message))
            and await self._claim(update)
        ):
            await self._messages.handle(message, typed, edited=update.message is None)

    async def _claim(self, update: Update) -> bool:
        """A webhook may repeat an update, and a load balancer may send it to another replica."""
        if self._webhook:
            with suppress(StoreUnavailable, TimeoutError):
                async with asyncio.timeout(1):
                    return await self._services.app.store.sql.parking.put(
                        f"update:{update.update_id}", "updates"
                    )
        return True

    async def _follow_migration(self, message: Message) -> None:
        """A group that becomes a supergroup gets a new id. Telegram says so only this once."""
        old = callers.space_of(message.migrate_from_chat_id or message.chat.id)
        new = callers.space_of(message.migrate_to_chat_id or message.chat.id)
        for _, delay in zip(range(_MIGRATION_ATTEMPTS), backoff(), strict=False):
            with suppress(StoreUnavailable):
                return await self._services.app.store.sql.move_space(old, new)
            await asyncio.sleep(delay)
        log.error("The data of %s could not be moved to %s", old, new)
        return None

    async def _edit(self, place: Place, message_id: str, reply: Reply) -> None:
        await self._screen.correct(
            callers.chat_of(place), int(message_id), markup.pages_of(reply)[-1]
        )
