# crenel: compile
"""Everything on the table, secrets included. `rules/` changes it."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.core.chance import Chance
from crenel.core.position import Position
from crenel.games.ludwig.model.castle import Castle
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.goals import Goal
from crenel.games.ludwig.model.phases import RETURN
from crenel.games.ludwig.model.supply import Supply
from crenel.games.ludwig.model.tiles import NONE, Tile


@final
class Player:
    def __init__(
        self, money: i64, room_points: i64, reward_points: i64, castle: Castle, hand: vec[i64]
    ) -> None:
        self.money = money
        self.room_points = room_points
        self.reward_points = reward_points
        self.castle = castle
        self.hand = hand  # sorted; shared by copies, so replaced and never changed

    def copy(self) -> "Player":
        return Player(self.money, self.room_points, self.reward_points, self.castle, self.hand)


@final
class Reward:
    """A reward that waits. Of Downstairs rooms completed together, any may have earned it."""

    def __init__(self, reward_type: i64, indexes: list[int]) -> None:
        self.type = reward_type
        self.indexes = indexes


class GameState(Position):
    def __init__(
        self, chance: Chance, config: Config, players: list[Player], supply: Supply
    ) -> None:
        super().__init__(chance)
        self.config: Final = config
        self.players: Final = players
        self.supply: Final = supply
        self.market = vec[i64]()  # a room or NONE on each space, cheapest first
        self.coins = vec[i64]()
        self.priced: i64 = 0  # how many spaces are settled
        self.phase: i64 = RETURN
        self.round: i64 = 1
        self.idle_rounds: i64 = 1  # rounds in a row, up to and with this one, without a purchase
        self.master_builder: i64 = 0

        # Copies share these, so they are replaced and never changed.
        self.favors: list[Goal] = NO_FAVORS
        self.bonus_deck = vec[i64]()  # top first
        self.put_under_by = vec[i64]()  # for each of those cards, a seat or NOBODY
        self.drawn = vec[i64]()
        self.cleared = vec[i64]()  # rooms that have left a solo game
        self.waiting: list[Reward] = NO_REWARDS

        self.placing: i64 = NONE  # a tile
        self.rewarding: i64 = NONE  # an index in the mover's castle
        self.looking: i64 = NONE  # a size
        self.picked: i64 = 0
        self.extra_turns: i64 = 0
        self.corridor_used = False

    @property
    def mover(self) -> Player:
        return self.players[self.seat]

    def tile_in_hand(self) -> Tile:
        return self.config.tiles[self.placing]

    def rooms_on_offer(self) -> i64:
        count: i64 = 0
        for room in self.market:
            if room != NONE:
                count += 1
        return count

    def put_under(self, card: i64) -> None:
        """The mover puts a Bonus card under the deck."""
        self.bonus_deck = append(self.bonus_deck[:], card)
        self.put_under_by = append(self.put_under_by[:], self.seat)

    def draw_bonus_cards(self, count: i64) -> vec[i64]:
        """As many as there are, up to `count`."""
        cards = self.bonus_deck[:count]
        self.bonus_deck = self.bonus_deck[len(cards) :]
        self.put_under_by = self.put_under_by[len(cards) :]
        return cards


NO_FAVORS: Final[list[Goal]] = []
NO_REWARDS: Final[list[Reward]] = []


def in_order(items: vec[i64]) -> vec[i64]:
    return vec[i64](sorted(items))
