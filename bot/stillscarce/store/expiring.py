"""Text that must outlive one message, and only briefly."""

import time
from collections.abc import Sequence

from sqlalchemy import ColumnElement, delete, select

from stillscarce.store.database import Database
from stillscarce.store.records import EXPIRY_SECONDS
from stillscarce.store.tables import parked


class ExpiringValues:
    """Texts that are kept for a day, each under a token and for one space."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def put(self, token: str, space: str, body: str = "") -> None:
        await self.put_all([(token, space, body)])

    async def put_all(self, values: Sequence[tuple[str, str, str]]) -> None:
        """Store each (token, space, body). A token that is already stored is renewed."""
        rows = {
            token: {"token": token, "space": space, "body": body, "parked_at": time.time()}
            for token, space, body in sorted(values, key=lambda value: value[0])
        }
        insert = self._database.insert(parked)
        renewal = {name: insert.excluded[name] for name in ("space", "body", "parked_at")}
        upsert = insert.on_conflict_do_update(index_elements=[parked.c.token], set_=renewal)
        async with self._database.write() as connection:
            await connection.execute(upsert, list(rows.values()))

    async def get(self, token: str, space: str) -> str | None:
        """The token's text, or None if it is missing, expired or another space's."""
        query = select(parked.c.body).where(_fresh(token, space))
        async with self._database.read() as connection:
            body: str | None = await connection.scalar(query)
            return body

    async def take(self, token: str, space: str) -> str | None:
        """Remove the token's text and return it. Of several who ask at once, only one gets it."""
        taking = delete(parked).where(_fresh(token, space))
        async with self._database.write() as connection:
            body: str | None = await connection.scalar(taking.returning(parked.c.body))
            return body

    async def remove(self, token: str) -> None:
        async with self._database.write() as connection:
            await connection.execute(delete(parked).where(parked.c.token == token))


def _fresh(token: str, space: str) -> ColumnElement[bool]:
    is_recent = parked.c.parked_at > time.time() - EXPIRY_SECONDS
    return (parked.c.token == token) & (parked.c.space == space) & is_recent
