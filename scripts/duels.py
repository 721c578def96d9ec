"""Fits a prior to win games, by SPSA: two nudges of it play each other, and it follows the winner.

In a game of much luck a short search's choices are mostly noise, and a prior that imitates them
plays worse than the ratings that it began with.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from self_play import Array

from crenel.bots.search.evaluator import Evaluator
from crenel.core.chance import seeded
from crenel.core.game import Game
from crenel.core.internals import engine_of
from crenel.core.position import NOBODY

NUDGE = 0.4  # of a log slope or a bias
FIRST_RATE = 0.006


def dueled_prior(
    games: Sequence[Game], weights: dict[str, Any], duels: int
) -> tuple[list[float], list[float]]:
    """Slopes and biases. Each duel plays one deal twice, with the two sides' seats swapped."""
    random = np.random.default_rng(0)
    terms = np.array([np.log(weights["slopes"]), weights["biases"]])
    for number in range(duels):
        game = games[number % len(games)]
        way = random.choice([-1.0, 1.0], terms.shape)
        up, down = (_evaluator(game, weights, terms + sign * NUDGE * way) for sign in (1, -1))
        lead = _even_seats_share(game, [up, down], number)
        lead -= _even_seats_share(game, [down, up], number)
        terms += FIRST_RATE * (1 - number / duels) * lead * way
    return list(map(float, np.exp(terms[0]))), list(map(float, terms[1]))


def _evaluator(game: Game, weights: dict[str, Any], terms: Array) -> Evaluator:
    prior = {"slopes": np.exp(terms[0]).tolist(), "biases": terms[1].tolist()}
    return Evaluator(engine_of(game).search(), weights | prior)


def _even_seats_share(game: Game, sides: list[Evaluator], seed: int) -> float:
    position = engine_of(game).deal(seeded(seed, b"duel"))
    while position.seat != NOBODY:
        position.apply(sides[position.seat % 2].likeliest(position))
    winners = sides[0].adapter.winners(position)
    return sum(seat % 2 == 0 for seat in winners) / len(winners)
