"""The schema. A change here needs a migration in `migrations/versions`.

Whatever belongs to a user refers to `users` and cascades, so that deleting one row forgets them.
"""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    DateTime,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()

QUOTING = "quoted_turns"
"""A detail of this name in a user's memory repeats their turns, so it is deleted when they are."""

users = Table(
    "users",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
)

turns = Table(
    "turns",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("user_id", Text, ForeignKey("users.id", ondelete="CASCADE"), nullable=False),
    Column("conversation", Integer, nullable=False),
    Column("message_id", Text),
    Column("at", DateTime(timezone=True), nullable=False),
    Column("text", Text, nullable=False),
    Column("reply", Text, nullable=False),
    Column("liked", Boolean),  # the user's thumb, if they gave one
    UniqueConstraint("user_id", "message_id", name="one_turn_per_message"),
)

EXPIRING = "feedback"
"""Records of this kind quote a turn and bear its time, so they are deleted when it is."""

records = Table(
    "records",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("user_id", Text, ForeignKey("users.id", ondelete="CASCADE"), nullable=False),
    Column("subject", Text, nullable=False),
    Column("at", DateTime, nullable=False),  # in UTC
    Column("data", JSON, nullable=False),
    Index("records_by_user", "user_id"),
    Index("records_by_subject", "kind", "subject", "at"),
)

keys = Table(
    "keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
