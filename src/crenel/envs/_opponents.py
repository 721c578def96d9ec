"""The bots that an environment seats against its agents."""

from collections.abc import Callable
from typing import TypeAlias, cast

from crenel.bots.levels.registry import make_bot
from crenel.bots.turn import Bot
from crenel.core.errors import BadSetup
from crenel.core.game import Game
from crenel.util.quoting import quote

Opponent: TypeAlias = str | Bot | Callable[[Game, int], Bot]

# How often to deal again when the bots end the game before an agent's first move.
DEALS = 100


def build_opponent(opponent: Opponent, game: Game, seed: int) -> Bot:
    if isinstance(opponent, str):
        return make_bot(opponent, game, seed)
    if not isinstance(opponent, type) and hasattr(opponent, "choose"):
        return cast(Bot, opponent)
    if callable(opponent):
        return opponent(game, seed)
    raise BadSetup(f"an opponent is a bot's name, a Bot or its class, not {quote(opponent)}")
