"""Cards, each room's copies of them, and their votes."""

import time
from dataclasses import replace

import pytest

from stillscarce.caller import Place
from stillscarce.store import event_records
from stillscarce.store.event_records import (
    Ballot,
    CardKind,
    CopyFault,
    CopyState,
    Draft,
    PostedCard,
    Room,
)
from stillscarce.store.records import new_id
from tests.store.filling import (
    HERE,
    POLL,
    RUN,
    THERE,
    join,
    open_vote,
    reveal_of,
)

DUE, SENDING, SENT, UNSURE, FAILED, UNWANTED, STUCK = CopyState


@pytest.fixture
async def card(sql):
    """An open vote in a run that HERE and THERE share, beside another chat's run."""
    elsewhere, other = Place("discord:6", "60"), replace(RUN, id="r2", started_at=time.time())
    await sql.runs.start(other, Room("other", other.id, elsewhere))
    await open_vote(sql, replace(POLL, id="p2", place=elsewhere, run_id=other.id), other)
    before = await sql.runs.get(other.id), await sql.copies.unfinished_in(elsewhere)
    await sql.runs.start(RUN, Room("room", RUN.id, HERE))
    await join(sql, THERE)
    yield await open_vote(sql, replace(POLL, run_id=RUN.id), RUN)
    after = await sql.runs.get(other.id), await sql.copies.unfinished_in(elsewhere)
    assert (after[0].run, after[0].votes, after[1]) == (before[0].run, before[0].votes, before[1])


async def copy_in(sql, card, place=THERE):
    return next((c for c in await sql.copies.of_card(card.id) if c.place == place), None)


async def put(sql, card, state, place=THERE):
    await sql.copies.settle(await copy_in(sql, card, place), state, ["1", "42"], was=DUE)


async def test_a_run_is_found_only_by_what_is_its_own(sql, card):
    event = await sql.runs.get(RUN.id)
    assert event == await sql.runs.of_room("room") == await sql.runs.open_at(THERE)
    assert [c.kind for c in event.history] == ["welcome", "vote"]
    assert (event.run.position, event.room_at(THERE).place) == (1, THERE)
    assert await sql.runs.open_at(Place(HERE.space, "8")) is None
    assert [await sql.polls.is_of(poll, THERE) for poll in ("p1", "p2")] == [True, False]


async def test_a_stage_is_replaced_only_by_one_who_saw_it(sql, card):
    assert [await sql.runs.set_stage(RUN, secret) for secret in "ab"] == ["a", "a"]
    assert await sql.runs.set_stage(replace(RUN, stage="a"), "c") == "c"
    assert (await sql.runs.of_stage("a"), (await sql.runs.of_stage("c")).run.id) == (None, RUN.id)


async def test_undo_puts_the_run_back_and_spends_its_old_buttons(sql, card):
    moved = (await sql.runs.get(RUN.id)).run
    assert [await sql.cards.undo(replace(card, position=0)) for _ in range(2)] == [True, False]
    event = await sql.runs.get(RUN.id)
    assert (event.run.position, event.cards, event.open_votes) == (0, [], [])
    assert [await sql.cards.move(run, 2) for run in (RUN, moved, event.run)] == [False, False, True]


async def test_cards_keep_their_order_and_a_reveal_is_its_own_votes(sql, card):
    second = replace(POLL, id="p3", run_id=RUN.id)
    await open_vote(sql, second)
    await sql.cards.post(Draft(replace(reveal_of(second), posted_at=0)), HERE)
    event = await sql.runs.get(RUN.id)
    assert [c.kind for c in event.cards] == ["vote", "vote", "reveal"]
    assert list(map(event.is_revealed, event.votes)) == [False, True]


@pytest.mark.parametrize(
    ("before", "after"), [(DUE, None), (FAILED, None), (SENT, UNWANTED), (UNSURE, STUCK)]
)
@pytest.mark.parametrize("is_being_sent", [False, True])
async def test_what_undo_makes_of_a_copy(sql, card, before, after, is_being_sent):
    copy = await copy_in(sql, card)
    await (sql.copies.claim(copy, is_direct=False) if is_being_sent else put(sql, card, before))
    await sql.cards.undo(card)
    if is_being_sent:
        await sql.copies.settle(copy, before, was=SENDING)
    assert getattr(await copy_in(sql, card), "state", None) == after


async def test_a_vote_from_any_room_makes_each_count_stale_once(sql, card):
    await put(sql, card, SENT, HERE)
    assert await sql.copies.needing_work("telegram") == []
    assert await sql.polls.cast(Ballot("p1", THERE, "a", 0))
    (copy,) = await sql.copies.needing_work("telegram")
    assert [await sql.copies.claim_recount(copy) for _ in range(2)] == [True, False]
    assert [await sql.copies.is_of_a_run(HERE.space, n) for n in ("42", "4", "4_")] == [1, 0, 0]


async def test_a_press_shows_that_its_rooms_doubtful_copy_arrived(sql, card):
    for place in (HERE, THERE):
        await put(sql, card, UNSURE, place)
    await sql.polls.cast(Ballot("p1", THERE, "a", 0, "77"))
    here, there = [await copy_in(sql, card, place) for place in (HERE, THERE)]
    assert (here.state, there.state, there.messages) == (UNSURE, SENT, ("77",))


