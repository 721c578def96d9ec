"""What an operator does to a database, whether or not a server is using it."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sa

from crenel.core.errors import CrenelError
from crenel.records.record import digest_of
from crenel.server.storage import pictures
from crenel.server.storage.amending import amend, stored_table
from crenel.server.storage.daily_rows import deals
from crenel.server.storage.database import cause_of, database_url, open_database, reporting
from crenel.server.storage.playtest_rows import playtest_setups
from crenel.server.storage.reading import CHUNK, revisions
from crenel.server.storage.schema import setups, tables
from crenel.server.tables.replay import ReplayedTable, Setup, record_text
from crenel.server.tables.seating import TABLE_ID, holder_of, new_token, replace_token
from crenel.server.tables.table import Table
from crenel.util.quoting import quote

WAIT_SECONDS = 60


@contextlib.contextmanager
def connected(database: str | None) -> Iterator[sa.Connection]:
    url = database_url(database)
    engine = open_database(url, WAIT_SECONDS, create=False)
    try:
        with reporting(url), engine.connect() as connection:
            yield connection
    finally:
        engine.dispose()


def listed(connection: sa.Connection, status: str | None, before: float | None) -> Sequence[Any]:
    columns = (tables.c.id, setups.c.game, tables.c.status, tables.c.updated_at)
    query = sa.select(*columns).join_from(tables, setups).order_by(tables.c.updated_at)
    if status is not None:
        query = query.where(tables.c.status == status)
    if before is not None:
        query = query.where(tables.c.updated_at < before)
    return connection.execute(query).all()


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
    used = sa.union_all(*(sa.select(each.c.setup) for each in (tables, deals, playtest_setups)))
    connection.execute(setups.delete().where(setups.c.digest.not_in(used)))
    connection.commit()
    pictures.remove_unused(connection)


def exported(connection: sa.Connection, table_id: str) -> tuple[str, str | None]:
    """A table's record, finished or not, and what is wrong with it if it does not replay."""
    stored = stored_table(connection, table_id)
    setup, table, fault = Setup(stored.setup), Table(table_id), None
    digest = ""
    try:
        for entry in stored.entries():
            table = table.after(entry)
        progress = (
            ReplayedTable(setup, int(stored.seed), Table(table_id)).after(stored.entries()).progress
        )
        digest = digest_of(progress.state if progress else setup.game.new(int(stored.seed)))
    except Exception as error:  # damaged data can fail in any way, and is still exported
        fault = cause_of(error)
    log = None if fault is None else stored.rows
    return record_text(setup, stored.seed, table, table.digest or digest, log), fault


def new_link_token(connection: sa.Connection, table_id: str, seat: int | None) -> str:
    """A token in place of that seat's, or the host's. Running servers find it in the log."""
    token = new_token()
    amend(connection, table_id, lambda now: replace_token(now.table, seat, holder_of(token)))
    return token
