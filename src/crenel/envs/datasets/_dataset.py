"""A dataset as a training loop sees it: minibatches of arrays, and the records."""

from collections.abc import Iterable, Iterator
from itertools import islice
from os import PathLike
from pathlib import Path
from random import Random

import numpy as np

from crenel.core.adapters.observation import Arrays
from crenel.core.chance import checked_seed
from crenel.core.errors import BadRecord, BadSetup, CrenelError
from crenel.core.game import Game
from crenel.core.options import whole_number
from crenel.envs._observing import checked_kind, observation_of
from crenel.envs.datasets._manifest import MANIFEST, BadDataset, Manifest
from crenel.envs.datasets._parts import Part, damaged, parts_of
from crenel.envs.datasets._replaying import Decision, decisions
from crenel.games import load_exactly
from crenel.records.record import Record
from crenel.util.json_data import JsonObject
from crenel.util.quoting import quote

SIZE_LIMIT = 1_000_000
BUFFER_LIMIT = 100_000_000
SHARDS_LIMIT = 1_000_000
# Moves index other arrays, and PyTorch wants its indices in 64 bits.
COLUMNS = {
    **dict.fromkeys(("game", "step", "seat", "move"), np.int64),
    **dict.fromkeys(("value", "result"), np.float32),
}


def load(folder: str | PathLike[str]) -> "Dataset":
    """The games that the folder holds now, even while more are being played. Raises BadDataset."""
    path = Path(folder)
    if not path.is_dir():
        raise BadDataset(f"{path} is not a folder; give the one that `crenel selfplay` wrote")
    if not (path / MANIFEST).exists():
        raise BadDataset(f"{path} is no dataset of `crenel selfplay`: it has no {MANIFEST}")
    saved = Manifest.read(path)
    try:
        game = load_exactly(
            saved.game, saved.players, saved.options, saved.components, saved.rules_version
        )
    except CrenelError as error:
        raise BadDataset(f"{path / MANIFEST}: {error}") from None
    rows = sum(part.row_count() for part in parts_of(path, saved, range(saved.games)))
    return Dataset(path.absolute(), saved, game, rows)


class Dataset:
    """`load` makes one. It pickles, holds no file open, and has as its length its rows."""

    def __init__(self, folder: Path, manifest: Manifest, game: Game, rows: int) -> None:
        self._folder = folder
        self._manifest = manifest
        self._rows = rows
        self.game = game
        self.games = manifest.games

    @property
    def manifest(self) -> JsonObject:
        return self._manifest.model_dump()

    def __len__(self) -> int:
        return self._rows

    def __repr__(self) -> str:
        return f"<Dataset of {self.game.id}, games={self.games}, rows={len(self)}>"

    def batches(
        self,
        size: int = 256,
        *,
        observation: str = "full",
        seed: int | None = None,
        buffer: int = 20_000,
        shard: tuple[int, int] = (0, 1),
        games: range | None = None,
        forced: bool = True,
    ) -> Iterator[Arrays]:
        """One pass over the rows, as new arrays whose leading axis is `size`, or less in the last.

        With a `seed` they are shuffled, through a buffer of so many rows. `games` chooses some of
        the games, and `shard=(i, n)` the i-th of n shares of those. `forced=False` leaves out the
        decisions that had one legal move.
        """
        kind = checked_kind(observation)
        size = _checked("size", size, 1, SIZE_LIMIT)
        buffer = _checked("buffer", buffer, 1, BUFFER_LIMIT)
        wanted = _share(self._chosen(games), shard)
        shuffler = None if seed is None else Random(f"{checked_seed(seed)} {wanted}")
        rows = self._decisions(wanted, shuffler, forced)
        if shuffler is not None:
            rows = _shuffled(rows, buffer, shuffler)
        return (_arrays(chunk, kind) for chunk in iter(lambda: list(islice(rows, size)), []))

    def record(self, game: int) -> Record:
        """That of the game with this number. It holds the seed, and so every secret."""
        number = _checked("game", game, 0, self.games - 1)
        [record] = self.records(range(number, number + 1))
        return record

    def records(self, games: range | None = None) -> Iterator[Record]:
        """In order."""
        wanted = self._chosen(games)
        return (
            _record(part, line)
            for part in parts_of(self._folder, self._manifest, wanted)
            for number, line in zip(part.games, part.records(len(part.games)), strict=True)
            if number in wanted
        )

    def _chosen(self, games: object) -> range:
        if games is None:
            return range(self.games)
        if not isinstance(games, range) or games.step != 1:
            raise BadSetup(f"games is a range without a step, like range(900), not {quote(games)}")
        if games and not 0 <= games.start < games.stop <= self.games:
            raise BadSetup(f"the dataset's games are range({self.games}), not {quote(games)}")
        return games

    def _decisions(
        self, wanted: range, shuffler: Random | None, forced: bool
    ) -> Iterator[Decision]:
        parts = list(parts_of(self._folder, self._manifest, wanted))
        if shuffler is not None:
            shuffler.shuffle(parts)
        for part in parts:
            yield from decisions(self.game, part, wanted, shuffler, forced)


def _checked(name: str, value: object, low: int, high: int) -> int:
    number = whole_number(value)
    if number is None or not low <= number <= high:
        raise BadSetup(f"{name} must be a whole number from {low} to {high:,}, not {quote(value)}")
    return number


def _share(games: range, shard: object) -> range:
    """A run of games, so that a worker opens few files that another does."""
    if not isinstance(shard, tuple | list) or len(shard) != 2:
        raise BadSetup(f"shard is a pair, (index, count), not {quote(shard)}")
    count = _checked("a shard's count", shard[1], 1, SHARDS_LIMIT)
    index = _checked("a shard's index", shard[0], 0, count - 1)
    return games[len(games) * index // count : len(games) * (index + 1) // count]


def _shuffled(rows: Iterable[Decision], size: int, shuffler: Random) -> Iterator[Decision]:
    buffer: list[Decision] = []
    for row in rows:
        if len(buffer) < size:
            buffer.append(row)
        else:
            at = shuffler.randrange(size)
            yield buffer[at]
            buffer[at] = row
    shuffler.shuffle(buffer)
    yield from buffer


def _arrays(rows: list[Decision], kind: str) -> Arrays:
    arrays: Arrays = {}
    policy = np.zeros((len(rows), rows[0].state.game.move_count), np.float32)
    for at, row in enumerate(rows):
        for key, array in observation_of(row.state, row.seat, kind).items():
            if not at:
                arrays[key] = np.empty((len(rows), *array.shape), array.dtype)
            arrays[key][at] = array
        policy[at, row.moves] = row.weights
    for name, dtype in COLUMNS.items():
        arrays[name] = np.array([getattr(row, name) for row in rows], dtype)
    return arrays | {"policy": policy}


def _record(part: Part, line: bytes) -> Record:
    try:
        return Record.from_json(line)
    except BadRecord as error:
        raise damaged(part.records_file, error) from None
