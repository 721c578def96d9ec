# crenel: compile
"""A seat's features as a round begins: rooms near completion, money, Favors and Bonus cards."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.adapters.features import Rows, flag
from crenel.games.ludwig.ai.appeal import Appeal, pull_of
from crenel.games.ludwig.ai.crowding import is_crowded
from crenel.games.ludwig.ai.outlook import POINTS, Outlook, power, set_within_reach
from crenel.games.ludwig.model import goals
from crenel.games.ludwig.model.room_types import CORRIDOR, DOWNSTAIRS, LIVING, TYPE_COUNT
from crenel.games.ludwig.model.state import GameState
from crenel.games.ludwig.model.tiles import DOWN, NONE, PER_CASTLE, PER_CONNECTION
from crenel.games.ludwig.rules.measures import measure, missing_from_set
from crenel.games.ludwig.rules.rewards import complete_downstairs
from crenel.games.ludwig.rules.rounds import last_card_is_turned
from crenel.games.ludwig.rules.scoring import card_points
from crenel.games.ludwig.rules.tile_scoring import points_and_effect

UNIT: Final = 20.0  # points


@final
class SeatFeatures:
    def __init__(self, state: GameState, shares: vec[float], rows: Rows) -> None:
        self.state: Final = state
        self.shares: Final = shares
        self.rows: Final = rows
        self.outlook: Final = Outlook(state, 1.0)
        self.rounds = self.outlook.rounds
        self.soon = self.outlook.soon

    def add(self, seat: i64) -> None:
        state, config, row = self.state, self.state.config, self.rows
        wait = (seat - state.master_builder + config.players) % config.players
        row.begin(seat)
        row.add("rounds", self.rounds / 10.0)
        row.add("time_to_plan", self.soon)
        row.flag("last_round", last_card_is_turned(state))
        row.one_of("players", config.players - 1, 4)
        row.add("rounds_alone", flag(config.players == 1) * self.rounds / 5.0)
        row.flag("master_builder", wait == 0 and config.players > 1)
        row.flag("first_to_buy", wait == 1)
        row.flag("master_builder_again", float(wait) < self.rounds)
        # Money: what a point lacks, and what it can buy, which levels off.
        money = state.players[seat].money
        purse = float(money) / float(3 * config.bank_money)
        row.add(
            "part_of_a_point", float(money % config.money_a_point) / float(config.money_a_point)
        )
        row.add("small_purse", min(purse, 0.4) * 2.5)
        row.add("purse", min(purse, 1.0))
        row.add("master_builders_purse", min(purse, 1.0) * flag(wait == 0))
        row.add("purse_to_spend", self.soon * purse / (1.0 + purse) * 2.0)
        row.add("purse_by_rounds", self.rounds / 10.0 * min(purse, 3.0))
        affordable = 0.0
        for price in config.prices:
            affordable += flag(price <= money)
        row.add("prices_affordable", affordable / float(len(config.prices)))
        self._favors(seat)
        self._cards(seat)
        self._completions(seat)
        self._openings(seat)
        self._market(seat)

    def _favors(self, seat: i64) -> None:
        now, likely, row = 0.0, 0.0, self.rows
        for favor in range(i64(len(self.state.favors))):
            now += self.outlook.favor_points(favor, seat, 0)
            likely += self.outlook.likely_favor_points(favor, seat, 0)
        row.add("favor_points", now / UNIT)
        row.add("likely_favor_points", 2.0 * likely / UNIT)
        row.add("likely_favor_points_early", 2.0 * self.soon * likely / UNIT)

    def _cards(self, seat: i64) -> None:
        """Bonus cards' points now, those part earned, those to expect, and sets within reach."""
        player, row = self.state.players[seat], self.rows
        now, begun, growth, sets, fickle = 0.0, 0.0, 0.0, 0.0, 0.0
        for number in player.hand:
            card = self.state.config.bonus_cards[number]
            count = measure(card, player.castle, player.money)
            now += float(card_points(card, count))
            begun += float(card.points * (count % card.per)) / float(card.per)
            growth += self.shares[number] * self.rounds
            if card.measure == goals.MONEY or card.measure == goals.EXTERNAL_DOORS:
                fickle += float(card_points(card, count))
            elif card.measure >= goals.ALL_SIZES and count == 0:
                missing = missing_from_set(card, player.castle)
                sets += set_within_reach(card, missing, 0.7 * self.rounds)
        row.add("bonus_points", now / UNIT)
        row.add("bonus_points_part_earned", begun / 4.0)
        row.add("bonus_points_to_come", growth / 8.0)
        row.add("sets_within_reach", sets / 8.0)
        row.add("bonus_points_at_risk", fickle * self.soon / 8.0)

    def _completions(self, seat: i64) -> None:
        """For each type, the rooms that lack one door, two, and more."""
        castle, row = self.state.players[seat].castle, self.rows
        crowded = vec[float]([0.0] * len(castle.tiles))
        for door in castle.open_doors:
            if 0 < castle.lacking[door.owner] <= 4 and is_crowded(castle, door):
                crowded[door.owner] = 1.0
        near = vec[float]([0.0] * (3 * TYPE_COUNT))
        hemmed_in, last_hemmed_in, by_rounds, at_the_end, doors = 0.0, 0.0, 0.0, 0.0, 0.0
        for index in range(i64(len(castle.printed))):
            lacking, tile = castle.lacking[index], castle.printed[index]
            if 0 < lacking <= 4:
                size = 1.0
                if tile.type == LIVING:
                    points = float(points_and_effect(castle, index))
                    size = (points + 0.5 * pull_of(tile) * float(lacking)) / POINTS
                time = min(1.0, max(0.0, self.rounds + 1.0 - float(lacking)) / 4.0)
                share = size * time * power(0.5, max(0, lacking - 3))
                near[3 * tile.type + min(lacking - 1, 2)] += share
                hemmed_in += share * crowded[index] * flag(lacking > 1)
                last_hemmed_in += share * crowded[index] * flag(lacking == 1)
                by_rounds += share * self.rounds / 20.0
                at_the_end += share * flag(lacking == 1 and self.rounds < 3.0)
                doors += float(lacking)
        for share in near:
            row.add("doors_short_by_type", share)
        row.add("near_complete_crowded", hemmed_in)
        row.add("last_door_crowded", last_hemmed_in)
        row.add("near_complete_by_rounds", by_rounds)
        row.add("one_door_short_at_the_end", at_the_end)
        row.add("more_doors_than_rounds", min(12.0, max(0.0, doors - self.rounds)) / 6.0)

    def _openings(self, seat: i64) -> None:
        """What further tiles could score, and whether there is a place for them."""
        state, soon, row = self.state, self.soon, self.rows
        castle = state.players[seat].castle
        upstairs, downstairs, wanted = 0.0, 0.0, 0.0
        welcome = vec[float]([0.0] * TYPE_COUNT)  # the most that a door scores for each type
        for door in castle.open_doors:
            tile = castle.printed[door.owner]
            weight = 0.3 if tile.type == CORRIDOR and len(tile.poses[0].doors) > 4 else 1.0
            if door.level == DOWN:
                downstairs += weight
            else:
                upstairs += weight
            if tile.effect == PER_CONNECTION:
                wanted += pull_of(tile) * weight
                for kind in range(i64(TYPE_COUNT)):
                    if tile.effect_shows(kind):
                        welcome[kind] = max(welcome[kind], float(tile.effect_points))
        growing = vec[float]([0.0] * TYPE_COUNT)
        emptying, nearly_empty = 0.0, 0.0
        for tile in castle.printed:
            if tile.effect == PER_CASTLE:
                for kind in range(i64(TYPE_COUNT)):
                    growing[kind] += float(tile.effect_points) * flag(tile.effect_shows(kind))
            if tile.stack != NONE and (left := state.supply.left[tile.stack]) > 0:
                emptying += power(0.6, left) * float(state.config.empty_stack_points)
                nearly_empty += flag(left == 1) * float(state.config.empty_stack_points)
        odd = complete_downstairs(castle) % state.config.downstairs_every
        row.add("cramped", soon / max(upstairs, 0.5))
        row.add("doors_upstairs", soon * min(upstairs, 8.0) / 4.0)
        row.add("way_down", soon * flag(downstairs > 0.0))
        row.add("doors_downstairs", self.rounds / 10.0 * min(downstairs, 2.0))
        row.add("downstairs_reward_begun", soon * flag(odd > 0))
        row.add("open_connections", soon * wanted / 10.0)
        row.add("open_connections_by_rounds", self.rounds / 10.0 * wanted / 10.0)
        for points in welcome:
            row.add("best_connection_by_type", soon * points / 4.0)
        for points in growing:
            row.add("castle_effects_by_type", self.rounds / 10.0 * points / 2.0)
        row.add("tiles", float(min(len(castle.printed), 30)) / 10.0)
        row.add("stacks_emptying", min(1.0, (self.rounds - 1.0) / 5.0) * emptying / 4.0)
        row.add("stacks_nearly_empty", flag(not last_card_is_turned(state)) * nearly_empty / 6.0)

    def _market(self, seat: i64) -> None:
        state, row = self.state, self.rows
        appeal, market = Appeal(self.outlook, seat, True), state.market
        best, second, total, affordable, coins, cellars, dead_ends = (
            0.0,
            0.0,
            0.0,
            0.0,
            0.0,
            0.0,
            0.0,
        )
        for space in range(len(market)):
            if market[space] != NONE:
                tile = state.config.tiles[market[space]]
                appeal.weigh(tile)
                points = appeal.points() + appeal.hopes()
                best, second = max(best, points), max(second, min(best, points))
                total += points
                coins += float(state.coins[space]) / float(state.config.bank_money)
                cellars += flag(tile.type == DOWNSTAIRS and appeal.fits)
                dead_ends += flag(len(tile.poses[0].doors) == 1)
                if appeal.money + state.coins[space] >= state.config.prices[space]:
                    affordable = max(affordable, points)
        row.add("best_in_market", best / 10.0)
        row.add("second_in_market", second / 10.0)
        row.add("mean_in_market", total / float(len(market)) / POINTS)
        row.add("best_affordable_alone", flag(state.config.players == 1) * affordable / 10.0)
        row.add("coins_in_market", min(coins, 6.0) / 2.0)
        row.add("downstairs_rooms_that_fit", cellars)
        row.add("rooms_of_one_door", dead_ends / 2.0)
