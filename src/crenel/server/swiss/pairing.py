"""Who sits with whom in the next round, and in which seat.

Every two entrants have a cost of sharing a table, and a local search makes the total small. Empty
chairs are dealt like entrants, so the same search rotates the byes and the short tables.
"""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations, permutations

from crenel.server.swiss.standings import Match, standings

# Each of these three outweighs all that follow. A gap in points costs its square, counted in wins.
TWO_EMPTY_CHAIRS, SECOND_BYE, SAME_RIVAL = 1e12, 1e9, 1e5
SHORT_TABLE_AGAIN, SAME_SEAT_WANTED = 20.0, 2.0
# A small field has dead ends, and is cheap to search again from a shuffle.
PAIRS_TO_RETRY, MOST_RETRIES = 20_000, 40

Costs = list[list[float]]


class _Past:
    def __init__(self, entrants: Sequence[str], matches: Sequence[Match], size: int) -> None:
        self._size = size
        self.wins = {s.id: s.points / (size - 1) for s in standings(entrants, matches, size)}
        self._lowest = min(self.wins.values())
        self._met: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._short: Counter[str] = Counter()
        self._seats: Counter[tuple[str, int]] = Counter()
        self._lateness: defaultdict[str, float] = defaultdict(float)
        for players, _ in matches:
            for seat, player in enumerate(players):
                self._met[player].update(players)
                self._short[player] += len(players) < size
                if len(players) > 1:
                    self._seats[player, seat] += 1
                    self._lateness[player] += _lateness(seat, len(players))

    def cost(self, one: str | None, other: str | None) -> float:
        """Of sharing a table. None is an empty chair."""
        if one is None or other is None:
            if (player := one or other) is None:
                return TWO_EMPTY_CHAIRS
            again = SECOND_BYE if self._size == 2 else SHORT_TABLE_AGAIN
            return again * self._short[player] + (self.wins[player] - self._lowest) ** 2
        cost = SAME_RIVAL * self._met[one].get(other, 0) ** 2
        if self._size == 2:
            cost += SAME_SEAT_WANTED * max(0, self._lateness[one] * self._lateness[other]) ** 2
        return cost + (self.wins[one] - self.wins[other]) ** 2

    def unfairness(self, order: Sequence[str]) -> float:
        return sum(
            (self._lateness[player] + _lateness(seat, len(order))) ** 2 + self._seats[player, seat]
            for seat, player in enumerate(order)
        )


def pair(
    entrants: Sequence[str], matches: Sequence[Match], table_size: int, seed: str
) -> list[tuple[str, ...]]:
    """Each table's players in seat order, the leaders' first. A last table of one is the bye."""
    rng, past = random.Random(seed), _Past(entrants, matches, table_size)
    ranked = sorted(rng.sample(entrants, len(entrants)), key=lambda each: -past.wins[each])
    chairs: list[str | None] = [*ranked, *[None] * (-len(ranked) % table_size)]
    costs = [[past.cost(one, other) for other in chairs] for one in chairs]
    numbers = range(len(chairs))
    retries = min(MOST_RETRIES, PAIRS_TO_RETRY // len(chairs) ** 2) if matches else 0
    starts = [list(numbers), *(rng.sample(numbers, len(numbers)) for _ in range(retries))]
    found = (_improved(start, table_size, costs) for start in starts)
    best = min(found, key=lambda tables: _total(tables, costs))
    tables = [[ranked[n] for n in table if n < len(ranked)] for table in sorted(best, key=min)]
    return [
        min(permutations(rng.sample(table, len(table))), key=past.unfairness)
        for table in sorted(tables, key=lambda table: len(table) == 1)
    ]


def _lateness(seat: int, size: int) -> float:
    """From -0.5 for the first to play to 0.5 for the last."""
    return seat / (size - 1) - 0.5 if size > 1 else 0


def _total(tables: Iterable[list[int]], costs: Costs) -> float:
    return math.fsum(costs[a][b] for table in tables for a, b in combinations(table, 2))


def _improved(order: list[int], size: int, costs: Costs) -> list[list[int]]:
    """Swaps people between tables until no swap helps."""
    tables = [order[start : start + size] for start in range(0, len(order), size)]
    unsettled = set(range(len(tables)))
    while unsettled:
        number = unsettled.pop()
        for other, table in enumerate(tables):
            if other != number and _swap(tables[number], table, costs):
                unsettled |= {number, other}
    return tables


def _swap(one: list[int], other: list[int], costs: Costs) -> bool:
    for a in one:
        for b in other:
            gains = [costs[a][x] - costs[b][x] for x in one if x != a]
            gains += [costs[b][x] - costs[a][x] for x in other if x != b]
            # Beyond any rounding of the large costs, or two swaps could undo each other for ever.
            if sum(gains) > 0.01:
                one[one.index(a)], other[other.index(b)] = b, a
                return True
    return False
