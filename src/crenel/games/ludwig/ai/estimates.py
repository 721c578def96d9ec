# crenel: compile
"""What money, tiles, rewards and cards are worth to a seat, in points, with the bots' weights."""

from typing import Final, final

from mypy_extensions import i64

from crenel.core.position import NOBODY
from crenel.games.ludwig.model import goals, room_types
from crenel.games.ludwig.model.castle import Castle
from crenel.games.ludwig.model.goals import Goal
from crenel.games.ludwig.model.state import GameState
from crenel.games.ludwig.model.tiles import DOWN, PER_CASTLE, PER_CONNECTION, UP, Tile
from crenel.games.ludwig.rules.buying import payee
from crenel.games.ludwig.rules.favors import favor_counts, favor_points
from crenel.games.ludwig.rules.measures import measure, measure_tile, missing_from_set
from crenel.games.ludwig.rules.placing import legal_placements
from crenel.games.ludwig.rules.rewards import (
    completed,
    downstairs_rewards,
    reward_money,
    reward_points,
)
from crenel.games.ludwig.rules.rounds import is_solo
from crenel.games.ludwig.rules.scoring import card_points
from crenel.games.ludwig.rules.tile_scoring import gains, total_of

# The weights.
FOOD_REWARD: Final = 5.0
UTILITY_REWARD: Final = 5.0
SLEEPING_REWARD: Final = 1.5
CORRIDOR_REWARD: Final = 2.5
DOWNSTAIRS_REWARD: Final = 3.0
COMPLETION_CHANCE: Final = 0.6  # for each door still to join
CONNECTION_CHANCE: Final = 0.25  # that an open door gets a type that its room wants
CASTLE_EFFECT_GROWTH: Final = 1.0  # further tiles of a type that a long game brings
CRAMPED: Final = 4.0  # the cost of having one open door upstairs; less for each further one
WAY_DOWN: Final = 2.0  # having an open door downstairs
PURSE: Final = 2.2  # the money worth having, in turns at the bank
FULL_PURSE: Final = 8.0  # and its worth while the game is young
RIVALS_GAIN: Final = 0.15  # of each bank turn's worth of money paid to the Master Builder
FAVOR_STEP: Final = 0.4  # of the points that a Favor would now pay more
FAVOR_TILE: Final = 0.8  # any tile that counts towards a Favor
SET_PIECE: Final = 0.12  # of the card's points, for a size or a type that a set lacks
EMPTY_STACK_CHANCE: Final = 0.6  # for each tile left in a stack
OWN_WISH: Final = 0.3  # how much the Master Builder's own wishes lower a price
HORIZON: Final = 4.0  # rounds; with fewer left, plans lose their worth
TILES_A_ROUND: Final = 0.75
COMPLETE_SHARE: Final = 0.3  # of the tiles still to come
MARKET_CHANCE: Final = 0.25  # of getting a room that is now on offer
UNTRIED_CARD: Final = 2.0  # the least that a card for money, doors or a set is worth at first
PICK_WISH: Final = 0.1  # of a picked room's worth to the picker, beyond its worth to anyone
NO_PLACE: Final = -1e9


def rounds_left(state: GameState) -> float:
    """After this one."""
    config = state.config
    cards_a_round = float(len(config.prices) if is_solo(config) else config.players)
    rounds = float(len(state.supply.cards)) / cards_a_round
    return min(rounds, float(config.round_limit - state.round))


