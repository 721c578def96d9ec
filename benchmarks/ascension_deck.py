"""Measures Ascension's deck between `medium` bots, against the aims that it was tuned for.

    python benchmarks/ascension_deck.py                      # the default deck, on fresh deals
    python benchmarks/ascension_deck.py --seed 0 --players 2 --copies barricade=6 giant=4
    python benchmarks/ascension_deck.py --seed 0 --players 2 --survey   # what a copy of each does

Tune with another seed than the default, so that the default one can confirm the result.
"""

import argparse
import random
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

import crenel
from crenel.core.chance import seeded
from crenel.core.internals import engine_of, position_of
from crenel.lab.statistics.intervals import Sums, mean, quantile
from crenel.lab.statistics.results import Estimate
from crenel.util.processes import cores, in_order

SEED = 1868
LONG = 30  # turns a player
SHORT_SHARE = 0.9
SEAT_MARGIN = 0.03
DEAD = 0.005  # of turns
DEAD_COPIES = 3
# The author's own counts are never varied, and Watchtowers are dead at any count.
SURVEYED = {
    "blessing": (2, 8),
    "granary": (2, 9),
    "wizard": (1, 7),
    "barricade": (2, 8),
    "thief": (1, 6),
    "troll_raid": (1, 7),
    "wrath": (1, 4),
    "barrel": (2, 9),
    "giant": (2, 8),
}
BATCH = 12  # games: whole rotations for any number of players


class GameResult(NamedTuple):
    shares: list[float]
    plays: Counter[str | None]  # a card a turn, or None for a pass

    @property
    def turns_a_player(self) -> float:
        return self.plays.total() / len(self.shares)


def loaded(players: int, version: int | None, copies: Mapping[str, int]) -> crenel.Game:
    components = crenel.load("ascension", rules_version=version).components
    cards = {card["id"]: card for card in components["cards"]}
    for card, count in copies.items():
        cards[card][f"copies_{players}p"] = count
    return crenel.load("ascension", players, components=components, rules_version=version)


def dealt(game: crenel.Game, seed: int, rotation: int) -> crenel.State:
    """A deal with its hands, and each round's draws, moved on by so many seats.

    Every rotation is as likely as the deal itself, and over all of them much of the luck cancels.
    """
    engine, position, players = engine_of(game), position_of(game.new(seed)), game.players
    truth = dict(engine.canonical(position))
    hands, pile = truth["hands"], truth["pile"]
    hands[:] = hands[rotation:] + hands[:rotation]
    for first in range(len(pile) - players, -1, -players):
        draws = pile[first : first + players]
        pile[first : first + players] = draws[-rotation:] + draws[:-rotation]
    return crenel.State(game, game.move_count, engine.restore(truth, {}, position.chance), None)


def play(game: crenel.Game, seed: int, number: int) -> GameResult:
    deal, rotation = divmod(number, game.players)
    state = dealt(game, seeded(seed, b"deal %d" % deal).seed(), rotation)
    seeds = seeded(seed, b"bots %d" % number)
    bots = [crenel.make_bot("medium", game, seeds.seed()) for _ in range(game.players)]
    plays: Counter[str | None] = Counter()
    while state.seat is not None:
        move = bots[state.seat].choose(crenel.Turn(state))
        verb, *words = state.move_text(move).split()
        if verb in ("play", "pass"):
            plays[words[0] if words else None] += 1
        state.play(move)
    assert state.outcome is not None
    winners = state.outcome.winners
    return GameResult([(seat in winners) / len(winners) for seat in range(game.players)], plays)


def play_batch(seed: int, batch: tuple[int, crenel.Game]) -> list[GameResult]:
    at, game = batch
    return [play(game, seed, at * BATCH + number) for number in range(BATCH)]


def play_all(games: list[crenel.Game], seed: int, jobs: int) -> list[GameResult]:
    """A batch of each game."""
    batches = in_order(partial(play_batch, seed), list(enumerate(games)), jobs)
    return [played for batch in batches for played in batch]


