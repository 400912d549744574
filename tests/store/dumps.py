"""Each revision's dump, put into a database that is empty."""

import sqlite3
from contextlib import closing
from pathlib import Path

from stillscarce.store import sqlite_files
from tests.postgres import administer


async def load(revision, database_url, change=lambda dump: dump):
    path = sqlite_files.path_of(database_url)
    name = f"schema-{revision}.{'sqlite' if path else 'postgresql'}.sql"
    dump = change(Path(__file__).with_name(name).read_text("utf-8"))
    if path:
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(dump)
    else:
        await administer(dump, database_url)
