"""Reads the fitted weights. `scripts/fit_bots.py` writes them."""

import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from crenel.bots.judge import Judge
from crenel.core.game import Game

FILE = "bots.toml"


@lru_cache(maxsize=64)
def judge_of(game: Game) -> Judge:
    scout = game._rules.scout()
    return Judge(scout, weights_of(game.id)[scout.variant])


@cache
def weights_of(game_id: str) -> dict[str, Any]:
    return tomllib.loads((files(f"crenel.games.{game_id}") / FILE).read_text(encoding="utf-8"))
