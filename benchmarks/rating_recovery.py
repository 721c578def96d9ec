"""How well ratings recover strengths that are known, in simulated games.

A player's showing in a game is their strength plus Gumbel noise, so that a lead of 400 finishes
ahead ten times in eleven at a table of any size. Showings that round to the same step are tied.
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import log, sqrt
from statistics import NormalDist, fmean, linear_regression
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from crenel.server import ratings
from crenel.server.ratings import BOT_DEVIATION, SCALE, Rating, bot_ratings, rated, suggested_bot

STAGES = (10, 30, 100)
TIE_STEP = 40  # it ties about one pair in twenty
MEMBERS = 40
CLUBS = {"Tables of 2": [2], "Tables of 3": [3], "Tables of 4": [4], "Tables of 2 to 4": [2, 3, 4]}


class Recovery(NamedTuple):
    ordered: float  # the share of pairs of players whose ratings are in the true order
    error: float  # root mean square
    slope: float  # the true lead for each point of lead in rating
    bias: float


def strengths(mean: float, spread: float) -> list[float]:
    return [NormalDist(mean, spread).inv_cdf((n + 0.5) / MEMBERS) for n in range(MEMBERS)]


def places(rng: random.Random, table: Sequence[float]) -> list[int]:
    showings = [(each - SCALE * log(rng.expovariate(1))) // TIE_STEP for each in table]
    return [1 + sum(other > each for other in showings) for each in showings]


def recovery(true: Sequence[float], found: Sequence[Rating]) -> Recovery:
    means = [each.mean for each in found]
    pairs = combinations(zip(true, means, strict=True), 2)
    ordered = fmean((a - b) * (x - y) > 0 for (a, x), (b, y) in pairs)
    errors = [mean - each for each, mean in zip(true, means, strict=True)]
    error = sqrt(fmean(each * each for each in errors))
    return Recovery(ordered, error, linear_regression(means, true).slope, fmean(errors))


def club(sizes: Sequence[int], seed: int) -> Iterator[Recovery]:
    """People who meet only each other, at random. Gives the figures at each stage."""
    rng, true = random.Random(seed), strengths(1500, 200)
    found, seats_taken = [Rating()] * MEMBERS, 0
    for games in STAGES:
        while seats_taken < games * MEMBERS:
            table = rng.sample(range(MEMBERS), rng.choice(sizes))
            after = rated([found[n] for n in table], places(rng, [true[n] for n in table]))
            for member, rating in zip(table, after, strict=True):
                found[member] = rating
            seats_taken += len(table)
        yield recovery(true, found)


def alone(game: str, seed: int, gain: float = 0) -> Iterator[Recovery]:
    """People who each meet only their suggested bot, 1 to 3 of it, and get `gain` better a game."""
    rng, true, bots = random.Random(seed), strengths(1400, 250), bot_ratings(game)
    found = [Rating()] * MEMBERS
    for played in range(1, STAGES[-1] + 1):
        true = [each + gain for each in true]
        for member, before in enumerate(found):
            rivals = [bots[suggested_bot(game, before)]] * rng.randint(1, 3)
            table = [before, *(Rating(each, BOT_DEVIATION) for each in rivals)]
            found[member] = rated(table, places(rng, [true[member], *rivals]))[0]
        if played in STAGES:
            yield recovery(true, found)


def averaged(runs: Sequence[Iterator[Recovery]]) -> list[Recovery]:
    stages = zip(*runs, strict=True)
    return [Recovery(*map(fmean, zip(*stage, strict=True))) for stage in stages]


def report(seeds: range) -> None:
    rows = {name: [club(sizes, seed) for seed in seeds] for name, sizes in CLUBS.items()}
    for game in ("ascension", "ludwig", "arkadia"):
        rows[f"Alone, {game.title()}"] = [alone(game, seed) for seed in seeds]
    rows["Alone, Ludwig, gaining 2 a game"] = [alone("ludwig", seed, 2) for seed in seeds]
    print("| |", *(f"{games} games |" for games in STAGES), "Scale | Bias |")
    for name, runs in rows.items():
        stages = averaged(runs)
        cells = (f"{each.ordered:.0%}, ±{each.error:.0f} |" for each in stages)
        print(f"| {name} |", *cells, f"{400 * stages[-1].slope:.0f} | {stages[-1].bias:+.0f} |")


def tune(seeds: range, sigmas: list[float], betas: list[float], taus: list[float]) -> None:
    """Each line has the mean error at each stage, and what a lead of 400 is then truly worth."""
    model = ratings.MODEL
    for sigma, beta, tau in product(sigmas, betas, taus):
        ratings.MODEL = BradleyTerryFull(model.mu, sigma, beta, gamma=model.gamma, tau=tau)
        Rating.__new__.__defaults__ = (model.mu, sigma)
        runs = [club([2, 3, 4], seed) for seed in seeds]
        stages = averaged(runs + [alone("ludwig", seed, 2) for seed in seeds])
        cells = (f"±{each.error:.0f} ({400 * each.slope:.0f})" for each in stages)
        print(f"sigma {sigma:g}, beta {beta:g}, tau {tau:g}:", *cells, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10)
    parser.add_argument("--tune", action="store_true", help="compare constants, on other seeds")
    parser.add_argument("--sigma", type=float, nargs="+", default=[150, 175, 200, 250])
    parser.add_argument("--beta", type=float, nargs="+", default=[100, 112, 125])
    parser.add_argument("--tau", type=float, nargs="+", default=[4, 8, 13])
    chosen = parser.parse_args()
    if chosen.tune:
        tune(range(1000, 1000 + chosen.runs), chosen.sigma, chosen.beta, chosen.tau)
    else:
        report(range(chosen.runs))


if __name__ == "__main__":
    main()
