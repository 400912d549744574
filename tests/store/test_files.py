"""The SQLite file itself: who may read it, when it is made, and its backup."""

import sqlite3
from contextlib import closing

import pytest

from stillscarce.store import Store, sqlite_files


@pytest.fixture
async def path(tmp_path):
    """A database in a folder that did not exist, with one person's language in it."""
    file = tmp_path / "new" / "folder" / "bot.sqlite3"
    store = Store(f"sqlite:///{file}")
    await store.sql.languages.set("ann", "zh-Hant")
    await store.close()
    return file


def test_only_its_owner_can_read_it_or_its_backup(path, tmp_path):
    sqlite_files.back_up(path, copy := tmp_path / "copy")
    assert [file.stat().st_mode & 0o777 for file in (path, copy)] == [0o600, 0o600]
    assert [file.name for file in tmp_path.glob("copy*")] == ["copy"]
    assert sqlite_files.may_hold_language(copy, "ann", "")


def test_readers_do_not_wait_for_a_writer(path):
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)


async def test_a_fresh_process_finds_a_language_and_looks_no_further_for_none(path):
    store = Store(f"sqlite:///{path}")
    assert await store.languages_of("bob", "room") == (None, None)
    assert "sql" not in vars(store)
    assert await store.languages_of("bob", "ann") == (None, "zh-Hant")
    await store.close()


@pytest.mark.parametrize("content", [None, b"not a database, though long enough to look like one"])
async def test_a_missing_or_broken_file_has_no_language_and_is_left_as_it_is(tmp_path, content):
    file = tmp_path / "bot.sqlite3"
    if content:
        file.write_bytes(content)
    store = Store(f"sqlite:///{file}")
    assert await store.languages_of("ann", "room") == (None, None)
    assert "sql" not in vars(store)
    assert (file.read_bytes() if file.exists() else None) == content


async def test_a_last_line_is_written_before_the_store_closes(path):
    store = Store(f"sqlite:///{path}")
    await store.last_lines.put("ann", "/check 5")
    await store.close()
    reopened = Store(f"sqlite:///{path}")
    assert await reopened.last_lines.get("ann") == "/check 5"
    await reopened.close()
