# crenel: compile
"""The castle and the prices."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.refusal import Refusal
from crenel.games.arkadia.model import events
from crenel.games.arkadia.model.castle import Castle
from crenel.games.arkadia.model.config import Config
from crenel.games.arkadia.model.constants import FAMILIES, FLOORS
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.rules import ending, refusals

LAST_POOL: Final = (FLOORS - 1) * FAMILIES


def piece_refusal(state: GameState, family: i64, spot: i64) -> Refusal | None:
    if state.castle.in_pool(family) == 0:
        return refusals.NOT_IN_POOL
    return None if state.castle.is_open(spot) else refusals.FLOOR_TAKEN


def place_piece(state: GameState, family: i64, spot: i64) -> None:
    before = state.castle
    floor, covers = before.floor() + 1, family_shown(before, spot)
    state.castle = with_piece(before, family, spot)
    state.pieces_due -= 1
    events.record_castle(state, family, spot, floor, covers, prices_of(state.castle))
    if next_piece_fills_floor(before):
        events.record_floor_full(state, floor)
        ending.after_full_floor(state, floor)


def next_piece_fills_floor(castle: Castle) -> bool:
    return (castle.placed + 1) % len(castle.config.rim) == 0


def with_piece(castle: Castle, family: i64, spot: i64) -> Castle:
    """The pieces left in a full floor's pool move to the last pool."""
    floor = castle.floor()
    pieces, pools = castle.pieces[:], castle.pools[:]
    pieces[floor * len(castle.config.rim) + spot] = family
    pools[floor * FAMILIES + family] -= 1
    if next_piece_fills_floor(castle) and floor < FLOORS - 1:
        for spare in range(FAMILIES):
            pools[LAST_POOL + spare] += pools[floor * FAMILIES + spare]
            pools[floor * FAMILIES + spare] = 0
    return Castle(castle.config, pieces, pools, castle.placed + 1)


def family_shown(castle: Castle, spot: i64) -> i64:
    """The family seen from above, or NONE."""
    return castle.shows[spot]


def price_for(config: Config, squares: i64) -> i64:
    """A seal's price, if so many squares show its family."""
    return squares * config.gold_per_square


def price_of(castle: Castle, family: i64) -> i64:
    return price_for(castle.config, castle.squares_showing[family])


def prices_of(castle: Castle) -> list[int]:
    return [price_of(castle, family) for family in range(FAMILIES)]


def seals_worth(castle: Castle, seals: vec[i64]) -> i64:
    """The gold that the seals would bring now."""
    gold: i64 = 0
    for family in range(FAMILIES):
        gold += seals[family] * price_of(castle, family)
    return gold
