"""`crenel lab report`: how one variant plays."""

from pathlib import Path

from crenel.core.game import Game
from crenel.games import has_default_components
from crenel.lab.findings import report_findings
from crenel.lab.intervals import CONFIDENCE, mean, share
from crenel.lab.outputs import write_games, write_records, write_summary
from crenel.lab.plan import Plan, Variant
from crenel.lab.playing import Series, playtest_of
from crenel.lab.running import Means, Runner, running
from crenel.lab.tally import STRONG, Tally, seat_verdict
from crenel.util.json_data import JsonObject

SUMMARY_FORMAT = 1


def report(plan: Plan, variant: Variant, folder: Path, means: Means) -> JsonObject:
    """Plays, writes the report into the folder, and returns its summary."""
    games = plan.loaded(variant)
    with running(folder, plan.command("report", games[0]), means) as runner:
        runner.expect(report_series(plan, games))
        summary = surveyed(plan, variant.name, games, runner, folder)
        write_summary(folder, summary)
    return summary


def report_series(plan: Plan, games: list[Game]) -> list[Series]:
    main = [plan.series(game, plan.trial_games) for game in games]
    return main + [plan.skill_series(game) for game in games]


def surveyed(plan: Plan, name: str, games: list[Game], runner: Runner, folder: Path) -> JsonObject:
    """Plays a report's games, saves them, and sums them up."""
    all_series = report_series(plan, games)
    runner.play(all_series)
    tallies = [Tally(series, runner.journal.games(series)) for series in all_series]
    main, skill = tallies[: len(games)], tallies[len(games) :]
    write_games(folder, runner.journal, [(name, tally.series) for tally in main])
    margin = plan.margin / 100
    seat_tests = sum(plan.counts)
    thing_tests = max(1, sum(len(tally.playtest.elements) for tally in main))
    tables = [
        {
            "players": tally.players,
            "seats": (seats := tally.seats(seat_tests)),
            "seat_verdict": seat_verdict(seats, margin),
            "length": tally.length(),
            "endings": tally.ending_shares(),
            "cut_off": share(tally.cut_off, plan.games),
            "lead": tally.lead(),
            "choices": mean(tally.choices, most=1),
            "idle": mean(tally.idle, most=1),
            "skill": {
                "games": match.series.games,
                "win_share": share(match.watched.total, match.series.games, len(games)),
            },
            "things": tally.things(thing_tests, margin),
            "odd_games": write_records(folder, tally),
        }
        for tally, match in zip(main, skill, strict=True)
    ]
    playtest = playtest_of(games[0])
    summary = {
        **heading("report", plan, games[0]),
        "variant": variant_json(name, games[0]),
        "trials": plan.trial_games,
        "margin": margin,
        "strong": STRONG,
        "skill_bots": list(plan.skill_bots),
        "essentials": list(playtest.essentials),
        "tables": tables,
    }
    return {**summary, "findings": report_findings(summary)}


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
