"""The queries. Each finds its rows by an index, so none slows as finished games pile up."""

import json
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, TypeAlias

import sqlalchemy as sa

from crenel.server.storage.database import is_damage
from crenel.server.storage.schema import entries, setups, tables
from crenel.server.tables.table import BULK, Entry, Table

# An entry as it is stored: its revision, kind, data and time.
Row: TypeAlias = tuple[int, str, str, float]
CHUNK = 500

LOG = (
    sa.select(entries.c.revision, entries.c.kind, entries.c.data, entries.c.at)
    .where(entries.c.table_id == sa.bindparam("id"), entries.c.revision >= sa.bindparam("start"))
    .order_by(entries.c.revision)
)
HEAD = (
    sa.select(setups.c.setup, tables.c.seed)
    .join_from(tables, setups)
    .where(tables.c.id == sa.bindparam("id"))
)
AMONG = tables.c.id.in_(sa.bindparam("ids", expanding=True))


class StoredTable(NamedTuple):
    """Still as text, so that damage shows in the table's replay and not in the store."""

    setup: str
    seed: str
    rows: Sequence[Row]

    def entries(self) -> Iterator[Entry]:
        for expected, (revision, kind, data, at) in enumerate(self.rows, self.rows[0][0]):
            if revision != expected:
                raise ValueError(f"revision {expected} is missing")
            yield Entry(kind, json.loads(data), at)


def whole_table(connection: sa.Connection, table_id: str) -> StoredTable | None:
    head = connection.execute(HEAD, {"id": table_id}).first()
    return None if head is None else StoredTable(head[0], head[1], _log(connection, table_id, 1))


def entries_after(connection: sa.Connection, table: Table) -> Sequence[Row] | None:
    """None if the log no longer leads to this table: it was deleted, or a backup was restored."""
    rows = _log(connection, table.id, table.revision)
    leads_here = rows and (rows[0][0], rows[0][3]) == (table.revision, table.updated_at)
    return rows[1:] if leads_here else None


def _log(connection: sa.Connection, table_id: str, start: int) -> list[Row]:
    return [tuple(row) for row in connection.execute(LOG, {"id": table_id, "start": start})]


def revisions(connection: sa.Connection, table_ids: Sequence[str]) -> dict[str, int]:
    query = sa.select(tables.c.id, tables.c.revision).where(AMONG)
    return {
        table_id: revision
        for start in range(0, len(table_ids), CHUNK)
        for table_id, revision in connection.execute(
            query, {"ids": table_ids[start : start + CHUNK]}
        )
    }


def due(connection: sa.Connection, before: float) -> list[tuple[str, float]]:
    query = sa.select(tables.c.id, tables.c.due_at).where(tables.c.due_at < before)
    return [tuple(row) for row in connection.execute(query.order_by(tables.c.due_at))]


def outlines(
    connection: sa.Connection, table_ids: Collection[str]
) -> dict[str, tuple[str, Table | None]]:
    """Each table's game, and the table without its moves and chat; None if its log is damaged."""
    columns = (tables.c.id, setups.c.game, tables.c.to_move, tables.c.updated_at)
    heads = sa.select(*columns).join_from(tables, setups).where(AMONG)
    rows = connection.execute(heads, {"ids": list(table_ids)}).all()
    found = _outlines(connection, [row.id for row in rows])
    for row in rows:
        if table := found.get(row.id):
            table.to_move, table.updated_at = row.to_move, row.updated_at
            if table.status == "over" or (row.to_move or 0) >= len(table.seats):
                table.to_move = None
    return {row.id: (row.game, found.get(row.id)) for row in rows}


def _outlines(connection: sa.Connection, table_ids: Sequence[str]) -> dict[str, Table]:
    """Damage, of an entry or of the page that holds it, leaves out only its own table."""
    query = sa.select(entries).where(entries.c.table_id.in_(table_ids), entries.c.kind.not_in(BULK))
    try:
        log = connection.execute(query.order_by(*entries.primary_key)).all()
    except sa.exc.DBAPIError as error:
        if not is_damage(error):
            raise
        connection.rollback()
        apart = [_outlines(connection, [each]) for each in table_ids if len(table_ids) > 1]
        return {table.id: table for each in apart for table in each.values()}
    found = {table_id: Table(table_id) for table_id in table_ids}
    for table_id, _, at, kind, data in log:
        try:
            found[table_id] = found[table_id].after(Entry(kind, json.loads(data), at))
        except Exception:  # damaged data can fail in any way
            found.pop(table_id, None)
    return found
