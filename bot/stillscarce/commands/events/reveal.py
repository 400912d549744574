"""/reveal: close the vote, and show the tally and the worked answer."""

from fractions import Fraction

from stillscarce.caller import Effect
from stillscarce.chart_spec import Chart, Label, Segment, Timeline, Tone, Track
from stillscarce.commands import charting
from stillscarce.commands.calculator import charts
from stillscarce.commands.declaration import Request, Rights, StatefulCommand, Subcommand
from stillscarce.commands.events import guess
from stillscarce.commands.events.choices import true_choice
from stillscarce.commands.events.example import calculate
from stillscarce.commands.outcome import News, Outcome
from stillscarce.i18n.brief import Brief
from stillscarce.i18n.words import Words, words_for
from stillscarce.reply import Audience, Card, Reply, Text, block, headed, plain
from stillscarce.store.records import Poll
from stillscarce_core.reader.line import split_line, without_closing
from stillscarce_core.refusal import Code, Refusal


async def _act(request: Request) -> Outcome:
    polls, place = request.store.sql.polls, request.caller.place
    poll_id = without_closing(request.arguments)
    poll = await (polls.get(poll_id, place.space) if poll_id else polls.latest_unrevealed(place))
    return await reveal(request, poll)


async def reveal(request: Request, poll: Poll | None) -> Outcome:
    polls = request.store.sql.polls
    if not poll:
        raise Refusal(Code.NO_VOTE)
    tally = await polls.close(poll)
    if tally is None:
        raise Refusal(Code.NO_VOTE, detail="revealed")
    languages = request.preferences.typed or poll.languages
    answer = calculate(request, split_line(poll.line), languages, shows_working=True)
    reply = Reply(
        tuple(_card(words_for(card.language), poll, tally, card) for card in answer.cards),
        poll.line,
        {**(answer.result or {}), "votes": tally},
        audience=Audience.ROOM,
    )
    return Outcome(reply, news=News(closed=poll), counter=poll)


def tally_lines(words: Words, poll: Poll, tally: list[int]) -> list[Text]:
    right = true_choice(poll.choices, guess.scenario_of(poll.line).comparison)
    return [
        words.text(
            "reveal-row",
            letter=guess.LETTERS[index],
            choice=guess.choice_label(words, poll, index),
            votes=votes,
            share=words.percent(Fraction(votes, sum(tally) or 1)),
            right="yes" if index == right else "no",
        )
        for index, votes in enumerate(tally)
    ]


def _card(words: Words, poll: Poll, tally: list[int], answer: Card) -> Card:
    right = true_choice(poll.choices, guess.scenario_of(poll.line).comparison)
    heading = words.text(
        "reveal-heading",
        answer=guess.choice_label(words, poll, right),
        right=tally[right],
        votes=sum(tally),
    )
    rows = tally_lines(words, poll, tally)
    summary, *working = answer.blocks
    chart = _chart(words, poll, tally, right, " ".join(map(plain, (heading, *rows))))
    # No sliders: a press would replace the tally.
    return Card(
        words.language, (headed(heading, *rows), block(summary[0].text), *working), (), chart
    )


def _chart(words: Words, poll: Poll, tally: list[int], right: int, description: str) -> Chart:
    brief, scenario = Brief(words), guess.scenario_of(poll.line)
    labels = [brief.ratio(Fraction(choice)) for choice in poll.choices]
    tracks = tuple(
        Track(
            f"{guess.LETTERS[index]} · {labels[index]}",
            words.plain("chart-votes", votes=votes),
            (
                Segment(
                    0, votes / (max(tally) or 1), Tone.CHECKING if index == right else Tone.IDLE
                ),
            ),
        )
        for index, votes in enumerate(tally)
    )
    headline = (
        Label(words.plain("chart-reveal-answer", answer=labels[right]), Tone.CHECKING),
        Label(words.plain("chart-reveal-right", right=tally[right], votes=sum(tally))),
    )
    subtitle = charts.subject(words, scenario)
    return charting.chart(words, headline, subtitle, Timeline(tracks), description)


COMMAND = StatefulCommand(
    name="reveal",
    subcommands=(Subcommand(name="", act=_act, rights=Rights.MODERATOR, effect=Effect.TIMELY),),
)
