"""Which run a line is about, which of its rooms is the caller's, and each room's languages."""

from stillscarce.caller import Place
from stillscarce.commands.declaration import Request
from stillscarce.commands.shared.requests import first_word
from stillscarce.i18n import negotiation
from stillscarce.i18n.preferences import Languages, decode_languages, encode_languages, installed
from stillscarce.i18n.words import Words
from stillscarce.reply import Span, Style, clipped
from stillscarce.store import Store
from stillscarce.store.event_records import Event, PostedCard, Room
from stillscarce.store.records import is_an_id, new_id
from stillscarce_core.refusal import Code, Refusal

_LONGEST_NAME = 40


def named_run(arguments: str) -> tuple[str, str]:
    """The run's id, if the arguments start with one, as a button's do; and the rest of them."""
    first, rest = first_word(arguments)
    return (first, rest) if is_an_id(first) else ("", arguments)


async def event_meant(request: Request) -> Event | None:
    """The event that a line is about, which may have ended. It checks no rights to act.

    A button names its run. A typed line means this chat's, or in a DM the one being hosted.
    """
    sql, caller = request.store.sql, request.caller
    if run_id := named_run(request.arguments)[0]:
        return await sql.runs.get(run_id)
    own = await sql.runs.latest(caller.place)
    if (own and own.run.is_open) or caller.place.space != caller.person:
        return own
    hosted = await sql.runs.get(await sql.expiring.get(_hosting(request), caller.person) or "")
    is_theirs = hosted and hosted.run.is_open and await _moderates_one(request, hosted)
    return hosted if is_theirs else own


async def note_host(request: Request, event: Event) -> None:
    """Remember which run the caller hosts, so that they can drive it from a DM.

    On Telegram the previews come by DM, so that is where a host types too.
    """
    if request.caller.place.space != request.caller.person:
        await request.store.sql.expiring.put(_hosting(request), request.caller.person, event.run.id)


async def spaces_of_run(request: Request) -> list[str]:
    """The spaces whose moderators may drive the run: all its rooms', the caller's first."""
    event, here = await event_meant(request), request.caller.place.space
    spaces = dict.fromkeys(room.place.space for room in event.rooms) if event else [here]
    return sorted(spaces, key=lambda space: space != here)


async def hosted(request: Request, *, may_have_ended: bool = False) -> tuple[Event, Room]:
    """The event that the line is about, and the room of it that the caller moderates."""
    event = await event_meant(request)
    if not event and (run_id := named_run(request.arguments)[0]):
        raise Refusal(Code.NO_RUN, run_id, detail="named")
    if not event or not (event.run.is_open or may_have_ended):
        raise Refusal(Code.NO_RUN)
    theirs = [room for room in event.rooms if room.place.space == request.moderated]
    if not theirs:
        raise Refusal(Code.NOT_MODERATOR)
    return event, next((room for room in theirs if room.place == request.caller.place), theirs[0])


def new_room(request: Request, run_id: str) -> Room:
    """The caller's chat as a room of the run, not yet stored."""
    caller, preferences = request.caller, request.preferences
    languages = encode_languages(preferences.typed), encode_languages(preferences.for_caller)
    name = clipped(" ".join(caller.room_name.split()), _LONGEST_NAME)
    return Room(new_id(), run_id, caller.place, *languages, name, caller.room_link)


def room_name(words: Words, room: Room) -> Span:
    """What the hosts see a room called: its platform, and its name if it has one."""
    platform = words.plain("live-platform", platform=room.place.space.partition(":")[0].title())
    return Span(f"{platform} · {room.name}" if room.name else platform, Style.QUOTED)


async def languages(store: Store, card: PostedCard, event: Event | None, place: Place) -> Languages:
    """The languages for a card in one place: the card's own, the room's, or else English."""
    room = event.room_at(place) if event else None
    if known := installed(card.languages):
        return known
    return await languages_of(store, room) if room else (negotiation.ENGLISH,)


async def languages_of(store: Store, room: Room) -> Languages:
    """A room's languages: those named as it joined, the chat's, or else its host's."""
    _, chat = await store.languages_of(room.place.space, room.place.space)
    chosen = (
        decode_languages(room.language)
        or decode_languages(chat)
        or decode_languages(room.fallback_language)
    )
    return chosen or (negotiation.ENGLISH,)


async def _moderates_one(request: Request, event: Event) -> bool:
    for room in event.rooms:
        if await request.caller.moderates(room.place.space):
            return True
    return False


def _hosting(request: Request) -> str:
    """The key under which the run that the caller hosts is noted."""
    return f"hosting:{request.caller.person}"
