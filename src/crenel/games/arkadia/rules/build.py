# crenel: compile
"""Build: where a tile may lie, what laying it brings, and drawing a card afterwards."""

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.refusal import Refusal
from crenel.games.arkadia.geometry import rows
from crenel.games.arkadia.geometry.grid import Tile
from crenel.games.arkadia.model import events
from crenel.games.arkadia.model.constants import NONE
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.model.town import FREE, LOT, Town
from crenel.games.arkadia.rules import refusals


def contact_rows(state: GameState) -> vec[i64]:
    """A tile must cover one of these: next to a building or the lot, or by the book a worker."""
    town = state.town
    anchors = town.built_rows if state.config.returning else rows.all_but(town.grid, town.free_rows)
    return rows.free_next_to(anchors, town.free_rows)


def corner_rows(state: GameState, tile: Tile) -> vec[i64]:
    """Every square where the tile's corner may go."""
    return rows.corners(state.config.grid, tile, state.town.free_rows, contact_rows(state))


def corners_for(state: GameState, tile: Tile) -> vec[i64]:
    """The same, in reading order."""
    return rows.squares_in(state.config.grid, corner_rows(state, tile))


def tile_fits(state: GameState, tile: Tile, contact: vec[i64]) -> bool:
    return rows.has_corner(state.config.grid, tile, state.town.free_rows, contact)


def card_fits(state: GameState, card: i64, contact: vec[i64]) -> bool:
    return any(tile_fits(state, tile, contact) for tile in state.config.tiles(card))


def playable_cards(state: GameState) -> list[int]:
    """The mover's distinct cards whose tile fits somewhere, sorted."""
    contact = contact_rows(state)
    cards: list[int] = []
    previous = NONE
    for card in state.mover().cards:
        if card != previous and card_fits(state, card, contact):
            cards.append(card)
        previous = card
    return cards


def card_refusal(state: GameState, card: int) -> Refusal | None:
    if card not in state.mover().cards:
        return refusals.CARD_NOT_HELD
    return None if card_fits(state, card, contact_rows(state)) else refusals.NO_ROOM


def orientation_refusal(state: GameState, orientation: i64) -> Refusal | None:
    tiles = state.config.tiles(state.card)
    if orientation >= len(tiles):
        return refusals.NO_SUCH_TURN
    return None if tile_fits(state, tiles[orientation], contact_rows(state)) else refusals.NO_ROOM


def occupied_refusal(town: Town, square: i64) -> Refusal | None:
    held = town.holds[square]
    if held == FREE:
        return None
    if held == LOT:
        return refusals.ON_LOT
    return refusals.ON_BUILDING if held >= 0 else refusals.ON_WORKER


def corner_refusal(state: GameState, corner: i64) -> Refusal | None:
    grid, tile = state.config.grid, state.tile()
    x, y = corner % grid.width, corner // grid.width
    if x + tile.width > grid.width or y + tile.height > grid.height:
        return refusals.OFF_BOARD
    for step in tile.steps:
        refusal = occupied_refusal(state.town, corner + step)
        if refusal is not None:
            return refusal
    if rows.is_corner(tile, x, y, state.town.free_rows, contact_rows(state)):
        return None
    return refusals.TILE_NOT_TOUCHING if state.config.returning else refusals.TILE_ALONE


def camps_under(state: GameState, tile: Tile, corner: i64) -> i64:
    camps: i64 = 0
    for step in tile.steps:
        camps += state.config.grid.camps[corner + step]
    return camps


def neutrals_from(state: GameState, camps: i64) -> i64:
    """The neutral workers that covering so many camps brings, while the pool lasts."""
    return min(camps * state.config.neutrals_per_camp, state.neutral_pool)


def lay_tile(state: GameState, corner: i64) -> None:
    state.mover().play(state.card)
    building = state.town.lay(state.config, state.card, state.orientation, corner)
    events.record_build(state, building)
    state.card = NONE
    state.orientation = NONE
    camps = camps_under(state, building.tile, corner)
    if camps:
        neutrals = neutrals_from(state, camps)
        state.neutral_pool -= neutrals
        state.mover().neutrals += neutrals
        events.record_camps(state, camps, neutrals)


def can_draw(state: GameState) -> bool:
    return len(state.stack) > 0 or len(state.open_cards) > 0


def draw_from_stack(state: GameState) -> None:
    card: int = state.top_card()
    state.mover().receive(card, False)
    events.record_draw(state, card)


def take_open_card(state: GameState, card: int) -> None:
    slot = state.open_cards.index(card)
    state.mover().receive(card, True)
    events.record_take(state, card, slot)
    if len(state.stack) > 0:
        state.open_cards[slot] = state.top_card()
        events.record_turn_up(state, slot)
    else:
        state.open_cards.pop(slot)
