import asyncio
import threading

import pytest

from stillscarce.commands import COMMANDS
from tests.stand_ins.base import ALICE, BOB, DM, MODERATOR, ROOM, Fault, Person, until
from tests.stand_ins.discord import BOT_ID, LOCALES

PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15


async def test_commands_are_registered_from_the_declarations(discord):
    assert list(discord.commands) == [command.name for command in COMMANDS]
    speed = discord.commands["speed"]
    assert (speed["integration_types"], speed["contexts"]) == ([0, 1], [0, 1, 2])
    assert [(o["name"], o["required"]) for o in speed["options"]] == [
        ("line", True),
        ("workload", False),
        ("language", False),
        ("private", False),
    ]
    assert speed["description_localizations"].keys() == {LOCALES["zh-Hant"], LOCALES["zh-Hans"]}
    assert not discord.identified[0]["intents"] & PRIVILEGED_INTENTS


async def test_named_options_join_the_line(discord):
    message = (
        await discord.say("/speed 100k?", workload="story", language="zh-Hans", private=True)
    ).message
    assert message.text.endswith("/speed 100000 story")
    assert "品味" in message.text
    assert message.viewer == ALICE.id
    assert "10万" in message.alt_text
    assert (
        "is a second workload" in (await discord.say("/speed 100k coding", workload="story")).said
    )


async def test_a_whole_line_pasted_into_the_option(discord):
    assert "132.57×" in (await discord.say("/check /check 60")).said


async def test_a_refusal_is_private(discord):
    assert (await discord.say("/speed 100k codng")).message.viewer == ALICE.id


async def test_a_private_answer_is_posted_once_with_its_button(discord):
    private = (await discord.say("/check 60", private=True)).message
    await discord.press(private, "Show working")
    payload = private.key("Post to channel").payload
    outcome = await discord.settled(discord.tap(private, payload), discord.tap(private, payload))
    (posted,) = outcome.public
    assert "8,060 ÷ 60.8" in posted.text
    assert "already in the channel" in outcome.said
    assert not any("Post" in key.label for key in posted.keys)
    await discord.press(posted, "Slower")
    assert posted.text.endswith("/check 60 at 100000")


async def test_plain_text_in_a_dm_or_after_a_mention(discord):
    assert "132.57×" in (await discord.settled(discord.write("check 60", room=DM))).said
    assert "/help" in (await discord.settled(discord.write("hello there", room=DM))).said
    await discord.write("/check 60")
    assert (await discord.mention("thanks {bot}, that was useful")).new == []
    message = (await discord.settled(discord.write(f"<@{BOT_ID}> /speed 100k"))).message
    assert len(discord.messages) == 3
    assert (await discord.press(message, "Faster", BOB)).message.viewer == BOB.id
    await discord.press(message, "Faster", ALICE)
    assert message.text.endswith("/speed 1000000 coding")


async def test_a_preview_asked_for_by_mention_stays_out_of_the_channel(discord):
    assert (
        "Only a moderator" in (await discord.settled(discord.write(f"<@{BOT_ID}> live start"))).said
    )
    private_prompt = (
        await discord.settled(discord.write(f"<@{BOT_ID}> live start", MODERATOR, file=b"# secret"))
    ).message
    assert "secret" not in private_prompt.text
    assert "secret" not in (await discord.press(private_prompt, "Open", ALICE)).said
    preview = (await discord.press(private_prompt, "Open", MODERATOR)).message
    assert ("secret" in preview.text, preview.viewer) == (True, MODERATOR.id)


async def test_a_configured_role_moderates(discord):
    host = Person(7, roles=(31,))
    assert "Only a moderator" in (await discord.say("/guess 60", host)).said
    discord.bot.variables["STILLSCARCE_DISCORD_MODERATOR_ROLES"] = "30, 31"
    await discord.bot.restart()
    assert "Guess" in (await discord.say("/guess 60", host)).said


async def test_autocomplete_shows_the_answer_and_presets(discord):
    assert await discord.complete("speed", "100k") == [
        ("100k ⇢ 100,000 tokens/s · app drafts → 8 s", "100k")
    ]
    assert (
        "story endings → 10 s" in (await discord.complete("speed", "100k", workload="story"))[0][0]
    )
    assert "132.57 倍" in (await discord.complete("check", "", BOB))[0][0]
    assert await discord.complete("explain", "amd") == [
        ("amdahl ⇢ Amdahl’s law: the slow part takes over", "amdahl")
    ]
    assert await discord.complete("flow", f"9 tokens, {'x' * 120} 5m") == []
    await discord.say("/example save ours /check 5m", MODERATOR)
    assert await discord.complete("example show", "ou") == [("ours", "ours")]


async def test_autocomplete_never_puts_a_guess_first(discord):
    choices = await discord.complete("speed", "4.800")
    assert [value for _, value in choices] == ["4.800", "4800 coding", "4.8 coding"]


@pytest.mark.parametrize("language", LOCALES)
async def test_forms_for_a_flow_and_a_sheet(discord, language):
    host = Person(8, language, is_moderator=True)
    lesson = (await discord.say("/flow", host)).message
    answer = await discord.fill_in(
        lesson, lesson.keys[-1].label, "30k tokens at 80\nCI 6m\nreview 20m\n3 loops\n10x", host
    )
    assert "1.21" in answer.message.text
    menu = (await discord.say("/live", host)).message
    preview = await discord.fill_in(menu, menu.keys[1].label, "# Hello\n/check 60", host)
    assert ("Hello" in preview.said, preview.public) == (True, [])


async def test_a_slow_chart_is_deferred_and_then_delivered(discord):
    release, draw = threading.Event(), discord.bot.draw
    discord.bot.draw = lambda chart: release.wait() and draw(chart)
    interaction = await discord.type("/check 62")
    try:
        await until(lambda: interaction.response)
    finally:
        release.set()
    await until(lambda: interaction.original.picture)
    assert (interaction.response["type"], interaction.original.viewer) == (5, None)


async def test_a_slow_command_is_deferred_without_fixing_the_wrong_privacy(discord):
    async with discord.bot.store.sql.database.write():
        saying = asyncio.create_task(discord.say("/guess 60", MODERATOR, ROOM))
        await until(lambda: discord.interactions and discord.latest.response)
    assert (await saying).message.viewer is None


async def test_an_upload_that_hangs_gives_way_to_text(discord):
    await discord.say("/check 60")
    discord.faults.append(Fault(lambda name, body: body["uploads"], 500, delay=30))
    assert "132.57×" in (await discord.say("/check 60")).message.text


async def test_a_preview_never_replaces_a_public_message(discord):
    menu = (await discord.settled(discord.write(f"<@{BOT_ID}> /live", MODERATOR))).message
    preview = (await discord.press(menu, "built-in", MODERATOR)).message
    assert (menu.edits, preview.viewer, "card 1" in preview.text) == (0, MODERATOR.id, True)


async def test_a_post_that_failed_can_be_tried_again(discord):
    private = (await discord.say("/explain cost", private=True)).message
    discord.faults.append(Fault(lambda name, body: "callback" in name, 400))
    assert "couldn’t post" in (await discord.press(private, "Post")).said
    assert (await discord.press(private, "Post")).public
