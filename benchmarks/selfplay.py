"""What `crenel selfplay` and its loader cost, and whether its targets are worth learning.

    python benchmarks/selfplay.py [speed] [memory] [targets]

Run it compiled. Rates are for one core, by processor time. The memory part needs Linux or macOS.
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import pyarrow.parquet as pq

import crenel
from crenel import _compiled
from crenel.bots.levels.searching import HardBot
from crenel.bots.matches.match import Entrant, Match
from crenel.bots.matches.standings import standing
from crenel.bots.search.weights import evaluator_of
from crenel.bots.turn import known_state
from crenel.core.internals import position_of
from crenel.envs import datasets
from crenel.lab.running.runner import RunSettings
from crenel.lab.selfplay.playing import SelfPlay
from crenel.lab.selfplay.run import selfplay

SIMULATIONS = 100
BOT = f"hard:sims={SIMULATIONS}"
GAMES = {"ascension": 1000, "arkadia": 40, "ludwig": 40}
READ = """
import sys, crenel.envs.datasets as datasets
for _ in datasets.load(sys.argv[1]).batches(seed=0): pass
"""
# In a process of its own, since the peak that the system keeps is that of all children so far.
PEAK = """
import resource, subprocess, sys
subprocess.run([sys.executable, *sys.argv[1:]], check=True, capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def speed(scale: float) -> None:
    for name, games in GAMES.items():
        bots = [Entrant(BOT, partial(crenel.make_bot, BOT))] * 2
        series = SelfPlay(crenel.load(name), bots, max(1, round(games * scale)), 0)
        with tempfile.TemporaryDirectory() as folder:
            began = time.process_time()
            dataset = selfplay(series, Path(folder), RunSettings())
            written = len(dataset) / (time.process_time() - began)
            size = sum(path.stat().st_size for path in Path(folder).rglob("*") if path.is_file())
            print(
                f"{name}: {len(dataset) / dataset.games:.0f} rows a game, "
                f"{size / len(dataset):.0f} bytes a row, {written:,.0f} rows a second written, "
                f"{_read(dataset, 'full'):,.0f} read in full and "
                f"{_read(dataset, 'compact'):,.0f} compact"
            )
            rows = pq.read_table(folder)
            values, results = rows["value"].to_numpy(), rows["result"].to_numpy()
            print(
                f"  mean value {values.mean():.3f} and result {results.mean():.3f}; squared error "
                f"{((values - results) ** 2).mean():.3f}, and of the mean {results.var():.3f}"
            )


def _read(dataset: datasets.Dataset, kind: str) -> float:
    began = time.process_time()
    rows = sum(len(batch["move"]) for batch in dataset.batches(observation=kind, seed=0))
    return rows / (time.process_time() - began)


def memory(scale: float) -> None:
    for games in round(2000 * scale), round(20_000 * scale):
        with tempfile.TemporaryDirectory() as folder:
            flags = ["--bots=easy", f"--games={games}", "--jobs=2", "--out", folder]
            writing = _peak("-m", "crenel", "selfplay", "ascension", *flags)
            print(
                f"{games:,} games of Ascension, {len(datasets.load(folder)):,} rows: "
                f"{writing:.0f} MB to write, {_peak('-c', READ, folder):.0f} MB to read"
            )


def _peak(*arguments: str) -> float:
    """The megabytes of the largest process, worker or parent."""
    peak = int(subprocess.check_output([sys.executable, "-c", PEAK, *arguments]))
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


class FromPrior:
    """Draws each move from the prior that the search starts with."""

    def __init__(self, game: crenel.Game, seed: int) -> None:
        self._game, self._chance = game, random.Random(seed)

    def choose(self, turn: crenel.Turn) -> int:
        evaluator, known = evaluator_of(self._game), position_of(known_state(turn))
        moves = evaluator.adapter.candidates(known)
        return self._chance.choices(moves, list(evaluator.priors(known, moves)))[0]


class FromPolicy:
    """Draws each move from the policy that a row would hold."""

    def __init__(self, game: crenel.Game, seed: int) -> None:
        self._bot, self._chance = HardBot(game, seed, SIMULATIONS), random.Random(seed)

    def choose(self, turn: crenel.Turn) -> int:
        planned = self._bot.choose(turn)
        move = self._chance.choices(turn.legal_moves, self._bot.targets(turn)[0])[0]
        if move != planned:
            self._bot._plan.clear()
        return move


def targets(scale: float) -> None:
    for name, games in GAMES.items():
        entrants = [Entrant("policy", FromPolicy), Entrant("prior", FromPrior)]
        results = list(Match(crenel.load(name), entrants, 0).results(2 * round(games * scale)))
        found = standing(results, 0)
        low, high = found.interval
        print(
            f"{name}: drawing from the policy wins {found.win_share:.0%} ({low:.0%} to {high:.0%}) "
            f"of {len(results):,} games against drawing from the prior"
        )


def main() -> None:
    parts = {part.__name__: part for part in (speed, memory, targets)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(parts)}")
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of games")
    chosen = parser.parse_args()
    if unknown := set(chosen.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    print("Compiled" if _compiled.in_use() else "NOT compiled")
    for name in chosen.parts or parts:
        parts[name](chosen.scale)


if __name__ == "__main__":
    main()
