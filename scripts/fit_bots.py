"""Fits a game's evaluation and prior by self-play, from nothing, and writes its `bots.toml`.

Every seed is fixed, so a run repeats, as far as NumPy rounds alike on two machines.
"""

import argparse
import os
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

# More threads would only add rounding that depends on the machine.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from fitting import Evaluation, fitted_prior, fitted_spread
from self_play import Played, play

import crenel
from crenel.bots.judge import Judge
from crenel.bots.weights import FILE

GAMES_FOLDER = Path(__file__).parents[1] / "src/crenel/games"
HEADER = "# Written by `python scripts/fit_bots.py {}`. crenel/bots/judge.py reads it.\n"
# The prior learns from the choices in so many games of a generation.
CHOICE_GAMES = 400


@dataclass(frozen=True)
class Course:
    """What one table of weights learns from. Each generation plays by the one before's weights."""

    game: str
    generations: list[tuple[int, int]]  # games, and simulations a turn
    players: tuple[int, ...] = (2, 3, 2, 4)
    options: list[dict[str, Any]] = field(default_factory=lambda: [{}])


def _with_a_long_game(rules: str) -> list[dict[str, Any]]:
    return [{"rules": rules}] * 8 + [{"rules": rules, "ending": "all_pieces"}]


COURSES = [
    Course(
        "ascension",
        [(4000, 0), (600, 30), (10000, 0)],
        options=[{}] * 6 + [{"starting_hand": 0, "hand_limit": 0}],
    ),
    Course("ludwig", [(800, 0), (1200, 6)]),
    Course("ludwig", [(600, 0), (1000, 6)], players=(1,)),
    Course("arkadia", [(300, 0), (600, 6)], options=_with_a_long_game("returning")),
    Course("arkadia", [(400, 0), (600, 6)], options=[{"rules": "rulebook"}]),
]


def generation(course: Course, weights: dict[str, Any], number: int) -> list[Played]:
    count, simulations = course.generations[number]
    setups = [(players, options) for options in course.options for players in course.players]
    games = [crenel.load(course.game, players, **options) for players, options in setups]
    judges = [Judge(game._rules.scout(), weights) for game in games]
    played = []
    for at in range(count):
        game, judge = games[at % len(games)], judges[at % len(games)]
        played.append(play(game, judge, (number << 32) + at, simulations, at < CHOICE_GAMES))
    return played


def learn(course: Course) -> tuple[str, dict[str, Any]]:
    game = crenel.load(course.game, course.players[0], **course.options[0])
    scout = game._rules.scout()
    weights: dict[str, Any] = {
        "slopes": [1.0] * scout.kinds,
        "biases": [0.0] * scout.kinds,
        "spread": [1.0, 0.0, 0.0, 0.0],
        "linear": [],
        "hidden": [],
    }
    played: list[Played] = []
    for number in range(len(course.generations)):
        newest = generation(course, weights, number)
        # Older games were played less well, so they count for no more than half of the newest.
        played = played[-len(newest) // 2 :] + newest
        if choices := [choice for each in newest for choice in each.choices]:
            weights["slopes"], weights["biases"] = fitted_prior(choices, scout.kinds)
        evaluation = Evaluation(played, race=scout.unit == 0)
        evaluation.fit()
        weights["linear"] = list(map(float, evaluation.linear))
        weights["hidden"] = evaluation.hidden_rows()
        if game.players > 1:
            weights["spread"] = fitted_spread(evaluation)
        weights = {name: _rounded(numbers) for name, numbers in weights.items()}
        spent = f"{time.process_time():.0f} s"
        print(f"{course.game}, {scout.variant}: generation {number + 1}, {spent}", file=sys.stderr)
    return scout.variant, weights


def _rounded(numbers: list[Any]) -> list[Any]:
    return [_rounded(n) if isinstance(n, list) else round(n, 4) + 0.0 for n in numbers]


def write(game: str, tables: dict[str, dict[str, Any]]) -> None:
    text = HEADER.format(game)
    for variant, weights in tables.items():
        text += f"\n[{variant}]\n"
        for name, numbers in weights.items():
            rows = "".join(f"    {row},\n" for row in numbers)
            text += f"{name} = [\n{rows}]\n" if name == "hidden" else f"{name} = {numbers}\n"
    (GAMES_FOLDER / game / FILE).write_text(text, encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=crenel.GAMES)
    for game in parser.parse_args().games:
        write(game, dict(learn(course) for course in COURSES if course.game == game))


if __name__ == "__main__":
    main()
