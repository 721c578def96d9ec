"""Those who follow a table by polling. They count as watchers for as long as they keep it up."""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass

from crenel.server.live.cache import LiveTable
from crenel.server.live.sync import TableSync
from crenel.server.settings import Limits

log = logging.getLogger("crenel")


@dataclass(unsafe_hash=True)
class Poller:
    live: LiveTable
    client: str
    holder: str | None
    name: str

    def notify(self) -> None:
        """Its next poll finds the change."""


class Pollers:
    def __init__(
        self,
        sync: TableSync,
        limits: Limits,
        on_lost: Callable[[LiveTable, str | None, float], None],
    ) -> None:
        """`on_lost` is told of one that stopped without leaving, and when it last polled."""
        self._sync, self._limits, self._on_lost = sync, limits, on_lost
        self._expiries: dict[str, dict[Poller, asyncio.TimerHandle]] = {}  # by client
        self._warned = False

    def renew(self, poller: Poller) -> None:
        """One past the client's limit is still answered, but is not shown as connected."""
        own = self._expiries.setdefault(poller.client, {})
        if poller in own:
            own[poller].cancel()
        elif len(own) < self._limits.sockets_per_client:
            self._sync.watch(poller.live, poller)
        else:
            return
        own[poller] = asyncio.get_running_loop().call_later(
            self._limits.client_seconds, self._expire, poller, time.time()
        )

    def _expire(self, poller: Poller, heard_at: float) -> None:
        self.remove(poller)
        self._on_lost(poller.live, poller.holder, heard_at)

    def remove(self, poller: Poller) -> None:
        own = self._expiries.get(poller.client, {})
        if poller in own:
            own.pop(poller).cancel()
            self._sync.unwatch(poller.live, poller)
            if not own:
                del self._expiries[poller.client]

    def warn(self, evidence: str) -> None:
        if not self._warned:
            self._warned = True
            log.warning(
                "%s, so a proxy or tunnel is probably in the way. Play goes on by polling, "
                "which is slower. Have the proxy use HTTP/1.1 and pass on the Upgrade and "
                'Connection headers: see "Behind a TLS proxy" in docs/hosting.md',
                evidence,
            )
