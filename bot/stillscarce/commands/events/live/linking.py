"""Bringing rooms into one run with a code, and parting again."""

import hashlib
import json
import re
import secrets
import time

from stillscarce.commands.declaration import Request
from stillscarce.commands.events.live import rooms
from stillscarce.commands.events.live.preview import preview
from stillscarce.commands.outcome import JoiningRoom, Outcome, Posting
from stillscarce.commands.shared.requests import confide, refuse_extra, tell
from stillscarce.reply import Reply, code
from stillscarce.store import Store
from stillscarce.store.event_records import MOST_ROOMS, CardKind, Event, Joining, PostedCard, Room
from stillscarce.store.records import new_id
from stillscarce_core.reader.text import fold
from stillscarce_core.refusal import Code, Refusal

CODE_MINUTES = 15

# The characters of a joining code. No two of them look alike.
_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
_CODE_LENGTH = 10
_MOST_WRONG_CODES = 5
_CODES = "codes"


async def link(request: Request, event: Event, room: Room, rest: str) -> Reply:
    """/live link: give the host, privately, a code with which one more room can join."""
    refuse_extra(rest)
    if len(event.rooms) >= MOST_ROOMS:
        raise Refusal(Code.NOT_LINKED, detail=Joining.FULL, limit=MOST_ROOMS)
    secret = "".join(secrets.choice(_ALPHABET) for _ in range(_CODE_LENGTH))
    offer = json.dumps([room.id, time.time() + CODE_MINUTES * 60])
    await request.store.sql.expiring.put(_key(secret), _CODES, offer)
    line = code(f"/live join {secret}")
    again = f"/live link {event.run.id}"
    return confide(request, again, "live-link", line=line, minutes=CODE_MINUTES)


async def join(request: Request) -> Outcome:
    """/live join: add this room to the run that a code is for. Wrong codes are throttled."""
    sql, key = request.store.sql, _key(request.arguments)
    wrong = await _wrong_lately(request)
    if len(wrong) >= _MOST_WRONG_CODES:
        raise Refusal(Code.BAD_CODE, detail="throttled", limit=CODE_MINUTES)
    offer = await sql.expiring.take(key, _CODES)
    room_id, expires_at = json.loads(offer or '["", 0]')
    # A code belongs to the room that gave it, so it stops working when that room leaves.
    event = await sql.runs.of_room(room_id) if time.time() < expires_at else None
    if not offer or not event:
        times = json.dumps([*wrong, time.time()])
        await sql.expiring.put_all([(key, space, times) for key, space in _guessers(request)])
        raise Refusal(Code.BAD_CODE, limit=CODE_MINUTES)
    room = rooms.new_room(request, event.run.id)
    welcome = PostedCard(new_id(), CardKind.WELCOME, event.run.id)
    if (joining := await sql.runs.join(room, welcome)) is not Joining.JOINED:
        await sql.expiring.put(key, _CODES, offer)
        raise Refusal(Code.NOT_LINKED, detail=joining, limit=MOST_ROOMS)
    await rooms.note_host(request, event)
    shown = preview(request, await sql.runs.get(event.run.id) or event, "live-joined")
    joining_room = JoiningRoom(room, (key, offer))
    return Outcome(shown.reply, Posting((welcome,), room.place), joining_room, shown.previewed)


async def turn_away(store: Store, joining_room: JoiningRoom) -> None:
    """Undo a join because the bot cannot post in the room, and make its code work again."""
    key, offer = joining_room.code
    await store.sql.runs.leave(joining_room.room)
    await store.sql.expiring.put(key, _CODES, offer)


async def leave(request: Request, event: Event, room: Room, rest: str) -> Reply:
    """/live leave: take this room out of the run, unless it is the only one."""
    refuse_extra(rest)
    if request.caller.place.space not in (room.place.space, request.caller.person):
        raise Refusal(Code.NOT_MODERATOR)  # They moderate another of its rooms, but not this one.
    if not await request.store.sql.runs.leave(room):
        raise Refusal(Code.NOT_LINKED, detail="alone")
    return tell(request, "live-left")


async def _wrong_lately(request: Request) -> list[float]:
    """The times of recent wrong codes, from this person or this chat, whichever has more."""
    since, expiring = time.time() - CODE_MINUTES * 60, request.store.sql.expiring
    both = [json.loads(await expiring.get(*guesser) or "[]") for guesser in _guessers(request)]
    return max(([when for when in times if when > since] for times in both), key=len)


def _guessers(request: Request) -> list[tuple[str, str]]:
    """Where wrong codes are counted: a key and a space for the person, and for the chat."""
    caller = request.caller
    return [(f"wrong codes:{who}", _CODES) for who in (caller.person, caller.place.space)]


def _key(typed: str) -> str:
    """The key that a code is stored under, which holds only its digest.

    The code is taken from the end, because a whole pasted line has it last.
    """
    secret = re.sub("[^a-z0-9]", "", fold(typed))[-_CODE_LENGTH:]
    return "code:" + hashlib.sha256(secret.encode()).hexdigest()
