"""Turns a spreadsheet's file, CSV or xlsx, into rows of text. It knows nothing of games."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from crenel.core.errors import BadComponents, quote
from crenel.games._spreadsheets.encodings import csv_text

ROW_LIMIT = 1000
FORMATTED_ROW_LIMIT = 10_000
COLUMN_LIMIT = 100
UNPACKED_LIMIT = 4 * 1024 * 1024
SHEET_HEIGHT = 1_048_576
SEPARATORS = ",;\t|"


class Unreadable(NamedTuple):
    """A cell whose value the spreadsheet has lost. It matters only if its column does."""

    why: str


class Row(NamedTuple):
    number: int  # as the spreadsheet shows it
    cells: list[str | Unreadable]


class Sheet(NamedTuple):
    title: str | None  # None for one of the ways in which a CSV may be split
    rows: list[Row]
    fault: str | None = None  # why the rows stop short


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def sheets_in(data: bytes, source: str) -> list[Sheet]:
    """A workbook's visible sheets, or a CSV as each separator would split it."""
    if is_workbook(data):
        return _workbook(data, source)
    text = csv_text(data, source)
    return [_split(text, separator) for separator in SEPARATORS]


def _split(text: str, separator: str) -> Sheet:
    rows: list[Row] = []
    # Spaces after a closing quote would count as broken quoting.
    text = re.sub(rf'(?<!")" +(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, start=1):
            if any(cell.strip() for cell in cells[:COLUMN_LIMIT]):
                rows.append(Row(number, list(cells[:COLUMN_LIMIT])))
            if len(rows) > ROW_LIMIT:
                return Sheet(None, rows, f"more than the limit of {ROW_LIMIT:,} rows")
    except csv.Error as error:
        cause = (
            "a cell is too long" if "limit" in str(error) else 'a quotation mark (") is unpaired'
        )
        return Sheet(None, rows, f"row {number + 1}: {cause}")
    return Sheet(None, rows)


def _workbook(data: bytes, source: str) -> list[Sheet]:
    import openpyxl  # slow to import

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            # zipfile never unpacks more than an entry declares.
            if sum(entry.file_size for entry in archive.infolist()) > UNPACKED_LIMIT:
                raise BadComponents(
                    f"{source}: unpacks to more than the limit of {UNPACKED_LIMIT // 2**20} MB"
                )
            warnings.simplefilter("ignore")  # about styles, which mean nothing here
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=data_only)
                for data_only in (True, False)
            )
            budget = iter(range(FORMATTED_ROW_LIMIT))
            return [
                _sheet(shown, written, budget)
                for shown, written in zip(values.worksheets, formulas.worksheets, strict=True)
                if shown.sheet_state == "visible"
            ]
    except BadComponents:
        raise
    except Exception:  # openpyxl fails in every way on a damaged file
        raise BadComponents(
            f"{source}: damaged, locked or not an xlsx workbook; save the table as xlsx or CSV"
        ) from None


def _sheet(shown: Any, written: Any, budget: Iterator[int]) -> Sheet:
    """Each row with cells, even blank ones, takes one from `budget`, which the sheets share."""
    rows: list[Row] = []
    gap = None
    for number, (cells, sources) in enumerate(zip(_rows(shown), _rows(written), strict=True), 1):
        if cells is gap and number <= SHEET_HEIGHT:  # one tuple stands for every missing row
            continue
        if number > SHEET_HEIGHT or len(rows) > ROW_LIMIT or next(budget, None) is None:
            return Sheet(shown.title, rows, f"more than the limit of {ROW_LIMIT:,} rows")
        texts = list(map(_cell, cells, sources))
        if any(isinstance(text, Unreadable) or text.strip() for text in texts):
            rows.append(Row(number, texts))
        else:
            gap = cells
    return Sheet(shown.title, rows)


def _rows(sheet: Any) -> Iterable[Any]:
    sheet.reset_dimensions()  # the size that a sheet claims is often wrong
    rows: Iterable[Any] = sheet.iter_rows(max_col=COLUMN_LIMIT)
    return rows


def _cell(cell: Any, written: Any) -> str | Unreadable:
    if cell.value is None:
        unworked = written.data_type == "f" and cell.data_type != "str"
        return Unreadable("is a formula with no saved result; save it again") if unworked else ""
    if cell.data_type == "e":
        return Unreadable(f"shows the error {quote(cell.value)}")
    if cell.data_type == "d":
        return Unreadable("has been turned into a date or a time")
    # A sum may miss its whole number by a hair, which the spreadsheet does not show.
    return f"{cell.value:.12g}" if isinstance(cell.value, float) else str(cell.value)
