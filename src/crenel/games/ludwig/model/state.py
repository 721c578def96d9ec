# crenel: compile
"""Everything on the table. `rounds` and `rewards` are the rules that change it."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.core.chance import Chance
from crenel.core.position import Position
from crenel.games.ludwig.model.castle import Castle
from crenel.games.ludwig.model.config import Box
from crenel.games.ludwig.model.goals import Goal
from crenel.games.ludwig.model.supply import Supply
from crenel.games.ludwig.model.tiles import NONE

# The decision being asked.
RETURN: Final = 0
PRICE: Final = 1
TURN: Final = 2
PLACE: Final = 3
REWARD: Final = 4
CHOOSE: Final = 5
FREE_TILE: Final = 6
KEEP: Final = 7
LOOK: Final = 8
PICK: Final = 9
OVER: Final = 10
PHASES: Final = [
    "return",
    "price",
    "turn",
    "place",
    "reward",
    "choose",
    "corridor",
    "keep",
    "look",
    "pick",
    "over",
]

# Why a game ends.
DECK: Final = 0
TURN_LIMIT: Final = 1
STALEMATE: Final = 2
ENDINGS: Final = ["deck", "turn_limit", "stalemate"]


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


class Table(Position):
    def __init__(
        self,
        chance: Chance,
        box: Box,
        players: list[Player],
        supply: Supply,
        favors: list[Goal],
        market: vec[i64],
        coins: vec[i64],
    ) -> None:
        super().__init__(chance)
        self.box = box
        self.players = players
        self.supply = supply
        self.favors = favors
        self.market = market  # a room or NONE on each space, cheapest first
        self.coins = coins
        self.priced: i64 = 0  # how many spaces are settled
        self.phase: i64 = RETURN
        self.round: i64 = 1
        self.idle_rounds: i64 = 1  # rounds in a row, up to and with this one, without a purchase
        self.master_builder: i64 = 0

        # Copies share these, so they are replaced and never changed.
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

    @property
    def last_round(self) -> bool:
        return len(self.supply.cards) == 0

    def ends_with_this_round(self) -> bool:
        """Whether the last Room card is drawn, or the round limit is reached."""
        return self.last_round or self.round >= self.box.round_limit

    def ending(self) -> i64:
        """Why the game would end if this round ended now; or NONE."""
        if self.last_round:
            return DECK
        if 0 < self.box.idle_limit <= self.idle_rounds:
            return STALEMATE
        return TURN_LIMIT if self.round >= self.box.round_limit else NONE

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


NO_REWARDS: Final[list[Reward]] = []


def in_order(items: vec[i64]) -> vec[i64]:
    return vec[i64](sorted(items))
