"""Splits a CSV into cells."""

import csv
import io
import re

from crenel.components.spreadsheets.sheets import Cell, Sheet, SheetFull

SEPARATORS = ",;\t|"


def splittings(text: str) -> list[Sheet]:
    """The text as each separator would split it. The headings will tell which is meant."""
    text = re.sub(r'\A"?sep=."?(?=\n)', "", text, flags=re.IGNORECASE)  # a line for Excel alone
    return [_split(text, each) for each in SEPARATORS if each == "," or each in text]


def _split(text: str, separator: str) -> Sheet:
    sheet = Sheet(None, active=True)
    # Spaces after a closing quote would count as broken quoting.
    text = re.sub(rf'(?<!")" +(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, start=1):
            for column, cell in enumerate(cells):
                if cell:
                    sheet.put(number, column, Cell(cell))
                    sheet.widths[number] = len(cells)
    except csv.Error as error:
        long = "limit" in str(error)
        cause = "a cell is too long" if long else 'a quotation mark (") is unpaired'
        sheet.fault = f"row {number + 1}: {cause}"
    except SheetFull:
        pass
    return sheet
