"""The tables of Web Push."""

import sqlalchemy as sa

from crenel.server.storage.schema import metadata

# One row. Browsers bind each subscription to this key, so it never changes.
push_key = sa.Table(
    "push_key",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("pem", sa.Text, nullable=False),
)

subscriptions = sa.Table(
    "subscriptions",
    metadata,
    sa.Column(
        "device", sa.Text, sa.ForeignKey("devices.digest", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("endpoint", sa.Text, nullable=False),
    sa.Column("p256dh", sa.Text, nullable=False),
    sa.Column("auth", sa.Text, nullable=False),
    sa.Column("language", sa.Text, nullable=False),
    sa.Column("contact", sa.Text, nullable=False),  # this site, as the push service is told of it
    sa.Index("subscriptions_endpoint", "endpoint", unique=True),
)

# What is still to be sent. It has no foreign key, since one could fail the log's transaction.
pushes = sa.Table(
    "pushes",
    metadata,
    sa.Column("table_id", sa.Text, primary_key=True),
    sa.Column("device", sa.Text, primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("is_start", sa.Boolean, nullable=False),  # worth telling even out of turn
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("tries", sa.Integer, nullable=False),
)
