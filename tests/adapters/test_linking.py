"""Who may bring a room into a run, and what a member may see of one."""

import re
import time

import pytest

from tests.hosting import card_with, cards_in, join_line, link, newest_preview, post_next, start
from tests.stand_ins.base import ALICE, CO_HOST, DM, MODERATOR, OTHER_ROOM, Person, until

SHEET = b"""# Sunday

> Psst: the first note

/guess /check 60  # Psst: the second note
/reveal
"""


async def test_a_code_is_private_and_works_once(chat):
    await start(chat, SHEET)
    line = await join_line(chat)
    assert not any(line in message.text for message in chat.in_room())
    assert "has joined" in (await chat.say(line.lower(), CO_HOST, OTHER_ROOM)).said
    assert "code is wrong" in (await chat.say(line, CO_HOST, OTHER_ROOM + 1)).said


async def test_a_code_expires(chat, monkeypatch):
    await start(chat, SHEET)
    line, now = await join_line(chat), time.time
    monkeypatch.setattr(time, "time", lambda: now() + 15 * 60 + 1)
    assert "code is wrong" in (await chat.say(line, CO_HOST, OTHER_ROOM)).said


async def test_guesses_at_a_code_are_throttled_by_person_and_by_chat(chat, monkeypatch):
    await start(chat, SHEET)
    line, stranger = await join_line(chat), Person(666, is_moderator=True)
    for number in range(5):
        await chat.say(f"/live join AAAAAAAAA{number}", stranger, OTHER_ROOM)
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + 14 * 60)
    for person, room in ((stranger, OTHER_ROOM + 1), (CO_HOST, OTHER_ROOM)):
        assert "Too many wrong codes" in (await chat.say(line, person, room)).said
    assert "has joined" in (await chat.say(line, CO_HOST, OTHER_ROOM + 1)).said


async def test_a_room_where_the_bot_cannot_post_does_not_join(discord):
    await start(discord, SHEET)
    line = await join_line(discord)
    discord.blocked.add(OTHER_ROOM)
    assert "has not joined" in (await discord.say(line, CO_HOST, OTHER_ROOM)).said
    assert "Rooms:" not in (await discord.say("/live", MODERATOR)).said
    discord.blocked.clear()
    assert "Rooms:" in (await discord.say(line, CO_HOST, OTHER_ROOM)).said


async def test_a_room_that_joins_late_gets_the_open_vote(chat):
    await start(chat, SHEET)
    for _ in range(2):
        await post_next(chat)
    await link(chat, chat, CO_HOST, OTHER_ROOM)
    question = await card_with(chat, "Guess", OTHER_ROOM)
    assert "vote is in" in (await chat.press(question, "A ·")).said
    assert "of 1 got it" in (await post_next(chat)).public[0].text


async def test_a_member_cannot_link_join_undo_or_read_notes(chat):
    await start(chat, SHEET)
    await post_next(chat)
    preview, code = newest_preview(chat), await join_line(chat)
    assert "Psst" in preview.text
    await chat.say("/help", ALICE, DM)
    own = (await chat.say("/check 60", ALICE)).message
    run_id = preview.key("Outline").payload.split()[2].partition("^")[0]
    verbs = ("link", "undo", "export", "outline", "goto 1", "leave", "stage", "recap post", "show")
    lines = [f"/live {verb}" for verb in verbs]
    lines += [f"/live {verb} {run_id}" for verb in verbs if verb != "goto 1"]
    for line in (*lines, code, "/poll Which? | a | b"):
        assert "Only a moderator" in (await chat.say_unlisted(line, ALICE)).said, line
        assert "Only a moderator" in (await chat.forge(own, f"1|r|en|k|{line}", ALICE)).said, line
    assert "Only a moderator" in (await chat.say(code, ALICE, OTHER_ROOM)).said
    for line in lines[len(verbs) :]:
        assert "Only a moderator" in (await chat.say_unlisted(line, ALICE, DM)).said, line
    others = [m for m in chat.messages.values() if m.viewer != MODERATOR.id]
    assert not any("Psst" in message.text or message.files for message in others)
    assert any(message.text == "Sunday" for message in chat.in_room())


