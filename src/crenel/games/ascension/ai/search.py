# crenel: compile
"""What the search is told of Ascension, and its settings."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.adapters.search import SearchAdapter
from crenel.core.position import Position
from crenel.games.ascension.ai.features import EFFECTS, features
from crenel.games.ascension.ai.ratings import rate
from crenel.games.ascension.model.cards import TOWER
from crenel.games.ascension.model.config import Config
from crenel.games.ascension.model.moves import AIM, DISCARD, PLAY
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.rules.scoring import winners

# Above any rating but a win's, which would swamp the fitting of the prior.
TOP_RATING: Final = 80.0


@final
class AscensionSearch(SearchAdapter):
    def __init__(self, config: Config) -> None:
        # A kind for playing each effect, then for passing and for each later step of a turn.
        super().__init__(config.players, "all", EFFECTS + 4)
        self.horizon = config.players + 1
        self.discount = 0.6
        # Unstretched, a search gains nothing from over 50 simulations.
        self.max_stride = 6
        # The weights know only the printed cards, so others take more playouts to judge.
        self.medium_simulations = 48 if config.is_extended else 16
        # Its simulations are quick, and long playouts vary much.
        self.coach_effort = 4

    def ratings(self, position: Position, moves: list[int]) -> list[float]:
        state = cast(GameState, position)
        return [0.3 * min(rate(state, state.config.moves[m]), TOP_RATING) for m in moves]

    def move_kind(self, position: Position, move: i64) -> i64:
        state = cast(GameState, position)
        meant = state.config.moves[move]
        card = meant.card
        # The prior was fitted on the printed cards, and others borrow its most even-handed kinds.
        if state.step > DISCARD:
            return EFFECTS + AIM
        if meant.step != PLAY or card is None:
            return EFFECTS + meant.step
        return TOWER if card.is_designed else card.effect

    def clock(self, position: Position) -> i64:
        return cast(GameState, position).turn

    def has_just_ticked(self, position: Position) -> bool:
        return cast(GameState, position).is_turn_start()

    def share_left(self, position: Position) -> float:
        return 1.0

    def winners(self, position: Position) -> list[int]:
        return winners(cast(GameState, position))

    def features(self, position: Position) -> list[vec[float]]:
        return features(cast(GameState, position))
