"""The library's HTTP, on aiohttp.

Its own client costs several times the CPU, and more with every connection, which a room's worth of
toasts cannot afford.
"""

import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from telegram.error import NetworkError
from telegram.request import BaseRequest, RequestData

from stillscarce.adapters.http import NOT_RECEIVED, TROUBLES, Attachment, multipart, new_session
from stillscarce.adapters.retries import Trouble

# Telegram may hold a send for 8 s of a flood wait, and then carry it out.
ANSWER_SECONDS = 20.0
_CONNECT_SECONDS = 5


class Undelivered(NetworkError):
    """A request that certainly or probably did not reach Telegram; `trouble` says which."""

    def __init__(self, cause: str, trouble: Trouble = Trouble.NOT_RECEIVED) -> None:
        super().__init__(cause)
        self.trouble = trouble


class Transport(BaseRequest):
    """Makes the library's requests through aiohttp, and keeps track of Telegram's clock."""

    def __init__(self, root: str) -> None:
        address, proxies = urlsplit(root), getproxies()
        proxy = proxies.get(address.scheme) or proxies.get("all")
        self._proxy = None if proxy_bypass(address.hostname or "") else proxy
        self._session: aiohttp.ClientSession | None = None
        self._last_date = "", 0.0

    @property
    def read_timeout(self) -> float:
        return ANSWER_SECONDS

    def now(self) -> float:
        """The time by Telegram's clock, which is the one that dates its messages."""
        date, seen_at = self._last_date
        with suppress(ValueError):
            return parsedate_to_datetime(date).timestamp() + time.monotonic() - seen_at
        return time.time()

    async def initialize(self) -> None:
        self._session = self._session or new_session()

    async def shutdown(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        """Make one request.

        Errors give only the kind of fault, as the library's own quote the URL and its token.
        """
        if not self._session:
            raise Undelivered("the connection is closed")
        seconds = read_timeout if isinstance(read_timeout, int | float) else ANSWER_SECONDS
        timeout = aiohttp.ClientTimeout(seconds, sock_connect=_CONNECT_SECONDS)
        try:
            async with self._session.request(
                method, url, data=_form(request_data), timeout=timeout, proxy=self._proxy
            ) as response:
                content = await response.read()
        except NOT_RECEIVED as error:
            raise Undelivered(type(error).__name__) from None
        except (aiohttp.ClientError, OSError) as error:
            raise NetworkError(type(error).__name__) from None
        if response.status in TROUBLES:
            raise Undelivered(f"HTTP {response.status}", TROUBLES[response.status])
        self._last_date = response.headers.get("Date", ""), time.monotonic()
        return response.status, content


def _form(data: RequestData | None) -> object:
    if not data or not data.contains_files:
        return data.json_parameters if data else None
    files = [
        Attachment(field, name, content if isinstance(content, bytes) else content.read())
        for field, (name, content, _) in data.multipart_data.items()
    ]
    return multipart(data.json_parameters, files)
