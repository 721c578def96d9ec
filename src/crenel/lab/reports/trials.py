"""Spends further trials on the elements whose verdict is still open."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import TypeAlias

from crenel.lab.running.playing import Series
from crenel.lab.running.runner import Runner
from crenel.lab.statistics.intervals import Sums
from crenel.lab.statistics.results import ElementResult
from crenel.lab.statistics.series import SeriesStats
from crenel.lab.statistics.worth import Worth, scale_for


class Evidence:
    """A series' figures, and the worth of each element that it tests, by key."""

    def __init__(
        self,
        stats: SeriesStats,
        margin: float,
        family: int = 1,
        doublings: int = 0,
        followed: Collection[str] | None = None,
        label: str = "",
    ) -> None:
        """Only the `followed` may get further trials; by default all. `label` picks their deals."""
        self.stats, self.doublings, self._label = stats, doublings, label
        self.scale = scale_for(stats.players, margin)
        series = stats.series
        self.worths = {
            element.key: Worth(
                element,
                self.scale,
                family,
                stats.worths[element.key],
                series.trials,
                look=0 if doublings and (followed is None or element.key in followed) else None,
            )
            for element in stats.playtest.elements
            if series.trials and series.tests(element)
        }

    def further(self, look: int, tested: Sequence[str]) -> Series:
        """The trials that lead from the look before to this one."""
        series = further_series(self.stats.series, look)
        return replace(series, deals=f"{series.deals} {self._label}", tested=tuple(tested))

    def results(self) -> list[ElementResult]:
        found = [worth.result(self.stats.game.id) for worth in self.worths.values()]
        return sorted(found, key=lambda each: -each["worth"]["value"])


def further_series(series: Series, look: int) -> Series:
    trials = series.trials << (look - 1)
    deals = f"{series.deals} look {look}"
    return replace(series, games=trials, trials=trials, deals=deals, funnel_games=0)


def all_further_series(series: Series, doublings: int) -> list[Series]:
    """The most that may be played, for the total that progress is told against."""
    return [further_series(series, look) for look in range(1, doublings + 1)]


# Whether one more look should be taken at an element of a series.
IsOpen: TypeAlias = Callable[[Evidence, Worth], bool]


def lacks_verdict(evidence: Evidence, worth: Worth) -> bool:
    return worth.is_open


def settle(
    runner: Runner,
    all_evidence: Sequence[Evidence],
    is_open: IsOpen = lacks_verdict,
) -> None:
    """What a look tests follows from whole earlier looks, so no worker's pace can change it."""
    going, look = list(all_evidence), 0
    while going:
        look += 1
        played: dict[Evidence, Series] = {}
        for evidence in going:
            tested = [
                k for k, w in evidence.worths.items() if w.look == look - 1 and is_open(evidence, w)
            ]
            if tested and look <= evidence.doublings:
                played[evidence] = evidence.further(look, tested)
            else:
                needless = all_further_series(evidence.stats.series, evidence.doublings)
                runner.forgo(needless[look - 1 :])
        runner.play(list(played.values()))
        for evidence, series in played.items():
            sums: defaultdict[str, Sums] = defaultdict(Sums)
            for game in runner.store.games(series):
                for key, worth in game.worths.items():
                    sums[key].add(worth)
            for key in series.tested or ():
                evidence.worths[key] = evidence.worths[key].doubled(sums[key])
        going = list(played)
