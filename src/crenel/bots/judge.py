# crenel: compile
"""A game's measures with their fitted weights: the evaluation, the prior and the playout."""

import math
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.adapters.search import SearchAdapter
from crenel.core.position import NOBODY, Position

# A lead counts for a little beside the chance of winning, so that a game which is as good as won
# or lost is still played well.
LEAD: Final = 0.05
# No real playout is this long, but a game with changed components need not move its clock.
PLAYOUT_LIMIT: Final = 2000


@final
class Verdict:
    """A position as it bears on one seat. In a game for one, `chance` is the expected score."""

    def __init__(self, chance: float, utility: float) -> None:
        self.chance = chance
        self.utility = utility


@final
class Judge:
    """A seat's worth is its score so far, plus a linear term, plus one small hidden layer.

    That layer sees the seat's features and the mean of its rivals'. The chances of winning are a
    softmax of the worths, which sharpens as the game runs out.
    """

    def __init__(self, scout: SearchAdapter, weights: dict[str, Any]) -> None:
        self.scout = scout
        self.linear = _floats(weights["linear"])
        # For each hidden unit: its bias, its weight in the worth, and two weights a feature.
        self.hidden = [_floats(unit) for unit in weights["hidden"]]
        self.spread = _floats(weights["spread"])
        self.slopes = _floats(weights["slopes"])
        self.biases = _floats(weights["biases"])

    def worths(self, position: Position) -> vec[float]:
        """Each seat's expected final score, in units. Among rivals only the differences count."""
        rows = self.scout.features(position)
        worths = vec[float]([row[0] for row in rows])
        if position.seat != NOBODY:
            for seat in range(i64(len(rows))):
                worths[seat] += self._to_come(rows[seat], _mean_of_others(rows, seat))
        return worths

    def _to_come(self, own: vec[float], others: vec[float]) -> float:
        linear = self.linear
        count: i64 = len(own)
        total = linear[0]
        for at in range(1, count):
            total += linear[at] * own[at]
        for unit in self.hidden:
            level, theirs = unit[0], 0.0
            for at in range(1, count):
                level += unit[2 * at] * own[at]
                theirs += unit[2 * at + 1] * others[at]
            if level + theirs > 0.0:
                total += unit[1] * (level + theirs)
        return total

    def chances(self, position: Position, worths: vec[float]) -> vec[float]:
        """Each seat's share of the win; in a game for one, its expected score."""
        players = self.scout.players
        shares = worths[:]
        if players == 1:
            shares[0] *= self.scout.points_per_unit
        elif position.seat == NOBODY:
            winners = self.scout.winners(position)
            for seat in range(len(shares)):
                shares[seat] = 1.0 / float(len(winners)) if seat in winners else 0.0
        else:
            left = self.scout.share_left(position)
            root, terms = math.sqrt(left), self.spread
            spread = terms[0] + terms[1] * root + terms[2] * left
            _softmax(shares, spread * (1.0 + terms[3] * float(players - 2)))
        return shares

    def verdict(self, position: Position, seat: i64) -> Verdict:
        worths = self.worths(position)
        chance = self.chances(position, worths)[seat]
        if len(worths) == 1:
            return Verdict(chance, 0.25 * worths[0])
        lead = 1e9
        for rival in range(i64(len(worths))):
            if rival != seat:
                lead = min(lead, worths[seat] - worths[rival])
        return Verdict(chance, chance + LEAD * lead / (1.0 + abs(lead)))

    def logits(self, position: Position, moves: list[int]) -> vec[float]:
        """The moves' log priors, up to a constant."""
        scout = self.scout
        logits = vec[float](scout.ratings(position, moves))
        for at in range(len(moves)):
            kind = scout.move_kind(position, moves[at])
            logits[at] = self.slopes[kind] * logits[at] + self.biases[kind]
        return logits

    def priors(self, position: Position, moves: list[int]) -> vec[float]:
        priors = self.logits(position, moves)
        _softmax(priors, 1.0)
        return priors

    def likeliest(self, position: Position) -> i64:
        moves = self.scout.candidates(position)
        best = 0
        if len(moves) > 1:
            logits = self.logits(position, moves)
            for at in range(1, len(moves)):
                if logits[at] > logits[best]:
                    best = at
        return moves[best]

    def play_until(self, position: Position, tick: i64) -> None:
        """Makes the likeliest moves, in place, until the clock shows `tick` or the game ends."""
        for _ in range(PLAYOUT_LIMIT):
            if position.seat == NOBODY or self.scout.clock(position) >= tick:
                return
            position.apply(self.likeliest(position))

    def playout(
        self, position: Position, seat: i64, start: i64, stops: i64, stride: i64 = 1
    ) -> Verdict:
        """Plays on in place from `start`, and blends the verdicts at stops `stride` ticks apart."""
        blend = Verdict(0.0, 0.0)
        rest = 1.0
        for stop in range(1, stops + 1):
            self.play_until(position, start + stop * stride)
            last = stop == stops or position.seat == NOBODY
            weight = rest if last else rest * (1.0 - self.scout.discount)
            if weight > 0.0:
                verdict = self.verdict(position, seat)
                blend.chance += weight * verdict.chance
                blend.utility += weight * verdict.utility
            if last:
                break
            rest -= weight
        return blend


def _floats(numbers: list[Any]) -> vec[float]:
    return vec[float]([float(number) for number in numbers])


def _mean_of_others(rows: list[vec[float]], seat: i64) -> vec[float]:
    if len(rows) == 2:
        return rows[1 - seat]
    mean = vec[float]([0.0] * len(rows[0]))
    for other in range(i64(len(rows))):
        if other != seat:
            row, share = rows[other], 1.0 / float(len(rows) - 1)
            for at in range(i64(len(row))):
                mean[at] += share * row[at]
    return mean


def _softmax(values: vec[float], spread: float) -> None:
    top = values[0]
    for value in values:
        top = max(top, value)
    total = 0.0
    for at in range(len(values)):
        values[at] = math.exp(max(-30.0, (values[at] - top) / spread))
        total += values[at]
    for at in range(len(values)):
        values[at] /= total
