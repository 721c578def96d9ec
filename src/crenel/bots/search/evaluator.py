# crenel: compile
"""A game's measures put through its network: the evaluation, the prior and the playout."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.bots.search.lanes import ZEROS, Lanes
from crenel.bots.search.network import Network
from crenel.core.adapters.features import Rows
from crenel.core.adapters.search import SearchAdapter
from crenel.core.position import NOBODY, Position

# No real playout is this long, but a game with changed components need not move its clock.
PLAYOUT_LIMIT: Final = 2000
MOST_HABITS: Final = 20_000  # so that a search's memory is bounded


@final
class Value:
    """A position as it bears on one seat. In a game for one, `chance` is the expected score."""

    def __init__(self, chance: float, utility: float) -> None:
        self.chance = chance
        self.utility = utility


@final
class Evaluator:
    """A seat's value is its score so far, plus what the network expects it to add.

    The chances of winning are a softmax of the values, which sharpens as the game runs out.
    It has room to work in, so each thread needs its own.
    """

    def __init__(self, adapter: SearchAdapter, network: Network) -> None:
        self.adapter = adapter
        self.network = network
        self.policies = [network] * adapter.players  # by seat
        # Makes the lead over the rivals' mean the utility. Lost games then teach as much as others.
        self.plays_for_points = False
        self.habits: dict[bytes, int] | None = None  # kept only for one search
        self.rows = Rows()
        self.spare = [Lanes(ZEROS) for _ in range(adapter.players + 1)]

    def seat_values(self, position: Position) -> vec[float]:
        """Each seat's expected final score, in units. Among rivals only the differences count."""
        self.rows.clear()
        seat_values = vec[float](self.adapter.seat_features(position, self.rows))
        if position.seat != NOBODY:
            to_come = self.network.to_come(self.rows, self.spare)
            for seat in range(len(to_come)):
                seat_values[seat] += to_come[seat]
        return seat_values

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
            root, terms = math.sqrt(left), self.network.spread
            spread = terms[0] + terms[1] * root + terms[2] * left
            _softmax(shares, spread * (1.0 + terms[3] * float(players - 2)))
        return shares

    def value(self, position: Position, seat: i64) -> Value:
        seat_values = self.seat_values(position)
        chance = self.chances(position, seat_values)[seat]
        rivals: i64 = len(seat_values) - 1
        if rivals == 0:
            return Value(chance, seat_values[0] * (1.0 if self.plays_for_points else 0.25))
        lead, mean_lead = 1e9, 0.0
        for rival in range(rivals + 1):
            if rival != seat:
                lead = min(lead, seat_values[seat] - seat_values[rival])
                mean_lead += (seat_values[seat] - seat_values[rival]) / float(rivals)
        if self.plays_for_points:
            return Value(chance, mean_lead)
        return Value(chance, chance + self.adapter.lead_weight * lead / (1.0 + abs(lead)))

    def logits(self, position: Position, moves: list[int]) -> vec[float]:
        """The moves' log priors, up to a constant."""
        self.rows.clear()
        head = self.adapter.move_features(position, moves, self.rows)
        return self.policies[position.seat].logits(head, self.rows, len(moves), self.spare)

    def priors(self, position: Position, moves: list[int]) -> vec[float]:
        priors = self.logits(position, moves)
        _softmax(priors, 1.0)
        return priors

    def choices(self, position: Position) -> list[int]:
        """The moves that a bot picks from, outside its playouts."""
        return self.adapter.prudent(position, self.adapter.candidates(position))

    def likeliest(self, position: Position) -> i64:
        moves = self.adapter.candidates(position)
        best: i64 = 0
        if len(moves) > 1:
            logits = self.logits(position, moves)
            for at in range(1, i64(len(moves))):
                if logits[at] > logits[best]:
                    best = at
        return moves[best]

    def play_until(self, position: Position, tick: i64) -> None:
        """Makes the likeliest moves, in place, until the clock shows `tick` or the game ends."""
        for _ in range(PLAYOUT_LIMIT):
            if position.seat == NOBODY or self.adapter.clock(position) >= tick:
                return
            position.apply(self._habitual(position))

    def _habitual(self, position: Position) -> i64:
        habits = self.habits
        if habits is None or (key := self.adapter.habit(position)) is None:
            return self.likeliest(position)
        move = habits.get(key)
        if move is None:
            if len(habits) == MOST_HABITS:
                habits.clear()
            move = habits[key] = self.likeliest(position)
        return move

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
