"""Votes on a speed-up."""

import time
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, delete, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from stillscarce.caller import Place
from stillscarce.store.batcher import Batcher
from stillscarce.store.database import Database
from stillscarce.store.records import Poll, abandoned_before
from stillscarce.store.tables import polls, votes

_POLLS_KEPT = 500


class Ballot(NamedTuple):
    poll_id: str
    space: str
    person: str
    choice: int


class Polls:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._ballots = Batcher(self._cast_all)

    async def open(self, poll: Poll) -> None:
        row = asdict(poll) | asdict(poll.place) | {"opened_at": time.time()}
        row |= {"choices": " ".join(poll.choices), "languages": " ".join(poll.languages)}
        del row["place"], row["thread"]
        in_space = select(polls.c.id).where(polls.c.space == poll.place.space)
        surplus = in_space.order_by(polls.c.opened_at.desc()).offset(_POLLS_KEPT)
        async with self._database.write() as connection:
            await connection.execute(polls.insert(), row)
            await connection.execute(delete(polls).where(polls.c.id.in_(surplus)))

    async def get(self, poll_id: str, space: str) -> Poll | None:
        found = await self._select((polls.c.id == poll_id) & (polls.c.space == space))
        return found[0] if found else None

    async def latest_unrevealed(self, place: Place) -> Poll | None:
        here = (polls.c.space == place.space) & (polls.c.channel == place.channel)
        found = await self._select(here & _awaits_reveal())
        return found[-1] if found else None

    async def of_run(self, run_id: str, space: str) -> list[Poll]:
        return await self._select((polls.c.space == space) & (polls.c.run_id == run_id))

    async def cast(self, poll_id: str, space: str, person: str, choice: int) -> Poll | None:
        """The poll as the vote found it. If it was open, the vote is committed on return."""
        return await self._ballots.submit(Ballot(poll_id, space, person, choice))

    async def close(self, poll: Poll) -> list[int] | None:
        """The final tally, or None if another call got there first. `settle` must follow."""
        await self._ballots.catch_up()  # Votes that came first count.
        change = polls.update().where(polls.c.id == poll.id, _awaits_reveal())
        async with self._database.write() as connection:
            closed = await connection.execute(
                change.values(is_open=False, revealing_since=time.time())
            )
            return await _tally(connection, poll) if closed.rowcount else None

    async def settle(self, poll: Poll, *, was_shown: bool) -> None:
        """A poll whose reveal never reached the room opens again."""
        change = polls.update().where(polls.c.id == poll.id)
        async with self._database.write() as connection:
            await connection.execute(change.values(is_open=not was_shown, revealing_since=None))

    async def abandon_reveal(self, poll: Poll) -> None:
        """It stays closed, as the room may have seen the answer, but can be revealed again."""
        change = polls.update().where(polls.c.id == poll.id)
        async with self._database.write() as connection:
            await connection.execute(change.values(revealing_since=0.0))

    async def set_message(self, poll: Poll, message_id: str) -> None:
        async with self._database.write() as connection:
            await connection.execute(
                polls.update().where(polls.c.id == poll.id).values(message_id=message_id)
            )

    async def discard(self, poll: Poll) -> None:
        async with self._database.write() as connection:
            await connection.execute(delete(polls).where(polls.c.id == poll.id))

    async def tally(self, poll: Poll) -> list[int]:
        async with self._database.read() as connection:
            return await _tally(connection, poll)

    async def _select(self, condition: ColumnElement[bool]) -> list[Poll]:
        async with self._database.read() as connection:
            rows = await connection.execute(
                select(polls).where(condition).order_by(polls.c.opened_at)
            )
        return list(map(_poll, rows))

    async def _cast_all(self, ballots: Sequence[Ballot]) -> list[Poll | None]:
        """One commit for the whole batch, which is what lets a full room vote at once."""
        # The row locks make a reveal wait for these votes, or these votes see the reveal.
        locking = select(polls).where(polls.c.id.in_({ballot.poll_id for ballot in ballots}))
        insert = self._database.insert(votes)
        upsert = insert.on_conflict_do_update(
            index_elements=[votes.c.poll_id, votes.c.person],
            set_={"choice": insert.excluded.choice},
        )
        async with self._database.write() as connection:
            rows = await connection.execute(locking.order_by(polls.c.id).with_for_update())
            found = {(row.id, row.space): _poll(row) for row in rows}
            results = [found.get((ballot.poll_id, ballot.space)) for ballot in ballots]
            latest = {
                (ballot.poll_id, ballot.person): ballot.choice
                for ballot, poll in zip(ballots, results, strict=True)
                if poll and poll.is_open
            }
            if latest:
                cast = [
                    {"poll_id": key[0], "person": key[1], "choice": c} for key, c in latest.items()
                ]
                await connection.execute(upsert, cast)
        return results


def _awaits_reveal() -> ColumnElement[bool]:
    return polls.c.is_open | (polls.c.revealing_since < abandoned_before())


async def _tally(connection: AsyncConnection, poll: Poll) -> list[int]:
    query = select(votes.c.choice, func.count()).where(votes.c.poll_id == poll.id)
    counts = {row[0]: row[1] for row in await connection.execute(query.group_by(votes.c.choice))}
    return [counts.get(choice, 0) for choice in range(len(poll.choices))]


def _poll(row: Row[*tuple[Any, ...]]) -> Poll:
    return Poll(
        row.id,
        Place(row.space, row.channel),
        row.line,
        tuple(row.choices.split()),
        tuple(row.languages.split()),
        row.run_id,
        row.run_version,
        row.message_id,
        row.is_open,
    )
