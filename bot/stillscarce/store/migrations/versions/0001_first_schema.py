"""Languages, saved examples and sheets, runs, and votes."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _required(kind: type[sa.types.TypeEngine[Any]], names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names.split()]


def upgrade() -> None:
    op.create_table(
        "languages", *_required(sa.Text, "owner language"), sa.PrimaryKeyConstraint("owner")
    )
    op.create_table(
        "saved",
        *_required(sa.Text, "space kind name body"),
        sa.PrimaryKeyConstraint("space", "kind", "name"),
    )
    op.create_table(
        "parked",
        *_required(sa.Text, "token space body"),
        *_required(sa.Double, "parked_at"),
        sa.PrimaryKeyConstraint("token"),
    )
    op.create_table(
        "runs",
        *_required(sa.Text, "id space channel cues language"),
        *_required(sa.Integer, "position version"),
        *_required(sa.Double, "started_at"),
        sa.Column("posting_since", sa.Double),
        *_required(sa.Boolean, "is_open"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "posts",
        *_required(sa.Text, "run_id"),
        *_required(sa.Integer, "version position"),
        *_required(sa.Double, "posted_at"),
        sa.PrimaryKeyConstraint("run_id", "version"),
        sa.ForeignKeyConstraint(["run_id"], ["runs.id"], ondelete="CASCADE"),
    )
    op.create_table(
        "polls",
        *_required(sa.Text, "id space channel line choices languages"),
        sa.Column("run_id", sa.Text),
        sa.Column("run_version", sa.Integer),
        sa.Column("message_id", sa.Text),
        *_required(sa.Double, "opened_at"),
        sa.Column("revealing_since", sa.Double),
        *_required(sa.Boolean, "is_open"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "votes",
        *_required(sa.Text, "poll_id person"),
        *_required(sa.Integer, "choice"),
        sa.PrimaryKeyConstraint("poll_id", "person"),
        sa.ForeignKeyConstraint(["poll_id"], ["polls.id"], ondelete="CASCADE"),
    )
    op.create_index("runs_by_place", "runs", ["space", "channel"])
    op.create_index("polls_by_place", "polls", ["space", "channel"])
    op.create_index("votes_by_person", "votes", ["person"])
