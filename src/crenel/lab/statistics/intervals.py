"""Estimates with confidence intervals, from running sums.

`tests` is the size of an estimate's family. Its intervals all hold together, at CONFIDENCE, however
they depend on each other (Bonferroni). An estimate that is given a smaller part of the family's
error has a larger `tests`.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate
from math import inf, sqrt

from scipy.special import bdtr, betaincinv, ndtri, stdtrit

from crenel.lab.statistics.results import Estimate

ALPHA = 0.05
CONFIDENCE = 1 - ALPHA


def estimate(value: float, low: float, high: float) -> Estimate:
    value, low, high = (round(float(each), 6) for each in (value, low, high))
    return Estimate(value=value, low=low, high=high)


@dataclass
class Sums:
    count: int = 0
    total: float = 0.0
    squares: float = 0.0

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(
            self.count + other.count, self.total + other.total, self.squares + other.squares
        )

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    @property
    def average(self) -> float:
        return self.total / max(1, self.count)


def share(wins: float, games: float, tests: float = 1) -> Estimate:
    """Clopper and Pearson's exact interval. It covers split wins too, which `binomtest` refuses."""
    tail = ALPHA / tests / 2
    low = betaincinv(wins, games - wins + 1, tail) if wins > 0 else 0.0
    high = betaincinv(wins + 1, games - wins, 1 - tail) if wins < games else 1.0
    return estimate(wins / games if games else 0, low, high)


def clustered_share(games: Counter[tuple[int, int]], tests: float = 1) -> Estimate:
    """A share of seats. `games` counts them by how many seats were tried and how many succeeded.

    A game's seats are not independent, so they count for as many as their scatter shows (Korn and
    Graubard), and never for more than they are.
    """
    tried = sum(seats * n for (seats, _), n in games.items())
    value = sum(hits * n for (_, hits), n in games.items()) / max(1, tried)
    scatter = sum(n * (hits - value * seats) ** 2 for (seats, hits), n in games.items())
    if 0 < value < 1:
        size = tried / max(1, scatter / (tried * value * (1 - value)))
    else:
        size = sum(n for (seats, _), n in games.items() if seats)
    return share(value * size, size, tests)


def mean(sums: Sums, tests: float = 1, most: float = inf, least: float = 0) -> Estimate:
    """Student's interval, for values from `least` to `most`. One value alone has none."""
    reach = _reach(sums.count, sums.total, sums.squares, tests) if sums.count > 1 else 0
    return estimate(sums.average, max(least, sums.average - reach), min(most, sums.average + reach))


def difference(sums: Sums, tests: float = 1, most: float = inf, step: float = 1) -> Estimate:
    """The mean of paired differences, each within `most` of 0.

    A few made-up pairs that differ by `step` each way are added, as Bonett and Price do for shares.
    Otherwise pairs that all happened to agree would prove that nothing ever differs.
    """
    padding = _padding(tests)
    count = sums.count + padding
    centre, value = sums.total / count, sums.average
    reach = _reach(count, sums.total, sums.squares + padding * step**2, tests)
    low, high = min(value, centre - reach), max(value, centre + reach)
    return estimate(value, max(-most, low), min(most, high))


def change_of_mean(
    before: Sums, after: Sums, covariance: float, tests: float, step: float
) -> Estimate:
    """From one mean of paired differences to another. `covariance` is that of the two means."""
    padding, variance = _padding(tests), 0.0
    for sums in before, after:
        scatter = sums.squares - sums.total * sums.average
        variance += scatter / max(1, sums.count) / max(1, sums.count - 1)
    # The made-up pairs are independent, however alike the real ones are.
    variance = max(0, variance - 2 * covariance)
    variance += sum(padding * (step / max(1, sums.count)) ** 2 for sums in (before, after))
    freedom = min(before.count, after.count) + padding - 1
    value = after.average - before.average
    reach = float(stdtrit(freedom, 1 - ALPHA / tests / 2)) * sqrt(variance)
    return estimate(value, value - reach, value + reach)


def _padding(tests: float) -> float:
    return float(ndtri(ALPHA / tests / 2)) ** 2 / 2


def _reach(count: float, total: float, squares: float, tests: float) -> float:
    variance = max(0.0, squares - total * total / count) / (count - 1)
    return float(stdtrit(count - 1, 1 - ALPHA / tests / 2)) * sqrt(variance / count)


def median(counts: Counter[float], tests: float = 1) -> Estimate:
    """Between two order statistics, which assumes nothing about the distribution."""
    size = counts.total()
    tail = ALPHA / tests / 2
    rank = max(1, int(size / 2 + float(ndtri(tail)) * sqrt(size) / 2) + 2)
    while rank > 1 and bdtr(rank - 1, size, 0.5) > tail:
        rank -= 1
    middle = (_ranked(counts, (size + 1) // 2) + _ranked(counts, size // 2 + 1)) / 2
    return estimate(middle, _ranked(counts, rank), _ranked(counts, size + 1 - rank))


def quantile(counts: Counter[float], part: float) -> float:
    return _ranked(counts, max(1, round(part * counts.total())))


def _ranked(counts: Counter[float], rank: int) -> float:
    values = sorted(counts)
    reached = accumulate(counts[value] for value in values)
    return next(value for value, total in zip(values, reached, strict=True) if total >= rank)
