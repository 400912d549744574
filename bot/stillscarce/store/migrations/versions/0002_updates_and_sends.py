"""Updates that await an answer, recent sends, and the thread that a run posts in."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("runs", sa.Column("thread", sa.Text, nullable=False, server_default=""))
    op.create_table(
        "updates",
        sa.Column("bot", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("body", sa.Text),
        sa.Column("received_at", sa.Double, nullable=False),
        sa.Column("has_begun", sa.Boolean, nullable=False),
        sa.Column("holder", sa.Text),
        sa.Column("held_until", sa.Double, nullable=False),
    )
    op.create_index("updates_by_holder", "updates", ["holder"])
    op.create_table(
        "sends",
        sa.Column("chat", sa.Text, primary_key=True),
        sa.Column("times", sa.Text, nullable=False),
        sa.Column("sent_at", sa.Double, nullable=False),
    )
