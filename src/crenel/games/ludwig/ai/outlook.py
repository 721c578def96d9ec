# crenel: compile
"""What all seats can see coming: the rounds that are left, and the races for the Favors."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.games.ludwig.model import goals
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.goals import Goal
from crenel.games.ludwig.model.state import GameState
from crenel.games.ludwig.rules.favors import favor_counts, favor_points
from crenel.games.ludwig.rules.measures import measure_tile
from crenel.games.ludwig.rules.rounds import is_solo

POINTS: Final = 5.0  # to one unit of a feature
COMPLETE_SHARE: Final = 0.3  # of the tiles still to come


def rounds_left(state: GameState) -> float:
    """After this one."""
    config = state.config
    cards_a_round = float(len(config.prices) if is_solo(config) else config.players)
    rounds = float(len(state.supply.cards)) / cards_a_round
    return min(rounds, float(config.round_limit - state.round))


def card_shares(config: Config) -> vec[float]:
    """The points that an average room adds to each Bonus card."""
    shares = vec[float]([0.0] * len(config.bonus_cards))
    for number, card in enumerate(config.bonus_cards):
        share = COMPLETE_SHARE if card.traits == goals.COMPLETE else 0.0
        for tile in config.tiles:
            share += float(measure_tile(card, tile)) / float(len(config.tiles))
        shares[number] = share * float(card.points) / float(card.per)
    return shares


def set_within_reach(card: Goal, missing: int, rounds: float) -> float:
    """A Bonus card's points, less by each room that its set is `missing` for the rounds left."""
    return float(card.points) * max(0.0, 1.0 - float(missing.bit_count()) / (1.0 + rounds))


@final
class Outlook:
    def __init__(self, state: GameState, this_round: float) -> None:
        """`this_round` is how much of it counts as still to be played."""
        self.state: Final = state
        self.rounds = min(14.0, rounds_left(state) + this_round)
        self.soon = min(1.0, self.rounds / 4.0)
        self._counts: list[vec[i64]] = []

    def counts(self, favor: i64) -> vec[i64]:
        """Counted when first asked for, since most tiles bear on no Favor."""
        if not self._counts:
            self._counts = [vec[i64]() for _ in self.state.favors]
        if len(self._counts[favor]) == 0:
            self._counts[favor] = favor_counts(self.state, self.state.favors[favor])
        return self._counts[favor]

    def favor_points(self, favor: i64, seat: i64, more: i64) -> float:
        """What it would pay now, if the seat had so much more."""
        counts = self.counts(favor)
        counts[seat] += more
        points = favor_points(counts[seat], counts, self.state.config.favor_places)
        counts[seat] -= more
        return float(points)

    def likely_favor_points(self, favor: i64, seat: i64, more: i64) -> float:
        """The same, but for the doubt that a small lead may yet be lost."""
        config, counts = self.state.config, self.counts(favor)
        doubt = _favor_step(config, self.state.favors[favor]) * math.sqrt(self.rounds + 0.1)
        place, likely = 0.0, 0.0
        for rival in range(i64(len(counts))):
            if rival != seat:
                behind = float(counts[rival] - counts[seat] - more) / doubt
                place += 0.5 + 0.5 * behind / math.sqrt(1.0 + behind * behind)
        above: i64 = int(place)
        for step in range(above, min(above + 2, i64(len(config.favor_places)))):
            likely += (1.0 - abs(place - float(step))) * float(config.favor_places[step])
        return likely if counts[seat] + more > 0 else 0.6 * self.soon * likely

    def likely_favor_gain(self, favor: i64, seat: i64, more: i64) -> float:
        before = self.likely_favor_points(favor, seat, 0)
        return self.likely_favor_points(favor, seat, more) - before


def _favor_step(config: Config, favor: Goal) -> float:
    """About how far a lead in this Favor moves in a round."""
    if favor.measure == goals.MONEY:
        return 1.5 * float(config.bank_money)
    if favor.measure == goals.SQUARE_FEET:
        return 0.5 * float(config.sizes[len(config.sizes) // 2])
    return 1.0 if favor.measure == goals.EXTERNAL_DOORS else 0.6


def power(base: float, times: i64) -> float:
    result = 1.0
    for _ in range(times):
        result *= base
    return result
