# crenel: compile
"""On your turn: buy a room, a Hallway or Stairs, or take money."""

from mypy_extensions import i64

from crenel.core.position import NOBODY
from crenel.core.refusal import Refusal
from crenel.games.ludwig.model import events
from crenel.games.ludwig.model.phases import FREE_TILE, PLACE
from crenel.games.ludwig.model.state import GameState
from crenel.games.ludwig.model.tiles import NONE, Tile
from crenel.games.ludwig.rules import rounds
from crenel.games.ludwig.rules.placing import has_place
from crenel.games.ludwig.rules.refusals import CANNOT_AFFORD, NO_PLACE, NONE_LEFT, NOT_IN_MARKET


def offer(state: GameState, move: i64) -> tuple[Tile, i64, i64]:
    """The tile that a move takes, its price, and the coins on it."""
    config = state.config
    if move < config.numbering.corridors:
        space = move - config.numbering.spaces
        return config.tiles[state.market[space]], config.prices[space], state.coins[space]
    face = move - config.numbering.corridors
    price: i64 = 0 if state.phase == FREE_TILE else config.corridor_prices[face]
    return config.corridors[face], price, 0


def room_refusal(state: GameState, space: i64) -> Refusal | None:
    """Why the mover cannot buy the room on a space. Its coins may help to pay."""
    room, player = state.market[space], state.mover
    if room == NONE:
        return NOT_IN_MARKET
    if player.money + state.coins[space] < state.config.prices[space]:
        return CANNOT_AFFORD
    return None if has_place(player.castle, state.config.tiles[room]) else NO_PLACE


def corridor_refusal(state: GameState, face: i64, free: bool) -> Refusal | None:
    """Why the mover cannot have a Hallway or Stairs."""
    tile, player = state.config.corridors[face], state.mover
    if state.supply.left[tile.stack] == 0:
        return NONE_LEFT
    if not free and player.money < state.config.corridor_prices[face]:
        return CANNOT_AFFORD
    return None if has_place(player.castle, tile) else NO_PLACE


def payee(state: GameState) -> i64:
    """Others pay the Master Builder, who pays the bank."""
    return NOBODY if state.seat == state.master_builder else state.master_builder


def buy(state: GameState, move: i64) -> None:
    tile, price, coins = offer(state, move)
    if move < state.config.numbering.corridors:
        space = move - state.config.numbering.spaces
        state.market[space] = NONE
        state.coins[space] = 0
    else:
        state.supply.left[tile.stack] -= 1
    state.idle_rounds = 0
    state.mover.money += coins - price
    paid_to = payee(state)
    if paid_to != NOBODY:
        state.players[paid_to].money += price
    events.record_buy(state, tile, price, coins, paid_to)
    state.placing = tile.number
    state.phase = PLACE


def take_money(state: GameState) -> None:
    state.mover.money += state.config.bank_money
    events.record_bank(state)
    rounds.end_turn(state)
