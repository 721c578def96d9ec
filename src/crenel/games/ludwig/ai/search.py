# crenel: compile
"""What the search is told of Ludwig's moves and rounds. `outlook.py` measures positions."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.adapters.search import SearchAdapter
from crenel.core.position import Position
from crenel.games.ludwig.ai.dead_ends import without_dead_ends
from crenel.games.ludwig.ai.estimates import (
    COMPLETION_CHANCE,
    CONNECTION_CHANCE,
    CRAMPED,
    RIVALS_GAIN,
    Appraiser,
    effect_for,
    power,
)
from crenel.games.ludwig.ai.features import UNIT, Outlook, card_shares
from crenel.games.ludwig.ai.ratings import rate_moves
from crenel.games.ludwig.model.config import CORRIDOR_FACES, Box
from crenel.games.ludwig.model.state import FREE_TILE, OVER, PLACE, PRICE, TURN, Table
from crenel.games.ludwig.model.tiles import ACTIVITY, LIVING, PER_CONNECTION, UP, Tile
from crenel.games.ludwig.rules import scoring
from crenel.games.ludwig.rules.position import LudwigPosition

# After a kind for each phase: passing or the bank, and each corridor face, bought and free.
EXTRA_KINDS: Final = 2 * (CORRIDOR_FACES + 1)


@final
class LudwigSearch(SearchAdapter):
    def __init__(self, box: Box) -> None:
        super().__init__(box.players, "solo" if box.players == 1 else "rivals", OVER + EXTRA_KINDS)
        self.points_per_unit = UNIT
        self.horizon = 2
        self.discount = 0.6
        self.shares = card_shares(box)

    def candidates(self, position: Position) -> list[int]:
        return without_dead_ends(cast(Table, position), position.legal_moves())

    def ratings(self, position: Position, moves: list[int]) -> list[float]:
        """As the greedy bot's, but a tile on offer is judged without trying every place for it."""
        table = cast(LudwigPosition, position)
        if table.phase != TURN and table.phase != FREE_TILE and table.phase != PLACE:
            return rate_moves(table, moves)
        me = Appraiser(table, table.seat, True)
        if table.phase != PLACE:
            return [_rate_offer(table, me, move) for move in moves]
        ratings: list[float] = []
        for move in moves:
            placement = table.placement(move)
            assert placement is not None
            ratings.append(me.built_worth(placement.added_to(me.castle)))
        return ratings

    def move_kind(self, position: Position, move: i64) -> i64:
        table = cast(Table, position)
        face = move - table.box.corridor_moves
        if table.phase == TURN and face >= 0:
            return OVER + face
        return OVER + CORRIDOR_FACES + 1 + face if table.phase == FREE_TILE else table.phase

    def clock(self, position: Position) -> i64:
        return cast(Table, position).round

    def has_just_ticked(self, position: Position) -> bool:
        table = cast(Table, position)
        return table.phase == PRICE and table.priced == 0

    def share_left(self, position: Position) -> float:
        table = cast(Table, position)
        return min(1.0, (Appraiser(table, 0, False).rounds_left + 1.0) / 12.0)

    def winners(self, position: Position) -> list[int]:
        return scoring.outcome(cast(Table, position)).winners

    def features(self, position: Position) -> list[vec[float]]:
        outlook = Outlook(cast(Table, position), self.shares)
        return [outlook.row(seat) for seat in range(self.players)]


def _rate_offer(table: Table, me: Appraiser, move: i64) -> float:
    box, free = table.box, table.phase == FREE_TILE
    if move == box.pass_move:
        return 0.0 if free else me.money_change(box.bank_money)
    coins: i64 = 0
    if move < box.corridor_moves:
        space = move - box.space_moves
        tile, price, coins = box.tiles[table.market[space]], box.prices[space], table.coins[space]
    else:
        face = move - box.corridor_moves
        tile, price = box.corridors[face], 0 if free else box.corridor_prices[face]
    worth = _guess(me, tile) + me.money_change(coins - price)
    if table.seat != table.master_builder:
        worth -= RIVALS_GAIN * float(price) / float(box.bank_money)
    return worth


def _guess(me: Appraiser, tile: Tile) -> float:
    """What the tile would bring at its best door, supposing that it fits there."""
    castle, future = me.castle, me.future
    doors = len(tile.poses[0].doors)
    own_chance = 1.0 if doors == 1 else future * power(COMPLETION_CHANCE, doors - 1)
    best, upstairs = -100.0, 0.0
    for door in castle.open_doors:
        upstairs += 1.0 if door.level == UP else 0.0
        if tile.ways_to_join(door.side, door.level):
            host, lacking = castle.tiles[door.owner].tile, castle.lacking[door.owner]
            own = effect_for(tile, host, False)
            worth = own + effect_for(host, tile, False)
            if tile.type == LIVING:
                worth += own_chance * (own + float(tile.points))
            if 0 < lacking <= 3:
                before = future * power(COMPLETION_CHANCE, lacking)
                after = 1.0 if lacking == 1 else before / COMPLETION_CHANCE
                worth += (after - before) * me.reward_worth(castle, door.owner, host.type)
            best = max(best, worth)
    for placed in castle.tiles:
        best += effect_for(tile, placed.tile, True) + effect_for(placed.tile, tile, True)
    if tile.type == ACTIVITY:
        best += own_chance * float(me.table.box.activity_points)
    elif tile.type != LIVING:
        best += own_chance * me.reward_worth(castle, 0, tile.type)
    if tile.effect == PER_CONNECTION:
        best += future * CONNECTION_CHANCE * float(tile.effect_points * min(doors - 1, 3))
    roomier = 1.0 / max(upstairs, 0.3) - 1.0 / max(upstairs + float(doors - 2), 0.3)
    return best + future * CRAMPED * roomier + float(tile.points) + me.owning_worth(tile)
