# crenel: compile
"""The components for one player count, in the form that the compiled rules read."""

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.games.ludwig.model.goals import Goal
from crenel.games.ludwig.model.tiles import DOWNSTAIRS, Tile

if TYPE_CHECKING:
    from crenel.games.ludwig.components.schema import LudwigComponents

# What can be bought beside rooms: a Hallway, a Hallway dark side up, and Stairs.
CORRIDOR_FACES: Final = 3
# Whoever saves from nothing for the dearest room then has so many rounds in which to buy it.
SPARE_ROUNDS: Final = 2


@final
class Box:
    """`tiles` has the rooms, then the corridor faces, then the Foyer."""

    def __init__(
        self,
        components: "LudwigComponents",
        players: i64,
        round_limit: i64,
        version: i64,
        tiles: list[Tile],
        favors: list[Goal],
        bonus_cards: list[Goal],
    ) -> None:
        setup = components.setup_for(players)
        self.players = players
        self.round_limit = round_limit
        self.version = version
        self.tiles = tiles
        self.room_count: i64 = len(components.rooms)
        self.corridors = tiles[self.room_count : self.room_count + CORRIDOR_FACES]
        self.foyer = tiles[-1]

        # A stack for each size, then the Hallways, then the Stairs.
        self.sizes = vec[i64]([size.square_feet for size in components.sizes])
        self.cards_a_size = vec[i64]([size.cards for size in components.sizes])
        depths = [setup.large_stack if s.large else setup.small_stack for s in components.sizes]
        depths += [setup.hallways, setup.stairs]
        self.stack_depths = vec[i64](depths)
        self.room_cards: i64 = setup.room_cards
        self.prices = vec[i64](setup.prices)
        hallway, stairs = components.hallway.price, components.stairs.price
        self.corridor_prices = vec[i64]([hallway, hallway, stairs])

        self.start_money: i64 = components.money.start
        self.bank_money: i64 = components.money.bank
        self.unsold_money: i64 = components.money.unsold
        self.money_a_point: i64 = components.money.per_point

        # So many rounds in a row without a purchase are a stalemate; 0 if there is no such ending.
        # A solo game needs none, since its market is cleared and its deck runs out regardless.
        self.idle_limit: i64 = 0
        if version >= 2 and players > 1:
            saving_rounds: i64 = -(-max(setup.prices) // components.money.bank)
            self.idle_limit = saving_rounds + SPARE_ROUNDS

        self.activity_points: i64 = components.rewards.activity_points
        self.outdoor_money: i64 = components.rewards.outdoor_money
        self.utility_cards: i64 = components.rewards.utility_cards
        self.sleeping_tiles: i64 = components.rewards.sleeping_tiles
        self.downstairs_every: i64 = components.rewards.downstairs_every

        self.favors = favors
        self.favors_dealt: i64 = setup.favors
        self.favor_places = vec[i64](components.scoring.favor_places)
        self.favor_bars = components.favor_bars()
        self.bonus_cards = bonus_cards
        self.bonus_cards_dealt: i64 = components.scoring.bonus_cards_dealt
        self.empty_stack_points: i64 = components.scoring.empty_stack
        self.seat_points: i64 = components.scoring.seat_points

        # Where each block of move numbers starts. The Bonus cards' block starts at 0.
        self.space_moves: i64 = len(bonus_cards)
        self.corridor_moves: i64 = self.space_moves + len(setup.prices)
        self.pass_move: i64 = self.corridor_moves + CORRIDOR_FACES
        self.type_moves: i64 = self.pass_move + 1
        self.size_moves: i64 = self.type_moves + DOWNSTAIRS
        self.room_moves: i64 = self.size_moves + len(components.sizes)
        self.index_moves: i64 = self.room_moves + self.room_count
        everything = [self.foyer, *tiles[: self.room_count]]
        everything += [self.corridors[0]] * setup.hallways + [self.corridors[2]] * setup.stairs
        self.place_moves: i64 = self.index_moves + len(everything)
        self.stride: i64 = max([len(ways) for tile in tiles for ways in tile.ways])
        doors: i64 = sum([len(tile.poses[0].doors) for tile in everything])
        self.move_count: i64 = self.place_moves + doors * self.stride
