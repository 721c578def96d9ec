"""Finds a game's tables among a file's sheets, and chooses those that make up the game."""

import re
import unicodedata
from collections.abc import Container
from dataclasses import dataclass, field, replace
from functools import cached_property

from crenel.components.art import ART
from crenel.components.spreadsheets.columns import DASHES, Column
from crenel.components.spreadsheets.headings import Header, Headings
from crenel.components.spreadsheets.sheets import Cell, Sheet
from crenel.core.errors import BadComponents
from crenel.util.quoting import quote

TOTALS = re.compile(
    r"\W*(?:(?:\w+ )?(?:sub-?|grand)?totals?\b|(?:sum|summe|gesamt|average|deck size)\b|[合小総]計)"
    r"|\W*計\W*$",
    re.IGNORECASE,
)
SHELVED = re.compile(
    r"(?<![a-z])(?:old|backup|archived?|previous|unused|cut|removed)(?![a-z])|旧|没", re.IGNORECASE
)


@dataclass(eq=False)
class Block:
    """A header and the rows under it."""

    sheet: Sheet
    header: Header
    heads: list[int]  # the header's one or two rows
    rows: list[int] = field(default_factory=list)

    @cached_property
    def given(self) -> dict[Column, int]:
        return self.header.given

    def cells(self, number: int) -> dict[Column, Cell]:
        """Only a number is shared by the columns that it is merged across."""
        row, numbers = self.sheet.rows[number], self._number_places
        return {
            column: cell
            for column, place in self.given.items()
            if (cell := row.get(place))
            and (
                cell.merged_from is None
                or cell.merged_from[1] == place
                or {place, cell.merged_from[1]} <= numbers
            )
        }

    @cached_property
    def _number_places(self) -> set[int]:
        return {place for column, place in self.given.items() if column.kind == "number"}

    @cached_property
    def facts(self) -> set[tuple[str, str, str]]:
        """Each cell, as its row's name, its column and its text."""
        facts = set()
        for number in self.rows:
            cells = {column.name: cell.text for column, cell in self.cells(number).items()}
            if len(cells) > 1 and not TOTALS.match(name := cells.get("name", "total")):
                facts |= {(name_key(name), column, text) for column, text in cells.items()}
        return facts

    @cached_property
    def names(self) -> dict[str, str]:
        """By their keys."""
        return {key: text for key, column, text in sorted(self.facts) if column == "name"}

    def is_excerpt_of(self, other: "Block") -> bool:
        """As a summary is: the same rows, and nothing about them that the other does not say."""
        return self.names.keys() == other.names.keys() and self.facts < other.facts


def blocks_in(sheet: Sheet, headings: Headings) -> list[Block]:
    blocks: list[Block] = []
    for number, row in sorted(sheet.rows.items()):
        if blocks and number in blocks[-1].heads:
            continue
        header, heads = headings.header(row), [number]
        if header.columns and (lower := sheet.rows.get(number + 1)) and not _has_numbers(lower):
            both = headings.two_rows(row, lower)
            own = {place: cell for place, cell in lower.items() if cell.merged_from is None}
            singly = max(len(header.columns), len(headings.header(own).columns))
            if len(both.columns) > singly and len(both.given) >= len(header.given):
                header, heads = both, [number, number + 1]
        if len(header.columns) > 1 and not (blocks and _has_numbers(row)):
            blocks.append(Block(sheet, header, heads))
        elif blocks:
            blocks[-1].rows.append(number)
    return [_with_remarks(block, headings) for block in blocks]


def _with_remarks(block: Block, headings: Headings) -> Block:
    """A table with every column of the printed cards, and an effect in each row, is whole.

    Its `Does` and `When` are then notes, even those that would read as steps, like `Steal 2`.
    """
    sides = headings.row_model.alternatives
    needed = {each for each in headings.columns if each.kind != "phrase" and each.name != ART}
    if not sides or len(block.heads) > 1 or not needed <= block.given.keys():
        return block
    for number in block.rows:
        cells = block.cells(number)
        texts = {column.name: cell.text for column, cell in cells.items()}
        is_card = any(column.kind == "number" for column in cells)
        lacks_effect = texts.get(sides[0][0], "-") in DASHES
        if is_card and lacks_effect and not TOTALS.match(texts.get("name", "total")):
            return block
    return replace(block, header=headings.header(block.sheet.rows[block.heads[0]], remarks=True))


def chosen(blocks: list[Block], known: Container[str], width: int, source: str) -> list[Block]:
    """The blocks to read, in the file's order. `known` holds the keys of the game's own names.

    A card is read from one sheet only, and the sheet that was in front goes first.
    """
    blocks = [block for block in blocks if block.rows] or blocks
    # A list of playtesters has names and counts too.
    blocks = [
        block
        for block in blocks
        if 2 * len(block.given) > width or any(name in known for name in block.names)
    ] or blocks
    blocks = [b for b in blocks if b.sheet.active or not _is_shelved(b)] or blocks
    blocks = [b for b in blocks if not any(b.is_excerpt_of(other) for other in blocks)]
    taken: list[Block] = []
    for block in sorted(blocks, key=_precedence, reverse=True):
        others = (each for each in taken if each.sheet is not block.sheet)
        rival = next((each for each in others if each.names.keys() & block.names), None)
        if rival is None:
            taken.append(block)
        elif _precedence(rival) == _precedence(block):
            shared = block.names[min(rival.names.keys() & block.names)]
            raise BadComponents(
                f"{source}: the sheets {quote(rival.sheet.title)} and {quote(block.sheet.title)} "
                f"both hold {quote(shared)}; hide one, or save the file with the other in front"
            )
    return [block for block in blocks if block in taken]


def name_key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


def _precedence(block: Block) -> tuple[bool, int]:
    return block.sheet.active, len(block.given)


def _is_shelved(block: Block) -> bool:
    return SHELVED.search(block.sheet.title or "") is not None


def _has_numbers(row: dict[int, Cell]) -> bool:
    return any(cell.text.isdecimal() for cell in row.values())
