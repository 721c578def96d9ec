# crenel: compile
"""The one search: survey the turns on offer, then race the best over shared samples."""

import math
from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from crenel.bots.budget import Budget
from crenel.bots.judge import Judge, Verdict
from crenel.bots.survey import Line, Survey
from crenel.core.chance import Chance
from crenel.core.history import SILENT
from crenel.core.position import Position

# Whatever the budget, so that a search's memory is bounded.
MOST_LINES: Final = 5000
# A race on fewer playouts than this says less than the survey would with them.
LEAST_RACE: Final = 8
# Longer playouts are truer but vary more: a race stretches them n times if it has n² times so many.
PLAYOUTS_A_STRIDE: Final = 20.0


@final
class Search:
    """`known` is a sample, so nothing here can depend on a secret. It is never changed."""

    def __init__(
        self,
        judge: Judge,
        known: Position,
        reveals: Callable[[Position, int], bool],
        chance: Chance,
    ) -> None:
        self.judge = judge
        self.known = known
        self.reveals = reveals
        self.chance = chance
        self.start = judge.scout.clock(known)
        self.first_moves = judge.scout.candidates(known)
        self.stride: i64 = 1

    def keep_to(self, moves: list[int]) -> None:
        """Begins every turn with one of these legal moves."""
        self.first_moves = [move for move in self.first_moves if move in moves] or moves

    def world(self) -> Position:
        """A new sample, with a future of its own."""
        world, chance = self.known.copy(), self.chance
        world.chance = Chance(chance.word(), chance.word(), chance.word(), chance.word() | 1)
        world.redeal(world.seat)
        return world

    def lines(self, budget: Budget) -> list[Line]:
        """The turns found, best first."""
        lines = self.survey(budget)
        scout = self.judge.scout
        strides = math.sqrt(max(0, budget.to_come(float(scout.horizon))) / PLAYOUTS_A_STRIDE)
        self.stride = max(1, min(int(strides), int(scout.max_stride)))
        room = budget.to_come(float(scout.horizon * self.stride))
        width = min(len(lines), int(scout.race_width))
        while width > 2 and width * (_halvings(width) + 1) > room:
            width -= 1
        if width > 1 and room >= width:
            self._race(lines, width, budget)
        return lines

    def survey(self, budget: Budget) -> list[Line]:
        """Turns that look different from each other, best first."""
        survey = Survey(self.judge, self.world(), self.first_moves, self.reveals)
        share = self.judge.scout.expansion_share
        if float(budget.simulations) * (1.0 - share) < LEAST_RACE:
            share = 1.0
        while not survey.lines or (
            budget.spent() < share and not survey.root.exhausted and budget.used < MOST_LINES
        ):
            survey.extend()
            budget.used += 1
        # Equal to the last bit, they are the same moves in another order, or as good as that.
        distinct: dict[float, Line] = {}
        for line in ranked(survey.lines):
            distinct.setdefault(line.glance, line)
        return list(distinct.values())

    def _race(self, lines: list[Line], width: int, budget: Budget) -> None:
        """Sequential halving, in place: each heat has an equal share of what is left."""
        while width > 1:
            spent = budget.spent()
            heat_ends = spent + (1.0 - spent) / float(_halvings(width))
            field = lines[:width]
            while self.compare(field, budget) and budget.spent() < heat_ends:
                pass
            lines[:width] = ranked(field)
            width = (width + 1) // 2

    def compare(self, field: list[Line], budget: Budget) -> bool:
        """Plays each line out in one new sample; or none, if the budget does not last."""
        if budget.used + len(field) > budget.simulations:
            return False
        world, judge, scout = self.world(), self.judge, self.judge.scout
        verdicts: list[Verdict] = []
        for line in field:
            if budget.time_spent() >= 1.0:
                return False
            position = world.copy()
            for move in line.moves:
                position.apply(move)
            verdicts.append(
                judge.playout(position, world.seat, self.start, scout.horizon, self.stride)
            )
            budget.used += 1
        for line, verdict in zip(field, verdicts, strict=True):
            line.playouts += 1
            count = float(line.playouts)
            line.total += verdict.utility
            line.chance += (verdict.chance - line.chance) / count
            line.score = (line.total + scout.prior_weight * line.log_prior) / count
        return True


def ranked(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=_shortfall)


def _shortfall(line: Line) -> float:
    return -line.score


def _halvings(width: int) -> int:
    return (width - 1).bit_length()


def landmark(position: Position) -> int:
    """A hash of what has happened in public, by which a bot knows the place that it planned for."""
    digest: i64 = position.seat
    entry = position.history
    while entry is not None:
        if entry.kind != SILENT:
            mixed = (((entry.kind * 31 + entry.seat) * 31 + entry.a) * 31 + entry.b) * 31 + entry.c
            digest = (digest * 8191 + mixed) & 0xFFFFFFFFFFFF
        entry = entry.previous
    return digest