@final
class Estimator:
    """For one seat. `sees_hand` is false for a rival, whose Bonus cards are secret."""

    def __init__(self, state: GameState, seat: i64, sees_hand: bool) -> None:
        config = state.config
        self.state = state
        self.seat = seat
        self.castle = state.players[seat].castle
        self.money = state.players[seat].money
        self.cards = [config.bonus_cards[card] for card in state.players[seat].hand if sees_hand]
        self.rounds_left = rounds_left(state)
        self.future = min(1.0, self.rounds_left / HORIZON)

    def money_worth(self, money: i64) -> float:
        """What it scores at the end, and what it can buy before then, which levels off."""
        config = self.state.config
        purses = float(money) / (PURSE * float(config.bank_money))
        worth = float(money) / float(config.money_a_point)
        for card in self.cards:
            if card.measure == goals.MONEY:
                worth += float(card.points * money) / float(card.per)
        return worth + self.future * FULL_PURSE * 2.0 * purses / (1.0 + purses)

    def money_change(self, change: i64) -> float:
        return self.money_worth(self.money + change) - self.money_worth(self.money)

    def after_paying(self, worth: float, price: i64, coins: i64) -> float:
        """A tile's worth to the mover, less what it costs and what that gives a rival."""
        worth += self.money_change(coins - price)
        if payee(self.state) != NOBODY:
            worth -= RIVALS_GAIN * float(price) / float(self.state.config.bank_money)
        return worth

    def reward_worth(self, castle: Castle, index: i64, reward: i64) -> float:
        config = self.state.config
        if reward in (room_types.LIVING, room_types.ACTIVITY):
            return float(reward_points(config, castle, index, reward))
        if reward == room_types.OUTDOOR:
            return self.money_change(reward_money(config, reward))
        if reward == room_types.FOOD:
            return FOOD_REWARD
        if reward == room_types.UTILITY:
            return UTILITY_REWARD
        if reward == room_types.SLEEPING:
            return SLEEPING_REWARD
        return CORRIDOR_REWARD if reward == room_types.CORRIDOR else DOWNSTAIRS_REWARD

    def prospects(self, castle: Castle) -> float:
        """What the open doors may yet bring."""
        worth = 0.0
        for index, placed in enumerate(castle.tiles):
            lacking = castle.lacking[index]
            if lacking > 0:
                chance = power(COMPLETION_CHANCE, lacking)
                worth += chance * self.reward_worth(castle, index, placed.tile.type)
        upstairs, way_down = 0.0, 0.0
        for door in castle.open_doors:
            tile = castle.tiles[door.owner].tile
            if tile.effect == PER_CONNECTION and tile.type != room_types.CORRIDOR:
                worth += CONNECTION_CHANCE * float(tile.effect_points)
            if door.level == DOWN:
                way_down = WAY_DOWN
            else:
                upstairs += 1.0
        return self.future * (worth + way_down - CRAMPED / max(upstairs, 0.3))

    def built_worth(self, after: Castle) -> float:
        """The castle with one more tile: the points and rewards it brought, and its prospects."""
        worth = float(total_of(gains(after))) + self.prospects(after)
        downstairs = False
        for index in completed(self.castle, after):
            reward = after.tiles[index].tile.type
            worth += self.reward_worth(after, index, reward) + self.completion_worth()
            downstairs = downstairs or reward == room_types.DOWNSTAIRS
        if downstairs:
            worth += DOWNSTAIRS_REWARD * float(downstairs_rewards(self.state, self.castle, after))
        return worth

    def completion_worth(self) -> float:
        worth = 0.0
        for card in self.cards:
            if card.traits == goals.COMPLETE:
                worth += float(card.points) / float(card.per)
        for favor in self.state.favors:
            if favor.traits == goals.COMPLETE:
                worth += FAVOR_TILE
            elif favor.traits == goals.INCOMPLETE:
                worth -= FAVOR_TILE
        return worth

    def owning_worth(self, tile: Tile) -> float:
        """What a tile brings in the end, wherever it lies."""
        state = self.state
        emptied = power(EMPTY_STACK_CHANCE * self.future, state.supply.left[tile.stack])
        worth = emptied * float(state.config.empty_stack_points)
        if tile.effect == PER_CASTLE:
            worth += self.future * CASTLE_EFFECT_GROWTH * float(tile.effect_points)
        for card in self.cards:
            if card.measure == goals.ALL_SIZES or card.measure == goals.ALL_TYPES:
                missing = missing_from_set(card, self.castle)
                if missing & tile.traits:
                    share = 1.0 if missing & ~tile.traits == 0 else SET_PIECE * self.future
                    worth += share * float(card.points)
            else:
                worth += float(card.points * measure_tile(card, tile)) / float(card.per)
        for favor in state.favors:
            if more := measure_tile(favor, tile):
                counts = favor_counts(state, favor)
                now = favor_points(counts[self.seat], counts, state.config.favor_places)
                counts[self.seat] += more
                step = favor_points(counts[self.seat], counts, state.config.favor_places) - now
                sureness = 1.0 - self.future * (1.0 - FAVOR_STEP)
                worth += self.future * FAVOR_TILE + sureness * float(step)
        return worth

    def tile_worth(self, tile: Tile) -> float:
        """A tile that has a place, in its best one."""
        castle, best = self.castle, NO_PLACE
        for placement in legal_placements(castle, tile):
            best = max(best, self.built_worth(placement.added_to(castle)))
        return best - self.prospects(castle) + self.owning_worth(tile)

    def wish(self, tile: Tile) -> float:
        """A quicker guess at `tile_worth`, from the open doors alone, without trying to fit it."""
        castle = self.castle
        level = DOWN if tile.type == room_types.DOWNSTAIRS else UP
        best = NO_PLACE
        for door in castle.open_doors:
            if door.level == level:
                host = castle.tiles[door.owner].tile
                worth = _effect_for(tile, host, False) + _effect_for(host, tile, False)
                if castle.lacking[door.owner] == 1:
                    worth += self.reward_worth(castle, door.owner, host.type)
                best = max(best, worth)
        if best == NO_PLACE:
            return 0.0
        for placed in castle.tiles:
            best += _effect_for(tile, placed.tile, True) + _effect_for(placed.tile, tile, True)
        if len(tile.poses[0].doors) == 1 and tile.type == room_types.UTILITY:
            best += UTILITY_REWARD
        return best + float(tile.points) + self.owning_worth(tile)

    def rough_worth(self, tile: Tile) -> float:
        """What the tile would bring at its best door, supposing that it fits there."""
        castle, future = self.castle, self.future
        doors = len(tile.poses[0].doors)
        own_chance = 1.0 if doors == 1 else future * power(COMPLETION_CHANCE, doors - 1)
        best, upstairs = -100.0, 0.0
        for door in castle.open_doors:
            upstairs += 1.0 if door.level == UP else 0.0
            if tile.anchors_for(door.side, door.level):
                host, lacking = castle.tiles[door.owner].tile, castle.lacking[door.owner]
                own = _effect_for(tile, host, False)
                worth = own + _effect_for(host, tile, False)
                if tile.type == room_types.LIVING:
                    worth += own_chance * (own + float(tile.points))
                if 0 < lacking <= 3:
                    before = future * power(COMPLETION_CHANCE, lacking)
                    after = 1.0 if lacking == 1 else before / COMPLETION_CHANCE
                    worth += (after - before) * self.reward_worth(castle, door.owner, host.type)
                best = max(best, worth)
        for placed in castle.tiles:
            best += _effect_for(tile, placed.tile, True) + _effect_for(placed.tile, tile, True)
        if tile.type != room_types.LIVING:
            best += own_chance * self.reward_worth(castle, 0, tile.type)
        if tile.effect == PER_CONNECTION:
            best += future * CONNECTION_CHANCE * float(tile.effect_points * min(doors - 1, 3))
        roomier = 1.0 / max(upstairs, 0.3) - 1.0 / max(upstairs + float(doors - 2), 0.3)
        return best + future * CRAMPED * roomier + float(tile.points) + self.owning_worth(tile)

    def card_worth(self, card: Goal) -> float:
        """What a Bonus card pays now, and for a share of the tiles still to come."""
        config = self.state.config
        worth = float(card_points(card, measure(card, self.castle, self.money)))
        to_come = TILES_A_ROUND * self.rounds_left
        if card.measure > goals.SQUARE_FEET:
            return max(worth, UNTRIED_CARD * self.future)
        share = COMPLETE_SHARE
        if card.traits != goals.COMPLETE and card.traits != goals.INCOMPLETE:
            in_all = sum([measure_tile(card, tile) for tile in config.tiles])
            share = float(in_all) / float(len(config.tiles))
        rooms = [config.tiles[room] for room in self.state.market if room >= 0]
        on_offer = sum([measure_tile(card, room) for room in rooms])
        expected = share * to_come + MARKET_CHANCE * self.future * float(on_offer)
        return worth + expected * float(card.points) / float(card.per)


def _effect_for(tile: Tile, other: Tile, from_afar: bool) -> float:
    wanted = tile.effect_shows(other.type) and (tile.effect == PER_CASTLE) == from_afar
    return float(tile.effect_points) if wanted else 0.0


def power(base: float, times: i64) -> float:
    result = 1.0
    for _ in range(times):
        result *= base
    return result
