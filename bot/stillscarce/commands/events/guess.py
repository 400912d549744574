"""/guess: the room votes on the speed-up before it sees the answer."""

import random
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from stillscarce.caller import Effect, Place
from stillscarce.commands import assumptions, phrases
from stillscarce.commands.calculator import sentences
from stillscarce.commands.declaration import (
    Argument,
    Request,
    Rights,
    StatefulCommand,
    Subcommand,
    cards,
)
from stillscarce.commands.events.choices import CHOICES, choices_for
from stillscarce.commands.outcome import News, Outcome
from stillscarce.commands.refusals import refuse
from stillscarce.commands.requests import notice
from stillscarce.i18n.words import Words, words_for
from stillscarce.reply import Audience, Block, Button, Card, Line, Mode, Reply, Role, block, headed
from stillscarce.store import Store
from stillscarce.store.records import Poll, Run, new_id
from stillscarce_core import Scenario
from stillscarce_core.reader.line import split_line, without_closing
from stillscarce_core.reader.outcomes import Understood
from stillscarce_core.reader.reading import CHECK
from stillscarce_core.refusal import Code, Refusal
from stillscarce_core.scenario import Calculation, Layout

LETTERS = "ABCD"


async def _open(request: Request) -> Outcome:
    place = request.caller.place
    run = await request.store.sql.runs.latest(place)
    asked = read_question(request.arguments)
    poll = draft(asked.line, place, request.preferences.for_room)
    opened = await open_poll(request, poll, run if run and run.is_open else None)
    stated = assumptions.stated(opened.reply, asked.assumptions, with_buttons=False)
    return replace(opened, reply=stated)


def read_question(arguments: str) -> Understood[Calculation]:
    """The scenario of a question, which may be typed with or without /check."""
    typed = split_line(arguments)
    if typed.has_slash and typed.command != "check":
        raise Refusal(Code.WRONG_COMMAND, arguments, ("/guess /check 60",), "guess")
    try:
        reading = CHECK.read(
            without_closing(typed.arguments if typed.command == "check" else arguments) or "60"
        )
    except Refusal as refusal:
        refusal.suggestions = tuple(
            f"/guess {line}" for line in refusal.suggestions if "all" not in line.split()
        )
        raise
    asked = reading.value
    if not isinstance(asked, Calculation) or asked != Calculation(Layout.CHECK, asked.scenario):
        raise Refusal(Code.WRONG_COMMAND, arguments, ("/guess /check 60",), "guess")
    return reading


@lru_cache(maxsize=64)
def scenario_of(line: str) -> Scenario:
    """Of a canonical /check line, as a vote stores it. Each of its counter's edits asks again."""
    calculation: Calculation = CHECK.read(split_line(line).arguments).value
    return calculation.scenario


def draft(line: str, place: Place, languages: tuple[str, ...]) -> Poll:
    choices = choices_for(scenario_of(line).comparison, random.Random())
    return Poll(new_id(), place, line, tuple(f"{choice:f}" for choice in choices), languages)


async def open_poll(request: Request, poll: Poll, run: Run | None) -> Outcome:
    if run:
        poll = replace(poll, run_id=run.id, run_version=run.version)
    await request.store.sql.polls.open(poll)
    return Outcome(question(poll, 0), news=News(opened=poll))


def question(poll: Poll, votes: int) -> Reply:
    """The public message. It holds the scenario and the count, and nothing about the answer."""
    scenario = scenario_of(poll.line)
    first = words_for(poll.languages[0])
    choices = [
        Button(
            letter,
            f"{letter} · {choice_label(first, poll, index)}",
            f"/guess vote {poll.id} {index}",
            Mode.ACT,
        )
        for index, letter in enumerate(LETTERS)
    ]
    label = " / ".join(words_for(language).plain("button-reveal") for language in poll.languages)
    rows = (
        tuple(choices[:2]),
        tuple(choices[2:]),
        (Button("end", label, f"/reveal {poll.id}", Mode.ACT),),
    )

    def compose(words: Words) -> Card:
        status = words.text("guess-count" if poll.is_open else "guess-closed", votes=votes)
        blocks = (
            prompt(words, scenario),
            block(status),
            (Line(phrases.thought_experiment(words), Role.FOOTER),),
        )
        return Card(words.language, blocks, rows if poll.is_open else ())

    line = f"/guess {poll.line}"
    result = {
        "id": poll.id,
        "choices": [phrases.figure(Fraction(choice)) for choice in poll.choices],
    }
    return Reply(cards(poll.languages, compose), line, result, audience=Audience.ROOM)


def prompt(words: Words, scenario: Scenario) -> Block:
    setting = words.text(
        "guess-setting",
        what=phrases.budget_name(words, scenario.budget),
        sum=phrases.budget_sum(words, scenario.budget),
        checks=sentences.checks(words, scenario),
        baseline=words.speed(scenario.baseline_speed),
        speed=words.speed(scenario.speed),
    )
    return headed(words.text("guess-heading"), setting)


def choice_label(words: Words, poll: Poll, index: int) -> str:
    return words.plain("ratio", n=words.digits(Decimal(poll.choices[index])))


async def recounted(store: Store, poll: Poll) -> Reply:
    """The public message as it should now stand."""
    current = await store.sql.polls.get(poll.id, poll.place.space) or poll
    return question(current, sum(await store.sql.polls.tally(current)))


async def _vote(request: Request) -> Outcome:
    poll_id, _, choice = request.arguments.partition(" ")
    if choice not in map(str, range(CHOICES)):
        raise Refusal(Code.STALE_BUTTON)
    caller, languages = request.caller, (request.preferences.single,)
    poll = await request.store.sql.polls.cast(
        poll_id, caller.place.space, caller.person, int(choice)
    )
    if not poll:
        raise Refusal(Code.STALE_BUTTON)
    reply = refuse(Refusal(Code.VOTE_CLOSED), languages)
    if poll.is_open:
        reply = notice(
            languages,
            lambda words: words.text(
                "guess-counted", choice=choice_label(words, poll, int(choice))
            ),
        )
    return Outcome(reply, counter=poll)


COMMAND = StatefulCommand(
    name="guess",
    subcommands=(
        Subcommand(
            name="",
            act=_open,
            rights=Rights.MODERATOR,
            effect=Effect.TIMELY,
            argument=Argument.REQUIRED,
            keywords=("60", "1h science"),
        ),
        Subcommand(
            name="vote",
            act=_vote,
            rights=Rights.ANYONE,
            effect=Effect.REPEATABLE,
            is_listed=False,
            is_throttled=False,
        ),
    ),
)
