"""Saved variants, playtests and their reports, and when a server last ran a clock."""

import sqlalchemy as sa
from alembic import op

from crenel.server.storage.migrations.versions.r0001_tables import _required

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    text, whole, real, blob = sa.Text, sa.Integer, sa.Double, sa.LargeBinary
    op.create_table(
        "variants",
        *_required(game=text, id=text, revision=whole, at=real),
        sa.Column("owner", text),
        sa.Column("request", text),
        sa.Column("source", text),
        sa.Column("digest", text),
        sa.Column("content", blob),
        sa.PrimaryKeyConstraint("game", "id", "revision"),
        if_not_exists=True,  # a backup of revision 0001 has it, to hold the variant files
    )
    op.create_table(
        "runs",
        *_required(id=text, game=text, owner=text, client=text, fingerprint=text, plan=text),
        *_required(started_at=real, seen_at=real, status=text, progress=real, result=text),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "run_files",
        *_required(run_id=text, name=text, digest=text, content=blob),
        sa.PrimaryKeyConstraint("run_id", "name"),
        sa.ForeignKeyConstraint(["run_id"], ["runs.id"], ondelete="CASCADE"),
    )
    op.create_table("heartbeat", *_required(id=whole, at=real), sa.PrimaryKeyConstraint("id"))
    op.execute("INSERT INTO heartbeat (id, at) SELECT 1, coalesce(max(updated_at), 0) FROM tables")
