"""A loaded game."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from crenel.core.chance import checked_seed, seeded
from crenel.core.engine import Rules
from crenel.core.state import State
from crenel.util.json_data import JsonObject


class Game:
    """A game with its player count, options and components. `crenel.load` makes one."""

    def __init__(self, rules: Rules[Any]) -> None:
        self._rules = rules
        self._setup = json.dumps(
            [rules.players, rules.options, rules.components.model_dump(mode="json"), rules.version]
        )

    @property
    def id(self) -> str:
        return self._rules.id

    @property
    def players(self) -> int:
        return self._rules.players

    @property
    def rules_version(self) -> int:
        return self._rules.version

    @property
    def options(self) -> Mapping[str, int | str]:
        """Every option's value, defaults included."""
        return dict(self._rules.options)

    @property
    def components(self) -> JsonObject:
        """A new copy as plain data, fit to change and pass to `crenel.load`."""
        return self._rules.components.model_dump(mode="json")

    @property
    def move_count(self) -> int:
        """Moves are ints in `range(move_count)`."""
        return self._rules.move_count

    def new(self, seed: int) -> State:
        """Deals a game. A seed, from 0 to 2**128 - 1, always deals alike."""
        return State(
            self, self._rules.move_count, self._rules.deal(seeded(seed)), checked_seed(seed)
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return settled_game, (type(self._rules), self._setup)

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self.options.items())
        if self.rules_version != self._rules.latest_version:
            options += f", rules_version={self.rules_version}"
        return f"<Game {self.id}, players={self.players}{options}>"


@lru_cache(maxsize=64)
def settled_game(rules: type[Rules[Any]], setup: str) -> Game:
    """The game for an already checked set-up. Games never change, so equal ones are shared."""
    players, options, components, version = json.loads(setup)
    return Game(rules(players, options, rules.components_model.model_validate(components), version))
