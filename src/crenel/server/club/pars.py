"""Has each day's par worked out, when a day that lacks one is first asked about."""

import asyncio
import logging

from crenel.server.errors import Refused
from crenel.server.storage.club import daily
from crenel.server.storage.store import Store
from crenel.server.workers.fair_queue import Priority, Share
from crenel.server.workers.par import play_for_par
from crenel.server.workers.pool import JobFailed, WorkerPool

log = logging.getLogger("crenel")
# Its budget is a count and not a time, so two processes that both play get the same par.
PAR_BOT = "hard"
WORK_SECONDS = 600
RETRY_SECONDS = 60


class Pars:
    def __init__(self, store: Store, workers: WorkerPool) -> None:
        self._store, self._workers = store, workers
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def want(self, day: str) -> None:
        if day not in self._tasks:
            self._tasks[day] = asyncio.create_task(self._work_out(day))
            self._tasks[day].add_done_callback(lambda _: self._tasks.pop(day))

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    async def _work_out(self, day: str) -> None:
        try:
            deal = await self._store.query(daily.deal_of, day)
            job = play_for_par, deal.setup, deal.seed, PAR_BOT
            par = await self._workers.run(WORK_SECONDS, *job, share=Share("", Priority.BACKGROUND))
            await self._store.query(daily.set_par, day, par)
        except (Refused, JobFailed) as error:
            log.warning("the par for %s is not ready: %s", day, error)
            await asyncio.sleep(RETRY_SECONDS)  # or each look at the page would try again
