"""Calling the Bot API so that one chat's trouble stays in that chat."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from datetime import timedelta
from typing import Any, TypeVar

from telegram import Bot, Update
from telegram.error import BadRequest, NetworkError, RetryAfter, TelegramError
from telegram.request import HTTPXRequest

from stillscarce.lanes import Lanes
from stillscarce.settings import Settings

log = logging.getLogger(__name__)

T = TypeVar("T")

# More connections than this cost more in bookkeeping than they save in waiting.
_CONNECTIONS = 16
ATTEMPTS = 4
_RETRY_SECONDS = 0.5
_LONGEST_RETRY_AFTER_SECONDS = 120
_MOST_WAITING_IN_A_CHAT = 500


def new_bot(settings: Settings) -> Bot:
    root = settings.telegram_api_url
    # One more connection, for the poll.
    request = HTTPXRequest(
        connection_pool_size=_CONNECTIONS + 1, pool_timeout=10, media_write_timeout=10
    )
    return Bot(settings.telegram_token, f"{root}/bot", f"{root}/file/bot", request, request)


def parse_update(data: Any, bot: Bot) -> Update | None:
    """None if the library cannot make sense of it, as may happen when the Bot API changes."""
    try:
        return Update.de_json(data, bot)
    except (ValueError, TypeError, KeyError, AttributeError):
        log.warning("Skipped an update that could not be read")
        return None


def seconds_to_wait(error: RetryAfter) -> float:
    # The public property warns that its type is about to change.
    wait: int | timedelta = error._retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


class Api:
    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self._connections = asyncio.Semaphore(_CONNECTIONS)
        self._chats = Lanes()

    async def in_chat(
        self, lane: Hashable, request: Callable[[], Awaitable[T]], attempts: int = ATTEMPTS
    ) -> T:
        """For calls that count toward a chat's flood limit. They wait in line, behind its 429."""
        if self._chats.length(lane) >= _MOST_WAITING_IN_A_CHAT:
            raise TelegramError("Too many messages are waiting for this chat")
        async with self._chats.turn(lane):
            return await self.call(request, attempts)

    async def call(self, request: Callable[[], Awaitable[T]], attempts: int = ATTEMPTS) -> T:
        """Waits between attempts hold no connection, so other chats go on."""
        failures = floods = 0
        while True:
            try:
                async with self._connections:
                    return await request()
            except RetryAfter as error:
                floods += 1
                if floods == ATTEMPTS or seconds_to_wait(error) > _LONGEST_RETRY_AFTER_SECONDS:
                    raise
                await asyncio.sleep(seconds_to_wait(error))
            except NetworkError as error:
                failures += 1
                if isinstance(error, BadRequest) or failures == attempts:
                    raise
                await asyncio.sleep(_RETRY_SECONDS * failures)

    def link(self, parameter: str) -> str:
        return f"https://t.me/{self.bot.username}?start={parameter}"
