"""Questions for the room, and their votes."""

import time
from collections.abc import Sequence

from sqlalchemy import ColumnElement, delete, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from stillscarce.caller import Place
from stillscarce.store import rows
from stillscarce.store.batcher import Batcher
from stillscarce.store.changes import Changes
from stillscarce.store.database import Database
from stillscarce.store.event_records import Ballot, CardKind, CopyState, Poll, TalliedPoll
from stillscarce.store.tables import cards, copies, polls, rooms, votes

_POLLS_KEPT = 500


class Polls:
    """Finds polls, and records the votes in them."""

    def __init__(self, database: Database, changes: Changes) -> None:
        self._database = database
        self._changes = changes
        self._ballots = Batcher(self._cast_all)

    async def get(self, poll_id: str | None) -> TalliedPoll | None:
        async with self._database.read() as connection:
            return next(iter(await votes_in(connection, polls.c.id == poll_id)), None)

    async def open_in(self, place: Place) -> list[Poll]:
        """The open polls that this room can vote on, the oldest first."""
        query = select(polls).where(polls.c.is_open, _is_in(place))
        async with self._database.read() as connection:
            found = await connection.execute(query.order_by(polls.c.opened_at))
        return list(map(rows.poll_in, found))

    async def is_of(self, poll_id: str, place: Place) -> bool:
        """Whether the poll is this room's own, or belongs to a run that the room shares."""
        query = select(polls.c.id).where(polls.c.id == poll_id, _is_in(place))
        async with self._database.read() as connection:
            return await connection.scalar(query) is not None

    async def cast(self, ballot: Ballot) -> Poll | None:
        """Record a vote if its poll is open, and return the poll as the vote found it.

        The vote is committed on return. None if the poll is not this room's, or has no such choice.
        """
        return await self._ballots.submit(ballot)

    async def catch_up(self) -> None:
        """Wait for the votes cast so far, so that those which came before a reveal count."""
        await self._ballots.catch_up()

    async def _cast_all(self, ballots: Sequence[Ballot]) -> list[Poll | None]:
        """Record a batch of votes in one commit, which is what lets a full room vote at once."""
        # The row locks make a reveal wait for these votes, or these votes see the reveal.
        locking = select(polls).where(polls.c.id.in_({ballot.poll_id for ballot in ballots}))
        insert = self._database.insert(votes)
        upsert = insert.on_conflict_do_update(
            index_elements=[votes.c.poll_id, votes.c.person],
            set_={"choice": insert.excluded.choice},
        )
        async with self._database.write() as connection:
            locked = await connection.execute(locking.order_by(polls.c.id).with_for_update())
            found = await _by_id_and_space(connection, list(map(rows.poll_in, locked)))
            asked = [
                (ballot, found.get((ballot.poll_id, ballot.place.space))) for ballot in ballots
            ]
            results = [p if p and 0 <= b.choice < len(p.choices) else None for b, p in asked]
            valid = [(b, p) for b, p in zip(ballots, results, strict=True) if p]
            latest = {(b.poll_id, b.person): b.choice for b, poll in valid if poll.is_open}
            if latest:
                cast = [
                    {"poll_id": key[0], "person": key[1], "choice": c} for key, c in latest.items()
                ]
                await connection.execute(upsert, cast)
            await _note_messages(connection, [ballot for ballot, _ in valid])
        self._changes.announce()
        return results


async def add_poll(connection: AsyncConnection, poll: Poll) -> None:
    """Insert a poll, and delete its space's oldest if it has too many."""
    in_space = select(polls.c.id).where(polls.c.space == poll.place.space)
    surplus = in_space.order_by(polls.c.opened_at.desc()).offset(_POLLS_KEPT)
    await connection.execute(polls.insert(), rows.of_poll(poll) | {"opened_at": time.time()})
    await connection.execute(delete(polls).where(polls.c.id.in_(surplus)))


async def set_open(connection: AsyncConnection, poll_id: str, *, is_open: bool) -> bool:
    """Open or close a poll, and mark its copies as stale. False if it was already so."""
    change = polls.update().where(polls.c.id == poll_id, polls.c.is_open != is_open)
    if has_changed := bool((await connection.execute(change.values(is_open=is_open))).rowcount):
        await connection.execute(copies.update().where(_shows([poll_id])).values(is_stale=True))
    return has_changed


async def votes_in(
    connection: AsyncConnection, condition: ColumnElement[bool]
) -> tuple[TalliedPoll, ...]:
    """The polls that meet the condition, each with its tally, the oldest first."""
    query = select(polls).where(condition).order_by(polls.c.opened_at)
    found = list(map(rows.poll_in, await connection.execute(query)))
    choice = (votes.c.poll_id, votes.c.choice)
    counting = select(*choice, func.count()).where(votes.c.poll_id.in_([p.id for p in found]))
    counted = await connection.execute(counting.group_by(*choice)) if found else ()
    counts = {(row[0], row[1]): row[2] for row in counted}
    return tuple(
        TalliedPoll(poll, tuple(counts.get((poll.id, n), 0) for n in range(len(poll.choices))))
        for poll in found
    )


async def _by_id_and_space(
    connection: AsyncConnection, found: Sequence[Poll]
) -> dict[tuple[str, str], Poll]:
    """The polls by id and by each space that may vote: a run's is open to all its rooms."""
    known = {(poll.id, poll.place.space): poll for poll in found}
    if run_ids := {poll.run_id for poll in found if poll.run_id}:
        for room in await connection.execute(select(rooms).where(rooms.c.run_id.in_(run_ids))):
            known |= {(poll.id, room.space): poll for poll in found if poll.run_id == room.run_id}
    return known


async def _note_messages(connection: AsyncConnection, ballots: Sequence[Ballot]) -> None:
    """Mark the copies that show these polls as stale, and any pressed unsure one as sent.

    A press shows that a card which was in doubt did arrive.
    """
    change = copies.update().where(_shows({ballot.poll_id for ballot in ballots}))
    marked = await connection.execute(change.values(is_stale=True).returning(copies.c.state))
    if CopyState.UNSURE not in marked.scalars().all():
        return
    for (poll_id, place), message_id in {b[:2]: b.message_id for b in ballots}.items():
        unsure = _shows([poll_id]) & rows.at(copies, place) & (copies.c.state == CopyState.UNSURE)
        if message_id:
            await connection.execute(
                copies.update().where(unsure).values(state=CopyState.SENT, messages=message_id)
            )


def _is_in(place: Place) -> ColumnElement[bool]:
    shared = polls.c.run_id.in_(select(rooms.c.run_id).where(rows.at(rooms, place)))
    return shared | rows.at(polls, place)


def _shows(poll_ids: Sequence[str] | set[str]) -> ColumnElement[bool]:
    """The condition that a copy shows the question of one of these polls."""
    asking = select(cards.c.id).where(cards.c.poll_id.in_(poll_ids), cards.c.kind == CardKind.VOTE)
    return copies.c.card_id.in_(asking)
