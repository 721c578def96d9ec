# crenel: compile
"""A position's features as a round begins: rooms near completion, money, Favors and Bonus cards."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.adapters.search import FeatureRow, flag
from crenel.games.ludwig.ai.estimates import COMPLETE_SHARE, Estimator, power, rounds_left
from crenel.games.ludwig.model import goals
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.goals import Goal
from crenel.games.ludwig.model.phases import OVER
from crenel.games.ludwig.model.room_types import CORRIDOR, LIVING, TYPES
from crenel.games.ludwig.model.state import GameState
from crenel.games.ludwig.model.tiles import DOWN, NONE, PER_CASTLE, PER_CONNECTION
from crenel.games.ludwig.rules.favors import favor_standings
from crenel.games.ludwig.rules.measures import measure, measure_tile, missing_from_set
from crenel.games.ludwig.rules.rewards import complete_downstairs
from crenel.games.ludwig.rules.rounds import last_card_is_turned
from crenel.games.ludwig.rules.scoring import card_points, score_parts
from crenel.games.ludwig.rules.tile_scoring import points_and_effect

UNIT: Final = 20.0  # points
# For each type, its rooms that lack one door and those that lack more.
NEAR: Final = [
    f"{name}_{lack}" for name in TYPES for lack in ("one_door_short", "more_doors_short")
]


def card_shares(config: Config) -> vec[float]:
    """The points that an average room adds to each Bonus card."""
    shares = vec[float]([0.0] * len(config.bonus_cards))
    for number, card in enumerate(config.bonus_cards):
        share = COMPLETE_SHARE if card.traits == goals.COMPLETE else 0.0
        for tile in config.tiles:
            share += float(measure_tile(card, tile)) / float(len(config.tiles))
        shares[number] = share * float(card.points) / float(card.per)
    return shares


@final
class Features:
    def __init__(self, state: GameState, shares: vec[float]) -> None:
        self.state = state
        self.shares = shares
        # This round is still to be played.
        self.rounds = min(14.0, rounds_left(state) + 1.0)
        self.soon = min(1.0, self.rounds / 4.0)
        self.standings = favor_standings(state)

    def row(self, seat: i64, names: list[str] | None = None) -> FeatureRow:
        state, config, row = self.state, self.state.config, FeatureRow(names)
        parts = score_parts(state, seat, self.standings, hand=True)
        row.add("score", float(sum(parts.values())) / UNIT)
        if state.phase == OVER:
            return row
        wait = (seat - state.master_builder + config.players) % config.players
        row.add("rounds", self.rounds / 10.0)
        row.add("time_to_plan", self.soon)
        row.add("last_round", flag(last_card_is_turned(state)))
        row.add("players", float(config.players - 2) / 2.0)
        row.add("master_builder", flag(wait == 0))
        row.add("first_to_buy", flag(wait == 1))
        row.add("master_builder_again", flag(float(wait) < self.rounds))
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
        self._favors(row, seat, float(parts["favors"]))
        self._cards(row, seat, float(parts["bonus_cards"]))
        self._completions(row, seat)
        self._openings(row, seat)
        return row

    def _favors(self, row: FeatureRow, seat: i64, now: float) -> None:
        """Their points now, and what those become if a small lead may yet be lost."""
        places = self.state.config.favor_places
        likely = 0.0
        for at, favor in enumerate(self.state.favors):
            counts = self.standings[at][0]
            doubt = _favor_step(self.state.config, favor) * math.sqrt(self.rounds)
            place = 0.0
            for rival in range(i64(len(counts))):
                if rival != seat:
                    behind = float(counts[rival] - counts[seat]) / doubt
                    place += 0.5 + 0.5 * behind / math.sqrt(1.0 + behind * behind)
            above = int(place)
            sure = 1.0 if counts[seat] else 0.6 * self.soon
            for step in range(above, min(above + 2, len(places))):
                likely += sure * (1.0 - abs(place - float(step))) * float(places[step])
        row.add("favor_points", now / UNIT)
        row.add("likely_favor_points", 2.0 * likely / UNIT)
        row.add("likely_favor_points_early", 2.0 * self.soon * likely / UNIT)

    def _cards(self, row: FeatureRow, seat: i64, now: float) -> None:
        """Bonus cards' points now, those part earned, those to expect, and sets within reach."""
        player = self.state.players[seat]
        begun, growth, sets, fickle = 0.0, 0.0, 0.0, 0.0
        for number in player.hand:
            card = self.state.config.bonus_cards[number]
            count = measure(card, player.castle, player.money)
            begun += float(card.points * (count % card.per)) / float(card.per)
            growth += self.shares[number] * self.rounds
            if card.measure == goals.MONEY or card.measure == goals.EXTERNAL_DOORS:
                fickle += float(card_points(card, count))
            elif card.measure >= goals.ALL_SIZES and count == 0:
                missing: int = missing_from_set(card, player.castle)
                lacks = float(missing.bit_count())
                sets += float(card.points) * max(0.0, 1.0 - lacks / (1.0 + 0.7 * self.rounds))
        row.add("bonus_points", now / UNIT)
        row.add("bonus_points_part_earned", begun / 4.0)
        row.add("bonus_points_to_come", growth / 8.0)
        row.add("sets_within_reach", sets / 8.0)
        row.add("bonus_points_at_risk", fickle * self.soon / 8.0)

    def _completions(self, row: FeatureRow, seat: i64) -> None:
        """For each type, the rooms that lack one door, and those that lack more."""
        castle = self.state.players[seat].castle
        # A door with something ahead of it may have no room for a tile.
        hemmed = vec[i64]([0] * len(castle.tiles))
        for door in castle.open_doors:
            hemmed[door.owner] += 1
        for door in castle.clear_doors:
            hemmed[door.owner] -= 1
        near = vec[float]([0.0] * len(NEAR))
        hemmed_in, by_rounds, at_the_end = 0.0, 0.0, 0.0
        for index, placed in enumerate(castle.tiles):
            lacking = castle.lacking[index]
            if 0 < lacking <= 4:
                size = 1.0
                if placed.tile.type == LIVING:
                    size = float(points_and_effect(castle, index)) / 5.0
                time = min(1.0, max(0.0, self.rounds + 1.0 - float(lacking)) / 4.0)
                share = size * time * power(0.5, max(0, lacking - 2))
                near[2 * placed.tile.type + (0 if lacking == 1 else 1)] += share
                hemmed_in += share * flag(hemmed[index] > 0)
                by_rounds += share * self.rounds / 20.0
                at_the_end += share * flag(lacking == 1 and self.rounds < 3.0)
        for at, name in enumerate(NEAR):
            row.add(name, near[at])
        row.add("near_complete_hemmed_in", hemmed_in)
        row.add("near_complete_by_rounds", by_rounds)
        row.add("one_door_short_at_the_end", at_the_end)

    def _openings(self, row: FeatureRow, seat: i64) -> None:
        """What further tiles could score, and whether there is a place for them."""
        state, soon = self.state, self.soon
        castle = state.players[seat].castle
        upstairs, downstairs, wanted, most_wanted = 0.0, 0.0, 0.0, 0.0
        for door in castle.open_doors:
            tile = castle.tiles[door.owner].tile
            weight = 0.3 if tile.type == CORRIDOR and len(tile.poses[0].doors) > 4 else 1.0
            if door.level == DOWN:
                downstairs += weight
            else:
                upstairs += weight
            if tile.effect == PER_CONNECTION:
                kinds: int = tile.effect_types
                pull = float(tile.effect_points) * math.sqrt(float(kinds.bit_count()))
                wanted += pull * weight
                most_wanted = max(most_wanted, pull)
        growing, emptying, nearly_empty = 0.0, 0.0, 0.0
        for placed in castle.tiles:
            tile = placed.tile
            if tile.effect == PER_CASTLE:
                growing += float(tile.effect_points)
            if tile.stack != NONE and (left := state.supply.left[tile.stack]) > 0:
                emptying += power(0.6, left) * float(state.config.empty_stack_points)
                nearly_empty += flag(left == 1) * float(state.config.empty_stack_points)
        me, market = Estimator(state, seat, True), state.market
        best, total = 0.0, 0.0
        for space in range(len(market)):
            if market[space] != NONE:
                wish = me.wish(state.config.tiles[market[space]])
                wish += 2.0 * float(state.coins[space]) / float(state.config.bank_money)
                best, total = max(best, wish), total + wish
        odd = complete_downstairs(castle) % state.config.downstairs_every
        row.add("cramped", soon / max(upstairs, 0.5))
        row.add("doors_upstairs", soon * min(upstairs, 8.0) / 4.0)
        row.add("way_down", soon * flag(downstairs > 0.0))
        row.add("doors_downstairs", self.rounds / 10.0 * min(downstairs, 2.0))
        row.add("downstairs_reward_begun", soon * flag(odd > 0))
        row.add("open_connections", soon * wanted / 10.0)
        row.add("open_connections_by_rounds", self.rounds / 10.0 * wanted / 10.0)
        row.add("best_open_connection", most_wanted / 5.0)
        row.add("castle_effects", self.rounds / 10.0 * growing / 2.0)
        row.add("stacks_emptying", min(1.0, (self.rounds - 1.0) / 5.0) * emptying / 4.0)
        row.add("stacks_nearly_empty", flag(not last_card_is_turned(state)) * nearly_empty / 6.0)
        row.add("best_in_market", best / 10.0)
        row.add("mean_in_market", total / float(len(market)) / 5.0)


def _favor_step(config: Config, favor: Goal) -> float:
    """About how far a lead in this Favor moves in a round."""
    if favor.measure == goals.MONEY:
        return 1.5 * float(config.bank_money)
    if favor.measure == goals.SQUARE_FEET:
        return 0.5 * float(config.sizes[len(config.sizes) // 2])
    return 1.0 if favor.measure == goals.EXTERNAL_DOORS else 0.6
