"""Runs jobs on spawned processes, which end with their parent and never see Ctrl-C."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import TypeVar

from crenel.core.errors import BadSetup

Task = TypeVar("Task")
Answer = TypeVar("Answer")
# Windows cannot wait on more.
MOST_JOBS = 61


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return usable or 1


def in_order(
    work: Callable[[Task], Answer], tasks: Sequence[Task], jobs: int
) -> Generator[Answer, None, None]:
    """Like `map`. One job runs in this process."""
    jobs = min(jobs, len(tasks), MOST_JOBS if os.name == "nt" else jobs)
    if jobs <= 1:
        yield from map(work, tasks)
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _prepare)
    try:
        with interrupts_held():
            futures = deque(pool.submit(work, task) for task in tasks)
        while futures:
            yield futures.popleft().result()
    except BrokenProcessPool:
        raise BadSetup("a worker process died; --jobs 1 may show why") from None
    finally:
        # The pool would wait for the tasks in hand, however long they take.
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown()


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Workers inherit this, so Ctrl-C cannot catch one while it starts."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


def end_with_parent() -> None:
    """A long job would otherwise outlive a parent that was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
