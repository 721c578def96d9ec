"""The bots that do not search."""

from crenel.bots.turn import Turn, known_state
from crenel.core.chance import seeded
from crenel.core.game import Game
from crenel.core.internals import engine_of, position_of


class RandomBot:
    def __init__(self, game: Game, seed: int) -> None:
        self._chance = seeded(seed, b"bot")

    def choose(self, turn: Turn) -> int:
        return turn.legal_moves[self._chance.below(len(turn.legal_moves))]


class GreedyBot:
    """Takes the move that looks best at a glance, and draws lots among equals."""

    def __init__(self, game: Game, seed: int) -> None:
        self._game = game  # not its engine, which does not pickle
        self._chance = seeded(seed, b"bot")

    def choose(self, turn: Turn) -> int:
        moves = turn.legal_moves
        if len(moves) > 1:
            ratings = engine_of(self._game).rate_moves(position_of(known_state(turn)), moves)
            best = max(ratings)
            moves = [move for move, rating in zip(moves, ratings, strict=True) if rating == best]
        return moves[self._chance.below(len(moves))]
