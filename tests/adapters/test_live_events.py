"""Examples, votes and run sheets, on each platform."""

import csv
import io
import re
from dataclasses import replace

import pytest

from stillscarce.commands.events.sheets.built_in import CUES
from tests.hosting import newest_preview, post_next, start, tally_in
from tests.samples import HOSTILE_NAMES
from tests.stand_ins.base import (
    ALICE,
    BOB,
    CO_HOST,
    DM,
    MODERATOR,
    OTHER_ROOM,
    Fault,
    Person,
    until,
)


async def test_a_worked_example_is_posted_in_the_chats_language(chat):
    await chat.say("/lang chat zh-Hans", MODERATOR)
    await chat.say("/lang en", ALICE)
    message = (await chat.say("/example 故事", ALICE)).message
    assert all(part in message.text for part in ("示例：故事", "100万 ÷ 100万 = 1 秒", "仍然稀缺"))
    assert (bool(message.picture), message.viewer) == (True, None)


async def test_the_order_of_languages(chat):
    async def language_for(person, line="/explain cost"):
        said = (await chat.say(line, person)).said
        return next(
            tag
            for tag, word in (("en", "cheap"), ("zh-Hant", "電費"), ("zh-Hans", "电费"))
            if word in said
        )

    assert [await language_for(p) for p in (Person(5, "fr"), BOB)] == ["en", "zh-Hant"]
    await chat.say("/lang chat 简体", MODERATOR)
    assert await language_for(BOB) == "zh-Hans"
    await chat.say("/lang english", BOB)
    await chat.bot.restart()
    assert await language_for(BOB) == "en"
    assert await language_for(BOB, "/explain cost lang:zh") == "zh-Hant"
    await chat.say("/forget", BOB)
    assert await language_for(BOB) == "zh-Hans"


async def test_overwriting_needs_a_confirmation_that_survives_a_restart(chat):
    await chat.say("/example save Ours /check 5m", MODERATOR)
    question = (await chat.say("/example save ours /check 7m", MODERATOR)).message
    assert (await chat.say("/example ours")).message.text.endswith("/check 5m")
    await chat.bot.restart()
    await chat.press(question, "Replace", MODERATOR)
    assert "Saved" in question.text
    assert (await chat.say("/example ours")).message.text.endswith("/check 7m")


async def test_votes_are_hidden_changeable_and_revealed_once(chat):
    question = (await chat.say("/guess /check 60", MODERATOR)).message
    assert len(question.keys) == 5
    assert "132" not in question.text + "".join(
        re.sub(r"\b\w{12}\b", "", k.payload) for k in question.keys
    )
    assert question.picture is None
    for person, label, thanks in (
        (ALICE, "10,000×", "is in"),
        (BOB, "10,000×", "收到"),
        (ALICE, "132.57×", "is in"),
    ):
        outcome = await chat.press(question, label, person)
        assert (thanks in outcome.said, outcome.public) == (True, [])
    await until(lambda: "votes so far" in question.text and question.edits)
    reveal, late = question.key("Reveal").payload, question.keys[0].payload
    outcome = await chat.settled(
        chat.tap(question, reveal, MODERATOR), chat.tap(question, reveal, CO_HOST)
    )
    (answer,) = outcome.public
    assert all(
        part in answer.text
        for part in ("1 of 2 got it", "10,000×: 1 (50%)", "8,060 ÷ 60.8", "Still scarce")
    )
    assert answer.picture
    assert "Too late" in (await chat.forge(question, late, Person(7))).said
    await chat.bot.restart()
    assert ("closed, with 2 votes" in question.text, question.keys) == (True, [])


async def test_a_typed_reveal_closes_the_latest_vote(chat):
    await chat.say("/guess 60", MODERATOR)
    latest = (await chat.say("/guess 1h", MODERATOR)).message
    assert "is 3.22×" in (await chat.say("/reveal", MODERATOR)).said
    await until(lambda: not latest.keys)
    assert "is 132.57×" in (await chat.say("/reveal", MODERATOR)).said
    assert "No vote is open" in (await chat.say("/reveal", MODERATOR)).said


