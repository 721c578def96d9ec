"""Fits how much less a lead is worth among three or four players who search.

They stop a leader far more often than the prior does, so games of the prior alone make the chances
of winning too sure.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from self_play import Array

from crenel.bots.budget import Budget
from crenel.bots.judge import Judge
from crenel.bots.search import Search
from crenel.core.chance import seeded
from crenel.core.game import Game
from crenel.core.position import NOBODY


def fitted_crowding(games: Sequence[Game], weights: dict[str, Any], count: int) -> float:
    """The spread's last term, for a race: one in which `left` is always 1."""
    crowded = [game for game in games if game.players > 2]
    played = [_play(crowded[at % len(crowded)], weights, at) for at in range(count)]

    def loss(term: float) -> float:
        total = 0.0
        for worths, shares in played:
            logits = worths / (sum(weights["spread"][:3]) * (1 + term * (len(shares) - 2)))
            logits -= logits.max(axis=1, keepdims=True)
            total -= (shares * (logits - np.log(np.exp(logits).sum(axis=1, keepdims=True)))).sum()
        return total

    return min((hundredths / 100 for hundredths in range(-30, 100)), key=loss)


def _play(game: Game, weights: dict[str, Any], seed: int) -> tuple[Array, Array]:
    """The seats' worths at each tick of a game between `medium` bots, and their shares of it."""
    judge, chance = Judge(game._rules.scout(), weights), seeded(seed, b"crowding")
    position, scout = game._rules.deal(seeded(seed, b"crowding deal")), judge.scout
    worths = []
    while position.seat != NOBODY:
        if scout.has_just_ticked(position):
            worths.append(list(judge.worths(position)))
        search = Search(judge, position, game._rules.reveals, chance)
        for move in search.lines(Budget(scout.medium_simulations))[0].moves:
            position.apply(move)
    return np.array(worths), np.array(list(judge.chances(position, judge.worths(position))))
