"""An element's worth and verdict, by a group-sequential design.

The trials are looked at after the first of them and after each doubling. Each look has a fixed part
of the error, and the parts sum to 1. So the intervals of all looks hold together, and whichever
look a run stops at, for whatever reason, its interval is valid.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import inf

from crenel.core.adapters.playtest import Element
from crenel.lab.running.observing import GameResult
from crenel.lab.statistics.intervals import Sums, change_of_mean, difference, share
from crenel.lab.statistics.results import ElementResult, ElementVerdict, Estimate
from crenel.lab.words import english

# An element is too strong if it is surely worth more than this share of the win.
STRONG = 0.25
# And unused if it is surely chosen in fewer games than this.
SELDOM = 0.01
# So many looks have equal parts of the error. One more such part is halved among all later ones.
EQUAL_LOOKS = 7
FORECAST_DOUBLINGS = 30


@dataclass(frozen=True)
class Scale:
    """What worth is measured in."""

    margin: float
    strong: float = STRONG
    is_share: bool = True
    step: float = 1  # that a pair which differs might well differ by


def scale_for(players: int, margin_points: float) -> Scale:
    """A share of the win; or alone, points of score, of which fewer matter."""
    return Scale(margin_points / 100) if players > 1 else Scale(margin_points / 3, 10, False, 10)


@dataclass(frozen=True)
class Worth:
    """The evidence on one element at one look, of a family of `family` elements."""

    element: Element
    scale: Scale
    family: int
    sums: Sums
    trials: int
    look: int | None = 0  # from 0; None if no second look was ever to be taken

    @property
    def looks_factor(self) -> int:
        """One over this look's part of the error."""
        if self.look is None:
            return 1
        return (EQUAL_LOOKS + 1) << max(0, self.look + 1 - EQUAL_LOOKS)

    def doubled(self, further: Sums) -> "Worth":
        look = (self.look or 0) + 1
        return replace(self, sums=self.sums + further, trials=2 * self.trials, look=look)

    def estimate(self, family: int | None = None) -> Estimate:
        """What a seat loses if it is denied an element that it wants to use."""
        tests = (family or self.family) * self.looks_factor
        return difference(self.sums, tests, 1 if self.scale.is_share else inf, self.scale.step)

    @property
    def used(self) -> Estimate:
        return share(self.sums.count, self.trials, self.family * self.looks_factor)

    @property
    def verdict(self) -> ElementVerdict:
        return verdict(self.used, self.estimate(), self.scale)

    @property
    def is_open(self) -> bool:
        """Also if it is surely useful, and looks too strong without being shown to be."""
        found = self.verdict
        return found == "unclear" or (found == "useful" and self.sums.average > self.scale.strong)

    def trials_to_settle(self) -> int | None:
        """The first look that would give a verdict, if further trials came out like these."""
        worth = self
        for _ in range(FORECAST_DOUBLINGS):
            if worth.verdict != "unclear":
                return None if worth is self else worth.trials
            worth = worth.doubled(worth.sums)
        return worth.trials

    def result(self, game: str) -> ElementResult:
        return {
            "kind": self.element.kind,
            "id": self.element.id,
            "name": english(game).element(self.element),
            "pairs": self.sums.count,
            "used": self.used,
            "worth": self.estimate(),
            "verdict": self.verdict,
            "trials": self.trials,
            "trials_to_settle": self.trials_to_settle(),
        }


def verdict(used: Estimate, worth: Estimate, scale: Scale) -> ElementVerdict:
    """Every verdict but `unclear` is a claim that the whole interval supports."""
    if worth["low"] > scale.strong:
        return "too_strong"
    if -scale.margin < worth["low"] and worth["high"] < scale.margin:
        return "useless"
    if worth["low"] > 0:
        return "useful"
    if worth["high"] < 0:
        return "harmful"
    return "unused" if used["high"] < SELDOM else "unclear"


def worth_changes(
    before: dict[str, Worth],
    after: dict[str, Worth],
    games: Iterable[tuple[GameResult, GameResult]],
    tests: int,
) -> dict[str, Estimate]:
    """For each element that was used in both. `games` pairs the trials that may share a deal."""
    keys = [key for key in before if key in after and before[key].sums.count]
    products = {key: 0.0 for key in keys if after[key].sums.count}
    for first, second in games:
        old, new = first.worths, second.worths
        for key in old.keys() & new.keys() & products.keys():
            a, b = before[key].sums, after[key].sums
            products[key] += (old[key] - a.average) * (new[key] - b.average) / a.count / b.count
    return {key: _change(before[key], after[key], products[key], tests) for key in products}


def is_change_open(one: Worth, other: Worth, tests: int) -> bool:
    """Until a change is seen, or is surely no more than both sides' margins together."""
    if not (one.sums.count and other.sums.count):
        return False
    found = _change(one, other, 0, tests)
    is_small = max(-found["low"], found["high"]) < 2 * one.scale.margin
    return found["low"] <= 0 <= found["high"] and not is_small


def _change(before: Worth, after: Worth, covariance: float, tests: int) -> Estimate:
    """Each pair of looks at which the two might stop has its part of the error."""
    tests *= before.looks_factor * after.looks_factor
    return change_of_mean(before.sums, after.sums, covariance, tests, before.scale.step)
