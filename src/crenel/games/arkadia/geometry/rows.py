# crenel: compile
"""Sets of squares as one word a row, with bit x for column x. This is the tuned code."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.games.arkadia.geometry.grid import Grid, Tile

# Times a single bit, this has a different five bits on top for each of 32 columns.
DE_BRUIJN: Final = 0x077CB531
COLUMN_OF: Final = vec[i64](sorted(range(32), key=lambda x: (DE_BRUIJN << x >> 27) & 31))


def no_rows(grid: Grid) -> vec[i64]:
    return grid.empty_rows[:]


def include(grid: Grid, rows: vec[i64], square: i64) -> None:
    rows[grid.row_of[square]] |= grid.bit_of[square]


def include_all(grid: Grid, rows: vec[i64], squares: vec[i64], shift: i64) -> None:
    for square in squares:
        include(grid, rows, square + shift)


def is_empty(rows: vec[i64]) -> bool:
    union: i64 = 0
    for row in rows:
        union |= row
    return union == 0


def exclude(grid: Grid, rows: vec[i64], square: i64) -> None:
    rows[grid.row_of[square]] &= ~grid.bit_of[square]


def contains(grid: Grid, rows: vec[i64], square: i64) -> bool:
    return rows[grid.row_of[square]] & grid.bit_of[square] != 0


def free_next_to(rows: vec[i64], free: vec[i64]) -> vec[i64]:
    """The free squares that share an edge with a square of `rows`."""
    found = free[:]
    last = len(rows) - 1
    above: i64 = 0
    for y in range(len(rows)):
        row = rows[y]
        below = rows[y + 1] if y < last else i64(0)
        found[y] &= above | below | (row << 1) | (row >> 1)
        above = row
    return found


def all_but(grid: Grid, rows: vec[i64]) -> vec[i64]:
    whole_row = (1 << grid.width) - 1
    found = rows[:]
    for y in range(len(rows)):
        found[y] ^= whole_row
    return found


def first_column(row: i64) -> i64:
    """Of a row that is not empty. `row & (row - 1)` is the row without it."""
    return COLUMN_OF[(((row & -row) * DE_BRUIJN) >> 27) & 31]


def squares_in(grid: Grid, rows: vec[i64]) -> vec[i64]:
    """In reading order."""
    found = vec[i64](capacity=32)
    for y in range(len(rows)):
        row = rows[y]
        while row:
            found = append(found, y * grid.width + first_column(row))
            row &= row - 1
    return found


def corners(grid: Grid, tile: Tile, free: vec[i64], contact: vec[i64]) -> vec[i64]:
    """Where the tile's corner can go, with all of it on `free` and some of it on `contact`."""
    found = no_rows(grid)
    for y in range(grid.height - tile.height + 1):
        found[y] = _corners_in_row(tile, y, free, contact)
    return found


def has_corner(grid: Grid, tile: Tile, free: vec[i64], contact: vec[i64]) -> bool:
    # From the middle, where the town begins, to the top; and then up from the bottom.
    places = grid.height - tile.height + 1
    for tried in range(places):
        y = (places >> 1) - tried
        if _corners_in_row(tile, y if y >= 0 else y + places, free, contact):
            return True
    return False


def is_corner(tile: Tile, x: i64, y: i64, free: vec[i64], contact: vec[i64]) -> bool:
    return (_corners_in_row(tile, y, free, contact) >> x) & 1 != 0


def _corners_in_row(tile: Tile, y: i64, free: vec[i64], contact: vec[i64]) -> i64:
    # No bit is free past the last column, so a tile that overhangs never fits.
    fits: i64 = -1
    touches: i64 = 0
    xs, ys = tile.xs, tile.ys
    for cell in range(len(xs)):
        fits &= free[y + ys[cell]] >> xs[cell]
        touches |= contact[y + ys[cell]] >> xs[cell]
    return fits & touches
