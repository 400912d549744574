"""A member's /live: where the event is, and what has been shown."""

import time

from stillscarce.commands.declaration import Request
from stillscarce.commands.events.live import digest
from stillscarce.commands.shared.requests import refuse_extra, tell
from stillscarce.i18n.words import words_for
from stillscarce.reply import Audience, Card, Reply, Span, Style, headed
from stillscarce.store.event_records import Event
from stillscarce_core.refusal import Code, Refusal


async def here(request: Request) -> Reply:
    """Tell a member privately what this room's run has shown so far."""
    refuse_extra(request.arguments)
    event = await request.store.sql.runs.open_at(request.caller.place)
    room = event.room_at(request.caller.place) if event else None
    if not event or not room:
        return tell(request, "live-none-going")
    return await _so_far(request, event, room.id)


async def by_link(request: Request) -> Reply:
    """Tell a member what a run has shown so far, from a link.

    The link names a room, so it stops working when that room leaves.
    """
    event = await request.store.sql.runs.of_room(request.arguments)
    if not event:
        raise Refusal(Code.STALE_BUTTON)
    return await _so_far(request, event, request.arguments)


async def _so_far(request: Request, event: Event, room_id: str) -> Reply:
    words, run = words_for(request.preferences.single), event.run
    entries = await digest.entries(request.commands, event, words)
    heading = (Span(run.title, Style.QUOTED),) if run.title else words.text("live-untitled")
    status = words.text(
        "live-so-far",
        state="going" if run.is_open else "ended",
        number=run.position,
        count=len(run.cues),
        elapsed=digest.clock((run.ended_at or time.time()) - run.started_at),
    )
    lines = tuple(line for entry in entries for line in digest.listed(entry))
    card = Card(words.language, tuple(filter(None, (headed(heading, status), lines))))
    result = {"position": run.position + 1, "cards": len(run.cues)}
    return Reply((card,), f"/live sofar {room_id}", result, audience=Audience.PRIVATE)
