"""The bots that do not search."""

from crenel.bots.turn import Turn
from crenel.core.chance import seeded
from crenel.core.game import Game


class RandomBot:
    def __init__(self, game: Game, seed: int) -> None:
        self._chance = seeded(seed, b"bot")

    def choose(self, turn: Turn) -> int:
        return turn.legal_moves[self._chance.below(len(turn.legal_moves))]


class GreedyBot:
    """Takes the move that looks best at a glance, and draws lots among equals."""

    def __init__(self, game: Game, seed: int) -> None:
        self._rules = game._rules
        self._chance = seeded(seed, b"bot")

    def choose(self, turn: Turn) -> int:
        moves = turn.legal_moves
        if len(moves) > 1:
            ratings = self._rules.rate_moves(turn._known._position, moves)
            best = max(ratings)
            moves = [move for move, rating in zip(moves, ratings, strict=True) if rating == best]
        return moves[self._chance.below(len(moves))]
