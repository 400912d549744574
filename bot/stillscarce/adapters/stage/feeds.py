"""Following one run for all who watch it in the same languages."""

import asyncio
import json
import logging
from dataclasses import dataclass

from stillscarce.adapters.stage import html
from stillscarce.commands import BY_NAME
from stillscarce.commands.events.live import rooms
from stillscarce.commands.events.live.slides import Slide, open_count, slide_of
from stillscarce.i18n.preferences import MOST_LANGUAGES, Languages
from stillscarce.store import Store
from stillscarce.store.changes import Changes, wait_for
from stillscarce.store.event_records import Event
from stillscarce.store.records import StoreUnavailable

log = logging.getLogger(__name__)

# How often to ask for what another process has changed, and the least pause between two asks.
_LOOK_SECONDS, _REST_SECONDS = 0.3, 0.1


def message(name: str, data: object = "") -> bytes:
    """A server-sent event. JSON has no line break, so nothing in it can end the event."""
    return f"event: {name}\ndata: {json.dumps(data, ensure_ascii=False)}\n\n".encode()


GONE = message("status", "gone")
_LIVE, _OFFLINE = message("status", "live"), message("status", "offline")


async def event_on_stage(store: Store, secret: str) -> Event | None:
    """The event whose stage link has this secret, or None if there is none or it has expired."""
    event = await store.sql.runs.of_stage(secret)
    return None if not event or event.run.has_left_the_stage else event


async def languages_of(store: Store, event: Event) -> Languages:
    """The stage's default languages: up to two of its rooms', with one script for each."""
    tags: dict[str, str] = {}
    for room in event.rooms:
        for tag in await rooms.languages_of(store, room):
            tags.setdefault(tag.partition("-")[0], tag)
    return tuple(tags.values())[:MOST_LANGUAGES]


@dataclass(frozen=True, slots=True)
class _Drawn:
    """A slide and its message, kept until `source`, which is all that it depends on, changes."""

    source: object
    slide: Slide | None
    message: bytes


class Feed:
    """Follows one run, and keeps the messages that its viewers are to be sent.

    `latest` has the last message of each kind. A viewer who falls behind skips the rest.
    """

    def __init__(self, store: Store, secret: str, chosen: Languages) -> None:
        self.latest: dict[str, bytes] = {}
        self.changes = Changes()
        self.viewers = 0
        self._store, self._secret, self._chosen = store, secret, chosen
        self._drawn: _Drawn | None = None
        self._following = asyncio.create_task(self._follow())

    def close(self) -> None:
        self._following.cancel()

    async def _follow(self) -> None:
        while self.latest.get("status") != GONE:
            change = self._store.sql.changes.next
            try:
                latest = await self._look()
            except Exception as error:
                if not isinstance(error, StoreUnavailable) and _OFFLINE not in self.latest.values():
                    log.exception("The stage could not show a card")
                latest = self.latest | {"status": _OFFLINE}
            if latest != self.latest:
                self.latest = latest
                self.changes.announce()
            await asyncio.sleep(_REST_SECONDS)
            await wait_for(change, _LOOK_SECONDS)

    async def _look(self) -> dict[str, bytes]:
        event = await event_on_stage(self._store, self._secret)
        if not event:
            return {"status": GONE}
        languages = self._chosen or await languages_of(self._store, event)
        closed = [vote for vote in event.votes if not vote.poll.is_open]
        source = (languages, event.run.is_open, event.rooms, event.history, closed)
        if not self._drawn or self._drawn.source != source:
            self._drawn = self._draw(source, event, languages)
        votes = open_count(event, self._drawn.slide)
        count = "" if votes is None else html.count(languages, votes)
        return {"slide": self._drawn.message, "count": message("count", count), "status": _LIVE}

    def _draw(self, source: object, event: Event, languages: Languages) -> _Drawn:
        slide = slide_of(BY_NAME, event, languages, is_chosen=bool(self._chosen))
        numbers = [0, *(card.position + 1 for card in event.cards if card.position is not None)]
        shown = {
            "html": html.slide(slide, languages) if slide else html.opening(event, languages),
            "title": html.title_of(event, languages),
            "footer": html.footer(slide),
            "number": numbers[-1],
            "ended": "" if event.run.is_open else html.said(languages, "stage-ended"),
            "of": len(event.run.cues),
            "language": languages[0],
        }
        return _Drawn(source, slide, message("slide", shown))
