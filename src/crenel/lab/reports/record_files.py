"""The files that may hold records: those of a folder, those of a zip, or one alone."""

import os
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePath, PurePosixPath
from typing import NamedTuple

from crenel.core.errors import BadRecord
from crenel.lab.errors import LabError
from crenel.lab.words import readable
from crenel.records.record import RECORD_LIMIT
from crenel.util.files import read_bytes
from crenel.util.zipping import unzipped

FILES_LIMIT = 200_000
# What `crenel match` and a playtest's export write beside their records.
INDEXES = {"games.jsonl", "games.csv"}
RESULTS = {"report.html", "summary.json", "games.parquet"}


class RecordFile(NamedTuple):
    name: str
    read: Callable[[], bytes]  # raises BadRecord


@contextmanager
def record_files(records: Path, out: Path | None) -> Iterator[list[RecordFile]]:
    """In order of their names, without the lab's own results in `out`."""
    if records.is_dir():
        yield _in_folder(records, out)
    elif not records.exists():
        raise LabError(f"{records}: there is no such folder or file")
    elif records.is_file() and (records.suffix.lower() == ".zip" or zipfile.is_zipfile(records)):
        try:
            archive = zipfile.ZipFile(records)
        except Exception:  # it fails in every way on a damaged file
            raise LabError(f"{records}: damaged, or not a zip file") from None
        with archive:
            yield _in_zip(records, archive)
    else:
        yield [_on_disk(records, records.parent)]


def _in_folder(folder: Path, out: Path | None) -> list[RecordFile]:
    found: list[Path] = []
    closed: list[OSError] = []
    for place, folders, names in os.walk(folder, onerror=closed.append):
        here = Path(place)
        passed = INDEXES | RESULTS if out and here.resolve() == out.resolve() else INDEXES
        links = [name for name in folders if (here / name).is_symlink()]
        found += [here / name for name in (*names, *links) if name not in passed]
        _check_count(folder, len(found))
    return [_on_disk(path, folder) for path in sorted(found)] + [
        RecordFile(_shown(Path(each.filename).relative_to(folder)), partial(_refuse, each.strerror))
        for each in closed
    ]


def _in_zip(records: Path, archive: zipfile.ZipFile) -> list[RecordFile]:
    _check_count(records, len(archive.infolist()))
    found = []
    for entry in sorted(archive.infolist(), key=lambda each: each.filename):
        path = PurePosixPath(entry.filename.replace("\\", "/"))
        is_folder = entry.filename.endswith(("/", "\\"))
        if not is_folder and path.name not in INDEXES and "__MACOSX" not in path.parts:
            read = partial(unzipped, archive, entry, RECORD_LIMIT, BadRecord, "record")
            found.append(RecordFile(_shown(path), read))
    return found


def _on_disk(path: Path, root: Path) -> RecordFile:
    def read() -> bytes:
        if not os.path.isfile(path):  # noqa: PTH113 (Path's raises where a folder is closed)
            raise BadRecord("not a plain file")  # reading a pipe would wait for ever
        try:
            return read_bytes(path, RECORD_LIMIT, BadRecord)
        except BadRecord as error:
            raise BadRecord(str(error).removeprefix(f"{path}: ")) from None

    return RecordFile(_shown(path.relative_to(root)), read)


def _refuse(cause: str | None) -> bytes:
    raise BadRecord(cause or "")


def _check_count(records: Path, count: int) -> None:
    if count > FILES_LIMIT:
        raise LabError(f"{records} has more than the limit of {FILES_LIMIT:,} files")


def _shown(path: PurePath) -> str:
    name = readable(path.as_posix())
    return "".join(each if each.isprintable() or each == "\u3000" else "?" for each in name)
