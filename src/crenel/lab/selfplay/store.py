"""Puts games into a dataset's folder in order, so that the folder is whole at every moment."""

import time
from collections import deque
from pathlib import Path

import numpy as np
import pyarrow as pa

from crenel.core.adapters.observation import Array
from crenel.envs._observing import rewards
from crenel.envs.datasets._manifest import Manifest
from crenel.envs.datasets._parts import SCHEMA, Part, part_count, parts_of
from crenel.lab.running.batches import Batch, Playable
from crenel.lab.selfplay.playing import Played

# How often the last part is written again as it fills, which is about what a kill loses.
SAVE_SECONDS = 2.0
# Saving waits longer where it would take over a tenth of the time.
SAVE_SPACING = 10


class DatasetStore:
    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self._manifest = manifest
        self._folder = folder
        self._gaps: deque[Batch] = deque()
        self._early: dict[int, list[Played]] = {}  # by their first game
        self._unsaved: list[Played] = []  # the next games of the first gap
        self._save_at = 0.0

    @property
    def backlog(self) -> int:
        return len(self._early)

    def gaps(self, series: Playable) -> list[Batch]:
        """The end of each part that is short of games, and then all that follow the last part."""
        size = self._manifest.games_per_file
        begun = min(series.games, size * part_count(self._folder))
        for part in parts_of(self._folder, self._manifest, range(begun)):
            self._add_gap(series, part.games.start + _games_kept(part), part.games.start + size)
        self._add_gap(series, begun, series.games)
        return list(self._gaps)

    def _add_gap(self, series: Playable, first: int, end: int) -> None:
        if (size := min(end, series.games) - first) > 0:
            self._gaps.append(Batch(series, first, size))

    def keep(self, batch: Batch, packed: list[Played]) -> None:
        self._early[batch.first] = packed
        while self._gaps and (due := self._gaps[0].first + len(self._unsaved)) in self._early:
            self._unsaved += self._early.pop(due)
            if len(self._unsaved) >= self._room():
                self.save()
        if time.monotonic() >= self._save_at:
            self.save()

    def save(self) -> None:
        """Writes the games that have come in order."""
        if not self._unsaved:
            return
        began = time.monotonic()
        # Taken first, so that nothing is saved after a save that Ctrl-C cut short.
        games, self._unsaved = self._unsaved, []
        while games:
            count = min(len(games), self._room())
            series, first, size = self._gaps.popleft()
            self._append(first, games[:count])
            games = games[count:]
            if count < size:
                self._gaps.appendleft(Batch(series, first + count, size - count))
        now = time.monotonic()
        self._save_at = now + max(SAVE_SECONDS, SAVE_SPACING * (now - began))

    def _room(self) -> int:
        """How many games the part that is being filled still takes."""
        gap, size = self._gaps[0], self._manifest.games_per_file
        return min(gap.size, size - gap.first % size)

    def _append(self, first: int, games: list[Played]) -> None:
        """Adds them to their part, and only then counts them in the manifest."""
        manifest = self._manifest
        part = Part.of(self._folder, manifest, first // manifest.games_per_file)
        rows, records = _table(first, games), [game.record for game in games]
        if earlier := first - part.games.start:
            rows = pa.concat_tables([part.rows(earlier), rows])
            records = [*part.records(earlier), *records]
        part.write(rows, records)
        if (end := first + len(games)) > manifest.games:
            self._manifest = manifest.model_copy(update={"games": end})
            self._manifest.write(self._folder)


def _games_kept(part: Part) -> int:
    """Raises for a file in the part's place that is not this dataset's, which so is never lost."""
    if not part.rows_file.exists():
        if part.records_file.exists():
            list(part.records(0))
        return 0
    games = part.games_held()
    if not part.records_file.exists():
        part.rows_file.unlink()  # or else a kill could leave it with more games than its records
        return 0
    return min(games, len(part.games))


def _table(first: int, games: list[Played]) -> pa.Table:
    def joined(column: str) -> Array:
        return np.concatenate([getattr(game, column) for game in games])

    lengths = [len(game.move) for game in games]
    offsets = pa.array(np.concatenate([[0], joined("counts").cumsum()]), pa.int32())
    columns = {
        "game": np.repeat(np.arange(first, first + len(games)), lengths),
        "step": np.concatenate([np.arange(length) for length in lengths]),
        "seat": joined("seat"),
        "move": joined("move"),
        "legal_moves": pa.ListArray.from_arrays(offsets, joined("legal_moves")),
        "policy": pa.ListArray.from_arrays(offsets, joined("policy")),
        "value": pa.array(joined("value"), from_pandas=True),  # which turns NaN to null
        "result": np.concatenate([_results(game) for game in games]),
    }
    return pa.table(columns, SCHEMA)


def _results(game: Played) -> Array:
    assert game.outcome is not None
    return np.array(rewards(game.outcome), np.float32).take(game.seat)
