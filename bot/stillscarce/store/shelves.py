"""A chat's own examples and run sheets."""

from sqlalchemy import ColumnElement, delete, select

from stillscarce.store.database import Database
from stillscarce.store.records import Saved, SavedKind, Saving
from stillscarce.store.tables import saved


class Shelves:
    """The examples and run sheets that each space has saved, by name."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def names(self, space: str, kind: SavedKind) -> list[str]:
        async with self._database.read() as connection:
            return sorted(await connection.scalars(select(saved.c.name).where(_shelf(space, kind))))

    async def body(self, space: str, kind: SavedKind, name: str) -> str | None:
        async with self._database.read() as connection:
            query = select(saved.c.body).where(_shelf(space, kind), saved.c.name == name)
            body: str | None = await connection.scalar(query)
            return body

    async def save(self, space: str, item: Saved, *, most: int, overwrite: bool = False) -> Saving:
        """Save an item, unless its name is taken or the space already has `most` of its kind."""
        shelf = _shelf(space, item.kind)
        async with self._database.write(space) as connection:
            names = set(await connection.scalars(select(saved.c.name).where(shelf)))
            if item.name in names and not overwrite:
                return Saving.EXISTS
            if item.name not in names and len(names) >= most:
                return Saving.FULL
            await connection.execute(delete(saved).where(shelf, saved.c.name == item.name))
            row = {"space": space, "kind": item.kind, "name": item.name, "body": item.body}
            await connection.execute(saved.insert(), row)
        return Saving.SAVED

    async def delete(self, space: str, kind: SavedKind, name: str) -> bool:
        """Delete an item. False if there was none of that name."""
        async with self._database.write(space) as connection:
            query = delete(saved).where(_shelf(space, kind), saved.c.name == name)
            return (await connection.execute(query)).rowcount > 0


def _shelf(space: str, kind: SavedKind) -> ColumnElement[bool]:
    return (saved.c.space == space) & (saved.c.kind == kind)
