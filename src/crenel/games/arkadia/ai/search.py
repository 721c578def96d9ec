# crenel: compile
"""What the search is told of Arkadia's moves and turns. `features.py` measures positions."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.adapters.search import FeatureRow, SearchAdapter
from crenel.core.position import Position
from crenel.games.arkadia.ai.estimates import average_price, game_left, tactics_for
from crenel.games.arkadia.ai.features import HANDFUL, Features
from crenel.games.arkadia.ai.ratings import rate_moves
from crenel.games.arkadia.model import events, phases
from crenel.games.arkadia.model.config import Config
from crenel.games.arkadia.model.constants import FAMILIES, NONE
from crenel.games.arkadia.model.moves import DRAW_FROM_STACK, END
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.rules import scoring
from crenel.games.arkadia.rules.banners import workers_brought
from crenel.games.arkadia.rules.castle import seals_worth

# Each phase has a kind for its usual move, one for stopping or drawing blind, and two for workers.
KINDS_A_PHASE: Final = 4


@final
class ArkadiaSearch(SearchAdapter):
    def __init__(self, config: Config) -> None:
        super().__init__(config.players, tactics_for(config).name, KINDS_A_PHASE * phases.OVER)
        self.points_per_unit = HANDFUL * average_price(config)
        self.horizon = 2
        self.discount = 0.7
        if config.returning and config.players > 2:
            # What matters is what is left to finish once the turn has come round again.
            self.horizon = config.players + 1
            self.discount = 0.85
        # So much hangs on what a rival can finish next that fewer playouts barely beat `easy`.
        self.medium_simulations = 24 if config.returning else 16

    def candidates(self, position: Position) -> list[int]:
        """No banner is raised for nothing; and a price right for one seal is right for all."""
        state = cast(GameState, position)
        if state.phase == phases.BANNER and not _banner_is_of_use(state):
            return [END]
        if state.phase != phases.SELL:
            return state.legal_moves()
        moves = [] if events.is_banner_without_workers(state.history) else [END]
        for family in range(FAMILIES):
            if held := state.mover().seals[family]:
                moves.append(state.config.numbering.sale(family, held))
        return moves

    def ratings(self, position: Position, moves: list[int]) -> list[float]:
        return [2.0 * rating for rating in rate_moves(cast(GameState, position), moves)]

    def move_kind(self, position: Position, move: i64) -> i64:
        state = cast(GameState, position)
        numbering, first = state.config.numbering, KINDS_A_PHASE * state.phase
        if numbering.worker <= move < numbering.castle:
            return first + (3 if move >= numbering.neutral else 2)
        return first + 1 if move <= END or move == DRAW_FROM_STACK else first

    def clock(self, position: Position) -> i64:
        return cast(GameState, position).turn

    def has_just_ticked(self, position: Position) -> bool:
        return cast(GameState, position).phase == phases.ACTION

    def share_left(self, position: Position) -> float:
        state = cast(GameState, position)
        return 0.0 if state.turns_left != NONE else game_left(state)

    def winners(self, position: Position) -> list[int]:
        return scoring.winners(cast(GameState, position))

    def features(self, position: Position) -> list[vec[float]]:
        features = Features(cast(GameState, position))
        return [features.of_seat(FeatureRow(), seat) for seat in range(self.players)]


def _banner_is_of_use(state: GameState) -> bool:
    """After a pass, it also keeps the game from ending."""
    screen = state.mover()
    gold = seals_worth(state.castle, screen.seals)
    return gold > 0 or workers_brought(state.config, screen) > 0 or state.passes > 0
