"""Run sheets in progress, and the rooms that share them."""

import time

from sqlalchemy import ColumnElement, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from stillscarce.caller import Place
from stillscarce.store import rows
from stillscarce.store.cards import add_card, add_copies
from stillscarce.store.changes import Changes
from stillscarce.store.copies import WITH_CARDS
from stillscarce.store.database import Database
from stillscarce.store.event_records import (
    MOST_ROOMS,
    CardKind,
    CopyFault,
    CopyState,
    Event,
    Joining,
    PostedCard,
    Room,
    Run,
)
from stillscarce.store.polls import votes_in
from stillscarce.store.tables import cards, copies, polls, rooms, runs

_ENDED_RUNS_KEPT = 50


class Runs:
    """Starts and finds runs, each as a whole `Event`, and lets rooms join and leave them."""

    def __init__(self, database: Database, changes: Changes) -> None:
        self._database = database
        self._changes = changes

    async def start(self, run: Run, room: Room) -> bool:
        """Store a new run with its first room. False if the room already has a run open."""
        space = room.place.space
        ended = select(runs.c.id).where(runs.c.space == space, ~runs.c.is_open)
        surplus = ended.order_by(runs.c.started_at.desc()).offset(_ENDED_RUNS_KEPT)
        async with self._database.write(space) as connection:
            if await _is_busy(connection, room.place):
                return False
            await connection.execute(delete(runs).where(runs.c.id.in_(surplus)))
            await connection.execute(runs.insert(), rows.of_run(run) | {"space": space})
            await _add_room(connection, room)
        return True

    async def get(self, run_id: str) -> Event | None:
        return await self._first(runs.c.id == run_id)

    async def latest(self, place: Place) -> Event | None:
        """The room's open run, or else the one of its runs that started last."""
        return await self._first(_has_room(rows.at(rooms, place)))

    async def open_at(self, place: Place) -> Event | None:
        return await self._first(_has_room(rows.at(rooms, place)) & runs.c.is_open)

    async def of_room(self, room_id: str) -> Event | None:
        return await self._first(_has_room(rooms.c.id == room_id))

    async def of_stage(self, secret: str) -> Event | None:
        """The run whose stage link has this secret."""
        return await self._first(runs.c.stage == secret)

    async def set_stage(self, run: Run, secret: str) -> str:
        """Set the secret in a run's stage link, and return the one that stands.

        That is another moderator's, if theirs came since the run was read.
        """
        change = runs.update().where(runs.c.id == run.id, runs.c.stage == run.stage)
        async with self._database.write(run.id) as connection:
            await connection.execute(change.values(stage=secret))
            standing = await connection.scalar(select(runs.c.stage).where(runs.c.id == run.id))
        self._changes.announce()
        return standing or secret

    async def join(self, room: Room, welcome: PostedCard) -> Joining:
        """Add a room to a run. It is then due its welcome, and after that any open vote."""
        run_id = room.run_id
        is_open_vote = cards.c.poll_id.in_(select(polls.c.id).where(polls.c.is_open))
        voting = select(cards.c.poll_id, cards.c.id).order_by(cards.c.number)
        voting = voting.where(cards.c.run_id == run_id, cards.c.kind == CardKind.VOTE)
        async with self._database.write(room.place.space, run_id) as connection:
            if not await connection.scalar(select(runs.c.is_open).where(runs.c.id == run_id)):
                return Joining.ENDED
            if await _is_busy(connection, room.place):
                return Joining.BUSY
            if len(await _rooms(connection, run_id)) >= MOST_ROOMS:
                return Joining.FULL
            await _add_room(connection, room)
            await add_card(connection, welcome, number=-1)
            await add_copies(connection, welcome.id, [room.place], direct=room.place)
            found = await connection.execute(voting.where(is_open_vote, ~cards.c.is_undone))
            for card_id in {row.poll_id: row.id for row in found}.values():
                await add_copies(connection, card_id, [room.place])
        self._changes.announce()
        return Joining.JOINED

    async def leave(self, room: Room) -> bool:
        """Take a room out of its run. False if it is the last room, which must stay."""
        async with self._database.write(room.run_id) as connection:
            has_left = await remove_room(connection, room)
        self._changes.announce()
        return has_left

    async def _first(self, condition: ColumnElement[bool]) -> Event | None:
        query = select(runs).where(condition).limit(1)
        query = query.order_by(runs.c.is_open.desc(), runs.c.started_at.desc())
        async with self._database.read() as connection:
            row = (await connection.execute(query)).first()
            return await _event(connection, rows.run_in(row)) if row else None


async def remove_room(connection: AsyncConnection, room: Room) -> bool:
    """Take a room out of its run, and pass the run to the oldest room left. False if none is."""
    others = [other for other in await _rooms(connection, room.run_id) if other.id != room.id]
    if not others:
        return False
    of_run = copies.c.card_id.in_(select(cards.c.id).where(cards.c.run_id == room.run_id))
    heir = others[0].place
    await connection.execute(delete(rooms).where(rooms.c.id == room.id))
    await connection.execute(
        polls.update()
        .where(polls.c.run_id == room.run_id)
        .values(space=heir.space, channel=heir.channel)
    )
    await connection.execute(delete(copies).where(of_run, rows.at(copies, room.place)))
    await connection.execute(runs.update().where(runs.c.id == room.run_id).values(space=heir.space))
    return True


async def _event(connection: AsyncConnection, run: Run) -> Event:
    """Read all that has come of a run.

    The cards are read before the votes, so a reveal always comes with its final tally.
    """
    of_run = cards.c.run_id == run.id
    posted = await connection.execute(select(cards).where(of_run).order_by(cards.c.number))
    history = tuple(map(rows.card_in, posted))
    votes = await votes_in(connection, polls.c.run_id == run.id)
    unsent = await connection.execute(WITH_CARDS.where(of_run, copies.c.state != CopyState.SENT))
    troubles = (
        CopyFault(copy.place, copy.card.id, copy.state)
        for copy in map(rows.copy_in, unsent)
        if copy.is_trouble
    )
    return Event(run, await _rooms(connection, run.id), history, votes, tuple(troubles))


async def _rooms(connection: AsyncConnection, run_id: str) -> tuple[Room, ...]:
    query = select(rooms).where(rooms.c.run_id == run_id).order_by(rooms.c.joined_at)
    return tuple(map(rows.room_in, await connection.execute(query)))


async def _add_room(connection: AsyncConnection, room: Room) -> None:
    await connection.execute(rooms.insert(), rows.of_room(room) | {"joined_at": time.time()})


async def _is_busy(connection: AsyncConnection, place: Place) -> bool:
    query = select(runs.c.id).where(_has_room(rows.at(rooms, place)), runs.c.is_open)
    return await connection.scalar(query) is not None


def _has_room(condition: ColumnElement[bool]) -> ColumnElement[bool]:
    return runs.c.id.in_(select(rooms.c.run_id).where(condition))
