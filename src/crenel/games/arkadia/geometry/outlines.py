"""Outlines of tiles as sets of cells: reading, turning and flipping them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

Cell: TypeAlias = tuple[int, int]
Outline: TypeAlias = tuple[Cell, ...]

TURN_NAMES = tuple(f"{turn}{side}" for side in ("", " flipped") for turn in (0, 90, 180, 270))


def cells_marked(rows: Sequence[str], marks: str) -> list[Cell]:
    """The cells of a drawing that hold one of the marks, in reading order."""
    return [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in marks]


def outline_of(cells: Iterable[Cell]) -> Outline:
    """The cells moved against the top and left edges, in reading order."""
    cells = list(cells)
    left, top = min(x for x, _ in cells), min(y for _, y in cells)
    return tuple((x - left, y - top) for y, x in sorted((y, x) for x, y in cells))


def turned(outline: Outline) -> Outline:
    """A quarter turn clockwise."""
    return outline_of((-y, x) for x, y in outline)


def flipped(outline: Outline) -> Outline:
    """Mirrored left to right."""
    return outline_of((-x, y) for x, y in outline)


def every_turn(outline: Outline) -> list[Outline]:
    """The outline under each of `TURN_NAMES`, repeats included."""
    found = []
    for side in (outline, flipped(outline)):
        for _ in range(4):
            found.append(side)
            side = turned(side)
    return found


def next_to(cell: Cell) -> list[Cell]:
    x, y = cell
    return [(x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)]


def border_of(outline: Outline) -> list[Cell]:
    """The cells next to the outline, in reading order."""
    around = {near for cell in outline for near in next_to(cell)} - set(outline)
    return sorted(around, key=lambda cell: cell[::-1])


def in_one_piece(outline: Outline) -> bool:
    reached = [outline[0]]
    for cell in reached:
        reached.extend(near for near in next_to(cell) if near in outline and near not in reached)
    return len(reached) == len(outline)


@dataclass(frozen=True)
class Orientation:
    names: list[str]  # the first is the one that is written
    cells: Outline
    turned: int
    flipped: int


def orientations_of(outline: Outline) -> list[Orientation]:
    """The distinct ones."""
    turns = every_turn(outline)
    distinct = list(dict.fromkeys(turns))
    return [
        Orientation(
            names=[name for name, turn in zip(TURN_NAMES, turns, strict=True) if turn == cells],
            cells=cells,
            turned=distinct.index(turned(cells)),
            flipped=distinct.index(flipped(cells)),
        )
        for cells in distinct
    ]
