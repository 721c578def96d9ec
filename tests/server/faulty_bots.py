"""Bots that misbehave, and one that tells what it was handed."""

import os
import pickle
import time
from pathlib import Path


class First:
    def __init__(self, game, seed):
        pass

    def choose(self, turn):
        return turn.legal_moves[0]


class Hangs(First):
    def choose(self, turn):
        time.sleep(600)


class Dies(First):
    def choose(self, turn):
        os._exit(1)


class Raises(First):
    def choose(self, turn):
        raise RuntimeError("no idea")


class Cheats(First):
    def choose(self, turn):
        return -1


class Tells(First):
    def choose(self, turn):
        folder = Path(os.environ["TOLD"])
        if not (folder / "turn").exists():
            (folder / "draft").write_bytes(pickle.dumps((os.getpid(), turn)))
            (folder / "draft").replace(folder / "turn")
        while (folder / "hold").exists():
            time.sleep(0.02)
        return super().choose(turn)


class Gated(First):
    """Holds its worker at a table for three, and answers at once at any other."""

    def __init__(self, game, seed):
        self.waits = game.players == 3

    def choose(self, turn):
        folder = Path(os.environ["TOLD"])
        (folder / f"thinking-{os.getpid()}").touch()
        while self.waits and (folder / "hold").exists():
            time.sleep(0.02)
        return super().choose(turn)


def tell_to(folder):
    os.environ["TOLD"] = folder
