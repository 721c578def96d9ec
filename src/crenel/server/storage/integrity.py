"""Tells whether a SQLite database is damaged, and what it lacks that another holds."""

from collections.abc import Iterator
from typing import NamedTuple

import sqlalchemy as sa

from crenel.server.storage.club_schema import players
from crenel.server.storage.database import cause_of, is_damage
from crenel.server.storage.schema import checksum, entries, metadata, runs, setups, tables, variants

LOGGED = sa.select(sa.func.count()).where(entries.c.table_id == tables.c.id).scalar_subquery()
INCOMPLETE = sa.select(tables.c.id).where(
    (tables.c.revision != LOGGED) | tables.c.setup.not_in(sa.select(setups.c.digest))
)
LAST_ENTRIES = sa.select(tables.c.id, tables.c.revision, entries.c.at).outerjoin(
    entries, (entries.c.table_id == tables.c.id) & (entries.c.revision == tables.c.revision)
)
SAVES = sa.select(variants.c.digest).where(variants.c.digest.is_not(None))
REPORTS = sa.select(sa.func.count()).where(runs.c.status == "done")
TIME_OF_ENTRY = sa.select(entries.c.at).where(
    entries.c.table_id == sa.bindparam("id"), entries.c.revision == sa.bindparam("revision")
)


def damage_in(connection: sa.Connection) -> str | None:
    """The first fault that is found. It reads the whole file."""
    try:
        return next(_faults(connection), None)
    except sa.exc.DBAPIError as error:
        if is_damage(error):
            return cause_of(error)
        raise


def _faults(connection: sa.Connection) -> Iterator[str]:
    if (verdict := connection.scalar(sa.text("PRAGMA integrity_check(1)"))) != "ok":
        yield verdict.splitlines()[-1]
    if table_id := connection.scalar(INCOMPLETE):
        yield f"part of table {table_id} is missing"
    # SQLite checks how pages are linked, but not what the last page of a long value holds.
    connection.connection.create_function("checksum", 1, lambda data: data and checksum(data))
    stored = sa.MetaData()
    stored.reflect(connection)
    for table in stored.sorted_tables:
        wrong = [
            sa.func.instr(sa.cast(column, sa.LargeBinary), b"\0") > 0
            for column in table.columns
            if isinstance(column.type, sa.Text)
        ]
        if "content" in table.columns:
            wrong.append(sa.func.checksum(table.c.content) != table.c.digest)
        if wrong and connection.scalar(sa.select(sa.exists().where(sa.or_(*wrong)))):
            yield f"a row of {table.name} is garbled"


def _tables_in(connection: sa.Connection) -> list[sa.Table]:
    """An earlier revision has only some of them."""
    names = sa.inspect(connection).get_table_names()
    return [table for table in metadata.sorted_tables if table.name in names]


class Contents(NamedTuple):
    tables: dict[str, tuple[int, float]]  # the revision and time of each one's last entry
    variants: set[str]  # the digest of every save
    reports: int  # only counted, since new ones push out old
    players: int  # a deleted one keeps its row


def contents_of(connection: sa.Connection) -> Contents:
    present = _tables_in(connection)
    last_entries = connection.execute(LAST_ENTRIES) if tables in present else ()
    return Contents(
        {table_id: (revision, at) for table_id, revision, at in last_entries},
        set(connection.scalars(SAVES)) if variants in present else set(),
        (runs in present and connection.scalar(REPORTS)) or 0,
        (players in present and connection.scalar(sa.select(sa.func.count(players.c.id)))) or 0,
    )


def missing_from(connection: sa.Connection, other: Contents) -> list[str]:
    """In words. Logs only grow, so a later state of a database lacks only what was deleted."""
    held = contents_of(connection)
    behind = [
        key
        for key, (revision, at) in other.tables.items()
        if held.tables.get(key, (revision, at)) != (revision, at)
        and connection.scalar(TIME_OF_ENTRY, {"id": key, "revision": revision}) != at
    ]
    counts = {
        "{} table": len(other.tables.keys() - held.tables.keys()),
        "the latest moves of {} table": len(behind),
        "{} saved variant": len(other.variants - held.variants),
        "{} report": other.reports - held.reports,
        "{} player": other.players - held.players,
    }
    return [what.format(f"{n:,}") + "s" * (n > 1) for what, n in counts.items() if n > 0]
