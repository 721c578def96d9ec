"""A loaded game."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from crenel.core.chance import checked_seed, seeded
from crenel.core.engine import Engine
from crenel.core.state import State
from crenel.util.json_data import JsonObject


class Game:
    """A game with its player count, options and components. `crenel.load` makes one."""

    def __init__(self, engine: Engine[Any]) -> None:
        self._engine = engine
        self._setup = json.dumps(
            [
                engine.players,
                engine.options,
                engine.components.model_dump(mode="json"),
                engine.version,
            ]
        )

    @property
    def id(self) -> str:
        return self._engine.id

    @property
    def players(self) -> int:
        return self._engine.players

    @property
    def rules_version(self) -> int:
        return self._engine.version

    @property
    def options(self) -> Mapping[str, int | str]:
        """Every option's value, defaults included; but `plays_per_turn` only if it is not 1."""
        return dict(self._engine.options)

    @property
    def components(self) -> JsonObject:
        """A new copy as plain data, fit to change and pass to `crenel.load`."""
        return self._engine.components.model_dump(mode="json")

    @property
    def move_count(self) -> int:
        """Moves are ints in `range(move_count)`."""
        return self._engine.move_count

    def new(self, seed: int) -> State:
        """Deals a game. A seed, from 0 to 2**128 - 1, always deals alike."""
        return State(
            self, self._engine.move_count, self._engine.deal(seeded(seed)), checked_seed(seed)
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return settled_game, (type(self._engine), self._setup)

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self.options.items())
        if self.rules_version != self._engine.latest_version:
            options += f", rules_version={self.rules_version}"
        return f"<Game {self.id}, players={self.players}{options}>"


@lru_cache(maxsize=64)
def settled_game(engine: type[Engine[Any]], setup: str) -> Game:
    """The game for an already checked set-up. Games never change, so equal ones are shared."""
    players, options, components, version = json.loads(setup)
    return Game(
        engine(players, options, engine.components_model.model_validate(components), version)
    )
