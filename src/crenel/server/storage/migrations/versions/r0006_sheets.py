"""Score sheets of games played on cardboard."""

import sqlalchemy as sa
from alembic import op

from crenel.server.storage.migrations.versions.r0001_tables import _required

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "sheets",
        *_required(id=sa.Text, game=sa.Text, updated_at=sa.Double),
        sa.Column("fingerprint", sa.Text),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("sheets_updated", "sheets", ["updated_at"])
    op.create_table(
        "sheet_parts",
        *_required(sheet_id=sa.Text, name=sa.Text, revision=sa.Integer, data=sa.Text),
        sa.PrimaryKeyConstraint("sheet_id", "name"),
        sa.ForeignKeyConstraint(["sheet_id"], ["sheets.id"], ondelete="CASCADE"),
    )
