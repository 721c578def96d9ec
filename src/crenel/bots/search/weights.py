"""Reads the fitted weights. `scripts/fit_bots.py` writes them."""

import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from crenel.bots.search.evaluator import Evaluator
from crenel.core.game import Game
from crenel.core.internals import engine_of


@lru_cache(maxsize=64)
def evaluator_of(game: Game) -> Evaluator:
    adapter = engine_of(game).search()
    return Evaluator(adapter, weights_in(engine_of(game).weights_file)[adapter.weights_key])


@cache
def weights_in(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8"))
