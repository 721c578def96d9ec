"""Makes a server deal what a test wants."""

import pickle
import secrets
from pathlib import Path

from crenel.core.game import Game
from crenel.server.tables import seating


def leave(folder, seed, state):
    """The next table will have this seed, and begin at this state."""
    Path(folder, str(seed)).write_bytes(pickle.dumps(state))
    Path(folder, "seed").write_text(str(seed), encoding="utf-8")


def rig(folder):
    seating.new_seed = lambda: int(Path(folder, "seed").read_bytes())
    Game.new = lambda game, seed: pickle.loads(Path(folder, str(seed)).read_bytes())


def repeat(seed):
    """Every table gets the same deal, and every bot the same luck."""
    secrets.randbits = lambda _: seed
