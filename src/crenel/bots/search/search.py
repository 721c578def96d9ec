# crenel: compile
"""The one search: find the turns on offer, then race the best over shared samples."""

import math
from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from crenel.bots.search.budget import Budget
from crenel.bots.search.evaluator import Evaluator, Value
from crenel.bots.search.turn_tree import Plan, TurnTree
from crenel.core.chance import Chance
from crenel.core.history import SILENT
from crenel.core.position import Position

# Whatever the budget, so that a search's memory is bounded.
MOST_PLANS: Final = 5000
# A race on fewer playouts than this says less than the tree would with them.
LEAST_RACE: Final = 8
# Longer playouts are truer but vary more: a race stretches them n times if it has n² times so many.
PLAYOUTS_A_STRIDE: Final = 20.0
# So many playouts first show how far two plans' results vary.
FIRST_REVIEW: Final = 5


@final
class Search:
    """`known` is a sample, so nothing here can depend on a secret. It is never changed."""

    def __init__(
        self,
        evaluator: Evaluator,
        known: Position,
        reveals: Callable[[Position, int], bool],
        chance: Chance,
    ) -> None:
        self.evaluator = evaluator
        self.known = known
        self.reveals = reveals
        self.chance = chance
        self.start = evaluator.adapter.clock(known)
        self.first_moves: list[int] = []  # all of its choices, until `keep_to` narrows them
        self.stride: i64 = 1
        self.next_review: i64 = FIRST_REVIEW

    def keep_to(self, moves: list[int]) -> None:
        """Begins every turn with one of these legal moves."""
        self.first_moves = [move for move in self.openings() if move in moves] or moves

    def openings(self) -> list[int]:
        if not self.first_moves:
            self.first_moves = self.evaluator.choices(self.known)
        return self.first_moves

    def sample(self) -> Position:
        """A new sample, with a future of its own."""
        sample, chance = self.known.copy(), self.chance
        sample.chance = Chance(chance.word(), chance.word(), chance.word(), chance.word() | 1)
        sample.redeal(sample.seat)
        return sample

    def plans(self, budget: Budget) -> list[Plan]:
        """The turns found, best first."""
        self.evaluator.habits = {}
        plans = self.expand(budget)
        adapter = self.evaluator.adapter
        strides = math.sqrt(max(0, budget.to_come(float(adapter.horizon))) / PLAYOUTS_A_STRIDE)
        self.stride = max(1, min(int(strides), int(adapter.max_stride)))
        room = budget.to_come(float(adapter.horizon * self.stride))
        width = min(len(plans), int(adapter.race_width))
        while width > 2 and width * (_halvings(width) + 1) > room:
            width -= 1
        if width > 1 and room >= width:
            self._race(plans, width, budget)
        return plans

    def expand(self, budget: Budget) -> list[Plan]:
        """Turns that look different from each other, best first."""
        tree = TurnTree(self.evaluator, self.sample(), self.openings(), self.reveals)
        share = self.evaluator.adapter.expansion_share
        if float(budget.simulations) * (1.0 - share) < LEAST_RACE:
            share = 1.0
        while not tree.plans or (
            budget.spent() < share and not tree.root.exhausted and budget.used < MOST_PLANS
        ):
            tree.extend()
            budget.used += 1
        # Equal to the last bit, they are the same moves in another order, or as good as that.
        distinct: dict[float, Plan] = {}
        for plan in ranked(tree.plans):
            distinct.setdefault(plan.first_utility, plan)
        return list(distinct.values())

    def _race(self, plans: list[Plan], width: int, budget: Budget) -> None:
        """Sequential halving, in place: each round has an equal share of what is left."""
        while width > 1:
            spent = budget.spent()
            round_ends = spent + (1.0 - spent) / float(_halvings(width))
            kept = (width + 1) // 2
            while width > kept and self.compare(plans[:width], budget):
                if plans[0].playouts >= self.next_review:
                    self.next_review = plans[0].playouts * 4 // 3 + 1
                    width = self._drop_hopeless(plans, width, budget)
                if budget.spent() >= round_ends:
                    break
            plans[:width] = ranked(plans[:width])
            width = min(width, kept)

    def _drop_hopeless(self, plans: list[Plan], width: int, budget: Budget) -> int:
        """Moves back the plans that more playouts are not worth. Gives how many are left."""
        order = ranked(plans[:width])
        size = float(budget.used + budget.to_come(1.0))
        price = self.evaluator.adapter.thrift * float(order[0].playouts) / size**1.5
        hopeful = [plan for plan in order[1:] if _regret(order[0], plan) >= price]
        plans[:width] = [order[0], *hopeful, *[plan for plan in order[1:] if plan not in hopeful]]
        return 1 + len(hopeful)

    def compare(self, contenders: list[Plan], budget: Budget) -> bool:
        """Plays each plan out in one new sample; or none, if the budget does not last."""
        if budget.used + len(contenders) > budget.simulations:
            return False
        sample, evaluator, adapter = self.sample(), self.evaluator, self.evaluator.adapter
        values: list[Value] = []
        for plan in contenders:
            if budget.time_spent() >= 1.0:
                return False
            position = sample.copy()
            for move in plan.moves:
                position.apply(move)
            values.append(
                evaluator.playout(position, sample.seat, self.start, adapter.horizon, self.stride)
            )
            budget.used += 1
        for plan, value in zip(contenders, values, strict=True):
            plan.playouts += 1
            count = float(plan.playouts)
            plan.total += value.utility
            plan.utilities.append(value.utility)
            plan.chance += (value.chance - plan.chance) / count
            plan.score = (plan.total + adapter.prior_weight * plan.log_prior) / count
        return True


def ranked(plans: list[Plan]) -> list[Plan]:
    return sorted(plans, key=_shortfall)


def _shortfall(plan: Plan) -> float:
    return -plan.score


def _regret(leader: Plan, other: Plan) -> float:
    """The utility that is expected to be lost, if the leader is chosen now over the other."""
    count = float(leader.playouts)
    mean, squares = (leader.total - other.total) / count, 0.0
    for ours, theirs in zip(leader.utilities, other.utilities, strict=True):
        squares += (ours - theirs - mean) ** 2
    # Widened, since a few playouts can agree by chance.
    error = math.sqrt(squares / (count - 3.0) / count) + 0.02 / count
    gap = (leader.score - other.score) / error
    density = math.exp(-0.5 * gap * gap) / math.sqrt(2.0 * math.pi)
    return error * (density - gap * 0.5 * math.erfc(gap / math.sqrt(2.0)))


def _halvings(width: int) -> int:
    return (width - 1).bit_length()


def history_hash(position: Position) -> int:
    """A hash of what has happened in public, by which a bot knows the place that it planned for."""
    digest: i64 = position.seat
    entry = position.history
    while entry is not None:
        if entry.kind != SILENT:
            mixed = (((entry.kind * 31 + entry.seat) * 31 + entry.a) * 31 + entry.b) * 31 + entry.c
            digest = (digest * 8191 + mixed) & 0xFFFFFFFFFFFF
        entry = entry.previous
    return digest
