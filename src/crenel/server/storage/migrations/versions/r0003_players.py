"""Players and their devices, who sits where, the lobby, results and ratings."""

import secrets

import sqlalchemy as sa
from alembic import op

from crenel.server.storage.migrations.versions.r0001_tables import _required

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    text, whole, real, flag = sa.Text, sa.Integer, sa.Double, sa.Boolean
    site = op.create_table(
        "site",
        *_required(id=text, secret=text, rated_games=whole, revocations=whole),
        sa.PrimaryKeyConstraint("id"),
    )
    names = {"id": secrets.token_hex(4), "secret": secrets.token_hex(32)}
    op.bulk_insert(site, [{**names, "rated_games": 0, "revocations": 0}])
    op.create_table(
        "players",
        *_required(id=text, status=text, created_at=real, tries_until=real),
        *(sa.Column(name, text) for name in ("name", "name_key", "password")),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("players_name", "players", ["name_key"], unique=True)
    op.create_index("players_status", "players", ["status"])
    op.create_table(
        "devices",
        *_required(digest=text, player=text, label=text, created_at=real, seen_at=real),
        sa.PrimaryKeyConstraint("digest"),
        sa.ForeignKeyConstraint(["player"], ["players.id"]),
    )
    op.create_index("devices_player", "devices", ["player"])
    op.create_table(
        "codes",
        *_required(digest=text, kind=text, uses=whole, expires_at=real),
        sa.Column("player", text),
        sa.PrimaryKeyConstraint("digest"),
        sa.ForeignKeyConstraint(["player"], ["players.id"]),
    )
    op.create_table(
        "seats",
        *_required(table_id=text, player=text, game=text, stage=whole, at=real),
        *_required(listed=flag, rated=flag),
        sa.PrimaryKeyConstraint("table_id", "player"),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], ondelete="CASCADE"),
        sqlite_with_rowid=False,
    )
    op.create_index("seats_player", "seats", ["player", "stage", "at", "table_id"])
    op.create_table(
        "listings",
        *_required(table_id=text, game=text, status=text, size=whole),
        *_required(rated=flag, standard=flag, at=real),
        sa.PrimaryKeyConstraint("table_id"),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], ondelete="CASCADE"),
    )
    op.create_index("listings_latest", "listings", ["status", "at"])
    op.create_index("listings_of_game", "listings", ["status", "game", "at"])
    op.create_table(
        "results",
        *_required(table_id=text, seat=whole, game=text, size=whole, at=real, place=whole),
        *_required(listed=flag, standard=flag),
        *(sa.Column(name, text) for name in ("player", "bot")),
        *(sa.Column(name, whole) for name in ("score", "sequence")),
        *(sa.Column(name, real) for name in ("rating", "rating_change")),
        sa.PrimaryKeyConstraint("table_id", "seat"),
        sqlite_with_rowid=False,
    )
    op.create_index("results_player", "results", ["player", "game", "sequence"])
    op.create_table(
        "ratings",
        *_required(player=text, game=text, mean=real, deviation=real, games=whole, tier=whole),
        sa.PrimaryKeyConstraint("player", "game"),
        sqlite_with_rowid=False,
    )
    op.create_index("ratings_order", "ratings", ["game", "tier", "mean", "player"])
    op.create_table(
        "rating_counts",
        *_required(game=text, rating=whole, players=whole),
        sa.PrimaryKeyConstraint("game", "rating"),
        sqlite_with_rowid=False,
    )
