# crenel: compile
"""What the search is told of Ascension, and its settings."""

from typing import Final, cast, final

from mypy_extensions import i64

from crenel.core.adapters.features import Rows, flag
from crenel.core.adapters.search import SearchAdapter
from crenel.core.position import NOBODY, Position
from crenel.games.ascension.ai.move_features import HEADS, MoveFeatures
from crenel.games.ascension.ai.seat_features import DrawOdds, add_seat
from crenel.games.ascension.model.cards import ROOF
from crenel.games.ascension.model.config import Config
from crenel.games.ascension.model.moves import DISCARD, LOOK, PASS, PLAY
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.rules.scoring import winners

WON: Final = 100.0


@final
class AscensionSearch(SearchAdapter):
    def __init__(self, config: Config) -> None:
        super().__init__(config.players, "network", HEADS)
        self.horizon = config.players + 1
        self.discount = 0.6
        # Moves differ by less than the value errs, so a large budget goes on longer playouts.
        self.max_stride = 6
        # Its simulations are quick, and long playouts vary much.
        self.coach_effort = 4

    def candidates(self, position: Position) -> list[int]:
        """A Roof wins."""
        state, moves = cast(GameState, position), position.legal_moves()
        if state.step == PLAY:
            for move in moves:
                card = state.config.moves[move].card
                if card is not None and card.effect == ROOF:
                    return [move]
        return moves

    def is_minor(self, position: Position) -> bool:
        return cast(GameState, position).step in (LOOK, DISCARD)

    def follows_through(self, position: Position) -> bool:
        return cast(GameState, position).step != PLAY

    def is_idle(self, position: Position, move: i64) -> bool:
        return move in (PASS, cast(GameState, position).config.numbering.decline)

    def move_features(self, position: Position, moves: list[int], rows: Rows) -> i64:
        return MoveFeatures(cast(GameState, position), rows).add(moves)

    def move_kind(self, position: Position, move: i64) -> i64:
        card = cast(GameState, position).config.moves[move].card
        return i64(-1) if card is None else card.number

    def clock(self, position: Position) -> i64:
        return cast(GameState, position).turn

    def has_just_ticked(self, position: Position) -> bool:
        return cast(GameState, position).is_turn_start()

    def share_left(self, position: Position) -> float:
        return 1.0

    def winners(self, position: Position) -> list[int]:
        return winners(cast(GameState, position))

    def seat_features(self, position: Position, rows: Rows) -> list[float]:
        state = cast(GameState, position)
        if state.seat == NOBODY:
            won = winners(state)
            return [WON * flag(seat in won) for seat in range(int(self.players))]
        pile = DrawOdds(state)
        for seat in range(self.players):
            add_seat(rows, state, seat, pile)
        return [0.0] * self.players
