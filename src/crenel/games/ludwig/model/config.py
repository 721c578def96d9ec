# crenel: compile
"""The components for one player count, in the form that the compiled rules read."""

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.games.ludwig.model.goals import Goal
from crenel.games.ludwig.model.moves import Numbering
from crenel.games.ludwig.model.names import NameIndex
from crenel.games.ludwig.model.tiles import CORRIDOR_FACES, DARK_HALLWAY, Tile

if TYPE_CHECKING:
    from crenel.games.ludwig.components.schema import LudwigComponents


@final
class Config:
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
        self.tiles: Final = tiles
        self.rooms = tiles[: len(components.rooms)]
        self.corridors: Final = tiles[len(self.rooms) : len(self.rooms) + CORRIDOR_FACES]
        self.foyer = tiles[-1]

        # A stack for each size, then the Hallways, then the Stairs.
        self.sizes = vec[i64]([size.square_feet for size in components.sizes])
        self.cards_a_size = vec[i64]([size.cards for size in components.sizes])
        depths = [setup.large_stack if s.large else setup.small_stack for s in components.sizes]
        depths += [setup.hallways, setup.stairs]
        self.stack_depths = vec[i64](depths)
        self.room_cards: i64 = setup.room_cards
        self.prices: Final = vec[i64](setup.prices)
        hallway, stairs = components.hallway.price, components.stairs.price
        self.corridor_prices: Final = vec[i64]([hallway, hallway, stairs])

        self.start_money: i64 = components.money.start
        self.bank_money: i64 = components.money.bank
        self.unsold_money: i64 = components.money.unsold
        self.money_a_point: i64 = components.money.per_point

        self.activity_points: i64 = components.rewards.activity_points
        self.outdoor_money: i64 = components.rewards.outdoor_money
        self.utility_cards: i64 = components.rewards.utility_cards
        self.sleeping_tiles: i64 = components.rewards.sleeping_tiles
        self.downstairs_every: i64 = components.rewards.downstairs_every

        self.favors = favors
        self.favors_dealt: i64 = setup.favors
        self.favor_places = vec[i64](components.scoring.favor_places)
        self.favor_bars = components.favor_bars()
        self.bonus_cards: Final = bonus_cards
        self.bonus_cards_dealt: i64 = components.scoring.bonus_cards_dealt
        self.empty_stack_points: i64 = components.scoring.empty_stack
        self.seat_points: i64 = components.scoring.seat_points

        faces = [(DARK_HALLWAY if tile.down else tile.name, tile) for tile in tiles]
        self.tile_names = NameIndex("tile", faces)
        self.card_names = NameIndex("Bonus card", [(c.id, n) for n, c in enumerate(bonus_cards)])
        self.size_names = NameIndex("size", [(str(size), n) for n, size in enumerate(self.sizes)])

        largest = [self.foyer, *self.rooms]
        largest += [self.corridors[0]] * setup.hallways + [self.corridors[2]] * setup.stairs
        self.numbering: Final = Numbering(
            len(bonus_cards),
            len(setup.prices),
            len(components.sizes),
            len(self.rooms),
            len(largest),
            doors=sum([len(tile.poses[0].doors) for tile in largest]),
            stride=max([len(anchors) for tile in tiles for anchors in tile.anchors]),
        )

    def tile(self, name: str, down: bool = False) -> Tile:
        return self.tile_names[DARK_HALLWAY if down else name]