async def test_a_crowd_is_counted_with_few_edits(chat):
    question = (await chat.say("/guess 60", MODERATOR)).message
    await chat.settled(
        *(chat.tap(question, question.keys[n % 4].payload, Person(5000 + n)) for n in range(120))
    )
    assert (await chat.say("/reveal", MODERATOR)).said.count(": 30 (25%)") == 4
    assert question.edits < 12


async def test_a_vote_that_races_the_reveal_is_counted_or_told(chat):
    question = (await chat.say("/guess 60", MODERATOR)).message
    votes = [chat.tap(question, question.keys[0].payload, Person(5000 + n)) for n in range(60)]
    outcome = await chat.settled(
        *votes[:30], chat.tap(question, question.key("Reveal").payload, MODERATOR), *votes[30:]
    )
    told = "\n".join([*chat.toasts(), *(message.text for message in outcome.new)])
    counted = int(re.search(r"of (\d+) got it", outcome.said)[1])
    assert (told.count("vote is in"), told.count("Too late")) == (counted, 60 - counted)


async def test_a_run_from_preview_to_recap(chat):
    preview = await start(chat)
    assert all(part in preview.text for part in ("card 1 of 4", "Welcome"))
    assert (await post_next(chat)).public[0].text == "Welcome"
    (question,) = (await post_next(chat)).public
    await chat.press(question, "132.57×", BOB)
    await chat.bot.restart()
    assert "1 of 1 got it" in (await post_next(chat)).public[0].text
    for label, card in (("Back", "card 3 of 4"), ("Skip", "card 4 of 4"), ("Skip", "All 4 cards")):
        assert (await chat.press(newest_preview(chat), label, MODERATOR)).public == []
        assert card in newest_preview(chat).text
    await chat.press(newest_preview(chat), "End", MODERATOR)
    files = {
        name.rpartition(".")[2]: content
        for m in chat.messages.values()
        for name, content in m.files.items()
    }
    assert "132.57×: 1 (100%) ✓" in files["md"].decode()
    assert "story" not in files["md"].decode()
    rows = list(csv.reader(io.StringIO(files["csv"].decode("utf-8-sig"))))
    assert ["132.57", "1", "1"] in [row[4:] for row in rows]
    assert any(m.files for m in (await chat.say("/live recap", MODERATOR)).new)


async def test_the_built_in_sheet_runs_through_in_two_languages(chat):
    await chat.say("/lang chat both", MODERATOR)
    await start(chat, None)
    for _ in CUES:
        posted = "\n".join(message.text for message in (await post_next(chat)).public)
        assert re.search("[a-z]{4} [a-z]{2}", posted)
        assert re.search("[\u4e00-\u9fff]{4}", posted)
    assert "cards are done" in newest_preview(chat).text


@pytest.mark.parametrize("by", ["button", "command"])
async def test_two_moderators_at_once_post_once(chat, by):
    await start(chat)
    await chat.say("/help", CO_HOST, DM)
    await chat.say("/live", CO_HOST)
    previews = {host: newest_preview(chat, host) for host in (MODERATOR, CO_HOST)}
    chat.delay = 0.2
    presses = (
        chat.tap(preview, preview.key("Post").payload, host)
        if by == "button"
        else chat.type("/live next", host)
        for host, preview in previews.items()
    )
    public = (await chat.settled(*presses)).public
    assert [message.text for message in public if "privately" not in message.text] == ["Welcome"]
    assert all("card 2 of 4" in newest_preview(chat, host).text for host in previews)


async def test_a_card_that_cannot_be_posted_is_taken_back(chat):
    await start(chat, b"/guess 60")
    chat.faults.append(Fault(chat.is_card, 403))
    assert (await post_next(chat)).public == []
    assert all(part in newest_preview(chat).text for part in ("took it back", "card 1 of 1"))
    assert "No vote is open" in (await chat.say("/reveal", MODERATOR)).said
    assert "Guess" in (await post_next(chat)).public[0].text


