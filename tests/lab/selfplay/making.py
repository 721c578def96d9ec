"""Small datasets, and bots that meet a fate while one is made."""

import os
import time
from functools import partial
from pathlib import Path
from unittest.mock import patch

import crenel
from crenel.bots.matches.match import Entrant
from crenel.core.chance import seeded
from crenel.lab.running.runner import RunSettings
from crenel.lab.selfplay import run
from crenel.lab.selfplay.playing import SelfPlay
from tests.lab.kit import fated

SEED = 3


def make(folder, games=11, bot="hard:sims=20", game=None, fate=None, per_file=4, **settings):
    """`fate` is a game's number, and what befalls the process that begins it."""
    game = game or crenel.load("ascension")
    build = partial(crenel.make_bot, bot)
    if fate:
        build = partial(fated, fate[1], first_seed(fate[0]), bot)
    series = SelfPlay(game, [Entrant(bot, build)] * game.players, games, SEED)
    with patch.multiple(run, SHORT_GAMES=per_file, LONG_GAMES=per_file):
        return run.selfplay(series, folder, RunSettings(**settings))


def first_seed(number):
    return seeded(SEED, b"selfplay bots %d" % number).seed()


def files(folder):
    found = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


class Stalling:
    """Plays as `easy` does, but hangs in game 5 if STALL names a file."""

    def __init__(self, game, seed):
        self.bot = crenel.make_bot("easy", game, seed)
        if seed == first_seed(5) and "STALL" in os.environ:
            Path(os.environ["STALL"]).touch()
            time.sleep(300)

    def choose(self, turn):
        return self.bot.choose(turn)


class Teaching:
    """Weighs each move by its place, unless it is told what to answer."""

    def __init__(self, game, seed, answer=None):
        self.answer = answer

    def choose(self, turn):
        turn.legal_moves.reverse()
        return turn.legal_moves.pop()

    def targets(self, turn):
        return self.answer or (range(1, len(turn.legal_moves) + 1), 0.25)
