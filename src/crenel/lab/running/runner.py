"""Gets series played: hands out batches, keeps what comes back and tells how far it is."""

import sqlite3
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, wait
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Protocol

from typing_extensions import TypeVar

from crenel.lab.errors import Cancelled, LabError
from crenel.lab.running.batches import Batch, Playable
from crenel.lab.running.store import NAME, GameStore
from crenel.lab.running.workers import Pending, Workers, start_workers
from crenel.util.json_data import JsonObject

BATCH_SECONDS = 0.3
BATCH_LIMIT = 1000
DEATH_LIMIT = 5  # of one batch's workers
# Times the batches handed out: how many may wait in memory behind a slow one.
BACKLOG_LIMIT = 8
# For the time left: a game with its trials takes about as long as this many without.
TRIAL_WEIGHT = 6


@dataclass(frozen=True)
class Progress:
    """`done` and `total` count games. `fraction` weighs them by their work, from 0 to 1."""

    done: int
    total: int
    fraction: float


@dataclass(frozen=True)
class RunSettings:
    """How a run is carried out. None of it changes the results.

    One job plays in the calling process; None takes every core. `progress` and `cancelled` are
    called in the calling thread, a few times a second.
    """

    jobs: int | None = 1
    scheduler: str | None = None
    progress: Callable[[Progress], object] = lambda progress: None
    cancelled: Callable[[], bool] = lambda: False


class Store(Protocol):
    @property
    def backlog(self) -> int:
        """How many batches it holds in memory until an earlier one comes."""

    def gaps(self, series: Playable) -> list[Batch]:
        """The stretches that are still to play, in order."""

    def keep(self, batch: Batch, packed: Any) -> None: ...


AnyStore = TypeVar("AnyStore", bound=Store, default=GameStore)


class Runner(Generic[AnyStore]):
    def __init__(self, store: AnyStore, workers: Workers, settings: RunSettings) -> None:
        self.store = store
        self._workers = workers
        self._settings = settings
        self._games = self._work = self._total_games = self._total_work = 0
        # Batches follow the pace, so slow bots still stop soon and fast ones waste little.
        self._sizes: dict[tuple[str, bool], int] = {}

    def expect(self, all_series: Iterable[Playable]) -> None:
        """Adds to the total that progress is told against."""
        for series in all_series:
            self._total_games += series.games
            self._total_work += _work(Batch(series, 0, series.games))

    def forgo(self, all_series: Iterable[Playable]) -> None:
        """Takes from the total what was expected and is not needed."""
        for series in all_series:
            self._total_games -= series.games
            self._total_work -= _work(Batch(series, 0, series.games))
        self._report_progress()

    def skip(self, all_series: Iterable[Playable]) -> None:
        for series in all_series:
            self._count(Batch(series, 0, series.games), 1)

    def play(self, all_series: Sequence[Playable]) -> None:
        """Returns once the store holds every game of these."""
        self.skip(all_series)
        distinct = {series.key: series for series in all_series}.values()
        waiting = deque(gap for series in distinct for gap in self.store.gaps(series))
        for gap in waiting:
            self._count(gap, -1)
        handed_out: dict[Pending, Batch] = {}
        deaths: Counter[tuple[str, int]] = Counter()
        self._report_progress()
        while waiting or handed_out:
            room = self._workers.room()
            if self.store.backlog > BACKLOG_LIMIT * room:
                room = 1
            while waiting and len(handed_out) < room:
                batch = self._next(waiting)
                handed_out[self._workers.submit(batch)] = batch
            for pending in wait(handed_out, 0.25, FIRST_COMPLETED).done:
                batch = handed_out.pop(pending)
                if not self._collect(pending, batch):
                    waiting.appendleft(batch)
                    _count_death(deaths, batch)
            self._report_progress()

    def _next(self, waiting: deque[Batch]) -> Batch:
        gap = waiting.popleft()
        series, first, size = gap
        size = min(size, self._sizes.get(_pace_key(gap), 1))
        if first < series.trials:
            size = min(size, series.trials - first)
        if size < gap.size:
            waiting.appendleft(Batch(series, first + size, gap.size - size))
        return Batch(series, first, size)

    def _collect(self, pending: Pending, batch: Batch) -> bool:
        """False if the batch must be played again."""
        self._workers.check()
        if pending.cancelled() or isinstance(pending.exception(), self._workers.deaths):
            return False
        packed, seconds = pending.result()
        self.store.keep(batch, packed)
        self._count(batch, 1)
        fits = int(BATCH_SECONDS * batch.size / max(seconds, 1e-6))
        self._sizes[_pace_key(batch)] = max(1, min(fits, 16 * batch.size, BATCH_LIMIT))
        return True

    def _count(self, batch: Batch, sign: int) -> None:
        self._games += sign * batch.size
        self._work += sign * _work(batch)

    def _report_progress(self) -> None:
        fraction = min(1.0, self._work / max(1, self._total_work))
        self._settings.progress(Progress(self._games, self._total_games, fraction))
        if self._settings.cancelled():
            raise Cancelled


@contextmanager
def running(folder: Path, command: JsonObject, settings: RunSettings) -> Iterator[Runner]:
    with (
        folder_errors(folder),
        closing(GameStore(folder, command)) as store,
        closing(start_workers(settings.jobs, settings.scheduler)) as workers,
    ):
        yield Runner(store, workers, settings)


@contextmanager
def folder_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if "locked" in str(error):
            raise LabError(f"another run is using {folder}") from None
        raise LabError(f"{folder / NAME}: {error}") from None
    except FileExistsError as error:
        raise LabError(f"{error.filename} is a file, not a folder") from None
    except OSError as error:
        raise LabError(f"{error.filename or folder}: {error.strerror or error}") from None


def _count_death(deaths: Counter[tuple[str, int]], batch: Batch) -> None:
    key = batch.series.key, batch.first
    deaths[key] += 1
    if deaths[key] >= DEATH_LIMIT:
        raise LabError(
            f"workers died {DEATH_LIMIT} times near game {batch.first}, as when a bot crashes or "
            "memory runs out; the same command resumes"
        )


def _pace_key(batch: Batch) -> tuple[str, bool]:
    return batch.series.key, batch.first < batch.series.trials


def _work(batch: Batch) -> int:
    trials = max(0, min(batch.size, batch.series.trials - batch.first))
    return batch.size + (TRIAL_WEIGHT - 1) * trials
