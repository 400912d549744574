"""Posting and undoing cards. Each change is one transaction, with the copies that it makes due."""

import time
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import delete, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from stillscarce.caller import Place
from stillscarce.store import rows
from stillscarce.store.changes import Changes
from stillscarce.store.copies import IF_UNDONE
from stillscarce.store.database import Database
from stillscarce.store.event_records import CardKind, CopyState, Draft, PostedCard, Run
from stillscarce.store.polls import Polls, add_poll, set_open
from stillscarce.store.tables import cards, copies, polls, rooms, runs


class _Overtaken(Exception):
    """Someone else's change came first, so this one is rolled back."""


class Cards:
    """Posts and undoes cards, and moves and ends the runs that they belong to."""

    def __init__(self, database: Database, changes: Changes, votes: Polls) -> None:
        self._database = database
        self._changes = changes
        self._polls = votes

    async def post(self, draft: Draft, place: Place, run: Run | None = None) -> bool:
        """Store a card, with a copy due in each room. False if another's change came first.

        `place` is the poster's room. If `run` is given, it moves past the card.
        """
        await self._polls.catch_up()
        with suppress(_Overtaken):
            async with self._database.write(draft.card.lock) as connection:
                if run:
                    await _move(connection, run, run.position + 1)
                await _post(connection, draft, place)
            self._changes.announce()
            return True
        return False

    async def move(self, run: Run, position: int) -> bool:
        """Move a run to `position`. False if it has moved or ended since it was read."""
        with suppress(_Overtaken):
            async with self._database.write(run.id) as connection:
                await _move(connection, run, position)
            self._changes.announce()
            return True
        return False

    async def end(self, run: Run, reveals: Sequence[Draft], place: Place) -> list[PostedCard]:
        """End a run: post the reveals, and close all its votes.

        Returns those of the reveals that were still needed.
        """
        await self._polls.catch_up()
        posted = []
        ending = runs.update().where(runs.c.id == run.id, runs.c.is_open)
        async with self._database.write(run.id) as connection:
            for draft in reveals:
                with suppress(_Overtaken):
                    await _post(connection, draft, place)
                    posted.append(draft.card)
            still_open = select(polls.c.id).where(polls.c.run_id == run.id, polls.c.is_open)
            for poll_id in list(await connection.scalars(still_open)):
                await set_open(connection, poll_id, is_open=False)
            await connection.execute(ending.values(is_open=False, ended_at=time.time()))
        self._changes.announce()
        return posted

    async def undo(self, card: PostedCard) -> bool:
        """Take a card back. False if it was already undone.

        Its copies are marked for removal, and its vote and its run go back to how they were.
        """
        await self._polls.catch_up()
        undoing = cards.update().where(cards.c.id == card.id, ~cards.c.is_undone)
        async with self._database.write(card.lock) as connection:
            if not (await connection.execute(undoing.values(is_undone=True))).rowcount:
                return False
            if card.poll_id:
                kinds = await _kinds_shown(connection, card.poll_id)
                await set_open(connection, card.poll_id, is_open=kinds == {CardKind.VOTE})
            if card.position is not None:
                back = runs.update().where(runs.c.id == card.run_id)
                await connection.execute(
                    back.values(position=card.position, version=runs.c.version + 1)
                )
            await _withdraw_copies(connection, card.id)
        self._changes.announce()
        return True


async def add_card(connection: AsyncConnection, card: PostedCard, number: int) -> None:
    """Insert a card. `number` is its place in the order in which cards are sent."""
    await connection.execute(cards.insert(), rows.of_card(card) | {"number": number})


async def add_copies(
    connection: AsyncConnection, card_id: str, places: Sequence[Place], direct: Place | None = None
) -> None:
    """Make a copy of the card due in each place. Its command sends the one at `direct`."""
    due = {"card_id": card_id, "state": CopyState.DUE, "changed_at": time.time()}
    due |= {"is_stale": False, "messages": ""}
    each = [
        {"space": p.space, "channel": p.channel, "thread": p.thread, "is_direct": p == direct}
        for p in places
    ]
    await connection.execute(copies.insert(), [due | one for one in each])


async def _post(connection: AsyncConnection, draft: Draft, place: Place) -> None:
    """Store a card and its copies, and open or close its vote.

    If it raises `_Overtaken`, it has changed nothing.
    """
    card, places = draft.card, [place]
    if card.run_id:
        is_open = await connection.scalar(select(runs.c.is_open).where(runs.c.id == card.run_id))
        found = await connection.execute(select(rooms).where(rooms.c.run_id == card.run_id))
        everywhere = [rows.room_in(row).place for row in found]
        if place not in everywhere or not (is_open or card.kind is CardKind.DIGEST):
            raise _Overtaken
        places = places if draft.is_local else everywhere
    if draft.poll:
        await add_poll(connection, draft.poll)
    elif card.poll_id and card.kind is CardKind.VOTE:
        is_revealed = CardKind.REVEAL in await _kinds_shown(connection, card.poll_id)
        await set_open(connection, card.poll_id, is_open=not is_revealed)
    elif card.poll_id:
        was_open = await set_open(connection, card.poll_id, is_open=False)
        if not (was_open or draft.is_repeat):
            raise _Overtaken
    siblings = cards.c.run_id == card.run_id if card.run_id else cards.c.poll_id == card.poll_id
    last = await connection.scalar(select(func.max(cards.c.number)).where(siblings))
    await add_card(connection, card, number=0 if last is None else last + 1)
    await add_copies(connection, card.id, places, direct=place)


async def _move(connection: AsyncConnection, run: Run, position: int) -> None:
    unmoved = runs.update().where(
        runs.c.id == run.id, runs.c.version == run.version, runs.c.is_open
    )
    moved = await connection.execute(unmoved.values(position=position, version=run.version + 1))
    if not moved.rowcount:
        raise _Overtaken


async def _kinds_shown(connection: AsyncConnection, poll_id: str) -> set[str]:
    query = select(cards.c.kind).where(cards.c.poll_id == poll_id, ~cards.c.is_undone)
    return set(await connection.scalars(query))


async def _withdraw_copies(connection: AsyncConnection, card_id: str) -> None:
    """Drop a card's unsent copies, and mark the sent ones for removal.

    One that is being sent is withdrawn when its send ends.
    """
    its = copies.c.card_id == card_id
    unsent = copies.c.state.in_([CopyState.DUE, CopyState.FAILED])
    await connection.execute(delete(copies).where(its, unsent))
    for before, after in IF_UNDONE.items():
        change = copies.update().where(its, copies.c.state == before)
        await connection.execute(change.values(state=after))
