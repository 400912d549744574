"""A run, a vote and one row of everything, for the tests to start from."""

import time
from dataclasses import replace

from sqlalchemy import func, select

from stillscarce.caller import Place
from stillscarce.store import tables
from stillscarce.store.event_records import (
    Ballot,
    CardKind,
    Cue,
    CueKind,
    Draft,
    Poll,
    PostedCard,
    Room,
    Run,
)
from stillscarce.store.records import Saved, SavedKind, new_id
from stillscarce.store.updates import Updates

HERE, THERE = Place("telegram:-1", "7"), Place("discord:5", "50")
POLL = Poll("p1", HERE, "/check 60", ("3.1", "20.55", "132.57", "10000"), ("en",))
RUN = Run("r1", (Cue(CueKind.POINT, "歡迎'); --"), Cue(CueKind.COMMAND, "/check 60")), time.time())


async def count_rows(sql):
    async with sql.database.read() as connection:
        counts = {
            name: await connection.scalar(select(func.count()).select_from(table))
            for name, table in tables.metadata.tables.items()
        }
    return {name: count for name, count in counts.items() if count}


async def open_vote(sql, poll=POLL, run=None):
    card = PostedCard(new_id(), CardKind.VOTE, poll.run_id, poll.id)
    assert await sql.cards.post(Draft(card, poll), poll.place, run)
    return card


def reveal_of(poll):
    return PostedCard(new_id(), CardKind.REVEAL, poll.run_id, poll.id)


async def tally(sql, poll_id="p1"):
    return list((await sql.polls.get(poll_id)).tally)


async def join(sql, place):
    room = Room(new_id(), RUN.id, place)
    return await sql.runs.join(room, PostedCard(new_id(), CardKind.WELCOME, RUN.id))


async def fill(sql, place=HERE):
    await sql.languages.set(place.space, "en")
    await sql.shelves.save(place.space, Saved(SavedKind.EXAMPLE, "ours", "/check 5m"), most=5)
    await sql.expiring.put("t", place.space, "body")
    await sql.runs.start(RUN, Room("room", RUN.id, place))
    card = await open_vote(sql, replace(POLL, place=place, run_id=RUN.id), RUN)
    await sql.polls.cast(Ballot("p1", place, "telegram:9", 2))
    await sql.sends.book("-1", lambda ages: True)
    await Updates(sql.database, 1, "").add({1: "{}"})
    return card
