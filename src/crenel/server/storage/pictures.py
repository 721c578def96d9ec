"""Cards' pictures, each stored once under its content's id. Components hold only that id."""

import time
from collections.abc import Collection

import sqlalchemy as sa

from crenel.components.pictures import PICTURE_ID, picture_id
from crenel.server.storage.schema import checksum, metadata, setups, variants

# A picture is uploaded before the table that will use it is opened.
GRACE_SECONDS = 24 * 3600
MARK = ".webp"

pictures = sa.Table(
    "pictures",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("at", sa.Double, nullable=False),  # its latest upload
    # From someone who may use the lab, whose drafts the server does not see.
    sa.Column("kept", sa.Boolean, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("digest", sa.Text, nullable=False),
    sa.Column("content", sa.LargeBinary, nullable=False),
)


def contents(connection: sa.Connection, ids: Collection[str]) -> dict[str, bytes]:
    query = sa.select(pictures.c.id, pictures.c.content).where(pictures.c.id.in_(ids))
    return {row.id: row.content for row in connection.execute(query)}


def renew(connection: sa.Connection, ids: Collection[str], kept: bool) -> set[str]:
    """Those that are stored, which now count as just uploaded."""
    changes = {"at": time.time(), **({"kept": True} if kept else {})}
    update = pictures.update().where(pictures.c.id.in_(ids)).values(changes)
    connection.execute(update)
    found = set(connection.scalars(sa.select(pictures.c.id).where(pictures.c.id.in_(ids))))
    connection.commit()
    return found


def add(connection: sa.Connection, content: bytes, kept: bool, room: int) -> bool:
    """False if all the pictures would then take more than `room` bytes."""
    key = picture_id(content)
    if renew(connection, [key], kept):
        return True
    if _total(connection) + len(content) > room:
        remove_unused(connection)
        if _total(connection) + len(content) > room:
            return False
    connection.rollback()  # SQLite cannot turn an old read into a write
    row = {"id": key, "at": time.time(), "kept": kept, "size": len(content), "content": content}
    try:
        connection.execute(pictures.insert(), {**row, "digest": checksum(content)})
        connection.commit()
    except sa.exc.IntegrityError:
        connection.rollback()
        renew(connection, [key], kept)
    return True


def remove_unused(connection: sa.Connection) -> None:
    """Those that no table, saved variant or designer has."""
    idle = ~pictures.c.kept & (pictures.c.at <= time.time() - GRACE_SECONDS)
    unused = set(connection.scalars(sa.select(pictures.c.id).where(idle)))
    if unused:
        for setup in connection.scalars(
            sa.select(setups.c.setup).where(setups.c.setup.contains(MARK))
        ):
            unused.difference_update(PICTURE_ID.findall(setup))
        for saved in connection.scalars(sa.select(variants.c.content)):
            unused.difference_update(PICTURE_ID.findall((saved or b"").decode("latin-1")))
    connection.rollback()
    for key in unused:
        connection.execute(pictures.delete().where(pictures.c.id == key, idle))
    connection.commit()


def _total(connection: sa.Connection) -> int:
    return connection.scalar(sa.select(sa.func.sum(pictures.c.size))) or 0
