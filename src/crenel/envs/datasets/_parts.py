"""A dataset's files. A part is a run of games: their rows as Parquet, and their records."""

import gzip
import json
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from crenel.envs.datasets._manifest import MANIFEST, BadDataset, Manifest
from crenel.records.record import RECORD_LIMIT
from crenel.util.atomic import atomic_write

RECORDS = "_records"
# A list's items have the name that Parquet gives them, so that a part read back is written alike.
SCHEMA = pa.schema(
    [
        ("game", pa.int64()),
        ("step", pa.int32()),
        ("seat", pa.int32()),
        ("move", pa.int32()),
        ("legal_moves", pa.list_(pa.field("element", pa.int32()))),
        ("policy", pa.list_(pa.field("element", pa.float32()))),
        ("value", pa.float32()),
        ("result", pa.float32()),
    ]
)
STAMP = b"crenel"  # in a Parquet file's metadata


@dataclass(frozen=True)
class Part:
    folder: Path
    identity: str
    number: int
    games: range  # those that the manifest counts

    @classmethod
    def of(cls, folder: Path, manifest: Manifest, number: int) -> "Part":
        first = number * manifest.games_per_file
        games = range(first, min(first + manifest.games_per_file, manifest.games))
        return cls(folder, manifest.identity, number, games)

    @property
    def rows_file(self) -> Path:
        return self.folder / f"part-{self.number:06}.parquet"

    @property
    def records_file(self) -> Path:
        return self.folder / RECORDS / f"part-{self.number:06}.jsonl.gz"

    def write(self, rows: pa.Table, records: list[bytes]) -> None:
        """The records go first, so that no row is ever without one."""
        self.records_file.parent.mkdir(exist_ok=True)
        with (
            atomic_write(self.records_file) as draft,
            draft.open("wb") as file,
            gzip.GzipFile("", "wb", 6, file, mtime=0) as lines,
        ):
            lines.writelines(records)
        stamp = json.dumps({"dataset": self.identity, "part": self.number, "games": len(records)})
        # In one piece, the same rows are the same bytes, however they were handed in.
        rows = rows.cast(SCHEMA).combine_chunks().replace_schema_metadata({STAMP: stamp})
        with atomic_write(self.rows_file) as draft, draft.open("wb") as file:
            pq.write_table(rows, file, compression="zstd", write_page_checksum=True)

    def games_held(self) -> int:
        with self._opened() as (_, held):
            return held

    def row_count(self) -> int:
        """From the footer, which also shows a file that is cut short or another dataset's."""
        with self._opened() as (file, held), _reading(self.records_file):
            self.records_file.stat()
            count: int = file.metadata.num_rows
        return count if held == len(self.games) else len(self.rows(len(self.games)))

    def rows(self, games: int) -> pa.Table:
        """Those of the part's first games."""
        with self._opened() as (file, held):
            _check_count(self.rows_file, held, games)
            rows = file.read(use_threads=False).replace_schema_metadata()
            rows.validate(full=True)
        return rows.slice(0, np.searchsorted(rows["game"].to_numpy(), self.games.start + games))

    def records(self, games: int) -> Iterator[bytes]:
        """Those of the part's first games, a line each. Its checksum is read after the last."""
        count = 0
        with _reading(self.records_file), gzip.open(self.records_file) as file:
            while line := file.readline(RECORD_LIMIT):
                if (count := count + 1) <= games:
                    yield line
        _check_count(self.records_file, count, games)

    @contextmanager
    def _opened(self) -> Iterator[tuple[pq.ParquetFile, int]]:
        path = self.rows_file
        with _reading(path), path.open("rb") as source:
            file = pq.ParquetFile(source, page_checksum_verification=True)
            stamp = json.loads((file.metadata.metadata or {}).get(STAMP, b"{}"))
            is_ours = (stamp.get("dataset"), stamp.get("part")) == (self.identity, self.number)
            if not is_ours or not file.schema_arrow.equals(SCHEMA):
                raise BadDataset(
                    f"{path} is not this part of the dataset that {MANIFEST} describes: one of "
                    "the two was changed, or came from elsewhere"
                )
            yield file, int(stamp["games"])


def parts_of(folder: Path, manifest: Manifest, games: range) -> Iterable[Part]:
    """Those that hold any of these games."""
    size = manifest.games_per_file
    numbers = range(games.start // size, -(-games.stop // size)) if games else ()
    return (Part.of(folder, manifest, number) for number in numbers)


def part_count(folder: Path) -> int:
    """One more than the highest number among the files that are named as parts."""
    paths = chain(folder.glob("part-*"), folder.glob(f"{RECORDS}/part-*"))
    found = (re.match(r"part-([0-9]{6,9})\.", path.name) for path in paths)
    return 1 + max((int(each[1]) for each in found if each), default=-1)


def damaged(path: Path, cause: object) -> BadDataset:
    return BadDataset(
        f"{path} is damaged ({' '.join(str(cause).split())[:200]}); "
        "delete it, and the command that made it plays those games again"
    )


def _check_count(path: Path, held: int, due: int) -> None:
    if held < due:
        raise damaged(path, f"it has {held:,} of its {due:,} games")


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except BadDataset:
        raise
    except FileNotFoundError:
        raise BadDataset(
            f"{path} is missing; the command that made it plays those games again"
        ) from None
    except (pa.ArrowException, zlib.error, EOFError, OSError, ValueError, KeyError) as error:
        if isinstance(error, OSError) and error.errno:
            raise BadDataset(f"{path}: {error.strerror}") from None
        raise damaged(path, error) from None
