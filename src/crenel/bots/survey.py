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

from crenel.bots.judge import Judge
from crenel.core.position import Position

# A fork shares its simulations out by the prior, flattened so that a wrong one can be overruled,
# and by what has been found: this much to the best branch so far, and less to each next best.
FLATTENING: Final = 0.5
BEST_SHARE: Final = 0.5
NEXT_SHARE: Final = 0.5
UNSEEN: Final = -1e9


@final
class Line:
    """A turn's moves, up to the first that reveals something, and what playouts made of them."""

    def __init__(self, moves: list[int], log_prior: float) -> None:
        self.moves = moves
        self.log_prior = log_prior
        self.glance = 0.0  # its utility in the survey
        self.chance = 0.0  # the mean over its playouts, or else the survey's
        self.total = 0.0  # of its playouts' utilities
        self.playouts: i64 = 0
        self.score = 0.0  # what it is ranked by


@final
class Fork:
    """A decision within the turn; or the turn's end, which has no moves."""

    def __init__(self, position: Position, line: Line) -> None:
        self.position = position
        self.line = line
        self.moves: list[int] = []
        self.priors = vec[float]()  # 0 once that move is a branch
        self.shares = 0.0  # the sum of the flattened priors
        self.branches: list[Fork] = []
        self.share = 0.0  # its own flattened prior, among its siblings
        self.visits: i64 = 0
        self.best = UNSEEN
        self.exhausted = False


@final
class Survey:
    def __init__(
        self,
        judge: Judge,
        world: Position,
        first_moves: list[int],
        reveals: Callable[[Position, int], bool],
    ) -> None:
        self.judge = judge
        self.reveals = reveals
        self.seat = world.seat
        self.start = judge.scout.clock(world)
        self.lines: list[Line] = []
        self.root = Fork(world, Line([], 0.0))
        self._open(self.root, first_moves)

    def extend(self) -> None:
        """Adds one line. The first is the prior's own choice."""
        self._visit(self.root)

    def _visit(self, fork: Fork) -> None:
        fork.visits += 1
        if not fork.moves:
            self._weigh(fork)
            return
        branch = self._next_branch(fork)
        self._visit(branch)
        fork.best = max(fork.best, branch.best)
        if len(fork.branches) == len(fork.moves):
            fork.exhausted = all(each.exhausted for each in fork.branches)

    def _weigh(self, end: Fork) -> None:
        verdict = self.judge.playout(end.position, self.seat, self.start, 1)
        line = end.line
        line.glance, line.chance = verdict.utility, verdict.chance
        end.best = line.score = line.glance + self.judge.scout.prior_weight * line.log_prior
        end.exhausted = True
        self.lines.append(line)

    def _next_branch(self, fork: Fork) -> Fork:
        untried: i64 = 0
        for at in range(i64(len(fork.priors))):
            if fork.priors[at] > fork.priors[untried]:
                untried = at
        claim = math.pow(fork.priors[untried], FLATTENING) / fork.shares
        chosen: Fork | None = None
        for branch in fork.branches:
            if not branch.exhausted:
                share = BEST_SHARE
                for other in fork.branches:
                    if other.best > branch.best:
                        share *= NEXT_SHARE
                due = (branch.share + share) / float(1 + branch.visits)
                if due > claim:
                    chosen, claim = branch, due
        return self._branch(fork, untried) if chosen is None else chosen

    def _branch(self, fork: Fork, at: i64) -> Fork:
        move, prior = fork.moves[at], fork.priors[at]
        fork.priors[at] = 0.0
        position = fork.position.copy()
        position.apply(move)
        branch = Fork(
            position, Line([*fork.line.moves, move], fork.line.log_prior + math.log(prior))
        )
        branch.share = math.pow(prior, FLATTENING) / fork.shares
        fork.branches.append(branch)
        goes_on = position.seat == self.seat and self.judge.scout.clock(position) == self.start
        if goes_on and not self.reveals(fork.position, move):
            self._open(branch, self.judge.scout.candidates(position))
        return branch

    def _open(self, fork: Fork, moves: list[int]) -> None:
        fork.moves = moves
        if len(fork.moves) == 1:
            fork.priors = vec[float]([1.0])
        else:
            fork.priors = self.judge.priors(fork.position, fork.moves)
        for prior in fork.priors:
            fork.shares += math.pow(prior, FLATTENING)
