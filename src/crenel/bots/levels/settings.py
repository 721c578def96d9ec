"""How much each level thinks and errs. Each game sets that in its `ai/levels.toml`."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from crenel.bots.search.weights import adapter_of
from crenel.core.game import Game
from crenel.core.internals import engine_of


class Settings(NamedTuple):
    simulations: int = 0
    blur: float = 0.0  # the most by which it misjudges a move's log prior
    ideas: int = 1  # with a blur, how many first moves a search thinks about
    impatience: float = 0.0  # what it takes from the log prior of a move that does nothing
    spite: float = 1.0  # as in `SearchAdapter`


def settings_of(level: str, game: Game) -> Settings:
    return _settings_in(engine_of(game).networks_folder)[adapter_of(game).network][level]


@cache
def _settings_in(folder: Path) -> dict[str, dict[str, Settings]]:
    networks = tomllib.loads((folder / "levels.toml").read_text(encoding="utf-8"))
    return {
        network: {level: Settings(**given) for level, given in levels.items()}
        for network, levels in networks.items()
    }
