"""Tournaments, their entrants and their pairings."""

import sqlalchemy as sa
from alembic import op

from crenel.server.storage.migrations.versions.r0001_tables import _required

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    text, whole, real, flag = sa.Text, sa.Integer, sa.Double, sa.Boolean
    op.create_table(
        "tournaments",
        *_required(id=text, name=text, organiser=text, game=text, status=text, created_at=real),
        *_required(table_size=whole, round_count=whole, round=whole, revision=whole),
        *_required(rated=flag, listed=flag, cardboard=flag, cancelled=flag),
        sa.Column("clock", whole),
        sa.Column("fingerprint", text),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("tournaments_latest", "tournaments", ["status", "listed", "created_at"])
    op.create_index("tournaments_organiser", "tournaments", ["organiser"])
    op.create_table(
        "entrants",
        *_required(tournament=text, id=text, status=text, entered_at=real, since=whole),
        sa.Column("name", text),
        sa.PrimaryKeyConstraint("tournament", "id"),
        sa.ForeignKeyConstraint(["tournament"], ["tournaments.id"]),
        sqlite_with_rowid=False,
    )
    op.create_index("entrants_player", "entrants", ["id"])
    op.create_table(
        "pairings",
        *_required(tournament=text, round=whole, number=whole, seat=whole, entrant=text),
        sa.Column("table_id", text),
        *(sa.Column(name, whole) for name in ("entered_place", "entered_score")),
        sa.PrimaryKeyConstraint("tournament", "round", "number", "seat"),
        sa.ForeignKeyConstraint(["tournament"], ["tournaments.id"]),
        sqlite_with_rowid=False,
    )
