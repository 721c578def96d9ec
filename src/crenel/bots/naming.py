"""Bots by name."""

from collections.abc import Callable

from crenel.bots.simple import GreedyBot, RandomBot
from crenel.bots.turn import Bot
from crenel.core.errors import BadSetup, unknown
from crenel.core.game import Game

LEVELS: dict[str, Callable[[Game, int], Bot]] = {"random": RandomBot, "easy": GreedyBot}


def make_bot(name: str, game: Game, seed: int) -> Bot:
    """A built-in bot for one game. The same seed gives the same play."""
    if name not in LEVELS:
        raise BadSetup(unknown("bot", name, LEVELS))
    return LEVELS[name](game, seed)
