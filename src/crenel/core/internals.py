"""The one way by which other packages reach behind `Game` and `State`. None of it is public."""

from typing import Any

from crenel.core.engine import Engine
from crenel.core.game import Game
from crenel.core.history import Entry
from crenel.core.position import Position
from crenel.core.state import State


def engine_of(game: Game) -> Engine[Any]:
    return game._engine


def position_of(state: State) -> Position:
    """Secrets and all, unless the state is a sample."""
    return state._position


def seed_of(state: State) -> int | None:
    """None in a sample, which no seed leads to."""
    return state._seed


def moves_of(state: State) -> list[int]:
    return state._moves()


def history_seen_by(state: State, seat: int | None) -> Entry | None:
    return state._witnessed(seat)
