"""Tells a table's watchers who has come and gone, in bytes that grow only as their number does."""

import asyncio
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from crenel.server.live.cache import LiveTable
from crenel.server.tables.presence import Presence

# A push is the whole table, so telling every spectator of every other would be quadratic. Each
# who comes or goes pays for this many pushes, and all are told once enough have been paid for.
PUSHES_EARNED = 4
# A crowd that comes all at once is told once, when it has settled.
SETTLE_SECONDS = 0.5


@dataclass
class _Account:
    pushes: int = 0
    timer: asyncio.TimerHandle | None = None


class PresenceUpdates:
    def __init__(self) -> None:
        self._accounts: WeakKeyDictionary[LiveTable, _Account] = WeakKeyDictionary()

    def tell(self, live: LiveTable, before: Presence) -> None:
        now = live.presence
        if now.holders != before.holders:
            live.notify()
        elif now != before:
            for watcher in live.watchers:
                if watcher.holder:
                    watcher.notify()
            account = self._accounts.setdefault(live, _Account())
            account.pushes += PUSHES_EARNED * abs(now.spectators - before.spectators)
            if account.timer:
                account.timer.cancel()
            account.timer = asyncio.get_running_loop().call_later(
                SETTLE_SECONDS, self._settle, live
            )

    def _settle(self, live: LiveTable) -> None:
        account = self._accounts[live]
        account.timer = None  # it holds the table, which must be free to leave the cache
        if account.pushes >= live.here.spectators:
            account.pushes -= live.here.spectators
            live.notify()
