"""`crenel lab compare`: what changes from one variant to another."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from crenel.core.errors import BadSetup
from crenel.core.game import Game
from crenel.lab.reports.changes import changes
from crenel.lab.reports.outputs import write_games, write_records, write_summary
from crenel.lab.reports.report import plan_heading, variant_json
from crenel.lab.reports.trials import Evidence, all_further_series, settle
from crenel.lab.running.observing import playtest_of
from crenel.lab.running.plan import Plan, Variant, check_count
from crenel.lab.running.playing import Series
from crenel.lab.running.runner import RunSettings, running
from crenel.lab.running.store import GameStore
from crenel.lab.statistics.differences import differences, measures
from crenel.lab.statistics.results import WorthChange
from crenel.lab.statistics.series import SeriesStats
from crenel.lab.statistics.worth import Worth, is_change_open, worth_changes
from crenel.lab.words import Words
from crenel.util.json_data import JsonObject
from crenel.util.quoting import quote

VARIANTS_LIMIT = 12


def compare(
    plan: Plan,
    variants: Sequence[Variant],
    folder: Path,
    settings: RunSettings,
    same_deals: bool = True,
    language: str = "en",
) -> JsonObject:
    """Sets each variant against the first, writes the report and returns its summary."""
    words = Words(plan.game, language)
    check_count("the number of variants, with the baseline,", len(variants), 2, VARIANTS_LIMIT)
    names = [variant.name for variant in variants]
    for name in names:
        if names.count(name) > 1:
            raise BadSetup(f"two variants are named {quote(name)}")
    loaded = [plan.loaded(variant) for variant in variants]
    changed = [_changed_keys(loaded[0], games) for games in loaded]
    changed[0] = set().union(*changed)
    played = [
        [
            _series(plan, game, keys, "" if same_deals or n == 0 else f"variant {n}")
            for game in games
        ]
        for n, (games, keys) in enumerate(zip(loaded, changed, strict=True))
    ]
    command = plan.command("compare", loaded[0][0]) | {
        "variants": [games[0]._setup for games in loaded],
        "deals": "the same" if same_deals else "others",
    }
    with running(folder, command, settings) as runner:
        store = runner.store
        named = [(name, each) for name, row in zip(names, played, strict=True) for each in row]
        doublings = plan.doublings(loaded[0][0]) if changed[0] else 0
        for _, series in named:
            runner.expect([series, *all_further_series(series, doublings)])
        runner.play([series for _, series in named])
        family = max(1, sum(len(_tested(series)) for _, series in named))
        found = [
            [
                Evidence(
                    SeriesStats(s, store.games(s)), plan.margin, family, doublings, keys, str(n)
                )
                for s in row
            ]
            for n, (row, keys) in enumerate(zip(played, changed, strict=True))
        ]
        tests = sum(
            len(measures(after.stats.game)) + len(before.worths.keys() & after.worths.keys())
            for row in found[1:]
            for before, after in zip(found[0], row, strict=True)
        )
        settle(runner, [each for row in found for each in row], partial(_is_open, found, tests))
        write_games(folder, store, named)
        results = []
        for number, (name, row) in enumerate(zip(names, found, strict=True)):
            tables = [
                {
                    **after.stats.figures(plan.counts * len(variants)),
                    "things": after.results(),
                    **_against(before, after, store, tests),
                    "odd_games": write_records(folder, after.stats, f"{number + 1}-"),
                }
                for before, after in zip(found[0], row, strict=True)
            ]
            game = loaded[number][0]
            listed = changes(loaded[0][0], game)
            results.append({**variant_json(name, game), "changes": listed, "tables": tables})
        summary = plan_heading("compare", plan, loaded[0][0])
        summary |= {"same_deals": same_deals, "tests": tests, "variants": results}
        return write_summary(folder, summary, words)


def _changed_keys(baseline: list[Game], variant: list[Game]) -> set[str]:
    """Of the elements that the variant adds, removes or alters."""
    ids = {change["id"] for change in changes(baseline[0], variant[0])}
    cards = (card for game in (*baseline, *variant) for card in playtest_of(game).cards)
    return {card.key for card in cards if card.id in ids}


def _series(plan: Plan, game: Game, changed: set[str], deals: str) -> Series:
    """Testing everything is many times slower, so where games are slow it must be asked for."""
    series = plan.series(game, plan.trial_games, deals)
    if plan.trials is None and not plan.is_quick(game):
        return replace(series, tested=tuple(sorted(changed)))
    return series


def _tested(series: Series) -> list[str]:
    elements = playtest_of(series.game).elements if series.trials else []
    return [element.key for element in elements if series.tests(element)]


def _is_open(found: list[list[Evidence]], tests: int, evidence: Evidence, worth: Worth) -> bool:
    """A changed card needs a verdict on each side, and one on the change between them."""
    [sides] = [column for column in zip(*found, strict=True) if evidence in column]
    others = sides[1:] if evidence is sides[0] else sides[:1]
    facing = [each.worths.get(worth.element.key) for each in others]
    return worth.is_open or any(
        other and other.look == worth.look and is_change_open(worth, other, tests)
        for other in facing
    )


def _against(before: Evidence, after: Evidence, store: GameStore, tests: int) -> JsonObject:
    if before is after:
        return {"differences": [], "worth_changes": []}
    sides = before.stats.series, after.stats.series
    pairs = zip(store.games(sides[0]), store.games(sides[1]), strict=True)
    found = differences(after.stats.game, pairs, tests)
    trials = islice(zip(store.games(sides[0]), store.games(sides[1]), strict=True), sides[0].trials)
    moved = worth_changes(before.worths, after.worths, trials, tests)
    game, kept = after.stats.game.id, {element.key for element in after.stats.playtest.elements}
    worths: list[WorthChange] = []
    for key, worth in (before.worths | after.worths).items():
        if key in kept and key not in after.worths:
            continue  # tested in the baseline for another variant's sake
        result, change = worth.result(game), moved.get(key)
        worths.append(
            {
                "kind": result["kind"],
                "id": result["id"],
                "name": result["name"],
                "before": before.worths[key].result(game) if key in before.worths else None,
                "after": result if key in after.worths else None,
                "change": change,
                "real": change is not None and not change["low"] <= 0 <= change["high"],
            }
        )
    return {"differences": found, "worth_changes": worths}
