"""What an operator does to a database, whether or not a server is using it."""

import contextlib
import os
import sqlite3
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from crenel.core.errors import CrenelError, quote
from crenel.records.record import digest_of
from crenel.server.storage.database import (
    BadDatabase,
    cause_of,
    database_url,
    open_database,
    reporting,
    sqlite_path,
)
from crenel.server.storage.reading import CHUNK, revisions, whole_table
from crenel.server.storage.schema import setups, tables
from crenel.server.tables.seating import TABLE_ID
from crenel.server.tables.snapshot import Setup, Snapshot, record_text
from crenel.server.tables.table import Table

WAIT_SECONDS = 60


class Listed(NamedTuple):
    id: str
    game: str
    status: str
    updated_at: float


def back_up(database: str | None, copy: Path, overwrite: bool) -> None:
    """Copies a SQLite database as it is at one moment. The copy appears whole or not at all."""
    url = database_url(database)
    source = sqlite_path(url)
    if source is None:
        raise BadDatabase("only SQLite can be copied this way; back up PostgreSQL with pg_dump")
    if not source.is_file():
        raise BadDatabase(f"{source}: there is no such database")
    try:
        _check_target(source, copy, overwrite)
        with tempfile.TemporaryDirectory(dir=copy.parent) as folder:
            draft = Path(folder, "copy")
            draft.touch(mode=0o600)
            with reporting(url), _sqlite(source) as live, _sqlite(draft) as still:
                live.backup(still)
                still.execute("PRAGMA journal_mode = DELETE")  # so that it is one file
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.replace(copy)
    except OSError as error:
        raise BadDatabase(f"{copy}: {cause_of(error)}") from None


def _check_target(source: Path, copy: Path, overwrite: bool) -> None:
    if copy.is_dir():
        raise BadDatabase(f"{copy}: that is a folder; name a file for the copy")
    if Path(f"{copy}-wal").exists() or (copy.exists() and copy.samefile(source)):
        raise BadDatabase(f"{copy}: that database is in use")
    if copy.exists() and not overwrite:
        raise BadDatabase(f"{copy}: the file exists; pass --force to replace it")


def _sqlite(path: Path) -> contextlib.closing[sqlite3.Connection]:
    return contextlib.closing(sqlite3.connect(path, timeout=WAIT_SECONDS))


@contextlib.contextmanager
def connected(database: str | None) -> Iterator[sa.Connection]:
    url = database_url(database)
    engine = open_database(url, WAIT_SECONDS, create=False)
    try:
        with reporting(url), engine.connect() as connection:
            yield connection
    finally:
        engine.dispose()


def listed(connection: sa.Connection, status: str | None, before: float | None) -> list[Listed]:
    columns = (tables.c.id, setups.c.game, tables.c.status, tables.c.updated_at)
    query = sa.select(*columns).join_from(tables, setups).order_by(tables.c.updated_at)
    if status is not None:
        query = query.where(tables.c.status == status)
    if before is not None:
        query = query.where(tables.c.updated_at < before)
    return [Listed(*row) for row in connection.execute(query)]


def check_exist(connection: sa.Connection, table_ids: Sequence[str]) -> None:
    found = revisions(connection, [each for each in table_ids if TABLE_ID.fullmatch(each)])
    for table_id in table_ids:
        if table_id not in found:
            raise CrenelError(f"there is no table {quote(table_id)}")


def delete(connection: sa.Connection, table_ids: Sequence[str]) -> None:
    # In small transactions, so that a running server's moves get in between them.
    for start in range(0, len(table_ids), CHUNK // 10):
        chunk = table_ids[start : start + CHUNK // 10]
        connection.execute(tables.delete().where(tables.c.id.in_(chunk)))
        connection.commit()
    connection.execute(setups.delete().where(setups.c.digest.not_in(sa.select(tables.c.setup))))
    connection.commit()


def exported(connection: sa.Connection, table_id: str) -> tuple[str, str | None]:
    """A table's record, finished or not, and what is wrong with it if it does not replay."""
    check_exist(connection, [table_id])
    stored = whole_table(connection, table_id)
    assert stored is not None
    setup, table, fault = Setup(stored.setup), Table(table_id), None
    digest = ""
    try:
        for entry in stored.entries():
            table = table.after(entry)
        play = Snapshot(setup, int(stored.seed), Table(table_id)).after(stored.entries()).play
        digest = digest_of(play.state if play else setup.game.new(int(stored.seed)))
    except Exception as error:  # damaged data can fail in any way, and is still exported
        fault = cause_of(error)
    log = None if fault is None else stored.rows
    return record_text(setup, stored.seed, table, table.digest or digest, log), fault
