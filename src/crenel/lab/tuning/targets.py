"""What tuning aims for, and how far a candidate falls short."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from statistics import fmean
from typing import TypedDict

from crenel.core.adapters.playtest import TACTIC
from crenel.core.errors import BadSetup
from crenel.lab.reports.wording import listed, numbers, seat_name, with_players
from crenel.lab.statistics.intervals import estimate, mean, median, share
from crenel.lab.statistics.results import Estimate
from crenel.lab.statistics.series import SeriesStats
from crenel.util.quoting import quote, unknown

NUMBER = r"\s*(-?\d{1,9}(?:\.\d{1,9})?)\s*"
TARGET = re.compile(rf"\s*(\w+)\s*(?:<={NUMBER}|>={NUMBER}|={NUMBER}\.\.{NUMBER})", re.ASCII)


@dataclass(frozen=True)
class Metric:
    """`read` gives a series' estimates by name, for a family of so many tests."""

    words: str
    read: Callable[[SeriesStats, int], Mapping[str, Estimate]]
    unit: float  # a miss of this much counts as 1


def _points(found: Estimate) -> Estimate:
    return estimate(100 * found["value"], 100 * found["low"], 100 * found["high"])


def _seat_edges(stats: SeriesStats, tests: int) -> dict[str, Estimate]:
    edges = {}
    for seat, found in enumerate(stats.seats(tests)):
        fair = 1 / stats.players
        below, above = fair - found["low"], found["high"] - fair
        edge = estimate(abs(found["value"] - fair), max(0, -below, -above), max(below, above))
        edges[seat_name(seat)] = _points(edge)
    return edges


def _worths(stats: SeriesStats, tests: int) -> dict[str, Estimate]:
    elements = [element for element in stats.playtest.elements if element.kind != TACTIC]
    return {element.name: _points(stats.worth(element, tests)) for element in elements}


METRICS = {
    "seat_edge": Metric("points between a seat's wins and a fair share", _seat_edges, 2),
    "turns": Metric("median turns a player", lambda t, n: {"": median(t.lengths, n)}, 1),
    "worth": Metric("points that each card or room is worth", _worths, 4),
    "lead_changes": Metric("lead changes a game", lambda t, n: {"": mean(t.lead_changes, n)}, 0.25),
    "choices": Metric(
        "percent of turns that are real choices",
        lambda t, n: {"": _points(mean(t.choices, n, 1))},
        3,
    ),
    "cut_off": Metric(
        "percent of games cut off",
        lambda t, n: {"": _points(share(t.cut_off, t.series.games, n))},
        1,
    ),
}


class Check(TypedDict):
    players: int
    of: str
    found: Estimate
    verdict: str  # met, missed or unclear


class TargetResult(TypedDict):
    target: str
    words: str
    verdict: str
    checks: list[Check]


@dataclass(frozen=True)
class Target:
    text: str
    metric: str
    low: float
    high: float

    def miss(self, value: float) -> float:
        """How far outside the range; negative inside it."""
        return max(self.low - value, value - self.high)

    def shortfall(self, all_stats: Sequence[SeriesStats]) -> float:
        """The mean squared miss, in the metric's units, over all that the target covers."""
        metric = METRICS[self.metric]
        values = [each["value"] for stats in all_stats for each in metric.read(stats, 1).values()]
        return fmean([(max(0, self.miss(value)) / metric.unit) ** 2 for value in values] or [0])

    def assessed(self, all_stats: Sequence[SeriesStats]) -> TargetResult:
        metric = METRICS[self.metric]
        tests = sum(len(metric.read(stats, 1)) for stats in all_stats)
        checks: list[Check] = [
            {"players": stats.players, "of": name, "found": found, "verdict": self._verdict(found)}
            for stats in all_stats
            for name, found in metric.read(stats, tests).items()
        ]
        checks.sort(key=lambda check: -self.miss(check["found"]["value"]))
        verdicts = {check["verdict"] for check in checks}
        verdict = next((each for each in ("missed", "unclear") if each in verdicts), "met")
        return {"target": self.text, "words": metric.words, "verdict": verdict, "checks": checks}

    def _verdict(self, found: Estimate) -> str:
        if self.low <= found["low"] and found["high"] <= self.high:
            return "met"
        return "missed" if found["high"] < self.low or self.high < found["low"] else "unclear"


def worded(target: TargetResult) -> str:
    """With the checks that decide its verdict, the worst first."""
    verdict = target["verdict"]
    said = {"met": "met; closest", "missed": "missed", "unclear": "too close to call"}[verdict]
    checks = [
        f"{check['of']} {numbers(check['found'])} {with_players([check['players']])}".strip()
        for check in target["checks"]
        if check["verdict"] == verdict
    ]
    shown = listed(checks[:1] if verdict == "met" else checks, 4)
    return f"{target['target']} ({target['words']}) is {said}: {shown or 'nothing to check'}."


def read_targets(texts: Sequence[str]) -> list[Target]:
    if not texts:
        raise BadSetup("tuning needs a target")
    return [_target(text) for text in texts]


def _target(text: str) -> Target:
    found = TARGET.fullmatch(text)
    if found is None:
        raise BadSetup(f"a target is NAME<=MOST, NAME>=LEAST or NAME=LOW..HIGH, not {quote(text)}")
    name, most, least, low, high = found.groups()
    if name not in METRICS:
        raise BadSetup(unknown("target", name, METRICS))
    target = Target(
        "".join(text.split()), name, float(least or low or -inf), float(most or high or inf)
    )
    if target.low > target.high:
        raise BadSetup(f"the target {quote(text)} must have its lowest value first")
    return target
