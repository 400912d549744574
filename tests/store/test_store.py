"""Migrations, replicas that act at once, and the changes that span every table."""

import asyncio
import time
from dataclasses import replace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from stillscarce.caller import Place
from stillscarce.store import rows, schema, tables
from stillscarce.store.batcher import Batcher
from stillscarce.store.event_records import (
    MOST_ROOMS,
    Ballot,
    CardKind,
    CopyState,
    Draft,
    Joining,
    PostedCard,
    Room,
)
from stillscarce.store.records import Saved, SavedKind, Saving, SchemaTooNew, new_id
from stillscarce.store.updates import Updates
from tests.store.dumps import load
from tests.store.filling import (
    HERE,
    POLL,
    RUN,
    THERE,
    count_rows,
    fill,
    join,
    open_vote,
    reveal_of,
    tally,
)


async def test_migrations_give_the_schema_that_the_code_expects(database_url, sql):
    await load("0001", database_url)
    async with sql.database.read() as connection:
        differences = await connection.run_sync(
            lambda c: compare_metadata(MigrationContext.configure(c), tables.metadata)
        )
    assert differences == []


@pytest.mark.parametrize("is_new", [True, False])
async def test_replicas_that_start_together_migrate_once(database_url, replicas, is_new):
    if not is_new:
        await load("0001", database_url)
    await asyncio.gather(*(sql.database.open() for sql in replicas))
    assert (await count_rows(replicas[-1])).get("rooms") == (None if is_new else 1)


async def test_a_newer_schema_is_refused(replicas):
    async with replicas[0].database.write() as connection:
        await connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(SchemaTooNew, match="9999"):
        await replicas[1].database.open()


@pytest.mark.parametrize("revision", schema.REVISIONS)
async def test_each_revisions_data_opens_whole(database_url, sql, revision):
    await load(revision, database_url)
    assert await sql.languages.of("telegram:9", HERE.space) == ("zh-Hans", "en+zh-Hant")
    assert await sql.shelves.body(HERE.space, SavedKind.EXAMPLE, "我們的") == "/check 5m at 2000"
    assert (
        await sql.shelves.body(HERE.space, SavedKind.SHEET, "sunday")
        == "# 歡迎\n/guess /check 60\n/reveal"
    )
    event = await sql.runs.latest(HERE)
    assert [cue.kind for cue in event.run.cues] == ["message", "command", "point", "example"]
    assert (event.run.position, event.troubles) == (2, ())
    assert [(card.kind, card.position) for card in event.cards] == [("cue", 0), ("vote", 1)]
    (vote,) = event.open_votes
    copies = await sql.copies.of_card(event.cards[1].id)
    assert [copy.messages for copy in copies if copy.place == HERE] == [("42",)]
    await sql.polls.cast(Ballot(vote.poll.id, HERE, "telegram:11", 0))
    assert await tally(sql, vote.poll.id) == [1, 0, 1, 1]


async def test_a_persons_last_vote_is_their_only_one(replicas):
    await open_vote(replicas[0])
    await asyncio.gather(
        *(sql.polls.cast(Ballot("p1", HERE, "a", choice)) for sql in replicas for choice in (0, 3))
    )
    assert await tally(replicas[0]) == [0, 0, 0, 1]


@pytest.mark.parametrize("ballot", [Ballot("p1", THERE, "b", 1), Ballot("p1", HERE, "b", 4)])
async def test_a_vote_from_elsewhere_or_for_no_choice_is_not_counted(sql, ballot):
    await open_vote(sql)
    assert (await sql.polls.cast(ballot), await tally(sql)) == (None, [0, 0, 0, 0])


@pytest.mark.parametrize("closing", ["reveal", "undo"])
async def test_votes_that_race_a_closing_on_another_replica(replicas, closing):
    card = await open_vote(replicas[0])

    async def vote(number):
        await asyncio.sleep(number / 2000)
        return await replicas[1 + number % 3].polls.cast(Ballot("p1", HERE, f"p{number}", 1))

    async def close(sql):
        await asyncio.sleep(0.05)
        cards = sql.cards
        done = cards.undo(card) if closing == "undo" else cards.post(Draft(reveal_of(POLL)), HERE)
        return await tally(sql) if await done else None

    *found, first, second = await asyncio.gather(
        *map(vote, range(300)), close(replicas[4]), close(replicas[5])
    )
    assert not (first and second)
    assert sum(first or second) == sum(poll.is_open for poll in found)


