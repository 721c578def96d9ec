"""Worker processes, shared fairly between clients."""

import asyncio
import ctypes
import logging
import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable, Hashable
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar, cast

from pebble import ProcessExpired, ProcessPool

from crenel.core.errors import CrenelError
from crenel.server.errors import Refused, over_limit, refusal_of, unavailable
from crenel.server.settings import Limits
from crenel.server.workers.fair_queue import FairQueue, Share, Ticket
from crenel.util.processes import prepare_worker

log = logging.getLogger("crenel")
Result = TypeVar("Result")
Prepare = Callable[[], None] | None
Outcome = tuple[Any, Exception | None]
START_SECONDS = 120
# How long a job of the lowest priority may be kept from the processor by everything else.
STARVED_SECONDS = 120
STOPPING = "the server is stopping"
# How far a process gives way: to the server itself, or to the bots and hints as well.
LOW, LOWEST = 10, 19
WINDOWS_CLASSES = {LOW: 0x4000, LOWEST: 0x40}  # BELOW_NORMAL_ and IDLE_PRIORITY_CLASS
ANYONE = Share()


class JobFailed(Exception):
    """The job is at fault. One whose process was lost is refused instead, to be tried again."""


class JobHung(JobFailed):
    pass


class WorkerPool:
    def __init__(self, size: int, prepare: Prepare = None, niceness: int = 0) -> None:
        """Processes start when first needed. Each calls `prepare` before any job is timed."""
        self.queue = FairQueue(size)
        self._all = [_Worker(prepare, niceness) for _ in range(size + 1)]
        self._idle = self._all.copy()  # a stack, since the last used is already running
        self._jobs: set[asyncio.Task[Any]] = set()

    async def run(
        self,
        seconds: float,
        job: Callable[..., Result],
        *arguments: object,
        share: Share = ANYONE,
        label: Hashable = None,
    ) -> Result:
        """The job's result. `seconds` runs from when a process takes it up."""
        ticket = await self.queue.enter(share, label)
        task = asyncio.create_task(self._run(ticket, seconds, job, arguments))
        self._jobs.add(task)
        task.add_done_callback(self._jobs.discard)
        # A job that is no longer wanted runs on, which costs less than starting a new process.
        result, error = await asyncio.shield(task)
        if error is not None:
            raise error
        return cast(Result, result)

    async def _run(
        self, ticket: Ticket, seconds: float, job: Callable[..., Any], arguments: tuple[object, ...]
    ) -> Outcome:
        worker = self._idle.pop()
        try:
            return await worker.run(seconds, job, arguments)
        finally:
            self._idle.append(worker)
            self.queue.leave(ticket)

    def close(self) -> None:
        for worker in self._all:
            worker.retire()


class WorkQueue:
    """One kind of work that requests ask for: its own workers, and each client's share of them."""

    def __init__(
        self,
        workers: WorkerPool,
        room: int,
        spend: Callable[[str], None],
        limits: Limits,
        time_limit: str = "work_seconds",
    ) -> None:
        """Behind more than `room` jobs, an answer would come after its client had given up."""
        self.workers, self._room, self._spend = workers, room, spend
        self._time_limit, self._seconds = time_limit, getattr(limits, time_limit)

    async def ask(self, client: str, job: Callable[..., Result], *arguments: object) -> Result:
        share = Share(client)
        if not self.workers.queue.has_room(share, self._room):
            raise unavailable("the server is still busy with your earlier requests")
        self._spend(client)
        try:
            return await self.workers.run(self._seconds, job, *arguments, share=share)
        except JobHung:
            raise over_limit(422, self._time_limit, self._seconds, "that takes too long") from None


class _Worker:
    """A pool of one, since a larger starts all its processes at once and breaks as a whole."""

    def __init__(self, prepare: Prepare, niceness: int) -> None:
        self._preparation = (prepare, niceness)
        # On a busy machine it gets a hundredth of a core, so the wall clock would fail any job.
        self._counts_processor_time = niceness == LOWEST and sys.platform != "win32"
        self._pool: ProcessPool | None = None
        self._answer: asyncio.Future[Outcome] | None = None
        self._retired = False

    async def run(
        self, seconds: float, job: Callable[..., Any], arguments: tuple[object, ...]
    ) -> Outcome:
        if self._retired:
            return None, unavailable(STOPPING)
        hung = JobHung(f"it gave no answer in {seconds:g} seconds")
        if self._counts_processor_time:
            job, arguments = _within_processor_time, (seconds, job, *arguments)
            seconds += STARVED_SECONDS
        try:
            work = self._running_pool().schedule(_outcome, (job, arguments), timeout=seconds)
            self._answer = answer = asyncio.wrap_future(work)
            # The pool times a job only once its process has started.
            await asyncio.wait([answer], timeout=START_SECONDS + seconds)
            if not answer.done():
                self._stop()
                raise TimeoutError
            return (None, unavailable(STOPPING)) if answer.cancelled() else answer.result()
        except TimeoutError:
            return None, hung
        except (OSError, BrokenProcessPool) as error:
            expired = self._counts_processor_time and isinstance(error, ProcessExpired)
            if expired and getattr(error, "exitcode", None) == -signal.SIGPROF:
                return None, hung
            log.warning("a worker process died (%r)", error)
            return None, unavailable("the process doing that work died")
        finally:
            self._answer = None

    def retire(self) -> None:
        self._retired = True
        self._stop()

    def _running_pool(self) -> ProcessPool:
        if self._pool is None or not self._pool.active:
            self._stop()
            spawning = multiprocessing.get_context("spawn")
            self._pool = ProcessPool(1, 0, _start, self._preparation, spawning)
        return self._pool

    def _stop(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()
        if self._answer is not None:
            self._answer.cancel()


def _start(prepare: Prepare, niceness: int) -> None:
    prepare_worker()
    if prepare:
        prepare()
    if niceness and sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, WINDOWS_CLASSES[niceness])
    elif niceness:
        os.nice(niceness)


def _within_processor_time(
    seconds: float, job: Callable[..., Result], *arguments: object
) -> Result:
    """The timer's signal ends the process, even within a compiled loop."""
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        return job(*arguments)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _outcome(job: Callable[..., Any], arguments: tuple[object, ...]) -> Outcome:
    try:
        return job(*arguments), None
    except Refused as refused:
        return None, refused
    except CrenelError as error:
        return None, refusal_of(error)
    except Exception:  # a bot may be anyone's code
        return None, JobFailed(traceback.format_exc())
