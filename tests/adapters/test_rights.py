"""The declared subcommands: who may run each, and what asks before it acts."""

import pytest

from stillscarce.commands import COMMANDS
from stillscarce.commands.declaration import Rights, StatefulCommand
from tests.stand_ins.base import ALICE, BOB, DM, MODERATOR, OTHER_ROOM, Person
from tests.stand_ins.telegram import CREATOR

DECLARED = {
    f"/{command.name} {subcommand.name}".strip(): subcommand.rights
    for command in COMMANDS
    if isinstance(command, StatefulCommand)
    for subcommand in command.subcommands
}
FOR_ANYONE = ["/example show", "/example list", "/guess vote", "/live sofar", "/lang me"]
FOR_ANYONE += ["/forget", "/forget confirm", "/forget cancel"]


async def test_a_member_can_run_only_what_is_declared_for_anyone(chat):
    own = (await chat.say("/check 60")).message
    assert [line for line, rights in DECLARED.items() if rights is Rights.ANYONE] == FOR_ANYONE
    for line in DECLARED:
        refused = "Only a moderator" in (await chat.forge(own, f"1|a|en|k|{line} en")).said
        # A member's /live is another command: it says where the event is.
        assert refused == (line not in [*FOR_ANYONE, "/live status"]), line
    assert "This chat’s" in (await chat.say("/lang chat")).said


@pytest.mark.parametrize(
    "line",
    ["/live 開始", "/live 开始", "/live START.", "/live post", "/example 刪除 a", "/lang 群组 en"],
)
async def test_other_spellings_have_the_same_rights(telegram, line):
    assert "Only a moderator" in (await telegram.say(f"{line} lang:en")).said


async def test_an_example_may_be_called_show(ask):
    await ask("/example save show /check 5m")
    for line in ("/example show", "/example show show"):
        assert (await ask(line))[0].line == "/check 5m"


@pytest.mark.parametrize(("label", "is_kept"), [("Keep everything", True), ("Erase", False)])
async def test_forget_asks_before_it_erases_saved_work(chat, label, is_kept):
    await chat.say("/live save mine # Hello", ALICE, DM)
    question = (await chat.say("/forget", ALICE, DM)).message
    assert "mine" in (await chat.say("/live list", ALICE, DM)).said
    await chat.press(question, label, ALICE)
    assert ("mine" in (await chat.say("/live list", ALICE, DM)).said) == is_kept
    assert ("Nothing was erased" in question.text, question.keys) == (is_kept, [])


async def test_someone_elses_tap_on_erase_erases_nothing(telegram):
    for person in (ALICE, BOB):
        await telegram.say("/live save mine # Hello", person, DM)
    await telegram.press((await telegram.say("/forget", ALICE)).message, "Erase", BOB)
    for person in (ALICE, BOB):
        assert "mine" in (await telegram.say("/live list", person, DM)).said


async def test_forget_acts_at_once_in_a_script(ask):
    await ask("/example save mine /check 5")
    await ask("/forget")
    assert (await ask("/example mine"))[0].error == "not_found"


@pytest.mark.parametrize("admin", [MODERATOR, Person(CREATOR, is_moderator=True)])
async def test_a_telegram_groups_administrators_moderate_as_its_owner_does(telegram, admin):
    assert "Guess" in (await telegram.say("/guess 60", admin)).said


async def test_an_overwrite_is_confirmed_only_in_the_chat_that_asked(chat):
    await chat.say("/example save ours /check 5m", MODERATOR)
    question = (await chat.say("/example save ours /check 7m", MODERATOR)).message
    elsewhere = (await chat.say("/check 60", MODERATOR, OTHER_ROOM)).message
    replayed = await chat.forge(elsewhere, question.key("Replace").payload, MODERATOR)
    assert "no longer leads" in replayed.said
    assert "no example called" in (await chat.say("/example ours", room=OTHER_ROOM)).said
    await chat.press(question, "Replace", MODERATOR)
    assert "Saved" in question.text


async def test_a_plain_message_has_its_senders_rights(discord):
    assert "Only a moderator" in (await discord.mention("{bot} /guess 60", ALICE)).said
    assert "Guess" in (await discord.mention("{bot} /guess 60", MODERATOR)).said
    assert "Guess" in (await discord.settled(discord.write("/guess 60", ALICE, DM))).said


async def test_a_link_runs_no_subcommand_that_is_not_declared_linkable(telegram):
    await telegram.say("/example save ours /check 5m", ALICE, DM)
    await telegram.say("/start 1r_example_delete_ours", ALICE, DM)
    assert "/check 5m" in (await telegram.say("/example ours", ALICE, DM)).said


@pytest.mark.parametrize(("line", "file"), [("/live\n# Hello", None), ("/live", b"# Hello")])
async def test_a_sheet_alone_starts_a_run_only_for_a_moderator(telegram, line, file):
    await telegram.say("/help", MODERATOR, DM)
    assert "Only a moderator" in (await telegram.say(line, ALICE, file=file)).said
    assert "Hello" in (await telegram.say(line, MODERATOR, file=file)).said
