"""Run sheets in progress, and what each has posted."""

import json
import time
from dataclasses import asdict, replace
from typing import Any

from sqlalchemy import ColumnElement, Row, Update, delete, select

from stillscarce.caller import Place
from stillscarce.store.database import Database
from stillscarce.store.records import Cue, CueKind, Posted, Run
from stillscarce.store.tables import polls, posts, runs

_ENDED_RUNS_KEPT = 50


class Runs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def start(self, run: Run) -> bool:
        """False if the place already has a run open."""
        row = asdict(run) | asdict(run.place)
        row["cues"] = json.dumps(row["cues"], ensure_ascii=False)
        del row["place"]
        ended = select(runs.c.id).where(runs.c.space == run.place.space, ~runs.c.is_open)
        surplus = ended.order_by(runs.c.started_at.desc()).offset(_ENDED_RUNS_KEPT)
        async with self._database.write(lock=run.place.space) as connection:
            if await connection.scalar(select(runs.c.id).where(_at(run.place), runs.c.is_open)):
                return False
            await connection.execute(delete(runs).where(runs.c.id.in_(surplus)))
            await connection.execute(runs.insert(), row)
        return True

    async def get(self, run_id: str) -> Run | None:
        return await self._first(runs.c.id == run_id)

    async def latest(self, place: Place) -> Run | None:
        return await self._first(_at(place))

    async def move(self, run: Run, position: int, *, posts_card: bool = False) -> Run | None:
        """Go to `position`, unless someone has moved the run since it was read."""
        now = time.time()
        moved = replace(
            run,
            position=position,
            version=run.version + 1,
            posting_since=now if posts_card else None,
        )
        async with self._database.write() as connection:
            if not (await connection.execute(_change(run, moved))).rowcount:
                return None
            if posts_card:
                post = Posted(run.position, run.version, now)
                await connection.execute(posts.insert(), {"run_id": run.id, **asdict(post)})
        return moved

    async def confirm(self, moved: Run) -> None:
        """The card that led to `moved` has reached the room."""
        async with self._database.write() as connection:
            await connection.execute(_change(moved, replace(moved, posting_since=None)))

    async def abandon_post(self, moved: Run) -> None:
        """Nobody knows whether the card that led to `moved` has reached the room."""
        async with self._database.write() as connection:
            await connection.execute(_change(moved, replace(moved, posting_since=0.0)))

    async def take_back(self, moved: Run, *, to: int) -> None:
        """Unrecord the card that led to `moved`, which never reached the room, and go `to`."""
        back = replace(moved, position=to, version=moved.version + 1, posting_since=None)
        post = (posts.c.run_id == moved.id) & (posts.c.version == moved.version - 1)
        async with self._database.write() as connection:
            await connection.execute(_change(moved, back))
            await connection.execute(delete(posts).where(post))

    async def end(self, run: Run) -> None:
        """Votes that it left open close with it, since the recap shows their answers."""
        async with self._database.write() as connection:
            await connection.execute(runs.update().where(runs.c.id == run.id).values(is_open=False))
            await connection.execute(
                polls.update().where(polls.c.run_id == run.id).values(is_open=False)
            )

    async def posted(self, run: Run) -> list[Posted]:
        query = select(posts).where(posts.c.run_id == run.id).order_by(posts.c.version)
        async with self._database.read() as connection:
            rows = await connection.execute(query)
        return [Posted(row.position, row.version, row.posted_at) for row in rows]

    async def _first(self, condition: ColumnElement[bool]) -> Run | None:
        query = (
            select(runs).where(condition).order_by(runs.c.is_open.desc(), runs.c.started_at.desc())
        )
        async with self._database.read() as connection:
            row = (await connection.execute(query.limit(1))).first()
        return _run(row) if row else None


def _at(place: Place) -> ColumnElement[bool]:
    return (runs.c.space == place.space) & (runs.c.channel == place.channel)


def _change(old: Run, new: Run) -> Update:
    unmoved = (runs.c.id == old.id) & (runs.c.version == old.version) & runs.c.is_open
    change = runs.update().where(unmoved)
    return change.values(
        position=new.position, version=new.version, posting_since=new.posting_since
    )


def _run(row: Row[*tuple[Any, ...]]) -> Run:
    fields = row._asdict()
    place = Place(fields.pop("space"), fields.pop("channel"), fields.pop("thread"))
    cues = json.loads(fields.pop("cues"))
    return Run(
        place=place,
        cues=tuple(Cue(CueKind(c["kind"]), c["text"], c["name"]) for c in cues),
        **fields,
    )
