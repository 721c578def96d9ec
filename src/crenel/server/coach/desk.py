"""One kind of the coach's work: its own workers, and each client's share of them."""

from collections.abc import Callable
from typing import TypeVar

from crenel.server.api.rates import Allowance
from crenel.server.refused import over_limit, unavailable
from crenel.server.workers import JobHung, Workers

Result = TypeVar("Result")
# For each worker. Behind more than this, an answer would come after its client had given up.
WAITING_LIMIT = 8


class Desk:
    def __init__(
        self, size: int, prepare: Callable[[], None], allowance: Allowance, seconds: float
    ) -> None:
        self._workers = Workers(size, prepare)
        self._room = size * WAITING_LIMIT
        self._allowance = allowance
        self._seconds = seconds

    async def ask(self, client: str, job: Callable[..., Result], *arguments: object) -> Result:
        if self._workers.load >= self._room:
            raise unavailable("the coach is too busy")
        self._allowance.spend(client)
        try:
            return await self._workers.run(self._seconds, job, *arguments)
        except JobHung:
            raise over_limit(422, "work_seconds", self._seconds, "that takes too long") from None

    def close(self) -> None:
        self._workers.close()
