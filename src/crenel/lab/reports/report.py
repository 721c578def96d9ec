"""`crenel lab report`: how one variant plays."""

from math import inf
from pathlib import Path

from crenel.core.game import Game
from crenel.games import has_default_components
from crenel.lab.reports.outputs import write_games, write_records, write_summary
from crenel.lab.reports.trials import Evidence, IsOpen, all_further_series, lacks_verdict, settle
from crenel.lab.running.observing import playtest_of
from crenel.lab.running.plan import Plan, Variant
from crenel.lab.running.runner import Runner, RunSettings, running
from crenel.lab.statistics.intervals import CONFIDENCE, Sums, mean, share
from crenel.lab.statistics.results import CountResult, Skill
from crenel.lab.statistics.series import SeriesStats, seat_verdict
from crenel.lab.statistics.worth import STRONG
from crenel.lab.words import Words, english
from crenel.util.json_data import JsonObject

SUMMARY_FORMAT = 1


def report(
    plan: Plan, variant: Variant, folder: Path, settings: RunSettings, language: str = "en"
) -> JsonObject:
    """Plays, writes the report into the folder, and returns its summary."""
    words, games = Words(plan.game, language), plan.loaded(variant)
    with running(folder, plan.command("report", games[0]), settings) as runner:
        expect_report(runner, plan, games)
        all_evidence = play_report(plan, games, runner)
        summary = sum_up(plan, variant.name, all_evidence, runner, folder)
        return write_summary(folder, summary, words)


def expect_report(runner: Runner, plan: Plan, games: list[Game]) -> None:
    for game in games:
        main = plan.series(game, plan.trial_games)
        further = all_further_series(main, plan.doublings(game))
        runner.expect([main, *plan.skill_series(game), *further])


def play_report(
    plan: Plan,
    games: list[Game],
    runner: Runner,
    is_open: IsOpen = lacks_verdict,
) -> list[Evidence]:
    main = [plan.series(game, plan.trial_games) for game in games]
    runner.play(main + [series for game in games for series in plan.skill_series(game)])
    family = max(1, sum(len(playtest_of(game).elements) for game in games))
    all_stats = [SeriesStats(series, runner.store.games(series)) for series in main]
    all_evidence = [Evidence(s, plan.margin, family, plan.doublings(s.game)) for s in all_stats]
    settle(runner, all_evidence, is_open)
    return all_evidence


def sum_up(
    plan: Plan, name: str, all_evidence: list[Evidence], runner: Runner, folder: Path
) -> JsonObject:
    """Saves a report's games, and gives its summary but for the findings."""
    write_games(folder, runner.store, [(name, each.stats.series) for each in all_evidence])
    tables: list[CountResult] = []
    for evidence in all_evidence:
        stats = evidence.stats
        figures = stats.figures(plan.counts)
        tables.append(
            {
                **figures,
                "seat_verdict": seat_verdict(figures["seats"], plan.margin_share),
                "margin": evidence.scale.margin,
                "strong": evidence.scale.strong,
                "skill": _skill(plan, evidence, runner),
                "things": evidence.results(),
                "odd_games": write_records(folder, stats),
            }
        )
    game = all_evidence[0].stats.game
    return {
        **plan_heading("report", plan, game),
        "variant": variant_json(name, game),
        "margin": plan.margin_share,
        "strong": STRONG,
        "skill_bots": list(plan.skill_bots),
        "essentials": list(playtest_of(game).essentials),
        "tables": tables,
    }


def _skill(plan: Plan, evidence: Evidence, runner: Runner) -> Skill:
    matches = plan.skill_series(evidence.stats.game)
    games, tests, sums = matches[0].games, len(plan.counts), Sums()
    for strong, *weak in zip(*map(runner.store.games, matches), strict=True):
        sums.add(strong.watched_payoff - sum(game.watched_payoff for game in weak))
    if evidence.stats.players == 1:
        return {"games": games, "gain": mean(sums, tests, least=-inf)}
    return {"games": games, "win_share": share(sums.total, games, tests)}


def heading(kind: str, game: str, counts: list[int]) -> JsonObject:
    words = english(game)
    return {
        "format": SUMMARY_FORMAT,
        "kind": kind,
        "game": game,
        "title": words.of_table("title"),
        "players": counts,
        "confidence": CONFIDENCE,
        "words": {"lead": words.of_game("lead"), "options": words.of_game("options")},
    }


def plan_heading(kind: str, plan: Plan, game: Game) -> JsonObject:
    return {
        **heading(kind, plan.game, plan.counts),
        "bot": plan.bot,
        "games": plan.games,
        "seed": str(plan.seed),  # as in a record: most JSON tools would round a large number
        "trials": plan.trial_games,
        "max_trials": plan.trial_games << plan.doublings(game),
    }


def variant_json(name: str, game: Game) -> JsonObject:
    own = has_default_components(game)
    return {"name": name, "options": game.options, "own_components": own}
