"""Squares as people write them: a column letter and a row from 1."""

import re

from crenel.games.arkadia.geometry.outlines import Cell

SQUARE_NAME = re.compile(r"([a-z])([0-9]{1,3})")


def cell_name(cell: Cell) -> str:
    return f"{chr(ord('a') + cell[0])}{cell[1] + 1}"


def named_cell(name: str) -> Cell | None:
    """None if the text is no square's name. The cell may lie off the board."""
    match = SQUARE_NAME.fullmatch(name.lower())
    return None if match is None else (ord(match[1]) - ord("a"), int(match[2]) - 1)
