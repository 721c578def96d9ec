"""`crenel lab report`: how one variant plays."""

from pathlib import Path

from crenel.core.game import Game
from crenel.games import has_default_components
from crenel.lab.reports.findings import report_findings
from crenel.lab.reports.outputs import write_games, write_records, write_summary
from crenel.lab.running.plan import Plan, Variant
from crenel.lab.running.playing import Series, playtest_of
from crenel.lab.running.runner import Runner, RunSettings, running
from crenel.lab.statistics.intervals import CONFIDENCE, mean, share
from crenel.lab.statistics.results import CountResult
from crenel.lab.statistics.series import STRONG, SeriesStats, seat_verdict
from crenel.util.json_data import JsonObject

SUMMARY_FORMAT = 1


def report(plan: Plan, variant: Variant, folder: Path, settings: RunSettings) -> JsonObject:
    """Plays, writes the report into the folder, and returns its summary."""
    games = plan.loaded(variant)
    with running(folder, plan.command("report", games[0]), settings) as runner:
        runner.expect(report_series(plan, games))
        summary = measure_variant(plan, variant.name, games, runner, folder)
        write_summary(folder, summary)
    return summary


def report_series(plan: Plan, games: list[Game]) -> list[Series]:
    main = [plan.series(game, plan.trial_games) for game in games]
    return main + [plan.skill_series(game) for game in games]


def measure_variant(
    plan: Plan, name: str, games: list[Game], runner: Runner, folder: Path
) -> JsonObject:
    """Plays a report's games, saves them, and sums them up."""
    all_series = report_series(plan, games)
    runner.play(all_series)
    all_stats = [SeriesStats(series, runner.store.games(series)) for series in all_series]
    main, skill = all_stats[: len(games)], all_stats[len(games) :]
    write_games(folder, runner.store, [(name, stats.series) for stats in main])
    margin = plan.margin_share
    seat_tests = sum(plan.counts)
    element_tests = max(1, sum(len(stats.playtest.elements) for stats in main))
    tables: list[CountResult] = [
        {
            "players": stats.players,
            "seats": (seats := stats.seats(seat_tests)),
            "seat_verdict": seat_verdict(seats, margin),
            "length": stats.length(),
            "endings": stats.ending_shares(),
            "cut_off": share(stats.cut_off, plan.games),
            "lead": stats.lead(),
            "choices": mean(stats.choices, most=1),
            "idle": mean(stats.idle, most=1),
            "skill": {
                "games": match.series.games,
                "win_share": share(match.watched.total, match.series.games, len(games)),
            },
            "things": stats.elements(element_tests, margin),
            "odd_games": write_records(folder, stats),
        }
        for stats, match in zip(main, skill, strict=True)
    ]
    playtest = playtest_of(games[0])
    return {
        **heading("report", plan, games[0]),
        "variant": variant_json(name, games[0]),
        "trials": plan.trial_games,
        "margin": margin,
        "strong": STRONG,
        "skill_bots": list(plan.skill_bots),
        "essentials": list(playtest.essentials),
        "tables": tables,
        "findings": report_findings(tables, plan),
    }


def heading(kind: str, plan: Plan, game: Game) -> JsonObject:
    playtest = playtest_of(game)
    return {
        "format": SUMMARY_FORMAT,
        "kind": kind,
        "game": plan.game,
        "title": playtest.title,
        "players": plan.counts,
        "bot": plan.bot,
        "games": plan.games,
        "seed": str(plan.seed),  # as in a record: most JSON tools would round a large number
        "confidence": CONFIDENCE,
        "words": {"lead": playtest.lead_words, "options": playtest.option_words},
    }


def variant_json(name: str, game: Game) -> JsonObject:
    own = has_default_components(game)
    return {"name": name, "options": game.options, "own_components": own}
