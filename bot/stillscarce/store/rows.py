"""An event's records as rows, and back."""

import json
from dataclasses import asdict
from typing import Any

from sqlalchemy import ColumnElement, Row, Table

from stillscarce.caller import Place
from stillscarce.store.event_records import (
    CardKind,
    Copy,
    CopyState,
    Cue,
    CueKind,
    Poll,
    PostedCard,
    Room,
    Run,
)

AnyRow = Row[*tuple[Any, ...]]
Values = dict[str, Any]


def at(table: Table, place: Place) -> ColumnElement[bool]:
    """The condition that a row is in the place's space and channel."""
    return (table.c.space == place.space) & (table.c.channel == place.channel)


def of_run(run: Run) -> Values:
    return asdict(run) | {"cues": json.dumps(list(map(asdict, run.cues)), ensure_ascii=False)}


def run_in(row: AnyRow) -> Run:
    fields = {name: getattr(row, name) for name in Run.__dataclass_fields__}
    fields["cues"] = tuple(map(_cue, json.loads(row.cues)))
    return Run(**fields)


def of_room(room: Room) -> Values:
    fields = asdict(room)
    place: Values = fields.pop("place")
    return fields | place


def room_in(row: AnyRow) -> Room:
    return Room(
        row.id, row.run_id, _place(row), row.language, row.fallback_language, row.name, row.link
    )


def of_poll(poll: Poll) -> Values:
    fields = asdict(poll) | {"space": poll.place.space, "channel": poll.place.channel}
    del fields["place"]
    return fields | {"choices": " ".join(poll.choices), "languages": " ".join(poll.languages)}


def poll_in(row: AnyRow) -> Poll:
    choices, languages = tuple(row.choices.split()), tuple(row.languages.split())
    place = Place(row.space, row.channel)
    return Poll(row.id, place, row.line, choices, languages, row.run_id, row.is_open)


def of_card(card: PostedCard) -> Values:
    cue = card.cue and json.dumps(asdict(card.cue), ensure_ascii=False)
    return asdict(card) | {"cue": cue, "languages": " ".join(card.languages)}


def card_in(row: AnyRow) -> PostedCard:
    return PostedCard(
        row.id,
        CardKind(row.kind),
        row.run_id,
        row.poll_id,
        _cue(json.loads(row.cue)) if row.cue else None,
        row.position,
        tuple(row.languages.split()),
        row.posted_at,
        row.is_undone,
    )


def copy_in(row: AnyRow) -> Copy:
    """The copy in a row that has its card's columns too."""
    state, messages = CopyState(row.state), tuple(row.messages.split())
    return Copy(
        card_in(row), _place(row), state, row.changed_at, row.is_direct, row.is_stale, messages
    )


def _place(row: AnyRow) -> Place:
    return Place(row.space, row.channel, row.thread)


def _cue(fields: Values) -> Cue:
    return Cue(**fields | {"kind": CueKind(fields["kind"])})