async def test_a_member_can_change_nothing_by_command_or_forged_press(chat):
    await chat.say("/example save ours /check 5m", MODERATOR)
    confirmation = (await chat.say("/example save ours /check 9m", MODERATOR)).message
    preview = await start(chat)
    question = (await chat.say("/guess 60", MODERATOR)).message
    own = (await chat.say("/check 60", ALICE)).message
    lines = [
        key.payload.split("|")[4]
        for key in (*preview.keys, question.key("Reveal"), *confirmation.keys)
    ]
    lines += [
        "/example save x /check 1",
        "/example delete ours",
        "/lang chat zh",
        "/guess 60",
        "/reveal",
    ]
    lines += [
        f"/live {verb}" for verb in ("start", "next", "back", "end", "recap", "save x", "delete x")
    ]
    for line in lines:
        assert "Only a moderator" in (await chat.say_unlisted(line, ALICE)).said, line
        assert "Only a moderator" in (await chat.forge(own, f"1|r|en|k|{line}", ALICE)).said, line
        assert "Only a moderator" in (await chat.forge(question, f"1|a|en|k|{line}", ALICE)).said, (
            line
        )
    assert (await chat.say("/example ours")).message.text.endswith("/check 5m")
    assert (await post_next(chat)).public[0].text == "Welcome"


async def test_rights_are_checked_at_every_press(chat):
    preview = await start(chat)
    demoted = replace(MODERATOR, is_moderator=False)
    await chat.say("/help", demoted)
    outcome = await chat.press(preview, "Post", demoted)
    assert ("Only a moderator" in outcome.said, outcome.public) == (True, [])


async def test_one_chat_never_sees_anothers_data(chat):
    await chat.say("/example save ours /check 5m", MODERATOR)
    preview = await start(chat)
    question = (await chat.say("/guess 60", MODERATOR)).message
    stranger = Person(666, is_moderator=True)
    theirs = (await chat.say("/check 60", stranger, OTHER_ROOM)).message
    assert "no example called" in (await chat.say("/example ours", stranger, OTHER_ROOM)).said
    assert "No vote is open" in (await chat.say("/reveal", stranger, OTHER_ROOM)).said
    for key in (*preview.keys, *question.keys):
        outcome = await chat.forge(theirs, key.payload, stranger)
        assert re.search("Only a moderator|no longer leads|No vote is open", outcome.said)
    assert "nobody voted" in (await chat.say("/reveal", MODERATOR)).said


def assert_is_plain(chat, message):
    """Nothing in it is a mention, a command to tap, or formatting that its author smuggled in."""
    assert chat.smuggled(message.markup.partition("A thought experiment")[0]) == []


async def test_talking_points_stay_text(chat):
    points = [*HOSTILE_NAMES[:-2], "- 1. /start @someone", "> _x_ \\"]
    await start(chat, "\n".join(f"# {point}" for point in points).encode())
    for point in points:
        (posted,) = (await post_next(chat)).public
        assert posted.text == point
        assert_is_plain(chat, posted)


async def test_a_markdown_card_and_a_poll_cannot_ping(chat):
    pings = "@everyone <@123> <@&5> @someone [x](tg://user?id=1) [y](javascript:alert(1))"
    await start(chat, f"## To @here\n\nDear {pings}\n".encode())
    posted = (await post_next(chat)).public
    posted += (await chat.say("/poll @everyone? | <@123> | @someone | <b>x</b>", MODERATOR)).public
    posted += (await chat.say("/reveal", MODERATOR)).public
    posted += (await chat.say("/live recap post", MODERATOR)).public
    assert sum("@someone" in message.text for message in posted) >= 4
    for message in posted:
        assert_is_plain(chat, message)


async def test_links_and_bold_show_as_such(chat):
    url = "https://example.org/a_b_(c)?d=e&f=@g#h"
    await start(chat, f"## Read\n\n**First** [the note](https://example.org/x_y), {url}\n".encode())
    (posted,) = (await post_next(chat)).public
    expected = (
        chat.bold("First"),
        chat.link("https://example.org/x_y", "the note"),
        chat.link(url),
    )
    assert [part for part in expected if part not in posted.markup] == []


async def test_a_sheets_reveal_closes_its_own_vote(chat):
    await start(chat, b"/guess 60\n/reveal")
    (question,) = (await post_next(chat)).public
    await chat.press(question, "132.57×")
    await chat.say("/guess 1h", CO_HOST)
    await chat.say("/live", MODERATOR)
    assert "132.57×: 1 of 1" in (await post_next(chat)).public[0].text
    assert "is 3.22×" in (await chat.say("/reveal", CO_HOST)).said


