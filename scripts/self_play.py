"""Plays the games from which `fit_bots.py` learns."""

from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from crenel.bots.search.budget import Budget
from crenel.bots.search.evaluator import Evaluator
from crenel.bots.search.search import Search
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
    game: Game, evaluator: Evaluator, seed: int, simulations: int, straying: int, with_choices: bool
) -> Played:
    """One game, by the prior alone if there are no simulations. `straying` is in percent."""
    adapter, chance = evaluator.adapter, seeded(seed, b"self-play")
    position = engine_of(game).deal(seeded(seed, b"self-play deal"))
    features, left = [], []
    choices: list[Choice] = []
    tick = -1
    while position.seat != NOBODY:
        if adapter.clock(position) != tick:
            tick = adapter.clock(position)
            features.append([list(row) for row in adapter.features(position)])
            left.append(adapter.share_left(position))
        strays = chance.below(100) < straying
        seat = position.seat
        while position.seat == seat and adapter.clock(position) == tick:
            if strays and chance.below(2):
                position.apply(_stray(evaluator, position, chance))
            elif strays or not simulations or len(adapter.candidates(position)) == 1:
                position.apply(evaluator.likeliest(position))
            else:
                search = Search(evaluator, position, engine_of(game).reveals, chance)
                for move in search.plans(Budget(simulations))[0].moves:
                    if with_choices and len(moves := adapter.candidates(position)) > 1:
                        kinds = [adapter.move_kind(position, each) for each in moves]
                        ratings = adapter.ratings(position, moves)
                        choices.append(Choice(ratings, kinds, moves.index(move)))
                    position.apply(move)
    seat_values = evaluator.seat_values(position)
    return Played(
        np.array(features, np.float32),
        np.array(left),
        np.array(list(seat_values)),
        np.array(list(evaluator.chances(position, seat_values))),
        choices,
    )


def _stray(evaluator: Evaluator, position: Position, chance: Chance) -> int:
    moves = evaluator.adapter.candidates(position)
    ranked = sorted(zip(evaluator.logits(position, moves), moves, strict=True), reverse=True)
    return ranked[chance.below(min(FIRST_FEW, len(moves)))][1]
