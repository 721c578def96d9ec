"""Reads a block's rows as cards or tiles, and notes all that it passes over."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from crenel.components.art import ART
from crenel.components.notes import Notes
from crenel.components.schema import validated
from crenel.components.spreadsheets.blocks import TOTALS, Block, name_key
from crenel.components.spreadsheets.columns import Column
from crenel.components.spreadsheets.headings import Headings, is_total
from crenel.components.spreadsheets.sheets import BLANK, Cell, Sheet, column_letters
from crenel.core.errors import BadComponents
from crenel.util.json_data import JsonObject
from crenel.util.quoting import quote, unknown


class RowReader:
    def __init__(
        self, headings: Headings, known: list[JsonObject], block: Block, notes: Notes, prefix: str
    ) -> None:
        """A row of `known` fills in the columns left out. `prefix` names the sheet, if needed."""
        self._headings, self._block, self._notes, self._prefix = headings, block, notes, prefix
        self._by_name = {name_key(row["name"]): row for row in known}
        self._by_id = {row["id"]: row for row in known if "id" in row}
        self._name = headings.columns[0]
        self._read: list[JsonObject] = []

    def rows(self) -> Iterator[tuple[str, JsonObject]]:
        """Each with its place, such as `row 5`. Errors do not name the file."""
        block, header = self._block, self._block.header
        fault = header.fault or self._headings.misspelling(header)
        if fault or self._name not in block.given:
            cause = fault or "the column 'name' is missing"
            raise BadComponents(f"{self._prefix}row {block.heads[0]}: {cause}")
        for place in sorted(header.assumed):
            if header.labels[place] in self._headings.row_model.shorthands:
                continue
            columns = header.columns[place]
            meant = (" + " if is_total(columns) else ", ").join(each.name for each in columns)
            self._notes.add("columns_assumed", [f"{header.labels[place]} → {meant}"])
        for number in block.rows:
            cells = block.cells(number)
            if self._is_aside(number, cells):
                self._notes.add("rows_ignored", row_labels(block.sheet, [number], self._prefix))
                continue
            self._read.append(self._row(number, cells))
            self._note(number, cells)
            yield f"{self._prefix}row {number}", self._read[-1]

    def _is_aside(self, number: int, cells: dict[Column, Cell]) -> bool:
        """Whether the row is a section's title, a comment, units, a sum or a note in the margin."""
        name = cells.get(self._name, BLANK).text
        own = {c: cell for c, cell in cells.items() if (cell.merged_from or [number])[0] == number}
        if name_key(name) in self._by_name:
            return not own
        words = [cell.text for column, cell in own.items() if column.kind != "number"]
        numbers = {column: cell for column, cell in own.items() if column.kind == "number"}
        if not numbers:
            return len(words) < 2 or words[0].startswith("# ")
        explains = name.startswith(("# ", "(", "[")) or not name  # as a row of units does
        if explains and not any(c.fault or c.text.isdecimal() for c in numbers.values()):
            return True
        labels = words or [cell.text for cell in self._block.sheet.rows[number].values()]
        return len(words) < 2 and (any(map(TOTALS.match, labels)) or self._are_sums(numbers))

    def _are_sums(self, numbers: dict[Column, Cell]) -> bool:
        with suppress(ValueError):
            return len(self._read) > 1 and all(
                self._value(column, cell) == sum(column.of(row) or 0 for row in self._read)
                for column, cell in numbers.items()
            )
        return False

    def _row(self, number: int, cells: dict[Column, Cell]) -> JsonObject:
        name = cells.get(self._name, BLANK).text
        place = f"{self._prefix}row {number}" + (f" ({quote(name)[1:-1]})" if name else "")
        self._check_width(number, place)
        data: JsonObject = {}
        for column, cell in cells.items():
            try:
                if (value := self._value(column, cell)) is not None:
                    column.put(data, value)
            except ValueError as error:
                raise BadComponents(f"{place}, {column.name}: {error}") from None
        if not name:
            raise BadComponents(f"{place}: the name is empty")
        known = self._fill_in(data)
        self._drop_remarks(data, number, cells)
        try:
            row = validated(self._headings.row_model, data, BadComponents, place)
        except BadComponents as error:
            message = self._with_address(str(error), place, number)
            raise self._explained(message, place, None if known else name) from None
        return row.model_dump(mode="json")

    def _check_width(self, number: int, place: str) -> None:
        """A CSV's row that outruns its header has a separator in a cell that is not quoted."""
        sheet = self._block.sheet
        width = max(sheet.widths.get(head, 0) for head in self._block.heads)
        if width and (last := max(sheet.rows[number])) >= width:
            stray = quote(sheet.rows[number][last].text)
            raise BadComponents(f"{place}: {stray} is under no heading")

    def _value(self, column: Column, cell: Cell) -> object:
        if _names_no_picture(column, cell):
            return None
        if cell.fault:
            raise ValueError(cell.fault)
        value, sharing = (
            column.read(cell.text),
            self._block.header.columns[self._block.given[column]],
        )
        if isinstance(value, int) and is_total(sharing):
            if value % len(sharing):
                names = ", ".join(each.name for each in sharing)
                raise ValueError(f"{value} cannot be shared equally; give the columns {names}")
            return value // len(sharing)
        return value

    def _fill_in(self, data: JsonObject) -> bool:
        """Completes a row that is a known one, and says whether it is."""
        named = self._by_name.get(name_key(data["name"]))
        own = self._by_id.get(data.get("id")) or named
        if named:
            data["name"] = named["name"]
            if "id" in named:
                data.setdefault("id", named["id"])
        if own is None:
            return False
        # A row that has changed sides, as from an effect to steps, keeps nothing of its old side.
        sides = self._headings.row_model.alternatives
        changed = any(side[0] in data and side[0] not in own for side in sides)
        dropped = {key for side in sides if changed for key in side}
        for column in self._headings.columns:
            inherited = column not in self._block.given and column.name not in dropped
            if inherited and (value := column.of(own)) is not None:
                column.put(data, value)
        return True

    def _drop_remarks(self, data: JsonObject, number: int, cells: dict[Column, Cell]) -> None:
        """Beside an effect, a column headed `Does` or `When` may be the designer's own notes."""
        sides = self._headings.row_model.alternatives
        phrases = [column for column in cells if column.kind == "phrase" and column.name in data]
        if not phrases or sides[0][0] not in data or self._is_valid(data):
            return
        if not self._is_valid({key: data[key] for key in data.keys() - sides[0]}):
            for column in phrases:
                del data[column.name]
                address = f"{self._prefix}{column_letters(self._block.given[column])}{number}"
                self._notes.add("cells_ignored", [f"{address} ({cells[column].text})"])

    def _is_valid(self, data: JsonObject) -> bool:
        with suppress(ValueError):
            self._headings.row_model.model_validate(data)
            return True
        return False

    def _with_address(self, message: str, place: str, number: int) -> str:
        """A fault in a phrase names its cell too, since a row may hold several."""
        # A step that does not fit the trigger is found with `when`, but is written under `does`.
        message = message.replace(f"{place}: when: step ", f"{place}: does: step ", 1)
        for column, at in self._block.given.items():
            start = f"{place}: {column.name}"
            if column.kind == "phrase" and message.startswith(f"{start}: "):
                return f"{start} (cell {column_letters(at)}{number}){message.removeprefix(start)}"
        return message

    def _explained(self, message: str, place: str, new_name: str | None) -> BadComponents:
        cause = message.removeprefix(f"{place}: ")
        missing = re.fullmatch(r"(?:(\w+): )?'(\w+)' is missing(; .*)?", cause)
        if not missing:
            return BadComponents(message)
        key = "_".join(part for part in missing.groups()[:2] if part)
        has_steps = missing[3] and any(column.kind == "phrase" for column in self._block.given)
        if any(key in (column.name, column.path[0]) for column in self._block.given):
            return BadComponents(message if has_steps else f"{place}: {key} is empty")
        stranger = unknown("name", new_name, (row["name"] for row in self._by_name.values()))
        needed = "steps under 'does'" if has_steps else f"the column {key!r}"
        return BadComponents(f"{place}: {stranger} (a new one needs {needed})")

    def _note(self, number: int, cells: dict[Column, Cell]) -> None:
        block, notes, header = self._block, self._notes, self._block.header

        def address(place: int, cell: Cell) -> list[str]:
            return [f"{self._prefix}{column_letters(place)}{number} ({cell.text})"]

        if number in block.sheet.hidden_rows:
            notes.add("rows_hidden", [f"{self._prefix}{number} ({self._read[-1]['name']})"])
        for column, cell in cells.items():
            if cell.fault or _names_no_picture(column, cell):
                notes.add("cells_ignored", address(block.given[column], cell))
            if cell.struck:
                notes.add("cells_struck", address(block.given[column], cell))
            if cell.dressing == "more" or (cell.dressing and column.kind != "number"):
                notes.add("cells_formatted", address(block.given[column], cell))
        for place, cell in block.sheet.rows[number].items():
            if place in header.columns:
                continue
            if place in header.labels:
                notes.add("columns_ignored", [header.labels[place]])
            elif cell.merged_from is None:
                notes.add("cells_ignored", address(place, cell))


def _names_no_picture(column: Column, cell: Cell) -> bool:
    """A picture that Excel keeps in the cell is a fault, and a brief for the artist is long."""
    return column.name == ART and (bool(cell.fault) or len(cell.text) > (column.high or 0))


def row_labels(sheet: Sheet, numbers: Iterable[int], prefix: str) -> Iterator[str]:
    """Each row's number and its first cell. A row that only lies under merged cells has none."""
    for number in numbers:
        own = (cell for _, cell in sorted(sheet.rows[number].items()) if cell.merged_from is None)
        if first := next(own, None):
            yield f"{prefix}{number} ({first.text})"
