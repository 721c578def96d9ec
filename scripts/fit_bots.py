"""Fits a game's evaluation and prior by self-play, from nothing, and writes its `ai/weights.toml`.

Every seed is fixed, so a run repeats for any number of jobs, as far as NumPy rounds alike on two
machines.
"""

import argparse
import os
import sys
import time
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any, TypeAlias

# More threads would only add rounding that depends on the machine.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from duels import dueled_prior
from fitting import Evaluation, fitted_prior, fitted_spread
from self_play import Played, play

import crenel
from crenel.bots.search.evaluator import Evaluator
from crenel.core.internals import engine_of
from crenel.games import engine_class
from crenel.util.processes import cores, in_order

Weights: TypeAlias = dict[str, Any]

HEADER = "# Written by `python scripts/fit_bots.py {}`.\n"
# The prior learns from the choices in so many games of a generation.
CHOICE_GAMES = 400
BATCHES = 40

_loaded = cache(crenel.load)


@dataclass(frozen=True)
class Course:
    """What one table of weights learns from. Each generation plays by the one before's weights."""

    game: str
    generations: list[tuple[int, int]]  # games, and simulations a turn
    players: tuple[int, ...] = (2, 3, 2, 4)
    options: list[dict[str, Any]] = field(default_factory=lambda: [{}])
    hidden_units: int = 24
    straying: int = 12  # turns in a hundred, so that the evaluation sees what the bots would not do
    duels: int = 0  # by which the prior is fitted first, where games are quick enough
    # Bots that search stop a leader far more often than the prior does, so a course without them
    # makes the chances too sure. So many of their games then set the spread afresh.
    calibrating_games: int = 0

    def games(self) -> list[crenel.Game]:
        return [_loaded(self.game, n, **options) for options in self.options for n in self.players]

    def calibrating(self, simulations: int) -> "Course":
        """With one more generation, by the usual rules, of bots that search and never stray."""
        generations = [*self.generations, (self.calibrating_games, simulations)]
        return replace(self, generations=generations, options=self.options[:1], straying=0)


COURSES = [
    Course(
        "ascension",
        [(16_000, 0)],
        options=[{}] * 6 + [{"starting_hand": 0, "hand_limit": 0}],
        hidden_units=16,
        duels=100_000,
        calibrating_games=3000,
    ),
    Course("ludwig", [(2000, 0), (2500, 6)]),
    Course("ludwig", [(1500, 0), (2500, 6)], players=(1,)),
    Course(
        "arkadia",
        [(1500, 0), (3000, 0), (1500, 6), (2500, 6)],
        options=[{"rules_version": 1}] * 8 + [{"rules_version": 1, "ending": "all_pieces"}],
    ),
    *(
        Course("arkadia", [(2000, 0), (1200, 6)], players, [{}] * 8 + [{"ending": "all_pieces"}])
        for players in ((2,), (3, 4))
    ),
    Course("arkadia", [(2000, 0), (1000, 6), (3000, 6)], options=[{"rules": "rulebook"}]),
]


def generation(course: Course, weights: Weights, number: int, jobs: int) -> list[Played]:
    count = course.generations[number][0]
    size = -(-count // BATCHES)
    batches = [range(first, min(first + size, count)) for first in range(0, count, size)]
    work = partial(_play_batch, course, weights, number)
    return [played for batch in in_order(work, batches, jobs) for played in batch]


def _play_batch(course: Course, weights: Weights, number: int, batch: range) -> list[Played]:
    simulations = course.generations[number][1]
    games, played = course.games(), []
    for at in batch:
        game = games[at % len(games)]
        evaluator = Evaluator(engine_of(game).search(), weights)
        seed = (number << 32) + at
        played.append(play(game, evaluator, seed, simulations, course.straying, at < CHOICE_GAMES))
    return played


def learn(course: Course, jobs: int) -> tuple[str, Weights]:
    game = course.games()[0]
    adapter = engine_of(game).search()
    weights: Weights = {
        "slopes": [1.0] * adapter.move_kinds,
        "biases": [0.0] * adapter.move_kinds,
        "spread": [1.0, 0.0, 0.0, 0.0],
        "linear": [],
        "hidden": [],
    }
    played: list[Played] = []
    begun = time.monotonic()
    if course.duels:
        weights["slopes"], weights["biases"] = dueled_prior(course.games(), weights, course.duels)
    for number in range(len(course.generations)):
        newest = generation(course, weights, number, jobs)
        # Older games were played less well, so they count for no more than half of the newest.
        played = played[-len(newest) // 2 :] + newest
        if choices := [choice for each in newest for choice in each.choices]:
            weights["slopes"], weights["biases"] = fitted_prior(choices, adapter.move_kinds)
        evaluation = Evaluation(played, adapter.points_per_unit == 0, course.hidden_units)
        evaluation.fit()
        weights["linear"] = list(map(float, evaluation.linear))
        weights["hidden"] = evaluation.hidden_rows()
        if game.players > 1:
            weights["spread"] = fitted_spread(evaluation)
        weights = {name: _rounded(numbers) for name, numbers in weights.items()}
        spent = f"{time.monotonic() - begun:.0f} s"
        print(
            f"{course.game}, {adapter.weights_key}: generation {number + 1}, {spent}",
            file=sys.stderr,
        )
    if course.calibrating_games:
        last = course.calibrating(adapter.medium_simulations)
        played = generation(last, weights, len(course.generations), jobs)
        weights["spread"] = _rounded(fitted_spread(evaluation, played))
    return adapter.weights_key, weights


def _rounded(numbers: list[Any]) -> list[Any]:
    return [_rounded(n) if isinstance(n, list) else round(n, 4) + 0.0 for n in numbers]


def write(game: str, tables: dict[str, Weights]) -> None:
    text = HEADER.format(game)
    for variant, weights in tables.items():
        text += f"\n[{variant}]\n"
        for name, numbers in weights.items():
            rows = "".join(f"    {row},\n" for row in numbers)
            text += f"{name} = [\n{rows}]\n" if name == "hidden" else f"{name} = {numbers}\n"
    engine_class(game).weights_file.write_text(text, encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=crenel.GAMES)
    parser.add_argument("--jobs", type=int, default=cores())
    chosen = parser.parse_args()
    for game in chosen.games:
        write(game, dict(learn(each, chosen.jobs) for each in COURSES if each.game == game))


if __name__ == "__main__":
    main()
