"""Three castle-building tabletop games behind one contract.

The names in `__all__` are the public interface, and `docs/python.md` is their manual.

>>> import crenel
>>> state = crenel.load("ascension", players=2).new(seed=7)
>>> state.play(state.legal_moves()[0])
"""

from crenel import _compiled

# This must come before any import that could find a stale extension module.
_compiled.guard()

from crenel.bots.levels.registry import make_bot  # noqa: E402
from crenel.bots.turn import Bot, Turn  # noqa: E402
from crenel.core.errors import (  # noqa: E402
    BadComponents,
    BadRecord,
    BadSetup,
    ComponentsWarning,
    CrenelError,
    IllegalMove,
    UnreadableMove,
)
from crenel.core.game import Game  # noqa: E402
from crenel.core.outcome import Outcome  # noqa: E402
from crenel.core.state import State  # noqa: E402
from crenel.games import GAMES, load  # noqa: E402
from crenel.records.record import Record  # noqa: E402

__all__ = [
    "GAMES",
    "BadComponents",
    "BadRecord",
    "BadSetup",
    "Bot",
    "ComponentsWarning",
    "CrenelError",
    "Game",
    "IllegalMove",
    "Outcome",
    "Record",
    "State",
    "Turn",
    "UnreadableMove",
    "load",
    "make_bot",
]
