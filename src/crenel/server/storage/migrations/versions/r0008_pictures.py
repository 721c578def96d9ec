"""Cards' pictures."""

import sqlalchemy as sa
from alembic import op

from crenel.server.storage.migrations.versions.r0001_tables import _required

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "pictures",
        *_required(id=sa.Text, at=sa.Double, kept=sa.Boolean, size=sa.Integer),
        *_required(digest=sa.Text, content=sa.LargeBinary),
        sa.PrimaryKeyConstraint("id"),
    )
