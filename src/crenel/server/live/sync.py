"""Keeps this process in step with the database, and so with any others that share it."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable, Collection

from crenel.server.errors import Refused
from crenel.server.live.bot_turns import BotTurns
from crenel.server.live.cache import LiveTable, TableCache, Watcher
from crenel.server.live.heartbeat import BEAT_SECONDS, Heartbeat
from crenel.server.live.presence_updates import PresenceUpdates
from crenel.server.repeater import Repeater
from crenel.server.settings import Limits
from crenel.server.storage import presence, reading
from crenel.server.storage.notices import REVOKED, Listener
from crenel.server.tables.presence import NOBODY, Presence

# A process that has missed this many sweeps is taken for dead, and its sockets with it.
SWEEPS_MISSED = 3
GATHER_SECONDS = 0.05


class TableSync:
    """Notices make it quick. They are never replayed, so the sweep alone must make it right."""

    def __init__(
        self, cache: TableCache, bots: BotTurns, heartbeat: Heartbeat, limits: Limits
    ) -> None:
        self._cache, self._store, self._bots, self._limits = cache, cache.store, bots, limits
        self._tasks: set[asyncio.Future[None]] = set()
        self.sweep = Repeater(self._sweep, limits.sweep_seconds)
        self._exchange = Repeater(self._exchange_presence, limits.sweep_seconds)
        self._beat = Repeater(heartbeat.beat, BEAT_SECONDS)
        self.on_revocation: Callable[[], None] = lambda: None
        self._changed_here: set[str] = set()
        self._changed_elsewhere: set[str] = set()
        self._updates = PresenceUpdates()
        self._swept = False
        self._listener: Listener | None = None
        self._heartbeat = heartbeat
        heartbeat.on_pause = self.sweep.hurry

    async def start(self) -> None:
        loop = asyncio.get_running_loop()
        with contextlib.suppress(Refused):
            await self._heartbeat.beat()  # before anyone is shown a clock
        self._beat.start()
        self.sweep.start()
        if self._store.shared:
            self._exchange.start()
            self._listener = Listener(
                self._store.engine,
                lambda: loop.call_soon_threadsafe(self.sweep.hurry),
                lambda *notice: loop.call_soon_threadsafe(self._noticed, *notice),
            )

    def close(self) -> None:
        if self._listener:
            self._listener.close()
        for repeater in (self._beat, self.sweep, self._exchange):
            repeater.close()
        for task in self._tasks:
            task.cancel()

    def watch(self, live: LiveTable, watcher: Watcher) -> None:
        self._set_watchers(live, [*live.watchers, watcher])

    def unwatch(self, live: LiveTable, watcher: Watcher) -> None:
        self._set_watchers(live, [each for each in live.watchers if each != watcher])

    def recount(self, live: LiveTable) -> None:
        self._set_watchers(live, live.watchers)

    def adopt(self, table_ids: Collection[str]) -> None:
        """Takes on the clocks and bots of tables that this process changed outside its cache."""

        async def each_in_turn() -> None:
            for table_id in table_ids:
                await self._catch_up(table_id, None)
                self._bots.wake(table_id)

        self._spawn(each_in_turn())

    def _set_watchers(self, live: LiveTable, watchers: list[Watcher]) -> None:
        before, live.watchers = live.presence, watchers
        live.here = Presence.of([watcher.holder for watcher in watchers])
        self._updates.tell(live, before)
        if self._store.shared:
            self._changed_here.add(live.id)
            self._exchange.hurry()

    def _spawn(self, work: Awaitable[None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _noticed(self, table_id: str, revision: int | None) -> None:
        """A notice without a revision is about who is connected."""
        live = self._cache.tables.get(table_id)
        if table_id == REVOKED:
            self.on_revocation()
        elif live and revision is None:
            self._changed_elsewhere.add(table_id)
            self._exchange.hurry()
        # A request may be a socket that has read the table and is about to watch it.
        elif live and (live.watchers or live.requests) and revision and revision > live.revision:
            self._spawn(self._catch_up(table_id, revision))

    async def _catch_up(self, table_id: str, revision: int | None) -> None:
        with contextlib.suppress(Refused):
            await self._cache.read(table_id, revision)

    async def _sweep(self) -> None:
        watched = [live for live in self._cache.tables.values() if live.watchers]
        revisions = await self._store.query(reading.revisions, [live.id for live in watched])
        for live in watched:
            revision = revisions.get(live.id)
            if revision is None or revision > live.revision:
                await self._catch_up(live.id, revision)
        for table_id, due_at in await self._store.query(reading.due, self._due_before()):
            self._bots.wake(table_id, due_at)
        self._swept = True
        if self._store.shared:
            await self._refresh_presence(None)
            renewed = await self._store.query(presence.renew, self._store.server, self._expiry())
            if renewed != len(watched):
                self._changed_here.update(live.id for live in watched)
                self._exchange.hurry()

    def _due_before(self) -> float:
        limits = self._limits
        if self._store.shared and self._swept:
            # Left for a while to the process that stored the last move, which is thinking.
            return time.time() - limits.bot_seconds - limits.sweep_seconds
        return time.time() + limits.sweep_seconds

    def _expiry(self) -> float:
        return time.time() + SWEEPS_MISSED * self._limits.sweep_seconds

    async def _exchange_presence(self) -> None:
        await asyncio.sleep(GATHER_SECONDS)
        tables = self._cache.tables
        here, self._changed_here = self._changed_here, set()
        elsewhere, self._changed_elsewhere = self._changed_elsewhere, set()
        try:
            if here:
                at = {each: tables[each].here if each in tables else NOBODY for each in here}
                await self._store.query(presence.announce, self._store.server, at, self._expiry())
        except Refused:
            self._changed_here |= here
            raise
        if elsewhere:
            await self._refresh_presence(elsewhere)

    async def _refresh_presence(self, table_ids: Collection[str] | None) -> None:
        tables = self._cache.tables
        found = await self._store.query(presence.at_other_servers, self._store.server, table_ids)
        for table_id in tables if table_ids is None else table_ids:
            live = tables.get(table_id)
            if live and live.elsewhere != found.get(table_id, NOBODY):
                before, live.elsewhere = live.presence, found.get(table_id, NOBODY)
                self._updates.tell(live, before)
