"""Rooms that share a run, the cards that it has posted, and each room's copies of them."""

import json
import secrets
import time
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

Row = dict[str, Any]


def upgrade() -> None:
    runs, posts, polls = (
        [dict(row) for row in op.get_bind().execute(sa.text(query)).mappings()]
        for query in (
            "SELECT * FROM runs",
            "SELECT * FROM posts ORDER BY version",
            "SELECT * FROM polls ORDER BY opened_at",
        )
    )
    rooms_table, cards_table, copies_table = _create_tables()
    posts_of, polls_of = _by_run(posts), _by_run(polls)
    cards = [c for run in runs for c in _of_run(run, posts_of[run["id"]], polls_of[run["id"]])]
    kept = {run["id"] for run in runs}
    for poll in polls:
        if poll["run_id"] not in kept:
            cards += _numbered(poll, [_vote(poll), *_reveal_if_closed(poll)], None)
    copies = [copy for card in cards if (copy := card.pop("copy"))]
    op.bulk_insert(rooms_table, list(map(_room, runs)))
    op.bulk_insert(cards_table, cards)
    op.bulk_insert(copies_table, copies)
    _reshape_old_tables()


def _by_run(rows: list[Row]) -> dict[str, list[Row]]:
    grouped = defaultdict(list)
    for row in rows:
        grouped[row["run_id"]].append(row)
    return grouped


def _room(run: Row) -> Row:
    same = {name: run[name] for name in ("space", "channel", "thread", "language")}
    unknown = dict.fromkeys(("fallback_language", "name", "link"), "")
    ids = {"id": secrets.token_hex(6), "run_id": run["id"]}
    return ids | same | unknown | {"joined_at": run["started_at"]}


def _of_run(run: Row, posts: list[Row], polls: list[Row]) -> Iterator[Row]:
    cues, cards, by_hand, unrevealed = json.loads(run["cues"]), [], polls[:], []
    for post in posts:
        cue = cues[post["position"]]
        command = cue["text"].split()[0] if cue["kind"] == "command" else ""
        card = {"kind": "cue", "cue": json.dumps(cue, ensure_ascii=False)}
        # A vote opened by hand while this cue waited has the same version; the cue's is the last.
        own = [poll for poll in by_hand if poll["run_version"] == post["version"]]
        if command == "/guess" and own:
            by_hand.remove(own[-1])
            unrevealed += [own[-1]] * (not own[-1]["is_open"])
            card = _vote(own[-1])
        elif command == "/reveal" and unrevealed:
            card = _reveal_if_closed(unrevealed.pop())[0]
        elif command in ("/guess", "/reveal"):
            continue
        if post is posts[-1] and run["posting_since"] is not None and run["is_open"]:
            card["state"] = "unsure"
        cards.append(card | {"position": post["position"], "posted_at": post["posted_at"]})
    cards += map(_vote, by_hand)
    reveals = [card for poll in (*unrevealed, *by_hand) for card in _reveal_if_closed(poll)]
    cards = sorted(cards + reveals, key=lambda card: (card["posted_at"], card["kind"] == "reveal"))
    return _numbered(run, cards, run["id"])


def _vote(poll: Row) -> Row:
    card = {"kind": "vote", "poll_id": poll["id"], "languages": poll["languages"]}
    # Where its message is not known, the first press on it tells.
    state = "sent" if poll["message_id"] else "unsure" if poll["is_open"] else None
    return card | {"posted_at": poll["opened_at"], "state": state, "messages": poll["message_id"]}


def _reveal_if_closed(poll: Row) -> list[Row]:
    state = None if poll["revealing_since"] is None else "unsure"
    card = _vote(poll) | {"kind": "reveal", "state": state, "messages": ""}
    return [] if poll["is_open"] else [card | {"posted_at": poll["opened_at"] + 0.001}]


def _numbered(place: Row, cards: list[Row], run_id: str | None) -> Iterator[Row]:
    """Each card's row, with its `copy` if anything is known of that."""
    for number, card in enumerate(cards):
        card_id, state, messages = secrets.token_hex(6), card.get("state"), card.get("messages")
        copy = {"card_id": card_id, "space": place["space"], "channel": place["channel"]}
        copy |= {"thread": place.get("thread", ""), "state": state, "changed_at": time.time()}
        copy |= {"is_direct": False, "is_stale": False, "messages": messages or ""}
        row = {name: card.get(name) for name in ("poll_id", "kind", "cue", "position", "posted_at")}
        row |= {"id": card_id, "run_id": run_id, "number": number, "is_undone": False}
        yield row | {"languages": card.get("languages", ""), "copy": state and copy}


def _create_tables() -> tuple[sa.Table, sa.Table, sa.Table]:
    def texts(*names: str) -> Iterator[sa.Column[str]]:
        return (sa.Column(name, sa.Text, nullable=False) for name in names)

    def owner(table: str) -> sa.ForeignKey:
        return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")

    rooms = op.create_table(
        "rooms",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("run_id", sa.Text, owner("runs"), nullable=False),
        *texts("space", "channel", "thread", "language", "fallback_language", "name", "link"),
        sa.Column("joined_at", sa.Double, nullable=False),
        sa.Index("rooms_by_place", "space", "channel"),
        sa.Index("rooms_by_run", "run_id"),
    )
    cards = op.create_table(
        "cards",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("run_id", sa.Text, owner("runs")),
        sa.Column("poll_id", sa.Text, owner("polls")),
        sa.Column("number", sa.Integer, nullable=False),
        *texts("kind"),
        sa.Column("cue", sa.Text),
        sa.Column("position", sa.Integer),
        *texts("languages"),
        sa.Column("posted_at", sa.Double, nullable=False),
        sa.Column("is_undone", sa.Boolean, nullable=False),
        sa.Index("cards_by_run", "run_id"),
        sa.Index("cards_by_poll", "poll_id"),
    )
    copies = op.create_table(
        "copies",
        sa.Column("card_id", sa.Text, owner("cards"), primary_key=True),
        sa.Column("space", sa.Text, primary_key=True),
        sa.Column("channel", sa.Text, primary_key=True),
        *texts("thread", "state"),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("is_direct", sa.Boolean, nullable=False),
        sa.Column("is_stale", sa.Boolean, nullable=False),
        *texts("messages"),
        sa.Index("copies_by_state", "state", "is_stale"),
        sa.Index("copies_by_space", "space"),
    )
    return rooms, cards, copies


def _reshape_old_tables() -> None:
    """In place: on SQLite, copying a table and dropping the old one would delete its children."""
    op.drop_table("posts")
    op.drop_index("runs_by_place", "runs")
    for column in ("channel", "thread", "language", "posting_since"):
        op.drop_column("runs", column)
    for column in ("run_version", "message_id", "revealing_since"):
        op.drop_column("polls", column)
    op.add_column("runs", sa.Column("title", sa.Text, nullable=False, server_default=""))
    op.add_column("runs", sa.Column("ended_at", sa.Double))
    op.add_column("runs", sa.Column("stage", sa.Text))
    op.create_index("runs_by_space", "runs", ["space"])
    op.create_index("runs_by_stage", "runs", ["stage"])
    op.create_index("polls_by_run", "polls", ["run_id"])
