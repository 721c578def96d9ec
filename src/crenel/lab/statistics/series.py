"""Sums up a series, in the same memory however many games it has."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from crenel.core.adapters.playtest import Element
from crenel.lab.running.playing import CUT_OFF_KEPT, GameResult, Series, playtest_of
from crenel.lab.statistics import results
from crenel.lab.statistics.intervals import Sums, difference, mean, median, quantile, share
from crenel.lab.statistics.results import Estimate

# An element is too strong if it is surely worth more than this share of the win.
STRONG = 0.25
# And unused if it is surely chosen in fewer games than this.
SELDOM = 0.01


class SeriesStats:
    def __init__(self, series: Series, games: Iterable[GameResult]) -> None:
        self.series = series
        self.players = series.game.players
        self.playtest = playtest_of(series.game)
        self.wins = [0.0] * self.players
        self.lengths: Counter[float] = Counter()
        self.endings: Counter[str] = Counter()
        self.changes: Counter[int] = Counter()
        self.cut_off = 0
        self.turns, self.decisions, self.top_score = Sums(), Sums(), Sums()
        self.lead_changes, self.halfway = Sums(), Sums()
        self.choices, self.idle, self.watched = Sums(), Sums(), Sums()
        self.worths: defaultdict[str, Sums] = defaultdict(Sums)
        self._extremes: dict[str, GameResult] = {}
        self._cut_off_games: list[GameResult] = []
        for game in games:
            self._add(game)

    def _add(self, game: GameResult) -> None:
        for seat in game.winners:
            self.wins[seat] += 1 / len(game.winners)
        self.lengths[game.turns_a_player] += 1
        self.endings[game.reason] += 1
        self.changes[game.lead_changes] += 1
        self.turns.add(game.turns_a_player)
        self.decisions.add(game.decisions)
        self.top_score.add(max(game.scores))
        self.lead_changes.add(game.lead_changes)
        if game.halfway_leader is not None:
            self.halfway.add(game.share(game.halfway_leader))
        self.choices.add(game.choices / max(1, game.turns))
        self.idle.add(game.idle / max(1, game.turns))
        self.watched.add(won := game.watched_share)
        for key, without in game.denied.items():
            self.worths[key].add(won - without)
        if game.turns < self._extremes.setdefault("shortest", game).turns:
            self._extremes["shortest"] = game
        if game.turns > self._extremes.setdefault("longest", game).turns:
            self._extremes["longest"] = game
        if game.cut_off:
            self.cut_off += 1
            if self.cut_off <= CUT_OFF_KEPT:
                self._cut_off_games.append(game)

    def odd_games(self) -> list[tuple[str, GameResult]]:
        return [*self._extremes.items(), *(("cut_off", game) for game in self._cut_off_games)]

    def seats(self, tests: int) -> list[Estimate]:
        return [share(wins, self.series.games, tests) for wins in self.wins]

    def worth(self, element: Element, tests: int) -> Estimate:
        """The share of the win that a seat loses if denied an element that it wants to use."""
        return difference(self.worths[element.key], tests, most=1)

    def length(self) -> results.Length:
        return {
            "median": median(self.lengths),
            "mean": mean(self.turns),
            "usual": [round(quantile(self.lengths, part), 6) for part in (0.1, 0.9)],
            "decisions": mean(self.decisions),
            "histogram": [[round(turns, 6), n] for turns, n in sorted(self.lengths.items())],
        }

    def ending_shares(self) -> list[results.Ending]:
        games = self.series.games
        return [
            {"reason": reason, "words": words, "share": share(self.endings[reason], games)}
            for reason, words in self.playtest.endings.items()
        ]

    def lead(self) -> results.Lead:
        return {
            "changes": mean(self.lead_changes),
            "never_changes": share(self.changes[0], self.series.games),
            "halfway_games": self.halfway.count,
            "halfway_leader_wins": share(self.halfway.total, self.halfway.count),
            "histogram": [[changes, n] for changes, n in sorted(self.changes.items())],
        }

    def elements(self, tests: int, margin: float) -> list[results.ElementResult]:
        found: list[results.ElementResult] = []
        for element in self.playtest.elements if self.series.trials else []:
            pairs = self.worths[element.key].count
            used, worth = share(pairs, self.series.trials, tests), self.worth(element, tests)
            found.append(
                results.ElementResult(
                    kind=element.kind,
                    id=element.id,
                    name=element.name,
                    pairs=pairs,
                    used=used,
                    worth=worth,
                    verdict=verdict(used, worth, margin),
                )
            )
        return sorted(found, key=lambda each: -each["worth"]["value"])


def verdict(used: Estimate, worth: Estimate, margin: float) -> results.ElementVerdict:
    """Every verdict but `unclear` is a claim that the whole interval supports."""
    if worth["low"] > STRONG:
        return "too_strong"
    if -margin < worth["low"] and worth["high"] < margin:
        return "useless"
    if worth["low"] > 0:
        return "useful"
    if worth["high"] < 0:
        return "harmful"
    return "unused" if used["high"] < SELDOM else "unclear"


def seat_verdict(seats: list[Estimate], margin: float) -> results.SeatVerdict:
    fair = 1 / len(seats)
    if any(not seat["low"] <= fair <= seat["high"] for seat in seats):
        return "slight_edge" if _all_within(seats, fair, margin) else "edge"
    return "fair" if _all_within(seats, fair, margin) else "unclear"


def _all_within(seats: list[Estimate], fair: float, margin: float) -> bool:
    return all(fair - margin < seat["low"] and seat["high"] < fair + margin for seat in seats)
