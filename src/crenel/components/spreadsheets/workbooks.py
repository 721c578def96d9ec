"""Reads a workbook in a process of its own, with little time and memory.

The formats can describe far more than their size, and their parsers can loop on a damaged file.
python-calamine reads all three, but it gives errors and unsaved formulas as empty cells, and knows
no number formats, hidden rows or active sheet. So each format has a reader that shows those.
"""

import io
import os
import pickle
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress

from crenel.components.spreadsheets.sheets import CELL_LIMIT, Sheet
from crenel.core.errors import BadComponents

ZIP, OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
MEGABYTE = 1024 * 1024
WORKBOOK_LIMIT = 10 * MEGABYTE
UNPACKED_LIMIT = 8 * MEGABYTE  # of its XML; pictures are never unpacked
MEMORY_LIMIT = 90 * MEGABYTE
CPU_SECONDS = 5
WAITING_SECONDS = 60
TOO_MUCH = (
    f"needs more than the limit of {CPU_SECONDS} s or {MEMORY_LIMIT // MEGABYTE} MB to read; "
    "copy the table into a new workbook"
)
UNREADABLE = (
    "damaged, locked by a password, or not an xlsx, xls or ods workbook; "
    "save the table as xlsx or CSV"
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, OLE))


def sheets_in(data: bytes, source: str) -> list[Sheet]:
    # Not Pebble: its workers import the caller's script again, which fails if that calls
    # `crenel.load` with no `__main__` guard.
    # A module that is set to None cannot be imported, and openpyxl does well without these.
    program = (
        f"import sys; sys.modules.update(numpy=None, PIL=None); import {__name__} as m; m.main()"
    )
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-W", "ignore", "-c", program],
            input=data,
            capture_output=True,
            timeout=WAITING_SECONDS,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        answer: list[Sheet] | str = TOO_MUCH if child.returncode else pickle.loads(child.stdout)
    except subprocess.TimeoutExpired:
        answer = TOO_MUCH
    if isinstance(answer, str):
        raise BadComponents(f"{source}: {answer}")
    return answer


def main() -> None:
    if sys.platform != "win32":
        import resource

        limits = {
            resource.RLIMIT_CORE: 0,
            resource.RLIMIT_CPU: CPU_SECONDS,
            resource.RLIMIT_DATA: MEMORY_LIMIT,
        }
        for kind, limit in limits.items():
            with suppress(ValueError):  # the system's own is lower, or it has none
                resource.setrlimit(kind, (limit, limit))
    pickle.dump(sheets_or_fault(sys.stdin.buffer.read()), sys.stdout.buffer)


def sheets_or_fault(data: bytes) -> list[Sheet] | str:
    sheets, cells = [], 0
    try:
        for sheet in _sheets(data):
            sheets.append(sheet)
            if (cells := cells + sheet.size) > 2 * CELL_LIMIT:
                return f"more than the limit of {2 * CELL_LIMIT:,} cells in all"
    except BadComponents as error:
        return str(error)
    except MemoryError:
        return TOO_MUCH
    except Exception:  # the parsers fail in every way on a damaged file
        return UNREADABLE
    return sheets or UNREADABLE


def _sheets(data: bytes) -> Iterator[Sheet]:
    if data.startswith(OLE):
        from crenel.components.spreadsheets import xls

        return xls.sheets(data)
    archive = zipfile.ZipFile(io.BytesIO(data))
    # zipfile never unpacks more than an entry declares.
    parts = [each for each in archive.infolist() if each.filename.endswith((".xml", ".rels"))]
    if sum(part.file_size for part in parts) > UNPACKED_LIMIT:
        raise BadComponents(
            f"unpacks to more than the limit of {UNPACKED_LIMIT // MEGABYTE} MB, besides pictures"
        )
    if "content.xml" in archive.namelist():
        from crenel.components.spreadsheets import ods

        return ods.sheets(archive)
    from crenel.components.spreadsheets import xlsx

    return xlsx.sheets(data)
