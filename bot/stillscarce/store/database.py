"""Connections and transactions, alike on SQLite and PostgreSQL."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress
from typing import Any

from sqlalchemy import URL, Table, event, func, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from stillscarce.store import postgres, schema, sqlite_files
from stillscarce.store.records import StoreUnavailable

log = logging.getLogger(__name__)

_BUSY_SECONDS = 2
_STATEMENT_SECONDS = 5
_MIGRATION_SECONDS = 120
_WAL_ATTEMPTS = 20


class Database:
    """One SQLite or PostgreSQL database, which is migrated before its first transaction.

    Every failure comes out as `StoreUnavailable`.
    """

    def __init__(self, url: str) -> None:
        self._url = url
        self._path = sqlite_files.path_of(url)
        self._engine: AsyncEngine | None = None
        self._migrated = False
        self._migrating = asyncio.Lock()
        self._sqlite_writer = asyncio.Lock()
        self._failure = ""
        # Whether the last write worked: a full disk still answers reads.
        self.writable = True

    @property
    def is_sqlite(self) -> bool:
        return self._path is not None

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An INSERT that can take ON CONFLICT."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    async def open(self) -> None:
        """Connect and bring the schema up to date, unless that is done."""
        if self._migrated:
            return
        async with (
            self._guarded(_MIGRATION_SECONDS if not self._failure else _STATEMENT_SECONDS),
            self._migrating,
        ):
            if not self._migrated:
                await self._migrate()
                self._migrated = True

    @asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncConnection]:
        """A connection for queries. Each may see changes that the one before did not."""
        await self.open()
        async with self._guarded(_STATEMENT_SECONDS), self._connect() as connection:
            yield connection

    @asynccontextmanager
    async def write(self, *locks: str) -> AsyncIterator[AsyncConnection]:
        """A transaction, committed on leaving. Those that name the same lock run in turn."""
        await self.open()
        try:
            async with self._guarded(_STATEMENT_SECONDS), self._transaction(*locks) as connection:
                yield connection
        except StoreUnavailable:
            self.writable = False
            raise
        self.writable = True

    async def close(self) -> None:
        if self._engine:
            with suppress(TimeoutError):  # A server that has stopped answering never says goodbye.
                await asyncio.wait_for(self._engine.dispose(), _BUSY_SECONDS)

    async def _migrate(self) -> None:
        async with self._connect() as connection:
            if self.is_sqlite:
                await _use_wal(connection)
            if await connection.run_sync(schema.is_current):
                return
        async with self._transaction("migration") as connection:
            await connection.run_sync(schema.migrate)

    @asynccontextmanager
    async def _transaction(self, *locks: str) -> AsyncIterator[AsyncConnection]:
        in_turn = self._sqlite_writer if self.is_sqlite else nullcontext()
        async with in_turn, self._connect() as connection:
            if self.is_sqlite:
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
            for lock in () if self.is_sqlite else sorted(locks):
                await connection.execute(select(func.pg_advisory_xact_lock(func.hashtext(lock))))
            yield connection
            await connection.commit()

    def _connect(self) -> AsyncConnection:
        if self._engine is None:
            self._engine = self._create_engine()
        return self._engine.connect()

    def _create_engine(self) -> AsyncEngine:
        if self._path is None:
            return postgres.engine_for(self._url, _STATEMENT_SECONDS - 1)
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if not self._path.exists():
            self._path.touch(mode=0o600)
        engine = create_async_engine(
            URL.create("sqlite+aiosqlite", database=str(self._path)),
            hide_parameters=True,
            # With no isolation level, the driver leaves BEGIN to `_transaction`.
            connect_args={"timeout": _BUSY_SECONDS, "isolation_level": None},
        )
        event.listen(engine.sync_engine, "connect", _configure_sqlite)
        return engine

    @asynccontextmanager
    async def _guarded(self, seconds: float) -> AsyncIterator[None]:
        """Limit the time taken, and turn any database failure into `StoreUnavailable`."""
        try:
            async with asyncio.timeout(seconds):
                yield
        except Exception as error:
            cause = _describe(error)
            if cause is None:
                raise
            if cause != self._failure:
                log.warning("The database is unavailable: %s", cause)
            self._failure = cause
            raise StoreUnavailable(cause) from None
        self._failure = ""


def _describe(error: Exception) -> str | None:
    """The cause of a database failure, without any stored text; None for other errors."""
    cause = error.orig if isinstance(error, DBAPIError) and error.orig else error
    if isinstance(cause, TimeoutError):
        return "it did not answer in time"
    if isinstance(cause, ImportError):
        return "PostgreSQL needs the postgres extra: pip install '.[postgres]'"
    from_driver = type(cause).__module__.startswith("asyncpg")
    if from_driver or isinstance(error, (SQLAlchemyError, OSError, sqlite3.Error)):
        # PostgreSQL puts the offending values on later lines.
        return str(cause).partition("\n")[0] or type(cause).__name__
    return None


def _configure_sqlite(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in ("foreign_keys=ON", "synchronous=FULL", "secure_delete=ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


async def _use_wal(connection: AsyncConnection) -> None:
    """Switch SQLite to WAL mode, in which a writer never blocks readers.

    The switch ignores the busy timeout, so it is retried here.
    """
    for attempts_left in reversed(range(_WAL_ATTEMPTS)):
        try:
            await connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        except DBAPIError as error:
            if not attempts_left or "locked" not in str(error.orig):
                raise
            await asyncio.sleep(0.05)
        else:
            return
