"""The games that head the columns of the bots' tables, and matches in them."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

import crenel
from crenel.bots.matches.match import Entrant, Match, Result
from crenel.bots.matches.standings import standing

# Training deals its games another way, and nothing was tuned on this seed's.
SEED = 1886


@dataclass(frozen=True)
class Column:
    heading: str
    game: str
    games: int
    options: dict[str, Any] = field(default_factory=dict)
    jobs: int = 1

    def load(self, players: int) -> crenel.Game:
        return crenel.load(self.game, players, **self.options)

    def play(self, *entrants: Entrant) -> list[Result]:
        match = Match(self.load(len(entrants)), entrants, SEED)
        return list(match.results(self.games, self.jobs))


COLUMNS = {
    "ludwig": Column("Ludwig", "ludwig", 200),
    "returning": Column("Arkadia, returning", "arkadia", 200, {"rules": "returning"}),
    "rulebook": Column("Arkadia, rulebook", "arkadia", 200, {"rules": "rulebook"}),
    "ascension": Column("Ascension", "ascension", 2000),
}


def named(name: str) -> Entrant:
    return Entrant(name, partial(crenel.make_bot, name))


def share(results: list[Result]) -> str:
    first = standing(results, 0)
    low, high = (100 * end for end in first.interval)
    return f"{first.win_share:.1%} ({low:.0f}–{high:.0f})"
