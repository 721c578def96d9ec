"""Bots by name."""

import sys
from collections.abc import Callable
from functools import reduce
from importlib import import_module
from pathlib import Path

from crenel.bots.simple import GreedyBot, RandomBot
from crenel.bots.turn import Bot
from crenel.core.errors import BadSetup, quote, unknown
from crenel.core.game import Game

LEVELS: dict[str, Callable[[Game, int], Bot]] = {"random": RandomBot, "easy": GreedyBot}


def make_bot(name: str, game: Game, seed: int) -> Bot:
    """A built-in bot for one game. The same seed gives the same play."""
    if name not in LEVELS:
        raise BadSetup(unknown("bot", name, LEVELS))
    return LEVELS[name](game, seed)


def load_bot_class(source: str) -> Callable[[Game, int], Bot]:
    """The class that `package.module:Class` names, from the installed packages or this folder.

    It runs that module's code, so `source` must come from the command line, never from a request.
    """
    module, _, name = source.partition(":")
    if not all(part.isidentifier() for part in [*module.split("."), *name.split(".")]):
        raise BadSetup(f"a bot's class is named like package.module:Class, not {quote(source)}")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        found = reduce(getattr, name.split("."), import_module(module))
    except Exception as error:  # anyone's code can fail in any way
        raise BadSetup(f"{source} cannot be loaded: {type(error).__name__}: {error}") from None
    if not callable(found) or not callable(getattr(found, "choose", None)):
        raise BadSetup(f"{source} is not a bot: it needs a method choose(turn)")
    return found
