# crenel: compile
"""What a game tells the search about its positions and moves."""

from abc import abstractmethod
from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.core.position import Position


class SearchAdapter:
    """Measures, without weighing: the weights are fitted, and kept in the game's weights file."""

    def __init__(self, players: i64, weights_key: str, move_kinds: i64) -> None:
        self.players = players
        self.weights_key = weights_key  # which table of the weights file applies
        self.move_kinds = move_kinds
        # The points in one unit of a seat's value; 0 in a race, where only the winner matters.
        self.points_per_unit = 0.0
        # How many ticks of `clock` a playout lasts, and the weight that each leaves to later ones.
        self.horizon: i64 = 2
        self.discount = 1.0
        # A large budget stretches its playouts up to so many times, and trusts the evaluation less.
        self.max_stride: i64 = 1
        # The share of a budget that goes on finding turns, and how many of them are then compared.
        self.expansion_share = 0.4
        self.race_width: i64 = 16
        # How much a turn's log prior adds to the sum of its playouts' results.
        self.prior_weight = 0.002
        self.medium_simulations: i64 = 8
        self.coach_effort: i64 = 1  # times the coach's usual simulations

    def candidates(self, position: Position) -> list[int]:
        """The legal moves that are worth a thought."""
        return position.legal_moves()

    @abstractmethod
    def ratings(self, position: Position, moves: list[int]) -> list[float]:
        """How good each move looks, quickly, and from the mover's knowledge only."""

    @abstractmethod
    def move_kind(self, position: Position, move: i64) -> i64:
        """In `range(move_kinds)`. The prior has a slope and a bias for each kind's ratings."""

    @abstractmethod
    def clock(self, position: Position) -> i64:
        """A count of turns or rounds. Positions are only evaluated just as it has ticked."""

    @abstractmethod
    def has_just_ticked(self, position: Position) -> bool:
        """False if in doubt."""

    @abstractmethod
    def features(self, position: Position) -> list[vec[float]]:
        """A row a seat. It begins with the seat's score were the game to end now, in units."""

    @abstractmethod
    def share_left(self, position: Position) -> float:
        """How much of the game is to come, from 1 to 0."""

    @abstractmethod
    def winners(self, position: Position) -> list[int]:
        """Of a finished game."""


@final
class FeatureRow:
    """One seat's features, added in the order of the fitted weights. A search keeps no `names`."""

    def __init__(self, names: list[str] | None = None) -> None:
        self.values = vec[float](capacity=64)
        self.names = names

    def add(self, name: str, value: float) -> None:
        self.values = append(self.values, self.named(name, value))

    def named(self, name: str, value: float) -> float:
        if self.names is not None:
            self.names.append(name)
        return value


def flag(condition: bool) -> float:
    return 1.0 if condition else 0.0
