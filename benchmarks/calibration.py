"""Checks the winning chances on fresh games, and with --write puts that into docs/bots.md."""

import argparse
from statistics import fmean

from columns import COLUMNS, Column
from doc_tables import write_cell

import crenel
from crenel.bots.review.chances import winning_chances
from crenel.core.chance import seeded

BANDS = 5
GAMES = 400  # at least
PLAYERS = (2, 3, 2, 4)


def forecasts(column: Column, number: int) -> list[tuple[float, float]]:
    """Every seat's chance each time that the turn passes, with the share that the seat then won."""
    game = column.load(PLAYERS[number % len(PLAYERS)])
    seeds = seeded(number, b"calibration")
    state = game.new(seeds.seed())
    bots = [crenel.make_bot("medium", game, seeds.seed()) for _ in range(game.players)]
    chances, seat = [], None
    while state.seat is not None:
        if state.seat != seat:
            seat = state.seat
            chances.append(winning_chances(state))
        state.play(bots[state.seat].choose(crenel.Turn(state)))
    shares = winning_chances(state)
    return [pair for each in chances for pair in zip(each, shares, strict=True)]


def cells(pairs: list[tuple[float, float]]) -> dict[str, str]:
    found = {}
    gap = 0.0
    for band in range(BANDS):
        within = [pair for pair in pairs if min(int(pair[0] * BANDS), BANDS - 1) == band]
        if within:
            said, won = map(fmean, zip(*within, strict=True))
            gap += abs(said - won) * len(within) / len(pairs)
            label = f"{100 * band // BANDS}–{100 * (band + 1) // BANDS}%"
            found[label] = f"{said:.0%}, won {won:.0%}"
    found["Mean gap, in points"] = f"{100 * gap:.1f}"
    found["Brier score"] = f"{fmean((said - won) ** 2 for said, won in pairs):.3f}"
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--columns", nargs="+", choices=COLUMNS, default=list(COLUMNS))
    parser.add_argument("--write", action="store_true")
    chosen = parser.parse_args()
    for column in map(COLUMNS.__getitem__, chosen.columns):
        numbers = range(max(GAMES, column.games))
        pairs = [pair for number in numbers for pair in forecasts(column, number)]
        for label, text in cells(pairs).items():
            print(f"{column.heading}: {label}: {text}", flush=True)
            if chosen.write:
                write_cell(label, column.heading, text)


if __name__ == "__main__":
    main()
