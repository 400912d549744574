"""Text that must outlive one message, and only briefly."""

import time

from sqlalchemy import delete, select

from stillscarce.store.database import Database
from stillscarce.store.records import PARKED_SECONDS
from stillscarce.store.tables import parked


class Parking:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def put(self, token: str, space: str, body: str = "") -> bool:
        """False if the token is already parked, in which case its body and time are renewed."""
        row = {"token": token, "space": space, "body": body, "parked_at": time.time()}
        insert = self._database.insert(parked).values(row).on_conflict_do_nothing()
        async with self._database.write() as connection:
            if await connection.scalar(insert.returning(parked.c.token)):
                return True
            renewal = parked.update().where(parked.c.token == token).values(row)
            await connection.execute(renewal)
            return False

    async def get(self, token: str, space: str) -> str | None:
        fresh = parked.c.parked_at > time.time() - PARKED_SECONDS
        query = select(parked.c.body).where(parked.c.token == token, parked.c.space == space, fresh)
        async with self._database.read() as connection:
            body: str | None = await connection.scalar(query)
            return body

    async def remove(self, token: str) -> None:
        async with self._database.write() as connection:
            await connection.execute(delete(parked).where(parked.c.token == token))
