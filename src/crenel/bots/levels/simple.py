"""The bots that do not search."""

from crenel.bots.levels.noticing import noticed
from crenel.bots.levels.settings import settings_of
from crenel.bots.search.weights import evaluator_of
from crenel.bots.turn import Turn, known_state
from crenel.core.chance import seeded
from crenel.core.game import Game
from crenel.core.internals import position_of


class RandomBot:
    def __init__(self, game: Game, seed: int) -> None:
        self._chance = seeded(seed, b"bot")

    def choose(self, turn: Turn) -> int:
        return turn.legal_moves[self._chance.below(len(turn.legal_moves))]


class EasyBot:
    """Plays the first move that it notices."""

    def __init__(self, game: Game, seed: int) -> None:
        self._game = game  # not its evaluator, which does not pickle
        self._chance = seeded(seed, b"bot")
        self._settings = settings_of("easy", game)

    def choose(self, turn: Turn) -> int:
        moves = turn.legal_moves
        if len(moves) > 1:
            evaluator = evaluator_of(self._game, self._settings.spite)
            known = position_of(known_state(turn))
            blur, impatience = self._settings.blur, self._settings.impatience
            moves = noticed(evaluator, known, moves, blur, self._chance, impatience)[0]
        return moves[self._chance.below(len(moves))]
