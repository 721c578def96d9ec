"""Saved variants, each a log of its revisions."""

import time
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from crenel.games import GAMES
from crenel.server.storage.database import database_url, sqlite_path
from crenel.server.storage.schema import checksum, variants

FILE_LIMIT = 1024 * 1024


class Revision(NamedTuple):
    id: str
    revision: int
    at: float
    owner: str | None
    content: bytes | None  # None for a deletion
    request: str | None = None


REVISIONS = sa.select(*(variants.c[name] for name in Revision._fields))
_later = variants.alias()
SUPERSEDED = sa.exists().where(
    _later.c.game == variants.c.game,
    _later.c.id == variants.c.id,
    _later.c.revision > variants.c.revision,
)
SAVES = REVISIONS.where(variants.c.digest.is_not(None)).order_by(variants.c.at.desc())


def current(connection: sa.Connection, game: str) -> list[Revision]:
    query = SAVES.where(variants.c.game == game, ~SUPERSEDED)
    return [Revision(*row) for row in connection.execute(query)]


def earlier(connection: sa.Connection, game: str, owner: str | None, most: int) -> list[Revision]:
    """What was replaced or deleted, the latest first: one owner's, or with None everyone's."""
    query = SAVES.where(variants.c.game == game, SUPERSEDED).limit(most)
    if owner:
        query = query.where(variants.c.owner == owner)
    return [Revision(*row) for row in connection.execute(query)]


def one(connection: sa.Connection, game: str, key: str, number: int | None) -> Revision | None:
    """The revision with that number, or else the last."""
    query = REVISIONS.where(variants.c.game == game, variants.c.id == key)
    if number is not None:
        query = query.where(variants.c.revision == number)
    row = connection.execute(query.order_by(variants.c.revision.desc()).limit(1)).first()
    return Revision(*row) if row else None


def add(connection: sa.Connection, game: str, *added: Revision, source: str | None = None) -> bool:
    """False, and none is stored, if another writer took one of their numbers first."""
    rows = [
        {
            **each._asdict(),
            "game": game,
            "source": source,
            "digest": None if each.content is None else checksum(each.content),
        }
        for each in added
    ]
    try:
        connection.execute(variants.insert(), rows)
        connection.commit()
    except sa.exc.IntegrityError:
        connection.rollback()
        return False
    return True


def folder_of(url: sa.URL) -> Path:
    """Where variant files are looked for: beside the SQLite file, or where that would be."""
    path = sqlite_path(url) or sqlite_path(database_url(None))
    assert path is not None
    return path.parent / "variants"


def import_files(connection: sa.Connection, folder: Path) -> list[OSError]:
    """Stores each file that is new or changed, and gives the errors of those it cannot read.

    The files are left as they are, since another database or an earlier release may use them.
    """
    failures = []
    for game in GAMES:
        for source in ("old", "."):
            for path in (folder / game / source).glob("*.json"):
                try:
                    with path.open("rb") as file:
                        content = file.read(FILE_LIMIT + 1)
                    saved = Revision(path.stem, 0, path.stat().st_mtime, None, content)
                except OSError as error:
                    failures.append(error)
                else:
                    _import_file(connection, game, saved, source)
    return failures


def _import_file(connection: sa.Connection, game: str, saved: Revision, source: str) -> None:
    query = sa.select(variants.c.source, variants.c.digest)
    query = query.where(variants.c.game == game, variants.c.id == saved.id)
    known = [tuple(row) for row in connection.execute(query)]
    if (source, checksum(saved.content or b"")) not in known:
        added = [saved._replace(revision=len(known) + 1)]
        if source == "old":
            added.append(Revision(saved.id, len(known) + 2, time.time(), None, None))
        add(connection, game, *added, source=source)
