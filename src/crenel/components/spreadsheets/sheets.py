"""A spreadsheet's cells as its designer sees them, in any format. Nothing here knows a game."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

ROW_LIMIT = 1000
CELL_LIMIT = 100_000
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060"))
# Colours, padding and quoted spaces show no characters, and only a format's first part is for 1.
UNSEEN_IN_FORMAT = re.compile(r'\[[A-Za-z]+\d*\]|[_*].|\\? |" *"|;.*')


class Cell(NamedTuple):
    text: str
    fault: str | None = None  # why its value is lost, which matters only if the cell is read
    # How a format dresses a number: only with zeros and separators, or with more.
    dressing: Literal["digits", "more"] | None = None
    struck: bool = False
    merged_from: tuple[int, int] | None = None  # the row and column that really hold it

    @property
    def shows(self) -> str:
        return self.text.translate(INVISIBLE).strip()


BLANK = Cell("")
DATE = Cell("?", "has been turned into a date or a time; format the cell as text, and retype it")
UNSAVED = Cell("?", "is a formula with no saved result; open the file and save it again")


def error_cell(shown: str) -> Cell:
    return Cell(shown or "?", f"shows the error {shown[:40]!r}")


def number_cell(value: float, number_format: str) -> Cell:
    """`number_format` is in Excel's notation."""
    shown = UNSEEN_IN_FORMAT.sub("", number_format)
    if "%" in re.sub(r'"[^"]*"|\\.', "", shown):
        return Cell(f"{digits(value * 100)}%", dressing="digits")
    text = digits(value)
    if shown.lower() in ("general", "@") or (shown == "0" and "." not in text):
        return Cell(text)
    return Cell(text, dressing="digits" if re.fullmatch(r"[#0,]*[#0](\.[#0]+)?", shown) else "more")


def digits(value: float) -> str:
    # A sum may miss its whole number by a hair, which the spreadsheet does not show.
    return str(value) if isinstance(value, int) else f"{value:.12g}"


def column_letters(column: int) -> str:
    """Columns count from 0, and rows from 1."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


class SheetFull(Exception):
    """The sheet has reached a limit, and its `fault` says which."""


@dataclass
class Sheet:
    """Only cells that show something are kept, so one far-away cell costs no more than any."""

    title: str | None  # None for a CSV
    hidden: bool = False
    active: bool = False
    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    widths: dict[int, int] = field(default_factory=dict)  # of a CSV's rows, with their blanks
    size: int = 0
    fault: str | None = None  # why the rows stop short

    def put(self, row: int, column: int, cell: Cell) -> None:
        if not (text := cell.shows):
            return
        if row not in self.rows and len(self.rows) > ROW_LIMIT:
            self.fault = f"more than the limit of {ROW_LIMIT:,} rows"
        elif self.size >= CELL_LIMIT:
            self.fault = f"more than the limit of {CELL_LIMIT:,} cells"
        if self.fault:
            raise SheetFull
        self.rows.setdefault(row, {})[column] = cell._replace(text=text)
        self.size += 1

    def merge(self, rows: range, columns: range) -> None:
        """A merged cell shows in each row and column that it covers, and hides what lies there."""
        first = rows.start, columns.start
        cell = self.rows.get(first[0], {}).get(first[1], BLANK)._replace(merged_from=first)
        for row in [row for row in rows[: 2 * ROW_LIMIT] if row in self.rows]:
            cells = self.rows[row]
            for column in [column for column in cells if column in columns]:
                if (row, column) != first:
                    del cells[column]
            # A banner across the whole sheet need not fill it.
            for column in columns[:100] if cell.text else ():
                if (row, column) != first:
                    self.put(row, column, cell)
