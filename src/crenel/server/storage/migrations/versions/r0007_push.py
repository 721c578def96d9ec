"""Web Push: its key, the devices' subscriptions, and what waits to be sent."""

import sqlalchemy as sa
from alembic import op

from crenel.server.storage.migrations.versions.r0001_tables import _required

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    text, whole = sa.Text, sa.Integer
    op.create_table(
        "push_key",
        sa.Column("id", whole, primary_key=True, autoincrement=False),
        *_required(pem=text),
    )
    op.create_table(
        "subscriptions",
        *_required(device=text, endpoint=text, p256dh=text, auth=text, language=text, contact=text),
        sa.PrimaryKeyConstraint("device"),
        sa.ForeignKeyConstraint(["device"], ["devices.digest"], ondelete="CASCADE"),
    )
    op.create_index("subscriptions_endpoint", "subscriptions", ["endpoint"], unique=True)
    op.create_table(
        "pushes",
        *_required(table_id=text, device=text, version=whole, is_start=sa.Boolean),
        *_required(at=sa.Double, tries=whole),
        sa.PrimaryKeyConstraint("table_id", "device"),
    )
