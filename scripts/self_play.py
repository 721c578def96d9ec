"""Plays the games from which `fit_bots.py` learns."""

from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from crenel.bots.budget import Budget
from crenel.bots.judge import Judge
from crenel.bots.search import Search
from crenel.core.chance import Chance, seeded
from crenel.core.game import Game
from crenel.core.internals import engine_of
from crenel.core.position import NOBODY, Position

Array: TypeAlias = NDArray[Any]

# In a turn that strays, each decision is as likely as not to be any of the prior's first few moves.
FIRST_FEW = 4


@dataclass
class Choice:
    """A decision that a search made."""

    ratings: list[float]
    kinds: list[int]
    chosen: int


@dataclass
class Played:
    features: Array  # by tick, seat and feature
    left: Array  # by tick
    scores: Array  # by seat, in units
    shares: Array  # of the win
    choices: list[Choice]


def play(
    game: Game, judge: Judge, seed: int, simulations: int, straying: int, with_choices: bool
) -> Played:
    """One game, by the prior alone if there are no simulations. `straying` is in percent."""
    scout, chance = judge.scout, seeded(seed, b"self-play")
    position = engine_of(game).deal(seeded(seed, b"self-play deal"))
    features, left = [], []
    choices: list[Choice] = []
    tick = -1
    while position.seat != NOBODY:
        if scout.clock(position) != tick:
            tick = scout.clock(position)
            features.append([list(row) for row in scout.features(position)])
            left.append(scout.share_left(position))
        strays = chance.below(100) < straying
        seat = position.seat
        while position.seat == seat and scout.clock(position) == tick:
            if strays and chance.below(2):
                position.apply(_stray(judge, position, chance))
            elif strays or not simulations or len(scout.candidates(position)) == 1:
                position.apply(judge.likeliest(position))
            else:
                search = Search(judge, position, engine_of(game).reveals, chance)
                for move in search.lines(Budget(simulations))[0].moves:
                    if with_choices and len(moves := scout.candidates(position)) > 1:
                        kinds = [scout.move_kind(position, each) for each in moves]
                        ratings = scout.ratings(position, moves)
                        choices.append(Choice(ratings, kinds, moves.index(move)))
                    position.apply(move)
    worths = judge.worths(position)
    return Played(
        np.array(features, np.float32),
        np.array(left),
        np.array(list(worths)),
        np.array(list(judge.chances(position, worths))),
        choices,
    )


def _stray(judge: Judge, position: Position, chance: Chance) -> int:
    moves = judge.scout.candidates(position)
    ranked = sorted(zip(judge.logits(position, moves), moves, strict=True), reverse=True)
    return ranked[chance.below(min(FIRST_FEW, len(moves)))][1]
