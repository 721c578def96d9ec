# crenel: compile
"""What money, tiles, rewards and cards are worth to a seat, in points, with the bots' weights."""

from typing import Final, final

from mypy_extensions import i64

from crenel.games.ludwig.model import goals
from crenel.games.ludwig.model.castle import Castle
from crenel.games.ludwig.model.goals import Goal, favor_points
from crenel.games.ludwig.model.state import (
    Table,
)
from crenel.games.ludwig.model.tiles import (
    ACTIVITY,
    CORRIDOR,
    DOWN,
    DOWNSTAIRS,
    FOOD,
    LIVING,
    OUTDOOR,
    PER_CASTLE,
    PER_CONNECTION,
    SLEEPING,
    UP,
    UTILITY,
    Tile,
)
from crenel.games.ludwig.rules.placing import legal_numbers, numbered
from crenel.games.ludwig.rules.rewards import downstairs_rewards
from crenel.games.ludwig.rules.scoring import favor_counts
from crenel.games.ludwig.rules.tile_scoring import completed, gains, reward_points, total_of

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


@final
class Appraiser:
    """Judges for one seat. `sees_hand` is false for a rival, whose Bonus cards are secret."""

    def __init__(self, table: Table, seat: i64, sees_hand: bool) -> None:
        box = table.box
        self.table = table
        self.seat = seat
        self.castle = table.players[seat].castle
        self.money = table.players[seat].money
        self.cards = [box.bonus_cards[card] for card in table.players[seat].hand if sees_hand]
        cards_a_round = float(len(box.prices) if box.players == 1 else box.players)
        rounds = float(len(table.supply.cards)) / cards_a_round
        self.rounds_left = min(rounds, float(box.round_limit - table.round))
        self.future = min(1.0, self.rounds_left / HORIZON)

    def money_worth(self, money: i64) -> float:
        """What it scores at the end, and what it can buy before then, which levels off."""
        box = self.table.box
        purses = float(money) / (PURSE * float(box.bank_money))
        worth = float(money) / float(box.money_a_point)
        for card in self.cards:
            if card.measure == goals.MONEY:
                worth += float(card.points * money) / float(card.per)
        return worth + self.future * FULL_PURSE * 2.0 * purses / (1.0 + purses)

    def money_change(self, change: i64) -> float:
        return self.money_worth(self.money + change) - self.money_worth(self.money)

    def reward_worth(self, castle: Castle, index: i64, reward: i64) -> float:
        box = self.table.box
        if reward in (LIVING, ACTIVITY):
            return float(reward_points(castle, index, reward, box.activity_points))
        if reward == OUTDOOR:
            return self.money_change(box.outdoor_money)
        if reward == FOOD:
            return FOOD_REWARD
        if reward == UTILITY:
            return UTILITY_REWARD
        if reward == SLEEPING:
            return SLEEPING_REWARD
        return CORRIDOR_REWARD if reward == CORRIDOR else DOWNSTAIRS_REWARD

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
            if tile.effect == PER_CONNECTION and tile.type != CORRIDOR:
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
            downstairs = downstairs or reward == DOWNSTAIRS
        if downstairs:
            worth += DOWNSTAIRS_REWARD * float(downstairs_rewards(self.table, self.castle, after))
        return worth

    def completion_worth(self) -> float:
        worth = 0.0
        for card in self.cards:
            if card.traits == goals.COMPLETE:
                worth += float(card.points) / float(card.per)
        for favor in self.table.favors:
            if favor.traits == goals.COMPLETE:
                worth += FAVOR_TILE
            elif favor.traits == goals.INCOMPLETE:
                worth -= FAVOR_TILE
        return worth

    def owning_worth(self, tile: Tile) -> float:
        """What a tile brings in the end, wherever it lies."""
        table = self.table
        emptied = power(EMPTY_STACK_CHANCE * self.future, table.supply.left[tile.stack])
        worth = emptied * float(table.box.empty_stack_points)
        if tile.effect == PER_CASTLE:
            worth += self.future * CASTLE_EFFECT_GROWTH * float(tile.effect_points)
        for card in self.cards:
            if card.measure == goals.ALL_SIZES or card.measure == goals.ALL_TYPES:
                missing = card.missing(self.castle)
                if missing & tile.traits:
                    share = 1.0 if missing & ~tile.traits == 0 else SET_PIECE * self.future
                    worth += share * float(card.points)
            else:
                worth += float(card.points * adds(card, tile)) / float(card.per)
        for favor in table.favors:
            if more := adds(favor, tile):
                counts = favor_counts(table, favor)
                now = favor_points(counts[self.seat], counts, table.box.favor_places)
                counts[self.seat] += more
                step = favor_points(counts[self.seat], counts, table.box.favor_places) - now
                sureness = 1.0 - self.future * (1.0 - FAVOR_STEP)
                worth += self.future * FAVOR_TILE + sureness * float(step)
        return worth

    def tile_worth(self, tile: Tile) -> float:
        """A tile that has a place, in its best one."""
        castle, stride = self.castle, self.table.box.stride
        best = NO_PLACE
        for number in legal_numbers(castle, tile, stride, 0):
            placement = numbered(castle, tile, stride, number)
            assert placement is not None
            best = max(best, self.built_worth(placement.added_to(castle)))
        return best - self.prospects(castle) + self.owning_worth(tile)

    def wish(self, tile: Tile) -> float:
        """A quicker guess at `tile_worth`, from the open doors alone, without trying to fit it."""
        castle = self.castle
        level = DOWN if tile.type == DOWNSTAIRS else UP
        best = NO_PLACE
        for door in castle.open_doors:
            if door.level == level:
                host = castle.tiles[door.owner].tile
                worth = effect_for(tile, host, False) + effect_for(host, tile, False)
                if castle.lacking[door.owner] == 1:
                    worth += self.reward_worth(castle, door.owner, host.type)
                best = max(best, worth)
        if best == NO_PLACE:
            return 0.0
        for placed in castle.tiles:
            best += effect_for(tile, placed.tile, True) + effect_for(placed.tile, tile, True)
        if len(tile.poses[0].doors) == 1 and tile.type == UTILITY:
            best += UTILITY_REWARD
        return best + float(tile.points) + self.owning_worth(tile)

    def card_worth(self, card: Goal) -> float:
        """What a Bonus card pays now, and for a share of the tiles still to come."""
        box = self.table.box
        worth = float(card.worth(card.count(self.castle, self.money)))
        to_come = TILES_A_ROUND * self.rounds_left
        if card.measure > goals.SQUARE_FEET:
            return max(worth, UNTRIED_CARD * self.future)
        share = COMPLETE_SHARE
        if card.traits != goals.COMPLETE and card.traits != goals.INCOMPLETE:
            share = float(sum([adds(card, tile) for tile in box.tiles])) / float(len(box.tiles))
        on_offer = sum([adds(card, box.tiles[room]) for room in self.table.market if room >= 0])
        expected = share * to_come + MARKET_CHANCE * self.future * float(on_offer)
        return worth + expected * float(card.points) / float(card.per)


def adds(goal: Goal, tile: Tile) -> i64:
    if goal.measure > goals.SQUARE_FEET or not goal.traits & tile.traits:
        return 0
    return 1 if goal.measure == goals.TILES else tile.square_feet


def effect_for(tile: Tile, other: Tile, from_afar: bool) -> float:
    wanted = (tile.effect_types >> other.type) & 1 and (tile.effect == PER_CASTLE) == from_afar
    return float(tile.effect_points) if wanted else 0.0


def power(base: float, times: i64) -> float:
    result = 1.0
    for _ in range(times):
        result *= base
    return result
