"""The games played so far, kept in the run's folder so that the same command resumes."""

import json
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from crenel.lab.errors import LabError
from crenel.lab.running.batches import Batch, Playable
from crenel.lab.running.observing import GameResult
from crenel.lab.running.playing import Series, unpacked
from crenel.util.json_data import JsonObject
from crenel.util.release import release

NAME = "progress.sqlite"
RESULTS = ("report.html", "summary.json", "games.parquet", "components.toml")

SCHEMA = """
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS run (command TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS batches (
    series TEXT, first INTEGER, size INTEGER, games BLOB, PRIMARY KEY (series, first)
);
"""


class GameStore:
    backlog = 0

    def __init__(self, folder: Path, command: JsonObject) -> None:
        """`command` holds all that decides the results. A folder serves only one."""
        self._folder = folder
        if not (folder / NAME).exists():
            for name in RESULTS:
                if (folder / name).exists():
                    raise LabError(f"{folder} already has a {name}; choose another folder")
        folder.mkdir(parents=True, exist_ok=True)
        self._database = sqlite3.connect(folder / NAME, timeout=0, isolation_level=None)
        try:
            self._database.executescript(SCHEMA)
            self._claim(json.loads(json.dumps({**command, "Crenel version": release()})))
        except BaseException:
            self.close()
            raise

    def _claim(self, command: JsonObject) -> None:
        found = self._database.execute("SELECT command FROM run").fetchone()
        if found is None or not self._database.execute("SELECT 1 FROM batches").fetchone():
            self._database.execute("DELETE FROM run")
            self._database.execute("INSERT INTO run VALUES (?)", [json.dumps(command)])
            return
        check_same_run(self._folder, json.loads(found[0]), command)

    def gaps(self, series: Playable) -> list[Batch]:
        """The stretches that are still to play."""
        done = self._database.execute(
            "SELECT first, size FROM batches WHERE series = ? ORDER BY first", [series.key]
        )
        gaps, reached = [], 0
        for first, size in [*done, (series.games, 0)]:
            if first > reached:
                gaps.append(Batch(series, reached, first - reached))
            reached = first + size
        return gaps

    def keep(self, batch: Batch, packed: bytes) -> None:
        row = [batch.series.key, batch.first, batch.size, packed]
        self._database.execute("INSERT INTO batches VALUES (?, ?, ?, ?)", row)

    def games(self, series: Series) -> Iterator[GameResult]:
        """In order, a batch at a time, so that sums never depend on who played what."""
        query = "SELECT games FROM batches WHERE series = ? ORDER BY first"
        for (packed,) in self._database.execute(query, [series.key]):
            yield from unpacked(packed)

    def close(self) -> None:
        self._database.close()


def check_same_run(folder: Path, earlier: JsonObject, command: JsonObject) -> None:
    for key, value in command.items():
        if earlier.get(key) != value:
            brief = isinstance(value, int | str) and len(str(value)) < 60
            change = f" ({earlier.get(key)} there, {value} here)" if brief else ""
            raise LabError(
                f"{folder} holds another run, which differs in its {key}{change}; "
                "choose another folder, or delete that one"
            )
