# crenel: compile
"""Finds whole turns that are worth comparing.

Up to its first reveal a turn goes alike in every sample, so its decisions form a plain tree. Each
simulation follows one new path through it, and the evaluation says which paths deserve variations.
"""

import math
from collections.abc import Callable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.bots.search.evaluator import Evaluator
from crenel.core.position import Position

# A node shares its simulations out by the prior, flattened so that a wrong one can be overruled,
# and by what has been found: this much to the best child so far, and less to each next best.
BEST_SHARE: Final = 0.5
NEXT_SHARE: Final = 0.5
UNSEEN: Final = -1e9


@final
class Plan:
    """A turn's moves, up to the first that reveals something, and what playouts made of them."""

    def __init__(self, moves: list[int], log_prior: float) -> None:
        self.moves = moves
        self.log_prior = log_prior
        self.first_utility = 0.0  # its utility where the tree found it
        self.chance = 0.0  # the mean over its playouts, or else that first one
        self.total = 0.0  # of its playouts' utilities
        self.playouts: i64 = 0
        self.utilities: list[float] = []  # by sample, which the plans of a race share
        self.score = 0.0  # what it is ranked by


@final
class Node:
    """A decision within the turn; or the turn's end, which has no moves."""

    def __init__(self, position: Position, plan: Plan, key: i64) -> None:
        self.position = position
        self.plan = plan
        self.key = key  # the same for any order of moves that commute
        self.moves: list[int] = []
        self.priors = vec[float]()  # 0 once that move is a child
        self.shares = 0.0  # the sum of the flattened priors
        self.children: list[Node] = []
        self.share = 0.0  # its own flattened prior, among its siblings
        self.visits: i64 = 0
        self.best = UNSEEN
        self.exhausted = False


@final
class TurnTree:
    def __init__(
        self,
        evaluator: Evaluator,
        sample: Position,
        first_moves: list[int],
        reveals: Callable[[Position, int], bool],
    ) -> None:
        self.evaluator = evaluator
        self.reveals = reveals
        self.flattening = evaluator.adapter.flattening
        self.seat = sample.seat
        self.start = evaluator.adapter.clock(sample)
        self.plans: list[Plan] = []
        self.keys: set[int] = set()
        self.root = Node(sample, Plan([], 0.0), 1)
        self._open(self.root, first_moves)

    def extend(self) -> None:
        """Adds one plan, if any is left. The first is the prior's own choice."""
        count = len(self.plans)
        while len(self.plans) == count and not self.root.exhausted:
            self._visit(self.root)

    def _visit(self, node: Node) -> None:
        node.visits += 1
        if node.exhausted:
            return
        if not node.moves:
            self._evaluate(node)
            return
        child = self._next_child(node)
        self._visit(child)
        node.best = max(node.best, child.best)
        if len(node.children) == len(node.moves):
            node.exhausted = all(each.exhausted for each in node.children)

    def _evaluate(self, end: Node) -> None:
        value = self.evaluator.playout(end.position, self.seat, self.start, 1)
        plan = end.plan
        plan.first_utility, plan.chance = value.utility, value.chance
        end.best = plan.score = (
            plan.first_utility + self.evaluator.adapter.prior_weight * plan.log_prior
        )
        end.exhausted = True
        self.plans.append(plan)

    def _next_child(self, node: Node) -> Node:
        untried: i64 = 0
        for at in range(i64(len(node.priors))):
            if node.priors[at] > node.priors[untried]:
                untried = at
        claim = math.pow(node.priors[untried], self.flattening) / node.shares
        chosen: Node | None = None
        for child in node.children:
            if not child.exhausted:
                share = BEST_SHARE
                for other in node.children:
                    if other.best > child.best:
                        share *= NEXT_SHARE
                due = (child.share + share) / float(1 + child.visits)
                if due > claim:
                    chosen, claim = child, due
        return self._add_child(node, untried) if chosen is None else chosen

    def _add_child(self, node: Node, at: i64) -> Node:
        move, prior = node.moves[at], node.priors[at]
        node.priors[at] = 0.0
        plan = Plan([*node.plan.moves, move], node.plan.log_prior + math.log(prior))
        key = node.key + _scrambled(move)
        if not self.evaluator.adapter.commutes(node.position, move):
            key = _scrambled(key)
        child = Node(node.position, plan, key)
        child.share = math.pow(prior, self.flattening) / node.shares
        node.children.append(child)
        if key in self.keys:
            child.exhausted = True
            return child
        self.keys.add(key)
        child.position = position = node.position.copy()
        position.apply(move)
        goes_on = (
            position.seat == self.seat and self.evaluator.adapter.clock(position) == self.start
        )
        if goes_on and not self.reveals(node.position, move):
            self._open(child, self.evaluator.choices(position))
        return child

    def _open(self, node: Node, moves: list[int]) -> None:
        node.moves = moves
        if len(node.moves) == 1:
            node.priors = vec[float]([1.0])
        else:
            node.priors = self.evaluator.priors(node.position, node.moves)
        for prior in node.priors:
            node.shares += math.pow(prior, self.flattening)


def _scrambled(number: i64) -> i64:
    """48 bits that look random. No product overflows, so it is the same uncompiled."""
    low, high = (number & 0xFFFFFF) + 1, number >> 24 & 0xFFFFFF
    mixed = (low * 0x5DEECE66D + high * 0x2545F4915) & 0xFFFFFFFFFFFF
    low, high = (mixed ^ mixed >> 21) & 0xFFFFFF, mixed >> 24
    return (low * 0x2545F4915 + high * 0x5DEECE66D) & 0xFFFFFFFFFFFF
