"""Excel's workbooks, streamed, so that a far-away cell or a huge merged range costs nothing."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import IO, Any
from xml.etree.ElementTree import Element

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS
from openpyxl.xml.functions import iterparse

from crenel.components.spreadsheets.sheets import (
    DATE,
    UNSAVED,
    Cell,
    Sheet,
    SheetFull,
    error_cell,
    number_cell,
)

NAMES = {"": SHEET_MAIN_NS}
TRUE = ("1", "true")
TEXT_TYPES = ("str", "inlineStr")
SHEET_HEIGHT = 1_048_576


def sheets(data: bytes) -> Iterator[Sheet]:
    reader = _Reader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.read()
    book: Any = reader.wb
    paths = {each.name: link.target for each, link in reader.parser.find_sheets()}
    for each in book.worksheets:
        sheet = Sheet(each.title, each.sheet_state != "visible", each is book.active)
        if not sheet.hidden:
            with suppress(SheetFull):
                _fill(sheet, each)
                _add_unseen(sheet, reader.archive.open(paths[each.title]))
        yield sheet


class _Reader(ExcelReader):
    def read_strings(self) -> None:
        """As cells. openpyxl's own would keep Excel's escapes, and drop a struck word's line."""
        strings: Any = self.shared_strings
        package: Any = self.package
        if part := package.find(SHARED_STRINGS):
            for _, node in iterparse(self.archive.open(part.PartName[1:])):
                if node.tag == f"{{{SHEET_MAIN_NS}}}si":
                    strings.append(_rich_text(node))
                    node.clear()

    def read_chartsheet(self, sheet: Any, rel: Any) -> None:
        self.wb.create_chartsheet(sheet.name)  # empty, but it counts in the active sheet's number


def _fill(sheet: Sheet, worksheet: Any) -> None:
    worksheet.reset_dimensions()  # the size that a sheet claims is often wrong
    for row in islice(worksheet.iter_rows(), SHEET_HEIGHT):
        for saved in row:
            if saved.value is not None:
                sheet.put(saved.row, saved.column - 1, _cell(saved))


def _add_unseen(sheet: Sheet, xml: IO[bytes]) -> None:
    """What openpyxl leaves out when it streams a sheet."""
    row = 0
    for _, node in iterparse(xml):
        if node.tag == f"{{{SHEET_MAIN_NS}}}row":
            row, column = int(float(node.get("r", row + 1))), 0
            if row > SHEET_HEIGHT:
                raise ValueError("no spreadsheet has such a row")
            if node.get("hidden") in TRUE and row in sheet.rows:
                sheet.hidden_rows.add(row)
            for each in node:
                column = coordinate_to_tuple(each.get("r"))[1] if each.get("r") else column + 1
                if _is_unsaved_formula(each):
                    sheet.put(row, column - 1, UNSAVED)
            node.clear()
        elif node.tag == f"{{{SHEET_MAIN_NS}}}mergeCell":
            area = CellRange(node.get("ref"))
            rows = range(area.min_row, area.max_row + 1)
            sheet.merge(rows, range(area.min_col - 1, area.max_col))


def _is_unsaved_formula(cell: Element) -> bool:
    """A formula whose result is empty text has the type `str`."""
    is_formula = len(cell) > 0 and cell.find("f", NAMES) is not None
    return is_formula and not cell.findtext("v", None, NAMES) and cell.get("t") not in TEXT_TYPES


def _cell(saved: Any) -> Cell:
    value = saved.value
    if isinstance(value, Cell):
        cell = value
    elif saved.data_type == "e":
        cell = error_cell(value)
    elif saved.data_type == "d":
        cell = DATE
    elif saved.data_type == "b":
        cell = Cell(str(value).upper())
    elif saved.data_type == "n":
        cell = number_cell(value, saved.number_format)
    else:
        cell = Cell(_unescaped(value))
    with suppress(IndexError):  # some programs write no styles
        if saved.font.strike:
            return cell._replace(struck=True)
    return cell


def _rich_text(node: Element) -> Cell:
    """Without the readings that Japanese Excel keeps beside the text."""
    runs = [*node.findall("t", NAMES), *node.findall("r/t", NAMES)]
    struck = any(each.get("val", "1") in TRUE for each in node.findall("r/rPr/strike", NAMES))
    return Cell("".join(_unescaped(run.text or "") for run in runs), struck=struck)


def _unescaped(text: str) -> str:
    """Excel writes a carriage return as `_x000D_`, and may write an emoji as two such halves."""
    text = re.sub(r"_x([0-9A-Fa-f]{4})_", lambda match: chr(int(match[1], 16)), text)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