async def test_posting_a_vote_again_keeps_its_votes(chat):
    await start(chat, b"/guess 60\n/reveal")
    (first,) = (await post_next(chat)).public
    await chat.press(first, "132.57×", ALICE)
    await chat.press(newest_preview(chat), "Back", MODERATOR)
    (second,) = (await post_next(chat)).public
    await chat.press(second, "132.57×", BOB)
    assert "2 of 2 got it" in (await post_next(chat)).public[0].text


async def test_ending_a_run_reveals_and_closes_its_open_votes(chat):
    await start(chat, b"/guess 60")
    (question,) = (await post_next(chat)).public
    vote = question.keys[0].payload
    assert any("132.57×" in m.text for m in (await chat.say("/live end", MODERATOR)).public)
    assert "Too late" in (await chat.forge(question, vote)).said
    await until(lambda: "closed" in question.text and not question.keys)


async def test_the_built_in_sheet_keeps_its_languages_when_it_is_saved(chat):
    await chat.say("/lang chat both", MODERATOR)
    await start(chat, None)
    expected = [message.text for message in (await post_next(chat)).public]
    for line in ("/live save ours", "/live end", "/live start ours"):
        await chat.say(line, MODERATOR)
    assert [message.text for message in (await post_next(chat)).public] == expected


async def test_a_telegram_hosts_press_moves_the_rooms_card(telegram):
    await start(telegram, b"/speed 1000 story")
    (card,) = (await post_next(telegram)).public
    assert (await telegram.press(card, "Faster", ALICE)).url
    assert (await telegram.press(card, "Faster", MODERATOR)).url is None
    assert "/speed 10000 story" in card.text


async def test_a_poll_of_ten_choices_is_hidden_until_its_reveal(chat):
    choices = [f"choice {number}" for number in range(10)]
    question = (await chat.say(f"/poll Which? | {' | '.join(choices)}", MODERATOR)).message
    await chat.press(question, "J ·")
    await until(lambda: "1 vote so far" in question.text)
    assert "%" not in question.text
    reveal = (await chat.press(question, "Reveal", MODERATOR)).public[0]
    assert (tally_in(reveal), bool(reveal.picture)) == ([0] * 9 + [1], True)


@pytest.mark.parametrize(
    ("votes", "median"),
    [("ABB", "20%, so instant writing would make its work at most 1.25×"), ("BC", "20%–50%")],
)
async def test_the_rooms_own_answer_has_each_ceiling_and_the_median(chat, votes, median):
    question = (await chat.say("/poll waiting", MODERATOR)).message
    for number, letter in enumerate(votes):
        await chat.press(question, f"{letter} ·", Person(5000 + number))
    said = (await chat.say("/reveal", MODERATOR)).said
    assert f"median is {median}" in said
    assert re.findall(r"up to ([\d.]+)×", said) == ["1.05", "1.25", "2", "5"]


async def test_a_sheet_saved_in_a_dm_can_be_run_by_its_owner_alone(chat):
    await chat.say("/live save mine # Hello", MODERATOR, DM)
    assert "no run sheet called" in (await chat.say("/live start mine", CO_HOST)).said
    assert "Hello" in (await chat.say("/live start mine", MODERATOR)).said


async def test_an_edit_that_closes_a_vote_is_tried_again(chat):
    question = (await chat.say("/guess 60", MODERATOR)).message
    chat.faults.append(refusal := Fault(lambda name, body: "has closed" in str(body), 400, times=2))
    await chat.say("/reveal", MODERATOR)
    await until(lambda: not question.keys)
    assert refusal.times == 0


async def test_a_late_message_moves_no_event_but_a_late_question_is_answered(chat):
    async def late(line):
        return (await chat.settled(chat.write_late(f"{chat.handle} {line}", MODERATOR))).said

    await chat.say("/guess 60", MODERATOR)
    assert "reached me late" in await late("/reveal")
    assert "132.57×" in await late("/check 60")
    assert "The answer is" in (await chat.say("/reveal", MODERATOR)).said
