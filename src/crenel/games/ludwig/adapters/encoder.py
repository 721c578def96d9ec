# crenel: compile
"""Writes the features that both kinds of observation have: all but the castles' layout."""

from abc import abstractmethod
from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.adapters.encoder import Encoder, Row, zeros
from crenel.core.position import NOBODY, Position
from crenel.games.ludwig.model import goals
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.phases import KEEP, OVER, PRICE
from crenel.games.ludwig.model.room_types import TYPES
from crenel.games.ludwig.model.state import GameState, Player
from crenel.games.ludwig.model.tiles import EFFECTS, NONE, Tile
from crenel.games.ludwig.rules.favors import favor_counts, favor_points
from crenel.games.ludwig.rules.measures import measure
from crenel.games.ludwig.rules.rounds import idle_rounds_left, is_last_round
from crenel.games.ludwig.rules.scoring import (
    card_points,
    empty_stack_points,
    money_points,
    outcome,
    track_score,
)
from crenel.games.ludwig.rules.setup import start_points

PARTS: Final = ("start", "rooms", "rewards", "favors", "money", "empty_stacks")
FAVOR_UNITS: Final = {goals.SQUARE_FEET: 100, goals.MONEY: 1000}


def traits_of(config: Config, tile: Tile) -> vec[i64]:
    traits = [int(tile.type == each) for each in range(len(TYPES))]
    traits += [int(tile.stack == each) for each in range(len(config.stack_depths))]
    traits += [int(tile.effect == each) for each in range(1, len(EFFECTS))]
    traits += [tile.effect_points * int(tile.effect_shows(each)) for each in range(len(TYPES))]
    traits += [tile.points, len(tile.poses[0].doors)]
    return vec[i64](traits)


def card_worth(config: Config, player: Player, number: i64) -> i64:
    card = config.bonus_cards[number]
    return card_points(card, measure(card, player.castle, player.money))


@final
class Starts:
    """Where each feature begins, so that no step looks one up by name."""

    def __init__(self, starts: dict[str, int]) -> None:
        self.to_move: i64 = starts["to_move"]
        self.phase: i64 = starts["phase"]
        self.master_builder: i64 = starts["master_builder"]
        self.round: i64 = starts["round"]
        self.rounds_left: i64 = starts["rounds_left"]
        self.last_round: i64 = starts["last_round"]
        self.hand: i64 = starts["hand"]
        self.drawn: i64 = starts["drawn"]
        self.placing_traits: i64 = starts["placing_traits"]
        self.room_cards: i64 = starts["room_cards"]
        self.bonus_deck: i64 = starts["bonus_deck"]
        self.stack_left: i64 = starts["stack_left"]
        self.cards_drawn: i64 = starts["cards_drawn"]
        self.deck_tiles: i64 = starts["deck_tiles"]
        self.deck_sizes: i64 = starts["deck_sizes"]
        self.deck_rooms: i64 = starts["deck_rooms"]
        self.market_price: i64 = starts["market_price"]
        self.market_coins: i64 = starts["market_coins"]
        self.market_priced: i64 = starts["market_priced"]
        self.market_traits: i64 = starts["market_traits"]
        self.next_price: i64 = starts["next_price"]
        self.favor_counts: i64 = starts["favor_counts"]
        self.favor_points: i64 = starts["favor_points"]
        self.favors: i64 = starts["favors"]
        self.score: i64 = starts["score"]
        self.parts: i64 = starts["parts"]
        self.money: i64 = starts["money"]
        self.square_feet: i64 = starts["square_feet"]
        self.bonus_cards: i64 = starts["bonus_cards"]
        self.type_counts: i64 = starts["type_counts"]
        self.bonus_points: i64 = starts["bonus_points"]
        self.extra_turns: i64 = starts["extra_turns"]
        self.corridor_used: i64 = starts["corridor_used"]
        self.waiting: i64 = starts["waiting"]
        self.looking: i64 = starts["looking"]
        self.picked: i64 = starts["picked"]
        self.looking_rooms: i64 = starts["looking_rooms"]


