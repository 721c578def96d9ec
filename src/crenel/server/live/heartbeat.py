"""Stops the turn clocks for as long as no server can take a move."""

import asyncio
import time
from collections.abc import Callable

from crenel.server.storage import uptime
from crenel.server.storage.store import Store

BEAT_SECONDS = 1.0
# A running process that has not beaten for this long was stalled or asleep.
STALL_SECONDS = 3.0
# With several processes, a beat as late as this shows that another has been serving.
OTHERS_SECONDS = 1.5


class Heartbeat:
    """A kill gives no warning, so the database is told each second that a server is up."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = asyncio.Lock()
        self._sound_until = 0.0
        # Called when an outage has ended, and some clocks have had their time back.
        self.on_pause: Callable[[], None] = lambda: None

    async def beat(self, only_if_late: bool = False) -> None:
        async with self._lock:
            if only_if_late and time.time() <= self._sound_until:
                return
            sound_until, self._sound_until = self._sound_until, 0.0
            allowed_gap = OTHERS_SECONDS if self._store.shared else 0
            paused, at = await self._store.query(uptime.beat, sound_until, allowed_gap)
            self._sound_until = at + STALL_SECONDS
            if paused:
                self.on_pause()
