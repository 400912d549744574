"""The Bot API's limits and errors, and the calls that no flood limit counts."""

import logging
import time
import warnings
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Any, TypeVar

from telegram import Bot, Message, Update
from telegram.error import BadRequest, NetworkError, RetryAfter, TelegramError

from stillscarce.adapters.pacing import Allowance, Clock, Limit, Priority, PrioritySemaphore
from stillscarce.adapters.retries import Retrier, Trouble, Unconfirmed
from stillscarce.adapters.telegram.transport import Transport, Undelivered
from stillscarce.settings.model import Settings

log = logging.getLogger(__name__)

T = TypeVar("T")

# Telegram takes 30 messages a second in all. Small steps let an event's card in soon.
OVERALL = Limit(5, 0.172)
# It takes about one a second in a chat, and 20 a minute in a group, edits included. Answers get
# 15 of those, and in thirds, so that a rush never leaves the next one a minute to wait.
_GROUP: Allowance = {
    Priority.EVENT: (Limit(4, 4), Limit(20, 60)),
    Priority.ANSWER: (Limit(2, 4), Limit(5, 20), Limit(15, 60)),
    Priority.COUNTER: (Limit(2, 4), Limit(3, 20), Limit(10, 60)),
}
_DM: Allowance = dict.fromkeys(Priority, (Limit(4, 4),))

TOAST_SECONDS = 10
_TOASTS_AT_ONCE = 64
# More than could be sent before they are stale.
_MOST_TOASTS_WAITING = 2_000
_ATTEMPTS = 3


def allowance(chat: str) -> Allowance:
    """A chat's send limits: a group's if its id is negative, and otherwise a DM's."""
    return _GROUP if chat.startswith("-") else _DM


def diagnose(error: Exception) -> Trouble | float:
    """The kind of trouble that an error is, or the seconds to wait after a flood limit."""
    if isinstance(error, RetryAfter):
        with warnings.catch_warnings(action="ignore"):  # It warns that its type will change.
            wait = error.retry_after
        return wait.total_seconds() if isinstance(wait, timedelta) else wait
    if isinstance(error, Undelivered):
        return error.trouble
    is_silence = isinstance(error, NetworkError) and not isinstance(error, BadRequest)
    return Trouble.NO_ANSWER if is_silence else Trouble.REFUSED


def is_too_old(error: TelegramError) -> bool:
    """Whether the error says that a press or an inline query was answered too late."""
    return "query is too old" in error.message.lower()


def parse_update(data: Any, bot: Bot) -> Update | None:
    """Parse an update. None if the library cannot, as may happen when the Bot API changes."""
    try:
        return Update.de_json(data, bot)
    except (ValueError, TypeError, KeyError, AttributeError):
        log.warning("Skipped an update that could not be read")
        return None


class Api:
    """The library's `Bot`, with retries and a queue for toasts."""

    def __init__(self, settings: Settings, clock: Clock) -> None:
        root = settings.telegram_api_url
        self._transport = transport = Transport(root)
        self.bot = Bot(
            settings.telegram_token, f"{root}/bot", f"{root}/file/bot", transport, transport
        )
        self.retrier = Retrier(diagnose, clock)
        self._toasts = PrioritySemaphore(_TOASTS_AT_ONCE)

    async def call(self, request: Callable[[], Awaitable[T]], attempts: int = _ATTEMPTS) -> T:
        """Make and retry a request that is harmless to repeat. Any failure is a `TelegramError`."""
        try:
            return await self.retrier.call(request, attempts=attempts)
        except Unconfirmed:
            raise NetworkError("no answer") from None

    async def toast(
        self, request: Callable[[], Awaitable[object]], priority: Priority, pressed_at: float
    ) -> bool:
        """Send a press's toast. False if it was too late; the press takes effect either way."""
        if priority is Priority.COUNTER and self._toasts.waiting >= _MOST_TOASTS_WAITING:
            return False
        async with self._toasts.held(priority):
            if priority is not Priority.EVENT and time.time() - pressed_at > TOAST_SECONDS:
                return False
            try:
                await self.call(request, attempts=1)
            except TelegramError as error:
                if is_too_old(error):
                    return False
                log.warning("Telegram did not take a toast: %s", error.message)
        return True

    def age_of(self, message: Message) -> float:
        """Seconds since the message was sent or last edited, by Telegram's clock."""
        return self._transport.now() - (message.edit_date or message.date).timestamp()

    def link(self, parameter: str) -> str:
        """A link that opens the bot's DM and sends /start with the parameter."""
        return f"https://t.me/{self.bot.username}?start={parameter}"

    async def close(self) -> None:
        await self.bot.shutdown()
        await self._transport.shutdown()