async def test_of_many_who_start_or_move_a_run_only_one_does(replicas):
    started = await asyncio.gather(
        *(
            sql.runs.start(replace(RUN, id=f"r{n}"), Room(f"room{n}", f"r{n}", HERE))
            for n, sql in enumerate(replicas)
        )
    )
    assert sum(started) == 1
    run = (await replicas[0].runs.latest(HERE)).run
    assert run.cues == RUN.cues
    drafts = (Draft(PostedCard(new_id(), CardKind.CUE, run.id, cue=run.cues[0])) for _ in replicas)
    moved = await asyncio.gather(*(sql.cards.post(next(drafts), HERE, run) for sql in replicas))
    assert sum(moved) == len((await replicas[0].runs.latest(HERE)).cards) == 1


async def test_rooms_that_join_at_once_stop_at_the_cap(replicas):
    await fill(replicas[0])
    places = [Place(f"discord:{n}", str(n)) for n in range(12)]
    joined = await asyncio.gather(*map(join, replicas * 2, places))
    assert (joined.count(Joining.JOINED), joined.count(Joining.FULL)) == (MOST_ROOMS - 1, 3)
    assert await join(replicas[0], HERE) is Joining.BUSY


async def test_ending_a_run_closes_even_a_vote_that_its_host_had_not_seen(sql):
    await fill(sql)
    assert await sql.cards.end(RUN, [], HERE) == []
    assert await sql.polls.open_in(HERE) == []
    assert await join(sql, THERE) is Joining.ENDED


async def test_a_code_is_taken_by_one_replica(replicas):
    await replicas[0].expiring.put("code", "codes", "offer")
    assert await replicas[0].expiring.take("code", "elsewhere") is None
    taken = await asyncio.gather(*(sql.expiring.take("code", "codes") for sql in replicas))
    assert list(filter(None, taken)) == ["offer"]


async def test_the_cap_holds_against_saves_at_once(replicas):
    saves = (
        sql.shelves.save("s", Saved(SavedKind.SHEET, f"n{n}", "x"), most=2)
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
    assert (await sql.runs.latest(Place("telegram:-100", "7"))).votes[0].tally == (0, 0, 1, 0)


async def test_a_supergroup_keeps_no_message_id_of_the_group_that_it_was(sql):
    card = await fill(sql)
    (copy,) = await sql.copies.of_card(card.id)
    await sql.copies.settle(copy, CopyState.SENT, ["42"], was=CopyState.DUE)
    assert await sql.copies.is_of_a_run(HERE.space, "42")
    await sql.move_space(HERE.space, "telegram:-100")
    assert [copy.messages for copy in await sql.copies.of_card(card.id) if copy.messages] == []


async def test_forgetting_a_person_leaves_the_run_that_their_dm_shared(sql):
    await fill(sql, Place("telegram:8"))
    await join(sql, THERE)
    await sql.forget("telegram:8")
    event = await sql.runs.latest(THERE)
    assert ([room.place for room in event.rooms], sum(event.votes[0].tally)) == ([THERE], 1)


async def test_votes_are_taken_while_a_backlog_expires(sql):
    await open_vote(sql)
    old = rows.of_poll(POLL) | {"opened_at": 0}
    async with sql.database.write() as connection:
        await connection.execute(tables.polls.insert(), [old | {"id": str(n)} for n in range(3000)])
    purging, counts = asyncio.create_task(sql.purge()), []
    while not purging.done():
        assert await sql.polls.cast(Ballot("p1", HERE, f"p{len(counts)}", 1))
        counts.append((await count_rows(sql))["polls"])
    await purging
    assert any(1 < count < 3001 for count in counts)
    assert ((await count_rows(sql))["polls"], sum(await tally(sql))) == (1, len(counts))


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


async def test_catching_up_waits_for_an_item_whose_caller_gave_up():
    async def run(items):
        await asyncio.sleep(0.01)
        done.extend(items)
        return items

    batcher, done = Batcher(run), []
    caller = asyncio.create_task(batcher.submit("line"))
    await asyncio.sleep(0)
    caller.cancel()
    await batcher.catch_up()
    assert done == ["line"]
