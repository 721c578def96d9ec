"""Spells the engine's numbers as the words and JSON values that others see."""

from collections.abc import Iterable
from typing import get_args

from crenel.games.arkadia.components.schema import ArkadiaComponents
from crenel.games.arkadia.formats.types import (
    ByFamily,
    Card,
    Family,
    LaidTile,
    Phase,
    Piece,
    Sale,
    Square,
    Worker,
)
from crenel.games.arkadia.geometry.outlines import Orientation, orientations_of
from crenel.games.arkadia.geometry.square_names import cell_name
from crenel.games.arkadia.model.config import Config
from crenel.games.arkadia.model.constants import NEUTRAL, NONE, family_of, shape_of
from crenel.games.arkadia.model.town import Building

FAMILY_NAMES: tuple[Family, ...] = get_args(Family)
PHASE_NAMES: tuple[Phase, ...] = get_args(Phase)


class Names:
    def __init__(self, config: Config, components: ArkadiaComponents) -> None:
        self.config = config
        self.building_ids = [building.id for building in components.buildings]
        self.card_names = [
            f"{family} {id_}" for id_ in self.building_ids for family in FAMILY_NAMES
        ]
        self._orientations = [orientations_of(each.cells()) for each in components.buildings]
        self._cells = [(x, y) for y in range(config.grid.height) for x in range(config.grid.width)]
        self.square_names = [cell_name(cell) for cell in self._cells]
        self.camps = [square for square, camp in enumerate(config.grid.camps) if camp]

    def orientations(self, card: int) -> list[Orientation]:
        return self._orientations[shape_of(card)]

    def at(self, square: int) -> Square:
        return [*self._cells[square]]

    def squares(self, squares: Iterable[int]) -> list[Square]:
        cells = self._cells
        return [[*cells[square]] for square in squares]

    def card(self, card: int) -> Card:
        family = FAMILY_NAMES[family_of(card)]
        return {"building": self.building_ids[shape_of(card)], "family": family}

    def cards(self, cards: Iterable[int]) -> list[Card]:
        return [self.card(card) for card in cards]

    def tile(self, card: int, orientation: int, corner: int) -> LaidTile:
        left, top = self._cells[corner]
        cells = [[left + x, top + y] for x, y in self.orientations(card)[orientation].cells]
        return {**self.card(card), "cells": cells}

    def building(self, building: Building) -> LaidTile:
        return self.tile(building.card, building.orientation, building.corner)

    def worker(self, square: int, owner: int) -> Worker:
        return {"at": self.at(square), "owner": owner_json(owner)}

    def piece(self, family: int, at: int, floor: int, covers: int, prices: Iterable[int]) -> Piece:
        return {
            "family": FAMILY_NAMES[family],
            "at": self.at(at),
            "floor": floor,
            "covers": family_name(covers),
            "prices": by_family(prices),
        }


def sale(family: int, count: int, price: int) -> Sale:
    return {"family": FAMILY_NAMES[family], "count": count, "price": price, "gold": count * price}


def by_family(counts: Iterable[int]) -> ByFamily:
    cloth, spice, carpenters, silversmiths = counts
    return {"cloth": cloth, "spice": spice, "carpenters": carpenters, "silversmiths": silversmiths}


def family_name(family: int) -> Family | None:
    return None if family == NONE else FAMILY_NAMES[family]


def owner_json(owner: int) -> int | None:
    return None if owner == NEUTRAL else owner


def or_null(number: int) -> int | None:
    return None if number == NONE else number
