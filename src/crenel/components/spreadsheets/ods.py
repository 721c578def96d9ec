"""OpenDocument spreadsheets, which save beside each value the text that its cell shows.

The libraries that keep that text give it as XML anyway, so this reads the XML.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from crenel.components.spreadsheets.sheets import (
    DATE,
    UNSAVED,
    Cell,
    Sheet,
    SheetFull,
    digits,
    error_cell,
)

CONFIG, OFFICE, STYLE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("config", "office", "style", "table", "text")
)
CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"


def sheets(archive: ZipFile) -> Iterator[Sheet]:
    active = _active_title(archive)
    reader = _Reader()
    for event, node in iterparse(archive.open("content.xml"), ("start", "end")):
        if event == "start":
            if node.tag == f"{TABLE}table":
                reader.start_sheet(node, active)
        elif node.tag == f"{STYLE}style":
            reader.learn_style(node)
        elif node.tag == f"{TABLE}table-row":
            reader.read_row(node)
            node.clear()
        elif node.tag == f"{TABLE}table":
            yield reader.finished_sheet()


def _active_title(archive: ZipFile) -> str | None:
    if "settings.xml" not in archive.namelist():
        return None
    settings = fromstring(archive.read("settings.xml"))
    return settings.findtext(f".//{CONFIG}config-item[@{CONFIG}name='ActiveTable']")


class _Reader:
    def __init__(self) -> None:
        self.hiding: set[str | None] = set()  # names of styles
        self.striking: set[str | None] = set()

    def learn_style(self, style: Element) -> None:
        for part in style:
            if part.get(f"{TABLE}display") == "false":
                self.hiding.add(style.get(f"{STYLE}name"))
            lines = (part.get(f"{STYLE}text-line-through-{key}") for key in ("style", "type"))
            if (lines_given := set(lines) - {None}) and "none" not in lines_given:
                self.striking.add(style.get(f"{STYLE}name"))

    def start_sheet(self, node: Element, active: str | None) -> None:
        title = node.get(f"{TABLE}name", "")
        self.sheet = Sheet(title, node.get(f"{TABLE}style-name") in self.hiding, title == active)
        self.row = 1
        self.merges: list[tuple[range, range]] = []

    def finished_sheet(self) -> Sheet:
        with suppress(SheetFull):
            for rows, columns in self.merges:
                self.sheet.merge(rows, columns)
        return self.sheet

    def read_row(self, row: Element) -> None:
        if self.sheet.hidden or self.sheet.fault:
            return
        numbers = range(self.row, self.row + _count(row, "number-rows-repeated"))
        self.row, column = numbers.stop, 0
        with suppress(SheetFull):
            for node in row:
                columns = range(column, column + _count(node, "number-columns-repeated"))
                column = columns.stop
                if node.tag == f"{TABLE}table-cell" and (cell := self._cell(node)).shows:
                    self._put(cell, node, numbers, columns)
                    if row.get(f"{TABLE}visibility", "visible") != "visible":
                        self.sheet.hidden_rows.update(numbers)

    def _put(self, cell: Cell, node: Element, rows: range, columns: range) -> None:
        height, width = _count(node, "number-rows-spanned"), _count(node, "number-columns-spanned")
        for row in rows:
            for column in columns:
                self.sheet.put(row, column, cell)
                if height * width > 1:
                    self.merges.append((range(row, row + height), range(column, column + width)))

    def _cell(self, node: Element) -> Cell:
        lines = node.findall(f"{TEXT}p")  # a comment's lie deeper
        shown, kind = "\n".join(map(_text, lines)), node.get(f"{OFFICE}value-type")
        if node.get(f"{CALC}value-type") == "error":
            cell = error_cell(shown)
        elif kind in ("date", "time"):
            cell = DATE
        elif kind == "percentage":
            cell = Cell(shown or f"{digits(float(node.attrib[f'{OFFICE}value']) * 100)}%")
        elif kind in ("float", "currency"):
            cell = _number(float(node.attrib[f"{OFFICE}value"]), shown)
        elif kind is None and not lines and node.get(f"{TABLE}formula"):
            cell = UNSAVED
        else:
            saved = node.get(f"{OFFICE}string-value") or node.get(f"{OFFICE}boolean-value", "")
            cell = Cell(shown or saved)
        styles = {part.get(f"{TEXT}style-name") for line in lines for part in line.iter()}
        styles.add(node.get(f"{TABLE}style-name"))
        return cell._replace(struck=not styles.isdisjoint(self.striking))


def _count(node: Element, name: str) -> int:
    return max(1, int(node.get(TABLE + name, 1)))


def _number(value: float, shown: str) -> Cell:
    text = digits(value)
    if shown in ("", text):
        return Cell(text)
    padded = re.fullmatch(rf"0*{re.escape(text)}([.,]0+)?", shown.strip())
    return Cell(text, dressing="digits" if padded else "more")


def _text(node: Element) -> str:
    if node.tag == f"{TEXT}s":
        return " " * min(int(node.get(f"{TEXT}c", 1)), 1000)
    mark = {f"{TEXT}tab": "\t", f"{TEXT}line-break": "\n"}.get(node.tag)
    return mark or (node.text or "") + "".join(_text(part) + (part.tail or "") for part in node)
