"""Queues a notification when a turn comes to a player who is not there to see it.

A game's start is queued with the log's entry instead, since not all tables are made in a cache.
"""

import asyncio
from weakref import WeakKeyDictionary

from crenel.server.live.cache import LiveTable, TableCache
from crenel.server.push.sender import PushSender
from crenel.server.settings import Limits
from crenel.server.storage import push_queue
from crenel.server.tables import alerts
from crenel.server.tables.table import Table


class Notifier:
    def __init__(self, cache: TableCache, limits: Limits) -> None:
        self._cache, self._delay = cache, limits.push_delay
        self.sender = PushSender(cache, limits)
        self._versions: WeakKeyDictionary[LiveTable, int] = WeakKeyDictionary()
        cache.listeners.append(self._changed)

    def _changed(self, table: Table, ours: bool) -> None:
        """Only the process that stored a move tells of it."""
        live = self._cache.tables[table.id]
        before, self._versions[live] = self._versions.get(live, table.version), table.version
        if ours and table.players and table.moves and table.version != before:
            self._queue(live, table, alerts.awaited_holder(table), is_start=False)

    def lost(self, live: LiveTable, holder: str | None, heard_at: float) -> None:
        """A phone that sleeps says no goodbye, so it seemed present for what came since."""
        if live.replayed is None or (table := live.now.table).status != "playing":
            return
        if holder == alerts.awaited_holder(table) and table.turn_began > heard_at:
            self._queue(live, table, holder, is_start=False)
        elif alerts.started_since(table, heard_at):
            self._queue(live, table, holder, is_start=True)

    def _queue(self, live: LiveTable, table: Table, holder: str | None, is_start: bool) -> None:
        if holder and holder in table.players and holder not in live.here.holders:
            self.sender.spawn(self._add(table, table.players[holder], is_start))

    async def _add(self, table: Table, player: str, is_start: bool) -> None:
        if await self._cache.store.query(push_queue.add_alone, table, player, is_start):
            await asyncio.sleep(self._delay + 0.01)  # timers may fire a little early
            self.sender.sweep.hurry()
