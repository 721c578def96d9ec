"""A game's cards or tiles as one table, which a designer edits in a spreadsheet."""

import csv
import difflib
import io
import re
import unicodedata
from typing import NamedTuple, get_args

from crenel.core.errors import BadComponents, quote, unknown
from crenel.core.json_data import JsonObject
from crenel.core.schema import Components, Part, validated
from crenel.games._spreadsheets.columns import Column, columns_of
from crenel.games._spreadsheets.sheets import Row, Sheet, Unreadable, sheets_in

HEADER_SEARCH = 30  # rows that are not empty
NOTES = re.compile(r"(?:note|comment|memo|remark|unnamed)s?\d*|備考|メモ")
TOTALS = ("total", "totals", "sum", "grandtotal", "合計", "計")
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060"))


class Header(NamedTuple):
    matches: int
    sheet: Sheet
    row: Row


class Table:
    def __init__(self, model: type[Components], own: JsonObject) -> None:
        """`own` is the game's default components."""
        self.key = model.table_key
        self._model, self._own = model, own
        self._row_model: type[Part] = get_args(model.model_fields[self.key].annotation)[0]
        self.columns = columns_of(self._row_model, own[self.key])
        self._by_heading = {_heading(column.name): column for column in self.columns}
        self._by_name = {_name_key(row["name"]): row for row in own[self.key]}
        self._by_id = {row["id"]: row for row in own[self.key] if "id" in row}

    def to_csv(self, components: JsonObject) -> str:
        out = io.StringIO()
        writer = csv.writer(out, lineterminator="\n")
        writer.writerow(column.name for column in self.columns)
        for row in components[self.key]:
            writer.writerow(column.cell(row) for column in self.columns)
        text = out.getvalue()
        # Without the mark, Excel reads the file in the computer's old encoding.
        return text if text.isascii() else f"\ufeff{text}"

    def left_out(self, components: JsonObject) -> list[str]:
        """The changed parts that a table cannot hold."""
        return [k for k, part in components.items() if k != self.key and part != self._own[k]]

    def read(self, data: bytes, source: str) -> JsonObject:
        """The default components, with the file's rows in place of their table."""
        _, sheet, header = self._header_among(sheets_in(data, source), source)
        if sheet.fault:
            raise BadComponents(f"{source}: {sheet.fault}")
        columns = self._columns_under(header, f"{source}: row {header.number}")
        rows: dict[int, JsonObject] = {}
        for row in sheet.rows:
            if row.number > header.number and not self._is_aside(row, header, columns):
                rows[row.number] = self._row(row, header, columns, source)
        if not rows:
            raise BadComponents(f"{source}: there are no {self.key} under row {header.number}")
        _check_distinct(rows, source)
        whole = {**self._own, self.key: list(rows.values())}
        try:
            return validated(self._model, whole, BadComponents, source).model_dump(mode="json")
        except BadComponents as error:
            cause, numbers = str(error).removeprefix(f"{source}: "), list(rows)
            cause = re.sub(rf"^{self.key} (\d+)", lambda m: f"row {numbers[int(m[1]) - 1]}", cause)
            raise BadComponents(f"{source}: {cause}") from None

    def _header_among(self, sheets: list[Sheet], source: str) -> Header:
        found = []
        for sheet in sheets:
            headers = [Header(self._matches(row), sheet, row) for row in sheet.rows[:HEADER_SEARCH]]
            found += [max(headers, key=lambda header: header.matches)] if headers else []
        best = max(found, key=lambda header: header.matches, default=None)
        if best is None or best.matches < 2:
            names = ", ".join(column.name for column in self.columns)
            cause = f"no row names the columns of {self._own['game']}'s {self.key}: {names}"
            fault = next((sheet.fault for sheet in sheets[:1] if sheet.fault), None)
            raise BadComponents(f"{source}: {fault or cause}")
        rivals = [each.sheet.title for each in found if each.matches == best.matches]
        if best.sheet.title is not None and len(rivals) > 1:
            raise BadComponents(
                f"{source}: the sheets {quote(rivals[0])} and {quote(rivals[1])} both hold "
                f"{self.key}; hide or remove one"
            )
        return best

    def _matches(self, row: Row) -> int:
        return len({_heading(cell) for cell in row.cells} & self._by_heading.keys())

    def _columns_under(self, header: Row, place: str) -> dict[int, Column]:
        """Each column by its position. A stranger is passed over only if that can lose nothing."""
        columns: dict[int, Column] = {}
        complete = self._matches(header) == len(self.columns)
        for position, cell in enumerate(header.cells):
            heading = _heading(cell)
            if column := self._by_heading.get(heading):
                if column in columns.values():
                    raise BadComponents(f"{place}: the column {column.name!r} is there twice")
                columns[position] = column
            elif heading and not NOTES.fullmatch(heading):
                near = difflib.get_close_matches(heading[:80], self._by_heading, cutoff=0.8)
                if near or not complete:
                    names = [column.name for column in self.columns]
                    raise BadComponents(f"{place}: {unknown('column', _tidy(cell), names)}")
        if self.columns[0] not in columns.values():
            raise BadComponents(f"{place}: the column 'name' is missing")
        return columns

    def _is_aside(self, row: Row, header: Row, columns: dict[int, Column]) -> bool:
        """Whether the row is a comment, a sum, the header again or a note beside the table."""
        if list(map(_heading, row.cells)) == list(map(_heading, header.cells)):
            return True
        filled = {n: cell for n, cell in enumerate(row.cells) if _tidy(cell) and n in columns}
        words = [_tidy(cell) for n, cell in filled.items() if columns[n].kind != "number"]
        if len(words) == 1 and _heading(words[0]) in TOTALS:
            return True
        return not filled or (len(filled) == 1 and "".join(words).startswith("#"))

    def _row(self, row: Row, header: Row, columns: dict[int, Column], source: str) -> JsonObject:
        cells = {c: row.cells[n] if n < len(row.cells) else "" for n, c in columns.items()}
        name = _tidy(cells[self.columns[0]])
        place = f"{source}: row {row.number}" + (f" ({quote(name)[1:-1]})" if name else "")
        for position, cell in enumerate(row.cells[max(columns) :], start=max(columns)):
            if _tidy(cell) and not any(map(_tidy, header.cells[position : position + 1])):
                raise BadComponents(f"{place}: {quote(_tidy(cell))} is under no heading")
        data: JsonObject = {}
        for column, cell in cells.items():
            try:
                if isinstance(cell, Unreadable):
                    raise ValueError(cell.why)
                if _tidy(cell):
                    column.put(data, column.read(_tidy(cell)))
            except ValueError as error:
                raise BadComponents(f"{place}, {column.name}: {error}") from None
        if not name:
            raise BadComponents(f"{place}: the name is empty")
        known = self._fill_in(data, [column for column in self.columns if column not in cells])
        try:
            return validated(self._row_model, data, BadComponents, place).model_dump(mode="json")
        except BadComponents as error:
            raise self._explained(str(error), place, list(cells), None if known else name) from None

    def _fill_in(self, data: JsonObject, absent: list[Column]) -> bool:
        """Completes a row that is one of the game's own, and says whether it is."""
        named = self._by_name.get(_name_key(data["name"]))
        own = self._by_id.get(data.get("id")) or named
        if named:
            data["name"] = named["name"]
            if "id" in named:
                data.setdefault("id", named["id"])
        for column in absent if own else ():
            column.put(data, column.of(own or {}))
        return own is not None

    def _explained(
        self, message: str, place: str, given: list[Column], new_name: str | None
    ) -> BadComponents:
        cause = message.removeprefix(f"{place}: ")
        missing = re.fullmatch(r"(?:(\w+): )?'(\w+)' is missing", cause)
        if not missing:
            return BadComponents(message)
        key = "_".join(part for part in missing.groups() if part)
        if any(key in (column.name, column.path[0]) for column in given):
            return BadComponents(f"{place}: {key} is empty")
        names = [row["name"] for row in self._own[self.key]]
        stranger = unknown("name", new_name, names)
        return BadComponents(f"{place}: {stranger} (a new one needs the column {key!r})")


def _check_distinct(rows: dict[int, JsonObject], source: str) -> None:
    for key in ("name", "id"):
        seen: dict[str, int] = {}
        for number, row in rows.items():
            if key in row and (first := seen.setdefault(row[key].casefold(), number)) != number:
                raise BadComponents(
                    f"{source}: row {number}: the {key} {quote(row[key])} is in row {first} too"
                )


def _tidy(cell: str | Unreadable) -> str:
    return "?" if isinstance(cell, Unreadable) else cell.translate(INVISIBLE).strip()


def _heading(cell: str | Unreadable) -> str:
    """So that `Copies (2P)` is `copies_2p`."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", _tidy(cell)).casefold())


def _name_key(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