class LudwigEncoder(Encoder):
    def __init__(self, starts: dict[str, int], sizes: dict[str, int], config: Config) -> None:
        super().__init__(starts, sizes)
        self.at: Final = Starts(starts)
        self.traits: Final = vec[vec[i64]]([traits_of(config, tile) for tile in config.tiles])
        self.trait_count: i64 = sizes["trait"]
        self.type_count: i64 = sizes["type"]
        self.favor_numbers: Final = {favor.id: at for at, favor in enumerate(config.favors)}

    @abstractmethod
    def write_castles(self, state: GameState, seat: i64, moves: list[int], out: Row) -> None:
        """The rest, in the form of this kind of observation."""

    def write(self, position: Position, seat: i64, moves: list[int], out: Row) -> None:
        state, at = cast(GameState, position), self.at
        if state.seat != NOBODY:
            out.flag(at.to_move + self.offset(seat, state.seat))
            out.flag(at.phase + state.phase)
        out.flag(at.master_builder + self.offset(seat, state.master_builder))
        out.put(at.round, state.round)
        rounds_left, idle_left = state.config.round_limit - state.round, idle_rounds_left(state)
        if idle_left != NONE:
            rounds_left = min(rounds_left, idle_left - 1)
        out.put(at.rounds_left, rounds_left)
        out.flag(at.last_round, is_last_round(state))
        self._write_supply(state, seat, out)
        self._write_market(state, out)
        favor_totals = self._write_favors(state, seat, out)
        for offset in range(self.players):
            self._write_player(state, self.seat_at(seat, offset), offset, favor_totals[offset], out)
        self._write_cards(state, seat, state.players[seat].hand, at.hand, out)
        if state.phase == KEEP and seat == state.seat:
            self._write_cards(state, seat, state.drawn, at.drawn, out)
        self._write_rewards(state, seat, out)
        if state.placing != NONE:
            out.put_all(at.placing_traits, self.traits[state.placing])
        self.write_castles(state, seat, moves, out)

    def _write_supply(self, state: GameState, seat: i64, out: Row) -> None:
        at, config, supply = self.at, state.config, state.supply
        out.put(at.room_cards, len(supply.cards))
        out.put(at.bonus_deck, len(state.bonus_deck))
        out.put_all(at.stack_left, supply.left)
        out.put_all(at.cards_drawn, supply.discards)
        lying: i64 = len(supply.deck_rooms)
        out.put(at.deck_tiles, lying)
        for depth in range(lying):
            room = supply.deck_rooms[lying - 1 - depth]
            if depth < len(config.prices):
                out.flag(at.deck_sizes + depth * len(config.sizes) + config.tiles[room].stack)
            if supply.deck_seats[lying - 1 - depth] == seat:
                out.put(at.deck_rooms + room, depth + 1)

    def _write_market(self, state: GameState, out: Row) -> None:
        at, prices = self.at, state.config.prices
        out.put_all(at.market_price, prices)
        out.put_all(at.market_coins, state.coins)
        for space in range(i64(len(prices))):
            out.flag(at.market_priced + space, space < state.priced)
            if state.market[space] != NONE:
                out.put_all(
                    at.market_traits + space * self.trait_count, self.traits[state.market[space]]
                )
        if state.phase == PRICE:
            out.put(at.next_price, prices[state.priced])

    def _write_favors(self, state: GameState, seat: i64, out: Row) -> vec[i64]:
        """Returns each seat's points from all of them."""
        at, config, totals = self.at, state.config, zeros(self.players)
        for favor in state.favors:
            number, counts = i64(self.favor_numbers[favor.id]), favor_counts(state, favor)
            unit = i64(FAVOR_UNITS.get(favor.measure, 1))
            out.flag(at.favors + number)
            for offset in range(self.players):
                count, place = counts[self.seat_at(seat, offset)], offset * len(config.favors)
                points = favor_points(count, counts, config.favor_places)
                out.put(at.favor_counts + place + number, count // unit)
                out.put(at.favor_points + place + number, points)
                totals[offset] += points
        return totals

    def _write_player(
        self, state: GameState, owner: i64, offset: i64, from_favors: i64, out: Row
    ) -> None:
        at, config, player = self.at, state.config, state.players[owner]
        if state.phase == OVER:
            out.put(at.score + offset, outcome(state).scores[owner])
        else:
            out.put(at.score + offset, track_score(state, owner))
        parts = vec[i64](
            [
                start_points(config, owner),
                player.room_points,
                player.reward_points,
                from_favors,
                money_points(config, player.money),
                empty_stack_points(state, player),
            ]
        )
        out.put_all(at.parts + offset * len(parts), parts)
        out.put(at.money + offset, player.money)
        out.put(at.square_feet + offset, player.castle.square_feet())
        out.put(at.bonus_cards + offset, len(player.hand))
        types = zeros(self.type_count)
        for tile in player.castle.printed:
            types[tile.type] += 1
        out.put_all(at.type_counts + offset * self.type_count, types)

    def _write_cards(
        self, state: GameState, seat: i64, cards: vec[i64], first: i64, out: Row
    ) -> None:
        for card in cards:
            out.flag(first + card)
            worth = card_worth(state.config, state.players[seat], card)
            out.put(self.at.bonus_points + card, worth)

    def _write_rewards(self, state: GameState, seat: i64, out: Row) -> None:
        at = self.at
        out.put(at.extra_turns, state.extra_turns)
        out.flag(at.corridor_used, state.corridor_used)
        waiting = zeros(self.type_count)
        for reward in state.waiting:
            waiting[reward.type] += 1
        out.put_all(at.waiting, waiting)
        if state.looking != NONE:
            out.flag(at.looking + state.looking)
            out.put(at.picked, state.picked)
            if seat == state.seat:
                for room in state.supply.stack(state.looking):
                    out.flag(at.looking_rooms + room)
