"""Reads the fitted weights. `scripts/fit_bots.py` writes them."""

import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from crenel.bots.judge import Judge
from crenel.core.game import Game
from crenel.core.internals import engine_of


@lru_cache(maxsize=64)
def judge_of(game: Game) -> Judge:
    scout = engine_of(game).search()
    return Judge(scout, weights_in(engine_of(game).weights_file)[scout.weights_key])


@cache
def weights_in(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8"))
