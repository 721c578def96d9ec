# crenel: compile
"""A position's features as a round begins: rooms near completion, money, Favors and Bonus cards."""

import math
from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from crenel.core.adapters.search import flag
from crenel.games.ludwig.ai.estimates import COMPLETE_SHARE, Appraiser, adds, power
from crenel.games.ludwig.model import goals
from crenel.games.ludwig.model.config import Box
from crenel.games.ludwig.model.goals import Goal
from crenel.games.ludwig.model.state import OVER, Table
from crenel.games.ludwig.model.tiles import CORRIDOR, DOWN, LIVING, NONE, PER_CASTLE, PER_CONNECTION
from crenel.games.ludwig.rules.rewards import complete_downstairs
from crenel.games.ludwig.rules.scoring import all_parts, favor_standings
from crenel.games.ludwig.rules.tile_scoring import points_and_effect

UNIT: Final = 20.0  # points
TYPES: Final = 8


def card_shares(box: Box) -> vec[float]:
    """The points that an average room adds to each Bonus card."""
    shares = vec[float]([0.0] * len(box.bonus_cards))
    for number, card in enumerate(box.bonus_cards):
        share = COMPLETE_SHARE if card.traits == goals.COMPLETE else 0.0
        for tile in box.tiles:
            share += float(adds(card, tile)) / float(len(box.tiles))
        shares[number] = share * float(card.points) / float(card.per)
    return shares


