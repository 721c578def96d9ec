"""Runs jobs on Pebble's spawned processes, which end with their parent and never see Ctrl-C."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import closing
from multiprocessing import resource_tracker
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any, TypeVar
from weakref import WeakSet

import pebble

Task = TypeVar("Task")
Answer = TypeVar("Answer")
# What a job fails with when its process died.
WORKER_LOST = (pebble.ProcessExpired, BrokenExecutor)


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return usable or 1


class _Process(SpawnProcess):
    @property
    def exitcode(self) -> int | None:
        """Pebble would wait for ever for the job of a worker that left with status 0."""
        return 1 if (code := super().exitcode) == 0 else code


class _Context(SpawnContext):
    Process = _Process


class ProcessPool:
    def __init__(self, size: int) -> None:
        self.size = size
        self._pool: pebble.ProcessPool | None = None
        self._futures: WeakSet[Future[Any]] = WeakSet()

    def submit(self, work: Callable[[Task], Answer], task: Task) -> Future[Answer]:
        if self._pool is None or not self._pool.active:  # an idle worker's death breaks it
            self.close()
            self._pool = pebble.ProcessPool(self.size, 0, prepare_worker, (), _Context())
            # Python raises KeyboardInterrupt only in the main thread, so no start is cut short.
            with ThreadPoolExecutor(1) as thread:
                thread.submit(_start, self._pool).result()
        self._futures.add(future := self._pool.schedule(work, [task]))
        return future

    def close(self) -> None:
        """Stops at once, and fails the jobs in hand."""
        if self._pool is not None:
            self._pool.stop()  # type: ignore[no-untyped-call]
            self._pool.join()
        for future in self._futures:
            if not future.done():
                future.set_exception(BrokenExecutor())


def in_order(
    work: Callable[[Task], Answer], tasks: Sequence[Task], jobs: int
) -> Generator[Answer, None, None]:
    """Like `map`. One job runs in this process. Raises one of WORKER_LOST if a worker dies."""
    if (jobs := min(jobs, len(tasks))) <= 1:
        yield from map(work, tasks)
        return
    with closing(ProcessPool(jobs)) as pool:
        futures = deque(pool.submit(work, task) for task in tasks)
        while futures:
            yield futures.popleft().result()


def _start(pool: pebble.ProcessPool) -> bool:
    """Workers inherit this thread's mask, so Ctrl-C cannot catch one before Pebble ignores it."""
    if hasattr(signal, "pthread_sigmask"):
        resource_tracker.ensure_running()  # started later, it would let Ctrl-C through again
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    return pool.active  # asking starts it


def prepare_worker() -> None:
    # Pebble's own handler is Python code, which a compiled loop would never let run.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A long job would otherwise outlive a parent that was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
