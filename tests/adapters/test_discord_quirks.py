"""What Discord and its clients really send, and what they do with what we send."""

import pytest

from stillscarce.adapters.platform import State
from stillscarce.commands import COMMANDS
from stillscarce.commands.declaration import Argument, StatefulCommand
from tests.hosting import newest_preview
from tests.stand_ins.base import ALICE, BOB, MODERATOR, ROOM, Fault, until
from tests.stand_ins.discord import BOT_ID


async def test_every_command_that_reads_text_requires_it(discord):
    for command in COMMANDS:
        options = discord.commands[command.name]["options"]
        if not isinstance(command, StatefulCommand):
            assert options[0]["required"], command.name
            continue
        each = [one["options"] for one in options] if len(command.listed) > 1 else [options]
        for subcommand, its in zip(command.listed, each, strict=True):
            assert its[0]["required"] == (subcommand.argument is not Argument.NONE), subcommand


@pytest.mark.parametrize("is_cached", [False, True])
async def test_the_text_after_a_command_arrives_in_either_shape(discord, is_cached):
    for line, expected in (
        ("/live start # Hello", "Hello"),
        ("/live", "card 1 of 1"),
        ("/live end", "Recap of"),
        ("/flow 30k tokens at 80, CI 6m", "CI 6m"),
        ("/flow", "illustrations"),
        ("/example story", "story endings"),
        ("/explain cost", "not cheap"),
        ("/help streams", "/help streams"),
        ("/help", "What if an AI"),
        ("/lang chat zh-Hans", "简体"),
    ):
        outcome = await discord.say(line, MODERATOR, is_cached=is_cached)
        assert expected in outcome.said + str([m.keys for m in outcome.new]), line


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("speed", "100k story"),
        ("speed", "4.800"),
        ("check", ""),
        ("ask", ""),
        ("ask", "what if the tests take an hour?"),
        ("explain", "amd"),
        ("help", ""),
        ("flow", f"9 tokens, {'x' * 70} 5m"),
        ("flow", f"9 tokens, {'x' * 85} 5m"),
        ("live start", ""),
    ],
)
async def test_a_choices_name_means_what_its_value_does(discord, name, typed):
    choices = await discord.complete(name, typed, BOB)
    await discord.bot.restart()
    assert choices
    for label, value in choices[:3]:
        by_label, by_value = [await discord.say(f"/{name} {sent}", BOB) for sent in (label, value)]
        assert by_label.said == by_value.said


async def test_a_cached_command_still_completes_saved_names(discord):
    await discord.say("/example save ours /check 5m", MODERATOR)
    await discord.say("/live save sunday # Hello", MODERATOR)
    assert await discord.complete("example", "ou") == [("ours", "ours")]
    assert await discord.complete("live", "start s", MODERATOR) == [("start sunday",) * 2]
    assert await discord.complete("live", "start s", ALICE) == []


async def test_text_typed_after_a_choices_name_is_not_dropped(discord):
    ((label, _),) = await discord.complete("speed", "100k")
    assert "Still scarce" not in (await discord.say(f"/speed {label} story")).said


async def test_whoever_mentioned_the_bot_owns_the_answer_after_a_restart(discord):
    message = (await discord.mention("{bot} speed 1000")).message
    await discord.bot.restart()
    for speed in (10_000, 100_000):
        assert (await discord.press(message, "Faster", ALICE)).new == []
        assert message.text.endswith(f"/speed {speed} coding")
    stolen = await discord.forge(message, f"1|r|en|up|/speed 5^{BOB.id}", BOB)
    assert (stolen.message.viewer, message.edits) == (BOB.id, 2)


async def test_a_server_that_cannot_be_read_costs_no_login(discord):
    discord.odd_guilds.append({"id": "5", "roles": [{"id": "no number"}]})
    await discord.bot.restart()
    assert "132.57×" in (await discord.mention("{bot} check 60")).said
    assert len(discord.identified) == 2


async def test_logins_that_keep_failing_stay_far_under_the_days_logins(discord):
    await discord.bot.stop()
    discord.speed, discord.garbles_ready = 3600, True
    discord.identified.clear()
    started = discord.now()
    await discord.bot.start(wait=False)
    await until(lambda: len(discord.identified) > 30)
    assert discord.now() - started >= 30 * 86_400 / 500
    discord.garbles_ready = False
    await until(lambda: discord.bot.platform.state is State.CONNECTED)


async def test_an_event_does_not_advance_where_only_its_moderator_would_see_it(discord):
    discord.guest_rooms.add(ROOM)
    preview = (await discord.say("/live start # Hello", MODERATOR)).message
    await discord.press(preview, "Post", MODERATOR)
    assert all(part in preview.text for part in ("Use External Apps", "card 1 of 1"))
    assert "Use External Apps" in (await discord.say("/guess 60", MODERATOR)).said
    assert "No vote is open" in (await discord.say("/reveal", MODERATOR)).said
    assert "132.57×" in (await discord.say("/check 60")).message.text


async def test_commands_are_registered_when_user_install_is_off(discord):
    discord.application["integration_types_config"] = {"0": {}}
    discord.commands.clear()
    await discord.bot.restart()
    assert discord.commands["speed"]["integration_types"] == [0]


@pytest.mark.parametrize("status", [502, 504])
async def test_a_card_in_doubt_is_not_posted_twice(discord, status):
    preview = (await discord.say("/live start # Hello # Bye", MODERATOR)).message
    posting = Fault(lambda name, _: name.startswith("POST webhooks"), status, is_carried_out=True)
    discord.faults.append(posting)
    assert [m.text for m in (await discord.press(preview, "Post", MODERATOR)).public] == ["Hello"]
    assert "can’t tell whether every card arrived" in newest_preview(discord).text


async def test_an_answer_whose_response_was_lost_shows_once(discord):
    for say in (lambda: discord.say("/check 60"), lambda: discord.mention("{bot} check 60")):
        discord.faults.append(Fault(lambda name, _: "POST" in name, 504, is_carried_out=True))
        assert "132.57×" in (await say()).message.text


async def test_an_answer_fills_a_placeholder_whose_acknowledgement_was_lost(discord):
    await discord.say("/live start # Hello", MODERATOR)
    discord.faults += [
        Fault(lambda name, _: "callback" in name, 500, is_carried_out=True),
        Fault(lambda name, _: "callback" in name, 503, times=2),
    ]
    assert len((await discord.say("/live end", MODERATOR)).message.files) == 3


async def test_an_old_command_from_a_resumed_session_is_not_run(discord):
    await discord.say("/guess 60", MODERATOR)
    await discord.drop()
    late = await discord.settled(discord.write(f"<@{BOT_ID}> /reveal", MODERATOR, age=600))
    assert "reached me late" in late.said
    assert "The answer is" in (await discord.say("/reveal", MODERATOR)).said
