"""Spells the engine's numbers as the words and JSON values that others see."""

from collections.abc import Iterable
from dataclasses import dataclass

from crenel.games.arkadia.components.schema import ArkadiaComponents
from crenel.games.arkadia.geometry.outlines import TURN_NAMES, Outline, every_turn, flipped, turned
from crenel.games.arkadia.geometry.square_names import cell_name
from crenel.games.arkadia.model.config import Config
from crenel.games.arkadia.model.constants import FAMILY_NAMES, NEUTRAL, NONE, family_of, shape_of
from crenel.util.json_data import JsonObject


@dataclass(frozen=True)
class Orientation:
    names: list[str]  # the first is the one that is written
    cells: Outline
    turned: int
    flipped: int


def _orientations(outline: Outline) -> list[Orientation]:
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


class Names:
    def __init__(self, config: Config, components: ArkadiaComponents) -> None:
        self.config = config
        self.building_ids = [building.id for building in components.buildings]
        self.card_names = [
            f"{family} {id_}" for id_ in self.building_ids for family in FAMILY_NAMES
        ]
        self._orientations = [_orientations(building.cells()) for building in components.buildings]
        self._cells = [(x, y) for y in range(config.grid.height) for x in range(config.grid.width)]
        self.square_names = [cell_name(cell) for cell in self._cells]
        self.camps = [square for square, camp in enumerate(config.grid.camps) if camp]

    def orientations(self, card: int) -> list[Orientation]:
        return self._orientations[shape_of(card)]

    def at(self, square: int) -> list[int]:
        return [*self._cells[square]]

    def squares(self, squares: Iterable[int]) -> list[list[int]]:
        cells = self._cells
        return [[*cells[square]] for square in squares]

    def card(self, card: int) -> JsonObject:
        family = FAMILY_NAMES[family_of(card)]
        return {"building": self.building_ids[shape_of(card)], "family": family}

    def cards(self, cards: Iterable[int]) -> list[JsonObject]:
        return [self.card(card) for card in cards]

    def cells(self, card: int, orientation: int, corner: int) -> list[list[int]]:
        """The squares that the card's tile covers there."""
        left, top = self._cells[corner]
        return [[left + x, top + y] for x, y in self.orientations(card)[orientation].cells]

    def building(self, card: int, orientation: int, corner: int) -> JsonObject:
        return {**self.card(card), "cells": self.cells(card, orientation, corner)}


def by_family(counts: Iterable[int]) -> dict[str, int]:
    return dict(zip(FAMILY_NAMES, counts, strict=True))


def family_name(family: int) -> str | None:
    return None if family == NONE else FAMILY_NAMES[family]


def owner_json(owner: int) -> int | None:
    return None if owner == NEUTRAL else owner


def or_null(number: int) -> int | None:
    return None if number == NONE else number
