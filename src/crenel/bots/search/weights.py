"""Reads the learned networks. `scripts/train_bots.py` writes them."""

import json
from functools import cache, lru_cache
from pathlib import Path

from crenel.bots.search.evaluator import Evaluator
from crenel.bots.search.network import Network
from crenel.core.adapters.search import SearchAdapter
from crenel.core.game import Game
from crenel.core.internals import engine_of


def evaluator_of(game: Game, spite: float = 1.0) -> Evaluator:
    """A new one, with the game's own network."""
    return Evaluator(*_parts(game, spite))


@lru_cache(maxsize=64)
def adapter_of(game: Game) -> SearchAdapter:
    return engine_of(game).search()


def network_file(game: Game) -> Path:
    return engine_of(game).networks_folder / f"{adapter_of(game).network}.json"


@lru_cache(maxsize=4)
def network_from(text: str) -> Network:
    return Network(json.loads(text))


@lru_cache(maxsize=64)
def _parts(game: Game, spite: float) -> tuple[SearchAdapter, Network]:
    adapter = engine_of(game).search()
    adapter.spite = spite
    return adapter, _network_in(network_file(game))


@cache
def _network_in(file: Path) -> Network:
    return Network(json.loads(file.read_bytes()))
