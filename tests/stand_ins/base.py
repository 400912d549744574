import asyncio
import itertools
import time
from abc import ABC, abstractmethod
from collections import deque
from dataclasses import dataclass, field

from aiohttp import web


@dataclass(frozen=True)
class Person:
    id: int
    language: str = "en"
    is_moderator: bool = False
    roles: tuple = ()
    name: str = ""


ALICE, BOB = Person(101), Person(102, "zh-Hant")
MODERATOR, CO_HOST = Person(201, is_moderator=True), Person(202, is_moderator=True)
ROOM, OTHER_ROOM, DM = 900, 901, None
# How much faster than real time the flood limits run, for the stand-ins and the bot alike.
SPEED = 100


@dataclass
class Key:
    label: str
    payload: str | None = None
    url: str | None = None
    # What a press puts in the message box.
    query: str | None = None


@dataclass
class Seen:
    """A message as people see it. `room` is None in a DM; `viewer` is set if only they see it.

    `text` is what they read, and `markup` what the bot sent for it.
    """

    id: int | str
    room: int | None
    viewer: int | None = None
    text: str = ""
    picture: bytes | None = None
    files: dict = field(default_factory=dict)
    keys: list = field(default_factory=list)
    edits: int = 0
    deleted: bool = False
    shown_at: float = field(default_factory=time.monotonic)
    raw: dict = field(default_factory=dict)
    markup: str = ""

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
    """Answer the next `times` requests that `matches(name, body)` with `status`, after `delay`.

    If it `is_carried_out`, the request takes effect all the same. `until` replaces the delay.
    """

    matches: object
    status: int | None = None
    body: dict = field(default_factory=dict)
    times: float = 1
    delay: float = 0
    is_carried_out: bool = False
    until: asyncio.Event | None = None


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


class Window:
    """At most `most` sends in any `seconds`."""

    def __init__(self, most, seconds):
        self.seconds = seconds
        self.times = deque(maxlen=most)

    def wait(self, now):
        return max(0, self.times[0] + self.seconds - now) if self.left(now) == 0 else 0

    def left(self, now):
        return self.times.maxlen - sum(now - sent < self.seconds for sent in self.times)


class StandIn(ABC):
    """A platform's server, and the people on it. A shared test uses only what is declared here.

    The server passes each request to `injected`, keeps the bot's messages in `messages`, by id, as
    `Seen`, and notes in `violations` each request that breaks the platform's rules.

    `finished` is set by the rig: how many events the bot's `InFlight` has finished. `settled`
    expects one for each event sent, so `asides` goes up by one for each extra event, and down for
    each that never gets that far.

    `floods` lists the chats that were refused with a 429. In the `blocked` rooms, the bot may not
    post by itself.
    """

    # As in the settings, and in its adapter's folder.
    name: str
    # The token that it accepts. A test may change it.
    token: str
    # What a person writes to mention the bot.
    handle: str
    # The seconds that the bot has to acknowledge an event, where the platform has such a limit.
    deadline = float("inf")

    def __init__(self, speed=SPEED):
        self.speed = speed
        self.floods = []
        self.blocked = set()
        self.asides = 0
        self.kills = 0
        self.messages = {}
        self.violations = []
        self.calls = []
        self.faults = []
        self.delay = 0
        self.port = 0
        self.finished = None
        self.ids = itertools.count(1000)

    @property
    @abstractmethod
    def settings(self):
        """The variables that point the bot here."""

    @abstractmethod
    def routes(self):
        """The server's aiohttp routes."""

    @abstractmethod
    async def type(self, line, person=ALICE, room=ROOM, file=None):
        """Send a command, with a file's bytes if given, and return the event without waiting.

        The person moderates that room from now on if they `is_moderator`, and otherwise does not.
        """

    @abstractmethod
    async def write(self, text, person=ALICE, room=ROOM):
        """As `type`, for a plain message."""

    @abstractmethod
    async def write_late(self, text, person=ALICE):
        """As `write`, for a message that an outage held up for ten minutes."""

    @abstractmethod
    async def tap(self, message, payload, person=ALICE):
        """As `type`, for a press on a message."""

    @abstractmethod
    async def reply(self, message, line, person=ALICE):
        """As `say`, in reply to one of the bot's messages."""

    @abstractmethod
    def outcome(self, new, event):
        """The `Outcome` of an event that led to the `new` messages."""

    @abstractmethod
    def toasts(self):
        """The text of every toast so far."""

    @abstractmethod
    def is_edit(self, name, body):
        """For a `Fault`: whether the request may edit a pressed message."""

    @abstractmethod
    def is_upload(self, name, body):
        """For a `Fault`: whether the request sends a chart."""

    @abstractmethod
    def is_card(self, name, body):
        """For a `Fault`: whether the request posts in a room, after a press on a preview."""

    @abstractmethod
    def bold(self, text):
        """The markup for bold text."""

    @abstractmethod
    def link(self, url, text=None):
        """Markup that a link must have. With no `text`, the link is a bare address."""

    @abstractmethod
    def outside_code(self, markup):
        """The markup without its code spans."""

    @abstractmethod
    def smuggled(self, markup):
        """Each mention, command to tap or piece of formatting that a member's text left in it."""

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def now(self):
        return time.monotonic() * self.speed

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

    def unanswered(self):
        """The events that the platform still wants an answer to."""
        return []

    async def injected(self, name, body):
        """Note a request, and return the `Fault` to answer it with, if any."""
        self.calls.append(name)
        if self.delay:
            await asyncio.sleep(self.delay)
        fault = next((f for f in self.faults if f.times and f.matches(name, body)), None)
        if fault:
            fault.times -= 1
            await (fault.until.wait() if fault.until else asyncio.sleep(fault.delay))
        return fault if fault and fault.status else None

    async def settled(self, *sending):
        """Send events, wait until the bot has finished them all, and return its new messages."""
        known, before = set(self.messages), await self.finished() - self.asides
        sent = [await event for event in sending]

        async def all_done():
            return await self.finished() >= before + len(sent) + self.asides

        await until(all_done)
        new = [m for m in self.messages.values() if m.id not in known and not m.deleted]
        return self.outcome(new, sent[-1])

    def in_room(self, room=ROOM):
        """What everyone there sees, in order."""
        return [
            m
            for m in self.messages.values()
            if (m.room, m.viewer, m.deleted) == (room, None, False)
        ]

    def to(self, person):
        return [message for message in self.messages.values() if message.viewer == person.id]

    async def say(self, line, person=ALICE, room=ROOM, **extra):
        return await self.settled(self.type(line, person, room, **extra))

    async def say_unlisted(self, line, person=ALICE, room=ROOM):
        """As `say`, even if the platform's own menus would not let the line through."""
        return await self.say(line, person, room)

    async def say_in(self, language, line):
        """As `say`, with the language chosen outside the line."""
        await self.say(f"/lang {language}")
        return await self.say(line)

    async def mention(self, text, person=ALICE):
        return await self.settled(self.write(text.format(bot=self.handle), person))

    async def talk_past_the_bot(self, text, answer):
        """Say `text` in the room of the bot's `answer`, in each way that does not address it."""
        for line in (text, f"ask @another_bot {text}"):
            await self.settled(self.write(line, room=answer.room))

    async def open_link(self, url, person=ALICE):
        """Follow an `Outcome`'s `url`. Only a platform that gives one needs this."""
        raise NotImplementedError

    async def press(self, message, label, person=ALICE):
        return await self.settled(self.tap(message, message.key(label).payload, person))

    async def forge(self, message, payload, person=ALICE):
        return await self.settled(self.tap(message, payload, person))
