"""`crenel lab compare`: what changes from one variant to another."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from math import inf
from pathlib import Path

from crenel.core.errors import BadSetup
from crenel.core.game import Game
from crenel.lab.reports.findings import comparison_finding
from crenel.lab.reports.outputs import write_games, write_records, write_summary
from crenel.lab.reports.report import heading, variant_json
from crenel.lab.reports.wording import seat_name
from crenel.lab.running.plan import Plan, Variant, check_count
from crenel.lab.running.playing import GameResult, playtest_of
from crenel.lab.running.runner import RunSettings, running
from crenel.lab.statistics.intervals import Sums, difference
from crenel.lab.statistics.results import Difference
from crenel.lab.statistics.series import SeriesStats
from crenel.util.json_data import JsonObject
from crenel.util.quoting import quote

VARIANTS_LIMIT = 12

Pair = tuple[GameResult, GameResult]  # the baseline's game and the variant's


@dataclass(frozen=True)
class Measure:
    id: str
    name: str
    of: Callable[[GameResult], float]
    is_share: bool = False


def compare(
    plan: Plan,
    variants: Sequence[Variant],
    folder: Path,
    settings: RunSettings,
    same_deals: bool = True,
) -> JsonObject:
    """Sets each variant against the first, writes the report and returns its summary."""
    check_count("the number of variants, with the baseline,", len(variants), 2, VARIANTS_LIMIT)
    names = [variant.name for variant in variants]
    for name in names:
        if names.count(name) > 1:
            raise BadSetup(f"two variants are named {quote(name)}")
    loaded = [plan.loaded(variant) for variant in variants]
    played = [
        [plan.series(game, deals="" if same_deals or n == 0 else f"variant {n}") for game in games]
        for n, games in enumerate(loaded)
    ]
    command = plan.command("compare", loaded[0][0]) | {
        "variants": [games[0]._setup for games in loaded],
        "deals": "the same" if same_deals else "others",
    }
    with running(folder, command, settings) as runner:
        store = runner.store
        named = [(name, each) for name, row in zip(names, played, strict=True) for each in row]
        runner.expect(series for _, series in named)
        runner.play([series for _, series in named])
        write_games(folder, store, named)
        tests = sum(len(measures(series.game)) for row in played[1:] for series in row)
        results, findings = [], []
        for number, (name, row) in enumerate(zip(names, played, strict=True)):
            tables, found = [], {}
            for baseline, series in zip(played[0], row, strict=True):
                stats = SeriesStats(series, store.games(series))
                pairs = zip(store.games(baseline), store.games(series), strict=True)
                found[stats.players] = differences(series.game, pairs, tests) if number else []
                tables.append(
                    {
                        "players": stats.players,
                        "seats": stats.seats(sum(plan.counts) * len(variants)),
                        "length": stats.length(),
                        "differences": found[stats.players],
                        "odd_games": write_records(folder, stats, f"{number + 1}-"),
                    }
                )
            results.append({**variant_json(name, row[0].game), "tables": tables})
            if number:
                findings.append(comparison_finding(name, names[0], found))
        summary = heading("compare", plan, loaded[0][0])
        summary |= {"same_deals": same_deals, "tests": tests, "variants": results}
        summary["findings"] = findings
        write_summary(folder, summary)
    return summary


def measures(game: Game) -> list[Measure]:
    # Between two, the second seat's share says nothing that the first's does not.
    seats = range(game.players if game.players > 2 else 1)
    endings = playtest_of(game).endings.items()
    share = GameResult.share
    return [
        *(
            Measure(f"seat_{n}", f"wins of the {seat_name(n)}", partial(share, seat=n), True)
            for n in seats
        ),
        Measure("turns", "turns a player", lambda game: game.turns_a_player),
        *(
            Measure(f"ending_{reason}", f"games that end {words}", partial(_ends, reason), True)
            for reason, words in endings
        ),
        Measure("lead_changes", "lead changes a game", lambda game: game.lead_changes),
        Measure("choices", "real choices", lambda game: game.choices / max(1, game.turns), True),
        Measure("top_score", "the winning score", lambda game: max(game.scores)),
    ]


def differences(game: Game, pairs: Iterable[Pair], tests: int) -> list[Difference]:
    sums = [(measure, Sums(), Sums()) for measure in measures(game)]
    for baseline, variant in pairs:
        for measure, before, change in sums:
            before.add(value := measure.of(baseline))
            change.add(measure.of(variant) - value)
    return [
        {
            "measure": measure.id,
            "name": measure.name,
            "is_share": measure.is_share,
            "before": round(before.average, 6),
            "after": round(before.average + change.average, 6),
            "change": (found := difference(change, tests, 1 if measure.is_share else inf)),
            "real": not found["low"] <= 0 <= found["high"],
        }
        for measure, before, change in sums
    ]


def _ends(reason: str, game: GameResult) -> float:
    return game.reason == reason
