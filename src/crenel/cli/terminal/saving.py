"""Saves a game whole or not at all, and never over anything but an earlier save of it."""

import os
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from crenel.core.errors import BadRecord
from crenel.core.state import State
from crenel.records.record import RECORD_LIMIT, Record
from crenel.util.atomic import atomic_write
from crenel.util.files import read_text


class SaveFile:
    """`path` is where the game was last saved, or is meant to be. `last` is what it was given."""

    def __init__(self, path: Path | None = None, last: Record | None = None) -> None:
        self.path = path
        self._last = last

    def check(self, state: State) -> None:
        """Raises BadRecord if `path` is plainly no place for this game."""
        if self.path is not None:
            self._check(self.path, Record.of(state))

    def save(self, state: State, path: Path | None = None) -> Path:
        """To the path given, or else the last one, or else a new file here. Raises BadRecord."""
        record = Record.of(state)
        return self._write(path or self.path or _unused(Path(), record), record)

    def rescue(self, state: State) -> Path:
        """Saves wherever it can, for a player who is no longer there to ask."""
        record, failures = Record.of(state), []
        for path in self._refuges(record):
            try:
                return self._write(path, record)
            except BadRecord as error:
                failures.append(error)
        raise BadRecord(f"the game could not be saved: {failures[0]}")

    def _refuges(self, record: Record) -> Iterator[Path]:
        if self.path is not None:
            yield self.path
        yield _unused(Path(), record)
        folder = user_data_path("crenel", appauthor=False)
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError:
            return
        yield _unused(folder, record)

    def _write(self, path: Path, record: Record) -> Path:
        exists = self._check(path, record)
        try:
            _replace(path.resolve(), record.to_json(), exists)
        except (OSError, ValueError) as error:
            raise BadRecord(f"{path}: {getattr(error, 'strerror', None) or error}") from None
        self.path, self._last = path, record
        return path

    def _check(self, path: Path, record: Record) -> bool:
        """Whether the file exists. If it does, nothing is lost by replacing it."""
        if not os.path.isdir(path.parent):  # noqa: PTH112 - Path's own tests raise for odd names
            raise BadRecord(f"{path}: there is no folder {path.parent}")
        if not os.path.lexists(path):
            return False
        if not (os.path.isfile(path) and self._is_earlier(path, record)):  # noqa: PTH113
            raise BadRecord(f"{path} holds something else, so it was left alone; name another file")
        return True

    def _is_earlier(self, path: Path, record: Record) -> bool:
        try:
            text = read_text(path, RECORD_LIMIT, BadRecord)
            old = Record.from_json(text) if text else None
        except BadRecord:
            return False
        if old is None or (self._last is not None and old.digest == self._last.digest):
            return True
        same_deal = (old.game._setup, old.seed) == (record.game._setup, record.seed)
        return same_deal and old.moves == record.moves[: len(old.moves)]


def _unused(folder: Path, record: Record) -> Path:
    paths = (folder / f"{record.game.id}-{number}.json" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def _replace(path: Path, text: str, exists: bool) -> None:
    with atomic_write(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="\n")
        # A new record is its owner's alone, since it holds every secret.
        draft.chmod(path.stat().st_mode if exists else 0o600)
        if not exists:
            path.touch(exist_ok=False)  # fails if another game has just taken the name
