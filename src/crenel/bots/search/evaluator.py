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
class Value:
    """A position as it bears on one seat. In a game for one, `chance` is the expected score."""

    def __init__(self, chance: float, utility: float) -> None:
        self.chance = chance
        self.utility = utility


@final
class Evaluator:
    """A seat's value is its score so far, plus a linear term, plus one small hidden layer.

    That layer sees the seat's features and the mean of its rivals'. The chances of winning are a
    softmax of the values, which sharpens as the game runs out.
    """

    def __init__(self, adapter: SearchAdapter, weights: dict[str, Any]) -> None:
        self.adapter = adapter
        self.linear = _floats(weights["linear"])
        # For each hidden unit: its bias, its weight in the value, and two weights a feature.
        self.hidden = [_floats(unit) for unit in weights["hidden"]]
        self.spread = _floats(weights["spread"])
        self.slopes = _floats(weights["slopes"])
        self.biases = _floats(weights["biases"])

    def seat_values(self, position: Position) -> vec[float]:
        """Each seat's expected final score, in units. Among rivals only the differences count."""
        rows = self.adapter.features(position)
        seat_values = vec[float]([row[0] for row in rows])
        if position.seat != NOBODY:
            for seat in range(i64(len(rows))):
                seat_values[seat] += self._to_come(rows[seat], _mean_of_others(rows, seat))
        return seat_values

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

    def chances(self, position: Position, seat_values: vec[float]) -> vec[float]:
        """Each seat's share of the win; in a game for one, its expected score."""
        players = self.adapter.players
        shares = seat_values[:]
        if players == 1:
            shares[0] *= self.adapter.points_per_unit
        elif position.seat == NOBODY:
            winners = self.adapter.winners(position)
            for seat in range(len(shares)):
                shares[seat] = 1.0 / float(len(winners)) if seat in winners else 0.0
        else:
            left = self.adapter.share_left(position)
            root, terms = math.sqrt(left), self.spread
            spread = terms[0] + terms[1] * root + terms[2] * left
            _softmax(shares, spread * (1.0 + terms[3] * float(players - 2)))
        return shares

    def value(self, position: Position, seat: i64) -> Value:
        seat_values = self.seat_values(position)
        chance = self.chances(position, seat_values)[seat]
        if len(seat_values) == 1:
            return Value(chance, 0.25 * seat_values[0])
        lead = 1e9
        for rival in range(i64(len(seat_values))):
            if rival != seat:
                lead = min(lead, seat_values[seat] - seat_values[rival])
        return Value(chance, chance + LEAD * lead / (1.0 + abs(lead)))

    def logits(self, position: Position, moves: list[int]) -> vec[float]:
        """The moves' log priors, up to a constant."""
        adapter = self.adapter
        logits = vec[float](adapter.ratings(position, moves))
        for at in range(len(moves)):
            kind = adapter.move_kind(position, moves[at])
            logits[at] = self.slopes[kind] * logits[at] + self.biases[kind]
        return logits

    def priors(self, position: Position, moves: list[int]) -> vec[float]:
        priors = self.logits(position, moves)
        _softmax(priors, 1.0)
        return priors

    def likeliest(self, position: Position) -> i64:
        moves = self.adapter.candidates(position)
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
            if position.seat == NOBODY or self.adapter.clock(position) >= tick:
                return
            position.apply(self.likeliest(position))

    def playout(
        self, position: Position, seat: i64, start: i64, stops: i64, stride: i64 = 1
    ) -> Value:
        """Plays on in place from `start`, and blends the values at stops `stride` ticks apart."""
        blend = Value(0.0, 0.0)
        rest = 1.0
        for stop in range(1, stops + 1):
            self.play_until(position, start + stop * stride)
            last = stop == stops or position.seat == NOBODY
            weight = rest if last else rest * (1.0 - self.adapter.discount)
            if weight > 0.0:
                value = self.value(position, seat)
                blend.chance += weight * value.chance
                blend.utility += weight * value.utility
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
