"""A playtest's tables and records. Logs are read a table at a time, so no query holds up others."""

import time
from functools import reduce

import sqlalchemy as sa

from crenel.server.answers.playtests import PlaytestTable
from crenel.server.storage.club.playtests import feedback, games
from crenel.server.storage.club.playtests.games import TableRevision
from crenel.server.storage.reading import whole_table
from crenel.server.storage.store import Store
from crenel.server.tables.playtesting import outline
from crenel.server.tables.replay import Setup, record_is_open, record_text
from crenel.server.tables.table import Table

# Most who give up just close the page, so a table this quiet is shown as left.
IDLE_SECONDS = 3600
OUTLINES_KEPT = 10_000
# Damaged data can fail in these ways, and must not cost the other tables.
DAMAGE = (LookupError, TypeError, ValueError, AttributeError)


class Playtests:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._outlines: dict[TableRevision, PlaytestTable | None] = {}

    async def tables(self, playtest: str) -> list[PlaytestTable]:
        """The latest first, with their feedback."""
        outlines = [
            await self._outline(each) for each in await self._store.query(games.tables_of, playtest)
        ]
        said = await self._store.query(feedback.of_playtest, playtest)
        quiet_since = time.time() - IDLE_SECONDS
        found: list[PlaytestTable] = []
        for table in filter(None, outlines):
            is_idle = (
                table["status"] in ("waiting", "playing") and table["updated_at"] < quiet_since
            )
            found.append(
                {
                    **table,
                    "status": "idle" if is_idle else table["status"],
                    "seats": [
                        {**seat, "feedback": said.get((table["id"], number))}
                        for number, seat in enumerate(table["seats"])
                    ],
                }
            )
        return sorted(found, key=lambda table: -table["created_at"])

    async def records(self, tables: list[PlaytestTable]) -> dict[str, str]:
        """By table, for those that have ended."""
        ended = [table["id"] for table in tables if table["has_record"]]
        return {each: text for each in ended if (text := await self._store.query(_record, each))}

    async def _outline(self, table: TableRevision) -> PlaytestTable | None:
        if table in self._outlines:
            return self._outlines[table]
        found = self._outlines[table] = await self._store.query(_outline, table.id)
        if len(self._outlines) > OUTLINES_KEPT:
            del self._outlines[next(iter(self._outlines))]
        return found


def _outline(connection: sa.Connection, table_id: str) -> PlaytestTable | None:
    stored = whole_table(connection, table_id)
    try:
        return outline(table_id, [*stored.entries()]) if stored else None
    except DAMAGE:
        return None


def _record(connection: sa.Connection, table_id: str) -> str | None:
    if (stored := whole_table(connection, table_id)) is None:
        return None
    table = reduce(Table.after, stored.entries(), Table(table_id))
    if table.digest is None or not record_is_open(table):
        return None
    return record_text(Setup.shared(stored.setup), stored.seed, table, table.digest)
