"""Sums up games of one set-up, in the same memory however many there are."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import inf

from crenel.core.game import Game
from crenel.lab.running.observing import GameResult, playtest_of
from crenel.lab.running.playing import CUT_OFF_KEPT, Series
from crenel.lab.statistics import results
from crenel.lab.statistics.funnel import FunnelCounts
from crenel.lab.statistics.intervals import Sums, mean, median, quantile, share
from crenel.lab.statistics.results import Estimate
from crenel.lab.words import english


class GameStats:
    def __init__(self, game: Game) -> None:
        self.game, self.players = game, game.players
        self.playtest = playtest_of(game)
        self.games = self.cut_off = 0
        self.wins = [0.0] * self.players
        self.lengths: Counter[float] = Counter()
        self.endings: Counter[str] = Counter()
        self.changes: Counter[int] = Counter()
        self.scores: Counter[float] = Counter()
        self.parts: Counter[str] = Counter()
        self.turns, self.decisions, self.top_score = Sums(), Sums(), Sums()
        self.lead_changes, self.halfway = Sums(), Sums()
        self.choices, self.idle = Sums(), Sums()
        self.funnel = FunnelCounts(self.playtest, self.players)

    def add(self, game: GameResult) -> None:
        self.games += 1
        self.cut_off += game.cut_off
        for seat in game.winners:
            self.wins[seat] += 1 / len(game.winners)
        self.lengths[game.turns_a_player] += 1
        self.endings[game.reason] += 1
        self.changes[game.lead_changes] += 1
        self.scores[max(game.scores)] += 1
        self.parts.update(game.parts)
        self.turns.add(game.turns_a_player)
        self.decisions.add(game.decisions)
        self.top_score.add(max(game.scores))
        self.lead_changes.add(game.lead_changes)
        if game.halfway_leader is not None:
            self.halfway.add(game.share(game.halfway_leader))
        self.choices.add(game.choices / max(1, game.turns))
        self.idle.add(game.idle / max(1, game.turns))
        if game.funnel is not None:
            self.funnel.add(game.funnel)

    def figures(self, counts: list[int]) -> results.Figures:
        """`counts` has the players of every table beside which this one is read."""
        contested = [players for players in counts if players > 1]
        return {
            "players": self.players,
            "games": self.games,
            "seats": self.seats(sum(contested)),
            "length": self.length(),
            "endings": self.ending_shares(),
            "cut_off": share(self.cut_off, self.games),
            "lead": self.lead(max(1, len(contested))),
            "choices": mean(self.choices, most=1),
            "idle": mean(self.idle, most=1),
            "score": self.score(),
            "funnel": self.funnel.funnels(),
        }

    def seats(self, tests: int) -> list[Estimate]:
        return [share(wins, self.games, tests) for wins in self.wins if self.players > 1]

    def length(self) -> results.Length:
        return {
            "median": median(self.lengths),
            "mean": mean(self.turns),
            "usual": _usual(self.lengths),
            "decisions": mean(self.decisions),
            "histogram": [[round(turns, 6), n] for turns, n in sorted(self.lengths.items())],
        }

    def ending_shares(self) -> list[results.Ending]:
        return [
            {
                "reason": reason,
                "words": english(self.game.id).of_game(f"ending.{reason}"),
                "share": share(self.endings[reason], self.games),
            }
            for reason in self.playtest.endings
        ]

    def lead(self, tests: int) -> results.Lead:
        return {
            "changes": mean(self.lead_changes),
            "never_changes": share(self.changes[0], self.games),
            "halfway_games": self.halfway.count,
            "halfway_leader_wins": share(self.halfway.total, self.halfway.count, tests),
            "histogram": [[changes, n] for changes, n in sorted(self.changes.items())],
        }

    def score(self) -> results.Score:
        return {
            "mean": mean(self.top_score, least=-inf),
            "usual": _usual(self.scores),
            "histogram": [[int(score), n] for score, n in sorted(self.scores.items())],
            "parts": {part: round(total / self.games, 6) for part, total in self.parts.items()},
        }


class SeriesStats(GameStats):
    """Of bots' games, which also have trials and odd games to keep."""

    def __init__(self, series: Series, games: Iterable[GameResult]) -> None:
        super().__init__(series.game)
        self.series = series
        self.watched = Sums()
        self.worths: defaultdict[str, Sums] = defaultdict(Sums)
        self._extremes: dict[str, GameResult] = {}
        self._cut_off_games: list[GameResult] = []
        for game in games:
            self.add(game)

    def add(self, game: GameResult) -> None:
        super().add(game)
        self.watched.add(game.watched_payoff)
        for key, worth in game.worths.items():
            self.worths[key].add(worth)
        if game.turns < self._extremes.setdefault("shortest", game).turns:
            self._extremes["shortest"] = game
        if game.turns > self._extremes.setdefault("longest", game).turns:
            self._extremes["longest"] = game
        if game.cut_off and self.cut_off <= CUT_OFF_KEPT:
            self._cut_off_games.append(game)

    def odd_games(self) -> list[tuple[str, GameResult]]:
        return [*self._extremes.items(), *(("cut_off", game) for game in self._cut_off_games)]


def _usual(counts: Counter[float]) -> list[float]:
    return [round(quantile(counts, part), 6) for part in (0.1, 0.9)]


def seat_verdict(seats: list[Estimate], margin: float) -> results.SeatVerdict:
    fair = 1 / max(1, len(seats))
    if any(not seat["low"] <= fair <= seat["high"] for seat in seats):
        return "slight_edge" if _all_within(seats, fair, margin) else "edge"
    return "fair" if _all_within(seats, fair, margin) else "unclear"


def _all_within(seats: list[Estimate], fair: float, margin: float) -> bool:
    return all(fair - margin < seat["low"] and seat["high"] < fair + margin for seat in seats)
