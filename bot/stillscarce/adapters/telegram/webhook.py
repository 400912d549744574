"""The HTTP endpoint that Telegram posts updates to, behind a proxy that ends TLS."""

import hmac
import logging
import sys
import time
from collections.abc import Sequence

from aiohttp import web
from telegram import Bot
from telegram.error import BadRequest, TelegramError

from stillscarce.adapters.platform import Rejected
from stillscarce.adapters.telegram.intake import Intake
from stillscarce.settings.model import Settings

log = logging.getLogger(__name__)

_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
# Any other refusal, such as a name that will not resolve, may pass by itself.
_LASTING_FAULTS = ("https", "ports", "invalid", "secret", "reserved")
_LARGEST_BODY = 256 * 1024


class Webhook:
    """The server that takes updates from Telegram, and hands them to the `Intake`."""

    def __init__(self, settings: Settings, bot: Bot, intake: Intake) -> None:
        self._settings = settings
        self._bot = bot
        self._intake = intake
        self._old_to_come = 0
        self._reached_at = time.time()
        self.is_unreachable = False
        server = web.Application(client_max_size=_LARGEST_BODY)
        # Any path will do, since a proxy may rewrite it. The secret is what is checked.
        server.router.add_post("/{path:.*}", self._receive)
        self._runner = web.AppRunner(server, access_log=None, shutdown_timeout=1)

    async def start(self, update_kinds: Sequence[str]) -> None:
        """Listen, and give Telegram the URL. Raises `Rejected` if a setting cannot work."""
        settings = self._settings
        if not self._runner.sites:
            await self.check_deliveries()
            await self._runner.setup()
            try:
                await web.TCPSite(self._runner, *settings.telegram_webhook_address).start()
            except OSError as error:
                raise Rejected(
                    f"STILLSCARCE_TELEGRAM_WEBHOOK_ADDRESS cannot be used: {error.strerror}."
                ) from None
        try:
            await self._bot.set_webhook(
                settings.telegram_webhook_url,
                allowed_updates=update_kinds,
                secret_token=settings.telegram_webhook_secret,
            )
        except BadRequest as error:
            if not any(fault in error.message.lower() for fault in _LASTING_FAULTS):
                raise
            raise Rejected(
                f"Telegram rejected STILLSCARCE_TELEGRAM_WEBHOOK_URL: {error.message}"
            ) from None

    async def check_deliveries(self) -> None:
        """Ask Telegram how many updates it is holding, and whether it can reach us.

        What Telegram could not deliver so far will be old when it comes.
        """
        try:
            info = await self._bot.get_webhook_info()
        except TelegramError:
            self._old_to_come = sys.maxsize
            raise
        self._old_to_come = info.pending_update_count
        # Telegram goes on reporting its last error long after deliveries work again.
        failed_at = info.last_error_date.timestamp() if info.last_error_date else 0
        is_unreachable = bool(info.pending_update_count) and failed_at > self._reached_at
        if is_unreachable and not self.is_unreachable:
            log.error(
                "Telegram cannot deliver to the webhook (%s). Check that its URL leads to "
                "STILLSCARCE_TELEGRAM_WEBHOOK_ADDRESS",
                info.last_error_message,
            )
        self.is_unreachable = is_unreachable

    async def stop(self) -> None:
        """Stop listening.

        The webhook stays set: other replicas go on, and Telegram holds updates for a restart.
        """
        await self._runner.cleanup()

    async def _receive(self, request: web.Request) -> web.Response:
        given = request.headers.get(_SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, self._settings.telegram_webhook_secret.encode()):
            raise web.HTTPForbidden
        self._reached_at = time.time()
        try:
            data = await request.json()
        except (ValueError, RecursionError):
            raise web.HTTPBadRequest from None
        if not isinstance(data, dict) or not isinstance(data.get("update_id"), int):
            raise web.HTTPBadRequest
        if self._intake.is_full:
            raise web.HTTPServiceUnavailable
        may_be_old, self._old_to_come = self._old_to_come > 0, self._old_to_come - 1
        # One that cannot be read is still acknowledged, or Telegram would keep sending it.
        await self._intake.accept([data], may_be_old=may_be_old)
        return web.Response()
