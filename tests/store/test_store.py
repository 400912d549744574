"""Every test here runs on SQLite and on PostgreSQL."""

import asyncio
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select, text

from stillscarce.caller import Place
from stillscarce.store import Store, schema, sqlite_files, tables
from stillscarce.store.records import Cue, CueKind, Kind, Poll, Run, Saved, Saving, SchemaTooNew
from stillscarce.store.updates import Updates
from tests.postgres import administer

HERE = Place("telegram:-1", "7")
POLL = Poll("p1", HERE, "/check 60", ("3.1", "20.55", "132.57", "10000"), ("en",))
RUN = Run(
    "r1",
    HERE,
    (Cue(CueKind.POINT, "歡迎'); --"), Cue(CueKind.COMMAND, "/check 60")),
    "",
    time.time(),
)


@pytest.fixture
async def replicas(database_url):
    stores = [Store(database_url) for _ in range(6)]
    yield [store.sql for store in stores]
    for store in stores:
        await store.close()


@pytest.fixture
def sql(replicas):
    return replicas[0]


async def count_rows(sql):
    async with sql.database.read() as connection:
        counts = {
            name: await connection.scalar(select(func.count()).select_from(table))
            for name, table in tables.metadata.tables.items()
        }
    return {name: count for name, count in counts.items() if count}


async def fill(sql, place=HERE):
    await sql.languages.set(place.space, "en")
    await sql.library.save(place.space, Saved(Kind.EXAMPLE, "ours", "/check 5m"), most=5)
    await sql.parking.put("t", place.space, "body")
    await sql.runs.start(run := replace(RUN, place=place))
    await sql.runs.move(run, 1, posts_card=True)
    await sql.polls.open(replace(POLL, place=place))
    await sql.polls.cast("p1", place.space, "telegram:9", 2)
    await sql.sends.book("-1", lambda ages: True)
    await Updates(sql.database, 1, "").add({1: "{}"})


async def test_migrations_give_the_schema_that_the_code_expects(sql):
    async with sql.database.read() as connection:
        differences = await connection.run_sync(
            lambda c: compare_metadata(MigrationContext.configure(c), tables.metadata)
        )
    assert differences == []


async def test_replicas_that_start_together_migrate_once(replicas):
    await asyncio.gather(*(sql.database.open() for sql in replicas))
    assert await count_rows(replicas[-1]) == {}


async def test_a_newer_schema_is_refused(replicas):
    async with replicas[0].database.write() as connection:
        await connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(SchemaTooNew, match="9999"):
        await replicas[1].database.open()


@pytest.mark.parametrize("revision", schema.REVISIONS)
async def test_each_revisions_data_opens_whole(database_url, sql, revision):
    path = sqlite_files.path_of(database_url)
    dump = (
        Path(__file__)
        .with_name(f"schema-{revision}.{'sqlite' if path else 'postgresql'}.sql")
        .read_text("utf-8")
    )
    if path:
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(dump)
    else:
        await administer(dump, database_url)
    assert await sql.languages.of("telegram:9", HERE.space) == ("zh-Hans", "en+zh-Hant")
    assert await sql.library.body(HERE.space, Kind.EXAMPLE, "我們的") == "/check 5m at 2000"
    assert (
        await sql.library.body(HERE.space, Kind.SHEET, "sunday")
        == "# 歡迎\n/guess /check 60\n/reveal"
    )
    run, poll = await sql.runs.latest(HERE), await sql.polls.latest_unrevealed(HERE)
    assert ([cue.kind for cue in run.cues], run.position) == (
        ["message", "command", "point", "example"],
        2,
    )
    assert [post.position for post in await sql.runs.posted(run)] == [0, 1]
    assert await sql.polls.of_run(run.id, HERE.space) == [poll]
    await sql.polls.cast(poll.id, HERE.space, "telegram:11", 0)
    assert await sql.polls.tally(poll) == [1, 0, 1, 1]


