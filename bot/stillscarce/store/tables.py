"""Today's schema. A change here needs a migration; a test holds the two together."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()

languages = Table(
    "languages",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("language", Text, nullable=False),
)

saved = Table(
    "saved",
    metadata,
    Column("space", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("body", Text, nullable=False),
)

# Short-lived: an overwrite awaiting confirmation, a long line behind a link, the
# line of a DM's last answer.
parked = Table(
    "parked",
    metadata,
    Column("token", Text, primary_key=True),
    Column("space", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("parked_at", Double, nullable=False),
)

runs = Table(
    "runs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("space", Text, nullable=False),
    Column("channel", Text, nullable=False),
    Column("cues", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("position", Integer, nullable=False),
    Column("version", Integer, nullable=False),
    Column("posting_since", Double),
    Column("is_open", Boolean, nullable=False),
    Column("thread", Text, nullable=False, server_default=""),
    Index("runs_by_place", "space", "channel"),
)

posts = Table(
    "posts",
    metadata,
    Column("run_id", ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("position", Integer, nullable=False),
    Column("posted_at", Double, nullable=False),
)

polls = Table(
    "polls",
    metadata,
    Column("id", Text, primary_key=True),
    Column("space", Text, nullable=False),
    Column("channel", Text, nullable=False),
    Column("line", Text, nullable=False),
    Column("choices", Text, nullable=False),
    Column("languages", Text, nullable=False),
    Column("run_id", Text),
    Column("run_version", Integer),
    Column("message_id", Text),
    Column("opened_at", Double, nullable=False),
    Column("revealing_since", Double),
    Column("is_open", Boolean, nullable=False),
    Index("polls_by_place", "space", "channel"),
)

votes = Table(
    "votes",
    metadata,
    Column("poll_id", ForeignKey("polls.id", ondelete="CASCADE"), primary_key=True),
    Column("person", Text, primary_key=True),
    Column("choice", Integer, nullable=False),
    Index("votes_by_person", "person"),
)

# Telegram's updates. The body goes once it is answered; the id stays a day, to catch repeats.
updates = Table(
    "updates",
    metadata,
    Column("bot", BigInteger, primary_key=True, autoincrement=False),
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("body", Text),
    Column("received_at", Double, nullable=False),
    Column("has_begun", Boolean, nullable=False),
    Column("holder", Text),
    Column("held_until", Double, nullable=False),
    Index("updates_by_holder", "holder"),
)

# When each chat was last sent to, for replicas to share its allowance.
sends = Table(
    "sends",
    metadata,
    Column("chat", Text, primary_key=True),
    Column("times", Text, nullable=False),
    Column("sent_at", Double, nullable=False),
)
