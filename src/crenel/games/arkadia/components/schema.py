"""What a components file for Arkadia holds, and what makes one unplayable."""

from typing import Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from crenel.components.schema import Components, Name, Part, id_from
from crenel.games.arkadia.geometry.outlines import (
    Cell,
    Outline,
    cells_marked,
    in_one_piece,
    outline_of,
)
from crenel.games.arkadia.geometry.square_names import cell_name, named_cell
from crenel.games.arkadia.model.constants import FLOORS
from crenel.util.quoting import quote

BOARD_SIDE_LIMIT = 26  # a letter for each column
LOT_SIDE_LIMIT = 8
TILE_SIDE_LIMIT = 6
TILE_SQUARES_LIMIT = 12
BUILDINGS_LIMIT = 24
CARDS_LIMIT = 200
FAMILY_MARKS = "ROBS"
RIM_MARKS = "." + FAMILY_MARKS

Count = Annotated[int, Field(ge=0, le=200)]
Few = Annotated[int, Field(ge=0, le=10)]
OneOrFew = Annotated[int, Field(ge=1, le=10)]
SealCount = Annotated[int, Field(ge=0, le=5)]


def _checked_drawing(rows: list[str], marks: str, side_limit: int) -> list[str]:
    if not rows or not rows[0]:
        raise ValueError("the drawing is empty")
    if max(len(rows), len(rows[0])) > side_limit:
        raise ValueError(f"the drawing may be at most {side_limit} by {side_limit} squares")
    for number, row in enumerate(rows, start=1):
        if len(row) != len(rows[0]):
            raise ValueError(f"row {number} has {len(row)} squares, but row 1 has {len(rows[0])}")
        if stray := next((mark for mark in row if mark not in marks), None):
            raise ValueError(f"row {number} has {quote(stray)}; draw with {' '.join(marks)}")
    return rows


class FamilyCounts(Part):
    cloth: Count
    spice: Count
    carpenters: Count
    silversmiths: Count

    def counts(self) -> list[int]:
        return [self.cloth, self.spice, self.carpenters, self.silversmiths]


class Lot(Part):
    at: str
    rows: list[str]

    @field_validator("at")
    @classmethod
    def _names_a_square(cls, at: str) -> str:
        if named_cell(at) is None:
            raise ValueError(f"{quote(at)} is not a square, such as 'g5'")
        return at.lower()

    @field_validator("rows")
    @classmethod
    def _has_a_rim(cls, rows: list[str]) -> list[str]:
        _checked_drawing(rows, "#" + RIM_MARKS, LOT_SIDE_LIMIT)
        if not cells_marked(rows, RIM_MARKS):
            raise ValueError("no square takes a castle piece")
        return rows

    def cells(self, marks: str = "#" + RIM_MARKS) -> list[Cell]:
        """Where the squares with these marks lie on the board."""
        left, top = named_cell(self.at) or (0, 0)
        return [(left + x, top + y) for x, y in cells_marked(self.rows, marks)]


class Cards(Part):
    hand: OneOrFew
    open: Few


class Workers(Part):
    colour: Annotated[int, Field(ge=0, le=50)]
    start: Annotated[int, Field(ge=0, le=50)]
    neutral: Annotated[int, Field(ge=0, le=100)]
    per_banner: Few
    per_camp: Few
    own_per_neutral: OneOrFew

    @model_validator(mode="after")
    def _enough_to_start(self) -> Self:
        if self.start > self.colour:
            raise ValueError(f"start is {self.start}, but a colour has only {self.colour} workers")
        return self


class Seals(Part):
    per_worker: SealCount
    per_neutral: SealCount
    finisher: SealCount
    gold_per_square: Annotated[int, Field(ge=1, le=100)]


class BuildingKind(Part):
    id: Annotated[str, Field(max_length=40)]
    name: Name
    outline: list[str]
    cards: FamilyCounts

    @model_validator(mode="before")
    @classmethod
    def _fill_in(cls, row: Any) -> Any:
        if isinstance(row, dict) and isinstance(row.get("name"), str):
            return {"id": id_from(row["name"]), **row}
        return row

    @field_validator("id")
    @classmethod
    def _fits_the_notation(cls, name: str) -> str:
        if not (name.isascii() and name.isidentifier() and name.islower()):
            raise ValueError(f"{quote(name)} should be one lower-case word, such as 'trade_centre'")
        return name

    @field_validator("outline")
    @classmethod
    def _is_a_tile(cls, rows: list[str]) -> list[str]:
        cells = cells_marked(_checked_drawing(rows, "#.", TILE_SIDE_LIMIT), "#")
        if not 1 <= len(cells) <= TILE_SQUARES_LIMIT:
            raise ValueError(f"a tile has 1 to {TILE_SQUARES_LIMIT} squares, not {len(cells)}")
        if not in_one_piece(outline_of(cells)):
            raise ValueError("a tile's squares must be joined by their edges")
        return rows

    def cells(self) -> Outline:
        return outline_of(cells_marked(self.outline, "#"))


class ArkadiaComponents(Components):
    table_key = "buildings"

    board: list[str]
    banners: Few
    pools: Annotated[list[FamilyCounts], Field(min_length=FLOORS, max_length=FLOORS)]
    lot: Lot
    cards: Cards
    workers: Workers
    seals: Seals
    buildings: Annotated[list[BuildingKind], Field(min_length=1, max_length=BUILDINGS_LIMIT)]

    @field_validator("board")
    @classmethod
    def _is_a_board(cls, rows: list[str]) -> list[str]:
        return _checked_drawing(rows, ".^", BOARD_SIDE_LIMIT)

    @model_validator(mode="after")
    def _lot_is_clear(self) -> Self:
        width, height = len(self.board[0]), len(self.board)
        for x, y in self.lot.cells():
            if not (0 <= x < width and 0 <= y < height):
                raise ValueError(f"the lot at {self.lot.at} is off the {width} by {height} board")
            if self.board[y][x] == "^":
                raise ValueError(f"the lot at {self.lot.at} covers the camp at {cell_name((x, y))}")
        return self

    @model_validator(mode="after")
    def _pieces_make_a_castle(self) -> Self:
        rim = len(self.lot.cells(RIM_MARKS))
        sizes = [sum(pool.counts()) for pool in self.pools]
        for number, size in enumerate(sizes[:-1], start=1):
            if size < rim:
                raise ValueError(f"pool {number} has {size} pieces, but its floor takes {rim}")
        if sum(sizes) > FLOORS * rim:
            raise ValueError(
                f"the pools have {sum(sizes)} pieces, but the castle takes only {FLOORS * rim}"
            )
        return self

    @model_validator(mode="after")
    def _buildings_make_a_deck(self) -> Self:
        short, long = sorted((len(self.board[0]), len(self.board)))
        seen = set()
        for building in self.buildings:
            if building.id in seen:
                raise ValueError(f"two buildings have the id {building.id!r}")
            seen.add(building.id)
            narrow, wide = sorted(max(side) + 1 for side in zip(*building.cells(), strict=True))
            if narrow > short or wide > long:
                raise ValueError(f"the tile of {building.id!r} is too large for the board")
        if self.card_count() > CARDS_LIMIT:
            raise ValueError(f"there are {self.card_count()} cards; the limit is {CARDS_LIMIT}")
        return self

    def card_count(self) -> int:
        return sum(sum(building.cards.counts()) for building in self.buildings)
