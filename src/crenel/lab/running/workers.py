"""Who plays the batches: this process, spawned workers or a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeAlias

from crenel.lab.errors import LabError, extra
from crenel.lab.running.playing import Batch, play_batch
from crenel.util.processes import MOST_JOBS, cores, interrupts_held
from crenel.util.quoting import quote

Pending: TypeAlias = Future[tuple[bytes, float]]

CONNECT_SECONDS = 10


class Crew:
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


class Pool(Crew):
    deaths = (BrokenExecutor,)

    def __init__(self, size: int) -> None:
        self._size = min(size, MOST_JOBS) if os.name == "nt" else size
        self._start()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._far_end, self._lifeline = context.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(self._size, context, _enlist, (self._far_end,))

    def room(self) -> int:
        return 2 * self._size

    def submit(self, batch: Batch) -> Pending:
        with interrupts_held():
            try:
                return self._pool.submit(play_batch, batch)
            except BrokenExecutor:  # one death breaks the whole pool
                self.close()
                self._start()
                return self._pool.submit(play_batch, batch)

    def close(self) -> None:
        self._lifeline.close()
        self._pool.shutdown()
        self._far_end.close()


class Cluster(Crew):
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


def hired(jobs: int | None, scheduler: str | None) -> Crew:
    if scheduler is not None:
        return Cluster(scheduler)
    size = jobs or cores()
    return Crew() if size == 1 else Pool(size)


def _enlist(lifeline: "Connection[Any, Any]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_when_cut, args=(lifeline,), daemon=True).start()


def _end_when_cut(lifeline: "Connection[Any, Any]") -> None:
    """The line is cut when the run stops, even if it was killed."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)
