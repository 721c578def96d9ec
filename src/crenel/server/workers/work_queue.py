"""One kind of work that requests ask for: its own workers, and each client's share of them."""

from collections.abc import Callable
from typing import TypeVar

from crenel.server.errors import over_limit, unavailable
from crenel.server.settings import Limits
from crenel.server.workers.fair_queue import Share
from crenel.server.workers.pool import JobHung, WorkerPool

Result = TypeVar("Result")


class WorkQueue:
    def __init__(
        self,
        workers: WorkerPool,
        room: int,
        spend: Callable[[str], None],
        limits: Limits,
        time_limit: str = "work_seconds",
    ) -> None:
        """Behind more than `room` jobs, an answer would come after its client had given up."""
        self._workers, self._room, self._spend = workers, room, spend
        self._time_limit, self._seconds = time_limit, getattr(limits, time_limit)

    async def ask(self, client: str, job: Callable[..., Result], *arguments: object) -> Result:
        share = Share(client)
        if not self._workers.queue.has_room(share, self._room):
            raise unavailable("the server is still busy with your earlier requests")
        self._spend(client)
        try:
            return await self._workers.run(self._seconds, job, *arguments, share=share)
        except JobHung:
            raise over_limit(422, self._time_limit, self._seconds, "that takes too long") from None

    def close(self) -> None:
        self._workers.close()
