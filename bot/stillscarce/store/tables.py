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

# `space` is the room that the run counts against. `stage` is the secret in its page's link.
runs = Table(
    "runs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("space", Text, nullable=False),
    Column("cues", Text, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("position", Integer, nullable=False),
    Column("version", Integer, nullable=False),
    Column("is_open", Boolean, nullable=False),
    Column("title", Text, nullable=False, server_default=""),
    Column("ended_at", Double),
    Column("stage", Text),
    Index("runs_by_space", "space"),
    Index("runs_by_stage", "stage"),
)

rooms = Table(
    "rooms",
    metadata,
    Column("id", Text, primary_key=True),
    Column("run_id", ForeignKey("runs.id", ondelete="CASCADE"), nullable=False),
    Column("space", Text, nullable=False),
    Column("channel", Text, nullable=False),
    Column("thread", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("fallback_language", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("link", Text, nullable=False),
    Column("joined_at", Double, nullable=False),
    Index("rooms_by_place", "space", "channel"),
    Index("rooms_by_run", "run_id"),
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
    Column("opened_at", Double, nullable=False),
    Column("is_open", Boolean, nullable=False),
    Index("polls_by_place", "space", "channel"),
    Index("polls_by_run", "run_id"),
)

cards = Table(
    "cards",
    metadata,
    Column("id", Text, primary_key=True),
    Column("run_id", ForeignKey("runs.id", ondelete="CASCADE")),
    Column("poll_id", ForeignKey("polls.id", ondelete="CASCADE")),
    Column("number", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("cue", Text),
    Column("position", Integer),
    Column("languages", Text, nullable=False),
    Column("posted_at", Double, nullable=False),
    Column("is_undone", Boolean, nullable=False),
    Index("cards_by_run", "run_id"),
    Index("cards_by_poll", "poll_id"),
)

copies = Table(
    "copies",
    metadata,
    Column("card_id", ForeignKey("cards.id", ondelete="CASCADE"), primary_key=True),
    Column("space", Text, primary_key=True),
    Column("channel", Text, primary_key=True),
    Column("thread", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("is_direct", Boolean, nullable=False),
    Column("is_stale", Boolean, nullable=False),
    Column("messages", Text, nullable=False),
    Index("copies_by_state", "state", "is_stale"),
    Index("copies_by_space", "space"),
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
