"""What a search teaches: an improved policy for every decision of its turn, and a value."""

import math
from itertools import pairwise
from typing import NamedTuple

from crenel.bots.search.budget import Budget
from crenel.bots.search.evaluator import Evaluator
from crenel.bots.search.search import Search
from crenel.bots.search.turn_tree import Plan
from crenel.core.position import Position

# The worst move that was tried loses SCALE * (VISITS + the best plan's playouts) in log odds. The
# scale is the one that best foretold the moves of a second search, in all three games.
VISITS, SCALE = 50, 0.06
# In utility. Plans that all lie closer than this are as good as level.
LEAST_SPREAD = 1e-4
# In log odds, the least by which the move that was played leads the rest.
LEAST_LEAD = 0.01
# For the value of a turn that no race has measured.
VALUE_PLAYOUTS = 8


class Findings(NamedTuple):
    """A search's plans as plain data, since a bot must copy and pickle."""

    plans: list[list[int]]  # best first
    shortfalls: list[float]  # how far each is behind the best, in utility
    playouts: int  # of the best
    chance: float

    @classmethod
    def of(cls, plans: list[Plan]) -> "Findings":
        """Playouts vary more between samples than between plans, so only plans that were tried in
        the same samples are compared. The best of those that a round of the race dropped is taken
        to be level with the worst that it kept.
        """
        shortfalls = [0.0]
        for better, worse in pairwise(plans):
            gap = better.score - worse.score if better.playouts == worse.playouts else 0.0
            shortfalls.append(shortfalls[-1] + gap)
        return cls([plan.moves for plan in plans], shortfalls, plans[0].playouts, plans[0].chance)


def improved_policy(
    evaluator: Evaluator, known: Position, legal: list[int], findings: Findings, step: int
) -> dict[int, float]:
    """Gumbel AlphaZero's policy, `step` moves into the best plan: softmax(log prior + scaled Q).

    The mover decides the rest of the turn, so a move's Q is that of the best plan that goes on
    with it. The moves that no plan tries get the mean of those Qs, weighted by the prior.
    """
    best = findings.plans[0]
    made, played = best[:step], best[step]
    shortfalls: dict[int, float] = {}
    for plan, shortfall in zip(findings.plans, findings.shortfalls, strict=True):
        if plan[:step] == made:
            shortfalls.setdefault(plan[step], shortfall)
    moves = sorted(set(evaluator.choices(known)).intersection(legal).union(shortfalls))
    priors = dict(zip(moves, evaluator.priors(known, moves), strict=True))
    tried = math.fsum(priors[move] for move in shortfalls)
    usual = math.fsum(priors[move] * shortfall for move, shortfall in shortfalls.items()) / tried
    spread = max(LEAST_SPREAD, *shortfalls.values())
    sharpness = SCALE * (VISITS + findings.playouts) / spread
    logits = {
        move: math.log(prior) - sharpness * shortfalls.get(move, usual)
        for move, prior in priors.items()
    }
    # The search has weighed the prior already, and still preferred its move.
    top = max(logit + LEAST_LEAD * (move != played) for move, logit in logits.items())
    weights = {move: math.exp(logit - top) for move, logit in (logits | {played: top}).items()}
    total = math.fsum(weights.values())
    return {move: weight / total for move, weight in weights.items()}


def played_out(search: Search, moves: list[int]) -> float:
    """The mover's share of the win after these moves, or alone its score, in fresh samples."""
    plan, budget = Plan(moves, 0.0), Budget(VALUE_PLAYOUTS)
    while search.compare([plan], budget):
        pass
    return plan.chance
