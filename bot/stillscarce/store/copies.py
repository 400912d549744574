"""Each room's copy of a card, from when it is due until it is sent or removed."""

import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, delete, select

from stillscarce.caller import Place
from stillscarce.store import rows
from stillscarce.store.changes import Changes
from stillscarce.store.database import Database
from stillscarce.store.event_records import Copy, CopyState
from stillscarce.store.tables import cards, copies

WITH_CARDS = select(copies, cards).join(cards).order_by(cards.c.number, cards.c.posted_at)

_UNFINISHED = copies.c.state.in_([CopyState.DUE, CopyState.SENDING, CopyState.UNWANTED])
_MISSED = copies.c.state.in_([CopyState.UNSURE, CopyState.FAILED])
# What a copy that has, or may have, arrived becomes when its card is undone.
IF_UNDONE = {CopyState.SENT: CopyState.UNWANTED, CopyState.UNSURE: CopyState.STUCK}


class Copies:
    """Finds the copies of cards, and moves each from one state to the next."""

    def __init__(self, database: Database, changes: Changes) -> None:
        self._database = database
        self._changes = changes

    async def needing_work(self, platform: str) -> list[Copy]:
        """A platform's copies that are unfinished, or sent with a count that is out of date."""
        is_stale = (copies.c.state == CopyState.SENT) & copies.c.is_stale
        return await self._select(copies.c.space.startswith(f"{platform}:"), _UNFINISHED | is_stale)

    async def unfinished_in(self, place: Place) -> list[Copy]:
        """A room's copies that are due, being sent or to be removed, in their cards' order."""
        return await self._select(rows.at(copies, place), _UNFINISHED)

    async def of_card(self, card_id: str) -> list[Copy]:
        return await self._select(copies.c.card_id == card_id)

    async def is_of_a_run(self, space: str, message_id: str) -> bool:
        """Whether the message shows one of a run's cards."""
        has_it = (" " + copies.c.messages + " ").contains(f" {message_id} ", autoescape=True)
        return bool(
            await self._select(copies.c.space == space, has_it, cards.c.run_id.is_not(None))
        )

    async def claim(self, copy: Copy, *, is_direct: bool) -> bool:
        """Note that its send is about to begin. False if it is no longer due."""
        is_due = copies.c.state == CopyState.DUE
        return await self._update(copy, is_due, state=CopyState.SENDING, is_direct=is_direct)

    async def claim_recount(self, copy: Copy) -> bool:
        """Take on updating a copy's count. False if it is no longer out of date."""
        return await self._update(copy, copies.c.is_stale.is_(True), is_stale=False)

    async def settle(
        self, copy: Copy, state: CopyState, messages: Sequence[str] = (), *, was: CopyState
    ) -> None:
        """Record what came of a send or a removal, unless another has finished it meanwhile."""
        # Another process may have given up on a send that has now ended.
        states = [was, *[CopyState.UNSURE, CopyState.STUCK] * (was is CopyState.SENDING)]
        its_row = _row_of(copy) & copies.c.state.in_(states)
        undone = select(cards.c.is_undone).where(cards.c.id == copy.card.id)
        async with self._database.write(copy.card.lock) as connection:
            if await connection.scalar(undone):
                if state in (CopyState.DUE, CopyState.FAILED):
                    await connection.execute(delete(copies).where(its_row))
                state = IF_UNDONE.get(state, state)
            values = {"state": state, "messages": " ".join(messages), "changed_at": time.time()}
            await connection.execute(copies.update().where(its_row).values(values))
        self._changes.announce()

    async def hand_over(self, copy: Copy) -> None:
        """Let any process send a due copy, as its own command will not."""
        await self._update(copy, copies.c.state == CopyState.DUE, is_direct=False)
        self._changes.announce()

    async def forget(self, copy: Copy) -> None:
        """Delete the record of a copy."""
        async with self._database.write() as connection:
            await connection.execute(delete(copies).where(_row_of(copy)))

    async def send_again(self, card_ids: Sequence[str]) -> None:
        """Make the failed and unsure copies of these cards due again."""
        change = copies.update().where(copies.c.card_id.in_(card_ids), _MISSED)
        async with self._database.write() as connection:
            await connection.execute(
                change.values(state=CopyState.DUE, is_direct=False, changed_at=time.time())
            )
        self._changes.announce()

    async def take_up_again(self, copy: Copy) -> bool:
        """Make a failed or unsure copy due, as a command's answer. False if it was neither."""
        return await self._update(copy, _MISSED, state=CopyState.DUE, is_direct=True)

    async def missed_in(self, place: Place) -> list[Copy]:
        """A room's copies that failed, or may not have arrived."""
        return await self._select(rows.at(copies, place), _MISSED)

    async def _update(self, copy: Copy, condition: ColumnElement[bool], **values: Any) -> bool:
        change = (
            copies.update().where(_row_of(copy), condition).values(changed_at=time.time(), **values)
        )
        async with self._database.write(copy.card.lock) as connection:
            return bool((await connection.execute(change)).rowcount)

    async def _select(self, *conditions: ColumnElement[bool]) -> list[Copy]:
        async with self._database.read() as connection:
            return list(map(rows.copy_in, await connection.execute(WITH_CARDS.where(*conditions))))


def _row_of(copy: Copy) -> ColumnElement[bool]:
    return (copies.c.card_id == copy.card.id) & rows.at(copies, copy.place)