async def test_a_copy_is_left_to_its_command_until_that_gives_it_up(sql, card, monkeypatch):
    here, there = [await copy_in(sql, card, place) for place in (HERE, THERE)]
    assert (here.is_in_hand, there.is_in_hand, there.is_trouble) == (True, False, False)
    await sql.copies.hand_over(here)
    assert not (await copy_in(sql, card, HERE)).is_in_hand
    assert [await sql.copies.claim(there, is_direct=False) for _ in range(2)] == [True, False]
    sending, now = await copy_in(sql, card), time.time()
    assert sending.is_in_hand
    monkeypatch.setattr(event_records.time, "time", lambda: now + 121)
    assert (here.is_in_hand, sending.is_in_hand, sending.is_trouble) == (False, False, True)


async def test_sending_again_is_for_what_was_missed_alone(sql, card):
    await put(sql, card, SENT, HERE)
    await put(sql, card, FAILED)
    await sql.copies.send_again([card.id])
    here, there = [await copy_in(sql, card, place) for place in (HERE, THERE)]
    assert (here.state, there.state, there.is_in_hand) == (SENT, DUE, False)


async def test_a_room_that_leaves_is_owed_nothing_and_the_last_cannot(sql, card):
    rooms = (await sql.runs.get(RUN.id)).rooms
    assert [await sql.runs.leave(room) for room in rooms] == [True, False]
    assert await sql.copies.unfinished_in(HERE) == []
    assert await sql.polls.cast(Ballot("p1", HERE, "a", 0)) is None


async def test_only_a_digest_is_posted_after_the_end(sql, card):
    await sql.cards.end(RUN, [], HERE)
    drafts = (Draft(PostedCard(new_id(), kind, RUN.id)) for kind in (CardKind.CUE, CardKind.DIGEST))
    assert [await sql.cards.post(draft, HERE) for draft in drafts] == [False, True]


async def test_a_chats_oldest_ended_runs_make_way_but_never_an_open_one(sql, monkeypatch):
    monkeypatch.setattr("stillscarce.store.runs._ENDED_RUNS_KEPT", 1)
    for number in range(5):
        run = replace(RUN, id=f"r{number}", started_at=number)
        await sql.runs.start(run, Room(new_id(), run.id, Place(HERE.space, str(number))))
        if number > 1:
            await sql.cards.end(run, [], HERE)
    assert [bool(await sql.runs.get(f"r{n}")) for n in range(5)] == [True, True, False, True, True]


async def test_a_runs_cards_are_numbered_apart_from_every_other_runs(sql, card):
    later = [PostedCard(new_id(), CardKind.CUE, RUN.id, posted_at=-n) for n in range(3)]
    for one in later:
        await sql.cards.post(Draft(one), HERE)
    assert (await sql.runs.get(RUN.id)).cards == [card, *later]
    waiting = await sql.copies.unfinished_in(THERE)
    assert [copy.card.id for copy in waiting[1:]] == [one.id for one in (card, *later)]


@pytest.mark.parametrize("is_undone", [False, True])
async def test_a_late_room_is_due_its_welcome_and_then_only_the_open_vote(sql, card, is_undone):
    late = Place("discord:7", "70")
    await sql.cards.post(Draft(PostedCard(new_id(), CardKind.CUE, RUN.id)), HERE)
    if is_undone:
        await sql.cards.undo(card)
    await join(sql, late)
    due = [copy.card for copy in await sql.copies.unfinished_in(late)]
    assert (due[0].kind, due[1:]) == (CardKind.WELCOME, [] if is_undone else [card])


async def test_a_host_is_told_only_of_the_copies_that_went_wrong(sql, card):
    await put(sql, card, SENT, HERE)
    await put(sql, card, FAILED)
    assert (await sql.runs.get(RUN.id)).troubles == (CopyFault(THERE, card.id, FAILED),)


async def test_a_send_that_was_given_up_for_lost_is_recorded_when_it_ends(sql, card):
    copy = await copy_in(sql, card)
    await put(sql, card, UNSURE)
    await sql.copies.settle(copy, FAILED, was=DUE)
    assert (await copy_in(sql, card)).state is UNSURE
    await sql.copies.settle(copy, SENT, ["9"], was=SENDING)
    assert (await copy_in(sql, card)).state is SENT


async def test_a_missed_copy_that_is_taken_up_again_is_left_to_its_command(sql, card):
    await put(sql, card, FAILED)
    copy = await copy_in(sql, card)
    assert [await sql.copies.take_up_again(copy) for _ in range(2)] == [True, False]
    assert (await copy_in(sql, card)).is_in_hand


async def test_closing_a_vote_makes_its_cards_stale(sql, card):
    await put(sql, card, SENT)
    await sql.cards.post(Draft(reveal_of(replace(POLL, run_id=RUN.id))), HERE)
    assert (await copy_in(sql, card)).is_stale


async def test_a_chats_oldest_votes_make_way_but_never_another_chats(sql, monkeypatch):
    monkeypatch.setattr("stillscarce.store.polls._POLLS_KEPT", 2)
    for name, place in zip("abcdef", [THERE] * 2 + [HERE] * 4, strict=True):
        await open_vote(sql, replace(POLL, id=name, place=place))
    assert [name for name in "abcdef" if await sql.polls.get(name)] == [*"abef"]


def test_changes_queue_by_their_run_or_else_by_their_vote():
    assert [reveal_of(replace(POLL, run_id=run)).lock for run in ("r1", None)] == ["r1", "p1"]


@pytest.mark.parametrize(
    ("is_open", "hours_ago", "has_left"), [(True, 25, False), (False, 23, False), (False, 25, True)]
)
def test_a_stage_outlasts_its_run_by_a_day(is_open, hours_ago, has_left):
    run = replace(RUN, is_open=is_open, ended_at=time.time() - hours_ago * 3600)
    assert run.has_left_the_stage == has_left
