"""Receiving Telegram's updates, by polling or by webhook."""

import asyncio
import logging
import socket
from contextlib import suppress
from typing import Any

from telegram import Update
from telegram.error import Conflict, InvalidToken, TelegramError

from stillscarce.adapters.counters import Counters
from stillscarce.adapters.courier import Courier
from stillscarce.adapters.delivery import Delivery
from stillscarce.adapters.outbox import Outbox
from stillscarce.adapters.pacing import Pacer
from stillscarce.adapters.platform import Rejected, Services, State, backoff
from stillscarce.adapters.retries import Trouble
from stillscarce.adapters.telegram import callers
from stillscarce.adapters.telegram.api import OVERALL, Api, allowance, diagnose
from stillscarce.adapters.telegram.gathering import Gatherer
from stillscarce.adapters.telegram.intake import Intake
from stillscarce.adapters.telegram.menus import Menus
from stillscarce.adapters.telegram.outlet import Sender
from stillscarce.adapters.telegram.rooms import TelegramRooms
from stillscarce.adapters.telegram.routing import Router
from stillscarce.adapters.telegram.screen import Screen
from stillscarce.adapters.telegram.webhook import Webhook
from stillscarce.settings import TOKEN_SOURCES
from stillscarce.settings.model import Settings
from stillscarce.store.updates import Updates

log = logging.getLogger(__name__)

_UPDATE_KINDS = (Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY, Update.INLINE_QUERY)
_POLL_SECONDS = 25
_FULL_BATCH = 100
_PULSE_SECONDS = 30
_COUNTER_SECONDS = 7.0
# The states in which Telegram answers our requests.
_ANSWERED = (State.CONNECTED, State.UNREACHABLE)


class TelegramPlatform:
    """The bot on Telegram: receives updates, by polling or by webhook, and has them answered.

    It polls by itself, because the library's updater hides a revoked token and a second poller.
    """

    name = "telegram"

    def __init__(self, settings: Settings, services: Services) -> None:
        self.state = State.CONNECTING
        self.has_logged_in = False
        app, clock, sql = services.app, services.clock, services.app.store.sql
        has_replicas = settings.telegram_webhook_url and not sql.database.is_sqlite
        self._clock = clock
        self._api = api = Api(settings, clock)
        screen, pacer = (
            Screen(api, services.renderer),
            Pacer(clock, sql.sends if has_replicas else None),
        )
        self.outbox = Outbox(
            pacer, api.retrier, allowance, OVERALL, Gatherer(app, api, screen).send
        )
        self._menus = Menus(api)
        self._counters = Counters(
            app,
            self.outbox,
            clock,
            chat_of=lambda place: str(callers.chat_of(place)),
            edit=screen.edit,
            interval=_COUNTER_SECONDS,
        )
        sender = Sender(api, screen, self.outbox)
        self._delivery = Delivery(app, Courier(app, TelegramRooms(sender), self._counters.mark))
        router = Router(app, sender, self._delivery, self._menus)
        # No two processes can listen at one address, so a restart knows which updates were its own.
        holder = (
            f"{socket.gethostname()} {settings.telegram_webhook_address}" if has_replicas else ""
        )
        bot_id = settings.telegram_token.partition(":")[0]
        self._updates = Updates(sql.database, int(bot_id) if bot_id.isdecimal() else 0, holder)
        self._intake = Intake(services.in_flight, app.store, self._updates, router.read)
        self._webhook = (
            Webhook(settings, api.bot, self._intake) if settings.telegram_webhook_url else None
        )
        self._helpers: list[asyncio.Task[None]] = []
        self._offset: int | None = None
        self._has_more = False
        self._is_catching_up = False

    async def listen(self) -> None:
        delays = backoff()
        try:
            while True:
                try:
                    await self._set_up()
                    await (self._check_webhook(self._webhook) if self._webhook else self._poll())
                except InvalidToken:
                    raise Rejected(
                        f"Telegram rejected the token. {TOKEN_SOURCES['TELEGRAM_TOKEN']}"
                    ) from None
                except TelegramError as error:
                    if isinstance(pause := diagnose(error), Trouble):
                        self._note_failure(error)
                        pause = next(delays)
                    await asyncio.sleep(pause)
                else:
                    if self.state not in _ANSWERED:
                        log.info("Connected to Telegram as @%s", self._api.bot.username)
                    # Two pollers each succeed now and then; that must not reset the wait.
                    delays = delays if self.state is State.CONFLICT else backoff()
                    is_cut_off = self._webhook and self._webhook.is_unreachable
                    self.state = State.UNREACHABLE if is_cut_off else State.CONNECTED
        finally:
            for helper in self._helpers:
                helper.cancel()
            if self._webhook:
                await self._webhook.stop()
            if self._helpers:
                await self._updates.begin_to_stop()

    async def close(self) -> None:
        try:
            await self._updates.let_go()
            if self._offset and self.state is State.CONNECTED:
                with suppress(TelegramError):  # Confirms the last batch.
                    await self._api.bot.get_updates(self._offset, 1, timeout=0, read_timeout=2)
            if self._helpers:
                await self._delivery.close()
            await self._counters.flush()
        finally:
            await self.outbox.close()
            await self._api.close()

    async def _set_up(self) -> None:
        if self.has_logged_in:
            return
        await self._api.bot.initialize()
        if not self._helpers:
            await self._menus.publish()
            # What an earlier start left goes ahead of anything new.
            await self._intake.recover()
            jobs = (
                self._intake.keep_starting(),
                self._intake.keep_holding(),
                self._delivery.courier.watch(),
            )
            self._helpers = list(map(asyncio.create_task, jobs))
        if self._webhook:
            await self._webhook.start(_UPDATE_KINDS)
        self.has_logged_in = True

    async def _poll(self) -> None:
        if self._intake.is_full:
            await asyncio.sleep(0.1)
            return
        # After a conflict, only a whole long poll shows that the other poller has gone.
        wait = {State.CONNECTED: _POLL_SECONDS, State.CONFLICT: 3}.get(self.state, 0)
        wait = 0 if self._has_more else wait
        asking = {"offset": self._offset, "timeout": wait, "allowed_updates": _UPDATE_KINDS}
        # Unparsed, because get_updates fails a whole batch, for ever, over one odd update.
        batch: Any = await self._api.bot._post("getUpdates", asking, read_timeout=wait + 10)
        may_be_old = self._is_catching_up or self.state is not State.CONNECTED
        self._has_more = len(batch) == _FULL_BATCH
        self._is_catching_up = may_be_old and self._has_more
        await self._intake.accept(batch, may_be_old=may_be_old, has_more=self._has_more)
        if batch:
            self._offset = batch[-1]["update_id"] + 1

    async def _check_webhook(self, webhook: Webhook) -> None:
        """Ask Telegram how the webhook stands, after a pause if all was well.

        With a webhook nothing else would notice a revoked token or a lost network.
        """
        if self.state in _ANSWERED:
            await asyncio.sleep(_PULSE_SECONDS / self._clock.speed)
        await webhook.check_deliveries()

    def _note_failure(self, error: TelegramError) -> None:
        """Log a failed request, and mark the platform as connecting or in conflict."""
        state = State.CONFLICT if isinstance(error, Conflict) else State.CONNECTING
        if state is State.CONFLICT:
            log.error(
                "Telegram reports a conflict (409): another process polls with this token, or a "
                "webhook is set. `stillscarce doctor` tells which; trying again"
            )
        else:
            log.warning("Telegram cannot be reached (%s); trying again", error.message)
        self.state = state
