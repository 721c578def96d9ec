"""Measures the bots' strength, and with --write puts the figures into docs/bots.md."""

import argparse
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from statistics import fmean
from typing import Any

from doc_tables import write_cell
from rival_searches import OpenSpielBot, TreeBot

import crenel
from crenel import _compiled
from crenel.bots.matches.match import Entrant, Match, Result
from crenel.bots.matches.standings import standing
from crenel.core.internals import engine_of
from crenel.util.processes import cores

# Fitting deals its games another way, and nothing was tuned on this seed's.
SEED = 1886
# A fifth of `hard`'s own, in every game. `medium` keeps all of its own.
SIMULATIONS = 400
# A control is there to show a small bias, so it needs a narrow interval.
CONTROL_GAMES = 2000


@dataclass(frozen=True)
class Column:
    heading: str
    game: str
    games: int
    options: dict[str, Any] = field(default_factory=dict)
    # Where luck decides most games, it takes this many times the games to tell budgets apart.
    ladder: int = 1
    simulations: int = SIMULATIONS
    jobs: int = 1

    def load(self, players: int) -> crenel.Game:
        return crenel.load(self.game, players, **self.options)

    def hard(self, divisor: int = 1) -> Entrant:
        return named(f"hard:sims={max(1, self.simulations // divisor)}")

    def play(self, *entrants: Entrant) -> list[Result]:
        match = Match(self.load(len(entrants)), entrants, SEED)
        return list(match.results(self.games, self.jobs))


COLUMNS = {
    "ludwig": Column("Ludwig", "ludwig", 200),
    "returning": Column("Arkadia, returning", "arkadia", 200, {"rules": "returning"}),
    "rulebook": Column("Arkadia, rulebook", "arkadia", 200, {"rules": "rulebook"}),
    "ascension": Column("Ascension", "ascension", 2000, ladder=5),
}


def named(name: str) -> Entrant:
    return Entrant(name, partial(crenel.make_bot, name))


EASY, MEDIUM = named("easy"), named("medium")


def share(results: list[Result]) -> str:
    first = standing(results, 0)
    low, high = (100 * end for end in first.interval)
    return f"{first.win_share:.1%} ({low:.0f}–{high:.0f})"


def times(results: list[Result]) -> str:
    ours, theirs = (1000 * fmean(result.seconds[at] for result in results) for at in (0, 1))
    return f"{share(results)}; {ours:.0f} ms to {theirs:.0f}"


def against_openspiel(column: Column) -> str:
    """A pilot finds `hard`'s time in a game, and over how many decisions its rival spends that."""
    game = column.load(2)
    seconds, decisions = 0.0, 0
    for seed in range(max(4, column.games // 40)):
        counter = CountingBot(game, seed)
        match = Match(game, [column.hard(4), Entrant("random", lambda *_: counter)], seed)  # noqa: B023
        seconds += match.play(seed).seconds[0]
        decisions += counter.decisions
    rival = Entrant("OpenSpiel", partial(OpenSpielBot, seconds=seconds / decisions))
    return times(column.play(column.hard(4), rival))


class CountingBot:
    """Moves at random, and counts the times that it had a choice."""

    def __init__(self, game: crenel.Game, seed: int) -> None:
        self.bot = crenel.make_bot("random", game, seed)
        self.decisions = 0

    def choose(self, turn: crenel.Turn) -> int:
        self.decisions += len(turn.legal_moves) > 1
        return self.bot.choose(turn)


def against_tree(column: Column) -> str:
    tree = Entrant("tree", partial(TreeBot, sims=column.simulations // 8))
    return times(column.play(column.hard(8), tree))


def against_medium(divisor: int, column: Column) -> str:
    longer = replace(column, games=column.games * column.ladder)
    return share(longer.play(column.hard(divisor), MEDIUM))


def mirror(column: Column) -> str:
    return share(replace(column, games=CONTROL_GAMES).play(MEDIUM, MEDIUM))


def solo(level: str, column: Column) -> str | None:
    if 1 not in type(engine_of(column.load(2))).player_counts:
        return None
    alone = standing(column.play(column.hard(2) if level == "hard" else named(level)), 0)
    return f"{alone.mean_score:.1f} ± {alone.score_error:.1f}"


ROWS: dict[str, tuple[str, Callable[[Column], str | None]]] = {
    "easy": ("`easy` against `random`", lambda c: share(c.play(EASY, named("random")))),
    "medium": ("`medium` against `easy`", lambda c: share(c.play(MEDIUM, EASY))),
    "hard": ("`hard` against `medium`", partial(against_medium, 1)),
    "half": ("The same, on half", partial(against_medium, 2)),
    "quarter": ("The same, on a quarter", partial(against_medium, 4)),
    "eighth": ("The same, on an eighth", partial(against_medium, 8)),
    "openspiel": ("`hard` against OpenSpiel's ISMCTS", against_openspiel),
    "four": ("`hard` among three `easy`", lambda c: share(c.play(c.hard(2), EASY, EASY, EASY))),
    "mirror": ("`medium` against itself", mirror),
    "tree": ("Flat search against tree search", against_tree),
    **{
        f"solo-{level}": (f"`{level}` alone, mean score", partial(solo, level))
        for level in ("random", "easy", "medium", "hard")
    },
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--columns", nargs="+", choices=COLUMNS, default=list(COLUMNS))
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--games", type=int, help="a cell, before any row multiplies it")
    parser.add_argument("--simulations", type=int, default=SIMULATIONS, help="`hard`'s")
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--write", action="store_true")
    chosen = parser.parse_args()
    if not _compiled.in_use():
        print("Crenel is not compiled, so this will take over ten times as long.")
    for row in chosen.rows:
        label, measure = ROWS[row]
        for column in map(COLUMNS.__getitem__, chosen.columns):
            column = replace(column, games=chosen.games or column.games, jobs=chosen.jobs)
            if text := measure(replace(column, simulations=chosen.simulations)):
                print(f"{column.heading}: {label}: {text}", flush=True)
                if chosen.write:
                    write_cell(label, column.heading, text)


if __name__ == "__main__":
    main()
