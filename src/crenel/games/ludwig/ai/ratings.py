# crenel: compile
"""How good each move looks at a glance."""

from typing import Final

from mypy_extensions import i64

from crenel.games.ludwig.ai.dead_ends import without_dead_ends
from crenel.games.ludwig.ai.estimates import OWN_WISH, PICK_WISH, Estimator
from crenel.games.ludwig.model import phases
from crenel.games.ludwig.model.room_types import CORRIDOR, LIVING, UTILITY
from crenel.games.ludwig.model.state import GameState
from crenel.games.ludwig.rules.buying import offer
from crenel.games.ludwig.rules.placing import placement_of
from crenel.games.ludwig.rules.rewards import lapses

DEAD_END: Final = 1e6  # more than any move can be worth


def rate_moves(state: GameState, moves: list[int]) -> list[float]:
    me = Estimator(state, state.seat, True)
    if state.phase == phases.PRICE:
        seats = range(state.config.players)
        rivals = [Estimator(state, seat, False) for seat in seats if seat != state.seat]
        return [_rate_price(state, me, rivals, move) for move in moves]
    kept = without_dead_ends(state, moves)
    return [_rate(state, me, move) - (0.0 if move in kept else DEAD_END) for move in moves]


def rate_quickly(state: GameState, moves: list[int]) -> list[float]:
    """For the search: a tile on offer is judged without trying every place for it."""
    if (
        state.phase != phases.TURN
        and state.phase != phases.FREE_TILE
        and state.phase != phases.PLACE
    ):
        return rate_moves(state, moves)
    me = Estimator(state, state.seat, True)
    if state.phase != phases.PLACE:
        return [_rate_offer(state, me, move, quickly=True) for move in moves]
    return [me.built_worth(placement_of(state, move).added_to(me.castle)) for move in moves]


def _rate_price(state: GameState, me: Estimator, rivals: list[Estimator], move: i64) -> float:
    """The cheapest space is for the room that rivals want least."""
    tile, _, coins = offer(state, move)
    wanted = max([rival.wish(tile) + rival.money_change(coins) for rival in rivals])
    return OWN_WISH * me.wish(tile) - wanted


def _rate(state: GameState, me: Estimator, move: i64) -> float:
    config, phase = state.config, state.phase
    if phase == phases.PLACE:
        after = placement_of(state, move).added_to(me.castle)
        return me.built_worth(after) - me.prospects(me.castle)
    if phase in (phases.TURN, phases.FREE_TILE):
        return _rate_offer(state, me, move, quickly=False)
    if phase == phases.RETURN:
        return -me.card_worth(config.bonus_cards[move])
    if phase == phases.KEEP:
        return me.card_worth(config.bonus_cards[move])
    if move == config.numbering.passing:
        return 0.0
    if phase == phases.CHOOSE:
        reward = move - config.numbering.types
        return 0.0 if lapses(state, reward) else me.reward_worth(me.castle, state.rewarding, reward)
    if phase == phases.LOOK:
        return _rate_look(state, me, move - config.numbering.sizes)
    if phase == phases.PICK:
        room = config.tiles[move - config.numbering.rooms]
        wish = me.wish(room) - float(room.points)
        return _rate_look(state, me, state.looking) + PICK_WISH * wish
    return _rate_order(me, move - config.numbering.indexes)


def _rate_offer(state: GameState, me: Estimator, move: i64, quickly: bool) -> float:
    if move == state.config.numbering.passing:
        return me.money_change(state.config.bank_money) if state.phase == phases.TURN else 0.0
    tile, price, coins = offer(state, move)
    return me.after_paying(me.rough_worth(tile) if quickly else me.tile_worth(tile), price, coins)


def _rate_look(state: GameState, me: Estimator, size: i64) -> float:
    """Taking tiles from a stack helps whoever has most of that size, once it is empty."""
    lead = 0.0
    for seat, player in enumerate(state.players):
        owned = float(len([p for p in player.castle.tiles if p.tile.stack == size]))
        lead += owned if seat == me.seat else -owned / float(state.config.players - 1)
    can_pick = state.config.sleeping_tiles - state.picked
    turns_to_empty = max(1, state.supply.left[size] + 1 - can_pick)
    return lead * float(state.config.empty_stack_points) / float(turns_to_empty)


def _rate_order(me: Estimator, index: i64) -> float:
    """Bonus cards first, since they inform the rest; rescoring last, when the castle is largest."""
    reward = me.castle.tiles[index].tile.type
    if reward == UTILITY:
        return 1e3
    return 5e2 if reward == CORRIDOR else me.reward_worth(me.castle, index, LIVING)
