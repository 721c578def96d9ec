# crenel: compile
"""What the search is told of Ludwig's moves and rounds."""

from typing import cast, final

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.core.adapters.features import Rows
from crenel.core.adapters.search import SearchAdapter
from crenel.core.position import Position
from crenel.games.ludwig.ai.dead_ends import without_dead_ends
from crenel.games.ludwig.ai.move_features import HEADS, MoveFeatures
from crenel.games.ludwig.ai.outlook import card_shares, rounds_left
from crenel.games.ludwig.ai.seat_features import UNIT, SeatFeatures
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.phases import FREE_TILE, OVER, PLACE, PRICE, RETURN, TURN
from crenel.games.ludwig.model.state import GameState
from crenel.games.ludwig.rules import scoring
from crenel.games.ludwig.rules.favors import favor_standings


@final
class LudwigSearch(SearchAdapter):
    def __init__(self, config: Config) -> None:
        super().__init__(config.players, "network", HEADS)
        self.points_per_unit = UNIT
        self.horizon = 2
        self.discount = 0.6
        if config.players > 1:
            self.prior_weight = 0.03
        self.shares = card_shares(config)

    def prudent(self, position: Position, moves: list[int]) -> list[int]:
        return without_dead_ends(cast(GameState, position), moves)

    def is_minor(self, position: Position) -> bool:
        phase = cast(GameState, position).phase
        return phase == RETURN or phase > PLACE

    def habit(self, position: Position) -> bytes | None:
        """Weighing places took most of a playout, and one castle meets one tile again and again."""
        state = cast(GameState, position)
        if state.phase != PLACE:
            return None
        key = vec[i64]([state.seat, state.round, state.placing], capacity=64)
        for placed in state.mover.castle.tiles:
            key = append(key, 4 * placed.tile.number + placed.pose.turns)
            key = append(key, (placed.x << 24) + placed.y)
        return bytes(key)

    def move_features(self, position: Position, moves: list[int], rows: Rows) -> i64:
        return MoveFeatures(cast(GameState, position), self.shares, rows).add(moves)

    def move_kind(self, position: Position, move: i64) -> i64:
        """A room; or else each corridor face, and the bank."""
        state = cast(GameState, position)
        face = move - state.config.numbering.corridors
        return max(i64(-1), face) if state.phase == TURN or state.phase == FREE_TILE else i64(0)

    def clock(self, position: Position) -> i64:
        return cast(GameState, position).round

    def has_just_ticked(self, position: Position) -> bool:
        state = cast(GameState, position)
        return state.phase == PRICE and state.priced == 0

    def share_left(self, position: Position) -> float:
        return min(1.0, (rounds_left(cast(GameState, position)) + 1.0) / 12.0)

    def winners(self, position: Position) -> list[int]:
        return scoring.outcome(cast(GameState, position)).winners

    def seat_features(self, position: Position, rows: Rows) -> list[float]:
        state = cast(GameState, position)
        features, standings = SeatFeatures(state, self.shares, rows), favor_standings(state)
        scores: list[float] = []
        for seat in range(self.players):
            parts = scoring.score_parts(state, seat, standings, hand=True)
            scores.append(float(sum(parts.values())) / UNIT)
            if state.phase != OVER:
                features.add(seat)
        return scores
