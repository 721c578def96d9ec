"""A playtest's tables and records. Logs are read a table at a time, so no query holds up others."""

import time
from collections.abc import Awaitable, Callable, Hashable
from functools import reduce
from typing import TypeVar

import sqlalchemy as sa

from crenel.core.print_order import Language
from crenel.server.answers.playtests import PlaytestFigures, PlaytestTable
from crenel.server.club.playtests.figures import side_by_side
from crenel.server.storage.club.playtests import feedback, games, links
from crenel.server.storage.club.playtests.games import TableRevision
from crenel.server.storage.club.playtests.links import PlaytestLink
from crenel.server.storage.reading import whole_table
from crenel.server.storage.store import Store
from crenel.server.tables.playtesting import outline
from crenel.server.tables.replay import Setup, record_is_open, record_text
from crenel.server.tables.table import Table

# Most who give up just close the page, so a table this quiet is shown as left.
IDLE_SECONDS = 3600
OUTLINES_KEPT, FIGURES_KEPT = 10_000, 100
# Damaged data can fail in these ways, and must not cost the other tables.
DAMAGE = (LookupError, TypeError, ValueError, AttributeError)
Key = TypeVar("Key")
Value = TypeVar("Value")


class Playtests:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._outlines: dict[TableRevision, PlaytestTable | None] = {}
        self._figures: dict[Hashable, PlaytestFigures] = {}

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

    async def figures(
        self, link: PlaytestLink, language: Language, ask: Callable[..., Awaitable[PlaytestFigures]]
    ) -> PlaytestFigures:
        """`ask` runs a worker's job. It replays every game, so its answer is kept."""
        setups = await self._store.query(links.setups_of, link.id)
        digests = [setup.digest for setup in setups.values()]
        runs = await self._store.query(games.bot_runs, link.game, digests)
        finished = [each for each in await self.tables(link.id) if each["status"] == "finished"]
        if not (finished or runs):
            return {"people": [], "bots": []}
        key = language, *(each["id"] for each in finished), *(run.id for run in runs)
        if key in self._figures:
            return self._figures[key]
        records = list((await self.records(finished)).values())
        found = await ask(side_by_side, link.game, language, records, runs)
        return _keep(self._figures, key, found, FIGURES_KEPT)

    async def _outline(self, table: TableRevision) -> PlaytestTable | None:
        if table in self._outlines:
            return self._outlines[table]
        found = await self._store.query(_outline, table.id)
        return _keep(self._outlines, table, found, OUTLINES_KEPT)


def _keep(kept: dict[Key, Value], key: Key, value: Value, most: int) -> Value:
    kept[key] = value
    if len(kept) > most:
        del kept[next(iter(kept))]
    return value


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
