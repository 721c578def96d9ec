# crenel: compile
"""What the search is told of Ludwig's moves and rounds."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.adapters.search import SearchAdapter
from crenel.core.position import Position
from crenel.games.ludwig.ai.dead_ends import without_dead_ends
from crenel.games.ludwig.ai.estimates import rounds_left
from crenel.games.ludwig.ai.features import UNIT, Features, card_shares
from crenel.games.ludwig.ai.ratings import rate_quickly
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.phases import FREE_TILE, OVER, PRICE, TURN
from crenel.games.ludwig.model.state import GameState
from crenel.games.ludwig.model.tiles import CORRIDOR_FACES
from crenel.games.ludwig.rules import scoring

# After a kind for each phase: passing or the bank, and each corridor face, bought and free.
EXTRA_KINDS: Final = 2 * (CORRIDOR_FACES + 1)


@final
class LudwigSearch(SearchAdapter):
    def __init__(self, config: Config) -> None:
        super().__init__(
            config.players, "solo" if config.players == 1 else "rivals", OVER + EXTRA_KINDS
        )
        self.points_per_unit = UNIT
        self.horizon = 2
        self.discount = 0.6
        self.shares = card_shares(config)

    def candidates(self, position: Position) -> list[int]:
        return without_dead_ends(cast(GameState, position), position.legal_moves())

    def ratings(self, position: Position, moves: list[int]) -> list[float]:
        return rate_quickly(cast(GameState, position), moves)

    def move_kind(self, position: Position, move: i64) -> i64:
        state = cast(GameState, position)
        face = move - state.config.numbering.corridors
        if state.phase == TURN and face >= 0:
            return OVER + face
        return OVER + CORRIDOR_FACES + 1 + face if state.phase == FREE_TILE else state.phase

    def clock(self, position: Position) -> i64:
        return cast(GameState, position).round

    def has_just_ticked(self, position: Position) -> bool:
        state = cast(GameState, position)
        return state.phase == PRICE and state.priced == 0

    def share_left(self, position: Position) -> float:
        return min(1.0, (rounds_left(cast(GameState, position)) + 1.0) / 12.0)

    def winners(self, position: Position) -> list[int]:
        return scoring.outcome(cast(GameState, position)).winners

    def features(self, position: Position) -> list[vec[float]]:
        features = Features(cast(GameState, position), self.shares)
        return [features.row(seat).values for seat in range(self.players)]