def by_deal(shares: Sequence[float], players: int) -> Estimate:
    """The games of one deal are not independent, so the interval counts deals."""
    sums = Sums()
    for first in range(0, len(shares), players):
        sums.add(sum(shares[first : first + players]) / players)
    return mean(sums, most=1)


def assessed(found: Estimate, low: float, high: float) -> str:
    verdict = "unclear"
    if low <= found["low"] and found["high"] <= high:
        verdict = "met"
    elif found["high"] < low or high < found["low"]:
        verdict = "MISSED"
    return f"{found['value']:.1%} ({100 * found['low']:.1f}–{100 * found['high']:.1f}), {verdict}"


def report(game: crenel.Game, played: list[GameResult]) -> None:
    lengths = Counter(each.turns_a_player for each in played)
    short = by_deal([each.turns_a_player <= LONG for each in played], game.players)
    print(f"  Within {LONG} turns a player: {assessed(short, SHORT_SHARE, 1)}")
    print(f"  Median {quantile(lengths, 0.5):.1f}; nine in ten {quantile(lengths, 0.9):.1f}")
    fair = 1 / game.players
    for seat in range(game.players):
        wins = by_deal([each.shares[seat] for each in played], game.players)
        print(f"  Seat {seat} wins {assessed(wins, fair - SEAT_MARGIN, fair + SEAT_MARGIN)}")
    plays = sum((each.plays for each in played), Counter[str | None]())
    for card in game.components["cards"]:
        copies, rate = card[f"copies_{game.players}p"], plays[card["id"]] / plays.total()
        verdict = "" if rate >= DEAD else ", dead" if copies <= DEAD_COPIES else ", dead: MISSED"
        print(f"  {copies:2} {card['name']}: played on {rate:.2%} of turns{verdict}")
    print(f"     Passes: {plays[None] / plays.total():.2%} of turns", flush=True)


def survey(load: Callable[[Mapping[str, int]], crenel.Game], chosen: argparse.Namespace) -> None:
    """Plays random decks, and fits a straight line to what one more copy of each card does."""
    rng = random.Random(chosen.seed)
    decks = [
        {card: rng.randint(*counts) for card, counts in SURVEYED.items()}
        for _ in range(chosen.games // BATCH)
    ]
    played = play_all([*map(load, decks)], chosen.seed, chosen.jobs)
    counts = np.repeat([[*deck.values()] for deck in decks], BATCH, axis=0)
    centred = counts - counts.mean(axis=0)
    measures = {
        "The first seat's wins": [each.shares[0] for each in played],
        f"Games of over {LONG} turns a player": [each.turns_a_player > LONG for each in played],
    }
    for words, shares in measures.items():
        points = 100 * np.array(shares, float)
        slopes = np.linalg.lstsq(centred, points - points.mean())[0]
        # A batch shares its deck and its deals, so the error counts batches.
        scatter = points.reshape(-1, BATCH).mean(axis=1).std()
        errors = 1.96 * scatter / np.linalg.norm(centred[::BATCH], axis=0)
        print(f"  {words}: {points.mean():.1f}%, and in points a copy:")
        for card, slope, error in zip(SURVEYED, slopes, errors, strict=True):
            print(f"    {card}: {slope:+.2f} ± {error:.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--players", nargs="+", type=int, default=[2, 3, 4])
    parser.add_argument("--games", type=int, default=12_000, help="for each player count")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--copies", nargs="+", default=[], metavar="CARD=COUNT")
    parser.add_argument("--rules-version", type=int)
    parser.add_argument("--survey", action="store_true")
    parser.add_argument("--jobs", type=int, default=cores())
    chosen = parser.parse_args()
    copies = {card: int(count) for card, count in (each.split("=") for each in chosen.copies)}
    for players in chosen.players:
        batches = chosen.games // BATCH
        print(f"{players} players, {batches * BATCH:,} games")
        load = partial(loaded, players, chosen.rules_version)
        if chosen.survey:
            survey(load, chosen)
        else:
            game = load(copies)
            report(game, play_all([game] * batches, chosen.seed, chosen.jobs))


if __name__ == "__main__":
    main()
