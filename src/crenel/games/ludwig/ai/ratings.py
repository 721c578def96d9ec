# crenel: compile
"""How good each move looks at a glance."""

from typing import Final

from mypy_extensions import i64

from crenel.games.ludwig.ai.dead_ends import without_dead_ends
from crenel.games.ludwig.ai.estimates import OWN_WISH, PICK_WISH, RIVALS_GAIN, Appraiser
from crenel.games.ludwig.model.state import (
    CHOOSE,
    FREE_TILE,
    KEEP,
    LOOK,
    PICK,
    PLACE,
    PRICE,
    RETURN,
    TURN,
    Table,
)
from crenel.games.ludwig.model.tiles import (
    CORRIDOR,
    LIVING,
    UTILITY,
)
from crenel.games.ludwig.rules.position import LudwigPosition
from crenel.games.ludwig.rules.rewards import lapses

DEAD_END: Final = 1e6  # more than any move can be worth


def rate_moves(table: LudwigPosition, moves: list[int]) -> list[float]:
    me = Appraiser(table, table.seat, True)
    if table.phase == PRICE:
        rivals = [Appraiser(table, s, False) for s in range(table.box.players) if s != table.seat]
        return [_rate_price(table, me, rivals, move - table.box.space_moves) for move in moves]
    kept = without_dead_ends(table, moves)
    return [_rate(table, me, move) - (0.0 if move in kept else DEAD_END) for move in moves]


def _rate_price(table: Table, me: Appraiser, rivals: list[Appraiser], space: i64) -> float:
    """The cheapest space is for the room that rivals want least."""
    tile = table.box.tiles[table.market[space]]
    wanted = max([rival.wish(tile) + rival.money_change(table.coins[space]) for rival in rivals])
    return OWN_WISH * me.wish(tile) - wanted


def _rate(table: LudwigPosition, me: Appraiser, move: i64) -> float:
    box, phase = table.box, table.phase
    if phase == PLACE:
        placement = table.placement(move)
        assert placement is not None
        return me.built_worth(placement.added_to(me.castle)) - me.prospects(me.castle)
    if phase == TURN:
        return _rate_turn(table, me, move)
    if phase == RETURN:
        return -me.card_worth(box.bonus_cards[move])
    if phase == KEEP:
        return me.card_worth(box.bonus_cards[move])
    if move == box.pass_move:
        return 0.0
    if phase == FREE_TILE:
        return me.tile_worth(box.corridors[move - box.corridor_moves])
    if phase == CHOOSE:
        reward = move - box.type_moves
        return 0.0 if lapses(table, reward) else me.reward_worth(me.castle, table.rewarding, reward)
    if phase == LOOK:
        return _rate_look(table, me, move - box.size_moves)
    if phase == PICK:
        room = box.tiles[move - box.room_moves]
        return _rate_look(table, me, table.looking) + PICK_WISH * (
            me.wish(room) - float(room.points)
        )
    return _rate_order(me, move - box.index_moves)


def _rate_turn(table: Table, me: Appraiser, move: i64) -> float:
    box = table.box
    if move == box.pass_move:
        return me.money_change(box.bank_money)
    coins: i64 = 0
    if move < box.corridor_moves:
        space = move - box.space_moves
        tile, price, coins = box.tiles[table.market[space]], box.prices[space], table.coins[space]
    else:
        face = move - box.corridor_moves
        tile, price = box.corridors[face], box.corridor_prices[face]
    worth = me.tile_worth(tile) + me.money_change(coins - price)
    if table.seat != table.master_builder:
        worth -= RIVALS_GAIN * float(price) / float(box.bank_money)
    return worth


def _rate_look(table: Table, me: Appraiser, size: i64) -> float:
    """Taking tiles from a stack helps whoever has most of that size, once it is empty."""
    lead = 0.0
    for seat, player in enumerate(table.players):
        owned = float(len([p for p in player.castle.tiles if p.tile.stack == size]))
        lead += owned if seat == me.seat else -owned / float(table.box.players - 1)
    turns_to_empty = max(1, table.supply.left[size] + 1 - table.box.sleeping_tiles + table.picked)
    return lead * float(table.box.empty_stack_points) / float(turns_to_empty)


def _rate_order(me: Appraiser, index: i64) -> float:
    """Bonus cards first, since they inform the rest; rescoring last, when the castle is largest."""
    reward = me.castle.tiles[index].tile.type
    if reward == UTILITY:
        return 1e3
    return 5e2 if reward == CORRIDOR else me.reward_worth(me.castle, index, LIVING)
