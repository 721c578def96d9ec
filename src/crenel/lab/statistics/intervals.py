"""Estimates with confidence intervals, from running sums.

`tests` is the size of an estimate's family. Its intervals all hold together, at CONFIDENCE, however
they depend on each other (Bonferroni).
"""

from collections import Counter
from itertools import accumulate
from math import sqrt

from scipy.special import bdtr, betaincinv, ndtri, stdtrit

from crenel.lab.statistics.results import Estimate

ALPHA = 0.05
CONFIDENCE = 1 - ALPHA


def estimate(value: float, low: float, high: float) -> Estimate:
    value, low, high = (round(float(each), 6) for each in (value, low, high))
    return Estimate(value=value, low=low, high=high)


class Sums:
    def __init__(self) -> None:
        self.count = 0
        self.total = 0.0
        self.squares = 0.0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    @property
    def average(self) -> float:
        return self.total / max(1, self.count)


def share(wins: float, games: int, tests: int = 1) -> Estimate:
    """Clopper and Pearson's exact interval. It covers split wins too, which `binomtest` refuses."""
    tail = ALPHA / tests / 2
    low = betaincinv(wins, games - wins + 1, tail) if wins > 0 else 0.0
    high = betaincinv(wins + 1, games - wins, 1 - tail) if wins < games else 1.0
    return estimate(wins / max(1, games), low, high)


def mean(sums: Sums, tests: int = 1, most: float = float("inf")) -> Estimate:
    """Student's interval, for two or more values from 0 to `most`."""
    reach = _reach(sums.count, sums.total, sums.squares, tests)
    return estimate(sums.average, max(0, sums.average - reach), min(most, sums.average + reach))


def difference(sums: Sums, tests: int = 1, most: float = float("inf")) -> Estimate:
    """The mean of paired differences, each within `most` of 0.

    A few made-up pairs that differ by 1 each way are added, as Bonett and Price do for shares.
    Otherwise pairs that all happened to agree would prove that nothing ever differs.
    """
    padding = float(ndtri(ALPHA / tests / 2)) ** 2 / 2
    count = sums.count + padding
    centre, value = sums.total / count, sums.average
    reach = _reach(count, sums.total, sums.squares + padding, tests)
    low, high = min(value, centre - reach), max(value, centre + reach)
    return estimate(value, max(-most, low), min(most, high))


def _reach(count: float, total: float, squares: float, tests: int) -> float:
    variance = max(0.0, squares - total * total / count) / (count - 1)
    return float(stdtrit(count - 1, 1 - ALPHA / tests / 2)) * sqrt(variance / count)


def median(counts: Counter[float], tests: int = 1) -> Estimate:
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
