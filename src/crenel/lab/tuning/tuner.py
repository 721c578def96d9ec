"""`crenel lab tune`: searches ranges for the numbers that best meet some targets.

The best of many noisy candidates is mostly the luckiest. So the leaders play again on other deals,
and the winner's figures come from a third set that had no part in choosing it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from math import ceil, prod
from pathlib import Path
from typing import TypeAlias

import optuna

from crenel.core.errors import BadComponents, BadSetup
from crenel.core.game import Game
from crenel.games import components_toml
from crenel.lab.reports.outputs import write_summary, write_text
from crenel.lab.reports.report import expect_report, play_report, sum_up
from crenel.lab.reports.trials import Evidence
from crenel.lab.running.plan import GAMES_LIMIT, Plan, Variant, check_count
from crenel.lab.running.playing import Series
from crenel.lab.running.runner import Runner, RunSettings, running
from crenel.lab.statistics.series import SeriesStats
from crenel.lab.statistics.worth import Worth
from crenel.lab.tuning.parameters import Parameter, read_parameters, with_values
from crenel.lab.tuning.targets import FUNNEL_METRICS, Target, read_targets
from crenel.lab.words import Words
from crenel.util.json_data import JsonObject

Values: TypeAlias = dict[str, int]

CANDIDATES_LIMIT = 10_000
FINALISTS = 3
FINAL_SHARE = 3  # times a candidate's games
# Candidates are asked for this many at once, to keep workers busy. It is fixed, since it steers
# the search.
ASKED_AT_ONCE = 4


@dataclass(frozen=True)
class SearchSpace:
    vary: Sequence[str]
    targets: Sequence[str]
    candidates: int = 40
    games: int = 300  # for each candidate and player count


def tune(
    plan: Plan,
    start: Variant,
    search: SearchSpace,
    folder: Path,
    settings: RunSettings,
    language: str = "en",
) -> JsonObject:
    """Writes the winner's components and its report, which has the plan's games."""
    check_count("candidates", search.candidates, 1, CANDIDATES_LIMIT)
    check_count("search games", search.games, 2, GAMES_LIMIT)
    words, games = Words(plan.game, language), plan.loaded(start)
    parameters, targets = (
        read_parameters(search.vary, games[0]),
        read_targets(search.targets, games),
    )
    search = replace(search, candidates=min(search.candidates, _combinations(parameters)))
    if not plan.trial_games and any(target.metric == "worth" for target in targets):
        raise BadSetup("a target for worth needs trials")
    command = plan.command("tune", games[0]) | {
        "ranges": list(search.vary),
        "targets": [target.text for target in targets],
        "candidates": search.candidates,
        "search games": search.games,
    }
    with running(folder, command, settings) as runner:
        tuner = Tuner(plan, games, parameters, targets, search, runner)
        tried = tuner.explore()
        finalists = tuner.final(tried)
        winner = min(finalists, key=lambda each: each["shortfall"])["values"]
        chosen = plan.loaded(with_values(games[0], parameters, winner))
        all_evidence = play_report(plan, chosen, runner, partial(_is_open, targets, chosen))
        summary = sum_up(plan, "tuned", all_evidence, runner, folder)
        results = [target.assessed(all_evidence) for target in targets]
        summary["kind"] = "tune"
        summary["tuning"] = {
            "search_games": search.games,
            "final_games": FINAL_SHARE * search.games,
            "changed": bool(winner),
            "numbers": [_parameter_json(parameter, winner) for parameter in parameters],
            "targets": results,
            "candidates": tried,
            "finalists": finalists,
        }
        write_text(folder / "components.toml", components_toml(plan.game, chosen[0].components))
        return write_summary(folder, summary, words)


class Tuner:
    def __init__(
        self,
        plan: Plan,
        start: list[Game],
        parameters: list[Parameter],
        targets: list[Target],
        search: SearchSpace,
        runner: Runner,
    ) -> None:
        self._plan, self._start, self._search = plan, start, search
        self._parameters, self._targets, self._runner = parameters, targets, runner
        self._fault = ""
        runner.expect(self._series(start, "search") * search.candidates)
        runner.expect(self._series(start, "final") * (FINALISTS + 1))
        expect_report(runner, plan, start)

    def explore(self) -> list[JsonObject]:
        """All candidates play the same deals. Resuming asks for the same ones again."""
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        sampler = optuna.samplers.TPESampler(seed=self._plan.seed % 2**32, constant_liar=True)
        study = optuna.create_study(sampler=sampler)
        start = {parameter.name: parameter.start for parameter in self._parameters}
        study.enqueue_trial(start)
        # Sampling could miss the best of a few values, so all are tried when they fit.
        if self._search.candidates == _combinations(self._parameters):
            for numbers in product(*(parameter.values for parameter in self._parameters)):
                if (values := dict(zip(start, numbers, strict=True))) != start:
                    study.enqueue_trial(values)
        tried: list[JsonObject] = []
        while left := self._search.candidates - len(tried):
            trials = [study.ask() for _ in range(min(ASKED_AT_ONCE, left))]
            asked = [self._suggested(trial) for trial in trials]
            for trial, result in zip(trials, self._play(asked, "search"), strict=True):
                failed = result["shortfall"] is None
                study.tell(trial, float("inf") if failed else result["shortfall"])
                tried.append(result)
        return tried

    def _suggested(self, trial: optuna.Trial) -> Values:
        return {
            each.name: trial.suggest_int(each.name, each.low, each.high, step=each.step)
            for each in self._parameters
        }

    def final(self, tried: list[JsonObject]) -> list[JsonObject]:
        """The leaders play again, against the starting point if that lies within the ranges."""
        playable = [each for each in tried if each["shortfall"] is not None]
        if not playable:
            raise BadSetup(f"no candidate makes a game: {self._fault}")
        start = {parameter.name: parameter.start for parameter in self._parameters}
        allowed = all(set(parameter.before) == {parameter.start} for parameter in self._parameters)
        leaders: list[Values] = []
        for each in sorted(playable, key=lambda each: each["shortfall"]):
            if each["values"] not in leaders and not (allowed and each["values"] == start):
                leaders.append(each["values"])
        candidates = ([{}, *leaders] if allowed else leaders)[: FINALISTS + 1]
        self._runner.skip(self._series(self._start, "final") * (FINALISTS + 1 - len(candidates)))
        return self._play(candidates, "final")

    def _play(self, candidates: list[Values], stage: str) -> list[JsonObject]:
        entries = [self._entry(values, stage) for values in candidates]
        self._runner.play([series for entry in entries for series in entry])
        return [
            {"values": values, **self._measured(entry)}
            for values, entry in zip(candidates, entries, strict=True)
        ]

    def _entry(self, values: Values, stage: str) -> list[Series]:
        """No series, if these values cannot make a game."""
        try:
            games = self._plan.loaded(with_values(self._start[0], self._parameters, values))
        except (BadComponents, BadSetup) as error:
            self._fault = str(error)
            self._runner.skip(self._series(self._start, stage))
            return []
        return self._series(games, stage)

    def _series(self, games: list[Game], stage: str) -> list[Series]:
        count = self._search.games * (FINAL_SHARE if stage == "final" else 1)
        aims = [target for target in self._targets if target.metric == "worth"]
        trials = ceil(count * self._plan.trial_games / self._plan.games) if aims else 0
        follows_cards = any(target.metric in FUNNEL_METRICS for target in self._targets)
        return [
            replace(
                self._plan.series(game, trials, stage),
                games=count,
                tested=tuple(dict.fromkeys(e.key for aim in aims for e in aim.elements(game))),
                funnel_games=count if follows_cards else 0,
            )
            for game in games
        ]

    def _measured(self, entry: list[Series]) -> JsonObject:
        """The shortfall, and each target's worst value."""
        if not entry:
            return {"shortfall": None, "worst": None}
        store, margin = self._runner.store, self._plan.margin
        found = [Evidence(SeriesStats(series, store.games(series)), margin) for series in entry]
        return {
            "shortfall": round(sum(target.shortfall(found) for target in self._targets), 6),
            "worst": [target.worst(found) for target in self._targets],
        }


def _is_open(targets: list[Target], games: list[Game], evidence: Evidence, worth: Worth) -> bool:
    return worth.is_open or any(target.hangs_on(worth, games) for target in targets)


def _combinations(parameters: list[Parameter]) -> int:
    return prod(len(parameter.values) for parameter in parameters)


def _parameter_json(parameter: Parameter, winner: Values) -> JsonObject:
    return {
        "name": parameter.name,
        "is_option": not parameter.places,
        "range": [parameter.low, parameter.high],
        "before": list(dict.fromkeys(parameter.before)),
        "after": winner.get(parameter.name, parameter.start),
    }
