"""Plays bots against each other. Each deal is played once for each rotation of the seats."""

import sys
import time
import traceback
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, redirect_stdout
from dataclasses import dataclass
from functools import partial
from itertools import chain

from crenel.bots.turn import Bot, Turn
from crenel.core.chance import seeded
from crenel.core.errors import BadSetup, IllegalMove
from crenel.core.game import Game
from crenel.records.record import Record
from crenel.util.processes import WORKER_LOST, in_order

# Games go to the workers in batches: enough of them to keep all busy and the progress moving.
BATCHES_A_JOB = 50
LARGEST_BATCH = 200


@dataclass(frozen=True)
class Entrant:
    name: str
    build: Callable[[Game, int], Bot]  # it must pickle


@dataclass(frozen=True)
class Result:
    """One game. Its lists have an item for each entrant, in the match's order."""

    deal: int
    seats: list[int]
    shares: list[float]  # a tied win is split
    scores: list[int]
    seconds: list[float]  # of processor time
    cut_off: bool
    record: str | None


@dataclass(frozen=True)
class Match:
    game: Game
    entrants: Sequence[Entrant]
    seed: int
    keeps_records: bool = False

    def results(self, games: int, jobs: int = 1) -> Generator[Result, None, None]:
        """In order, and the same for any number of jobs. Closing it ends the workers."""
        size = min(LARGEST_BATCH, max(1, games // (jobs * BATCHES_A_JOB)))
        batches = [range(first, min(first + size, games)) for first in range(0, games, size)]
        with closing(in_order(partial(_play_batch, self), batches, jobs)) as played:
            try:
                yield from chain.from_iterable(played)
            except WORKER_LOST:
                raise BadSetup("a worker process died; --jobs 1 may show why") from None

    def play(self, number: int) -> Result:
        players = self.game.players
        deal, rotation = divmod(number, players)
        seats = [(entrant + rotation) % players for entrant in range(players)]
        state = self.game.new(seeded(self.seed, b"deal %d" % deal).seed())
        seeds = seeded(self.seed, b"bots %d" % number)
        seconds = [0.0] * players
        bots = []
        at = 0
        try:
            for at in range(players):
                bots.append(self.entrants[at].build(self.game, seeds.seed()))
            while state.seat is not None:
                at = seats.index(state.seat)
                begun = time.process_time()
                move = bots[at].choose(Turn(state))
                seconds[at] += time.process_time() - begun
                state.play(move)
        except (Exception, SystemExit) as error:  # a bot may be anyone's code
            name = self.entrants[at].name
            raise BadSetup(f"{name} failed in game {number + 1}: {fault_of(error)}") from None
        outcome = state.outcome
        assert outcome is not None
        return Result(
            deal,
            seats,
            [(seat in outcome.winners) / len(outcome.winners) for seat in seats],
            [outcome.scores[seat] for seat in seats],
            seconds,
            outcome.cut_off,
            Record.of(state).to_json() if self.keeps_records else None,
        )


def _play_batch(match: Match, numbers: range) -> list[Result]:
    with redirect_stdout(sys.stderr):  # what a bot prints is no part of the results
        return [match.play(number) for number in numbers]


def fault_of(error: BaseException) -> str:
    """What went wrong in a bot, in one line."""
    if isinstance(error, IllegalMove):
        return str(error)
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({place.filename}, line {place.lineno})"
