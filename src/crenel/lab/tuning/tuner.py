"""`crenel lab tune`: searches ranges for the numbers that best meet some targets.

The best of many noisy candidates is mostly the luckiest. So the leaders play again on other deals,
and the winner's figures come from a third set that had no part in choosing it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import ceil, prod
from pathlib import Path
from typing import TypeAlias

import optuna

from crenel.core.errors import BadComponents, BadSetup
from crenel.core.game import Game
from crenel.games import components_toml
from crenel.lab.reports.findings import Finding, finding
from crenel.lab.reports.outputs import write_summary, write_text
from crenel.lab.reports.report import measure_variant, report_series
from crenel.lab.reports.wording import listed
from crenel.lab.running.plan import GAMES_LIMIT, Plan, Variant, check_count
from crenel.lab.running.playing import Series
from crenel.lab.running.runner import Runner, RunSettings, running
from crenel.lab.statistics.series import SeriesStats
from crenel.lab.tuning.parameters import Parameter, read_parameters, with_values
from crenel.lab.tuning.targets import Target, TargetResult, read_targets, worded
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
    plan: Plan, start: Variant, search: SearchSpace, folder: Path, settings: RunSettings
) -> JsonObject:
    """Writes the winner's components and its report, which has the plan's games."""
    check_count("candidates", search.candidates, 1, CANDIDATES_LIMIT)
    check_count("search games", search.games, 2, GAMES_LIMIT)
    games = plan.loaded(start)
    parameters, targets = read_parameters(search.vary, games[0]), read_targets(search.targets)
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
        summary = measure_variant(plan, "tuned", chosen, runner, folder)
        all_stats = tuner.all_stats([plan.series(game, plan.trial_games) for game in chosen])
        results = [target.assessed(all_stats) for target in targets]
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
        summary["findings"].insert(0, _finding(results, parameters, winner))
        write_text(folder / "components.toml", components_toml(plan.game, chosen[0].components))
        write_summary(folder, summary)
    return summary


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
        runner.expect(report_series(plan, start))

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

    def all_stats(self, all_series: list[Series]) -> list[SeriesStats]:
        return [SeriesStats(series, self._runner.store.games(series)) for series in all_series]

    def _play(self, candidates: list[Values], stage: str) -> list[JsonObject]:
        entries = [self._entry(values, stage) for values in candidates]
        self._runner.play([series for entry in entries for series in entry])
        return [
            {"values": values, "shortfall": self._shortfall(entry) if entry else None}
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
        trials = 0
        if any(target.metric == "worth" for target in self._targets):
            trials = ceil(count * self._plan.trial_games / self._plan.games)
        return [replace(self._plan.series(game, trials, stage), games=count) for game in games]

    def _shortfall(self, entry: list[Series]) -> float:
        all_stats = self.all_stats(entry)
        return round(sum(target.shortfall(all_stats) for target in self._targets), 6)


def _combinations(parameters: list[Parameter]) -> int:
    return prod(len(parameter.values) for parameter in parameters)


def _finding(results: list[TargetResult], parameters: list[Parameter], winner: Values) -> Finding:
    met, count = sum(result["verdict"] == "met" for result in results), len(results)
    who = "The winner" if winner else "Nothing beat the starting point, which"
    headline = f"{who} meets {met} of {count} target{'s' * (count > 1)} on fresh seeds."
    details = [worded(result) for result in results]
    numbers = [_parameter_json(parameter, winner) for parameter in parameters]
    moved = [each for each in numbers if each["before"] != [each["after"]]]
    if changes := [f"{e['name']} from {listed(e['before'])} to {e['after']}" for e in moved]:
        details.append(f"Changed: {'; '.join(changes)}.")
    if options := [f"--option {e['name']}={e['after']}" for e in moved if e["is_option"]]:
        details.append(f"A components file holds no options, so play it with {' '.join(options)}.")
    return finding("tuning", "good" if met == count else "warning", headline, details)


def _parameter_json(parameter: Parameter, winner: Values) -> JsonObject:
    return {
        "name": parameter.name,
        "is_option": not parameter.places,
        "range": [parameter.low, parameter.high],
        "before": list(dict.fromkeys(parameter.before)),
        "after": winner.get(parameter.name, parameter.start),
    }
