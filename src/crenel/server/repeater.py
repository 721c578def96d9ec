"""Work that is done again and again, and at once when something calls for it."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable

from crenel.server.errors import Refused

log = logging.getLogger("crenel")


class Repeater:
    def __init__(self, work: Callable[[], Awaitable[None]], seconds: float) -> None:
        self._work, self._seconds = work, seconds
        self._early = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._task = asyncio.create_task(self._repeat())

    def close(self) -> None:
        if self._task:
            self._task.cancel()

    def hurry(self) -> None:
        self._early.set()

    async def _repeat(self) -> None:
        while True:
            self._early.clear()
            try:
                await self._work()
            except Refused:
                pass  # the database is away, which the store has logged
            except Exception:
                log.exception("a sweep failed")
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(self._seconds):
                    await self._early.wait()
