# crenel: compile
"""Action A, build: where a tile may lie, and what laying it brings."""

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.history import EVERYONE
from crenel.core.refusal import Refusal
from crenel.games.arkadia import refusals, rows
from crenel.games.arkadia.box import Tile
from crenel.games.arkadia.happenings import BUILT, CAMPS_COVERED
from crenel.games.arkadia.table import Table
from crenel.games.arkadia.terms import NONE
from crenel.games.arkadia.town import FREE, LOT, Town


def contact_rows(table: Table) -> vec[i64]:
    """A tile must cover one of these: next to a building or the lot, or by the book a worker."""
    town = table.town
    anchors = town.built_rows if table.box.returning else rows.all_but(town.grid, town.free_rows)
    return rows.free_next_to(anchors, town.free_rows)


def corners_for(table: Table, tile: Tile) -> vec[i64]:
    """Every square where the tile's corner may go, in reading order."""
    grid = table.box.grid
    found = rows.corners(grid, tile, table.town.free_rows, contact_rows(table))
    return rows.squares_in(grid, found)


def tile_fits(table: Table, tile: Tile, contact: vec[i64]) -> bool:
    return rows.has_corner(table.box.grid, tile, table.town.free_rows, contact)


def card_fits(table: Table, card: i64, contact: vec[i64]) -> bool:
    return any(tile_fits(table, tile, contact) for tile in table.box.tiles(card))


def playable_cards(table: Table) -> list[int]:
    """The mover's distinct cards whose tile fits somewhere, sorted."""
    contact = contact_rows(table)
    cards: list[int] = []
    previous = NONE
    for card in table.mover().cards:
        if card != previous and card_fits(table, card, contact):
            cards.append(card)
        previous = card
    return cards


def card_refusal(table: Table, card: int) -> Refusal | None:
    if card not in table.mover().cards:
        return refusals.CARD_NOT_HELD
    return None if card_fits(table, card, contact_rows(table)) else refusals.NO_ROOM


def orientation_refusal(table: Table, orientation: i64) -> Refusal | None:
    tiles = table.box.tiles(table.card)
    if orientation >= len(tiles):
        return refusals.NO_SUCH_TURN
    return None if tile_fits(table, tiles[orientation], contact_rows(table)) else refusals.NO_ROOM


def occupied_refusal(town: Town, square: i64) -> Refusal | None:
    held = town.holds[square]
    if held == FREE:
        return None
    if held == LOT:
        return refusals.ON_LOT
    return refusals.ON_BUILDING if held >= 0 else refusals.ON_WORKER


def corner_refusal(table: Table, corner: i64) -> Refusal | None:
    grid, tile = table.box.grid, table.tile()
    x, y = corner % grid.width, corner // grid.width
    if x + tile.width > grid.width or y + tile.height > grid.height:
        return refusals.OFF_BOARD
    for step in tile.steps:
        refusal = occupied_refusal(table.town, corner + step)
        if refusal is not None:
            return refusal
    if rows.is_corner(tile, x, y, table.town.free_rows, contact_rows(table)):
        return None
    return refusals.TILE_NOT_TOUCHING if table.box.returning else refusals.TILE_ALONE


def camps_under(table: Table, tile: Tile, corner: i64) -> i64:
    camps: i64 = 0
    for step in tile.steps:
        camps += table.box.grid.camps[corner + step]
    return camps


def neutrals_from(table: Table, camps: i64) -> i64:
    """The neutral workers that covering so many camps brings, while the pool lasts."""
    return min(camps * table.box.neutrals_per_camp, table.neutral_pool)


def lay_tile(table: Table, corner: i64) -> None:
    card, orientation = table.card, table.orientation
    table.mover().play(card)
    building = table.town.lay(table.box, card, orientation, corner)
    table.confide(EVERYONE, (int(building.number),), BUILT, table.seat, card, orientation, corner)
    table.card = NONE
    table.orientation = NONE
    camps = camps_under(table, building.tile, corner)
    if camps:
        neutrals = neutrals_from(table, camps)
        table.neutral_pool -= neutrals
        table.mover().neutrals += neutrals
        table.announce(CAMPS_COVERED, table.seat, camps, neutrals)
