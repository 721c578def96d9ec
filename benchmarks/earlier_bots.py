"""Plays today's bots against those of an earlier commit, which run in a process of their own."""

import json
import subprocess
import sys
import time
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import crenel
from crenel.bots.matches.match import Entrant, Result
from crenel.core.chance import seeded

ROOT = Path(__file__).resolve().parents[1]
UV = ROOT / ".tools/bin/uv"
_loaded = cache(crenel.load)


def python_of(commit: str) -> Path:
    """Installs that commit from this repository's history, compiled, unless it is there."""
    folder = ROOT / "build/earlier" / commit
    if not (folder / "bin/crenel").exists():
        print(f"Installing {commit}, which takes a few minutes.", file=sys.stderr)
        git = ["git", "-C", str(ROOT), "rev-parse", commit]
        source = f"crenel @ git+{ROOT.as_uri()}@{subprocess.check_output(git, text=True).strip()}"
        subprocess.run([UV, "venv", "-q", "--clear", "-p", sys.executable, folder], check=True)
        subprocess.run([UV, "pip", "install", "-q", "-p", folder, source], check=True)
    return folder / "bin/python"


@cache
def _process(commit: str) -> subprocess.Popen[str]:
    """It ends when this process does, and so closes its input."""
    command = [str(python_of(commit)), "-I", str(Path(__file__).with_name("rival_process.py"))]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


@dataclass(frozen=True)
class Timed:
    result: Result  # the new bot comes first
    moves: list[int]  # how many each bot made


@dataclass(frozen=True)
class Challenge:
    """One new bot, and the earlier one in every other seat. Both sides keep the whole game."""

    commit: str
    rival: str
    game: str
    players: int
    seed: int
    rules_version: int | None = None  # the commit's own, if that is not today's
    options: dict[str, Any] = field(default_factory=dict)

    def play(self, entrant: Entrant | None, number: int) -> Timed:
        """Each deal is played from every seat. Without an entrant, the earlier bot has them all."""
        game = _loaded(self.game, self.players, rules_version=self.rules_version, **self.options)
        deal, seat = divmod(number, self.players)
        seed, seeds = seeded(self.seed, b"deal %d" % deal).seed(), seeded(self.seed, b"%d" % number)
        start = {"game": self.game, "players": self.players, "options": self.options, "seed": seed}
        start |= {"bot": self.rival, "bot_seeds": [seeds.seed() for _ in range(self.players)]}
        request: dict[str, Any] = {"start": start, "moves": []}
        state, bot = game.new(seed), entrant.build(game, seeds.seed()) if entrant else None
        seats = [(seat + offset) % self.players for offset in range(self.players)]
        seconds, moves = [0.0] * self.players, [0] * self.players
        while state.seat is not None:
            if bot is not None and state.seat == seat:
                begun = time.process_time()
                move = bot.choose(crenel.Turn(state))
                spent = time.process_time() - begun
            else:
                move, spent = self._ask(request)
                request = {"moves": []}
            seconds[seats.index(state.seat)] += spent
            moves[seats.index(state.seat)] += 1
            request["moves"].append(move)
            state.play(move)
        outcome = state.outcome
        assert outcome is not None
        if self._ask(request) != list(outcome.scores):
            raise RuntimeError(f"{self.commit} scores game {number} otherwise")
        shares = [(each in outcome.winners) / len(outcome.winners) for each in seats]
        scores = [outcome.scores[each] for each in seats]
        return Timed(Result(deal, seats, shares, scores, seconds, outcome.cut_off, None), moves)

    def _ask(self, request: dict[str, Any]) -> Any:
        process = _process(self.commit)
        assert process.stdin is not None
        assert process.stdout is not None
        print(json.dumps(request), file=process.stdin, flush=True)
        return json.loads(process.stdout.readline())
