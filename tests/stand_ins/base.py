import asyncio
import itertools
import time
from dataclasses import dataclass, field

from aiohttp import web


@dataclass(frozen=True)
class Person:
    id: int
    language: str = "en"
    is_moderator: bool = False
    roles: tuple = ()


ALICE, BOB = Person(101), Person(102, "zh-Hant")
MODERATOR, CO_HOST = Person(201, is_moderator=True), Person(202, is_moderator=True)
ROOM, OTHER_ROOM, DM = 900, 901, None


@dataclass
class Key:
    label: str
    payload: str | None = None
    url: str | None = None


@dataclass
class Seen:
    """A message as people see it. `room` is None in a DM; `viewer` is set if only they see it."""

    id: int
    room: int | None
    viewer: int | None = None
    text: str = ""
    picture: bytes | None = None
    files: dict = field(default_factory=dict)
    keys: list = field(default_factory=list)
    edits: int = 0
    deleted: bool = False
    raw: dict = field(default_factory=dict)

    def key(self, label):
        return next(key for key in self.keys if label in key.label)


@dataclass
class Outcome:
    """All that one action led to. `notices` is whatever only the person acting was told."""

    new: list = field(default_factory=list)
    toast: str | None = None
    url: str | None = None

    @property
    def message(self):
        (only,) = self.new
        return only

    @property
    def public(self):
        return [message for message in self.new if message.viewer is None]

    @property
    def said(self):
        return "\n".join([self.toast or "", *(message.text for message in self.new)])


@dataclass
class Fault:
    """Answer the next `times` requests that `matches(name, body)` with `status`, after `delay`."""

    matches: object
    status: int | None = None
    body: dict = field(default_factory=dict)
    times: float = 1
    delay: float = 0


class Rejection(Exception):
    """`is_violation` marks a request that a correct bot would never make."""

    def __init__(self, status, text, code=0, *, is_violation=True):
        super().__init__(text)
        self.status, self.text, self.code, self.is_violation = status, text, code, is_violation


def require(condition, text):
    if not condition:
        raise Rejection(400, text)


async def until(condition, seconds=30):
    """Wait for a condition. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while True:
        result = condition()
        if result := (await result if asyncio.iscoroutine(result) else result):
            return result
        assert time.monotonic() < deadline, "gave up waiting"
        await asyncio.sleep(0.005)


class StandIn:
    """`finished` is set by the rig: how many events the bot has finished answering."""

    def __init__(self):
        self.messages = {}
        self.violations = []
        self.calls = []
        self.faults = []
        self.delay = 0
        self.port = 0
        self.finished = None
        self.ids = itertools.count(1000)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    async def start(self):
        server = web.Application(client_max_size=2**24)
        server.add_routes(self.routes())
        self._runner = web.AppRunner(
            server, access_log=None, shutdown_timeout=0.05, handler_cancellation=True
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port, backlog=4096).start()
        self.port = self._runner.addresses[0][1]

    async def stop(self):
        await self._runner.cleanup()

    async def injected(self, name, body):
        self.calls.append(name)
        if self.delay:
            await asyncio.sleep(self.delay)
        fault = next((f for f in self.faults if f.times and f.matches(name, body)), None)
        if fault:
            fault.times -= 1
            await asyncio.sleep(fault.delay)
        return fault if fault and fault.status else None

    async def settled(self, *sending):
        """Send events, wait until the bot has finished them all, and return its new messages."""
        known, before = set(self.messages), await self.finished()
        sent = [await event for event in sending]

        async def all_done():
            return await self.finished() >= before + len(sent)

        await until(all_done)
        new = [m for m in self.messages.values() if m.id not in known and not m.deleted]
        return self.outcome(new, sent[-1])

    async def say(self, line, person=ALICE, room=ROOM, **extra):
        return await self.settled(self.type(line, person, room, **extra))

    async def press(self, message, label, person=ALICE):
        return await self.settled(self.tap(message, message.key(label).payload, person))

    async def forge(self, message, payload, person=ALICE):
        return await self.settled(self.tap(message, payload, person))
