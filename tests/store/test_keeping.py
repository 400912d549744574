"""Saved items, settings and short-lived values: each is its owner's alone."""

import asyncio
import time
from contextlib import asynccontextmanager

import pytest

from stillscarce.store import Store, tables
from stillscarce.store.last_lines import LastLines
from stillscarce.store.records import Saved, SavedKind, Saving, StoreUnavailable
from stillscarce.store.updates import Updates


async def test_saving_and_deleting_touch_one_name_in_one_chat(sql):
    for space, name in (("a", "x"), ("a", "y"), ("b", "x")):
        await sql.shelves.save(space, Saved(SavedKind.SHEET, name, "old"), most=2)
    new = Saved(SavedKind.SHEET, "x", "new")
    assert await sql.shelves.save("a", new, most=2) is Saving.EXISTS
    assert await sql.shelves.save("a", new, most=2, overwrite=True) is Saving.SAVED
    assert [await sql.shelves.body(space, new.kind, "x") for space in "ab"] == ["new", "old"]
    assert [await sql.shelves.delete("a", new.kind, "x") for _ in range(2)] == [True, False]
    assert [await sql.shelves.names(space, new.kind) for space in "ab"] == [["y"], ["x"]]


async def test_a_language_is_changed_for_one_owner(sql):
    for owner, language in (("a", "en"), ("b", "zh-Hans"), ("a", "zh-Hant")):
        await sql.languages.set(owner, language)
    assert await sql.languages.of("a", "b") == ("zh-Hant", "zh-Hans")
    await sql.languages.set("a", None)
    assert await sql.languages.of("a", "b") == (None, "zh-Hans")


async def test_a_value_needs_its_token_and_its_space_and_lasts_a_day(sql, monkeypatch):
    await sql.expiring.put_all([("t", "a", "one"), ("u", "a", "two")])
    assert [await sql.expiring.get(*key) for key in ("ta", "tb", "va")] == ["one", None, None]
    await sql.expiring.remove("t")
    assert [await sql.expiring.get(token, "a") for token in "tu"] == [None, "two"]
    later = time.time() + 24 * 3600 + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert [await sql.expiring.get("u", "a"), await sql.expiring.take("u", "a")] == [None, None]


async def test_a_last_line_is_the_latest_on_any_replica(replicas):
    first, second = (LastLines(sql.expiring, is_shared=True) for sql in replicas[:2])
    await first.put("a", "/check 1")
    assert await second.get("a") == "/check 1"
    await second.put("a", "/check 2")
    assert [await first.get("a"), await first.get("b")] == ["/check 2", ""]


async def test_a_send_is_booked_only_if_there_is_room(replicas):
    def has_room(ages):
        return sum(age < 60 for age in ages) < 2

    booked = await asyncio.gather(*(sql.sends.book("-1", has_room) for sql in replicas))
    assert sum(is_booked for is_booked, _ in booked) == 2


async def test_a_stopping_process_keeps_its_updates_until_it_lets_go(sql):
    stopping, starting = (Updates(sql.database, 1, "host") for _ in range(2))
    await stopping.add({7: "a"})
    await stopping.begin_to_stop()
    assert await starting.hold(has_restarted=True) == []
    await stopping.let_go()
    assert [left.id for left in await starting.hold()] == [7]


async def test_a_replica_sees_anothers_language_at_once(postgres_url):
    first, second = Store(postgres_url), Store(postgres_url)
    assert await first.languages_of("a", "b") == (None, None)
    await second.sql.languages.set("a", "en")
    assert await first.languages_of("a", "b") == ("en", None)
    for store in (first, second):
        await store.close()


async def test_a_language_set_during_a_look_up_is_not_hidden_by_it(sql):
    read = sql.database.read

    @asynccontextmanager
    async def overtaken():
        async with read() as connection:
            yield connection
        del sql.database.read
        await sql.languages.set("a", "en")

    await sql.languages.set("b", "zh-Hans")
    sql.database.read = overtaken
    assert await sql.languages.of("a", "b") == (None, "zh-Hans")
    assert await sql.languages.of("a", "b") == ("en", "zh-Hans")


async def test_a_failed_statement_is_reported_without_what_a_member_typed(sql):
    rows = [{"owner": "a", "language": "private"}] * 2
    with pytest.raises(StoreUnavailable) as failure:
        async with sql.database.write() as connection:
            await connection.execute(tables.languages.insert(), rows)
    assert "private" not in f"{failure.value} {failure.value.__context__}"


async def test_writes_under_one_lock_take_turns_across_replicas(replicas):
    order = []

    async def write(sql):
        async with sql.database.write("same"):
            order.append("in")
            await asyncio.sleep(0.05)
            order.append("out")

    for sql in replicas[:3]:
        await sql.languages.of("a", "b")
    await asyncio.gather(*map(write, replicas[:3]))
    assert order == ["in", "out"] * 3
