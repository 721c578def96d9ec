# crenel: compile
"""What the search is told of Arkadia's moves and turns."""

from typing import cast, final

from mypy_extensions import i64

from crenel.core.adapters.features import Rows
from crenel.core.adapters.search import SearchAdapter
from crenel.core.position import Position
from crenel.games.arkadia.ai.move_features import HEADS, MoveFeatures
from crenel.games.arkadia.ai.outlook import HANDFUL, average_price, game_left
from crenel.games.arkadia.ai.seat_features import SeatFeatures
from crenel.games.arkadia.model import events, phases
from crenel.games.arkadia.model.config import Config
from crenel.games.arkadia.model.constants import FAMILIES
from crenel.games.arkadia.model.moves import DRAW_FROM_STACK, END
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.rules import scoring
from crenel.games.arkadia.rules.banners import workers_brought
from crenel.games.arkadia.rules.castle import seals_worth


@final
class ArkadiaSearch(SearchAdapter):
    def __init__(self, config: Config) -> None:
        super().__init__(config.players, "returning" if config.returning else "rulebook", HEADS)
        self.points_per_unit = HANDFUL * average_price(config)
        self.horizon = 2
        self.discount = 0.7
        self.prior_weight = 0.03
        if config.returning and config.players > 2:
            # What matters is what is left to finish once the turn has come round again.
            self.horizon = config.players + 1
            self.discount = 0.85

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

    def is_minor(self, position: Position) -> bool:
        return cast(GameState, position).phase in (phases.DRAW, phases.BANNER, phases.SELL)

    def follows_through(self, position: Position) -> bool:
        return cast(GameState, position).phase >= phases.DEPLOY

    def commutes(self, position: Position, move: i64) -> bool:
        numbering = cast(GameState, position).config.numbering
        return numbering.worker <= move < numbering.castle or move >= numbering.sell

    def move_features(self, position: Position, moves: list[int], rows: Rows) -> i64:
        return MoveFeatures(cast(GameState, position), rows, self.spite).add(moves)

    def move_kind(self, position: Position, move: i64) -> i64:
        """The phase's usual move; stopping or drawing blind; and each sort of worker."""
        numbering = cast(GameState, position).config.numbering
        if numbering.worker <= move < numbering.castle:
            return 3 if move >= numbering.neutral else 2
        return 1 if move <= END or move == DRAW_FROM_STACK else 0

    def clock(self, position: Position) -> i64:
        return cast(GameState, position).turn

    def has_just_ticked(self, position: Position) -> bool:
        return cast(GameState, position).phase == phases.ACTION

    def share_left(self, position: Position) -> float:
        return game_left(cast(GameState, position))

    def winners(self, position: Position) -> list[int]:
        return scoring.winners(cast(GameState, position))

    def seat_features(self, position: Position, rows: Rows) -> list[float]:
        state, unit = cast(GameState, position), self.points_per_unit
        scores = [float(scoring.score_now(state, seat)) / unit for seat in range(self.players)]
        if state.phase != phases.OVER:
            features, total = SeatFeatures(state), 0.0
            for score in scores:
                total += score
            for seat in range(self.players):
                rivals_mean = (total - scores[seat]) / float(self.players - 1)
                features.add(rows, seat, scores[seat] - rivals_mean)
        return scores


def _banner_is_of_use(state: GameState) -> bool:
    """After a pass, it also keeps the game from ending."""
    screen = state.mover()
    gold = seals_worth(state.castle, screen.seals)
    return gold > 0 or workers_brought(state.config, screen) > 0 or state.passes > 0
