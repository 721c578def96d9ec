"""A pool of processes, any of which can be ended and replaced alone.

The standard pools cannot do that: they cannot stop a job that hangs, and one death breaks them.
"""

import asyncio
import logging
import multiprocessing
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from queue import LifoQueue
from typing import Any, TypeVar, cast

from crenel.bots.processes import end_with_parent
from crenel.core.errors import CrenelError
from crenel.server.refused import Refused, refusal_of, unavailable

log = logging.getLogger("crenel")
Result = TypeVar("Result")
Prepare = Callable[[], None] | None
START_SECONDS = 120
STOPPING = "the server is stopping"


class JobFailed(Exception):
    """The job is at fault. One whose process was lost is refused instead, to be tried again."""


class JobHung(JobFailed):
    pass


class Workers:
    def __init__(self, size: int, prepare: Prepare = None) -> None:
        """Processes start when first needed. Each calls `prepare` before any job is timed."""
        self._all = [_Worker(prepare) for _ in range(size)]
        self._idle: LifoQueue[_Worker] = LifoQueue()  # the last used is already running
        for worker in self._all:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(size, "worker")
        self.load = 0

    async def run(self, seconds: float, job: Callable[..., Result], *arguments: object) -> Result:
        """The job's result. `seconds` runs from when a process takes it up."""
        self.load += 1
        try:
            loop = asyncio.get_running_loop()
            result = await loop.run_in_executor(self._threads, self._run, seconds, job, arguments)
        finally:
            self.load -= 1
        return cast(Result, result)

    def _run(self, seconds: float, job: Callable[..., Any], arguments: tuple[object, ...]) -> Any:
        worker = self._idle.get()
        try:
            result, error = worker.run(seconds, job, arguments)
        finally:
            self._idle.put(worker)
        if error is not None:
            raise error
        return result

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._all:
            worker.retire()


class _Worker:
    def __init__(self, prepare: Prepare) -> None:
        self._prepare = prepare
        self._process: multiprocessing.process.BaseProcess | None = None
        self._pipe: Any = None
        self._retired = False

    def run(self, seconds: float, job: Callable[..., Any], arguments: tuple[object, ...]) -> Any:
        try:
            if self._process is None or not self._process.is_alive():
                self._start()
            self._pipe.send((job, arguments))
            return self._receive(seconds)
        except (OSError, EOFError) as error:
            self._end()
            if self._retired:
                raise unavailable(STOPPING) from None
            log.warning("a worker process died (%r)", error)
            raise unavailable("the process doing that work died") from None

    def _start(self) -> None:
        self._end()
        if self._retired:
            raise unavailable(STOPPING)
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=_work, args=(far_end, self._prepare), daemon=True)
        with far_end:
            process.start()
        self._process = process
        self._receive(START_SECONDS)

    def _receive(self, seconds: float) -> Any:
        if not self._pipe.poll(seconds):
            self._end()
            raise JobHung(f"it gave no answer in {seconds:g} seconds")
        return self._pipe.recv()

    def _end(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            process.kill()
            process.join()
            self._pipe.close()

    def retire(self) -> None:
        self._retired = True
        if (process := self._process) is not None:
            process.kill()


def _work(pipe: "Connection[Any, Any]", prepare: Prepare) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=end_with_parent, daemon=True).start()
    if prepare:
        prepare()
    try:
        pipe.send(None)
        while True:
            pipe.send(_outcome(*pipe.recv()))
    except (EOFError, ConnectionError):
        return


def _outcome(job: Callable[..., Any], arguments: tuple[object, ...]) -> tuple[Any, Any]:
    try:
        return job(*arguments), None
    except Refused as refused:
        return None, refused
    except CrenelError as error:
        return None, refusal_of(error)
    except Exception:  # a bot may be anyone's code
        return None, JobFailed(traceback.format_exc())
