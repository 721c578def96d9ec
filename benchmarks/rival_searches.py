"""The searches that `strength.py` sets against ours."""

import math
import time
from collections.abc import Sequence
from typing import Any

from crenel import Game, Turn
from crenel.bots.levels.searching import HardBot
from crenel.bots.search.budget import Budget
from crenel.bots.search.weights import evaluator_of
from crenel.bots.turn import known_state
from crenel.core.internals import engine_of, position_of
from crenel.core.position import NOBODY, Position

EXPLORATION = 0.5


class Node:
    def __init__(self) -> None:
        self.visits = 0
        self.total = 0.0  # of the searching seat's utilities
        self.children: dict[int, Node] = {}
        self.priors: dict[tuple[int, ...], Sequence[float]] = {}  # by the moves on offer


class TreeBot(HardBot):
    """Information-set MCTS for two players, with `hard`'s prior, playouts and evaluation."""

    def _planned(self, turn: Turn) -> list[int]:
        known = position_of(known_state(turn))
        if len(turn.legal_moves) == 1:
            return turn.legal_moves.copy()
        search, root = self._search(turn), Node()
        budget = Budget(self._simulations)
        while budget.spent() < 1:
            self._simulate(root, search.sample(), search.start)
            budget.used += 1
        plan, node, position = [], root, known.copy()
        while node.children and position.seat == turn.seat:
            move, node = max(node.children.items(), key=lambda c: (c[1].visits, c[1].total))
            plan.append(move)
            if engine_of(self._game).reveals(position, move):
                break
            position.apply(move)
        return plan

    def _simulate(self, root: Node, world: Position, start: int) -> None:
        evaluator, seat, path = evaluator_of(self._game), world.seat, [root]
        end = start + evaluator.adapter.horizon
        while world.seat != NOBODY and evaluator.adapter.clock(world) < end:
            node = path[-1]
            # A new path is stored to the end of the searcher's own turn, and no further.
            if node.visits == 0 and (world.seat != seat or evaluator.adapter.clock(world) > start):
                break
            move = self._selected(node, world, 1 if world.seat == seat else -1)
            path.append(node.children.setdefault(move, Node()))
            world.apply(move)
        utility = evaluator.playout(world, seat, start, evaluator.adapter.horizon).utility
        for node in path:
            node.visits += 1
            node.total += utility

    def _selected(self, node: Node, world: Position, sign: int) -> int:
        """PUCT. A move not yet tried is taken to be as good as the node's mean."""
        moves = evaluator_of(self._game).adapter.candidates(world)
        if (priors := node.priors.get(tuple(moves))) is None:
            priors = node.priors[tuple(moves)] = list(evaluator_of(self._game).priors(world, moves))
        pull = EXPLORATION * math.sqrt(node.visits + 1)

        def claim(at: int) -> float:
            child = node.children.get(moves[at])
            known, visits = (node, 0) if child is None else (child, child.visits)
            return sign * known.total / max(1, known.visits) + pull * priors[at] / (1 + visits)

        return moves[max(range(len(moves)), key=claim)]


class OutOfTimeError(Exception):
    pass


class OpenSpielBot:
    """OpenSpiel's Python ISMCTS with random rollouts, on so much processor time a decision.

    It cannot stop within a simulation, and needs two. What it overdraws it pays back, by moving at
    random until it is in credit again.
    """

    def __init__(self, game: Game, seed: int, seconds: float) -> None:
        import numpy as np
        from open_spiel.python.algorithms import ismcts, mcts

        from crenel.envs.openspiel import wrap

        self.wrap = wrap
        self.random = np.random.RandomState(seed % 2**32)
        rollouts = mcts.RandomRolloutEvaluator(1, self.random)
        spiel = wrap(game.new(0)).get_game()
        self.bot = ismcts.ISMCTSBot(spiel, rollouts, 1.0, 10**9, random_state=self.random)
        self.bot.set_resampler(self._resampled)
        self.seconds = seconds
        self.credit = 0.0
        self.stop_at = 0.0
        self.simulations = 0

    def choose(self, turn: Turn) -> int:
        moves = turn.legal_moves
        if len(moves) == 1:
            return moves[0]
        self.credit += self.seconds
        if self.credit > 0:
            self.stop_at, self.simulations = time.process_time() + self.credit, 0
            state = self.wrap(turn.sample(0))
            try:
                self.bot.run_search(state)
            except OutOfTimeError:
                policy = self.bot.get_final_policy(state, self.bot._root_node)
                moves = [move for move, odds in policy if odds > 0]
            self.credit = self.stop_at - time.process_time()
        return int(self.random.choice(moves))

    def _resampled(self, state: Any, seat: int) -> Any:
        """Each simulation begins here."""
        if self.simulations >= 2 and time.process_time() >= self.stop_at:
            raise OutOfTimeError
        self.simulations += 1
        return state.resample_from_infostate(seat, self.random.uniform)
