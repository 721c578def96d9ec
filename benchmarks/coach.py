"""Measures the coach's hints and reviews, and with --write puts the figures into docs/bots.md."""

import argparse
import math
import random
from collections.abc import Iterator
from operator import itemgetter
from statistics import fmean, stdev
from typing import NamedTuple

from calibration import PLAYERS, cells
from columns import COLUMNS, Column
from doc_tables import write_cell

import crenel
from crenel.bots.review.chances import winning_chances
from crenel.core.chance import seeded
from crenel.records.record import Record
from crenel.server.coach import jobs
from crenel.server.settings import Limits

LEVELS = {"random": "random", "easy": "easy", "medium": "medium", "hard": "hard:sims=400"}
LIMITS = Limits()
# No search is cut short, so the figures repeat.
HINTING = jobs.Effort(LIMITS.hint_simulations, math.inf)
REVIEWING = jobs.Effort(LIMITS.review_simulations, math.inf)
GLANCING = jobs.Effort(LIMITS.review_simulations // 4, math.inf)
# A game's turns share one result, so few turns of many games say most about calibration.
CALIBRATION_GAMES = 125  # for each of --games
SHARE_JUDGED = 0.08


def turn_starts(state: crenel.State, names: list[str], number: int) -> Iterator[crenel.Turn]:
    """Plays the game out in place, pausing whenever the turn has passed."""
    bots, seat = [crenel.make_bot(name, state.game, number) for name in names], None
    while state.seat is not None:
        turn = crenel.Turn(state)
        if state.seat != seat and len(turn.legal_moves) > 1:
            yield turn
        seat = state.seat
        state.play(bots[seat].choose(turn))


def new_game(column: Column, number: int) -> crenel.State:
    return column.load(2).new(seeded(number, b"coach").seed())


def hint_cells(column: Column, games: int) -> dict[str, str]:
    ideas = [
        len(HINTING.analysis(turn, jobs.HINT_COUNT).best)
        for number in range(math.ceil(games / 2))
        for turn in turn_starts(new_game(column, number), ["medium"] * 2, number)
    ]
    shares = (f"{ideas.count(count) / len(ideas):.0%}" for count in (3, 2, 1))
    return {"Hints with three ideas, two, one": ", ".join(shares)}


class Verdict(NamedTuple):
    accuracy: float | None
    luck: float


def verdict(column: Column, level: str, number: int) -> Verdict:
    """Of a game against `medium`, summed up as the page does in `coach/summary.ts`."""
    state, own = new_game(column, number), number % 2
    for _ in turn_starts(state, [level if seat == own else "medium" for seat in (0, 1)], number):
        pass
    record = jobs.RecordText(Record.of(state).to_json(), LIMITS.moves_per_position)
    ours, theirs = (jobs.review(record, seat, 0, REVIEWING, math.inf) for seat in (own, 1 - own))
    cost = sum(turn["cost"] for turn in ours["turns"])
    stakes = sum(turn["random_cost"] for turn in ours["turns"])
    chance, choices = 0.5, 0.0
    for turn in sorted(ours["turns"] + theirs["turns"], key=itemgetter("move")):
        played = turn["played"]["chance"]
        if turn in ours["turns"]:
            before, chance = turn["usual"], played
        else:
            factor = odds(played) / odds(turn["usual"])
            before, chance = chance, chance / (chance + (1 - chance) * factor)
        choices += chance - before
    result = ours["points"][-1]["chances"][own]
    return Verdict(max(0.0, 1 - cost / stakes) if stakes >= 0.1 else None, result - 0.5 - choices)


def odds(chance: float) -> float:
    chance = min(max(chance, 0.1), 0.9)
    return chance / (1 - chance)


def mean_text(shares: list[float]) -> str:
    return f"{100 * fmean(shares):.0f} ± {196 * stdev(shares) / math.sqrt(len(shares)):.0f}"


def review_cells(column: Column, games: int) -> dict[str, str]:
    found = {}
    for label, level in LEVELS.items():
        verdicts = [verdict(column, level, number) for number in range(games)]
        accuracies = [each.accuracy for each in verdicts if each.accuracy is not None]
        found[f"`{label}`'s accuracy"] = mean_text(accuracies)
        found[f"`{label}`'s luck"] = mean_text([each.luck for each in verdicts])
    return found


def forecasts(column: Column, number: int) -> Iterator[tuple[float, float]]:
    """Some turns' chances as their movers could tell, with the share that the mover then won."""
    seeds, dice = seeded(number, b"coach"), random.Random(number)
    state = column.load(PLAYERS[number % len(PLAYERS)]).new(seeds.seed())
    bots = [crenel.make_bot("medium", state.game, seeds.seed()) for _ in range(state.game.players)]
    moves: list[int] = []
    judged, seat = {}, None
    while state.seat is not None:
        turn = crenel.Turn(state)
        if state.seat != seat and dice.random() < SHARE_JUDGED:
            judged[len(moves)] = turn
        seat = state.seat
        moves.append(bots[seat].choose(turn))
        state.play(moves[-1])
    for start, turn in judged.items():
        played = GLANCING.analysis(turn, 1, moves[start:]).played
        assert played is not None
        yield played.chance, winning_chances(state)[turn.seat]


def calibration_cells(column: Column, games: int) -> dict[str, str]:
    numbers = range(CALIBRATION_GAMES * games)
    pairs = [pair for number in numbers for pair in forecasts(column, number)]
    return {"A played turn's chance: mean gap, in points": cells(pairs)["Mean gap, in points"]}


PARTS = {"hints": hint_cells, "reviews": review_cells, "calibration": calibration_cells}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--columns", nargs="+", choices=COLUMNS, default=list(COLUMNS))
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--games", type=int, default=8, help="for each level; half for hints")
    parser.add_argument("--write", action="store_true")
    chosen = parser.parse_args()
    for column in map(COLUMNS.__getitem__, chosen.columns):
        found = [PARTS[part](column, chosen.games) for part in chosen.parts]
        for label, text in (cell for part in found for cell in part.items()):
            print(f"{column.heading}: {label}: {text}", flush=True)
            if chosen.write:
                write_cell(label, column.heading, text)


if __name__ == "__main__":
    main()
