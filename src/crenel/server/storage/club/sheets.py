"""Score sheets of games played on cardboard. Each part has a revision of its own."""

import json
import time
from typing import NamedTuple

import sqlalchemy as sa

from crenel.server.answers.sheets import ScoreSheetPart
from crenel.server.storage.schema import metadata
from crenel.util.json_data import JsonObject

sheets = sa.Table(
    "sheets",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("fingerprint", sa.Text),  # of the request that made it
    sa.Column("updated_at", sa.Double, nullable=False),
    sa.Index("sheets_updated", "updated_at"),
)

sheet_parts = sa.Table(
    "sheet_parts",
    metadata,
    sa.Column(
        "sheet_id", sa.Text, sa.ForeignKey("sheets.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("data", sa.Text, nullable=False),
)
CLEARED_AT_ONCE = 500


class StoredSheet(NamedTuple):
    id: str
    game: str
    fingerprint: str | None
    updated_at: float
    parts: dict[str, ScoreSheetPart]


def text_of(content: JsonObject) -> str:
    return json.dumps(content, separators=(",", ":"), sort_keys=True)


def find(connection: sa.Connection, sheet_id: str) -> StoredSheet | None:
    query = sa.select(sheets, sheet_parts).join(sheet_parts).where(sheets.c.id == sheet_id)
    rows = connection.execute(query.order_by(sheet_parts.c.name)).all()
    if not rows:
        return None
    parts = {
        row.name: ScoreSheetPart(revision=row.revision, content=json.loads(row.data))
        for row in rows
    }
    return StoredSheet(sheet_id, rows[0].game, rows[0].fingerprint, rows[0].updated_at, parts)


def count(connection: sa.Connection) -> int:
    return connection.scalar(sa.select(sa.func.count()).select_from(sheets)) or 0


def add(
    connection: sa.Connection,
    sheet_id: str,
    game: str,
    fingerprint: str | None,
    contents: dict[str, JsonObject],
) -> None:
    """Does nothing if a repeat of the request got there first."""
    sheet = {"id": sheet_id, "game": game, "fingerprint": fingerprint, "updated_at": time.time()}
    parts = [
        {"sheet_id": sheet_id, "name": name, "revision": 0, "data": text_of(content)}
        for name, content in contents.items()
    ]
    try:
        connection.execute(sheets.insert(), sheet)
        connection.execute(sheet_parts.insert(), parts)
        connection.commit()
    except sa.exc.IntegrityError:
        connection.rollback()


def replace_part(
    connection: sa.Connection, sheet_id: str, name: str, revision: int, content: JsonObject
) -> bool:
    """False if the part is no longer at that revision."""
    # The sheet's row is locked first, as it is by a deletion, or the two could deadlock.
    touch = sheets.update().where(sheets.c.id == sheet_id)
    connection.execute(touch.values(updated_at=time.time()))
    part = sheet_parts.c
    update = sheet_parts.update().values(revision=revision + 1, data=text_of(content))
    update = update.where(part.sheet_id == sheet_id, part.name == name, part.revision == revision)
    if not connection.execute(update).rowcount:
        connection.rollback()
        return False
    connection.commit()
    return True


def remove(connection: sa.Connection, sheet_id: str) -> None:
    connection.execute(sheets.delete().where(sheets.c.id == sheet_id))
    connection.commit()


def clear_older(connection: sa.Connection, than: float) -> None:
    """Reads first, so that a sweep with nothing to do keeps no writer waiting."""
    old = sheets.c.updated_at < than
    if ids := connection.scalars(sa.select(sheets.c.id).where(old).limit(CLEARED_AT_ONCE)).all():
        connection.execute(sheets.delete().where(old, sheets.c.id.in_(ids)))
        connection.commit()
