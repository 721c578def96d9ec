"""A game's cards or tiles as one table, which a designer edits in a spreadsheet."""

import csv
import io
import re
from typing import get_args

from crenel.components.notes import Notes
from crenel.components.schema import Components, validated
from crenel.components.spreadsheets.blocks import Block, blocks_in, chosen, name_key
from crenel.components.spreadsheets.columns import Column, columns_of
from crenel.components.spreadsheets.delimited import splittings
from crenel.components.spreadsheets.headings import Headings
from crenel.components.spreadsheets.rows import RowReader, row_labels
from crenel.components.spreadsheets.sheets import Sheet
from crenel.core.errors import BadComponents
from crenel.util.json_data import JsonObject
from crenel.util.quoting import quote


class TableFormat:
    def __init__(self, model: type[Components], own: JsonObject) -> None:
        """`own` is the game's default components."""
        self.key = model.table_key
        self._model, self._own = model, own
        row_model = get_args(model.model_fields[self.key].annotation)[0]
        self.columns = columns_of(row_model, own[self.key])
        self.headings = Headings(row_model, self.columns)

    def to_csv(self, components: JsonObject) -> str:
        out = io.StringIO()
        out.write("\ufeff")  # or Excel reads and saves it in the computer's old code page
        writer = csv.writer(out, lineterminator="\n")
        columns = self._used_by(self._own[self.key] + components[self.key])
        writer.writerow(column.name for column in columns)
        for row in components[self.key]:
            writer.writerow(column.cell(row) for column in columns)
        return out.getvalue()

    def _used_by(self, rows: list[JsonObject]) -> list[Column]:
        return [each for each in self.columns if any(each.of(row) is not None for row in rows)]

    def left_out(self, components: JsonObject) -> list[str]:
        """The changed parts that a table cannot hold."""
        return [k for k, part in components.items() if k != self.key and part != self._own[k]]

    def sheet_of(self, text: str) -> Sheet:
        """A CSV, split by the separator that shows most headings."""

        def rank(sheet: Sheet) -> tuple[int, int]:
            return max((b.header.rank for b in blocks_in(sheet, self.headings)), default=(0, 0))

        return max(splittings(text), key=rank)

    def read(self, sheets: list[Sheet], base: JsonObject, notes: Notes, source: str) -> JsonObject:
        """`base`, with the sheets' rows in place of its table."""
        found = [block for sheet in sheets for block in blocks_in(sheet, self.headings)]
        if not found:
            raise BadComponents(f"{source}: {self._why_no_table(sheets)}")
        known = self._own[self.key] + base[self.key]
        width = len(self._used_by(self._own[self.key]))
        blocks = chosen(found, {name_key(row["name"]) for row in known}, width, source)
        several = sum(bool(sheet.rows) for sheet in sheets) > 1
        rows: dict[str, JsonObject] = {}
        try:
            for block in blocks:
                prefix = _prefix(block.sheet, several)
                if block.sheet.fault:
                    raise BadComponents(prefix + block.sheet.fault)
                rows |= RowReader(self.headings, known, block, notes, prefix).rows()
            if not rows:
                raise BadComponents(f"there are no {self.key} under row {blocks[0].heads[-1]}")
            whole = self._whole(base, rows)
        except BadComponents as error:
            raise BadComponents(f"{source}: {error}") from None
        _note_the_rest(sheets, found, blocks, notes, several)
        return whole

    def _whole(self, base: JsonObject, rows: dict[str, JsonObject]) -> JsonObject:
        _check_distinct(rows)
        whole, places = {**base, self.key: list(rows.values())}, list(rows)
        try:
            return validated(self._model, whole, BadComponents, "").model_dump(mode="json")
        except BadComponents as error:
            cause = str(error).removeprefix(": ")
            cause = re.sub(rf"^{self.key} (\d+)", lambda match: places[int(match[1]) - 1], cause)
            raise BadComponents(cause) from None

    def _why_no_table(self, sheets: list[Sheet]) -> str:
        if sheets[0].fault:
            return sheets[0].fault
        for sheet in sheets:
            firsts = {number: row[min(row)] for number, row in sheet.rows.items() if row}
            if len(self.headings.header(firsts).columns) > 2:
                return "the headings run down a column; paste the table transposed"
        names = ", ".join(column.name for column in self.columns)
        hidden = ", ".join(quote(sheet.title) for sheet in sheets[:20] if sheet.hidden)
        cause = f"no row names the columns of {self._own['game']}'s {self.key}: {names}"
        cause += " (name and one more are needed)"
        return cause + (f" (hidden sheets are not read: {hidden})" if hidden else "")


def _prefix(sheet: Sheet, several: bool) -> str:
    return f"{quote(sheet.title)} " if several else ""


def _check_distinct(rows: dict[str, JsonObject]) -> None:
    for key in ("name", "id"):
        seen: dict[str, str] = {}
        for place, row in rows.items():
            if key in row and (first := seen.setdefault(row[key].casefold(), place)) != place:
                raise BadComponents(f"{place}: the {key} {quote(row[key])} is in {first} too")


def _note_the_rest(
    sheets: list[Sheet], found: list[Block], read: list[Block], notes: Notes, several: bool
) -> None:
    """Notes which sheets were read, and all that lies outside the blocks that were."""
    titles = list(dict.fromkeys(block.sheet.title or "" for block in read))
    notes.add("sheets_joined", titles if len(titles) > 1 else ())
    names = {name for block in read for name in block.names}
    for sheet in sheets:
        covered = {row for b in read if b.sheet is sheet for row in (*b.heads, *b.rows)}
        if sheet.hidden:
            notes.add("sheets_hidden", [sheet.title or ""])
        elif covered:
            rest = sorted(sheet.rows.keys() - covered)
            notes.add("rows_ignored", row_labels(sheet, rest, _prefix(sheet, several)))
        elif sheet.rows:
            held = (each for block in found if block.sheet is sheet for each in block.names.items())
            lost = ", ".join(name for key, name in held if key not in names)
            notes.add("sheets_ignored", [f"{sheet.title} ({lost})" if lost else sheet.title or ""])
