"""Health and Prometheus metrics over HTTP."""

import asyncio
import logging
from collections.abc import Iterator, Sequence

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Histogram,
    Metric,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from stillscarce.adapters.platform import Platform, Services, State, health_of
from stillscarce.commands.declaration import answer_of
from stillscarce.settings import Address
from stillscarce.store.records import StoreUnavailable

log = logging.getLogger(__name__)

_DATABASE_SECONDS = 2


class Metrics:
    """The Prometheus counts of answers and refusals, and how long replies take."""

    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._answers = Counter(
            "stillscarce_answers", "Lines answered", ["command"], registry=registry
        )
        self._refusals = Counter(
            "stillscarce_refusals", "Lines refused", ["code"], registry=registry
        )
        self._latency = Histogram(
            "stillscarce_reply_seconds",
            "From an event's arrival to its last message",
            ["platform"],
            registry=registry,
        )

    def outcome(self, command: str, outcome: str) -> None:
        """Count one line: `outcome` is "ok", or the code of its refusal."""
        (self._answers.labels(command) if outcome == "ok" else self._refusals.labels(outcome)).inc()
        log.debug("/%s: %s", command, outcome)

    def latency(self, platform: str, seconds: float) -> None:
        """Record how long one event took to answer."""
        self._latency.labels(platform).observe(seconds)


class Monitor(Collector):
    """Serves /health and /metrics, and collects the metrics that are read on demand."""

    def __init__(self, metrics: Metrics, services: Services, platforms: Sequence[Platform]) -> None:
        self._registry = metrics.registry
        self._services = services
        self._platforms = platforms
        self._registry.register(self)
        server = web.Application()
        server.add_routes([web.get("/health", self._health), web.get("/metrics", self._metrics)])
        self._runner = web.AppRunner(server, access_log=None, shutdown_timeout=1)

    async def start(self, address: Address) -> None:
        """Listen at the address. If it cannot be used, that is only logged."""
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, *address).start()
        except OSError as error:
            # Members matter more than metrics, so the bots run regardless.
            log.warning(
                "No health or metrics: STILLSCARCE_HEALTH_ADDRESS cannot be used (%s)",
                error.strerror,
            )
        else:
            log.info(
                "Health and metrics are at http://%s:%d/health and /metrics",
                *self._runner.addresses[0][:2],
            )

    async def stop(self) -> None:
        await self._runner.cleanup()

    def collect(self) -> Iterator[Metric]:
        connected = GaugeMetricFamily(
            "stillscarce_connected", "1 while connected", labels=["platform"]
        )
        for platform in self._platforms:
            connected.add_metric([platform.name], platform.state is State.CONNECTED)
        yield connected
        yield GaugeMetricFamily(
            "stillscarce_in_flight", "Events being answered", len(self._services.in_flight)
        )
        for result, help_text in (("hits", "Found in a cache"), ("misses", "Made anew")):
            counter = CounterMetricFamily(
                f"stillscarce_cache_{result}", help_text, labels=["cache"]
            )
            counter.add_metric(["chart"], getattr(self._services.renderer, result))
            counter.add_metric(["answer"], getattr(answer_of.cache_info(), result))
            yield counter

    async def _health(self, request: web.Request) -> web.Response:
        database = "ok"
        try:
            async with asyncio.timeout(_DATABASE_SECONDS):
                await self._services.app.store.sql.check()
        except (StoreUnavailable, TimeoutError):
            database = "unavailable"
        states = {platform.name: health_of(platform) for platform in self._platforms}
        healthy = database == "ok" and all(state is State.CONNECTED for state in states.values())
        return web.json_response(
            {"ok": healthy, **states, "database": database}, status=200 if healthy else 503
        )

    async def _metrics(self, request: web.Request) -> web.Response:
        return web.Response(
            body=generate_latest(self._registry), headers={"Content-Type": CONTENT_TYPE_LATEST}
        )
