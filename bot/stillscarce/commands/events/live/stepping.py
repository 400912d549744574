"""Moving through a run, so that each card is posted once however many moderators press."""

import time
from dataclasses import replace

from stillscarce.commands.declaration import Request
from stillscarce.commands.events.live.cues import vote_revealed_by, without_language
from stillscarce.commands.events.live.preview import as_it_stands, preview
from stillscarce.commands.events.live.recap import recap
from stillscarce.commands.events.sheets.commands import command_of
from stillscarce.commands.events.votes import asking
from stillscarce.commands.events.votes.reveal import reveal_of
from stillscarce.commands.outcome import Outcome, Posting
from stillscarce.commands.shared.requests import refuse_extra
from stillscarce.store.event_records import CardKind, CueKind, Draft, Event, PostedCard, Room
from stillscarce.store.records import is_an_id, new_id
from stillscarce_core.reader.line import split_line, without_closing
from stillscarce_core.refusal import Code, Refusal

# For this long, while a card is on its way, a typed `next` is taken as a co-host's same move.
_SAME_MOVE_SECONDS, _SAME_MOVE_SECONDS_IF_LINKED = 10, 3


async def post_next(request: Request, event: Event, room: Room, version: str) -> Outcome:
    """/live next: post the next card, unless a co-host just has. A button gives its `version`."""
    run, cards = event.run, request.store.sql.cards
    if _is_stale(event, version) or (not version and await _is_posting(request, event)):
        return await as_it_stands(request, event, "live-already-moved")
    if run.position == len(run.cues):
        return preview(request, event)
    draft = _draft(request, event, room)
    if draft and await cards.post(draft, room.place, run):
        posting = Posting((draft.card,), room.place, is_sole=len(event.rooms) == 1)
        return replace(await as_it_stands(request, event), posting=posting)
    # A reveal is passed over if its vote was skipped, or has just been revealed in another way.
    is_reveal = command_of(run.cues[run.position]) == "reveal"
    is_skipped = is_reveal and await cards.move(run, run.position + 1)
    remark = "live-nothing-to-reveal" if is_skipped else "live-already-moved"
    return await as_it_stands(request, event, remark)


async def step(by: int, request: Request, event: Event, room: Room, version: str) -> Outcome:
    """/live skip and /live back: move by so many cards, and post nothing."""
    position = max(0, min(event.run.position + by, len(event.run.cues)))
    if _is_stale(event, version):
        return preview(request, event, "live-already-moved")
    return await _move(request, event, position)


async def go_to(request: Request, event: Event, room: Room, typed: str) -> Outcome:
    """/live goto: make the card with this number the next, and post nothing."""
    number, count = without_closing(typed).lstrip("#"), len(event.run.cues)
    if not (number.isdecimal() and 1 <= int(number) <= count):
        raise Refusal(Code.NOT_FOUND, number, ("/live outline",), "card", limit=count)
    return await _move(request, event, int(number) - 1)


async def undo(request: Request, event: Event, room: Room, card_id: str) -> Outcome:
    """/live undo: take back the last card. Taking back a reveal opens its vote again.

    A button names the card that was the last when it was shown, and takes back no other.
    """
    refuse_extra("" if is_an_id(card_id) else card_id)
    last = next(reversed(event.cards), None)
    if not last:
        return preview(request, event, "live-nothing-to-undo")
    if without_closing(card_id) not in ("", last.id) or not await request.store.sql.cards.undo(
        last
    ):
        return await as_it_stands(request, event, "live-not-undone")
    remark = "live-reopened" if last.kind is CardKind.REVEAL else "live-undone"
    return replace(await as_it_stands(request, event, remark), posting=Posting((), room.place))


async def send_again(request: Request, event: Event, room: Room, rest: str) -> Outcome:
    """/live resend: make the copies that failed or are in doubt due again."""
    await request.store.sql.copies.send_again([trouble.card_id for trouble in event.troubles])
    outcome = await as_it_stands(request, event, "live-sending-again")
    return replace(outcome, posting=Posting((), room.place))


async def end(request: Request, event: Event, room: Room, rest: str) -> Outcome:
    """/live end: reveal every open vote, end the run, and give the recap."""
    refuse_extra(rest)
    sql = request.store.sql
    drafts = [Draft(reveal_of(vote.poll)) for vote in event.open_votes]
    reveals = await sql.cards.end(event.run, drafts, room.place)
    reply = await recap(request, await sql.runs.get(event.run.id) or event)
    return Outcome(reply, Posting(tuple(reveals), room.place))


def _is_stale(event: Event, version: str) -> bool:
    """Whether a button's version is no longer the run's. Any other argument is refused."""
    if not version.isdecimal():
        refuse_extra(version)
    return version.isdecimal() and int(version) != event.run.version


async def _is_posting(request: Request, event: Event) -> bool:
    """Whether the card just before is still on its way, so that this `next` is a repeat."""
    last = next((card for card in reversed(event.cards) if card.position is not None), None)
    seconds = _SAME_MOVE_SECONDS if len(event.rooms) == 1 else _SAME_MOVE_SECONDS_IF_LINKED
    if (
        not last
        or last.position != event.run.position - 1
        or time.time() - last.posted_at > seconds
    ):
        return False
    copies = await request.store.sql.copies.of_card(last.id)
    return any(copy.is_direct and copy.is_in_hand for copy in copies)


async def _move(request: Request, event: Event, position: int) -> Outcome:
    is_there = position == event.run.position
    has_moved = is_there or await request.store.sql.cards.move(event.run, position)
    return await as_it_stands(request, event, "" if has_moved else "live-already-moved")


def _draft(request: Request, event: Event, room: Room) -> Draft | None:
    """The next cue's card. None for a reveal that has no vote to close."""
    run, position = event.run, event.run.position
    cue = run.cues[position]
    has_line = cue.kind in (CueKind.COMMAND, CueKind.EXAMPLE)
    named = split_line(cue.text).languages if has_line else ()
    languages = replace(request.preferences, typed=()).with_typed(named).typed
    card = PostedCard(new_id(), CardKind.CUE, run.id, position=position, languages=languages)
    if command_of(cue) in asking.COMMAND_NAMES:
        if vote := event.vote_at(position):
            return Draft(replace(card, kind=CardKind.VOTE, poll_id=vote.poll.id))
        poll = asking.new_poll(without_language(cue.text), room.place, languages, run.id)
        return Draft(replace(card, kind=CardKind.VOTE, poll_id=poll.id), poll)
    if command_of(cue) == "reveal":
        vote = event.vote_at(vote_revealed_by(run.cues, position))
        is_repeat = any(shown.position == position for shown in event.cards)
        if not vote or not (vote.poll.is_open or is_repeat):
            return None
        return Draft(reveal_of(vote.poll, languages, position), is_repeat=is_repeat)
    # The card is stored for everyone's eyes, so it has no notes.
    return Draft(replace(card, cue=replace(cue, notes="")))