@final
class Outlook:
    def __init__(self, table: Table, shares: vec[float]) -> None:
        self.table = table
        self.shares = shares
        # This round is still to be played.
        self.rounds = min(14.0, Appraiser(table, 0, False).rounds_left + 1.0)
        self.soon = min(1.0, self.rounds / 4.0)
        self.standings = favor_standings(table)

    def row(self, seat: i64) -> vec[float]:
        table, box = self.table, self.table.box
        player = table.players[seat]
        parts = all_parts(table, seat, self.standings)
        score = float(sum(parts.values())) / UNIT
        if table.phase == OVER:
            return vec[float]([score])
        wait = (seat - table.master_builder + box.players) % box.players
        purse = float(player.money) / float(3 * box.bank_money)
        row = vec[float](
            [
                score,
                self.rounds / 10.0,
                self.soon,
                flag(table.last_round),
                float(box.players - 2) / 2.0,
                flag(wait == 0),
                flag(wait == 1),
                flag(float(wait) < self.rounds),
                # Money: what a point lacks, and what it can buy, which levels off.
                float(player.money % box.money_a_point) / float(box.money_a_point),
                min(purse, 0.4) * 2.5,
                min(purse, 1.0),
                min(purse, 1.0) * flag(wait == 0),
                self.soon * purse / (1.0 + purse) * 2.0,
                self.rounds / 10.0 * min(purse, 3.0),
            ]
        )
        row = extend(row, self._favors(seat, float(parts["favors"])))
        row = extend(row, self._cards(seat, float(parts["bonus_cards"])))
        return extend(extend(row, self._completions(seat)), self._openings(seat))

    def _favors(self, seat: i64, now: float) -> vec[float]:
        """Their points now, and what those become if a small lead may yet be lost."""
        places = self.table.box.favor_places
        likely = 0.0
        for at, favor in enumerate(self.table.favors):
            counts = self.standings[at][0]
            doubt = _favor_step(self.table.box, favor) * math.sqrt(self.rounds)
            place = 0.0
            for rival in range(i64(len(counts))):
                if rival != seat:
                    behind = float(counts[rival] - counts[seat]) / doubt
                    place += 0.5 + 0.5 * behind / math.sqrt(1.0 + behind * behind)
            above = int(place)
            sure = 1.0 if counts[seat] else 0.6 * self.soon
            for step in range(above, min(above + 2, len(places))):
                likely += sure * (1.0 - abs(place - float(step))) * float(places[step])
        return vec[float]([now / UNIT, 2.0 * likely / UNIT, 2.0 * self.soon * likely / UNIT])

    def _cards(self, seat: i64, now: float) -> vec[float]:
        """Bonus cards' points now, those part earned, those to expect, and sets within reach."""
        player = self.table.players[seat]
        begun, growth, sets, fickle = 0.0, 0.0, 0.0, 0.0
        for number in player.hand:
            card = self.table.box.bonus_cards[number]
            count = card.count(player.castle, player.money)
            begun += float(card.points * (count % card.per)) / float(card.per)
            growth += self.shares[number] * self.rounds
            if card.measure == goals.MONEY or card.measure == goals.EXTERNAL_DOORS:
                fickle += float(card.worth(count))
            elif card.measure >= goals.ALL_SIZES and count == 0:
                missing: int = card.missing(player.castle)
                lacks = float(missing.bit_count())
                sets += float(card.points) * max(0.0, 1.0 - lacks / (1.0 + 0.7 * self.rounds))
        fickle *= self.soon
        return vec[float]([now / UNIT, begun / 4.0, growth / 8.0, sets / 8.0, fickle / 8.0])

    def _completions(self, seat: i64) -> vec[float]:
        """For each type, the rooms that lack one door, and those that lack more."""
        castle = self.table.players[seat].castle
        # A door with something ahead of it may have no room for a tile.
        hemmed = vec[i64]([0] * len(castle.tiles))
        for door in castle.open_doors:
            hemmed[door.owner] += 1
        for door in castle.clear_doors:
            hemmed[door.owner] -= 1
        near = vec[float]([0.0] * (2 * TYPES + 3))
        for index, placed in enumerate(castle.tiles):
            lacking = castle.lacking[index]
            if 0 < lacking <= 4:
                size = 1.0
                if placed.tile.type == LIVING:
                    size = float(points_and_effect(castle, index)) / 5.0
                time = min(1.0, max(0.0, self.rounds + 1.0 - float(lacking)) / 4.0)
                share = size * time * power(0.5, max(0, lacking - 2))
                near[2 * placed.tile.type + (0 if lacking == 1 else 1)] += share
                near[2 * TYPES] += share * flag(hemmed[index] > 0)
                near[2 * TYPES + 1] += share * self.rounds / 20.0
                near[2 * TYPES + 2] += share * flag(lacking == 1 and self.rounds < 3.0)
        return near

    def _openings(self, seat: i64) -> vec[float]:
        """What further tiles could score, and whether there is a place for them."""
        table, soon = self.table, self.soon
        castle = table.players[seat].castle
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
            if tile.stack != NONE and (left := table.supply.left[tile.stack]) > 0:
                emptying += power(0.6, left) * float(table.box.empty_stack_points)
                nearly_empty += flag(left == 1) * float(table.box.empty_stack_points)
        me, market = Appraiser(table, seat, True), table.market
        best, total = 0.0, 0.0
        for space in range(len(market)):
            if market[space] != NONE:
                wish = me.wish(table.box.tiles[market[space]])
                wish += 2.0 * float(table.coins[space]) / float(table.box.bank_money)
                best, total = max(best, wish), total + wish
        odd = complete_downstairs(castle) % table.box.downstairs_every
        return vec[float](
            [
                soon / max(upstairs, 0.5),
                soon * min(upstairs, 8.0) / 4.0,
                soon * flag(downstairs > 0.0),
                self.rounds / 10.0 * min(downstairs, 2.0),
                soon * flag(odd > 0),
                soon * wanted / 10.0,
                self.rounds / 10.0 * wanted / 10.0,
                most_wanted / 5.0,
                self.rounds / 10.0 * growing / 2.0,
                min(1.0, (self.rounds - 1.0) / 5.0) * emptying / 4.0,
                flag(not table.last_round) * nearly_empty / 6.0,
                best / 10.0,
                total / float(len(market)) / 5.0,
            ]
        )


def _favor_step(box: Box, favor: Goal) -> float:
    """About how far a lead in this Favor moves in a round."""
    if favor.measure == goals.MONEY:
        return 1.5 * float(box.bank_money)
    if favor.measure == goals.SQUARE_FEET:
        return 0.5 * float(box.sizes[len(box.sizes) // 2])
    return 1.0 if favor.measure == goals.EXTERNAL_DOORS else 0.6
