"""Every game, player count and rule set, with full and tiny supplies.

A game joins the suite through `tests/games/<id>/kit.py`, which has:

- `RULE_SETS`: options, by name;
- `tiny_components()`: components so few that supplies run out;
- `check_accounts(state)`: asserts that every card, tile, worker and coin is somewhere, once;
- `disguise(state, seat, rng)`: a state that differs only in what the seat does not know, made
  without `sample`.
"""

from dataclasses import dataclass
from importlib import import_module

import crenel
from crenel.games import engine_class


@dataclass(frozen=True)
class Case:
    game: str
    players: int
    rule_set: str
    supplies: str
    bot: str

    def __str__(self):
        return f"{self.game}-{self.players}p-{self.rule_set}-{self.supplies}-{self.bot}"

    @property
    def kit(self):
        return kit_of(self.game)

    def load(self):
        components = self.kit.tiny_components() if self.supplies == "tiny" else None
        options = self.kit.RULE_SETS[self.rule_set]
        return crenel.load(self.game, self.players, components=components, **options)


def kit_of(game):
    return import_module(f"tests.games.{game}.kit")


CASES = [
    Case(game, players, rule_set, supplies, bot)
    for game in crenel.GAMES
    for players in engine_class(game).player_counts
    for rule_set in kit_of(game).RULE_SETS
    for supplies in ("full", "tiny")
    for bot in ("random", "easy")
]
