"""/guess and /poll: the room votes before it sees the answer, or the others' votes."""

from functools import partial

from stillscarce.caller import Effect
from stillscarce.commands.declaration import Argument, Request, Rights, StatefulCommand, Subcommand
from stillscarce.commands.events.live import rooms
from stillscarce.commands.events.votes import asking
from stillscarce.commands.events.votes.cards import question_card
from stillscarce.commands.events.votes.question import LETTERS
from stillscarce.commands.outcome import Outcome, Posting
from stillscarce.commands.shared import assumptions
from stillscarce.commands.shared.refusals import refuse
from stillscarce.commands.shared.requests import notice
from stillscarce.store.event_records import Ballot, CardKind, Draft, PostedCard, TalliedPoll
from stillscarce.store.records import new_id
from stillscarce_core.refusal import Code, Refusal


async def _open(command: str, request: Request) -> Outcome:
    """Open a vote, as a card of this room's run if it has one."""
    asked, place = asking.read(command, request.arguments), request.caller.place
    event = await request.store.sql.runs.open_at(place)
    # In a run, each room has its own language unless the line names one.
    forced = request.preferences.typed if event else request.preferences.for_room
    run_id = event.run.id if event else None
    poll = asking.new_poll(asked.line, place, forced, run_id)
    card = PostedCard(new_id(), CardKind.VOTE, run_id, poll.id, languages=forced)
    if not await request.store.sql.cards.post(Draft(card, poll), place):
        raise Refusal(Code.NO_RUN, detail="ended")
    languages = await rooms.languages(request.store, card, event, place)
    reply = question_card(TalliedPoll(poll, (0,) * len(poll.choices)), languages)
    stated = assumptions.stated(reply, asked.assumptions, with_buttons=False)
    return Outcome(stated, Posting.of_the_reply(card, place, event))


async def _vote(request: Request) -> Outcome:
    """Count a press on a choice, and tell the voter alone."""
    poll_id, _, choice = request.arguments.partition(" ")
    if choice not in map(str, range(len(LETTERS))):
        raise Refusal(Code.STALE_BUTTON)
    caller, languages = request.caller, (request.preferences.single,)
    ballot = Ballot(poll_id, caller.place, caller.person, int(choice), caller.pressed)
    poll = await request.store.sql.polls.cast(ballot)
    if not poll:
        raise Refusal(Code.STALE_BUTTON)
    if not poll.is_open:
        return Outcome(refuse(Refusal(Code.VOTE_CLOSED), languages), is_a_vote=True)
    labels = asking.question_of(poll).labels
    counted = notice(
        languages, lambda words: words.text("guess-counted", choice=labels(words)[int(choice)])
    )
    return Outcome(counted, is_a_vote=True)


def _opening(command: str, *keywords: str) -> Subcommand:
    return Subcommand(
        name="",
        act=partial(_open, command),
        rights=Rights.MODERATOR,
        effect=Effect.TIMELY,
        argument=Argument.REQUIRED,
        keywords=keywords,
    )


GUESS = StatefulCommand(
    name="guess",
    subcommands=(
        _opening("guess", "60", "1h science"),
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
POLL = StatefulCommand(name="poll", subcommands=(_opening("poll", "waiting"),))
