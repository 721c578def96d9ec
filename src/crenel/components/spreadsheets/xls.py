"""Workbooks of Excel 2003 and before."""

import io
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import xlrd

from crenel.components.spreadsheets.sheets import (
    DATE,
    Cell,
    Sheet,
    SheetFull,
    error_cell,
    number_cell,
)


def sheets(data: bytes) -> Iterator[Sheet]:
    book = xlrd.open_workbook(
        file_contents=data,
        logfile=io.StringIO(),
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
    )
    for number in range(book.nsheets):
        saved: Any = book.sheet_by_index(number)
        # xlrd's `sheet_visible` is the sheet in front.
        sheet = Sheet(saved.name, bool(saved.visibility), bool(saved.sheet_visible))
        if not sheet.hidden:
            with suppress(SheetFull):
                _fill(sheet, saved)
        book.unload_sheet(number)
        yield sheet


def _fill(sheet: Sheet, saved: Any) -> None:
    sheet.hidden_rows = {row + 1 for row, info in saved.rowinfo_map.items() if info.hidden}
    for row in range(saved.nrows):
        for column, kind in enumerate(saved.row_types(row)):
            if kind not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                sheet.put(row + 1, column, _cell(saved, row, column))
    for top, below, left, beyond in saved.merged_cells:
        sheet.merge(range(top + 1, below + 1), range(left, beyond))


def _cell(saved: Any, row: int, column: int) -> Cell:
    book, held = saved.book, saved.cell(row, column)
    style = book.xf_list[held.xf_index]
    match held.ctype:
        case xlrd.XL_CELL_ERROR:
            cell = error_cell(xlrd.error_text_from_code[held.value])
        case xlrd.XL_CELL_DATE:
            cell = DATE
        case xlrd.XL_CELL_BOOLEAN:
            cell = Cell("TRUE" if held.value else "FALSE")
        case xlrd.XL_CELL_NUMBER:
            cell = number_cell(held.value, book.format_map[style.format_key].format_str or "@")
        case _:
            cell = Cell(held.value)
    runs = saved.rich_text_runlist_map.get((row, column), ())
    fonts = [style.font_index, *(font for _, font in runs)]
    return cell._replace(struck=any(book.font_list[font].struck_out for font in fonts))
