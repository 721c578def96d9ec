"""The tables that this process has in memory. They are a cache: the database is the only truth."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import reduce
from typing import Protocol

from crenel.core.errors import CrenelError
from crenel.server.errors import Refused, no_such_table, unavailable
from crenel.server.storage import presence, reading
from crenel.server.storage.reading import StoredTable
from crenel.server.storage.store import Store
from crenel.server.tables.presence import NOBODY, Presence
from crenel.server.tables.replay import ReplayedTable, Setup
from crenel.server.tables.seating import TABLE_ID, Step
from crenel.server.tables.table import Entry, Table

log = logging.getLogger("crenel")
RACES_LOST_LIMIT = 50
# More entries than this are replayed on a thread, so that other tables do not wait.
QUICK_REPLAY = 4


class Watcher(Protocol):
    holder: str | None

    def notify(self) -> None: ...


class LiveTable:
    def __init__(self, table_id: str) -> None:
        self.id = table_id
        self.lock = asyncio.Lock()
        self.requests = 0
        self.replayed: ReplayedTable | None = None
        self.fault: Refused | None = None
        self.watchers: list[Watcher] = []
        self.here = NOBODY  # those watchers
        self.elsewhere = NOBODY  # at other server processes

    @property
    def now(self) -> ReplayedTable:
        if self.replayed is None:
            raise Refused(*(self.fault or no_such_table()).args)
        return self.replayed

    @property
    def revision(self) -> int:
        return self.replayed.table.revision if self.replayed else 0

    @property
    def presence(self) -> Presence:
        return self.here.plus(self.elsewhere)

    def notify(self) -> None:
        for watcher in self.watchers:
            watcher.notify()


class TableCache:
    def __init__(self, store: Store, capacity: int) -> None:
        self.store = store
        self.tables: OrderedDict[str, LiveTable] = OrderedDict()
        self._capacity = capacity
        # Told of each new state of a table, and whether this process made it.
        self.listeners: list[Callable[[Table, bool], None]] = []

    async def read(self, table_id: str, revision: int | None = None) -> LiveTable:
        """The table as the database has it now, unless memory has reached `revision` already."""
        async with self._locked(table_id) as live:
            if revision is None or live.revision < revision:
                await self._catch_up(live)
            return live

    async def unreplayed(self, table_id: str) -> tuple[Setup, str, Table]:
        """The set-up, seed and table as stored, even if today's rules refuse its moves."""
        valid = TABLE_ID.fullmatch(table_id)
        stored = await self.store.query_table(reading.whole_table, table_id) if valid else None
        if stored is None:
            raise no_such_table()
        try:
            table = await asyncio.to_thread(reduce, Table.after, stored.entries(), Table(table_id))
        except Exception as error:
            raise _unplayable(table_id, error) from None
        return Setup.shared(stored.setup), stored.seed, table

    async def find(self, table_id: str) -> Table | None:
        live = await self.read(table_id)
        return None if live.fault and live.fault.status == 404 else live.now.table

    async def open(self, step: Step) -> bool:
        """False if there is a table with its id already."""
        if stored := await self.store.write([step]):
            await self._admit(step.now)
        return stored

    async def change(
        self,
        table_id: str,
        decide: Callable[[ReplayedTable], Sequence[Entry]],
        next_table: Callable[[ReplayedTable], Step] | None = None,
    ) -> LiveTable:
        """Stores the entries that `decide` gives, together with the `next_table`.

        Memory is trusted at first, as the log's key turns away a write that it misled. A refusal
        has no such check, so it stands only once the table has been read afresh.
        """
        async with self._locked(table_id) as live:
            fresh = False
            for _ in range(RACES_LOST_LIMIT):
                try:
                    entries = decide(live.now)
                except (Refused, CrenelError):
                    if fresh:
                        raise
                    entries = []
                if entries:
                    steps = [Step(entries, live.now.after(entries))]
                    steps += [next_table(live.now)] if next_table else []
                    if await self.store.write(steps):
                        self._publish(live, steps[0].now, ours=True)
                        for step in steps[1:]:
                            await self._admit(step.now)
                        return live
                elif fresh:
                    return live
                await self._catch_up(live)
                fresh = True
            raise unavailable("the table is too busy")

    async def _admit(self, now: ReplayedTable) -> None:
        async with self._locked(now.table.id) as live:
            if live.replayed is None:
                self._publish(live, now, ours=True)

    @asynccontextmanager
    async def _locked(self, table_id: str) -> AsyncIterator[LiveTable]:
        if not TABLE_ID.fullmatch(table_id):
            raise no_such_table()
        live = self.tables.get(table_id)
        if live is None:
            self._make_room()
            live = self.tables[table_id] = LiveTable(table_id)
        self.tables.move_to_end(table_id)
        live.requests += 1
        try:
            async with live.lock:
                yield live
        finally:
            live.requests -= 1
            if not (live.replayed or live.requests or live.watchers):
                del self.tables[table_id]

    def _make_room(self) -> None:
        # A few at a time, so that a cache full of watched tables is not searched on each request.
        for _ in range(min(len(self.tables) - self._capacity + 1, 8)):
            oldest = next(iter(self.tables.values()))
            if oldest.requests or oldest.watchers:
                self.tables.move_to_end(oldest.id)
            else:
                del self.tables[oldest.id]

    async def _catch_up(self, live: LiveTable) -> None:
        known = live.replayed
        rows = await self.store.query_table(reading.entries_after, known.table) if known else None
        # Erasing a name rewrites earlier entries, so the log is read again from its start.
        if known and rows is not None and all(row[1] != "name_erased" for row in rows):
            if not rows:
                return
            stored = StoredTable(known.setup.text, str(known.seed), rows)
        elif whole := await self.store.query_table(reading.whole_table, live.id):
            known, stored = None, whole
            if self.store.shared:
                found = await self.store.query(
                    presence.at_other_servers, self.store.server, [live.id]
                )
                live.elsewhere = found.get(live.id, NOBODY)
        else:
            self._give_up(live, no_such_table())
            return
        try:
            if known and len(stored.rows) <= QUICK_REPLAY:
                now = known.after(stored.entries())
            else:
                now = await asyncio.to_thread(_replay, live.id, known, stored)
        except Exception as error:  # damaged data can fail in any way, and must fail alone
            self._give_up(live, _unplayable(live.id, error))
            return
        self._publish(live, now, ours=False)

    def _publish(self, live: LiveTable, now: ReplayedTable, ours: bool) -> None:
        live.replayed, live.fault = now, None
        live.notify()
        for listener in self.listeners:
            listener(now.table, ours)

    def _give_up(self, live: LiveTable, fault: Refused) -> None:
        live.replayed, live.fault = None, fault
        live.notify()


def _unplayable(table_id: str, error: Exception) -> Refused:
    log.error("table %s cannot be replayed: %s: %s", table_id, type(error).__name__, error)
    return Refused(409, "unplayable", "the table cannot be replayed; the operator can export it")


def _replay(table_id: str, known: ReplayedTable | None, stored: StoredTable) -> ReplayedTable:
    start = known or ReplayedTable(Setup.shared(stored.setup), int(stored.seed), Table(table_id))
    now = start.after(stored.entries())
    if len(now.table.seats) != now.setup.game.players:
        raise ValueError("the seats do not match the game")
    return now
