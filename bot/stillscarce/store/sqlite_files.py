"""Things done to a SQLite file directly, without SQLAlchemy."""

import sqlite3
from contextlib import closing
from pathlib import Path


def path_of(url: str) -> Path | None:
    """The file that a SQLite URL names, or None for any other URL."""
    prefix = "sqlite:///"
    return Path(url.removeprefix(prefix)).expanduser() if url.startswith(prefix) else None


def may_hold_language(path: Path, person: str, space: str) -> bool:
    """Whether the file has a language setting for the person or the space.

    It is a quick look, so that a one-off calculation need not load the store.
    """
    if not path.is_file():
        return False
    try:
        with closing(sqlite3.connect(path, timeout=0.2)) as connection:
            query = "SELECT 1 FROM languages WHERE owner IN (?, ?)"
            return connection.execute(query, (person, space)).fetchone() is not None
    except sqlite3.Error:
        return False


def back_up(source: Path, target: Path) -> None:
    """Copy a database that may be in use. The target appears only once it is whole and checked."""
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
            if copy.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("the copy failed its integrity check")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
