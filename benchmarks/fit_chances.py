"""Fits how far the coach tempers the networks' chances: `doubt` and `optimism` in its adapter.

A network learns from strong play, and `medium`, like a person, throws leads away.
"""

import argparse
import random
from functools import partial
from math import log

from calibration import PLAYERS
from coach import GLANCING, SHARE_JUDGED
from columns import COLUMNS, Column

import crenel
from crenel.bots.review.chances import tempered, winning_chances
from crenel.bots.search.weights import adapter_of
from crenel.core.chance import seeded
from crenel.core.internals import engine_of, position_of

DOUBTS = [step / 4 for step in range(25)]
OPTIMISMS = [step / 10 for step in range(-10, 21)]

Forecast = tuple[float, float, int, float]  # a chance, the share left, the players, the share won


def forecasts(column: Column, number: int) -> tuple[list[Forecast], list[Forecast]]:
    """Untempered: the mover's chance with all secrets known, and as a review would judge a turn."""
    seeds, dice = seeded(number, b"fitting chances"), random.Random(number)
    game = column.load(PLAYERS[number % len(PLAYERS)])
    coach = type(engine_of(game).coach())
    coach.doubt = coach.optimism = 0.0
    state = game.new(seeds.seed())
    bots = [crenel.make_bot("medium", game, seeds.seed()) for _ in range(game.players)]
    moves: list[int] = []
    plain, judged, seat = [], [], None
    while state.seat is not None:
        turn = crenel.Turn(state)
        if state.seat != seat:
            left = adapter_of(game).share_left(position_of(state))
            plain += [(chance, left, each) for each, chance in enumerate(winning_chances(state))]
            if dice.random() < SHARE_JUDGED:
                judged.append((turn, left, len(moves)))
        seat = state.seat
        moves.append(bots[seat].choose(turn))
        state.play(moves[-1])
    won, reviewed = winning_chances(state), []
    for turn, left, start in judged:
        played = GLANCING.analysis(turn, 1, moves[start:]).played
        assert played is not None
        reviewed.append((played.chance, left, game.players, won[turn.seat]))
    return [(chance, left, game.players, won[seat]) for chance, left, seat in plain], reviewed


def loss(found: list[Forecast], doubt: float, optimism: float) -> float:
    total = 0.0
    for chance, left, players, won in found:
        said = min(max(tempered(chance, players, left, doubt, optimism), 1e-3), 1 - 1e-3)
        total -= won * log(said) + (1 - won) * log(1 - said)
    return total / len(found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--columns", nargs="+", choices=COLUMNS, default=list(COLUMNS))
    parser.add_argument("--games", type=int, default=500)
    chosen = parser.parse_args()
    for column in map(COLUMNS.__getitem__, chosen.columns):
        games = [forecasts(column, number) for number in range(chosen.games)]
        plain, reviewed = ([each for game in games for each in game[at]] for at in range(2))
        doubt = min(DOUBTS, key=partial(loss, plain[::5], optimism=0.0))
        optimism = min(OPTIMISMS, key=partial(loss, reviewed, doubt))
        print(f"{column.heading}: doubt {doubt}, optimism {optimism}", flush=True)


if __name__ == "__main__":
    main()
