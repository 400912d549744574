"""/reveal: close the vote, and show the tally and the answer."""

from stillscarce.caller import Effect
from stillscarce.commands.declaration import Request, Rights, StatefulCommand, Subcommand
from stillscarce.commands.events.live import rooms
from stillscarce.commands.events.votes.cards import reveal_card
from stillscarce.commands.outcome import Outcome, Posting
from stillscarce.store.event_records import CardKind, Draft, Poll, PostedCard
from stillscarce.store.records import new_id
from stillscarce_core.reader.line import without_closing
from stillscarce_core.refusal import Code, Refusal


def reveal_of(
    poll: Poll, languages: tuple[str, ...] = (), position: int | None = None
) -> PostedCard:
    """A new card that reveals a poll, in these languages or else the poll's own."""
    forced = languages or poll.languages
    return PostedCard(new_id(), CardKind.REVEAL, poll.run_id, poll.id, None, position, forced)


async def _act(request: Request) -> Outcome:
    """Reveal the named vote or the latest open one, or else resend a reveal that was missed."""
    sql, place = request.store.sql, request.caller.place
    poll_id = without_closing(request.arguments)
    poll = next(
        (p for p in reversed(await sql.polls.open_in(place)) if poll_id in ("", p.id)), None
    )
    card = reveal_of(poll, request.preferences.typed) if poll else await _missed(request, poll_id)
    if poll and not await sql.cards.post(Draft(card), place):
        raise Refusal(Code.NO_VOTE, detail="revealed")
    vote = await sql.polls.get(card.poll_id)
    if not vote:
        raise Refusal(Code.NO_VOTE)
    event = await sql.runs.get(card.run_id) if card.run_id else None
    reply = reveal_card(vote, await rooms.languages(request.store, card, event, place))
    return Outcome(reply, Posting.of_the_reply(card, place, event))


async def _missed(request: Request, poll_id: str) -> PostedCard:
    """Make due again the latest reveal that this room may not have got, or else refuse."""
    sql, place = request.store.sql, request.caller.place
    missed = [
        copy for copy in await sql.copies.missed_in(place) if copy.card.kind is CardKind.REVEAL
    ]
    missed = [copy for copy in missed if poll_id in ("", copy.card.poll_id)]
    if missed:
        latest = max(missed, key=lambda copy: copy.card.posted_at)
        if await sql.copies.take_up_again(latest):
            return latest.card
    is_ours = poll_id and await sql.polls.is_of(poll_id, place)
    raise Refusal(Code.NO_VOTE, detail="revealed" if is_ours else "")


COMMAND = StatefulCommand(
    name="reveal",
    subcommands=(Subcommand(name="", act=_act, rights=Rights.MODERATOR, effect=Effect.TIMELY),),
)
