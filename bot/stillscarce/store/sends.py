"""When each chat was last sent to, by any replica."""

import json
import time
from collections.abc import Callable

from sqlalchemy import select

from stillscarce.store.database import Database
from stillscarce.store.records import SENDS_KEPT
from stillscarce.store.tables import sends


class Sends:
    """Each chat's recent sends, stored so that replicas can share its limits."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def book(
        self, chat: str, has_room: Callable[[list[float]], bool]
    ) -> tuple[bool, list[float]]:
        """Record a send if `has_room` allows it. Returns whether it did, and the earlier ages.

        The ages are those of the chat's earlier sends, in seconds, the oldest first.
        """
        async with self._database.write(f"sends:{chat}") as connection:
            stored = await connection.scalar(select(sends.c.times).where(sends.c.chat == chat))
            now, times = time.time(), json.loads(stored or "[]")
            ages = [max(0.0, now - sent) for sent in times]
            if not has_room(ages):
                return False, ages
            row = {"times": json.dumps([*times, now][-SENDS_KEPT:]), "sent_at": now}
            insert = self._database.insert(sends).values(chat=chat, **row)
            await connection.execute(
                insert.on_conflict_do_update(index_elements=["chat"], set_=row)
            )
        return True, ages
