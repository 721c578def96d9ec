# crenel: compile
"""What a game tells the search about its positions and moves."""

from abc import abstractmethod

from mypy_extensions import i64

from crenel.core.adapters.features import Rows
from crenel.core.position import Position


class SearchAdapter:
    """Measures, without weighing: the weights are learned, and kept in the game's networks."""

    def __init__(self, players: i64, network: str, heads: i64) -> None:
        self.players = players
        self.network = network  # which of the game's networks plays by these rules
        self.heads = heads  # the policy has one for each sort of decision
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
        self.flattening = 0.5  # the power of the prior by which turns are tried
        # How little a playout must promise, for a race to stop early; 0 to spend the whole budget.
        self.thrift = 0.1
        # How much a turn's log prior adds to the sum of its playouts' results. Without it, the
        # best of many near turns is often just the luckiest.
        self.prior_weight = 0.002
        # A lead counts for a little beside the chance of winning, so that a game which is as good
        # as won or lost is still played well.
        self.lead_weight = 0.05
        # How much the policy is shown of what a move pays rivals. Below 0, that seems a gain.
        self.spite = 1.0
        self.coach_effort: i64 = 1  # times the coach's usual simulations

    def candidates(self, position: Position) -> list[int]:
        """The legal moves that are worth a thought."""
        return position.legal_moves()

    def prudent(self, position: Position, moves: list[int]) -> list[int]:
        """Those of the moves that a bot may really make. It is too slow for playouts."""
        return moves

    def is_minor(self, position: Position) -> bool:
        """Whether so little hangs on the rest of the turn that part of a budget will do."""
        return False

    def follows_through(self, position: Position) -> bool:
        """Whether the decision only carries out an idea. A person seldom slips at those."""
        return self.is_minor(position)

    def is_idle(self, position: Position, move: i64) -> bool:
        """Whether the move does nothing, which a beginner dislikes."""
        return False

    def habit(self, position: Position) -> bytes | None:
        """For a decision that is slow to weigh, a key under which playouts may repeat a move.

        Positions with one key must have the same legal moves.
        """
        return None

    def commutes(self, position: Position, move: i64) -> bool:
        """Whether a run of such moves comes to the same in any order."""
        return False

    @abstractmethod
    def move_features(self, position: Position, moves: list[int], rows: Rows) -> i64:
        """Adds a CONTEXT row and each move's, from the mover's knowledge only. Gives the head.

        A row's owner is an index into `moves`. A move with several rows, one for each way to
        follow it up, is as good as the best. No row depends on which other moves there are.
        """

    @abstractmethod
    def move_kind(self, position: Position, move: i64) -> i64:
        """Moves of different kinds are different ideas, and the coach tries each."""

    @abstractmethod
    def clock(self, position: Position) -> i64:
        """A count of turns or rounds. Positions are only evaluated just as it has ticked."""

    @abstractmethod
    def has_just_ticked(self, position: Position) -> bool:
        """False if in doubt."""

    @abstractmethod
    def seat_features(self, position: Position, rows: Rows) -> list[float]:
        """Gives each seat's score were the game to end now, in units.

        Unless it has ended, adds a row for each seat.
        """

    @abstractmethod
    def share_left(self, position: Position) -> float:
        """How much of the game is to come, from 1 to 0."""

    @abstractmethod
    def winners(self, position: Position) -> list[int]:
        """Of a finished game."""
