"""Plays games and notes every decision. Workers import only this, and no heavy library."""

import math
import sys
from array import array
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from typing import Any

from crenel.bots.matches.match import Entrant, fault_of
from crenel.bots.turn import Bot, Turn
from crenel.core.chance import seeded
from crenel.core.game import Game
from crenel.core.outcome import Outcome
from crenel.core.state import State
from crenel.lab.errors import LabError
from crenel.records.record import Record
from crenel.util.quoting import quote

FLOAT_LIMIT = 3e38  # of 32 bits


class Played:
    """One game's columns. `legal_moves` and `policy` run on from row to row, by `counts`."""

    def __init__(self) -> None:
        self.seat = array("i")
        self.move = array("i")
        self.counts = array("i")
        self.legal_moves = array("i")
        self.policy = array("f")
        self.value = array("f")  # NaN for none
        self.outcome: Outcome | None = None
        self.record = b""  # as one line


@dataclass(frozen=True)
class SelfPlay:
    """Numbered games, each of which follows from its number, the game, the bots and the seed."""

    game: Game
    bots: Sequence[Entrant]  # by seat
    games: int
    seed: int
    key = "selfplay"
    trials = 0

    def packed(self, numbers: range) -> list[Played]:
        with redirect_stdout(sys.stderr):  # what a bot prints is no part of the results
            return [self.play(number) for number in numbers]

    def play(self, number: int) -> Played:
        # No match or lab run has these deals, so either can test what was trained on them.
        state = self.game.new(seeded(self.seed, b"selfplay deal %d" % number).seed())
        seeds = seeded(self.seed, b"selfplay bots %d" % number)
        played = Played()
        bots = []
        seat = 0
        try:
            for seat in range(self.game.players):
                bots.append(self.bots[seat].build(self.game, seeds.seed()))
            while state.seat is not None:
                seat = state.seat
                _decide(bots[seat], state, played)
        except (Exception, SystemExit) as error:  # a bot may be anyone's code
            fault = str(error) if isinstance(error, _BadTargets) else fault_of(error)
            raise LabError(f"{self.bots[seat].name} failed in game {number}: {fault}") from None
        played.outcome = state.outcome
        played.record = Record.of(state).to_json().replace("\n", "").encode() + b"\n"
        return played


class _BadTargets(Exception):
    pass


def _decide(bot: Bot, state: State, played: Played) -> None:
    turn = Turn(state)
    seat, legal = turn.seat, turn.legal_moves.copy()  # a bot may shuffle or shorten the turn's own
    move = state._legal(bot.choose(turn))
    if hasattr(bot, "targets"):
        turn.legal_moves = legal.copy()
        policy, value = _checked(bot.targets(turn), len(legal))
    else:
        policy, value = [float(each == move) for each in legal], math.nan
    state.play(move)
    played.seat.append(seat)
    played.move.append(move)
    played.counts.append(len(legal))
    played.legal_moves.extend(legal)
    played.policy.extend(policy)
    played.value.append(value)


def _checked(targets: Any, moves: int) -> tuple[list[float], float]:
    """The policy, which now sums to 1, and the value."""
    try:
        given, estimate = targets
        weights = [float(weight) for weight in given]
        value = math.nan if estimate is None else float(estimate)
    except (TypeError, ValueError):
        raise _BadTargets("targets() must return a list of weights, and a value or None") from None
    if len(weights) != moves:
        raise _BadTargets(f"targets() gave {len(weights)} weights for {moves} legal moves")
    total = sum(weights)
    if not 0 < total < math.inf or min(weights) < 0:
        raise _BadTargets("targets() must give finite weights, none below 0 and some above")
    if estimate is not None and not abs(value) < FLOAT_LIMIT:
        raise _BadTargets(f"targets() must give a finite value, not {quote(value)}")
    return [weight / total for weight in weights], value
