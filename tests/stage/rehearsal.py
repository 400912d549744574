"""A host at the terminal with the stage being served, and a viewer who has no browser."""

import asyncio
import json
import re
from contextlib import asynccontextmanager

import aiohttp

from stillscarce.adapters.stage.server import Stage
from stillscarce.adapters.terminal.session import Session
from stillscarce.app.dispatch import App
from stillscarce.store import Store
from stillscarce.store.event_records import Ballot
from tests.stand_ins.base import MODERATOR, until


class Rehearsal:
    def __init__(self, database_url):
        self.store = Store(database_url)
        self.stage, self.session = Stage(self.store), Session(App(self.store), ())

    async def open(self):
        self.root = await self.stage.start(("127.0.0.1", 0))

        async def root():
            return self.root

        self.session.app.stage_root = root

    async def close(self):
        await self.stage.stop()
        await self.store.close()

    async def say(self, *lines):
        for line in lines:
            reply = (await self.session.send(line))[-1]
            assert not reply.error, line
        return reply

    async def start(self, sheet=""):
        """Returns the stage's link."""
        return (await self.say(f"/live start\n{sheet}", "/live stage")).result["url"]

    async def vote(self, *choices):
        polls, place = self.store.sql.polls, self.session.caller.place
        poll = (await polls.open_in(place))[-1]
        ballots = (Ballot(poll.id, place, f"voter{n}", one) for n, one in enumerate(choices))
        await asyncio.gather(*map(polls.cast, ballots))


async def stage_link(chat, host=MODERATOR, verb="stage"):
    return re.search(r"http\S+/stage/\S+/", (await chat.say(f"/live {verb}", host)).said)[0]


async def status_of(url):
    async with aiohttp.request("GET", url) as response:
        return response.status


class Viewer:
    """`received` is every byte of the stream, and `latest` the last event of each kind."""

    def __init__(self):
        self.received, self.latest = "", {}

    async def read(self, response):
        async for line in response.content:
            self.received += (text := line.decode())
            field, _, value = text.partition(": ")
            if field == "event":
                name = value.strip()
            elif field == "data":
                self.latest[name] = json.loads(value)

    @property
    def html(self):
        slide = self.latest.get("slide", {}).get("html", "").replace("\xa0", " ")
        return slide + self.latest.get("count", "")

    async def sees(self, text):
        await until(lambda: text in self.html)


@asynccontextmanager
async def watching(link, query=""):
    async with aiohttp.request("GET", f"{link}events{query}", read_bufsize=2**20) as response:
        assert response.status == 200
        viewer = Viewer()
        viewer.reading = asyncio.create_task(viewer.read(response))
        try:
            await until(lambda: "status" in viewer.latest)
            yield viewer
        finally:
            viewer.reading.cancel()
