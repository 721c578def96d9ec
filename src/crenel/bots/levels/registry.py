"""Bots by name."""

import json
import re
import sys
from collections.abc import Callable
from functools import partial, reduce
from importlib import import_module
from pathlib import Path

from crenel.bots.levels.searching import HardBot, MediumBot, SkilledBot
from crenel.bots.levels.simple import EasyBot, RandomBot
from crenel.bots.turn import Bot
from crenel.core.errors import BadSetup
from crenel.core.game import Game
from crenel.util.quoting import quote, unknown

SEARCHERS = {"medium": MediumBot, "skilled": SkilledBot, "hard": HardBot}
LEVELS: dict[str, Callable[[Game, int], Bot]] = {
    "random": RandomBot,
    "easy": EasyBot,
    **SEARCHERS,
}
# The most that each kind of budget may be.
BUDGETS = {"sims": 1_000_000, "ms": 600_000}


def make_bot(name: str, game: Game, seed: int) -> Bot:
    """A built-in bot for one game, named like `easy`, `hard:sims=500` or `hard:ms=50`.

    The same seed gives the same play, unless the budget is a time.
    """
    level, colon, budget = name.partition(":") if isinstance(name, str) else ("", "", "")
    if level not in LEVELS:
        raise BadSetup(unknown("bot", level or name, LEVELS))
    if not colon:
        return LEVELS[level](game, seed)
    if level not in SEARCHERS:
        raise BadSetup(f"{level} takes no budget; only {', '.join(SEARCHERS)} do")
    unit, _, amount = budget.partition("=")
    if unit not in BUDGETS:
        raise BadSetup(f"a budget is written {level}:sims=500 or {level}:ms=50, not {quote(name)}")
    if not re.fullmatch(r"[0-9]{1,9}", amount) or not 1 <= int(amount) <= BUDGETS[unit]:
        raise BadSetup(
            f"{unit} must be a whole number from 1 to {BUDGETS[unit]}, not {quote(amount)}"
        )
    return SEARCHERS[level](game, seed, **{unit: int(amount)})


def load_bot_class(source: str) -> Callable[[Game, int], Bot]:
    """The class that `package.module:Class` names, from the installed packages or this folder.

    Any `:name=value` after it is a keyword argument, read as JSON if it is that and else as text.
    It runs that module's code, so `source` must come from the command line, never from a request.
    """
    path, *settings = re.split(r":(?=[A-Za-z_]\w*=)", source)
    module, _, name = path.partition(":")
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
    if not settings:
        return found
    import inspect  # slow to import, and seldom needed

    arguments = {key: _value(text) for key, _, text in (each.partition("=") for each in settings)}
    try:
        inspect.signature(found).bind("game", "seed", **arguments)
    except TypeError as error:
        raise BadSetup(f"{path}: {error}") from None
    return partial(found, **arguments)


def _value(text: str) -> object:
    try:
        return json.loads(text)
    except ValueError:
        return text
