"""Writes a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

DRAFTS = ".crenel-"


# The `atomicwrites` package is archived, and it and `boltons` hand out an open file, where SQLite's
# backup needs a path with room beside it for a journal.
@contextmanager
def atomic_write(target: Path) -> Iterator[Path]:
    """Gives an empty draft to fill. Unless the block raises, it then durably replaces `target`."""
    with TemporaryDirectory(prefix=DRAFTS, dir=target.parent) as folder:
        draft = Path(folder, "draft")
        with draft.open("xb") as file:
            yield draft
            os.fsync(file.fileno())
        draft.replace(target)
    with suppress(OSError):  # Windows cannot open a folder
        parent = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(parent)
        finally:
            os.close(parent)


def remove_drafts(folder: Path) -> None:
    """Those that a killed process left. Nobody else may be writing in the folder."""
    for drafts in folder.glob(f"{DRAFTS}*/"):
        with suppress(OSError):  # it holds something else, and so is not ours
            (drafts / "draft").unlink(missing_ok=True)
            drafts.rmdir()
