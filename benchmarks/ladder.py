"""Fits the bots' fixed ratings from two-player matches, under each game's default rules.

Each deal is noted as it is played, so a run that was stopped goes on from there, and a run with a
larger --scale adds to it. With --write the figures go into `ladder.toml` and docs/club.md.
"""

import argparse
import json
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import log
from pathlib import Path
from statistics import quantiles

from doc_tables import DOCS, write_cell
from reach import fingerprint

import crenel
from crenel.bots.matches.match import Entrant, Match
from crenel.server import ratings
from crenel.util.processes import cores, in_order

LADDER = Path(ratings.__file__).with_name("ladder.toml")
PROGRESS = Path(__file__).parents[1] / "build/ladder.jsonl"
SEED = 1892
BOTS = ("random", "easy", "medium", "skilled", "hard")
ANCHOR, ANCHOR_RATING = "medium", 1500
RESAMPLES = 1000
Pair = tuple[str, str]


@dataclass(frozen=True)
class Plan:
    heading: str
    simulations: int  # `hard`'s, of the 2,000 that it has at a table
    deals: dict[Pair, int]  # each is played from both seats


def deals(easy: int, medium: int, skilled: int, hard: int) -> dict[Pair, int]:
    """Each level meets the one below it, which is the match that tells the most."""
    return dict(zip(zip(BOTS[1:], BOTS, strict=False), (easy, medium, skilled, hard), strict=True))


PLANS = {
    "ascension": Plan("Ascension", 400, deals(1000, 1500, 1000, 250)),
    "ludwig": Plan("Ludwig", 400, deals(50, 150, 150, 40)),
    "arkadia": Plan("Arkadia", 400, deals(50, 150, 150, 50)),
}


def play_deal(match: Match, deal: int) -> float:
    """The first entrant's wins, of two."""
    return sum(match.play(2 * deal + rotation).shares[0] for rotation in range(2))


def played(game: crenel.Game, names: list[str], count: int, jobs: int) -> list[float]:
    """The first bot's wins in each deal. Only deals that are not noted yet are played."""
    key = [game.id, game.rules_version, fingerprint(game.id, ".toml"), *names]
    PROGRESS.parent.mkdir(exist_ok=True)
    PROGRESS.touch()
    noted = map(json.loads, PROGRESS.read_text(encoding="utf-8").splitlines())
    wins = {deal: won for *of, deal, won in noted if of == key}
    match = Match(game, [Entrant(name, partial(crenel.make_bot, name)) for name in names], SEED)
    missing = [deal for deal in range(count) if deal not in wins]
    with PROGRESS.open("a", encoding="utf-8") as progress:
        outcomes = in_order(partial(play_deal, match), missing, jobs)
        for deal, won in zip(missing, outcomes, strict=True):
            print(json.dumps([*key, deal, won]), file=progress, flush=True)
            wins[deal] = won
    return [wins[deal] for deal in range(count)]


def fit(matches: dict[Pair, list[float]], weight: Callable[[float], float]) -> dict[str, float]:
    """Bradley and Terry's likeliest ratings, which for a chain of matches are each one's log odds.

    Each match gains a quarter of a lost deal and of a won one, so that a clean sweep's lead is
    finite. `weight` is given what a deal counts for on average.
    """
    levels = {BOTS[0]: 0.0}
    for (upper, lower), wins in matches.items():
        weighted = [*((each, weight(1)) for each in wins), (0, weight(0.25)), (2, weight(0.25))]
        won = sum(each * counts for each, counts in weighted)
        lost = sum((2 - each) * counts for each, counts in weighted)
        levels[upper] = levels[lower] + ratings.SCALE * log(won / lost)
    return {bot: level - levels[ANCHOR] + ANCHOR_RATING for bot, level in levels.items()}


def intervals(matches: dict[Pair, list[float]]) -> dict[str, str]:
    """95%, by Rubin's bootstrap. It weights whole deals, since a deal's two games are alike."""
    rng = random.Random(SEED)
    fits = [fit(matches, partial(rng.gammavariate, beta=1)) for _ in range(RESAMPLES)]
    texts = {}
    for bot in BOTS:
        low, *_, high = quantiles((each[bot] for each in fits), n=40)
        texts[bot] = f" ({low:.0f}–{high:.0f})" if low > 0 else f" (under {high:.0f})"
    return texts | {ANCHOR: ""}


def write_ladder(fitted: dict[str, dict[str, int]]) -> None:
    games = {game: fitted.get(game) or ratings.bot_ratings(game) for game in PLANS}
    lines = ["# Written by `benchmarks/ladder.py --write`."]
    for game, bots in games.items():
        lines += ["", f"[{game}]", *(f"{bot} = {rating}" for bot, rating in bots.items())]
    LADDER.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=PLANS, default=list(PLANS))
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of deals")
    parser.add_argument("--simulations", type=int, help="`hard`'s")
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--write", action="store_true")
    chosen = parser.parse_args()
    fitted = {}
    for game_id in chosen.games:
        plan, game, matches = PLANS[game_id], crenel.load(game_id, 2), {}
        hard = f"hard:sims={chosen.simulations or plan.simulations}"
        for pair, count in plan.deals.items():
            names = [hard if bot == "hard" else bot for bot in pair]
            wins = played(game, names, max(1, round(count * chosen.scale)), chosen.jobs)
            print(f"{plan.heading}: {names[0]} won {sum(wins):g} of {2 * len(wins)}", flush=True)
            matches[pair] = wins
        fitted[game_id] = {bot: round(rating) for bot, rating in fit(matches, float).items()}
        for bot, interval in intervals(matches).items():
            text = f"{fitted[game_id][bot]}{interval}"
            print(f"{plan.heading}: {bot}: {text}")
            if chosen.write:
                write_cell(f"`{bot}`", plan.heading, text, DOCS / "club.md")
    if chosen.write:
        write_ladder(fitted)


if __name__ == "__main__":
    main()
