"""Adds to a table's log from outside the servers' caches, which find the entries there."""

from collections.abc import Callable, Sequence
from functools import reduce

import sqlalchemy as sa

from crenel.core.errors import CrenelError
from crenel.server.storage.database import cause_of
from crenel.server.storage.reading import StoredTable, whole_table
from crenel.server.storage.writing import add_steps, lost_race
from crenel.server.tables.replay import ReplayedTable, Setup
from crenel.server.tables.seating import TABLE_ID, Step
from crenel.server.tables.table import Entry, Table
from crenel.util.quoting import quote


class Unreadable(CrenelError):
    """There is no such table, or its log is damaged."""


def stored_table(connection: sa.Connection, table_id: str) -> StoredTable:
    if TABLE_ID.fullmatch(table_id) and (stored := whole_table(connection, table_id)):
        return stored
    raise Unreadable(f"there is no table {quote(table_id)}")


def amend(
    connection: sa.Connection,
    table_id: str,
    decide: Callable[[ReplayedTable], Sequence[Entry]],
    replay: bool = False,
) -> Table:
    """Commits the entries that `decide` gives, which sees the game only with `replay`."""
    while True:
        stored = stored_table(connection, table_id)
        try:
            now = ReplayedTable(Setup.shared(stored.setup), int(stored.seed), Table(table_id))
            now = now.after(stored.entries()) if replay else _read(now, [*stored.entries()])
        except Exception as error:  # damaged data can fail in any way
            raise Unreadable(f"table {table_id} cannot be read: {cause_of(error)}") from None
        try:
            if added := decide(now):
                now = _read(now, added)
                add_steps(connection, [Step(added, now)])
            connection.commit()
            return now.table
        except sa.exc.DBAPIError as error:
            connection.rollback()
            if not lost_race(error):
                raise


def _read(now: ReplayedTable, entries: Sequence[Entry]) -> ReplayedTable:
    return ReplayedTable(now.setup, now.seed, reduce(Table.after, entries, now.table))
