"""Who plays the batches: this process, spawned workers or a Dask cluster."""

from concurrent.futures import Future
from typing import Any, TypeAlias

from crenel.lab.errors import LabError, extra
from crenel.lab.running.batches import Batch, play_batch
from crenel.util.processes import WORKER_LOST, ProcessPool, cores
from crenel.util.quoting import quote

Pending: TypeAlias = Future[tuple[Any, float]]

CONNECT_SECONDS = 10


class Workers:
    """Plays in this process."""

    # What a batch fails with when its worker died, so that it should be played again.
    deaths: tuple[type[BaseException], ...] = ()

    def room(self) -> int:
        """How many batches to keep handed out."""
        return 1

    def submit(self, batch: Batch) -> Pending:
        pending: Pending = Future()
        pending.set_result(play_batch(batch))
        return pending

    def check(self) -> None:
        """Raises LabError if no batch can come back any more."""

    def close(self) -> None:
        """Stops at once, dropping the batches in hand."""


class LocalWorkers(Workers):
    deaths = WORKER_LOST

    def __init__(self, size: int) -> None:
        self._pool = ProcessPool(size)

    def room(self) -> int:
        return 2 * self._pool.size

    def submit(self, batch: Batch) -> Pending:
        return self._pool.submit(play_batch, batch)

    def close(self) -> None:
        self._pool.close()


class DaskWorkers(Workers):
    def __init__(self, address: str) -> None:
        with extra("dask"):
            from distributed import Client, KilledWorker

        self.deaths = (KilledWorker,)
        self._address = address
        # Built in two steps to be closed on failure: left to Python's exit, it hangs there.
        self._client = Client.__new__(Client)
        try:
            self._client.__init__(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            self._client.close()
            raise LabError(f"no Dask scheduler answers at {quote(address)}: {error}") from None
        self._executor = self._client.get_executor(pure=False)

    def room(self) -> int:
        self.check()
        return 2 * max(1, sum(self._client.nthreads().values()))

    def submit(self, batch: Batch) -> Pending:
        pending: Pending = self._executor.submit(play_batch, batch)
        return pending

    def check(self) -> None:
        if self._client.status != "running":
            raise LabError(
                f"the Dask scheduler at {quote(self._address)} has gone; the same command resumes"
            )

    def close(self) -> None:
        self._client.close()


def start_workers(jobs: int | None, scheduler: str | None) -> Workers:
    if scheduler is not None:
        return DaskWorkers(scheduler)
    size = jobs or cores()
    return Workers() if size == 1 else LocalWorkers(size)
