"""The folder that a playtest works in. It is locked while in use, so a dead one can be told."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock

PREFIX, LOCK = "crenel-lab-", "lock"


@contextmanager
def folder_for(run_id: str) -> Iterator[Path]:
    folder = Path(tempfile.mkdtemp(prefix=f"{PREFIX}{run_id}."))
    try:
        with filelock.FileLock(folder / LOCK):
            yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def clear_abandoned() -> list[str]:
    """Removes the folders of servers that were killed, and gives their runs' ids."""
    cleared = []
    for lock in Path(tempfile.gettempdir()).glob(f"{PREFIX}*/{LOCK}"):
        with suppress(OSError):  # it is in use, or another user's
            with filelock.FileLock(lock, blocking=False):
                cleared.append(lock.parent.stem.removeprefix(PREFIX))
            shutil.rmtree(lock.parent)
    return cleared
