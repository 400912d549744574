"""The stage's web server: the page, its files, and its stream of events."""

import asyncio
import logging
from contextlib import suppress

from aiohttp import web

from stillscarce.adapters.stage import feeds, html, page
from stillscarce.adapters.stage.feeds import Feed
from stillscarce.i18n.preferences import Languages, Preferences
from stillscarce.settings import Address, local_url
from stillscarce.store import Store
from stillscarce.store.changes import wait_for
from stillscarce.store.event_records import Event
from stillscarce.store.records import StoreUnavailable
from stillscarce_core.refusal import Refusal

# With the bots' own connections, this stays under the usual limit of 1,024 open files.
MOST_VIEWERS = 600

_BEAT_SECONDS, _STALL_SECONDS = 5, 15
_BEAT = feeds.message("beat")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "connect-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store, no-transform",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    # Without this, nginx holds the events back.
    "X-Accel-Buffering": "no",
}

# aiohttp's log is silenced: it quotes a request that it cannot read, secret link and all.
_silent = logging.Logger(__name__, logging.CRITICAL)


class Stage:
    """The web server that shows each run at its secret link."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._feeds: dict[tuple[str, Languages], Feed] = {}
        server = web.Application()
        # A proxy may or may not take its prefix off.
        root = "{prefix:(?:.*/)?}stage/{secret:[A-Za-z0-9_-]+}"
        server.add_routes(
            [
                web.get(f"/{root}", self._add_slash),
                web.get(f"/{root}/events", self._events, allow_head=False),
                web.get(f"/{root}/{{name:[a-z.]*}}", self._file),
            ]
        )
        server.on_response_prepare.append(_add_headers)
        self._runner = web.AppRunner(
            server,
            access_log=None,
            logger=_silent,
            shutdown_timeout=0.1,
            keepalive_timeout=2,
            handler_cancellation=True,
        )

    @property
    def viewers(self) -> int:
        return sum(feed.viewers for feed in self._feeds.values())

    async def start(self, address: Address) -> str:
        """Listen at the address, and return the root URL. Raises `OSError` if it cannot."""
        if not self._runner.server:
            await self._runner.setup()
        await web.TCPSite(self._runner, *address, backlog=1024).start()
        return local_url((address[0], self._runner.addresses[-1][1]))

    async def stop(self) -> None:
        await self._runner.cleanup()

    async def _add_slash(self, request: web.Request) -> web.Response:
        await self._event(request)
        query = f"?{request.rel_url.raw_query_string}".rstrip("?")
        raise web.HTTPFound(f"./{request.match_info['secret']}/{query}")

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if name in page.ASSETS:
            kind, content = page.ASSETS[name]
            return web.Response(body=content, content_type=kind, charset="utf-8")
        event = await self._event(request)
        if name:
            raise web.HTTPNotFound
        self._refuse_if_full()
        languages = _chosen(request) or await feeds.languages_of(self._store, event)
        shell = page.page(html.title_of(event, languages), languages)
        return web.Response(text=shell, content_type="text/html")

    async def _events(self, request: web.Request) -> web.StreamResponse:
        key = request.match_info["secret"], _chosen(request)
        await self._event(request)
        self._refuse_if_full()
        feed = self._feeds[key] = self._feeds.get(key) or Feed(self._store, *key)
        feed.viewers += 1
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream; charset=utf-8"})
        try:
            with suppress(ConnectionError):
                await response.prepare(request)
                await _stream(feed, response)
        except TimeoutError:
            if request.transport:
                request.transport.abort()
        finally:
            feed.viewers -= 1
            if not feed.viewers:
                self._feeds.pop(key).close()
        return response

    async def _event(self, request: web.Request) -> Event:
        try:
            event = await feeds.event_on_stage(self._store, request.match_info["secret"])
        except StoreUnavailable:
            raise _unavailable("offline") from None
        if not event:
            raise web.HTTPNotFound(text=page.refusal("stage-gone"), headers={"X-Stage": "gone"})
        return event

    def _refuse_if_full(self) -> None:
        if self.viewers >= MOST_VIEWERS:
            raise _unavailable("full")


async def _stream(feed: Feed, response: web.StreamResponse) -> None:
    """Send a viewer each change, or a heartbeat, until the stage is gone.

    Raises `TimeoutError` if the viewer has stopped reading.
    """
    sent: dict[str, bytes] = {}
    while feeds.GONE not in sent.values():
        change, latest = feed.changes.next, feed.latest
        news = [message for kind, message in latest.items() if sent.get(kind) != message]
        async with asyncio.timeout(_STALL_SECONDS):
            await response.write(b"".join(news) or _BEAT)
        sent = latest
        if feeds.GONE not in news:
            await wait_for(change, _BEAT_SECONDS)


def _chosen(request: web.Request) -> Languages:
    """The languages that `?lang=` names, if any. An unescaped + arrives as a space."""
    typed = request.query.get("lang", "").strip().replace(" ", "+")
    with suppress(Refusal):
        return Preferences().named(typed) if typed else ()
    return ()


def _unavailable(state: str) -> web.HTTPException:
    """A 503 response, after which a browser tries again. It tells the page's script why."""
    headers = {"Refresh": "5", "Retry-After": "5", "X-Stage": state}
    return web.HTTPServiceUnavailable(text=page.refusal(f"stage-{state}"), headers=headers)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
