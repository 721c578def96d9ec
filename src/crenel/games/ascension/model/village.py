# crenel: compile
"""A player's structures and defences. Nothing here is ever changed, so copies share villages."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from crenel.games.ascension.model.cards import CASTLE, GRANARY, WATCHTOWER, Card


@final
class Defence:
    """A Wizard or a Barricade, with the hits that it can still absorb."""

    def __init__(self, card: Card, hits: i64) -> None:
        self.card: Final = card
        self.hits = hits


@final
class Structure:
    """`key` lets a client follow it as it moves, and means nothing to the rules."""

    def __init__(self, card: Card, key: i64, barricade: Defence | None) -> None:
        self.card: Final = card
        self.key = key
        self.barricade: Final = barricade


@final
class Village:
    def __init__(
        self,
        castle: list[Structure],
        yard: list[Structure],
        wizard: Defence | None,
        roof: Card | None,
    ) -> None:
        self.castle: Final = castle
        self.yard: Final = yard
        self.wizard: Final = wizard
        self.roof = roof
        self.height = _height(castle)
        self.granaries = are_working(yard, GRANARY)
        self.watchtowers = are_working(yard, WATCHTOWER)
        self.cached_observation = vec[i32]()  # kept by the first encoder to read this village

    def row(self, row: i64) -> list[Structure]:
        return self.castle if row == CASTLE else self.yard

    def standing(self, card: Card) -> i64:
        """The copies of a card in the yard."""
        count: i64 = 0
        for structure in self.yard:
            if structure.card is card:
                count += 1
        return count

    def with_structure(self, structure: Structure) -> "Village":
        structures = self.row(structure.card.row).copy()
        structures.append(structure)
        return self._with_row(structure.card.row, structures)

    def without(self, row: i64, index: i64) -> "Village":
        """Those above the structure drop down, with their Barricades."""
        structures = self.row(row).copy()
        structures.pop(index)
        return self._with_row(row, structures)

    def with_barricade(self, row: i64, index: i64, barricade: Defence | None) -> "Village":
        structures = self.row(row).copy()
        structures[index] = Structure(structures[index].card, structures[index].key, barricade)
        return self._with_row(row, structures)

    def with_wizard(self, wizard: Defence | None) -> "Village":
        return Village(self.castle, self.yard, wizard, self.roof)

    def with_roof(self, roof: Card) -> "Village":
        return Village(self.castle, self.yard, self.wizard, roof)

    def _with_row(self, row: i64, structures: list[Structure]) -> "Village":
        if row == CASTLE:
            return Village(structures, self.yard, self.wizard, self.roof)
        return Village(self.castle, structures, self.wizard, self.roof)


def _height(castle: list[Structure]) -> i64:
    height: i64 = 0
    for structure in castle:
        height += structure.card.strength
    return height


def are_working(
    yard: list[Structure], effect: i64, changed: Card | None = None, by: i64 = 0
) -> bool:
    """Whether the Granaries, or the Watchtowers, are as many as one of them needs.

    Or would be, with the copies of one card changed by so many.
    """
    count: i64 = 0
    needed: i64 = 0
    if changed is not None and by > 0:
        count, needed = by * changed.strength, changed.needs
    for structure in yard:
        card = structure.card
        if card is changed and by < 0:
            by += 1
        elif card.effect == effect:
            count += card.strength
            if needed == 0 or card.needs < needed:
                needed = card.needs
    return 0 < needed <= count


EMPTY_VILLAGE: Final = Village([], [], None, None)