async def test_a_member_catches_up_privately_and_learns_no_open_answer(chat):
    await start(chat, SHEET)
    for _ in range(2):
        await post_next(chat)
    await chat.say("/help", ALICE, DM)
    (told,) = (m for m in (await chat.say("/live", ALICE)).new if m.viewer == ALICE.id)
    assert all(part in told.text for part in ("Sunday", "2 of 3 cards", "Still open"))
    assert not any(secret in told.text for secret in ("132", "Psst"))


async def test_undo_takes_a_card_from_every_room_and_reopens_a_vote(chat):
    await start(chat, SHEET)
    await link(chat, chat, CO_HOST, OTHER_ROOM)
    for _ in range(2):
        await post_next(chat)
    question = await card_with(chat, "Guess", OTHER_ROOM)
    await chat.press(question, "132.57")
    await post_next(chat)
    reveals = [await card_with(chat, "1 of 1", room) for room in (900, OTHER_ROOM)]
    await until(lambda: not question.keys)
    await chat.say("/live undo", CO_HOST, OTHER_ROOM)
    await until(lambda: question.keys and all(reveal.deleted for reveal in reveals))
    await chat.press(question, "132.57", Person(7))
    await chat.say("/live next", MODERATOR)
    await card_with(chat, "2 of 2")


async def test_a_co_hosts_preview_follows_the_run(chat):
    await start(chat, SHEET)
    await link(chat, chat, CO_HOST, OTHER_ROOM)
    for _ in range(2):
        await post_next(chat)
    await chat.press(await card_with(chat, "Guess"), "A ·")
    expected = ("card 3 of 3", "Open vote: 1 so far", "132.57×")
    await until(lambda: all(part in newest_preview(chat, CO_HOST).text for part in expected))


@pytest.mark.parametrize(("language", "shown"), [("en", "Hello"), ("zh-Hans", "你好")])
async def test_a_line_for_one_language_goes_only_to_its_rooms(chat, language, shown):
    await chat.say(f"/lang chat {language}", MODERATOR)
    await start(chat, "## Hi\nen: Hello\nzh: 你好\n".encode())
    await chat.say("/live next", MODERATOR)
    assert [message.text for message in cards_in(chat) if "Hi" in message.text] == [f"Hi\n{shown}"]


async def test_another_rooms_moderator_cannot_take_this_room_out(chat):
    await start(chat, SHEET)
    await link(chat, chat, CO_HOST, OTHER_ROOM)
    only_a_member_here = Person(CO_HOST.id)
    assert "Only a moderator" in (await chat.say("/live leave", only_a_member_here)).said
    assert "Rooms:" in (await chat.say("/live", MODERATOR)).said


async def test_a_hosts_dm_drives_the_run_only_while_they_moderate_it(telegram):
    await start(telegram, SHEET)
    assert (await telegram.say("/live next", MODERATOR, DM)).public[0].text == "Sunday"
    await telegram.say("/help", Person(MODERATOR.id))
    refused = await telegram.say("/live next", MODERATOR, DM)
    assert (refused.public, "No run sheet is going" in refused.said) == ([], True)


async def test_a_moderator_of_two_rooms_acts_in_the_one_that_they_type_in(chat):
    await start(chat, SHEET)
    await link(chat, chat, MODERATOR, OTHER_ROOM)
    assert "has left" in (await chat.say("/live leave", MODERATOR, OTHER_ROOM)).said
    assert "No event" in (await chat.say("/live", ALICE, OTHER_ROOM)).said


async def test_a_moderator_of_two_topics_acts_in_the_one_that_they_type_in(telegram):
    await telegram.say("/help", MODERATOR, DM)
    await telegram.say("/live start # Hello", MODERATOR, topic=7)
    said = (await telegram.say("/live link", MODERATOR, topic=7)).said
    await telegram.say(re.search(r"/live join \w+", said)[0], MODERATOR, topic=8)
    assert "has left" in (await telegram.say("/live leave", MODERATOR, topic=8)).said
    assert "Hello" in (await telegram.say("/live next", MODERATOR, topic=7)).public[0].text