async def test_a_persons_last_vote_is_their_only_one(replicas):
    await replicas[0].polls.open(POLL)
    await asyncio.gather(
        *(sql.polls.cast("p1", HERE.space, "a", choice) for sql in replicas for choice in (0, 3))
    )
    assert await replicas[0].polls.tally(POLL) == [0, 0, 0, 1]
    assert await replicas[0].polls.cast("p1", "telegram:-2", "b", 1) is None


async def test_votes_that_race_a_reveal_on_another_replica(replicas):
    await replicas[0].polls.open(POLL)

    async def vote(number):
        await asyncio.sleep(number / 2000)
        return await replicas[1 + number % 3].polls.cast("p1", HERE.space, f"p{number}", 1)

    async def reveal(sql):
        await asyncio.sleep(0.05)
        return await sql.polls.close(POLL)

    *found, first, second = await asyncio.gather(
        *map(vote, range(300)), reveal(replicas[4]), reveal(replicas[5])
    )
    assert not (first and second)
    assert sum(first or second) == sum(poll.is_open for poll in found)


async def test_of_many_who_start_or_move_a_run_only_one_does(replicas):
    started = await asyncio.gather(
        *(sql.runs.start(replace(RUN, id=f"r{n}")) for n, sql in enumerate(replicas))
    )
    assert sum(started) == 1
    run = await replicas[0].runs.latest(HERE)
    assert run.cues == RUN.cues
    moved = await asyncio.gather(*(sql.runs.move(run, 1, posts_card=True) for sql in replicas))
    assert sum(map(bool, moved)) == len(await replicas[0].runs.posted(run)) == 1


async def test_the_cap_holds_against_saves_at_once(replicas):
    saves = (
        sql.library.save("s", Saved(Kind.SHEET, f"n{n}", "x"), most=2)
        for n, sql in enumerate(replicas)
    )
    assert (await asyncio.gather(*saves)).count(Saving.SAVED) == 2


async def test_forgetting_a_person_erases_their_dm_and_votes(sql):
    await fill(sql, Place("telegram:9"))
    await sql.forget("telegram:9")
    assert (await count_rows(sql)).keys() == {"sends", "updates"}


async def test_forgetting_a_person_leaves_the_groups_data(sql):
    await fill(sql)
    await sql.forget("telegram:9")
    assert (await count_rows(sql)).keys() == tables.metadata.tables.keys() - {"votes"}


async def test_moving_a_space_is_whole_and_repeatable(sql):
    await fill(sql)
    before = await count_rows(sql)
    for _ in range(2):
        await sql.move_space(HERE.space, "telegram:-100")
    assert await count_rows(sql) == before
    assert await sql.languages.of(HERE.space, "telegram:-100") == (None, "en")
    assert await sql.polls.tally(await sql.polls.get("p1", "telegram:-100")) == [0, 0, 1, 0]


async def test_events_expire_and_settings_do_not(sql, monkeypatch):
    await fill(sql)
    await sql.purge()
    assert len(await count_rows(sql)) == len(tables.metadata.tables)
    later = time.time() + 91 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    await sql.purge()
    assert await count_rows(sql) == {"languages": 1, "saved": 1}


async def test_an_update_is_new_to_one_replica_and_begins_once(replicas):
    each = [Updates(sql.database, 1, f"host{n}") for n, sql in enumerate(replicas)]
    new = await asyncio.gather(*(updates.add({7: "{}"}) for updates in each * 2))
    assert [ids for ids in new if ids] == [{7}]
    assert sum(await asyncio.gather(*(updates.begin(7) for updates in each))) == 1
    assert await Updates(replicas[0].database, 2, "another bot").add({7: "{}"}) == {7}


async def test_updates_are_taken_over_only_from_a_holder_that_stopped(sql, monkeypatch):
    first, second = (Updates(sql.database, 1, holder) for holder in ("first", "second"))
    await first.add({7: "a", 8: "b"})
    await first.end(8)
    assert [await second.hold(has_restarted=True), await first.hold()] == [[], []]
    assert [left.id for left in await first.hold(has_restarted=True)] == [7]
    later = time.time() + 21
    monkeypatch.setattr(time, "time", lambda: later)
    assert [left.body for left in await second.hold()] == ["a"]
    assert await first.hold(has_restarted=True) == []
