"""The bot that plays the games from which a network learns. `scripts/train_bots.py` seats it."""

import math
import random
from dataclasses import dataclass

from crenel.bots.search.budget import Budget
from crenel.bots.search.evaluator import Evaluator
from crenel.bots.search.search import Search
from crenel.bots.search.turn_tree import Plan
from crenel.bots.search.weights import network_from
from crenel.bots.turn import Turn, known_state
from crenel.core.chance import seeded
from crenel.core.game import Game
from crenel.core.internals import engine_of, position_of


@dataclass(frozen=True)
class Lesson:
    """How a decision is searched, and what is made of the result."""

    network: str  # as JSON, so that it reaches a cluster's workers
    moves: int = 7  # tried
    samples: int = 1  # in which each is played out
    horizon: int = 1  # the times that a playout stops to be valued
    stride: int = 1  # the ticks between those
    searched: float = (
        0.6  # the share of decisions; the prior makes the rest, so that games are many
    )
    temperature: float = 0.02  # the utility that makes a move e times as likely
    memory: float = 0.7  # the power of the old prior in the new one; under 1, no move is lost
    straying: float = 0.02  # the share of decisions at which any move tried may be played
    trusts_search: bool = True  # or else it plays the prior's choice, whatever it has found
    rivals: str | None = None  # the network that playouts expect of them, if not the same


class Learner:
    """Gumbel AlphaZero's root: draws a few moves from the prior, and compares them in playouts.

    Its policy is over those moves alone. Every other has weight 0, which says nothing against it.
    """

    def __init__(self, game: Game, seed: int, lesson: Lesson) -> None:
        self._game, self._lesson = game, lesson
        self._chance, self._random = seeded(seed, b"learner"), random.Random(seed)
        adapter = engine_of(game).search()
        adapter.horizon = lesson.horizon
        self._evaluator = Evaluator(adapter, network_from(lesson.network))
        self._evaluator.plays_for_points = adapter.points_per_unit > 0
        self._policy: dict[int, float] = {}
        self._value: float | None = None

    def choose(self, turn: Turn) -> int:
        self._policy, self._value = {turn.legal_moves[0]: 1.0}, None
        if len(turn.legal_moves) > 1:
            self._policy = self._improved(turn)
        if self._random.random() < self._lesson.straying:
            return self._random.choice(list(self._policy))
        if not self._lesson.trusts_search:
            return next(iter(self._policy))
        return max(self._policy, key=self._policy.__getitem__)

    def targets(self, turn: Turn) -> tuple[list[float], float | None]:
        return [self._policy.get(move, 0.0) for move in turn.legal_moves], self._value

    def _improved(self, turn: Turn) -> dict[int, float]:
        lesson, evaluator, known = self._lesson, self._evaluator, position_of(known_state(turn))
        if lesson.rivals is not None:
            evaluator.policies = [network_from(lesson.rivals)] * self._game.players
            evaluator.policies[turn.seat] = evaluator.network
        if self._random.random() >= lesson.searched:
            return {evaluator.likeliest(known): 1.0}
        plans = self._drawn(evaluator.adapter.candidates(known), turn)
        if len(plans) == 1:
            return {plans[0].moves[0]: 1.0}
        search = Search(evaluator, known, engine_of(self._game).reveals, self._chance)
        search.stride = lesson.stride
        budget = Budget(lesson.samples * len(plans))
        while search.compare(plans, budget):
            pass
        logits = [
            lesson.memory * plan.log_prior + plan.total / lesson.samples / lesson.temperature
            for plan in plans
        ]
        top = max(logits)
        self._value = plans[logits.index(top)].chance
        # A weight that rounds to 0 would pass for a move that was not tried.
        weights = [math.exp(max(logit - top, -30.0)) for logit in logits]
        return {plan.moves[0]: weight for plan, weight in zip(plans, weights, strict=True)}

    def _drawn(self, moves: list[int], turn: Turn) -> list[Plan]:
        """The likeliest move and others, without replacement. Of moves that look alike, one."""
        self._random.shuffle(moves)
        logits = self._evaluator.logits(position_of(known_state(turn)), moves)
        distinct = dict(zip(logits, moves, strict=True))
        best = max(distinct)

        def draw(logit: float) -> float:
            noise = -math.log(self._random.expovariate(1.0) + 1e-300)
            return math.inf if logit == best else logit + noise

        drawn = sorted(distinct, key=draw, reverse=True)[: self._lesson.moves]
        return [Plan([distinct[logit]], logit) for logit in drawn]
